//! An image decoder that is added through the C API.

use std::ffi::c_void;
use std::sync::Arc;

use glam::UVec2;

use super::Gate;
use crate::base::Flag;
use crate::base::{Result, ensure};
use crate::image::{AddedDecoder, Image};

/// Gives an image's size, or returns false if the file is not of this format.
pub type ImageMeasureFn = Option<
    extern "C" fn(bytes: *const c_void, size: usize, width: *mut u32, height: *mut u32, user: *mut c_void) -> Flag,
>;
/// Fills in that many 0xAARRGGBB pixels, top row first and not premultiplied, or returns false if the file is damaged.
pub type ImageDecodeFn =
    Option<extern "C" fn(bytes: *const c_void, size: usize, pixels: *mut u32, user: *mut c_void) -> Flag>;

/// An image format. Its functions run on any thread, several at once, and must not call the engine.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ImageFormat {
    /// Set this to `sizeof(hge_image_format)`.
    pub size: u32,
    pub measure: ImageMeasureFn,
    pub decode: ImageDecodeFn,
}

impl ImageFormat {
    pub fn behind(self, gate: Arc<Gate>) -> AddedDecoder {
        let attempt = move |bytes: &[u8], user| {
            let (start, mut size) = (bytes.as_ptr().cast(), UVec2::ZERO);
            (self.measure?(start, bytes.len(), &mut size.x, &mut size.y, user).is_set()).then(|| -> Result<_> {
                let mut image = Image::blank(size)?;
                let is_sound = self
                    .decode
                    .is_some_and(|decode| decode(start, bytes.len(), image.pixels.as_mut_ptr(), user).is_set());
                ensure!(is_sound, Damaged, "the image is damaged");
                Ok(image)
            })
        };
        AddedDecoder(Box::new(move |bytes| {
            gate.pass(|user| attempt(bytes, user)).ok()?.map(|image| image.map_err(|error| error.about(&gate.name)))
        }))
    }
}
