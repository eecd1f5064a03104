//! DirectDraw surfaces: DXT1 to DXT5, BC7 and uncompressed layouts. The first level of the first face is read.

use glam::UVec2;

use super::Image;
use super::texel::{Layout, little_endian};
use crate::base::{Result, ensure, fail};

const HEADER_BYTES: usize = 128;
const DX10_HEADER_BYTES: usize = 148;
const HAS_ALPHA: u32 = 0x1;
const ONLY_ALPHA: u32 = 0x2;
const HAS_FOUR_CC: u32 = 0x4;
const RGB: u32 = 0x40;
const LUMINANCE: u32 = 0x2_0000;
const DX10_PREMULTIPLIED: u32 = 2;

pub fn recognises(bytes: &[u8]) -> bool {
    bytes.starts_with(b"DDS ")
}

pub fn decode(bytes: &[u8]) -> Result<Image> {
    let field = |at| little_endian(bytes, at);
    let flags = field(80)?;
    let (layout, start, premultiplied) = match &field(84)?.to_le_bytes() {
        _ if flags & HAS_FOUR_CC == 0 => (masked_layout(bytes, flags)?, HEADER_BYTES, false),
        b"DXT1" => (Layout::DXT1, HEADER_BYTES, false),
        code @ (b"DXT2" | b"DXT3") => (Layout::DXT3, HEADER_BYTES, code == b"DXT2"),
        code @ (b"DXT4" | b"DXT5") => (Layout::DXT5, HEADER_BYTES, code == b"DXT4"),
        b"DX10" => (dxgi_layout(field(128)?)?, DX10_HEADER_BYTES, field(144)? & 7 == DX10_PREMULTIPLIED),
        other => fail!(Unsupported, "DDS format \"{}\" cannot be read", other.escape_ascii()),
    };
    let image = layout.decode(UVec2::new(field(16)?, field(12)?), bytes.get(start..).unwrap_or_default())?;
    Ok(Image { premultiplied, ..image })
}

fn masked_layout(bytes: &[u8], flags: u32) -> Result<Layout> {
    let field = |at| little_endian(bytes, at);
    let bits = field(88)?;
    ensure!(matches!(bits, 8 | 16 | 24 | 32), Unsupported, "DDS images of {bits} bits a pixel cannot be read");
    let alpha = if flags & (HAS_ALPHA | ONLY_ALPHA) != 0 { field(104)? } else { 0 };
    let [red, green, blue] = match flags {
        _ if flags & RGB != 0 => [field(92)?, field(96)?, field(100)?],
        _ if flags & LUMINANCE != 0 => [field(92)?; 3],
        _ if flags & ONLY_ALPHA != 0 => [0; 3],
        _ => fail!(Unsupported, "DDS images with pixel flags {flags:#x} cannot be read"),
    };
    Ok(Layout::masked(bits as usize / 8, [red, green, blue, alpha]))
}

fn dxgi_layout(format: u32) -> Result<Layout> {
    Ok(match format {
        27..=29 => Layout::RGBA8,
        70..=72 => Layout::DXT1,
        73..=75 => Layout::DXT3,
        76..=78 => Layout::DXT5,
        87 | 90 | 91 => Layout::BGRA8,
        97..=99 => Layout::BC7,
        _ => fail!(Unsupported, "DXGI format {format} cannot be read"),
    })
}
