//! A sound decoder that is added through the C API.

use std::ffi::c_void;
use std::sync::Arc;

use super::gate::{CloseFn, FileReader, Gate, Instance};
use crate::audio::decode::{AddedFormat, Decoder, Format, Planes, check_format, split};
use crate::base::Flag;
use crate::base::Result;

const CHUNK_FRAMES: usize = 1024;

/// Starts decoding a file and gives its rate and channels, or returns NULL if it is not of this format.
pub type SoundOpenFn = Option<
    extern "C" fn(file: *const FileReader, rate: *mut u32, channels: *mut u32, user: *mut c_void) -> *mut c_void,
>;
/// Writes up to `frames` interleaved frames of -1 to 1, and returns how many; 0 at the end.
pub type SoundReadFn =
    Option<extern "C" fn(state: *mut c_void, samples: *mut f32, frames: usize, user: *mut c_void) -> usize>;
/// Goes to exactly this frame, or returns false, after which the file is opened afresh and read up to it.
pub type SoundSeekFn = Option<extern "C" fn(state: *mut c_void, frame: u64, user: *mut c_void) -> Flag>;

/// A sound format. Its functions run on any thread, one at a time for each state, and must not call the engine.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct SoundFormat {
    /// Set this to `sizeof(hge_sound_format)`.
    pub size: u32,
    pub open: SoundOpenFn,
    pub read: SoundReadFn,
    /// May be NULL, as may `close`.
    pub seek: SoundSeekFn,
    pub close: CloseFn,
}

struct Added {
    format: SoundFormat,
    instance: Instance,
    samples: Vec<f32>,
    position: u64,
}

impl SoundFormat {
    pub fn behind(self, gate: Arc<Gate>) -> AddedFormat {
        AddedFormat(Arc::new(move |file| {
            let (mut rate, mut channels, open) = (0, 0, self.open?);
            let instance = gate.open(file, self.close, |file, user| open(file, &mut rate, &mut channels, user))?;
            Some(check_format(rate, channels as usize).map(|()| {
                let decoder =
                    Added { format: self, instance, samples: vec![0.0; CHUNK_FRAMES * channels as usize], position: 0 };
                (Box::new(decoder) as Box<dyn Decoder>, Format { rate, is_stereo: channels > 1, frames: None })
            }))
        }))
    }
}

impl Decoder for Added {
    fn next(&mut self, planes: &mut Planes) -> Result<Option<u64>> {
        let (room, channels) = (self.samples.as_mut_ptr(), self.samples.len() / CHUNK_FRAMES);
        let frames = self
            .instance
            .call(|state, user| self.format.read.map_or(0, |read| read(state, room, CHUNK_FRAMES, user)))?
            .min(CHUNK_FRAMES);
        split(&self.samples[..frames * channels], channels, planes);
        self.position += frames as u64;
        Ok((frames > 0).then(|| self.position - frames as u64))
    }

    fn seek(&mut self, frame: u64) -> bool {
        self.position = frame;
        self.instance
            .call(|state, user| self.format.seek.is_some_and(|seek| seek(state, frame, user).is_set()))
            .unwrap_or(false)
    }
}
