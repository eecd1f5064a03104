//! The layouts that the GPU reads, and the writer that puts them straight into its memory.

use bytemuck::{Pod, Zeroable};
use glam::{Affine2, Mat4, UVec4, Vec2, Vec4, Vec4Swizzles};

use crate::base::Rect;

/// A corner of a quad, a triangle or a line.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct Vertex {
    pub x: f32,
    pub y: f32,
    /// From 0 (near) to 1. Used only while depth is on.
    pub z: f32,
    pub color: u32,
    /// From 0 to 1 across the texture, padding included.
    pub u: f32,
    pub v: f32,
}

impl Vertex {
    #[inline]
    pub fn new(at: Vec2, z: f32, color: u32, uv: Vec2) -> Self {
        Self { x: at.x, y: at.y, z, color, u: uv.x, v: uv.y }
    }
}

/// One sprite of an array, centred on (`x`, `y`).
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct SpriteItem {
    pub x: f32,
    pub y: f32,
    pub angle: f32,
    /// A negative scale mirrors.
    pub scale_x: f32,
    pub scale_y: f32,
    pub color: u32,
    /// The texels to draw, cut to the texture. A width or height of 0 means the whole image.
    pub source_x: u16,
    pub source_y: u16,
    pub source_width: u16,
    pub source_height: u16,
}

/// The fast path's vertex: whole fractions of a texel, and a premultiplied colour whose alpha is 0 for adding.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct FastVertex {
    pub x: f32,
    pub y: f32,
    pub uv: [u16; 2],
    pub color: u32,
}

/// Four corners, one to a SIMD lane.
#[derive(Clone, Copy, Debug, Default)]
pub struct Corners {
    pub xs: Vec4,
    pub ys: Vec4,
}

impl Corners {
    #[inline]
    pub fn new(points: [Vec2; 4]) -> Self {
        Self { xs: points.map(|point| point.x).into(), ys: points.map(|point| point.y).into() }
    }

    /// In the order of `Rect::corners`.
    #[inline]
    pub fn of(rect: Rect) -> Self {
        let edges = Vec4::from((rect.origin(), rect.end()));
        Self { xs: edges.xzzx(), ys: edges.yyww() }
    }

    /// The rectangle that `of` was given.
    #[inline]
    pub fn upright(&self) -> Rect {
        Rect::between(Vec2::new(self.xs.x, self.ys.x), Vec2::new(self.xs.z, self.ys.z))
    }

    #[inline(always)]
    pub fn transformed(&self, by: &Affine2) -> Self {
        let matrix = Vec4::from(by.matrix2.to_cols_array());
        Self {
            xs: self.xs * matrix.xxxx() + self.ys * matrix.zzzz() + by.translation.x,
            ys: self.xs * matrix.yyyy() + self.ys * matrix.wwww() + by.translation.y,
        }
    }

    #[inline(always)]
    pub fn is_outside(&self, min: Vec2, max: Vec2) -> bool {
        let beyond = |lanes: Vec4, min, max| lanes.cmplt(Vec4::splat(min)).all() | lanes.cmpgt(Vec4::splat(max)).all();
        beyond(self.xs, min.x, max.x) | beyond(self.ys, min.y, max.y)
    }

    /// Four `FastVertex`, by transposing lanes. `uvs` holds u in each low half and v in each high half.
    #[inline(always)]
    pub fn to_fast_quad(self, uvs: UVec4, color: u32) -> Mat4 {
        Mat4::from_cols(self.xs, self.ys, bytemuck::cast(uvs), bytemuck::cast([color; 4])).transpose()
    }
}

/// Memory that a backend has lent for writing. It is never read: on a real GPU that would be very slow.
pub struct Lease {
    start: *mut u8,
    used: usize,
    size: usize,
}

impl Default for Lease {
    fn default() -> Self {
        Self { start: std::ptr::dangling_mut(), used: 0, size: 0 }
    }
}

impl Lease {
    /// # Safety
    /// `size` bytes from `start` must be writable, and otherwise unused, for as long as the lease exists.
    pub unsafe fn new(start: *mut u8, size: usize) -> Self {
        Self { start, used: 0, size }
    }

    pub fn used(&self) -> usize {
        self.used
    }

    #[inline(always)]
    pub fn room(&self) -> usize {
        self.size - self.used
    }

    /// Panics when there is no room.
    #[inline(always)]
    pub fn push<T: Pod>(&mut self, items: &[T]) {
        let bytes: &[u8] = bytemuck::cast_slice(items);
        let used = self.used;
        assert!(bytes.len() <= self.room());
        // SAFETY: the bytes fit in what is left of the memory that `new` was promised, which `items` cannot be in.
        unsafe { self.start.add(used).copy_from_nonoverlapping(bytes.as_ptr(), bytes.len()) };
        self.used = used + bytes.len();
    }
}
