//! The copies of textures on the GPU, each made on first need and kept equal to the source pixels.
//!
//! There are up to three: in the atlas, premultiplied in a texture of its own, and as the source has it.

use glam::{UVec2, UVec4, Vec2, Vec4, Vec4Swizzles};

use super::atlas::{self, Atlas, Placement};
use super::backend::{Backend, Binding, Sampler, SurfaceId, TextureId, Wrap};
use super::batch::{Batcher, FastKey};
use super::texture::Texture;
use super::vertex::Corners;
use crate::base::{PixelRect, Rect, Result, color, ensure, fail};
use crate::image::Image;

/// A fast vertex divides the side of the bound texture, rounded up to a power of two, into this many steps.
const UV_STEPS: u32 = 1 << 15;
/// A coordinate further than this from a step takes the general path.
const UV_TOLERANCE: f32 = 1.0 / 64.0;
/// A texture edited this often while it is in the atlas moves out, where an edit uploads only what changed.
const EDITS_IN_ATLAS: u8 = 2;
/// Texels converted and uploaded at a time, to bound the memory that it takes.
const STRIP_TEXELS: usize = 1 << 18;

/// What a draw on the fast path needs to know of a texture.
#[derive(Clone, Copy)]
pub struct FastCopy {
    pub key: FastKey,
    /// The visible part of the whole image, around the image's centre.
    pub whole: Corners,
    pub whole_uvs: UVec4,
    /// The image's x, y, width and height in the bound texture.
    pub place: [u16; 4],
    /// Steps in a texel.
    steps: f32,
    /// The texture's padded size and its origin in the bound texture, in steps, each twice over.
    limit: Vec4,
    origin: Vec4,
    pub uv_scale: Vec2,
    pub binding: Binding,
}

impl FastCopy {
    pub fn absent() -> Self {
        let binding = Binding { texture: TextureId(0), sampler: Sampler::default() };
        Self { key: FastKey::ABSENT, ..Self::new(binding, UVec2::ONE, PixelRect::default(), false, false) }
    }

    fn new(binding: Binding, bound_size: UVec2, area: PixelRect, in_atlas: bool, opaque: bool) -> Self {
        let steps = (UV_STEPS / bound_size.max_element().next_power_of_two()) as f32;
        Self {
            key: FastKey::new(&binding, in_atlas, opaque),
            whole: Corners::default(),
            whole_uvs: UVec4::ZERO,
            place: [area.min.x as u16, area.min.y as u16, 0, 0],
            steps,
            limit: twice(area.size().as_vec2() * steps),
            origin: twice(area.min.as_vec2() * steps),
            uv_scale: (bound_size.as_vec2() * steps).recip(),
            binding,
        }
    }

    /// Where the texture starts in the bound one, and the size of a texel there.
    pub fn origin_and_texel(&self) -> (Vec2, Vec2) {
        (self.origin.xy() / self.steps, self.uv_scale * self.steps)
    }

    /// Packs two points given in texels, if they lie inside the texture and on steps.
    #[inline(always)]
    fn pack(&self, texels: Vec4) -> Option<UVec4> {
        /// Adding this leaves the nearest whole number in the low bits.
        const ROUNDER: f32 = 12_582_912.0;
        let exact = texels * self.steps;
        let rounded = (exact + ROUNDER) - ROUNDER;
        let fits = (exact - rounded).abs().cmple(Vec4::splat(UV_TOLERANCE))
            & rounded.cmpge(Vec4::ZERO)
            & rounded.cmple(self.limit);
        fits.all().then(|| bytemuck::cast::<_, UVec4>(rounded + self.origin + ROUNDER) & 0xFFFF)
    }

    #[inline(always)]
    pub fn pack_rect(&self, source: Rect) -> Option<UVec4> {
        let edges = self.pack(Vec4::from((source.origin(), source.end())))?;
        Some(edges.xzzx() | edges.yyww() << 16)
    }

