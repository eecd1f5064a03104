//! The bytes of a pack, on disk or in memory, read by position so that threads share no cursor.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::sync::Arc;

pub enum Storage {
    File(File),
    Memory(Vec<u8>),
}

impl Storage {
    pub fn size(&self) -> io::Result<u64> {
        match self {
            Self::File(file) => Ok(file.metadata()?.len()),
            Self::Memory(bytes) => Ok(bytes.len() as u64),
        }
    }

    fn read_at(&self, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
        match self {
            #[cfg(unix)]
            Self::File(file) => std::os::unix::fs::FileExt::read_at(file, buffer, offset),
            #[cfg(windows)]
            Self::File(file) => std::os::windows::fs::FileExt::seek_read(file, buffer, offset),
            Self::Memory(bytes) => bytes.get(offset as usize..).unwrap_or_default().read(buffer),
        }
    }
}

/// A private cursor over part of a storage.
#[derive(Clone)]
pub struct Span {
    storage: Arc<Storage>,
    start: u64,
    length: u64,
    position: u64,
}

impl Span {
    pub fn whole(storage: Storage) -> io::Result<Self> {
        Ok(Self { length: storage.size()?, storage: Arc::new(storage), start: 0, position: 0 })
    }

    pub fn size(&self) -> u64 {
        self.length
    }

    /// A cursor over `length` bytes from `start`, which must lie inside this span.
    pub fn part(&self, start: u64, length: u64) -> io::Result<Self> {
        if start.checked_add(length).is_none_or(|end| end > self.length) {
            return Err(io::Error::other("its data runs past the end of the pack"));
        }
        Ok(Self { storage: self.storage.clone(), start: self.start + start, length, position: 0 })
    }
}

impl Read for Span {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let wanted = self.length.saturating_sub(self.position).min(buffer.len() as u64) as usize;
        if wanted == 0 {
            return Ok(0);
        }
        let count = self.storage.read_at(&mut buffer[..wanted], self.start + self.position)?;
        self.position += count as u64;
        Ok(count)
    }
}

pub(super) fn sought(to: SeekFrom, position: u64, length: u64) -> io::Result<u64> {
    let position = match to {
        SeekFrom::Start(offset) => Some(offset),
        SeekFrom::Current(offset) => position.checked_add_signed(offset),
        SeekFrom::End(offset) => length.checked_add_signed(offset),
    };
    position.ok_or(io::ErrorKind::InvalidInput.into())
}

impl Seek for Span {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.position = sought(to, self.position, self.length)?;
        Ok(self.position)
    }
}
