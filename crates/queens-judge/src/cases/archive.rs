//! Reading a zip file into memory. Nothing is unpacked to disk, so no entry can land outside.

use super::{Content, Listing};
use anyhow::{Result, ensure};
use std::fs::File;
use std::io::{BufReader, Read};
use zip::ZipArchive;

const MOST_ENTRIES: usize = 20_000;
const MOST_BYTES: u64 = 512 << 20;

pub(super) fn read(file: File, listing: &mut Listing) -> Result<()> {
    let too_large = || format!("it holds over {} MiB, the limit for a zip file", MOST_BYTES >> 20);
    ensure!(file.metadata()?.len() <= MOST_BYTES, too_large());
    let mut archive = ZipArchive::new(BufReader::new(file))?;
    let entries = archive.len();
    ensure!(entries <= MOST_ENTRIES, "it has {entries} entries; the limit is {MOST_ENTRIES}");
    let mut declared = 0u64;
    for index in 0..entries {
        declared = declared.saturating_add(archive.by_index_raw(index)?.size());
    }
    ensure!(declared <= MOST_BYTES, too_large());
    for index in 0..entries {
        let mut entry = archive.by_index(index)?;
        // macOS writes UTF-8 names without marking them so.
        let name = str::from_utf8(entry.name_raw()).unwrap_or(entry.name()).replace('\\', "/");
        let name = name.trim_start_matches("./");
        if name.ends_with('/') || name.is_empty() {
            continue;
        }
        if name.split('/').any(|part| part.is_empty() || part == ".." || part.ends_with(':')) {
            listing.leave(name, "its path leads out of the zip file");
        } else if entry.is_symlink() {
            listing.leave(name, "it is a link");
        } else if listing.is_visible(name) {
            let (size, mut bytes) = (entry.size(), Vec::new());
            entry.by_ref().take(size + 1).read_to_end(&mut bytes)?;
            ensure!(bytes.len() as u64 <= size, "its entry {name} is larger than it says");
            listing.files.push((name.into(), Content::Bytes(bytes)));
        }
    }
    Ok(())
}