    #[inline]
    pub fn pack_points(&self, [a, b, c, d]: [Vec2; 4]) -> Option<UVec4> {
        let (ab, cd) = (self.pack(Vec4::from((a, b)))?, self.pack(Vec4::from((c, d)))?);
        Some(UVec4::from((ab.xz(), cd.xz())) | UVec4::from((ab.yw(), cd.yw())) << 16)
    }
}

fn twice(pair: Vec2) -> Vec4 {
    Vec4::from((pair, pair))
}

/// The packed coordinates of the middle of every atlas page's white square.
pub(super) const WHITE_UVS: UVec4 = UVec4::splat(atlas::WHITE_SIDE / 2 * (UV_STEPS / atlas::PAGE_SIDE) * 0x1_0001);

struct OwnCopy {
    id: TextureId,
    rows_uploaded: u32,
    has_mipmaps: bool,
}

#[derive(Default)]
pub struct Copies {
    in_atlas: Option<Placement>,
    /// As the source has it, and premultiplied.
    own: [Option<OwnCopy>; 2],
    edits_in_atlas: u8,
}

impl Texture {
    fn belongs_in_atlas(&self) -> bool {
        self.image.size.max_element() <= atlas::LARGEST_SIDE
            && !self.sampler.mipmaps
            && self.target.is_none()
            && self.copies.edits_in_atlas < EDITS_IN_ATLAS
    }

    /// Whether premultiplying would change any pixel.
    fn needs_premultiplying(&self) -> bool {
        !self.image.premultiplied && !self.opaque
    }

    /// The part of the image that can colour a pixel: filtering reaches one texel past what is visible.
    fn drawn_part(&self) -> PixelRect {
        let whole = PixelRect::of_size(self.image_size);
        if self.sampler.mipmaps || self.sampler.wrap.contains(&Wrap::Repeat) {
            return whole;
        }
        PixelRect { min: self.visible.min.saturating_sub(UVec2::ONE), max: self.visible.max + 1 }.intersection(&whole)
    }

    /// Notes that the GPU's copy of a target has been or is about to be drawn on.
    pub(super) fn mark_drawn_on(&mut self) {
        self.fast = FastCopy::absent();
        self.copies.own.iter_mut().flatten().for_each(|copy| copy.has_mipmaps = false);
        self.target.iter_mut().for_each(|target| target.newer_on_gpu = true);
    }

    /// Brings a target's pixels up to date with what was drawn on it.
    pub(super) fn read_back(&mut self, batcher: &mut Batcher) -> Result {
        if let Some(target) = self.target.as_mut().filter(|target| target.newer_on_gpu)
            && let Some(surface) = target.surface
        {
            batcher.flushed()?.read_surface(surface, self.image.size, &mut self.image.pixels);
            target.newer_on_gpu = false;
        }
        Ok(())
    }

    /// Forgets the copies of a backend that is going away.
    pub fn forget_copies(&mut self) {
        self.fast = FastCopy::absent();
        self.copies = Copies::default();
        self.target.iter_mut().for_each(|target| target.surface = None);
    }
}

#[derive(Default)]
pub struct Residence {
    atlas: Atlas,
    white: Option<TextureId>,
    staging: Vec<u32>,
    own_texels: usize,
    /// Counts whatever makes a recorded draw of some texture out of date.
    pub changes: u64,
}

impl Residence {
    /// For a backend that is going away.
    pub fn forget_all(&mut self) {
        *self = Self { changes: self.changes + 1, ..Self::default() };
    }

    pub fn atlas_pages(&self) -> usize {
        self.atlas.page_count()
    }

    pub fn bytes(&self) -> usize {
        (self.own_texels + self.atlas_pages() * atlas::PAGE_SIDE.pow(2) as usize) * size_of::<u32>()
    }

