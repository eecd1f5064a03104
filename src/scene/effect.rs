//! Grid effects: a captured picture cut into cells, which bend together or move apart as tiles.
//!
//! An effect is a pure function of its progress, so it can be eased, reversed and replayed.

use std::f32::consts::{PI, TAU};

use glam::{Mat4, UVec2, Vec2, Vec3, Vec4};
use oorandom::Rand32;

use crate::base::{Held, Rect, Result, color, ensure, limits};
use crate::draw::{Gfx, Vertex};

/// How far the eye is from the picture, in its longer sides.
const EYE_DISTANCE: f32 = 1.5;

/// A grid effect. Each says which of the options `amplitude`, `waves`, `x`, `y` and `radius` it uses.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
pub enum EffectKind {
    /// Sways like cloth: `amplitude`, `waves`.
    Waves = 0,
    /// Swells towards the eye: `amplitude`, `waves`.
    Swell = 1,
    /// Wobbles inside its edges: `amplitude`, `waves`.
    Liquid = 2,
    /// Rings spread from a point: all options.
    Ripple = 3,
    /// A lens grows around a point: `x`, `y`, `radius`.
    Lens = 4,
    /// Twists to and fro around a point: `waves`, `x`, `y`, `radius`.
    Twirl = 5,
    /// Trembles: `amplitude`.
    Shake = 6,
    /// Turns half around its upright middle.
    FlipX = 7,
    /// Turns half around its level middle.
    FlipY = 8,
    /// Curls away from its lower right corner.
    PageTurn = 9,
    /// Each tile trembles: `amplitude`.
    ShakeTiles = 10,
    /// The tiles fly apart and fall.
    ShatterTiles = 11,
    /// The tiles change places.
    ShuffleTiles = 12,
    /// The tiles vanish in a random order.
    TurnOffTiles = 13,
    /// The tiles shrink away, from the one nearest to `x`, `y`.
    ShrinkTiles = 14,
    /// The tiles rise and sink in a wave: `amplitude`, `waves`.
    WaveTiles = 15,
    /// Every other tile jumps while the rest sink: `amplitude`, `waves`.
    JumpTiles = 16,
    /// The rows slide off to either side.
    SplitRows = 17,
    /// The columns slide off up and down.
    SplitColumns = 18,
}

#[derive(Clone, Copy)]
pub struct Effect {
    pub kind: EffectKind,
    pub cells: UVec2,
    pub amplitude: f32,
    pub waves: f32,
    /// From the middle, in widths and heights.
    pub offset: Vec2,
    /// 0 reaches the corners.
    pub radius: f32,
}

fn noise(seed: u32, other: u32) -> Vec2 {
    let mut numbers = Rand32::new(u64::from(other) << 32 | u64::from(seed));
    Vec2::new(numbers.rand_float(), numbers.rand_float())
}

/// Looks at `area` from in front of its middle. What has a z of 0 stays where it is.
pub(super) fn perspective(area: Rect) -> Mat4 {
    let (middle, distance) = (area.origin() + area.size() / 2.0, area.size().max_element() * EYE_DISTANCE);
    let nearer = Vec4::from((middle, 0.5, 1.0)) / -distance;
    Mat4::from_cols(Vec4::X, Vec4::Y, nearer, Vec4::new(0.0, 0.0, 0.5, 1.0))
}

impl Effect {
    pub fn new(kind: EffectKind) -> Self {
        let cells = match kind {
            EffectKind::FlipX | EffectKind::FlipY => UVec2::ONE,
            EffectKind::SplitRows => UVec2::new(1, 6),
            EffectKind::SplitColumns => UVec2::new(8, 1),
            _ if kind as u32 >= EffectKind::ShakeTiles as u32 => UVec2::new(16, 12),
            _ => UVec2::new(48, 36),
        };
        Self { kind, cells, amplitude: 10.0, waves: 3.0, offset: Vec2::ZERO, radius: 0.0 }
    }

    pub fn check(self) -> Result<Self> {
        let (cells, limit) = (self.cells.as_u64vec2().element_product(), limits::GRID_CELLS);
        ensure!(cells <= limit.into(), Limit, "a grid has at most {limit} cells, not {cells}");
        Ok(self)
    }

    /// Where a corner of the grid goes, given in `size` from the top left, and how bright it is there.
    fn bend(&self, corner: UVec2, size: Vec2, t: f32) -> (Vec3, f32) {
        let point = corner.as_vec2() / self.cells.as_vec2() * size;
        let (centre, phase) = (size * (self.offset + 0.5), t * self.waves * TAU);
        let radius = if self.radius > 0.0 { self.radius } else { size.length() / 2.0 };
        let (from_centre, along) = (point - centre, point / size.max_element() * 2.0 * TAU);
        let closeness = (1.0 - from_centre.length() / radius).max(0.0);
        let sway = |angles: Vec2| (angles + phase).map(f32::sin) * self.amplitude;
        let is_edge = (corner.cmpeq(UVec2::ZERO) | corner.cmpeq(self.cells)).any();
        let (turned_sin, turned_cos) = (t * PI).sin_cos();
        let middle = point - size / 2.0;
        let place = match self.kind {
            EffectKind::Waves => (point + sway(Vec2::new(along.y, along.x))).extend(0.0),
            EffectKind::Swell => point.extend(4.0 * sway(Vec2::splat(along.x + along.y)).x),
            EffectKind::Liquid if !is_edge => (point + sway(along)).extend(0.0),
            EffectKind::Ripple => {
                let ring = sway(Vec2::splat(closeness * 4.0 * TAU)).x * closeness;
                (point + from_centre.normalize_or_zero() * ring).extend(0.0)
            }
            EffectKind::Lens => (point + from_centre * closeness * closeness * t).extend(0.0),
            EffectKind::Twirl => {
                (centre + Vec2::from_angle(phase.sin() * closeness * closeness).rotate(from_centre)).extend(0.0)
            }
            EffectKind::Shake if !is_edge => {
                (point + (noise(corner.x << 16 | corner.y, t.to_bits()) * 2.0 - 1.0) * self.amplitude).extend(0.0)
            }
            EffectKind::FlipX => point.with_x(size.x / 2.0 + middle.x * turned_cos).extend(-middle.x * turned_sin),
            EffectKind::FlipY => point.with_y(size.y / 2.0 + middle.y * turned_cos).extend(-middle.y * turned_sin),
            EffectKind::PageTurn => return curl(point, size, t),
            _ => point.extend(0.0),
        };
        (place, 1.0)
    }

