//! What Java needs beyond other languages: a file named for its class, and a class to start.

use super::source::pattern;
use crate::files;
use anyhow::Result;
use std::ffi::OsString;
use std::path::Path;

/// The class that the file must be named for, if it has one.
pub(super) fn public_class(source: &str) -> Option<String> {
    let comments_and_literals =
        pattern(r#"(?s)//[^\n]*|/\*.*?\*/|"(\\.|[^"\\])*"|'(\\.|[^'\\])*'"#);
    let code = comments_and_literals.replace_all(source, " ");
    let declaration =
        pattern(r"\bpublic\s+(?:\w+\s+)*(?:class|interface|enum|record)\s+([^\s{<(/\\.]+)");
    let mut declarations = declaration.captures_iter(&code);
    let outermost = declarations.find(|found| {
        let before = &code[..found.get(0).map_or(0, |whole| whole.start())];
        before.matches('{').count() == before.matches('}').count()
    });
    outermost.map(|found| found[1].to_owned())
}

/// With no package, and with the imports that such judges add. Its lines keep their numbers.
pub(super) fn as_method_judges_see(source: &str) -> String {
    let unpackaged = pattern(r"(?m)^[ \t]*package\s[^;\n]*;").replace(source, "");
    format!(
        "import java.util.*; import java.util.function.*; import java.util.stream.*; {unpackaged}"
    )
}

/// The full name of the compiled class that has a `main`; `Driver` or `Main` if several do.
pub(super) fn main_class(folder: &Path) -> Result<Option<String>> {
    let mut found = Vec::new();
    for entry in walkdir::WalkDir::new(folder).sort_by_file_name() {
        let path = entry?.into_path();
        if path.extension().is_some_and(|extension| extension == "class") {
            let bytes = files::read(&path)?;
            // A class file holds each name as a 1, its length in two bytes, and its text.
            if bytes.windows(7).any(|window| window == b"\x01\x00\x04main") {
                let name = path.strip_prefix(folder)?.with_extension("");
                found.push(name.to_string_lossy().replace(['/', '\\'], "."));
            }
        }
    }
    Ok(found.into_iter().min_by_key(|name| (name != "Driver", !name.ends_with("Main"))))
}

/// Gives the JVM a heap and a stack of the memory limit. The heap has an eighth more for its young
/// objects, so that one array can fill the limit.
pub(super) fn flags(memory_mb: u32) -> Vec<OsString> {
    let (heap, stack) = (u64::from(memory_mb) * 9 / 8 + 4, memory_mb.min(1024));
    let flags = format!(
        "-Xmx{heap}m -Xss{stack}m -XX:+UseSerialGC -XX:NewRatio=8 -XX:-UsePerfData \
         -Dfile.encoding=UTF-8 -DONLINE_JUDGE=true"
    );
    flags.split(' ').map(OsString::from).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_public_class_is_found_outside_comments_and_other_classes() {
        let source = "// public class A {\nclass B { public class C {} char c = '{'; }\n\
            /* public class D */ public final class 皇后{}";
        assert_eq!(super::public_class(source).as_deref(), Some("皇后"));
        assert_eq!(super::public_class("class Main { public static class E {} }"), None);
    }
}