    /// Makes `texture.fast` usable.
    pub fn make_fast_copy(&mut self, batcher: &mut Batcher, texture: &mut Texture) -> Result {
        if texture.fast.key != FastKey::ABSENT {
            return Ok(());
        }
        let size = texture.image.size;
        let mut copy = if texture.belongs_in_atlas() {
            let placement = match texture.copies.in_atlas {
                Some(placement) => placement,
                None => self.atlas.insert(batcher.backend()?, &texture.image, texture.sampler.wrap)?,
            };
            texture.copies.in_atlas = Some(placement);
            let sampler = Sampler { filter: texture.sampler.filter, ..Sampler::default() };
            let area = PixelRect { min: placement.origin, max: placement.origin + size };
            FastCopy::new(
                Binding { texture: placement.page, sampler },
                UVec2::splat(atlas::PAGE_SIDE),
                area,
                true,
                false,
            )
        } else {
            FastCopy::new(self.own_copy(batcher, texture, true)?, size, texture.image.bounds(), false, texture.opaque)
        };
        let part = texture.drawn_part().to_rect();
        copy.whole = Corners::of(Rect::new(part.origin() - texture.image_size.as_vec2() / 2.0, part.size()));
        copy.whole_uvs = copy.pack_rect(part).expect("whole texels inside the texture can be packed");
        [copy.place[2], copy.place[3]] = texture.image_size.to_array().map(|side| side as u16);
        texture.fast = copy;
        Ok(())
    }

    /// An atlas page, to draw its white square from.
    pub fn fast_white(&mut self, batcher: &mut Batcher) -> Result<FastCopy> {
        let binding = Binding { texture: self.atlas.first_page(batcher.backend()?)?, sampler: Sampler::default() };
        Ok(FastCopy::new(binding, UVec2::splat(atlas::PAGE_SIDE), PixelRect::default(), true, false))
    }

    /// A texture that is white wherever it is sampled.
    pub fn own_white(&mut self, batcher: &mut Batcher) -> Result<Binding> {
        let texture = match self.white {
            Some(texture) => texture,
            None => {
                let backend = batcher.backend()?;
                let texture = backend.create_texture(UVec2::ONE)?;
                backend.upload(texture, PixelRect::of_size(UVec2::ONE), &[color::WHITE], 1);
                *self.white.insert(texture)
            }
        };
        Ok(Binding { texture, sampler: Sampler::default() })
    }

    /// A complete texture of its own, either premultiplied or as the source has it.
    pub fn own_copy(&mut self, batcher: &mut Batcher, texture: &mut Texture, premultiplied: bool) -> Result<Binding> {
        let (sampler, mut unlimited) = (texture.sampler, usize::MAX);
        let copy = self.advance(batcher, texture, premultiplied, &mut unlimited)?;
        if sampler.mipmaps && !copy.has_mipmaps {
            batcher.flushed()?.generate_mipmaps(copy.id);
            copy.has_mipmaps = true;
        }
        Ok(Binding { texture: copy.id, sampler })
    }

