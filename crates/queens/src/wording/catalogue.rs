//! Choosing a language, and looking messages up in it.

use anyhow::{Result, bail};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, File, include_dir};
use std::io::IsTerminal;
use std::sync::OnceLock;

pub(super) static CATALOGUES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/locales");

const ENGLISH: &str = "en";

type Catalogue = FluentBundle<FluentResource>;

static LOCALE: OnceLock<&'static str> = OnceLock::new();

pub(super) fn locales() -> impl Iterator<Item = &'static str> {
    CATALOGUES.dirs().filter_map(|folder| folder.path().to_str())
}

/// The catalogue for a name such as `zh`, `zh-Hans-CN` or `zh_CN.UTF-8`.
fn locale_for(name: &str) -> Option<&'static str> {
    let language = name.split(['-', '_', '.']).next()?;
    locales().find(|locale| locale.eq_ignore_ascii_case(language))
}

/// `asked` wins over `QUEENS_LOCALE`. Call it before any message.
pub fn choose_locale(asked: Option<&str>) -> Result<()> {
    let in_variable = std::env::var("QUEENS_LOCALE").ok().filter(|name| !name.is_empty());
    let Some(name) = asked.or(in_variable.as_deref()) else { return Ok(()) };
    let Some(locale) = locale_for(name) else {
        bail!(t!("unknown-locale", name = name, known = locales().collect::<Vec<_>>().join(", ")));
    };
    LOCALE.get_or_init(|| locale);
    Ok(())
}

/// Unless one was chosen: the system's language at a terminal, and English for another program.
pub fn locale() -> &'static str {
    LOCALE.get_or_init(|| {
        let of_system = std::io::stdout().is_terminal().then(sys_locale::get_locale).flatten();
        of_system.and_then(|name| locale_for(&name)).unwrap_or(ENGLISH)
    })
}

/// All of a catalogue's files, one after another.
pub(super) fn source_of(locale: &str) -> String {
    let files = CATALOGUES.get_dir(locale).into_iter().flat_map(Dir::files);
    files.filter_map(File::contents_utf8).collect::<String>().replace("\r\n", "\n")
}

fn load(locale: &str) -> Catalogue {
    let mut catalogue = Catalogue::new_concurrent(locale.parse().into_iter().collect());
    // Terminals show the marks that isolate each value, or let them spoil a copied command.
    catalogue.set_use_isolating(false);
    catalogue.add_resource_overriding(
        FluentResource::try_new(source_of(locale)).unwrap_or_else(|(usable, _)| usable),
    );
    catalogue
}

fn chosen() -> &'static Catalogue {
    static CATALOGUE: OnceLock<Catalogue> = OnceLock::new();
    CATALOGUE.get_or_init(|| load(locale()))
}

fn english() -> &'static Catalogue {
    static CATALOGUE: OnceLock<Catalogue> = OnceLock::new();
    CATALOGUE.get_or_init(|| load(ENGLISH))
}

fn look_up(catalogue: &Catalogue, id: &str, values: &[(&str, FluentValue<'_>)]) -> String {
    let Some(pattern) = catalogue.get_message(id).and_then(|message| message.value()) else {
        return id.into();
    };
    let values: FluentArgs<'_> = values.iter().cloned().collect();
    let mut faults = Vec::new();
    let text = catalogue.format_pattern(pattern, Some(&values), &mut faults).into_owned();
    debug_assert!(faults.is_empty(), "{id}: {faults:?}");
    text
}

pub fn message(id: &str, values: &[(&str, FluentValue<'_>)]) -> String {
    look_up(chosen(), id, values)
}

pub fn has_message(id: &str) -> bool {
    chosen().has_message(id)
}

pub fn in_english(id: &str) -> String {
    look_up(english(), id, &[])
}
