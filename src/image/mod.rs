//! Pictures in memory, and the files that they come from and go to.
//!
//! A decoder is chosen by a file's content, never by its name, and checks the size before it allocates.

mod cgbi;
mod common;
mod dds;
mod pvr;
mod save;
#[cfg(test)]
mod tests;
mod texel;
mod wrapper;

use glam::UVec2;

use crate::base::{Error, PixelRect, Result, ensure, fail, limits};
pub use texel::Layout;

/// `0xAARRGGBB` words, top row first, with no gap between rows.
#[derive(Clone, Debug, PartialEq)]
pub struct Image {
    pub size: UVec2,
    pub pixels: Vec<u32>,
    /// The colours are already multiplied by their alpha.
    pub premultiplied: bool,
}

type Decode = dyn Fn(&[u8]) -> Option<Result<Image>> + Send + Sync;

/// Decodes a file, unless it is of another format.
pub struct AddedDecoder(pub Box<Decode>);

struct Decoder {
    recognises: fn(&[u8]) -> bool,
    decode: fn(&[u8]) -> Result<Image>,
}

/// TGA has no signature, so it comes last.
const DECODERS: [Decoder; 5] = [
    Decoder { recognises: cgbi::recognises, decode: cgbi::decode },
    Decoder { recognises: dds::recognises, decode: dds::decode },
    Decoder { recognises: pvr::recognises, decode: pvr::decode },
    Decoder { recognises: common::recognises, decode: common::decode },
    Decoder { recognises: common::looks_like_tga, decode: common::decode_tga },
];

/// The number of pixels in an image of this size, if the size is allowed.
pub fn checked_area(size: UVec2) -> Result<usize> {
    let (UVec2 { x, y }, side) = (size, limits::IMAGE_SIDE);
    ensure!(x > 0 && y > 0, InvalidArgument, "a size of {x}x{y} is empty");
    ensure!(x <= side && y <= side, Limit, "a size of {x}x{y} is over the limit of {side} on a side");
    Ok(x as usize * y as usize)
}

impl Image {
    /// Transparent black.
    pub fn blank(size: UVec2) -> Result<Self> {
        Ok(Self { size, pixels: vec![0; checked_area(size)?], premultiplied: false })
    }

    /// As `decode`, trying the added formats first.
    pub fn decode_any(search: &crate::resource::Search, bytes: &[u8]) -> Result<Self> {
        search.formats().find_map(|AddedDecoder(decode)| decode(bytes)).unwrap_or_else(|| Self::decode(bytes))
    }

    pub fn decode(bytes: &[u8]) -> Result<Self> {
        ensure!(!bytes.is_empty(), Damaged, "the file is empty");
        let bytes = wrapper::unwrap(bytes)?;
        match DECODERS.iter().find(|decoder| (decoder.recognises)(&bytes)) {
            Some(decoder) => Error::catching(|| (decoder.decode)(&bytes)),
            None => fail!(Unsupported, "it is not a PNG, JPEG, BMP, TGA, GIF, WebP, TIFF, DDS or PVR image"),
        }
    }

    pub fn bounds(&self) -> PixelRect {
        PixelRect::of_size(self.size)
    }

    /// The rows of `area`, which lies inside the image.
    pub fn rows(&self, area: PixelRect) -> impl DoubleEndedIterator<Item = &[u32]> + ExactSizeIterator {
        let rows = self.pixels.chunks_exact(self.size.x as usize).take(area.max.y as usize).skip(area.min.y as usize);
        rows.map(move |row| &row[area.min.x as usize..area.max.x as usize])
    }

    /// Replaces `area`, which lies inside the image, with `pixels`.
    pub fn write(&mut self, area: PixelRect, pixels: &[u32]) {
        let rows =
            self.pixels.chunks_exact_mut(self.size.x as usize).take(area.max.y as usize).skip(area.min.y as usize);
        for (row, source) in rows.zip(pixels.chunks(area.size().x as usize)) {
            row[area.min.x as usize..area.max.x as usize].copy_from_slice(source);
        }
    }

    pub fn flip_vertically(&mut self) {
        let mut rows = self.pixels.chunks_exact_mut(self.size.x as usize);
        while let (Some(top), Some(bottom)) = (rows.next(), rows.next_back()) {
            top.swap_with_slice(bottom);
        }
    }

    pub fn is_opaque(&self, area: PixelRect) -> bool {
        self.rows(area).all(|row| row.iter().fold(!0, |all, pixel| all & pixel) >> 24 == 0xFF)
    }

    /// The smallest part of `area` that holds everything visible in it.
    pub fn visible_part(&self, area: PixelRect) -> PixelRect {
        // A premultiplied pixel with no alpha still adds its colour.
        let mask = if self.premultiplied { !0 } else { 0xFF00_0000 };
        let shows = |pixel: &u32| pixel & mask != 0;
        let (mut min, mut max) = (area.size(), UVec2::ZERO);
        for (row, y) in self.rows(area).zip(0..) {
            if let (Some(first), Some(last)) = (row.iter().position(shows), row.iter().rposition(shows)) {
                min = min.min(UVec2::new(first as u32, y));
                max = max.max(UVec2::new(last as u32, y) + 1);
            }
        }
        PixelRect { min: area.min + min.min(max), max: area.min + max }
    }
}
