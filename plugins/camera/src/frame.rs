//! Frames as a camera sends them.

use crate::Result;

#[derive(Clone, Copy)]
pub enum Format {
    /// Rows are `pitch` bytes apart.
    Yuyv {
        pitch: usize,
    },
    Jpeg,
}

/// By BT.601 with luma from 16 to 235, which is V4L2's default for YUYV.
pub fn yuyv_to_pixels(frame: &[u8], pitch: usize, size: [u32; 2], pixels: &mut Vec<u32>) -> Result {
    let [width, height] = size.map(|side| side as usize);
    pixels.clear();
    for row in frame.chunks(pitch.max(1)).take(height) {
        pixels.extend(row.as_chunks().0.iter().take(width / 2).flat_map(|&[first, blue, second, red]| {
            let [blue, red] = [blue, red].map(|chroma| i32::from(chroma) - 128);
            let offsets = [516 * blue, -100 * blue - 208 * red, 409 * red];
            [first, second].map(|luma| {
                let [b, g, r] =
                    offsets.map(|offset| ((298 * (i32::from(luma) - 16) + offset + 128) >> 8).clamp(0, 255) as u8);
                u32::from_le_bytes([b, g, r, 255])
            })
        }));
    }
    if pixels.len() == width * height { Ok(()) } else { Err("a frame is cut short".into()) }
}

/// The length of the whole JPEG file that `bytes` start with. Segments are stepped over, since one may hold a thumbnail.
pub fn jpeg_length(bytes: &[u8]) -> Option<usize> {
    let mut at = bytes.starts_with(b"\xFF\xD8\xFF").then_some(2)?;
    loop {
        at += match *bytes.get(at..)? {
            [0xFF, 0xD9, ..] => return Some(at + 2),
            [0xFF, 0xC0..=0xCF | 0xDA..=0xFE, high, low, ..] => 2 + usize::from(u16::from_be_bytes([high, low])),
            _ => 1,
        };
    }
}
