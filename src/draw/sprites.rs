//! Textured rectangles: one at a time, in arrays, and stretched as nine slices.

use glam::{Affine2, Mat2, UVec2, Vec2, Vec4};

use super::backend::{DrawState, Program, SpriteSheet};
use super::residence::FastCopy;
use super::vertex::Corners;
use super::{Blend, Blending, DrawPath, Gfx, SpriteItem};
use crate::base::geometry::rotation;
use crate::base::{Handle, Rect, Result, ensure};

/// A shorter array is expanded by the CPU, which lets it share a batch with its neighbours.
const INSTANCING_FROM: usize = 64;

/// Part of a texture, stretched over a rectangle.
#[derive(Clone, Copy)]
pub struct Picture {
    pub texture: Handle,
    /// In texels. A negative width or height runs backwards from its origin.
    pub source: Rect,
    pub destination: Rect,
    pub color: u32,
}

/// One sprite of an array of any textures, with the arguments of `hge_gfx_sprite_pivot`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct PivotItem {
    pub source: Rect,
    pub texture: Handle,
    pub pivot_x: f32,
    pub pivot_y: f32,
    pub x: f32,
    pub y: f32,
    pub scale_x: f32,
    pub scale_y: f32,
    pub angle: f32,
    pub color: u32,
}

/// Scales, then turns, then moves.
#[inline(always)]
pub fn placement(position: Vec2, angle: f32, scale: Vec2) -> Affine2 {
    let elements = Vec4::from(rotation(angle).to_cols_array()) * Vec4::new(scale.x, scale.x, scale.y, scale.y);
    Affine2::from_mat2_translation(Mat2::from_cols_array(&elements.to_array()), position)
}

/// Where a nine-slice picture is cut, in its source and in its destination.
pub fn slice_edges(source: Rect, destination: Rect, before: Vec2, after: Vec2) -> Result<[[Vec2; 4]; 2]> {
    let fits = before.min(after).cmpge(Vec2::ZERO) & (before + after).cmple(source.size());
    ensure!(fits.all(), InvalidArgument, "the borders are negative or wider than the source");
    ensure!(destination.size().cmpge(Vec2::ZERO).all(), InvalidArgument, "the destination's size is negative");
    let shrink = (destination.size() / (before + after).max(Vec2::splat(f32::MIN_POSITIVE))).min(Vec2::ONE);
    let cuts = |rect: Rect, by: Vec2| [rect.origin(), rect.origin() + before * by, rect.end() - after * by, rect.end()];
    Ok([cuts(source, Vec2::ONE), cuts(destination, shrink)])
}

impl Gfx {
    /// Takes a sprite's corners, given y-down around its pivot, to the canvas.
    #[inline(always)]
    pub fn place(&self, corners: &Corners, placement: &Affine2) -> Corners {
        let mut placed = corners.transformed(placement);
        if self.state.transformed {
            if self.state.y_up {
                placed.ys = 2.0 * placement.translation.y - placed.ys;
            }
            placed = placed.transformed(&self.state.transform);
        }
        placed
    }

    /// Draws the whole image around its centre. This is the call that games make a hundred thousand times a frame.
    #[inline(always)]
    pub fn sprite(&mut self, texture: Handle, position: Vec2, angle: f32, scale: Vec2, color: u32) -> Result {
        match self.textures.find(texture).map(|texture| &texture.fast) {
            Some(copy) if self.batcher.run_accepts(copy.key) => {
                let ([x, y], [scale_x, scale_y]) = (position.to_array(), scale.to_array());
                let [source_x, source_y, source_width, source_height] = copy.place;
                let item = SpriteItem {
                    x,
                    y,
                    angle,
                    scale_x,
                    scale_y,
                    color,
                    source_x,
                    source_y,
                    source_width,
                    source_height,
                };
                Ok(self.batcher.push_to_run(item))
            }
            Some(copy) if self.batcher.accepts(copy.key) => {
                let corners = self.place(&copy.whole, &placement(position, angle, scale));
                self.batcher.push_fast(corners, copy.whole_uvs, color);
                if self.batcher.count_sprite() { self.open_run(texture) } else { Ok(()) }
            }
            _ => self.sprite_in_new_batch(texture, position, angle, scale, color),
        }
    }

