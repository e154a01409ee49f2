//! Command lines as people type them.

use crate::error::{Error, Result};
use std::ffi::OsString;
use std::path::Path;

/// Splits a command line as a shell would, except that on Windows a backslash is no escape. The
/// name of an existing file is one word, whatever it holds. Costs linear time.
pub fn split(command: &str) -> Result<Vec<OsString>> {
    if command.contains(std::path::is_separator) && Path::new(command).is_file() {
        return Ok(vec![command.into()]);
    }
    let escaped = if cfg!(windows) { with_plain_backslashes(command) } else { command.into() };
    let words = shell_words::split(&escaped)
        .map_err(|_| Error::UnclosedQuote { command: command.into() })?;
    if words.is_empty() {
        return Err(Error::EmptyCommand);
    }
    Ok(words.into_iter().map(OsString::from).collect())
}

/// Doubles each backslash that a shell would take for an escape.
fn with_plain_backslashes(command: &str) -> String {
    let (mut escaped, mut quote) = (String::new(), None);
    for c in command.chars() {
        match c {
            '\\' if quote != Some('\'') => escaped.push('\\'),
            '"' | '\'' if quote.is_none() => quote = Some(c),
            _ if quote == Some(c) => quote = None,
            _ => {}
        }
        escaped.push(c);
    }
    escaped
}

/// A word as this platform's shells need it typed. Costs linear time.
pub fn quoted(word: &str) -> String {
    let is_plain =
        |c: char| c.is_alphanumeric() || "-_./:".contains(c) || cfg!(windows) && c == '\\';
    match word {
        _ if !word.is_empty() && word.chars().all(is_plain) => word.into(),
        _ if cfg!(windows) => format!("\"{}\"", word.replace('"', "\"\"")),
        _ => format!("'{}'", word.replace('\'', r"'\''")),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn windows_paths_keep_their_backslashes() {
        let typed = r#"Z:\work\mine.exe "C:\Li's files\a" 'D:\b c' \\host\share"#;
        let words = shell_words::split(&super::with_plain_backslashes(typed)).unwrap();
        assert_eq!(words, [r"Z:\work\mine.exe", r"C:\Li's files\a", r"D:\b c", r"\\host\share"]);
    }
}
