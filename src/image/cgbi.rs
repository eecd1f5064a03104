//! Apple's variant of PNG: an extra first chunk, deflate without zlib's wrapping, and premultiplied BGRA.
//!
//! It is rewritten as an ordinary PNG, so that filters and interlacing are decoded in one place.

use std::io::{self, Read};

use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::ZlibEncoder;
use glam::UVec2;
use image::ImageFormat;

use super::{Image, checked_area, common, texel};
use crate::base::{Result, color, fail};

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";

pub fn recognises(bytes: &[u8]) -> bool {
    bytes.starts_with(SIGNATURE) && bytes.get(12..16) == Some(b"CgBI")
}

pub fn decode(bytes: &[u8]) -> Result<Image> {
    let mut png = SIGNATURE.to_vec();
    let mut deflated = Vec::new();
    let mut area = 0;
    let mut rest = &bytes[SIGNATURE.len()..];
    while !rest.is_empty() {
        let length = texel::big_endian(rest, 0)? as usize;
        let Some((chunk, after)) = rest.split_at_checked(length.saturating_add(12)) else {
            fail!(Damaged, "the image is damaged: a chunk is cut short");
        };
        match &chunk[4..8] {
            b"IHDR" => {
                area = checked_area(UVec2::new(texel::big_endian(chunk, 8)?, texel::big_endian(chunk, 12)?))?;
                png.extend(chunk);
            }
            b"PLTE" | b"tRNS" => png.extend(chunk),
            b"IDAT" => deflated.extend(&chunk[8..8 + length]),
            b"IEND" => break,
            _ => {}
        }
        rest = after;
    }

    // At most 8 bytes for a pixel, and never more than 2 filter bytes.
    let mut scanlines = DeflateDecoder::new(&deflated[..]).take(area as u64 * 10);
    let mut wrapped = ZlibEncoder::new(Vec::new(), Compression::none());
    io::copy(&mut scanlines, &mut wrapped)?;
    add_chunk(&mut png, b"IDAT", &wrapped.finish()?);
    add_chunk(&mut png, b"IEND", &[]);

    let mut image = common::decode_as(&png, ImageFormat::Png)?;
    image.pixels.iter_mut().for_each(|pixel| *pixel = color::unpremultiply(color::swap_red_blue(*pixel)));
    Ok(image)
}

pub(super) fn add_chunk(png: &mut Vec<u8>, name: &[u8; 4], data: &[u8]) {
    png.extend((data.len() as u32).to_be_bytes());
    let start = png.len();
    png.extend(name);
    png.extend(data);
    png.extend(crc32fast::hash(&png[start..]).to_be_bytes());
}
