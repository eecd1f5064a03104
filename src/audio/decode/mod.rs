//! Sound files, told apart by their content, as runs of mono or stereo samples.

mod au;
mod packets;
mod tracker;
mod tracker_claims;

use std::f32::consts::FRAC_1_SQRT_2;

use crate::base::{Error, ErrorCode, Result, ensure, error};
use crate::resource::Stream;
pub use tracker::{Song, TrackerPart};

const MOST_CHANNELS: usize = 32;

/// Left and right. Mono leaves the second empty.
pub type Planes = [Vec<f32>; 2];

pub struct Format {
    pub rate: u32,
    pub is_stereo: bool,
    /// Without the encoder's padding, if the file says for certain.
    pub frames: Option<u64>,
}

pub trait Decoder {
    /// Replaces `planes` with the next samples, and returns the number of their first frame; or nothing at the end.
    fn next(&mut self, planes: &mut Planes) -> Result<Option<u64>>;
    /// Goes to a frame or to somewhere before it. False means that it has to be opened afresh.
    fn seek(&mut self, frame: u64) -> bool;
}

pub type Opened = Result<(Box<dyn Decoder>, Format)>;

/// Starts decoding a file, unless it is of another format.
#[derive(Clone)]
pub struct AddedFormat(pub std::sync::Arc<dyn Fn(Stream) -> Option<Opened> + Send + Sync>);

/// In an added format, if one is given.
pub fn open(mut file: Stream, added: Option<&AddedFormat>) -> Opened {
    if let Some(AddedFormat(open)) = added {
        return open(file).unwrap_or_else(|| Err(error!(InvalidState, "its format has been removed")));
    }
    let mut start = [0; 22];
    file.read(&mut start)?;
    file.seek(0)?;
    if start.starts_with(b".snd") { au::open(file) } else { packets::open(file, &start) }
}

/// Names the file, once. A decoder that panics has met a damaged one.
pub fn blame(error: Error, name: &str) -> Error {
    match error.code() {
        ErrorCode::Internal => error!(Damaged, "it cannot be decoded").in_file(name),
        _ if error.to_string().starts_with('"') => error,
        _ => error.in_file(name),
    }
}

pub fn check_format(rate: u32, channels: usize) -> Result {
    ensure!((1..=768_000).contains(&rate), Unsupported, "its rate of {rate} is not from 1 to 768000");
    ensure!(
        (1..=MOST_CHANNELS).contains(&channels),
        Unsupported,
        "it has {channels} channels, and not from 1 to {MOST_CHANNELS}"
    );
    Ok(())
}

/// How much of one of many channels goes left and right, in the order that WAV and FLAC use.
fn shares(channel: usize, channels: usize) -> [f32; 2] {
    let middle = if channels >= 6 { 2 } else { channels % 2 };
    match channel {
        0 => [1.0, 0.0],
        1 => [0.0, 1.0],
        2 if middle > 0 => [FRAC_1_SQRT_2; 2],
        3 if middle > 1 => [0.0; 2],
        _ if (channel - middle).is_multiple_of(2) => [FRAC_1_SQRT_2, 0.0],
        _ => [0.0, FRAC_1_SQRT_2],
    }
}

/// Takes interleaved samples apart, and folds more than two channels down. What is not a sane number becomes silence.
pub fn split(samples: &[f32], channels: usize, planes: &mut Planes) {
    let sane = |sample: f32| if sample.abs() < 1e6 { sample } else { 0.0 };
    for (side, plane) in planes.iter_mut().enumerate() {
        plane.clear();
        let folded =
            |frame: &[f32]| frame.iter().enumerate().map(|(at, sample)| sample * shares(at, channels)[side]).sum();
        match channels {
            1 if side == 1 => {}
            1 | 2 => plane.extend(samples.chunks_exact(channels).map(|frame| sane(frame[side]))),
            _ => plane.extend(samples.chunks_exact(channels).map(folded).map(sane)),
        }
    }
}
