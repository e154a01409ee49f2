//! Reading a zip file into memory. Nothing is unpacked to disk, so no entry can land outside.

use super::unused::WhyUnused;
use crate::error::ZipFault;
use crate::text;
use std::io::{Read, Seek};
use zip::ZipArchive;
use zip::result::ZipError;

const MOST_ENTRIES: usize = 20_000;
const MOST_MIB: u64 = 512;

/// What may still be unpacked. Zip files within each other share one.
pub struct Allowance {
    entries: usize,
    bytes: u64,
}

impl Default for Allowance {
    fn default() -> Allowance {
        Allowance { entries: MOST_ENTRIES, bytes: MOST_MIB << 20 }
    }
}

/// A file's path in the zip file, and its bytes or why they were not read.
pub(super) type Entry = (String, Result<Vec<u8>, WhyUnused>);

pub(super) fn read(
    file: impl Read + Seek,
    allowance: &mut Allowance,
) -> Result<Vec<Entry>, ZipFault> {
    let mut archive = ZipArchive::new(file).map_err(ZipFault::Damaged)?;
    if archive.len() > allowance.entries {
        let entries = MOST_ENTRIES - allowance.entries + archive.len();
        return Err(ZipFault::TooManyEntries { entries, limit: MOST_ENTRIES });
    }
    let mut declared = 0u64;
    for index in 0..archive.len() {
        declared =
            declared.saturating_add(archive.by_index_raw(index).map_err(ZipFault::Damaged)?.size());
    }
    allowance.bytes =
        allowance.bytes.checked_sub(declared).ok_or(ZipFault::TooLarge { limit_mib: MOST_MIB })?;
    allowance.entries -= archive.len();
    let mut entries = Vec::new();
    for index in 0..archive.len() {
        let mut entry = archive.by_index(index).map_err(ZipFault::Damaged)?;
        // Windows writes names in its own encoding, and macOS writes UTF-8 without saying so.
        let name =
            text::decode(entry.name_raw()).replace('\\', "/").trim_start_matches("./").to_owned();
        if name.ends_with('/') || name.is_empty() {
            continue;
        }
        if name.split('/').any(|part| part.is_empty() || part == ".." || part.ends_with(':')) {
            entries.push((name, Err(WhyUnused::LeadsOutOfTheZip)));
        } else if entry.is_symlink() {
            entries.push((name, Err(WhyUnused::LinkInAZip)));
        } else {
            let size = entry.size();
            let mut bytes = Vec::new();
            let read = entry.by_ref().take(size + 1).read_to_end(&mut bytes);
            read.map_err(|cause| ZipFault::Damaged(ZipError::Io(cause)))?;
            if bytes.len() as u64 > size {
                return Err(ZipFault::LargerThanItSays { entry: name });
            }
            entries.push((name, Ok(bytes)));
        }
    }
    Ok(entries)
}

/// The folders that a zip file names, even those with nothing in them. It reads no entry.
pub(super) fn folders(file: impl Read + Seek) -> Vec<String> {
    let Ok(mut archive) = ZipArchive::new(file) else { return Vec::new() };
    let names = (0..archive.len())
        .filter_map(|index| Some(text::decode(archive.by_index_raw(index).ok()?.name_raw())));
    names
        .filter_map(|name| {
            Some(name.replace('\\', "/").trim_start_matches("./").strip_suffix('/')?.to_owned())
        })
        .collect()
}
