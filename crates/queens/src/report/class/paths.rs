//! Keeping the teacher's paths off a page that is handed back.

use queens_judge::patterns;
use queens_judge::text;
use std::path::{Path, PathBuf};

patterns! {
    /// The folders of an absolute path, after the character before it.
    FOLDERS = r#"(?m)(^|[\s"'`‘(\[=:：]|file://)(?:/(?:[^\s/"'`:()<>*#|]+/)+|[A-Za-z]:[\\/](?:[^\\/"':\n]+[\\/])*)([\w.<])"#;
}

/// Folders that are known to be the teacher's. Unlike others, they may have spaces in their names.
pub struct Hidden(Vec<String>);

impl Hidden {
    /// These, and the folders that the judge works in.
    pub fn with(folders: &[&Path]) -> Hidden {
        let own = [
            std::env::home_dir(),
            std::env::current_dir().ok(),
            Some(std::env::temp_dir()),
            std::env::var_os("QUEENS_CACHE").map(PathBuf::from),
        ];
        let all = own.into_iter().flatten().chain(folders.iter().map(PathBuf::from));
        let spellings =
            all.flat_map(|folder| [std::path::absolute(&folder).ok(), folder.canonicalize().ok()]);
        let mut folders: Vec<String> = spellings
            .flatten()
            .filter(|folder| folder.parent().is_some())
            .map(|folder| text::of_name(folder.join("")))
            .collect();
        folders.sort_by_key(|folder| std::cmp::Reverse(folder.len()));
        Hidden(folders)
    }

    /// The text with only the last part of each absolute path.
    pub fn hide_in(&self, text: &str) -> String {
        let stand_in = if cfg!(windows) { r"C:\" } else { "/teacher/" };
        let text =
            self.0.iter().fold(text.to_owned(), |text, folder| text.replace(folder, stand_in));
        FOLDERS.replace_all(&text, "$1$2").into()
    }
}

#[cfg(test)]
mod tests {
    #[test]
    #[cfg(unix)]
    fn only_the_names_of_files_stay() {
        let hidden = super::Hidden::with(&["/home/Ms Li/第3周".as_ref()]);
        for (printed, shown) in [
            (
                "/usr/bin/ld: /tmp/.tmpA1/temporary/cc1.o: in function `main':",
                "ld: cc1.o: in function `main':",
            ),
            (
                r#"  File "/home/Ms Li/第3周/.venv/lib/random.py", line 3"#,
                r#"  File "random.py", line 3"#,
            ),
            (r"C:\Users\Ms Li\AppData\cc1.o:a.c: undefined", "cc1.o:a.c: undefined"),
            (
                "src/a.c:3: n = a /b/ 2; // 1/2/3 /* x */",
                "src/a.c:3: n = a /b/ 2; // 1/2/3 /* x */",
            ),
        ] {
            assert_eq!(hidden.hide_in(printed), shown);
        }
    }
}
