//! Making a Go source ready. Judges that call a function add its package line and its imports.

use super::syntax::Text;
use super::traits::Prepared;
use crate::text::pattern;

const GIVEN_PACKAGES: [&str; 14] = [
    "bufio",
    "bytes",
    "cmp",
    "container/heap",
    "container/list",
    "fmt",
    "maps",
    "math",
    "math/bits",
    "os",
    "slices",
    "sort",
    "strconv",
    "strings",
];

pub(super) fn prepare(text: &Text, has_driver: bool) -> Prepared {
    let file_name = "submission.go".into();
    if !has_driver {
        return Prepared { file_name, text: Some(text.written.clone()) };
    }
    let mut bare = text.clone();
    if let Some(package) = pattern(r"(?m)^\s*package\s+\w+;?").find(&text.code) {
        bare.erase(package.range());
    }
    if let Some(main) = pattern(r"\bfunc\s+(main)\b").captures(&text.code).and_then(|c| c.get(1)) {
        bare.written.replace_range(main.range(), "submissionsOwnMain");
    }
    // Go refuses an import that is not used, or that comes twice.
    let import = pattern(r"\bimport\s*(\([^)]*\)|.*)");
    let imported: String =
        import.find_iter(&text.code).map(|found| &text.written[found.range()]).collect();
    let is_lacking = |path: &&str| {
        let name = path.rsplit('/').next().unwrap_or(path);
        text.has(&format!(r"\b{name}\.[A-Z]")) && !imported.contains(&format!("\"{path}\""))
    };
    let imports: String = GIVEN_PACKAGES
        .into_iter()
        .filter(is_lacking)
        .map(|path| format!("import \"{path}\"; "))
        .collect();
    Prepared { file_name, text: Some(format!("package main; {imports}{}", bare.written)) }
}