    /// A software renderer runs the vertex shader on the CPU anyway, and more slowly than this does.
    fn expands_on_gpu(&self) -> bool {
        let capabilities = &self.batcher.capabilities;
        !capabilities.quads_only && (!capabilities.software || self.path == DrawPath::Gpu)
    }

    fn instanced_state(&self, copy: &FastCopy, sheet: SpriteSheet) -> Result<DrawState> {
        let mut state = self.draw_state(copy.binding, Program::Sprites(sheet))?;
        state.to_pixels *= self.state.transform;
        Ok(state)
    }

    /// Has the GPU expand the sprites that follow, for as long as they could share a batch with `texture`.
    #[cold]
    #[inline(never)]
    fn open_run(&mut self, texture: Handle) -> Result {
        let Some(copy) = self.fast_copy(texture)?.filter(|_| self.expands_on_gpu()) else { return Ok(()) };
        let (size, y_up) = (Vec2::splat(u16::MAX.into()), self.state.y_up && self.state.transformed);
        let texel = copy.origin_and_texel().1;
        let sheet = SpriteSheet {
            origin: Vec2::ZERO,
            size,
            image_size: size,
            texel,
            additive: false,
            premultiplied: true,
            y_up,
        };
        self.batcher.open_run(&self.instanced_state(&copy, sheet)?, copy.key)
    }

    #[cold]
    #[inline(never)]
    fn sprite_in_new_batch(&mut self, texture: Handle, position: Vec2, angle: f32, scale: Vec2, color: u32) -> Result {
        let size = self.textures.get(texture)?.image_size.as_vec2();
        if let Some(copy) = self.fast_copy(texture)? {
            if self.batcher.is_in_run(copy.key) { self.open_run(texture) } else { self.open_fast(&copy) }?;
            return self.sprite(texture, position, angle, scale, color);
        }
        let picture =
            Picture { texture, source: Rect::new(Vec2::ZERO, size), destination: Rect::new(size / -2.0, size), color };
        self.sprite_region(&picture, position, angle, scale)
    }

    /// Draws a picture whose destination is given y-down around the point that it turns on.
    #[inline(always)]
    pub fn sprite_region(&mut self, picture: &Picture, position: Vec2, angle: f32, scale: Vec2) -> Result {
        let corners = self.place(&Corners::of(picture.destination), &placement(position, angle, scale));
        self.textured(picture.texture, picture.source, corners, picture.color)
    }

    /// Draws a picture upright in the current space.
    pub fn picture(&mut self, picture: &Picture) -> Result {
        self.picture_in(picture, &self.state.transform.clone(), self.state.y_up)
    }

    /// Draws a picture upright in a space of the caller's, in place of the current one.
    #[inline(always)]
    pub fn picture_in(&mut self, picture: &Picture, transform: &Affine2, y_up: bool) -> Result {
        let mut destination = picture.destination;
        if y_up {
            (destination.y, destination.height) = (destination.y + destination.height, -destination.height);
        }
        self.textured(picture.texture, picture.source, Corners::of(destination).transformed(transform), picture.color)
    }

    /// Draws `source` between corners that are already on the canvas.
    #[inline(always)]
    pub fn textured(&mut self, texture: Handle, source: Rect, corners: Corners, color: u32) -> Result {
        if let Some(copy) = self.textures.find(texture).map(|texture| &texture.fast)
            && self.batcher.accepts(copy.key)
            && let Some(uvs) = copy.pack_rect(source)
        {
            self.batcher.push_fast(corners, uvs, color);
            return Ok(());
        }
        self.textured_in_new_batch(texture, source, corners, color)
    }

    #[inline(never)]
    fn textured_in_new_batch(&mut self, texture: Handle, source: Rect, corners: Corners, color: u32) -> Result {
        let size = self.textures.get(texture)?.padded_size().as_vec2();
        if let Some(copy) = self.fast_copy(texture)?
            && let Some(uvs) = copy.pack_rect(source)
        {
            self.open_fast(&copy)?;
            self.batcher.push_fast(corners, uvs, color);
            return Ok(());
        }
        self.general_quad(texture, corners, source.corners().map(|corner| corner / size), color)
    }

