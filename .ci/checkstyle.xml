<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN" "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Sun's conventions, without those that ask a one-file program for packages and Javadoc. -->
<module name="Checker">
  <module name="LineLength"><property name="max" value="120"/></module>
  <module name="FileTabCharacter"/>
  <module name="TreeWalker">
    <module name="AvoidStarImport"/>
    <module name="ConstantName"/>
    <module name="EmptyStatement"/>
    <module name="Indentation"/>
    <module name="LeftCurly"/>
    <module name="LocalVariableName"/>
    <module name="MethodName"/>
    <module name="ModifierOrder"/>
    <module name="NeedBraces"/>
    <module name="ParameterName"/>
    <module name="RightCurly"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="StaticVariableName"/>
    <module name="UnusedImports"/>
    <module name="WhitespaceAround"/>
  </module>
</module>
