//! The system's default sound device. Where the system moves that default, SDL follows it.

use std::ffi::{c_int, c_void};

use sdl2::sys::*;

use super::Fill;
use super::sdl::{Subsystem, last_error};
use crate::base::{Error, Result};

/// About 11 ms.
const BUFFER_FRAMES: u16 = 512;

pub struct Speaker {
    device: SDL_AudioDeviceID,
    /// Leaked for the callback, until the device is closed.
    fill: *mut Fill,
    pub rate: u32,
    _subsystem: Subsystem,
}

unsafe extern "C" fn callback(fill: *mut c_void, bytes: *mut u8, length: c_int) {
    // SAFETY: SDL passes the pointer that `open` gave it, on one thread at a time, with a buffer of floats.
    let (fill, out) = unsafe {
        (&mut *fill.cast::<Fill>(), std::slice::from_raw_parts_mut(bytes.cast(), length as usize / size_of::<f32>()))
    };
    out.fill(0.0);
    Error::catching(|| Ok(fill(out))).ok();
}

impl Speaker {
    /// It is silent until `start`. With `takes_any_rate`, it has the device's own rate.
    pub fn open(rate: u32, takes_any_rate: bool, fill: Fill) -> Result<Self> {
        let mut speaker = Self {
            _subsystem: Subsystem::start(SDL_INIT_AUDIO)?,
            device: 0,
            fill: Box::into_raw(Box::new(fill)),
            rate,
        };
        let wanted = SDL_AudioSpec {
            freq: rate as c_int,
            format: AUDIO_F32SYS as u16,
            channels: 2,
            silence: 0,
            samples: BUFFER_FRAMES,
            padding: 0,
            size: 0,
            callback: Some(callback),
            userdata: speaker.fill.cast(),
        };
        let (mut got, changes) = (wanted, if takes_any_rate { SDL_AUDIO_ALLOW_FREQUENCY_CHANGE } else { 0 });
        // SAFETY: both descriptions outlive the call, and `fill` outlives the device.
        speaker.device = unsafe { SDL_OpenAudioDevice(std::ptr::null(), 0, &wanted, &mut got, changes as c_int) };
        speaker.rate = got.freq as u32;
        if speaker.device == 0 { Err(last_error()) } else { Ok(speaker) }
    }

    pub fn start(&self) {
        // SAFETY: takes only numbers.
        unsafe { SDL_PauseAudioDevice(self.device, 0) };
    }

    pub fn is_lost(&self) -> bool {
        // SAFETY: takes only a number.
        unsafe { SDL_GetAudioDeviceStatus(self.device) == SDL_AudioStatus::SDL_AUDIO_STOPPED }
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        // SAFETY: closing waits for the callback, which is the only other user of `fill`. SDL ignores a device of 0.
        unsafe {
            SDL_CloseAudioDevice(self.device);
            drop(Box::from_raw(self.fill));
        }
    }
}
