//! Saving files so that a failure leaves what was there before.

use std::fs;
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};
use std::sync::Mutex;

use tempfile::NamedTempFile;

use crate::exit::{Result, Stop};

/// Held while files are being saved, so that Ctrl-C waits its turn.
pub static SAVING: Mutex<()> = Mutex::new(());

/// Writes every file beside its place, and only then moves them all in.
pub fn save(files: &[(&Path, &[u8])]) -> Result {
    let _saving = SAVING.lock();
    let failed = |path: &Path, error| {
        Stop::Unusable(format!("{} cannot be written: {error}.", path.display()))
    };
    let mut drafts = Vec::new();
    for &(path, bytes) in files {
        drafts.push(draft(&resolved(path), bytes).map_err(|error| failed(path, error))?);
    }
    for (draft, &(path, bytes)) in drafts.into_iter().zip(files) {
        let moved = match draft {
            Some(draft) => draft.persist(resolved(path)).map(drop).map_err(|failure| failure.error),
            None => fs::write(path, bytes),
        };
        moved.map_err(|error| failed(path, error))?;
    }
    Ok(())
}

/// The file that `path` really names, with links followed, whether or not it exists yet.
pub fn resolved(path: &Path) -> PathBuf {
    let in_real_folder = || {
        let path = path::absolute(path).ok()?;
        Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?))
    };
    path.canonicalize().ok().or_else(in_real_folder).unwrap_or_else(|| path.into())
}

/// The finished file under a temporary name, or `None` for a device or a pipe, which must be
/// written to and not replaced.
fn draft(path: &Path, bytes: &[u8]) -> io::Result<Option<NamedTempFile>> {
    let existing = fs::metadata(path).ok();
    match &existing {
        Some(old) if old.is_dir() => return Err(io::Error::other("it is a folder")),
        Some(old) if !old.is_file() => return Ok(None),
        Some(old) if old.permissions().readonly() => {
            return Err(io::Error::other("it is read-only"));
        }
        _ => {}
    }
    let folder = path.parent().filter(|folder| folder.is_dir());
    let folder = folder.ok_or_else(|| io::Error::other("its folder does not exist"))?;
    // Made like any other new file, since a temporary file's own permissions are private.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    if let Some(old) = existing {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    Ok(Some(draft))
}
