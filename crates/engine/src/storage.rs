//! Where a long solve keeps its finished work.

use std::{fmt, io};

/// Numbered parts that outlast the process, such as the files of one folder. See
/// [`Budget::checkpoint`](crate::Budget::checkpoint).
///
/// The engine checks all that it reads. The host sees to it that only one solve uses a storage at
/// a time.
pub trait Storage: Send + Sync {
    /// Makes a part or replaces it, whole or not at all. Its bytes come in `pieces`, since it may
    /// be too large to copy in memory.
    fn write(&self, part: u32, pieces: &mut dyn Iterator<Item = Vec<u8>>) -> io::Result<()>;

    /// The bytes in a part, if there is one.
    fn size(&self, part: u32) -> io::Result<Option<u64>>;

    /// Fills `bytes` from a part, starting at `offset`.
    fn read(&self, part: u32, offset: u64, bytes: &mut [u8]) -> io::Result<()>;
}

/// What is wrong with one part of a [`Storage`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StorageFault {
    /// It is shorter than it was written.
    #[error("is cut off")]
    CutOff,
    /// It is not as it was written.
    #[error("is damaged")]
    Damaged,
    /// It was written for another position, or by another method.
    #[error("belongs to another board or position")]
    Foreign,
    /// It was written in another version of the format.
    #[error("is in version {0} of the checkpoint format, which this program does not read")]
    Version(u32),
    /// The storage failed to read it.
    #[error("cannot be read: {0}")]
    Unreadable(IoError),
    /// The storage failed to write it.
    #[error("cannot be written: {0}")]
    Unwritable(IoError),
}

/// What an [`io::Error`] said, in a form that can be copied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IoError {
    kind: io::ErrorKind,
    /// Many of the system's errors have no kind, and only this tells what they are.
    code: Option<i32>,
}

impl IoError {
    /// The kind of the error.
    pub fn kind(&self) -> io::ErrorKind {
        self.kind
    }
}

impl From<io::Error> for IoError {
    fn from(error: io::Error) -> Self {
        Self { kind: error.kind(), code: error.raw_os_error() }
    }
}

impl fmt::Display for IoError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.code.map_or(self.kind.into(), io::Error::from_raw_os_error).fmt(f)
    }
}

#[test]
fn a_fault_has_the_systems_own_words() {
    let error = || io::Error::from_raw_os_error(5);
    assert!(StorageFault::Unreadable(error().into()).to_string().ends_with(&error().to_string()));
}
