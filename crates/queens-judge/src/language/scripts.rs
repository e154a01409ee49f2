//! Making Python and JavaScript sources ready.

use super::syntax::Text;
use super::traits::Prepared;
use crate::text::pattern;

/// A source that declares an encoding other than UTF-8 is left for Python to decode.
pub(super) fn prepare_python(text: &Text, _has_driver: bool) -> Prepared {
    let declaration = pattern(r"^\s*#.*coding[:=]\s*([-\w.]+)");
    let declared = text.written.lines().take(2).find_map(|line| declaration.captures(line));
    let is_utf8 = declared.is_none_or(|found| found[1].to_lowercase().starts_with("utf"));
    Prepared { file_name: "submission.py".into(), text: is_utf8.then(|| text.written.clone()) }
}

pub(super) fn prepare_javascript(text: &Text, has_driver: bool) -> Prepared {
    let mut text = text.clone();
    if has_driver {
        // A driver finds the function by its name.
        let exports = pattern(r"(?m)^\s*export\s+(\{[^}]*\}|default\s)?");
        exports.find_iter(&text.code.clone()).for_each(|found| text.erase(found.range()));
    }
    let is_module = text.has(r"(?m)^\s*(import|export)\s");
    let file_name = if is_module { "submission.mjs" } else { "submission.cjs" }.into();
    // Programs for judges read this file, which Windows lacks. Descriptor 0 is the same thing.
    let portable = pattern(r#"readFileSync\(\s*["'`]/dev/stdin["'`]"#);
    Prepared { file_name, text: Some(portable.replace_all(&text.written, "readFileSync(0").into()) }
}

/// Node's own limit on the stack is about ten thousand calls. The process must have the room.
pub(super) fn node_flags(memory_mb: u32) -> Vec<String> {
    let process_stack_mb = if cfg!(windows) { 8 } else { memory_mb.min(60) };
    vec![
        format!("--stack-size={}", process_stack_mb * 900),
        format!("--max-old-space-size={}", memory_mb.saturating_add(8)),
        "--max-semi-space-size=8".into(),
    ]
}
