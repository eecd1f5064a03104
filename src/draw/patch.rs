//! A region of a texture that is drawn again and again, and remembers what the fast path made of it.

use std::cell::Cell;

use glam::{Affine2, UVec4};

use super::batch::FastKey;
use super::{Corners, Gfx};
use crate::base::{Handle, Rect, Result};

pub struct Patch {
    uvs: Cell<UVec4>,
    /// The key of its batch, and the count of changes to textures at which that and `uvs` were right.
    packed_for: Cell<(FastKey, u64)>,
    texture: Handle,
    source: Rect,
}

impl Patch {
    /// Whoever keeps it holds the texture.
    pub fn new(texture: Handle, source: Rect) -> Self {
        Self { uvs: Cell::default(), packed_for: Cell::new((FastKey::ABSENT, 0)), texture, source }
    }

    #[inline]
    pub fn source(&self) -> Rect {
        self.source
    }

    pub fn texture(&self) -> Handle {
        self.texture
    }
}

impl Gfx {
    /// As `textured`.
    #[inline(always)]
    pub fn patch(&mut self, patch: &Patch, corners: Corners, color: u32) -> Result {
        let (key, changes) = patch.packed_for.get();
        if self.batcher.accepts(key) && changes == self.residence.changes {
            return Ok(self.batcher.push_fast(corners, patch.uvs.get(), color));
        }
        self.patch_afresh(patch, corners, color)
    }

    /// Draws the whole texels of a patch that fall in `clip`, when it is stretched `over` a rectangle of one space.
    pub fn patch_within(&mut self, patch: &Patch, over: Rect, clip: Rect, space: &Affine2, color: u32) -> Result {
        if (over.origin().cmpge(clip.origin()) & over.end().cmple(clip.end())).all() {
            return self.patch(patch, Corners::of(over).transformed(space), color);
        }
        let (shown, texel) = (over.intersection(&clip), over.size() / patch.source.size());
        if shown.is_empty() {
            return Ok(());
        }
        let [min, max] = [shown.origin(), shown.end()].map(|corner| ((corner - over.origin()) / texel).round());
        let corners = Corners::of(Rect::new(over.origin() + min * texel, (max - min) * texel)).transformed(space);
        self.textured(patch.texture, Rect::new(patch.source.origin() + min, max - min), corners, color)
    }

    #[inline(never)]
    fn patch_afresh(&mut self, patch: &Patch, corners: Corners, color: u32) -> Result {
        self.textured(patch.texture, patch.source, corners, color)?;
        let copy = &self.textures[patch.texture].fast;
        if let Some(uvs) = copy.pack_rect(patch.source) {
            patch.uvs.set(uvs);
            patch.packed_for.set((copy.key, self.residence.changes));
        }
        Ok(())
    }
}