    /// How far a tile's middle moves, and how it is scaled and turned, as a complex number.
    fn move_tile(&self, number: u32, order: &[u32], size: Vec2, t: f32) -> (Vec3, Vec2) {
        let place = |number: u32| UVec2::new(number % self.cells.x, number / self.cells.x);
        let (cell, rank) = (place(number), order[number as usize]);
        let middle = (cell.as_vec2() + 0.5) / self.cells.as_vec2();
        let (phase, chance) = (t * self.waves * TAU, noise(number, 0) * 2.0 - 1.0);
        let either = |parity: u32| if parity.is_multiple_of(2) { 1.0 } else { -1.0 };
        let flat = |by: Vec2| (by.extend(0.0), Vec2::X);
        let raised = |angle: f32| (Vec3::Z * angle.sin() * 4.0 * self.amplitude, Vec2::X);
        let scaled = |scale: f32| (Vec3::ZERO, Vec2::X * scale.clamp(0.0, 1.0));
        match self.kind {
            EffectKind::ShakeTiles => flat((noise(number, t.to_bits()) * 2.0 - 1.0) * self.amplitude),
            EffectKind::ShatterTiles => {
                let flight = (middle - 0.5 + chance * 0.3) * t + Vec2::new(0.0, 1.5 * t * t);
                ((flight * size).extend(0.0), Vec2::from_angle(chance.x * TAU * t) * (1.0 - t * t))
            }
            EffectKind::ShuffleTiles => {
                flat((place(rank).as_vec2() - cell.as_vec2()) / self.cells.as_vec2() * size * t)
            }
            EffectKind::TurnOffTiles => scaled(f32::from(rank as f32 + 0.5 > t * order.len() as f32)),
            EffectKind::ShrinkTiles => {
                let delay = (middle - 0.5 - self.offset).length() / (self.offset.abs() + 0.5).length();
                scaled(1.0 + 2.0 * delay - 3.0 * t)
            }
            EffectKind::WaveTiles => raised(phase + (middle.x + middle.y) * TAU),
            EffectKind::JumpTiles => raised(phase * either(cell.x + cell.y)),
            EffectKind::SplitRows => flat(Vec2::X * size * t * either(cell.y)),
            _ => flat(Vec2::Y * size * t * either(cell.x)),
        }
    }

    /// Draws `area` of a capture, in the current state.
    pub fn draw(&self, gfx: &mut Gfx, capture: &Held, area: Rect, t: f32) -> Result {
        let (to_uv, size, count) = (gfx.capture_uvs()?, area.size(), self.cells.element_product());
        let is_tiled = self.kind as u32 >= EffectKind::ShakeTiles as u32;
        let mut order: Vec<u32> = (0..if is_tiled { count } else { 0 }).collect();
        order.sort_by_cached_key(|number| noise(*number, 1).x.to_bits());
        let quad = |number: u32| {
            let cell = UVec2::new(number % self.cells.x, number / self.cells.x);
            [UVec2::ZERO, UVec2::X, UVec2::ONE, UVec2::Y].map(|corner| {
                let rest = (cell + corner).as_vec2() / self.cells.as_vec2() * size;
                let (place, light) = if is_tiled {
                    let (middle, (by, turn)) =
                        ((cell.as_vec2() + 0.5) / self.cells.as_vec2() * size, self.move_tile(number, &order, size, t));
                    ((middle + turn.rotate(rest - middle)).extend(0.0) + by, 1.0)
                } else {
                    self.bend(cell + corner, size, t)
                };
                let uv = to_uv.transform_point2(area.origin() + rest);
                Vertex::new(
                    area.origin() + place.truncate(),
                    place.z,
                    color::mix(color::BLACK, color::WHITE, light),
                    uv,
                )
            })
        };
        let mut quads: Vec<_> = (0..count).map(quad).collect();
        let nearness = |quad: &[Vertex; 4]| quad.iter().map(|vertex| vertex.z).sum::<f32>();
        quads.sort_by(|a, b| nearness(a).total_cmp(&nearness(b)));
        gfx.set_projection(Some(perspective(area)));
        gfx.quads(capture.handle(), &quads)
    }
}

/// Rolls a page over a cylinder that crosses it from the lower right, and lays what has gone over flat again.
fn curl(point: Vec2, size: Vec2, t: f32) -> (Vec3, f32) {
    let (outward, radius) = (Vec2::from_angle(0.45 * (1.0 - t)), size.min_element() / 10.0);
    let axis = size.dot(outward) * (1.0 - t) - 2.0 * radius * t;
    let beyond = point.dot(outward) - axis;
    if beyond <= 0.0 {
        return (point.extend(0.0), 1.0);
    }
    let angle = (beyond / radius).min(PI);
    let reach = radius * angle.sin() - (beyond - radius * angle);
    (
        (point + outward * (reach - beyond)).extend(radius * (1.0 - angle.cos())),
        1.0 - 0.2 * angle / PI - 0.35 * angle.sin(),
    )
}