    /// Creates an own copy if there is none, and uploads more of it, within `budget` texels.
    fn advance<'a>(
        &mut self,
        batcher: &mut Batcher,
        texture: &'a mut Texture,
        premultiplied: bool,
        budget: &mut usize,
    ) -> Result<&'a mut OwnCopy> {
        let convert = premultiplied && texture.needs_premultiplying();
        let (size, side) = (texture.image.size, batcher.capabilities.texture_side);
        let backend = batcher.backend()?;
        let copy = match &mut texture.copies.own[usize::from(convert)] {
            Some(copy) => copy,
            vacant => {
                let UVec2 { x, y } = size;
                ensure!(x.max(y) <= side, Limit, "the texture is {x}x{y} and this GPU's limit is {side} on a side");
                let id = backend.create_texture(size)?;
                self.own_texels += texture.image.pixels.len();
                vacant.insert(OwnCopy { id, rows_uploaded: 0, has_mipmaps: false })
            }
        };
        if copy.rows_uploaded < size.y {
            let rows = budget.div_ceil(size.x as usize).min((size.y - copy.rows_uploaded) as usize) as u32;
            let area =
                PixelRect { min: UVec2::new(0, copy.rows_uploaded), max: size.with_y(copy.rows_uploaded + rows) };
            self.upload(backend, copy.id, &texture.image, area, convert);
            copy.rows_uploaded += rows;
            *budget = budget.saturating_sub((rows * size.x) as usize);
        }
        Ok(copy)
    }

    fn upload(&mut self, backend: &mut dyn Backend, id: TextureId, image: &Image, area: PixelRect, convert: bool) {
        let (width, pitch) = (area.size().x as usize, image.size.x as usize);
        let strip = STRIP_TEXELS.div_ceil(width);
        for top in (area.min.y..area.max.y).step_by(strip) {
            let part =
                PixelRect { min: area.min.with_y(top), max: area.max.with_y(area.max.y.min(top + strip as u32)) };
            if convert {
                self.staging.clear();
                image.rows(part).for_each(|row| self.staging.extend(row.iter().copied().map(color::premultiply)));
                backend.upload(id, part, &self.staging, width);
            } else {
                backend.upload(id, part, &image.pixels[top as usize * pitch + area.min.x as usize..], pitch);
            }
        }
    }

    pub fn upload_ahead(&mut self, batcher: &mut Batcher, texture: &mut Texture, budget: &mut usize) -> Result<bool> {
        let height = texture.image.size.y;
        if texture.belongs_in_atlas() {
            *budget = budget.saturating_sub(texture.image.pixels.len());
        } else if self.advance(batcher, texture, true, budget)?.rows_uploaded < height {
            return Ok(false);
        }
        self.make_fast_copy(batcher, texture).map(|()| true)
    }

    /// The surface through which a target is drawn on.
    pub fn surface(&mut self, batcher: &mut Batcher, texture: &mut Texture) -> Result<SurfaceId> {
        let Some(target) = &texture.target else {
            fail!(InvalidArgument, "the texture is not a target; make one with hge_texture_create_target");
        };
        let (depth, size) = (target.depth, texture.image.size);
        if let Some(surface) = target.surface {
            return Ok(surface);
        }
        let id = self.own_copy(batcher, texture, true)?.texture;
        let surface = batcher.backend()?.create_surface(id, size, depth)?;
        texture.target.iter_mut().for_each(|target| target.surface = Some(surface));
        Ok(surface)
    }

    /// Follows a change to `area` of the source pixels.
    pub fn refresh(&mut self, batcher: &mut Batcher, texture: &mut Texture, area: PixelRect) -> Result {
        let rest_is_opaque = texture.opaque || area == texture.image.bounds();
        texture.opaque = rest_is_opaque && texture.target.is_none() && texture.image.is_opaque(area);
        texture.visible = PixelRect::of_size(texture.image_size);
        texture.copies.edits_in_atlas += u8::from(texture.copies.in_atlas.is_some());
        self.leave_atlas(batcher, texture);
        for (copy, convert) in texture.copies.own.iter_mut().zip([false, true]) {
            if let Some(copy) = copy {
                self.upload(batcher.flushed()?, copy.id, &texture.image, area, convert);
                copy.has_mipmaps = false;
            }
        }
        Ok(())
    }

    pub fn leave_atlas(&mut self, batcher: &mut Batcher, texture: &mut Texture) {
        texture.fast = FastCopy::absent();
        self.changes += 1;
        if let Some(placement) = texture.copies.in_atlas.take()
            && let Ok(backend) = batcher.flushed()
        {
            self.atlas.remove(backend, placement);
        }
    }

    pub fn evict(&mut self, batcher: &mut Batcher, texture: &mut Texture) {
        self.leave_atlas(batcher, texture);
        for copy in texture.copies.own.iter_mut().filter_map(Option::take) {
            let Ok(backend) = batcher.flushed() else { return };
            if let Some(surface) = texture.target.as_mut().and_then(|target| target.surface.take()) {
                backend.delete_surface(surface);
            }
            backend.delete_texture(copy.id);
            self.own_texels -= texture.image.pixels.len();
        }
    }
}