    /// What neighbours have in common is worked out once.
    pub fn pivoted_sprites(&mut self, items: &[PivotItem]) -> Result {
        let shape = |item: &PivotItem| Vec4::new(item.source.x, item.source.y, item.source.width, item.source.height);
        let mut rest = items;
        while let [first, later @ ..] = rest {
            let (pivot, texture) = (Vec2::new(first.pivot_x, first.pivot_y), first.texture);
            let corners = Corners::of(Rect::new(-pivot, first.source.size().abs()));
            let placed = |gfx: &Self, item: &PivotItem| {
                gfx.place(
                    &corners,
                    &placement(Vec2::new(item.x, item.y), item.angle, Vec2::new(item.scale_x, item.scale_y)),
                )
            };
            let is_alike = |item: &PivotItem| {
                item.texture == texture && shape(item) == shape(first) && Vec2::new(item.pivot_x, item.pivot_y) == pivot
            };
            self.textured(texture, first.source, placed(self, first), first.color)?;
            rest = later;
            if rest.first().is_some_and(is_alike)
                && let copy = self.textures[texture].fast
                && let Some(uvs) = copy.pack_rect(first.source)
            {
                while let [item, later @ ..] = rest
                    && is_alike(item)
                    && self.batcher.accepts(copy.key)
                {
                    self.batcher.push_fast(placed(self, item), uvs, item.color);
                    rest = later;
                }
            }
        }
        Ok(())
    }

    pub fn sprites(&mut self, texture: Handle, items: &[SpriteItem]) -> Result {
        let size = self.textures.get(texture)?.padded_size();
        let image_size = self.textures[texture].image_size.as_vec2();
        if let Some(copy) = self.fast_copy(texture)?.filter(|_| self.expands_on_gpu() && items.len() >= INSTANCING_FROM)
        {
            let (origin, texel) = copy.origin_and_texel();
            let (additive, y_up) = (self.state.blending == Blending::Mode(Blend::Add), self.state.y_up);
            let sheet =
                SpriteSheet { origin, size: size.as_vec2(), image_size, texel, additive, premultiplied: false, y_up };
            return self.batcher.push(&self.instanced_state(&copy, sheet)?, items);
        }
        for item in items {
            let (position, scale) = (Vec2::new(item.x, item.y), Vec2::new(item.scale_x, item.scale_y));
            if item.source_width == 0 || item.source_height == 0 {
                self.sprite(texture, position, item.angle, scale, item.color)?;
                continue;
            }
            let min = UVec2::new(item.source_x.into(), item.source_y.into());
            let max = min + UVec2::new(item.source_width.into(), item.source_height.into());
            let source = Rect::between(min.min(size).as_vec2(), max.min(size).as_vec2());
            let destination = Rect::new(source.size() / -2.0, source.size());
            self.sprite_region(
                &Picture { texture, source, destination, color: item.color },
                position,
                item.angle,
                scale,
            )?;
        }
        Ok(())
    }

    /// Stretches the middle of a picture and keeps its borders, which shrink together when there is no room.
    /// `before` is the left and top border, `after` the right and bottom.
    pub fn nine_slice(&mut self, picture: &Picture, before: Vec2, after: Vec2) -> Result {
        let Picture { source, destination, .. } = *picture;
        let [from, mut to] = slice_edges(source, destination, before, after)?;
        if self.state.y_up {
            to.iter_mut().for_each(|cut| cut.y = destination.y + destination.end().y - cut.y);
        }
        let transform = self.state.transform;
        for (column, row) in (0..9).map(|slice| (slice % 3, slice / 3)) {
            let slice = |cuts: &[Vec2; 4]| {
                [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(x, y)| Vec2::new(cuts[column + x].x, cuts[row + y].y))
            };
            let [min, _, max, _] = slice(&from);
            self.textured(
                picture.texture,
                Rect::between(min, max),
                Corners::new(slice(&to)).transformed(&transform),
                picture.color,
            )?;
        }
        Ok(())
    }
}
