//! The formats that the image crate decodes.

use std::io::Cursor;

use glam::UVec2;
use image::{ColorType, DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};

use super::{Image, checked_area};
use crate::base::{Error, Result, color, error, limits};

impl From<ImageError> for Error {
    fn from(cause: ImageError) -> Self {
        match cause {
            ImageError::Limits(_) => {
                error!(Limit, "the image is over the limit of {} pixels on a side", limits::IMAGE_SIDE)
            }
            ImageError::Unsupported(what) => error!(Unsupported, "{what}"),
            ImageError::IoError(cause) if cause.raw_os_error().is_some() => cause.into(),
            other => error!(Damaged, "the image is damaged: {other}"),
        }
    }
}

pub fn recognises(bytes: &[u8]) -> bool {
    image::guess_format(bytes).is_ok_and(|format| format.reading_enabled())
}

pub fn decode(bytes: &[u8]) -> Result<Image> {
    decode_as(bytes, image::guess_format(bytes)?)
}

pub fn looks_like_tga(bytes: &[u8]) -> bool {
    matches!(bytes, [_, 0 | 1, 1..=3 | 9..=11, _, _, _, _, _, _, _, _, _, _, _, _, _, 8 | 15 | 16 | 24 | 32, _, ..])
}

pub fn decode_tga(bytes: &[u8]) -> Result<Image> {
    decode_as(bytes, ImageFormat::Tga)
}

pub fn decode_as(bytes: &[u8], format: ImageFormat) -> Result<Image> {
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut allowed = Limits::default();
    allowed.max_image_width = Some(limits::IMAGE_SIDE);
    allowed.max_image_height = Some(limits::IMAGE_SIDE);
    allowed.max_alloc = Some(u64::from(limits::IMAGE_SIDE).pow(2) * 8);
    reader.limits(allowed);
    let decoder = reader.into_decoder()?;
    let size = UVec2::from(decoder.dimensions());
    let area = checked_area(size)?;
    let from_rgb = |&[red, green, blue]: &[u8; 3]| color::argb(255, red, green, blue);
    let from_rgba = |&[red, green, blue, alpha]: &[u8; 4]| color::argb(alpha, red, green, blue);
    let pixels = match decoder.color_type() {
        ColorType::Rgba8 => {
            let mut pixels = vec![0; area];
            decoder.read_image(bytemuck::cast_slice_mut(&mut pixels))?;
            pixels.iter_mut().for_each(|pixel| *pixel = color::swap_red_blue(u32::from_le(*pixel)));
            pixels
        }
        ColorType::Rgb8 => DynamicImage::from_decoder(decoder)?.as_bytes().as_chunks().0.iter().map(from_rgb).collect(),
        _ => DynamicImage::from_decoder(decoder)?.into_rgba8().as_chunks().0.iter().map(from_rgba).collect(),
    };
    Ok(Image { size, pixels, premultiplied: false })
}
