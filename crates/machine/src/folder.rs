//! The folder of a checkpoint: a file for each part that the engine saves.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use divisor_nim_engine::{Budget, Storage, StorageFault, Unknown};

const LOCK: &str = "checkpoint.lock";
/// How the name of a file starts until it is whole.
const DRAFT: &str = "checkpoint.draft";

#[derive(Clone)]
pub struct Folder {
    path: PathBuf,
    /// The system releases it however the program ends.
    _lock: Option<Arc<File>>,
}

impl Folder {
    /// Makes the folder if need be, and keeps other solves out of it. The error is a sentence.
    pub fn open(path: &Path) -> Result<Self, String> {
        let unusable = |why: &dyn std::fmt::Display| {
            format!("{} cannot hold a checkpoint: {why}.", path.display())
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
        Ok(Self { path: path.to_owned(), _lock: Some(Arc::new(lock)) }.without_drafts())
    }

    /// The folder as it is, with no lock: to plan with, or to run tasks in for the solve that has
    /// opened it. It need not exist.
    pub fn at(path: &Path) -> Self {
        Self { path: path.to_owned(), _lock: None }
    }

    /// Whether a solve has begun here.
    pub fn is_begun(&self) -> bool {
        self.file(0).exists()
    }

    /// Whether any work is saved here. The first three parts only name the position and its plans.
    pub fn has_work(&self) -> bool {
        [3, 4].into_iter().any(|part| self.file(part).exists())
    }

    /// Removes what killed programs were writing. One that stays only takes room.
    fn without_drafts(self) -> Self {
        for file in fs::read_dir(&self.path).into_iter().flatten().flatten() {
            if file.file_name().to_string_lossy().starts_with(DRAFT) {
                let _ = fs::remove_file(file.path());
            }
        }
        self
    }

    /// `budget`, saving here, and limited to what the folder holds and what is free on its disk.
    pub fn add_to(&self, budget: &Budget) -> Budget {
        let files = fs::read_dir(&self.path).into_iter().flatten().flatten();
        let held: u64 = files.filter_map(|file| Some(file.metadata().ok()?.len())).sum();
        let path = std::path::absolute(&self.path).unwrap_or_default();
        // A disk that does not know its size says that it has none.
        let free = path
            .ancestors()
            .find_map(|folder| fs4::statvfs(folder).ok())
            .filter(|disk| disk.total_space() > 0);
        let room = free.map_or(u64::MAX, |disk| disk.available_space().saturating_add(held));
        budget.clone().disk(room).checkpoint(self.clone())
    }

    /// If one of these is a fault in the folder, names its file and says how to go on.
    pub fn failure(&self, unknowns: &[Unknown]) -> Option<String> {
        let (part, fault) = unknowns.iter().find_map(|unknown| match *unknown {
            Unknown::Checkpoint { part, fault } => Some((part, fault)),
            _ => None,
        })?;
        let advice = match fault {
            StorageFault::CutOff | StorageFault::Damaged => {
                "Delete that file and run this again: the work that needs it is redone."
            }
            StorageFault::Foreign => "Give each solve a folder of its own.",
            StorageFault::Version(_) => {
                "Finish with the program that began it, or use a new folder."
            }
            StorageFault::Unwritable(error)
                if matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded) =>
            {
                "The disk is full. Make room, or move the folder, and run this again to go on."
            }
            _ => "What is saved is kept. Run this again to go on.",
        };
        Some(format!("{} {fault}. {advice}", self.file(part).display()))
    }

    fn file(&self, part: u32) -> PathBuf {
        self.path.join(format!("part-{part:06}.checkpoint"))
    }
}

/// A table's checkpoint: a folder for each of its solves, within one that is open.
#[derive(Clone)]
pub struct Folders {
    root: Folder,
    last: Arc<Mutex<Folder>>,
}

impl Folders {
    pub fn new(root: Folder) -> Self {
        Self { last: Arc::new(Mutex::new(root.clone())), root }
    }

    /// `budget`, saving in the folder of this name, which is made when it is first written to.
    pub fn add_to(&self, name: &str, budget: &Budget) -> Budget {
        let folder =
            Folder { path: self.root.path.join(name), ..self.root.clone() }.without_drafts();
        *self.last.lock().unwrap_or_else(PoisonError::into_inner) = folder.clone();
        folder.add_to(budget)
    }

    /// The folder of the latest solve.
    pub fn last(&self) -> Folder {
        self.last.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

impl Storage for Folder {
    fn write(&self, part: u32, pieces: &mut dyn Iterator<Item = Vec<u8>>) -> io::Result<()> {
        fs::create_dir_all(&self.path)?;
        // Made like any other new file, since a temporary file's own permissions are private.
        let create = |path: &Path| File::create_new(path);
        let mut draft = tempfile::Builder::new().prefix(DRAFT).make_in(&self.path, create)?;
        for piece in pieces {
            draft.as_file_mut().write_all(&piece)?;
        }
        draft.as_file().sync_data()?;
        Ok(draft.persist(self.file(part)).map(drop)?)
    }

    fn size(&self, part: u32) -> io::Result<Option<u64>> {
        match self.file(part).metadata() {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            found => Ok(Some(found?.len())),
        }
    }

    fn read(&self, part: u32, offset: u64, bytes: &mut [u8]) -> io::Result<()> {
        let mut file = File::open(self.file(part))?;
        file.seek(SeekFrom::Start(offset))?;
        file.read_exact(bytes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_that_fails_leaves_no_draft_and_a_full_disk_is_named() {
        let place = tempfile::tempdir().unwrap();
        fs::write(place.path().join(format!("{DRAFT}-of-a-killed-run")), "half").unwrap();
        let folder = Folder::open(place.path()).unwrap();
        fs::create_dir(folder.file(3)).unwrap();
        assert!(folder.write(3, &mut [b"strips".to_vec()].into_iter()).is_err());
        assert_eq!(place.path().read_dir().unwrap().count(), 2, "the lock, and part 3");

        let fault = StorageFault::Unwritable(io::Error::from(ErrorKind::StorageFull).into());
        let said = folder.failure(&[Unknown::Cancelled, Unknown::Checkpoint { part: 3, fault }]);
        assert!(said.is_some_and(|it| it.contains("part-000003") && it.contains("disk is full")));
    }
}
