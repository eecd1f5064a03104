//! Pages that small textures share, so that changing texture does not end a batch.
//!
//! Each copy is premultiplied and has a border of one texel that holds what its own texture would show there.

use etagere::{AllocId, AtlasAllocator, size2};
use glam::UVec2;

use super::backend::{Backend, TextureId, Wrap};
use crate::base::{PixelRect, Result, color};
use crate::image::Image;

pub(super) const PAGE_SIDE: u32 = 2048;
/// Larger images get a texture of their own: they fill enough pixels to be worth a draw call.
pub(super) const LARGEST_SIDE: u32 = 512;
/// Each page starts with a white square of this side, for drawing without a texture.
pub(super) const WHITE_SIDE: u32 = 4;

struct Page {
    texture: TextureId,
    space: AtlasAllocator,
}

#[derive(Clone, Copy)]
pub struct Placement {
    pub page: TextureId,
    /// Of the image, inside its border.
    pub origin: UVec2,
    allocation: AllocId,
}

#[derive(Default)]
pub struct Atlas {
    pages: Vec<Page>,
    staging: Vec<u32>,
}

impl Atlas {
    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    pub fn first_page(&mut self, backend: &mut dyn Backend) -> Result<TextureId> {
        if self.pages.is_empty() {
            self.add_page(backend)?;
        }
        Ok(self.pages[0].texture)
    }

    fn add_page(&mut self, backend: &mut dyn Backend) -> Result {
        let texture = backend.create_texture(UVec2::splat(PAGE_SIDE))?;
        let white = [color::WHITE; (WHITE_SIDE * WHITE_SIDE) as usize];
        backend.upload(texture, PixelRect::of_size(UVec2::splat(WHITE_SIDE)), &white, WHITE_SIDE as usize);
        let space = AtlasAllocator::new(size2(PAGE_SIDE as i32, (PAGE_SIDE - WHITE_SIDE) as i32));
        self.pages.push(Page { texture, space });
        Ok(())
    }

    pub fn insert(&mut self, backend: &mut dyn Backend, image: &Image, wrap: [Wrap; 2]) -> Result<Placement> {
        let size = image.size + 2;
        let wanted = size2(size.x as i32, size.y as i32);
        let (page, allocation) = loop {
            match self.pages.iter_mut().find_map(|page| Some((page.texture, page.space.allocate(wanted)?))) {
                Some(found) => break found,
                None => self.add_page(backend)?,
            }
        };
        self.stage(image, wrap);
        let min = UVec2::new(allocation.rectangle.min.x as u32, allocation.rectangle.min.y as u32 + WHITE_SIDE);
        backend.upload(page, PixelRect { min, max: min + size }, &self.staging, size.x as usize);
        Ok(Placement { page, origin: min + 1, allocation: allocation.id })
    }

    fn stage(&mut self, image: &Image, wrap: [Wrap; 2]) {
        let beyond =
            |wrap, side: u32| if wrap == Wrap::Repeat { [side as usize - 1, 0] } else { [0, side as usize - 1] };
        let ([left, right], [top, bottom]) = (beyond(wrap[0], image.size.x), beyond(wrap[1], image.size.y));
        let width = image.size.x as usize;
        self.staging.clear();
        for y in [top].into_iter().chain(0..image.size.y as usize).chain([bottom]) {
            let row = &image.pixels[y * width..][..width];
            self.staging.push(row[left]);
            self.staging.extend(row);
            self.staging.push(row[right]);
        }
        if !image.premultiplied {
            self.staging.iter_mut().for_each(|pixel| *pixel = color::premultiply(*pixel));
        }
    }

    /// Frees a copy, and its page if that is then empty and not the first.
    pub fn remove(&mut self, backend: &mut dyn Backend, placement: Placement) {
        let Some(at) = self.pages.iter().position(|page| page.texture == placement.page) else { return };
        self.pages[at].space.deallocate(placement.allocation);
        if at > 0 && self.pages[at].space.is_empty() {
            backend.delete_texture(self.pages.remove(at).texture);
        }
    }
}
