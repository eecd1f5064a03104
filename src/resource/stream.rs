//! A file that is read in pieces, with seeking, wherever it is stored.

use std::io::{self, BufReader, Read, Seek, SeekFrom};

use flate2::read::DeflateDecoder;

use super::storage::Span;
use crate::base::{Error, Result, ensure};

enum Reader {
    Plain(BufReader<Span>),
    /// Deflate has no index: seeking back starts again from `packed`.
    Deflated {
        packed: Span,
        decoder: Box<DeflateDecoder<Span>>,
    },
}

pub struct Stream {
    reader: Reader,
    name: String,
    size: u64,
    position: u64,
    /// How far `reader` has got. A seek only moves `position`, so asking for the size by seeking is free.
    reached: u64,
}

impl Stream {
    pub(super) fn plain(name: &str, bytes: Span) -> Self {
        Self::new(name, bytes.size(), Reader::Plain(BufReader::new(bytes)))
    }

    pub(super) fn deflated(name: &str, packed: Span, size: u64) -> Self {
        Self::new(name, size, Reader::Deflated { decoder: Box::new(DeflateDecoder::new(packed.clone())), packed })
    }

    fn new(name: &str, size: u64, reader: Reader) -> Self {
        Self { reader, name: name.into(), size, position: 0, reached: 0 }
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
        // After a failure the reader's place is unknown, which this value makes look like a seek backwards.
        let mut reached = std::mem::replace(&mut self.reached, u64::MAX);
        match &mut self.reader {
            Reader::Plain(reader) => {
                if reached != self.position {
                    reader.seek(SeekFrom::Start(self.position))?;
                }
                reader.read_exact(buffer)?;
            }
            Reader::Deflated { packed, decoder } => {
                if reached > self.position {
                    decoder.reset(packed.clone());
                    reached = 0;
                }
                io::copy(&mut decoder.by_ref().take(self.position - reached), &mut io::sink())?;
                decoder.read_exact(buffer)?;
            }
        }
        self.position += buffer.len() as u64;
        self.reached = self.position;
        Ok(())
    }
}
