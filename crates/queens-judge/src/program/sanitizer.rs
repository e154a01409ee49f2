//! Reading what the address and undefined-behaviour sanitizers print.

use super::source::{Source, pattern};

/// The first report in `errors`: what happened, and on which line of the source.
pub(super) fn first_report(errors: &str, source: &Source) -> Option<String> {
    let report = pattern(r"(?m)^.*(?:: runtime error: (.*)|ERROR: AddressSanitizer: ([\w-]+).*)$")
        .captures(errors)?;
    let what = report.get(1).or(report.get(2))?.as_str();
    let file = format!("{}:", source.file);
    let mut places = errors[report.get(0)?.start()..].split(&file).skip(1);
    let line = places
        .find_map(|rest| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse::<usize>().ok());
    let Some(line) = line else { return Some(format!("the sanitizers report: {what}")) };
    let text = String::from_utf8_lossy(&source.text);
    let code = text
        .lines()
        .nth(line.saturating_sub(1))
        .unwrap_or("")
        .trim()
        .replace(char::is_control, " ");
    Some(format!("the sanitizers report {}:{line}: {what}\n{line:5} | {code:.200}", source.name))
}
