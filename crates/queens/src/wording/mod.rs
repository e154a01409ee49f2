//! The one place where facts become sentences, from a catalogue for each language.
//!
//! A catalogue is the folder `locales/CODE`, with a Fluent file for each part of the product. A new
//! language is one more such folder.

/// The message of this id in the chosen language: `t!("id", name = value, …)`.
macro_rules! t {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::wording::message($id, &[$((stringify!($name), $crate::wording::Value::for_message(&$value))),*])
    };
}

mod catalogue;
pub(crate) mod causes;
pub mod errors;
pub mod help;
pub(crate) mod input;
pub mod judge;
pub(crate) mod lab;
pub(crate) mod notes;
mod safe;
pub(crate) mod system;
mod tasks;
#[cfg(test)]
mod tests;
mod value;

pub(crate) use catalogue::{choose_locale, has_message, in_english, locale, message};
pub use safe::{printable, shown};
pub(crate) use value::Value;
