//! The pixel layouts of GPU texture files, which DDS and PVR share.

use glam::UVec2;

use super::{Image, checked_area};
use crate::base::{Result, ensure, error};

type BlockDecoder = fn(&[u8], usize, usize, &mut [u32]) -> std::result::Result<(), &'static str>;

#[derive(Clone, Copy)]
pub enum Layout {
    /// Little-endian words, with a mask for each of red, green, blue and alpha. A channel without one is full.
    Masked { bytes: usize, masks: [u32; 4] },
    /// Blocks that are 4 pixels high.
    Blocks { width: u32, bytes: usize, decode: BlockDecoder },
}

impl Layout {
    pub(super) const RGBA8: Self = Self::masked(4, [0xFF, 0xFF00, 0xFF_0000, 0xFF00_0000]);
    pub(super) const BGRA8: Self = Self::masked(4, [0xFF_0000, 0xFF00, 0xFF, 0xFF00_0000]);
    pub(super) const DXT1: Self = Self::Blocks { width: 4, bytes: 8, decode: texture2ddecoder::decode_bc1a };
    pub(super) const DXT3: Self = Self::Blocks { width: 4, bytes: 16, decode: texture2ddecoder::decode_bc2 };
    pub(super) const DXT5: Self = Self::Blocks { width: 4, bytes: 16, decode: texture2ddecoder::decode_bc3 };
    pub(super) const BC7: Self = Self::Blocks { width: 4, bytes: 16, decode: texture2ddecoder::decode_bc7 };
    pub(super) const ETC1: Self = Self::Blocks { width: 4, bytes: 8, decode: texture2ddecoder::decode_etc1 };
    pub(super) const PVRTC2: Self = Self::Blocks { width: 8, bytes: 8, decode: texture2ddecoder::decode_pvrtc_2bpp };
    pub(super) const PVRTC4: Self = Self::Blocks { width: 4, bytes: 8, decode: texture2ddecoder::decode_pvrtc_4bpp };

    pub const fn masked(bytes: usize, masks: [u32; 4]) -> Self {
        Self::Masked { bytes, masks }
    }

    /// Decodes the first level in `data`.
    pub fn decode(self, size: UVec2, data: &[u8]) -> Result<Image> {
        let area = checked_area(size)?;
        let needed = match self {
            Self::Masked { bytes, .. } => area * bytes,
            Self::Blocks { width, bytes, .. } => (size.x.div_ceil(width) * size.y.div_ceil(4)) as usize * bytes,
        };
        ensure!(data.len() >= needed, Damaged, "the image is damaged: it has {} of its {needed} bytes", data.len());
        let mut image = Image::blank(size)?;
        match self {
            Self::Masked { bytes, masks } => {
                let [red, green, blue, alpha] = masks.map(Channel::new);
                for (pixel, source) in image.pixels.iter_mut().zip(data.chunks_exact(bytes)) {
                    let word = source.iter().rfold(0, |word, byte| word << 8 | u32::from(*byte));
                    *pixel = alpha.of(word) << 24 | red.of(word) << 16 | green.of(word) << 8 | blue.of(word);
                }
            }
            Self::Blocks { decode, .. } => decode(data, size.x as usize, size.y as usize, &mut image.pixels)
                .map_err(|cause| error!(Damaged, "the image is damaged: {cause}"))?,
        }
        Ok(image)
    }
}

/// Takes one channel out of a word and widens it to 8 bits.
struct Channel {
    shift: u32,
    mask: u32,
    widened: [u8; 256],
}

impl Channel {
    fn new(mask: u32) -> Self {
        let shift = (mask.trailing_zeros() + mask.count_ones().saturating_sub(8)) % 32;
        let mask = mask >> shift & 0xFF;
        let widened =
            std::array::from_fn(|value| (value as u32 * 255 + mask / 2).checked_div(mask).unwrap_or(255) as u8);
        Self { shift, mask, widened }
    }

    fn of(&self, word: u32) -> u32 {
        self.widened[(word >> self.shift & self.mask) as u8 as usize].into()
    }
}

pub fn little_endian(bytes: &[u8], at: usize) -> Result<u32> {
    let field = bytes.get(at..).and_then(<[u8]>::first_chunk);
    field
        .map(|field| u32::from_le_bytes(*field))
        .ok_or_else(|| error!(Damaged, "the image is damaged: it is cut short"))
}

pub fn big_endian(bytes: &[u8], at: usize) -> Result<u32> {
    little_endian(bytes, at).map(u32::swap_bytes)
}
