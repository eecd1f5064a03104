//! Where a voice's samples come from, with any loop already joined: memory, or a ring that a feeder keeps full.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use rtrb::{Consumer, Producer, RingBuffer};

use super::decode::{self, Decoder, Planes};
use super::sound::{Material, Sound};
use crate::base::{Error, Result};

const PIECE_FRAMES: usize = 512;
/// How far ahead a stream is decoded, and tracker music, whose volumes should be heard soon after they are set.
const STREAM_SECONDS: f64 = 1.0;
const SONG_SECONDS: f64 = 0.12;
const NAP: Duration = Duration::from_millis(15);

pub struct Piece {
    planes: [[f32; PIECE_FRAMES]; 2],
    /// 0 marks the end.
    length: usize,
    position: u64,
    /// How many seeks had been asked for when it was decoded.
    seeks: u32,
}

pub enum Feed {
    Memory { planes: Arc<Planes>, position: usize, repeat: Option<Range<u64>> },
    Ring { pieces: Consumer<Piece>, used: usize, position: u64, seeks: u32 },
}

impl Feed {
    pub fn position(&self) -> u64 {
        match self {
            Self::Memory { position, .. } => *position as u64,
            Self::Ring { position, .. } => *position,
        }
    }

    pub fn seek(&mut self, frame: u64, count: u32) {
        match self {
            Self::Memory { position, .. } => *position = frame as usize,
            Self::Ring { used, position, seeks, .. } => (*used, *position, *seeks) = (0, frame, count),
        }
    }

    /// Whether there is anything to read yet, if only the end.
    pub fn is_ready(&mut self) -> bool {
        let Self::Ring { pieces, seeks, .. } = self else { return true };
        while pieces.peek().is_ok_and(|piece| piece.seeks < *seeks) {
            pieces.pop().ok();
        }
        pieces.peek().is_ok_and(|piece| piece.seeks == *seeks)
    }

    /// Fills a part of each plane, and returns how much of it lies past the end. What is missing is silence.
    pub fn read(&mut self, out: &mut [Vec<f32>], mut part: Range<usize>) -> usize {
        let mut copy = |part: &mut Range<usize>, from: [&[f32]; 2], available: Range<usize>| {
            let count = part.len().min(available.len());
            out.iter_mut()
                .zip(from)
                .for_each(|(out, from)| out[part.start..][..count].copy_from_slice(&from[available.start..][..count]));
            part.start += count;
            count
        };
        let has_ended = loop {
            match self {
                _ if part.is_empty() => return 0,
                Self::Memory { planes, position, repeat } => {
                    let end = repeat.as_ref().map_or(planes[0].len(), |repeat| repeat.end as usize);
                    match repeat {
                        _ if *position < end => {
                            *position += copy(&mut part, planes.each_ref().map(Vec::as_slice), *position..end)
                        }
                        Some(repeat) => *position = repeat.start as usize,
                        None => break true,
                    }
                }
                Self::Ring { pieces, used, position, seeks } => {
                    let Some(piece) = pieces.peek().ok().filter(|piece| piece.seeks == *seeks) else { break false };
                    if piece.length == 0 {
                        break true;
                    }
                    *used += copy(&mut part, [&piece.planes[0], &piece.planes[1]], *used..piece.length);
                    *position = piece.position + *used as u64;
                    if *used == piece.length {
                        (*used, _) = (0, pieces.pop());
                    }
                }
            }
        };
        out.iter_mut().for_each(|plane| plane[part.clone()].fill(0.0));
        if has_ended { part.len() } else { 0 }
    }
}

/// What the engine's thread and a feeder tell each other.
#[derive(Default)]
pub struct Orders {
    /// The frame to go to, and how many seeks that makes.
    pub seek: Mutex<Option<(u64, u32)>>,
    pub is_dismissed: AtomicBool,
    pub failure: Mutex<Option<Error>>,
}

/// All that a feeder is made from. A decoder stays on the thread that opened it.
pub struct Supply {
    sound: Sound,
    repeat: Option<Range<u64>>,
    pieces: Producer<Piece>,
    pub orders: Arc<Orders>,
}

impl Supply {
    pub fn new(sound: &Sound, start: u64, repeat: Option<Range<u64>>) -> (Self, Feed) {
        let seconds = if sound.song().is_ok() { SONG_SECONDS } else { STREAM_SECONDS };
        let (pieces, ring) = RingBuffer::new(((seconds * f64::from(sound.rate)) as usize / PIECE_FRAMES).max(10));
        let orders = Arc::new(Orders { seek: Mutex::new(Some((start, 0))), ..Orders::default() });
        (
            Self { sound: sound.clone(), repeat, pieces, orders },
            Feed::Ring { pieces: ring, used: 0, position: start, seeks: 0 },
        )
    }

