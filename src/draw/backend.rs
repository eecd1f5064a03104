//! What drawing needs of a graphics API.
//!
//! The backend lends a buffer, drawing fills it and records commands, and both go back together. Every other
//! call takes effect at once, so the caller submits first when a recorded command depends on what it changes.

use glam::{Affine2, Mat4, UVec2, Vec2};

use super::Lease;
use super::blend::BlendFunc;
use crate::base::{PixelRect, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextureId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BufferId(pub u32);

/// Something to draw on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SurfaceId(pub u32);

impl SurfaceId {
    pub(crate) const WINDOW: Self = Self(0);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ProgramId(pub u32);

/// How a texture is sampled between texels.
#[repr(u32)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::FromRepr, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Filter {
    /// Smooth.
    #[default]
    Linear = 0,
    /// Blocky, for pixel art.
    Nearest = 1,
}

/// What lies beyond a texture's edge.
#[repr(u32)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::FromRepr, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Wrap {
    /// The edge goes on.
    #[default]
    Clamp = 0,
    /// The texture starts again.
    Repeat = 1,
    /// The texture comes back mirrored.
    Mirror = 2,
}

/// How drawing uses the depth buffer. A pixel passes when its z is less than or equal to the stored one.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
pub enum Depth {
    /// Later drawing covers earlier drawing.
    Off = 0,
    /// Pixels are tested and leave the buffer as it is.
    Test = 1,
    /// Pixels are tested, and those that are not fully transparent store their z.
    Write = 2,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sampler {
    pub filter: Filter,
    pub wrap: [Wrap; 2],
    pub mipmaps: bool,
}

impl Sampler {
    pub(crate) const KINDS: usize = 36;

    /// A different number below `KINDS` for each sampler.
    pub fn number(&self) -> usize {
        ((self.wrap[0] as usize * 3 + self.wrap[1] as usize) * 2 + self.filter as usize) * 2 + usize::from(self.mipmaps)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Binding {
    pub texture: TextureId,
    pub sampler: Sampler,
}

/// A surface and which way up it is. Textures keep their top row first; the screen keeps it last.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Surface {
    pub id: SurfaceId,
    pub size: UVec2,
    pub is_screen: bool,
}

/// How the general path makes a pixel's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shading {
    /// The texture's colours are multiplied by their alpha.
    pub premultiplied_texture: bool,
    /// The blend factors expect the output to be.
    pub premultiplied_output: bool,
    pub color_add: bool,
    pub discard_transparent: bool,
}

/// A program, which also settles the layout of the data that it reads.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Program {
    /// `FastVertex` quads whose colours are all white.
    Plain { uv_scale: Vec2 },
    /// `FastVertex` quads, each of one colour.
    Tinted { uv_scale: Vec2 },
    /// `SpriteItem` records.
    Sprites(SpriteSheet),
    /// `Vertex` quads.
    General { shading: Shading, custom: Option<ProgramId> },
}

/// Where the texture of an array of sprites lies in the bound texture, in texels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SpriteSheet {
    pub origin: Vec2,
    pub size: Vec2,
    pub image_size: Vec2,
    pub texel: Vec2,
    pub additive: bool,
    /// The colours are as the fast path has them.
    pub premultiplied: bool,
    pub y_up: bool,
}

/// Everything that the draws of one batch share.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DrawState {
    pub surface: Surface,
    pub scissor: PixelRect,
    pub to_pixels: Affine2,
    /// Acts before `to_pixels`.
    pub projection: Option<Mat4>,
    pub binding: Binding,
    pub program: Program,
    /// `None` replaces.
    pub blend: Option<BlendFunc>,
    pub depth: Depth,
}

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "nearly all are draws, and a box would allocate for each")]
pub enum Command {
    /// Fills `scissor` with `color`, and its depth with 1.
    Clear { surface: Surface, scissor: PixelRect, color: u32 },
    /// Draws `count` quads or sprites from `offset` bytes into the lease, or into a buffer that was kept.
    Draw { state: DrawState, kept: Option<BufferId>, offset: usize, count: usize },
}

#[derive(Clone, Debug, Default)]
pub struct Capabilities {
    pub renderer: String,
    pub texture_side: u32,
    /// Triangles are drawn by the CPU, which makes different things cheap.
    pub software: bool,
    /// It takes no `Program::Sprites`.
    pub quads_only: bool,
}

pub trait Backend {
    fn capabilities(&self) -> Capabilities;
    /// False while a context of the host's is not current.
    fn is_ready(&self) -> bool;

    /// Lends room for at least one quad of any layout, and for no more quads than 16-bit indices reach.
    fn lease(&mut self) -> Result<Lease>;
    /// Takes the lease back, and runs the commands. Returns how many draw calls that took.
    fn submit(&mut self, lease: Lease, commands: &[Command]) -> u32;
    /// Copies what was written to the last lease that was submitted, to be drawn again.
    fn keep_submitted(&mut self) -> BufferId;
    fn delete_buffer(&mut self, buffer: BufferId);
    /// Sends everything on its way, with the window as the surface to show.
    fn end_frame(&mut self);

    fn create_texture(&mut self, size: UVec2) -> Result<TextureId>;
    /// The rows of `pixels` are `pitch` apart.
    fn upload(&mut self, texture: TextureId, area: PixelRect, pixels: &[u32], pitch: usize);
    fn generate_mipmaps(&mut self, texture: TextureId);
    /// Gives the texture itself these settings, for a host that binds it without a sampler.
    fn apply_sampler(&mut self, binding: Binding);
    fn delete_texture(&mut self, texture: TextureId);

    fn create_surface(&mut self, texture: TextureId, size: UVec2, depth: bool) -> Result<SurfaceId>;
    /// Reads the whole surface, in the order in which it keeps its rows.
    fn read_surface(&mut self, surface: SurfaceId, size: UVec2, pixels: &mut [u32]);
    fn copy_surface(&mut self, from: SurfaceId, to: SurfaceId, size: UVec2);
    fn delete_surface(&mut self, surface: SurfaceId);

    fn create_program(&mut self, vertex: Option<&str>, fragment: Option<&str>) -> Result<ProgramId>;
    /// The numbers are converted to the uniform's own type.
    fn set_uniform(&mut self, program: ProgramId, name: &str, numbers: &[f64]) -> Result;
    fn set_sampler(&mut self, program: ProgramId, name: &str, binding: Binding) -> Result;
    fn delete_program(&mut self, program: ProgramId);

    /// Leaves the API as a host expects to find it, aimed at `surface`.
    fn hand_over(&mut self, surface: Surface, scissor: PixelRect);
    /// Assumes nothing about the API's state from here on.
    fn take_back(&mut self);
}
