//! A picture as it lies in a sheet: perhaps turned, and perhaps with its transparent margins trimmed off.

use glam::{Affine2, Vec2};

use crate::base::{Handle, Held, Rect, Result, ensure};
use crate::draw::{Corners, Gfx, Patch, Vertex, placement};

pub struct Frame {
    /// Where each corner of `region` goes, in fractions of `size` from the top left.
    pub corners: Corners,
    patch: Patch,
    texture: Held,
    /// It lies turned a quarter clockwise.
    pub rotated: bool,
    /// The part of the picture that the region holds.
    pub shown: Rect,
    /// The picture's size before trimming.
    pub size: Vec2,
}

impl Frame {
    /// `trim` is where the region's part starts in the picture, and the picture's size.
    pub fn new(texture: Held, region: Rect, rotated: bool, trim: Option<Rect>) -> Result<Self> {
        let upright = if rotated { Vec2::new(region.height, region.width) } else { region.size() };
        let trim = trim.unwrap_or(Rect::of_size(upright));
        let is_sound = upright.min(trim.size()).cmpge(Vec2::ZERO).all();
        ensure!(is_sound, InvalidArgument, "the region's width or height is negative");
        let (shown, size) = (Rect::new(trim.origin(), upright), trim.size());
        let mut points = shown.corners().map(|corner| corner / size.max(Vec2::splat(f32::MIN_POSITIVE)));
        points.rotate_right(rotated.into());
        Ok(Self {
            corners: Corners::new(points),
            patch: Patch::new(texture.handle(), region),
            texture,
            rotated,
            shown,
            size,
        })
    }

    #[inline]
    pub fn texture(&self) -> Handle {
        self.texture.handle()
    }

    /// In texels, as it lies in the texture.
    pub fn region(&self) -> Rect {
        self.patch.source()
    }

    /// What `new` was given, unless nothing is trimmed.
    pub fn trim(&self) -> Option<Rect> {
        (self.shown != Rect::of_size(self.size)).then(|| Rect::new(self.shown.origin(), self.size))
    }

    /// Draws between corners on the canvas that come from `self.corners`.
    #[inline(always)]
    pub fn draw(&self, gfx: &mut Gfx, corners: Corners, color: u32) -> Result {
        gfx.patch(&self.patch, corners, color)
    }

    /// Draws it around its centre, as an immediate sprite.
    pub fn draw_at(&self, gfx: &mut Gfx, position: Vec2, angle: f32, scale: Vec2, color: u32) -> Result {
        let centred =
            self.corners.transformed(&Affine2::from_scale_angle_translation(self.size, 0.0, self.size / -2.0));
        self.draw(gfx, gfx.place(&centred, &placement(position, angle, scale)), color)
    }

    /// The texel at a point of the picture.
    fn texel(&self, point: Vec2) -> Vec2 {
        let inside = point - self.shown.origin();
        self.region().origin() + if self.rotated { Vec2::new(self.region().width - inside.y, inside.x) } else { inside }
    }

    /// Draws the quad of the picture between `points`, which lie in `shown`, at `places` in the current space.
    pub fn draw_quad(&self, gfx: &mut Gfx, points: [Vec2; 4], places: [Vec2; 4], colors: [u32; 4]) -> Result {
        let (size, z) = (gfx.textures.get(self.texture())?.padded_size().as_vec2(), gfx.z());
        let vertex = |at: usize| Vertex::new(places[at], z, colors[at], self.texel(points[at]) / size);
        gfx.quads(self.texture(), &[std::array::from_fn(vertex)])
    }

    /// Stretches a part of the picture over a rectangle of the current space.
    pub fn draw_part(&self, gfx: &mut Gfx, part: Rect, over: Rect, color: u32) -> Result {
        let (min, max) = (part.origin().max(self.shown.origin()), part.end().min(self.shown.end()));
        if min.cmpge(max).any() {
            return Ok(());
        }
        let points = Rect::between(min, max).corners();
        let mut places = points.map(|point| over.origin() + (point - part.origin()) / part.size() * over.size());
        places.rotate_right(self.rotated.into());
        let (a, b) = (self.texel(min), self.texel(max));
        let corners = Corners::new(places).transformed(&gfx.transform());
        gfx.textured(self.texture(), Rect::between(a.min(b), a.max(b)), corners, color)
    }
}
