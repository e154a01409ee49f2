//! The catalogues against each other, and against the code that uses them.

use super::catalogue::{locales, source_of};
use super::help;
use clap::CommandFactory;
use fluent_syntax::ast::Entry;
use queens_judge::text::pattern;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

fn ids_in(locale: &str) -> Vec<String> {
    let resource =
        fluent_syntax::parser::parse(source_of(locale)).unwrap_or_else(|(usable, _)| usable);
    let id_of =
        |entry| if let Entry::Message(message) = entry { Some(message.id.name) } else { None };
    resource.body.into_iter().filter_map(id_of).collect()
}

/// For each message, the values that it uses.
fn values_by_id(locale: &str) -> BTreeMap<String, BTreeSet<String>> {
    let message = pattern(r"(?m)^([a-z][\w-]*) =((?:.*\n(?:[ }]|\n+ ))*.*)");
    let value = pattern(r"\$(\w+)");
    let source = source_of(locale);
    let values_in =
        |text: &str| value.captures_iter(text).map(|found| found[1].to_owned()).collect();
    message
        .captures_iter(&source)
        .map(|found| (found[1].to_owned(), values_in(&found[2])))
        .collect()
}

#[test]
fn every_catalogue_has_the_same_messages_and_uses_no_other_values() {
    let english = values_by_id("en");
    assert!(locales().count() >= 2);
    for locale in locales() {
        fluent_syntax::parser::parse(source_of(locale))
            .unwrap_or_else(|(_, faults)| panic!("{locale}: {faults:?}"));
        // Fluent keeps terms and messages under the same names, and one would hide the other.
        for term in pattern(r"(?m)^-([\w-]+) =").captures_iter(&source_of(locale)) {
            assert!(!english.contains_key(&term[1]), "{locale}: {}", &term[0]);
        }
        assert_eq!(ids_in(locale), ids_in("en"), "{locale}");
        assert_eq!(ids_in(locale).len(), english.len(), "{locale} has a message twice");
        for (id, values) in values_by_id(locale) {
            // English needs no choice where the system's own words will do.
            let is_known = |value: &String| {
                english[&id].contains(value) || ["kind", "which"].contains(&&**value)
            };
            assert!(values.iter().all(is_known), "{locale}: {id}");
        }
    }
}

fn ids_of_help(command: &clap::Command, ids: &mut BTreeSet<String>) {
    let name = command.get_name();
    ids.insert(format!("about-{name}"));
    ids.extend(Some(format!("more-{name}")).filter(|id| super::has_message(id)));
    if name != "help" {
        for argument in command.get_arguments() {
            ids.insert(
                help::id_for_argument(name, argument)
                    .unwrap_or_else(|| panic!("{name}: {argument}")),
            );
        }
        command.get_subcommands().for_each(|inner| ids_of_help(inner, ids));
    }
}

#[test]
fn every_message_is_used_and_every_use_has_its_message() {
    let mut used = BTreeSet::new();
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let use_in_code = pattern(r#"\bt!?\(\s*"([\w-]+)""#);
    for folder in ["src", "templates"] {
        for file in walkdir::WalkDir::new(root.join(folder))
            .into_iter()
            .map(Result::unwrap)
            .filter(|file| file.file_type().is_file())
        {
            let text = std::fs::read_to_string(file.path()).unwrap();
            used.extend(use_in_code.captures_iter(&text).map(|found| found[1].to_owned()));
        }
    }
    // The macro's own example.
    used.remove("id");
    ids_of_help(&help::described(crate::commands::arguments::Arguments::command()), &mut used);
    for problem in queens_problems::problems() {
        used.extend(
            crate::teaching::statement::PARTS
                .map(|part| crate::teaching::statement::id_of(problem, part)),
        );
    }
    used.extend(
        queens_diagnosis::causes::Cause::IDS.iter().flat_map(|id| super::causes::message_ids(id)),
    );
    used.extend(crate::teaching::submissions::ids_of_comments());
    // Some messages are parts of others.
    used.extend(
        pattern(r"\{ ([a-z][\w-]*) \}")
            .captures_iter(&source_of("en"))
            .map(|found| found[1].to_owned()),
    );
    let present: BTreeSet<String> = ids_in("en").into_iter().collect();
    assert_eq!(Vec::from_iter(used.difference(&present)), Vec::<&String>::new(), "missing");
    assert_eq!(Vec::from_iter(present.difference(&used)), Vec::<&String>::new(), "unused");
}
