//! Help, and faults in the arguments.
//!
//! A command's help is the message `about-COMMAND`, with `more-COMMAND` after it if there is one. An
//! argument's is `help-COMMAND-ARGUMENT`, or else `help-ARGUMENT`.

use super::{has_message, locale, message};
use crate::streams;
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Command, Parser};

/// The first of these messages that there is.
pub(super) fn id_for_argument(command: &str, argument: &Arg) -> Option<String> {
    let name = argument.get_id().as_str().replace('_', "-");
    [format!("help-{command}-{name}"), format!("help-{name}")]
        .into_iter()
        .find(|id| has_message(id))
}

/// Gives help to each argument and command that has none of its own.
pub fn described(mut command: Command) -> Command {
    command.build();
    describe(command)
}

fn describe(mut command: Command) -> Command {
    let name = command.get_name().to_owned();
    let text = |prefix: &str| {
        Some(format!("{prefix}-{name}")).filter(|id| has_message(id)).map(|id| message(&id, &[]))
    };
    if command.get_about().is_none() || name == "help" {
        command = command.about(text("about").unwrap_or_default());
        if let Some(more) = text("more") {
            command = command.after_help(more);
        }
    }
    let has_positionals = command.get_positionals().next().is_some();
    let heading = |id: String| format!("\n\n{}{id}{:#}\n", HEADING, HEADING);
    let mut template =
        format!("{{about}}\n\n{HEADING}{}{HEADING:#} {{usage}}", t!("heading-usage"));
    if command.has_subcommands() {
        template += &(heading(t!("heading-commands")) + "{subcommands}");
    }
    if has_positionals {
        template += &(heading(t!("heading-arguments")) + "{positionals}");
    }
    template += &(heading(t!("heading-options")) + "{options}{after-help}");
    let command = command.help_template(template).mut_args(|argument| {
        let is_built_in = ["help", "version"].contains(&argument.get_id().as_str());
        match id_for_argument(&name, &argument)
            .filter(|_| is_built_in || argument.get_help().is_none())
        {
            // The message gives the default and the choices, in its own language.
            Some(id) => argument
                .help(message(&id, &[]))
                .long_help(None)
                .hide_default_value(true)
                .hide_possible_values(true),
            None => argument,
        }
    });
    command.mut_subcommands(describe)
}

const HEADING: anstyle::Style = anstyle::Style::new().bold().underline();

/// Parses the arguments, or prints help or what is wrong with them and exits.
pub fn parse_or_exit<T: Parser>() -> T {
    let mut command = described(T::command());
    let parsed = command
        .try_get_matches_from_mut(std::env::args_os())
        .and_then(|matches| T::from_arg_matches(&matches));
    parsed.unwrap_or_else(|fault| {
        if locale() == "en" || !fault.use_stderr() {
            fault.exit();
        }
        streams::note(t!("error", text = word_fault(&fault)));
        streams::note(t!("usage-try-help"));
        std::process::exit(fault.exit_code())
    })
}

/// clap has its own sentences, but only in English.
fn word_fault(fault: &clap::Error) -> String {
    let context = |kind: ContextKind| fault.get(kind).map(ToString::to_string).unwrap_or_default();
    let argument = context(ContextKind::InvalidArg);
    let value = context(ContextKind::InvalidValue);
    let mut text = match fault.kind() {
        ErrorKind::InvalidValue if value.is_empty() => t!("usage-needs-value", argument = argument),
        ErrorKind::InvalidValue => t!(
            "usage-not-a-choice",
            argument = argument,
            value = value,
            choices = context(ContextKind::ValidValue)
        ),
        ErrorKind::ValueValidation => {
            let why = std::error::Error::source(fault).map(ToString::to_string).unwrap_or_default();
            t!("usage-bad-value", argument = argument, value = value, why = why)
        }
        ErrorKind::UnknownArgument => t!("usage-unknown-argument", argument = argument),
        ErrorKind::InvalidSubcommand => {
            t!("usage-unknown-command", command = context(ContextKind::InvalidSubcommand))
        }
        ErrorKind::ArgumentConflict => {
            t!("usage-conflict", argument = argument, other = context(ContextKind::PriorArg))
        }
        ErrorKind::MissingRequiredArgument => t!("usage-missing", argument = argument),
        _ => t!("usage-other", argument = argument),
    };
    let nearest = context(ContextKind::SuggestedArg) + &context(ContextKind::SuggestedSubcommand);
    if !nearest.is_empty() {
        text += &format!("\n{}", t!("usage-nearest", nearest = nearest));
    }
    text
}
