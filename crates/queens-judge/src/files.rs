//! Reading files, and writing them whole or not at all.

use crate::error::{AtPath, Error, Result};
use sha2::{Digest, Sha256};
use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

/// Reads a file into memory, naming it in any error.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).reading(path)
}

/// Reads at most so many bytes from the start of a file.
pub(crate) fn start_of(path: &Path, bytes: u64) -> Result<Vec<u8>> {
    let mut start = Vec::new();
    File::open(path).and_then(|file| file.take(bytes).read_to_end(&mut start)).reading(path)?;
    Ok(start)
}

/// Writes a file of the judge's own, and makes the folders that lead to it.
pub fn write_scratch(path: &Path, bytes: &[u8]) -> Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))
        .and_then(|()| fs::write(path, bytes))
        .writing(path)
}

/// Replaces a file in one step, so that a failure leaves the old one. A link is replaced, not
/// followed, and a file keeps its permissions. A device such as `/dev/stdout` cannot be replaced, and
/// is appended to.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    if path == Path::new("/dev/stdout") {
        // Opened anew, it would not share its place in a file with what else is printed.
        return io::stdout().write_all(bytes).writing(path);
    }
    if is_device(path) {
        return File::options()
            .append(true)
            .open(path)
            .and_then(|mut device| device.write_all(bytes))
            .writing(path);
    }
    draft(path, bytes).writing(path)?.persist(path).map(drop).writing(path)
}

fn is_device(path: &Path) -> bool {
    let is_stream = path.starts_with("/dev") && path.is_symlink();
    is_stream || path.metadata().is_ok_and(|found| !found.is_file() && !found.is_dir())
}

/// A file that the user named as an output, once it is known that writing it will lose nothing.
pub struct Output(PathBuf);

impl Output {
    /// Call it before the work. It fails unless the file can be written, and is new, empty, or of
    /// the kind that would be written, which `is_own_kind` tells from its content.
    pub fn claim(path: &Path, is_own_kind: impl FnOnce(&[u8]) -> bool) -> Result<Output> {
        if !is_device(path) {
            if path.exists() {
                File::options().append(true).open(path).writing(path)?;
                let old = read(path)?;
                if !old.is_empty() && !is_own_kind(&old) {
                    return Err(Error::WouldReplace(path.into()));
                }
            }
            draft(path, b"").writing(path)?;
        }
        Ok(Output(path.into()))
    }

    /// [`Output::claim`], after making the folders that lead to the file.
    pub fn claim_with_folders(
        path: &Path,
        is_own_kind: impl FnOnce(&[u8]) -> bool,
    ) -> Result<Output> {
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder).writing(folder)?;
        }
        Output::claim(path, is_own_kind)
    }

    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        write(&self.0, bytes)
    }
}

/// A hidden file beside `path` that holds `bytes`, with the permissions of any file at `path`. It is
/// removed unless it is given a name.
pub(crate) fn draft(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let mut draft = tempfile::Builder::new()
        .prefix(".draft-")
        .make_in(path.parent().unwrap_or(path), |draft| File::create_new(draft))?;
    if let Some(old) = path.symlink_metadata().ok().filter(fs::Metadata::is_file) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file_mut().write_all(bytes)?;
    Ok(draft)
}

/// A folder that no other `FolderLock` holds, in any process, until this one is dropped.
pub struct FolderLock {
    _held: File,
    /// The folder, if it was made for this lock. It is removed again if it stays empty.
    made: Option<PathBuf>,
}

impl FolderLock {
    /// Makes the folder if need be, and fails at once if it is held.
    pub fn take(folder: &Path) -> Result<FolderLock> {
        let made = (!folder.exists()).then(|| folder.into());
        let held = lockable(folder).writing(folder)?;
        match held.try_lock() {
            Ok(()) => Ok(FolderLock { _held: held, made }),
            Err(TryLockError::WouldBlock) => Err(Error::FolderInUse(folder.into())),
            Err(TryLockError::Error(cause)) => Err(Error::Write(folder.into(), cause)),
        }
    }

    /// Makes the folder if need be, and waits for its turn.
    pub fn wait(folder: &Path) -> Result<FolderLock> {
        let held = lockable(folder).writing(folder)?;
        held.lock().writing(folder)?;
        Ok(FolderLock { _held: held, made: None })
    }
}

impl Drop for FolderLock {
    fn drop(&mut self) {
        self.made.iter().for_each(|folder| drop(fs::remove_dir(folder)));
    }
}

/// Windows cannot lock a folder, so there a file among the temporary ones stands for it.
fn lockable(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    if cfg!(unix) {
        return File::open(folder);
    }
    let name = digest(folder.canonicalize()?.as_os_str().as_encoded_bytes(), 16);
    let path = std::env::temp_dir().join(format!("queens-{name}.lock"));
    File::options().write(true).create(true).truncate(false).open(path)
}

/// The first `digits` of the SHA-256, up to 64.
pub fn digest(bytes: &[u8], digits: usize) -> String {
    format!("{:x}", Sha256::digest(bytes))[..digits].into()
}
