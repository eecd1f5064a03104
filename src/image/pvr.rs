//! PowerVR texture files, versions 2 and 3. The first level of the first surface is read.

use glam::UVec2;

use super::Image;
use super::texel::{Layout, little_endian};
use crate::base::{Result, ensure, fail};

const HEADER_BYTES: usize = 52;
const V3_PREMULTIPLIED: u32 = 0x2;

fn is_version_3(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PVR\x03")
}

pub fn recognises(bytes: &[u8]) -> bool {
    is_version_3(bytes) || bytes.get(44..48) == Some(b"PVR!")
}

pub fn decode(bytes: &[u8]) -> Result<Image> {
    let field = |at| little_endian(bytes, at);
    let data = |start| bytes.get(start..).unwrap_or_default();
    if !is_version_3(bytes) {
        return v2_layout(field(16)? & 0xFF)?.decode(UVec2::new(field(8)?, field(4)?), data(HEADER_BYTES));
    }
    let start = HEADER_BYTES.saturating_add(field(48)? as usize);
    let image = v3_layout(field(8)?, field(12)?)?.decode(UVec2::new(field(28)?, field(24)?), data(start))?;
    Ok(Image { premultiplied: field(4)? & V3_PREMULTIPLIED != 0, ..image })
}

fn v2_layout(format: u32) -> Result<Layout> {
    match format {
        0x10 => channels(*b"rgba", [4, 4, 4, 4]),
        0x11 => channels(*b"rgba", [5, 5, 5, 1]),
        0x12 => Ok(Layout::RGBA8),
        0x13 => channels(*b"rgb\0", [5, 6, 5, 0]),
        0x15 => channels(*b"rgb\0", [8, 8, 8, 0]),
        0x16 => channels(*b"l\0\0\0", [8, 0, 0, 0]),
        0x17 => channels(*b"la\0\0", [8, 8, 0, 0]),
        0x0C | 0x18 => Ok(Layout::PVRTC2),
        0x0D | 0x19 => Ok(Layout::PVRTC4),
        0x1A => Ok(Layout::BGRA8),
        0x1B => channels(*b"a\0\0\0", [8, 0, 0, 0]),
        0x36 => Ok(Layout::ETC1),
        _ => fail!(Unsupported, "PVR format {format:#x} cannot be read"),
    }
}

fn v3_layout(low: u32, high: u32) -> Result<Layout> {
    match (low, high) {
        (0 | 1, 0) => Ok(Layout::PVRTC2),
        (2 | 3, 0) => Ok(Layout::PVRTC4),
        (6, 0) => Ok(Layout::ETC1),
        (7, 0) => Ok(Layout::DXT1),
        (9, 0) => Ok(Layout::DXT3),
        (11, 0) => Ok(Layout::DXT5),
        (_, 0) => fail!(Unsupported, "PVR format {low} cannot be read"),
        _ => channels(low.to_le_bytes(), high.to_le_bytes()),
    }
}

/// Channels of 8 bits follow each other as bytes; smaller ones fill a word from its top.
fn channels(names: [u8; 4], widths: [u8; 4]) -> Result<Layout> {
    let total: u32 = widths.iter().copied().map(u32::from).sum();
    let bytewise = widths.iter().all(|width| matches!(width, 0 | 8));
    let readable = bytewise || total == 16 && widths.iter().all(|width| *width < 8);
    ensure!(readable, Unsupported, "PVR channels of {widths:?} bits cannot be read");
    let mut masks = [0; 4];
    let mut before = 0;
    for (name, width) in names.into_iter().zip(widths.map(u32::from)).filter(|(_, width)| *width > 0) {
        let mask = ((1 << width) - 1) << if bytewise { before } else { total - before - width };
        let channels = match name {
            b'r' => 0..1,
            b'g' => 1..2,
            b'b' => 2..3,
            b'a' => 3..4,
            b'l' | b'i' => 0..3,
            _ => fail!(Unsupported, "PVR channel '{}' cannot be read", name.escape_ascii()),
        };
        masks[channels].fill(mask);
        before += width;
    }
    Ok(Layout::masked(total as usize / 8, masks))
}
