//! The folder of `solve --checkpoint`: a file for each part that the engine saves.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use divisor_nim_engine::{Budget, Storage, StorageFault};

use crate::exit::{Result, Stop};

const LOCK: &str = "checkpoint.lock";
/// The one name of every draft, so that a killed program leaves no more than one behind.
const DRAFT: &str = "checkpoint.draft";

pub struct Folder {
    path: PathBuf,
    /// The system releases it however the program ends.
    _lock: Option<File>,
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
        // Some cluster disks have no locks. Two solves could then spoil each other's files, but
        // the engine checks all that it reads, so neither would give a wrong answer.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            return Err(unusable(&"another solve is using it now"));
        }
        Ok(Self { path: path.to_owned(), _lock: Some(lock) })
    }

    /// The folder as it is, only to plan with. It need not exist.
    pub fn peek(path: &Path) -> Self {
        Self { path: path.to_owned(), _lock: None }
    }

    /// `budget`, saving here, and limited to what the folder holds and what is free on its disk.
    pub fn add_to(self, budget: &Budget) -> Budget {
        let files = fs::read_dir(&self.path).into_iter().flatten().flatten();
        let held: u64 = files.filter_map(|file| Some(file.metadata().ok()?.len())).sum();
        let path = std::path::absolute(&self.path).unwrap_or_default();
        // A disk that does not know its size says that it has none.
        let free = path
            .ancestors()
            .find_map(|folder| fs4::statvfs(folder).ok())
            .filter(|disk| disk.total_space() > 0);
        let room = free.map_or(u64::MAX, |disk| disk.available_space().saturating_add(held));
        budget.clone().disk(room).checkpoint(self)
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

/// A checkpoint that was never begun, to ask what a solve would cost with one.
pub struct Blank;

impl Storage for Blank {
    fn write(&self, _: u32, _: &mut dyn Iterator<Item = Vec<u8>>) -> io::Result<()> {
        Err(ErrorKind::Unsupported.into())
    }

    fn size(&self, _: u32) -> io::Result<Option<u64>> {
        Ok(None)
    }

    fn read(&self, _: u32, _: u64, _: &mut [u8]) -> io::Result<()> {
        Err(ErrorKind::NotFound.into())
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
        StorageFault::Unwritable(error)
            if matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded) =>
        {
            "The disk is full. Make room, or move the folder, and run this again to go on."
        }
        _ => "What is saved is kept. Run this again to go on.",
    };
    Stop::Unusable(format!("{} {fault}. {advice}", file(folder, part).display()))
}
