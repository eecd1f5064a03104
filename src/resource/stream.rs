//! A file that is read in pieces, with seeking, wherever it is stored.

use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::sync::{Arc, Mutex};

use super::storage::{Span, Storage};
use crate::base::{Error, Result, ensure};

/// Starts unpacking a file from its first byte.
pub(super) type Unpack = Arc<dyn Fn() -> io::Result<Box<dyn Read + Send>> + Send + Sync>;

enum Reader {
    Plain(BufReader<Span>),
    /// Compression and ciphers have no index, so seeking back starts again. The lock only makes a stream `Sync`.
    Packed(Unpack, Mutex<Box<dyn Read + Send>>),
}

pub struct Stream {
    reader: Reader,
    name: String,
    size: u64,
    position: u64,
    /// How far `reader` has got. A seek only moves `position`, so asking for the size by seeking is free.
    reached: u64,
    /// How many bytes have been unpacked only to get past them.
    skipped: u64,
}

/// The largest packed file that is kept unpacked, once seeking in it has cost twice as much as unpacking it.
const MOST_KEPT: u64 = 256 << 20;

/// A place of the reader's that makes the next read look like a seek backwards.
const UNKNOWN: u64 = u64::MAX;

impl Stream {
    pub(super) fn plain(name: &str, bytes: Span) -> Self {
        Self::new(name, bytes.size(), Reader::Plain(BufReader::new(bytes)))
    }

    pub(super) fn packed(name: &str, unpack: Unpack, size: u64) -> Self {
        Self::new(name, size, Reader::Packed(unpack, Mutex::new(Box::new(io::empty()))))
    }

    pub fn of_bytes(name: &str, bytes: Vec<u8>) -> Result<Self> {
        Ok(Self::plain(name, Span::whole(Storage::Memory(bytes))?))
    }

    fn new(name: &str, size: u64, reader: Reader) -> Self {
        Self { reader, name: name.into(), size, position: 0, reached: UNKNOWN, skipped: 0 }
    }

    /// Another stream of the same file, at its start.
    pub fn again(&self) -> Self {
        match &self.reader {
            Reader::Plain(reader) => Self::plain(&self.name, reader.get_ref().clone()),
            Reader::Packed(unpack, _) => Self::packed(&self.name, unpack.clone(), self.size),
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn size(&self) -> u64 {
        self.size
    }

    pub fn position(&self) -> u64 {
        self.position
    }

    pub fn seek(&mut self, position: u64) -> Result {
        ensure!(position <= self.size, InvalidArgument, "\"{}\" ends at {}, before {position}", self.name, self.size);
        self.position = position;
        Ok(())
    }

    /// Fills `buffer`, or as much of it as the file has left, and returns that count.
    pub fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        let count = (self.size - self.position).min(buffer.len() as u64) as usize;
        if count > 0 {
            self.fill(&mut buffer[..count]).map_err(|cause| Error::from(cause).in_file(&self.name))?;
        }
        Ok(count)
    }

    fn fill(&mut self, buffer: &mut [u8]) -> io::Result<()> {
        let mut reached = std::mem::replace(&mut self.reached, UNKNOWN);
        if let Reader::Packed(unpack, _) = &self.reader
            && self.skipped > 2 * self.size
            && self.size <= MOST_KEPT
        {
            let mut bytes = vec![0; self.size as usize];
            unpack()?.read_exact(&mut bytes)?;
            let whole = Span::whole(Storage::Memory(bytes)).map_err(io::Error::other)?;
            (self.reader, reached) = (Reader::Plain(BufReader::new(whole)), UNKNOWN);
        }
        match &mut self.reader {
            Reader::Plain(reader) => {
                if reached != self.position {
                    reader.seek(SeekFrom::Start(self.position))?;
                }
                reader.read_exact(buffer)?;
            }
            Reader::Packed(unpack, decoder) => {
                let decoder = decoder.get_mut().unwrap();
                if reached > self.position {
                    (*decoder, reached) = (unpack()?, 0);
                }
                self.skipped += io::copy(&mut decoder.by_ref().take(self.position - reached), &mut io::sink())?;
                decoder.read_exact(buffer)?;
            }
        }
        self.position += buffer.len() as u64;
        self.reached = self.position;
        Ok(())
    }
}

impl Read for Stream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        Self::read(self, buffer).map_err(io::Error::other)
    }
}

/// Seeking past the end stops there.
impl Seek for Stream {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.position = super::storage::sought(to, self.position, self.size)?.min(self.size);
        Ok(self.position)
    }
}
