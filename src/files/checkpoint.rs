//! The folder of `solve --checkpoint`: a file for each part that the engine saves.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use divisor_nim_engine::{Storage, StorageFault};

use crate::exit::{Result, Stop};

const LOCK: &str = "checkpoint.lock";
/// The one name of every draft, so that a killed program leaves no more than one behind.
const DRAFT: &str = "checkpoint.draft";

pub struct Folder {
    path: PathBuf,
    /// The system releases it however the program ends.
    _lock: File,
}

impl Folder {
    /// Makes the folder if need be, and keeps other programs out of it.
    pub fn open(path: &Path) -> Result<Self> {
        let unusable = |why: &dyn std::fmt::Display| {
            Stop::Unusable(format!("{} cannot hold a checkpoint: {why}.", path.display()))
        };
        if path.exists() && !path.is_dir() {
            return Err(unusable(&"it is not a folder"));
        }
        let lock = fs::create_dir_all(path).and_then(|()| File::create(path.join(LOCK)));
        let lock = lock.map_err(|error| unusable(&error))?;
        match lock.try_lock() {
            Ok(()) => Ok(Self { path: path.to_owned(), _lock: lock }),
            Err(TryLockError::WouldBlock) => Err(unusable(&"another solve is using it now")),
            Err(TryLockError::Error(error)) => Err(unusable(&error)),
        }
    }
}

fn file(folder: &Path, part: u32) -> PathBuf {
    folder.join(format!("part-{part:06}.checkpoint"))
}

impl Storage for Folder {
    fn write(&self, part: u32, pieces: &mut dyn Iterator<Item = Vec<u8>>) -> io::Result<()> {
        let draft = self.path.join(DRAFT);
        let written = File::create(&draft).and_then(|mut file| {
            for piece in pieces {
                file.write_all(&piece)?;
            }
            file.sync_data()
        });
        written.and_then(|()| fs::rename(&draft, file(&self.path, part))).inspect_err(|_| {
            // The first error is the one to tell.
            let _ = fs::remove_file(&draft);
        })
    }

    fn size(&self, part: u32) -> io::Result<Option<u64>> {
        match file(&self.path, part).metadata() {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            found => Ok(Some(found?.len())),
        }
    }

    fn read(&self, part: u32, offset: u64, bytes: &mut [u8]) -> io::Result<()> {
        let mut file = File::open(file(&self.path, part))?;
        file.seek(SeekFrom::Start(offset))?;
        file.read_exact(bytes)
    }
}

/// Names the file at fault, and says how to go on.
pub fn failure(folder: &Path, part: u32, fault: StorageFault) -> Stop {
    let advice = match fault {
        StorageFault::CutOff | StorageFault::Damaged => {
            "Delete that file and run this again: only the work from there on is redone."
        }
        StorageFault::Foreign => "Give each solve a folder of its own.",
        StorageFault::Version(_) => "Finish with the program that began it, or use a new folder.",
        StorageFault::Unwritable(ErrorKind::StorageFull | ErrorKind::QuotaExceeded) => {
            "The disk is full. Make room, or move the folder, and run this again to go on."
        }
        _ => "What is saved is kept. Run this again to go on.",
    };
    Stop::Unusable(format!("{} {fault}. {advice}", file(folder, part).display()))
}
