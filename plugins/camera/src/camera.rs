//! A source of frames, and the texture that they are converted into.

use std::ffi::{CStr, CString};
use std::ptr::null;

use hedgerow_plugin::*;

use crate::Result;
use crate::device::Device;
use crate::frame::{Format, jpeg_length, yuyv_to_pixels};

enum Source {
    Device(Device),
    /// With where the next frame starts.
    Recording(Vec<u8>, usize),
}

pub struct Camera {
    hge: *mut hge_engine,
    name: String,
    source: Source,
    format: Format,
    pub size: [u32; 2],
    texture: hge_texture,
    pixels: Vec<u32>,
}

/// What a call to the engine has returned, or why it failed.
pub fn engine_call<T: Default + PartialEq>(returned: T) -> Result<T> {
    if returned != T::default() {
        return Ok(returned);
    }
    // SAFETY: the last error is always a C string.
    Err(unsafe { CStr::from_ptr(hge_last_error()) }.to_string_lossy().into())
}

fn read_file(hge: *mut hge_engine, name: &str) -> Result<Vec<u8>> {
    let (name, mut size) = (CString::new(name).unwrap_or_default(), 0);
    // SAFETY: the engine lends `size` bytes until they are freed.
    unsafe {
        let start = engine_call(hge_resource_load(hge, name.as_ptr(), &mut size))?;
        Ok((std::slice::from_raw_parts(start.cast(), size).to_vec(), hge_resource_free(start)).0)
    }
}

/// Fills `pixels`, and returns the size.
fn decode_jpeg(hge: *mut hge_engine, frame: &[u8], pixels: &mut Vec<u32>) -> Result<[u32; 2]> {
    let [mut width, mut height] = [0; 2];
    // SAFETY: each pointer comes with its length.
    unsafe {
        let image = engine_call(hge_texture_load_memory(hge, frame.as_ptr().cast(), frame.len(), null()))?;
        hge_texture_get_size(hge, image, &mut width, &mut height);
        pixels.resize(width as usize * height as usize, 0);
        hge_texture_read(hge, image, 0, 0, 0, 0, pixels.as_mut_ptr(), pixels.len());
        hge_release(hge, image);
    }
    Ok([width, height])
}

impl Camera {
    /// An empty `name` is the first camera.
    pub fn open(hge: *mut hge_engine, name: &str, mut size: [u32; 2]) -> Result<Self> {
        let first = || {
            crate::device::list()
                .into_iter()
                .next()
                .map(|[path, _]| path)
                .ok_or("no camera is connected, or none may be opened")
        };
        let (name, mut pixels) = (if name.is_empty() { first()? } else { name.into() }, Vec::new());
        let mut connect = || -> Result<_> {
            if name.starts_with("/dev/") {
                let device = Device::open(&name, if size.contains(&0) { [640, 480] } else { size })?;
                size = device.size;
                return Ok((device.format, Source::Device(device)));
            }
            let (bytes, pitch) = (read_file(hge, &name)?, size[0] as usize * 2);
            let format = if let Some(length) = jpeg_length(&bytes) {
                size = decode_jpeg(hge, &bytes[..length], &mut pixels)?;
                Format::Jpeg
            } else if !bytes.is_empty()
                && size[0].is_multiple_of(2)
                && bytes.len().is_multiple_of(pitch.saturating_mul(size[1] as usize))
            {
                Format::Yuyv { pitch }
            } else {
                return Err(format!("it is neither JPEG frames nor YUYV frames of {} by {}", size[0], size[1]));
            };
            Ok((format, Source::Recording(bytes, 0)))
        };
        let (format, source) = connect().map_err(|reason| format!("\"{name}\": {reason}"))?;
        // SAFETY: null stands for no pixels and no options.
        let texture = engine_call(unsafe { hge_texture_create(hge, size[0], size[1], null(), null()) })?;
        Ok(Self { hge, name, source, format, size, texture, pixels })
    }

    pub fn is_ready(&self) -> Result<bool> {
        if let Source::Device(device) = &self.source { device.is_ready() } else { Ok(true) }
    }

    fn next_frame(&mut self) -> Result<Vec<u8>> {
        let (bytes, at) = match &mut self.source {
            Source::Device(device) => return device.latest_frame(),
            Source::Recording(bytes, at) => (&*bytes, at),
        };
        let rest = &bytes[std::mem::take(at)..];
        let length = match self.format {
            Format::Yuyv { pitch } => pitch * self.size[1] as usize,
            Format::Jpeg => jpeg_length(rest).ok_or("a frame is cut short")?,
        };
        // Cameras pad their JPEG frames.
        let padding =
            rest[length..].iter().take_while(|byte| matches!(self.format, Format::Jpeg) && **byte == 0).count();
        *at = (bytes.len() - rest.len() + length + padding) % bytes.len();
        Ok(rest[..length].into())
    }

    fn convert_next(&mut self) -> Result {
        let (frame, [width, height]) = (self.next_frame()?, self.size);
        match self.format {
            Format::Yuyv { pitch } => yuyv_to_pixels(&frame, pitch, self.size, &mut self.pixels),
            Format::Jpeg if decode_jpeg(self.hge, &frame, &mut self.pixels)? == self.size => Ok(()),
            Format::Jpeg => Err(format!("a frame is not {width} by {height}")),
        }
    }

    pub fn capture(&mut self) -> Result<hge_texture> {
        self.convert_next().map_err(|reason| format!("\"{}\": {reason}", self.name))?;
        // SAFETY: a conversion that succeeds leaves exactly that many pixels.
        engine_call(unsafe {
            hge_texture_update(self.hge, self.texture, 0, 0, self.size[0], self.size[1], self.pixels.as_ptr())
        })?;
        Ok(self.texture)
    }
}

impl Drop for Camera {
    fn drop(&mut self) {
        // SAFETY: releasing is safe at any time, even once the engine is gone.
        unsafe { hge_release(self.hge, self.texture) };
    }
}
