//! Saving files so that a failure leaves what was there before.

pub mod home;
mod target;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use crate::exit::{self, Result, Stop};
use target::Target;

/// Something to save, and where.
pub struct Output<'a> {
    /// As it was typed.
    name: &'a Path,
    target: Target,
}

impl<'a> Output<'a> {
    /// Finds where `name` leads, or says why nothing can be written there. `-` is standard output.
    pub fn new(name: &'a Path) -> Result<Self> {
        Ok(Self { name, target: Target::of(name).map_err(|error| unwritable(name, &error))? })
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        self.target == other.target
    }

    pub fn is_standard_output(&self) -> bool {
        self.target == Target::StandardOutput
    }
}

/// Replaces no file until every stream has taken its bytes and every file is written in full.
pub fn save(outputs: &[(Output, &[u8])]) -> Result {
    if outputs.iter().any(|(output, _)| !matches!(output.target, Target::File(_))) {
        // What a stream is sent cannot be taken back, so the files are tried first. A stream may
        // also wait for ever, and Ctrl-C must then find no draft to leave behind.
        exit::uninterrupted(|| drafts(outputs).map(drop))?;
        for (output, bytes) in outputs {
            send(&output.target, bytes).map_err(|error| unwritable(output.name, &error))?;
        }
    }
    exit::uninterrupted(|| {
        for Draft { name, place, file } in drafts(outputs)? {
            file.persist(place).map_err(|failure| unwritable(name, &failure.error))?;
        }
        Ok(())
    })
}

fn unwritable(name: &Path, error: &io::Error) -> Stop {
    Stop::Unusable(format!("{} cannot be written: {error}.", name.display()))
}

fn send(target: &Target, bytes: &[u8]) -> io::Result<()> {
    let sent = match target {
        Target::File(_) => Ok(()),
        Target::StandardOutput => io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()),
        Target::Stream(path) => File::options().append(true).open(path)?.write_all(bytes),
    };
    // A reader that has had enough is no reason to lose the other files.
    sent.or_else(
        |error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) },
    )
}

/// A finished file under a temporary name, beside its place.
struct Draft<'a> {
    name: &'a Path,
    place: &'a Path,
    file: NamedTempFile,
}

fn drafts<'a>(outputs: &'a [(Output, &[u8])]) -> Result<Vec<Draft<'a>>> {
    let mut drafts = Vec::new();
    for (Output { name, target }, bytes) in outputs {
        if let Target::File(place) = target {
            let file = draft(place, bytes).map_err(|error| unwritable(name, &error))?;
            drafts.push(Draft { name, place, file });
        }
    }
    Ok(drafts)
}

fn draft(place: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let folder = place.parent().unwrap_or(place);
    // Made like any other new file, since a temporary file's own permissions are private.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Ok(old) = fs::metadata(place) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}
