//! Reading files, and writing them whole or not at all.

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};
use std::io::{self, Write};
use std::path::Path;
use tempfile::NamedTempFile;

/// Reads a file into memory, naming it in any error.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// Replaces a file in one step, so that a failure leaves the old one. A link is replaced, not
/// followed. A device such as `/dev/stdout` cannot be replaced, and is written to.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let written = match path.metadata() {
        Ok(found) if !found.is_file() || path.starts_with("/dev") && path.is_symlink() => {
            std::fs::write(path, bytes)
        }
        _ => draft(path, bytes)
            .and_then(|draft| draft.persist(path).map(drop).map_err(io::Error::from)),
    };
    written.with_context(|| format!("cannot write {}", path.display()))
}

/// A hidden file beside `path` that holds `bytes`. It is removed unless it is given a name.
pub(crate) fn draft(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let mut draft = builder.prefix(".draft-").tempfile_in(path.parent().unwrap_or(path))?;
    draft.as_file_mut().write_all(bytes)?;
    Ok(draft)
}

/// The first `digits` of the SHA-256, up to 64. Costs linear time.
pub fn digest(bytes: &[u8], digits: usize) -> String {
    format!("{:x}", Sha256::digest(bytes))[..digits].into()
}