    /// Feeds until it is dismissed.
    pub fn run(self) {
        let mut feeder = Feeder::new(self);
        while !feeder.supply.orders.is_dismissed.load(Ordering::Relaxed) {
            feeder.fill();
            std::thread::park_timeout(NAP);
        }
    }
}

pub struct Feeder {
    supply: Supply,
    decoder: Option<Box<dyn Decoder>>,
    /// The decoded samples, the frame at which they start, and how many have been passed on.
    chunk: Planes,
    chunk_start: u64,
    used: usize,
    /// Where to go before decoding more, and after that what to skip to.
    target: Option<u64>,
    skip_to: u64,
    seeks: u32,
    has_ended: bool,
}

impl Feeder {
    pub fn new(supply: Supply) -> Self {
        let (decoder, chunk, chunk_start, used, target, skip_to, seeks, has_ended) = Default::default();
        Self { supply, decoder, chunk, chunk_start, used, target, skip_to, seeks, has_ended }
    }

    fn is_whole_loop(&self) -> bool {
        self.supply.repeat == Some(0..self.supply.sound.frames)
    }

    fn go_to(&mut self, frame: u64) -> Result {
        if !self.decoder.as_mut().is_some_and(|decoder| decoder.seek(frame)) {
            for is_first_try in [true, false] {
                let decoder = match &self.supply.sound.material {
                    Material::Song(song) => song.clone().play(self.is_whole_loop()),
                    Material::Stream(file, added) => decode::open(file.again(), added.as_ref())?.0,
                    Material::Samples(_) => unreachable!("samples in memory need no feeder"),
                };
                // After a seek that fails, reading from the start still gets there.
                let decoder = self.decoder.insert(decoder);
                if frame == 0 || !is_first_try || decoder.seek(frame) {
                    break;
                }
            }
        }
        Ok((self.skip_to, self.used) = (frame, self.chunk[0].len()))
    }

    /// Decodes until some samples are waiting, and returns which; none at the end.
    fn waiting(&mut self) -> Result<Range<usize>> {
        let stop = self.supply.repeat.as_ref().filter(|_| !self.is_whole_loop()).map_or(u64::MAX, |repeat| repeat.end);
        let mut has_gone_back = false;
        loop {
            if let Some(frame) = self.target.take() {
                self.go_to(frame)?;
            }
            let end = (stop.saturating_sub(self.chunk_start)).min(self.chunk[0].len() as u64) as usize;
            if self.used < end {
                return Ok(self.used..end);
            }
            let decoder = self.decoder.as_mut().filter(|_| self.used == self.chunk[0].len());
            match (decoder.map(|decoder| decoder.next(&mut self.chunk)).transpose()?.flatten(), &self.supply.repeat) {
                (Some(start), _) => {
                    (self.chunk_start, self.used) =
                        (start, self.skip_to.saturating_sub(start).min(self.chunk[0].len() as u64) as usize);
                    self.skip_to = if self.used < self.chunk[0].len() { 0 } else { self.skip_to };
                }
                (None, Some(repeat)) if !std::mem::replace(&mut has_gone_back, true) => {
                    self.target = Some(repeat.start)
                }
                (None, _) => return Ok(0..0),
            }
        }
    }

    /// A piece is full unless it ends at a join or at the end, so that the ring holds the time that it should.
    fn next_piece(&mut self) -> Result<Piece> {
        let mut piece = Piece { planes: [[0.0; _]; 2], length: 0, position: 0, seeks: self.seeks };
        while piece.length < PIECE_FRAMES {
            let waiting = self.waiting()?;
            let count = waiting.len().min(PIECE_FRAMES - piece.length);
            if count == 0 {
                break;
            }
            for (plane, chunk) in piece.planes.iter_mut().zip(&self.chunk).filter(|(_, chunk)| !chunk.is_empty()) {
                plane[piece.length..][..count].copy_from_slice(&chunk[waiting.start..][..count]);
            }
            piece.position = (self.chunk_start + waiting.start as u64).saturating_sub(piece.length as u64);
            (piece.length, self.used) = (piece.length + count, waiting.start + count);
        }
        Ok(piece)
    }

    pub fn fill(&mut self) {
        loop {
            if let Some((frame, seeks)) = self.supply.orders.seek.lock().unwrap().take() {
                (self.target, self.seeks, self.has_ended) = (Some(frame), seeks, false);
            }
            if self.has_ended || self.supply.pieces.is_full() {
                return;
            }
            let piece = Error::catching(|| self.next_piece()).unwrap_or_else(|error| {
                *self.supply.orders.failure.lock().unwrap() = Some(decode::blame(error, &self.supply.sound.name));
                self.decoder = None;
                Piece { planes: [[0.0; _]; 2], length: 0, position: 0, seeks: self.seeks }
            });
            self.has_ended = piece.length == 0;
            self.supply.pieces.push(piece).ok();
        }
    }
}
