//! Reading what the address and undefined-behaviour sanitizers print.

use super::build::Built;
use crate::text::pattern;
use crate::verdict::Finding;

/// The first report in `errors`: what happened, and on which line of the source.
pub(super) fn first_finding(errors: &str, built: &Built) -> Option<Finding> {
    let report = pattern(r"(?m)^.*(?:: runtime error: (.*)|ERROR: AddressSanitizer: (.*))$")
        .captures(errors)?;
    let what = match (report.get(1), report.get(2)) {
        (Some(undefined), _) => undefined.as_str().into(),
        // Addresses differ from run to run, and tell a student nothing.
        (_, address) => {
            pattern(r"( on (unknown )?(address )?|: )0x.*").replace(address?.as_str(), "").into()
        }
    };
    let file = format!("{}:", built.copies.source_name);
    let mut places = errors[report.get(0)?.start()..].split(&file).skip(1);
    let line =
        places.find_map(|rest| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok());
    Some(Finding { what, place: line.and_then(|number| built.source.line(number)) })
}
