//! The zip file of the students' pages that Moodle or Canvas takes back.

use crate::class::record::{Record, Row};
use crate::class::roster::Platform;
use crate::report::archive;
use anyhow::Result;
use queens_judge::files;
use std::io::Cursor;
use std::path::Path;
use zip::ZipArchive;

const PAGE: &str = "feedback.html";

/// The name by which the platform knows whose page it is. Canvas needs one of the student's files.
pub fn entry_for(row: &Row) -> Option<String> {
    let account = row.account.as_ref()?;
    let (name, id) = (&account.name, &account.id);
    match (account.platform, &row.attachment) {
        (Platform::Moodle, _) if !id.is_empty() => {
            Some(format!("{}_{id}_assignsubmission_file/{PAGE}", name.replace('_', " ")))
        }
        (Platform::Canvas, Some(attachment)) if id.is_empty() => {
            Some(format!("{name}_{attachment}_{PAGE}"))
        }
        (Platform::Canvas, Some(attachment)) => Some(format!("{name}_{id}_{attachment}_{PAGE}")),
        _ => None,
    }
}

pub fn is_ours(old: &[u8]) -> bool {
    ZipArchive::new(Cursor::new(old))
        .is_ok_and(|zip| zip.file_names().all(|name| name.ends_with(PAGE)))
}

/// `pages` is the folder that has them.
pub fn zipped(record: &Record, pages: &Path) -> Result<Vec<u8>> {
    let mut entries = Vec::new();
    for row in record.present().filter(|row| pages.join(&row.page).exists()) {
        if let Some(entry) = entry_for(row) {
            entries.push((entry, files::read(&pages.join(&row.page))?));
        }
    }
    archive::zipped(&entries)
}
