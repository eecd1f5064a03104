//! Renderers that are added through the C API. They get what OpenGL gets, with every batch in one plain layout.

use std::ffi::c_void;
use std::sync::Arc;

use foldhash::HashMap;
use glam::{Mat4, UVec2, Vec2};

use super::Gate;
use crate::base::{PixelRect, Rect, Result, error};
use crate::draw::backend::{
    Backend, Binding, BufferId, Capabilities, Command, DrawState, Program, ProgramId, Shading, Surface, SurfaceId,
    TextureId,
};
use crate::draw::vertex::FastVertex;
use crate::draw::{Factor, Lease, Vertex};

/// What is lent where there is no OpenGL to say how much.
const LEASE_BYTES: usize = 1 << 18;
const TEXTURE_SIDE: u32 = 16384;

/// Quads that share their state, or with none a clear. Numbers of textures are the renderer's, not handles.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct RenderBatch {
    /// The texture that is drawn on, or 0 for the screen; and its size in pixels.
    pub target: u32,
    pub target_width: u32,
    pub target_height: u32,
    /// In pixels from the top left.
    pub clip: Rect,
    /// For a clear: what the clip is filled with.
    pub clear_color: u32,
    /// Four to a quad, split as 0-1-2 and 2-3-0. They last until the function returns.
    pub vertices: *const Vertex,
    pub quad_count: usize,
    /// From a vertex's x, y and z to pixels and depth, by columns.
    pub matrix: [f32; 16],
    pub texture: u32,
    /// One of `HGE_FILTER_*`, and one of `HGE_WRAP_*` for each axis.
    pub filter: u32,
    pub wrap: [u32; 2],
    /// `HGE_FACTOR_*`: the source's and the destination's for colour, and then for alpha.
    pub blend: [u32; 4],
    /// One of `HGE_DEPTH_*`.
    pub depth: u32,
    /// A sum of `HGE_BATCH_*`.
    pub flags: u32,
}

/// How a batch makes a pixel's colour. The values are bits, and add up.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BatchFlag {
    PremultipliedTexture = 1,
    /// The vertices' colours are premultiplied. One whose alpha is 0 then adds.
    PremultipliedColors = 2,
    /// The blend factors expect a premultiplied result.
    PremultipliedOutput = 4,
    /// The vertex's colour is added to the texel's, instead of multiplying it.
    ColorAdd = 8,
    /// The source is taken from the destination.
    Subtract = 16,
    /// A shader of the host's decides.
    CustomShader = 32,
}

/// A texture has been made with this size, or with a size of 0 deleted. Its number may then be used again.
pub type RenderTextureFn = Option<extern "C" fn(texture: u32, width: u32, height: u32, user: *mut c_void)>;
/// Part of a texture has changed. The rows of `pixels` are `pitch` pixels apart.
pub type RenderUploadFn =
    Option<extern "C" fn(texture: u32, area: *const Rect, pixels: *const u32, pitch: usize, user: *mut c_void)>;
/// A batch, which lasts until it returns.
pub type RenderBatchFn = Option<extern "C" fn(batch: *const RenderBatch, user: *mut c_void)>;
/// Fills in the pixels of a target, or with 0 of the screen, top row first.
pub type RenderReadFn =
    Option<extern "C" fn(target: u32, width: u32, height: u32, pixels: *mut u32, user: *mut c_void)>;
/// The frame is complete.
pub type RenderEndFn = Option<extern "C" fn(user: *mut c_void)>;

/// A renderer. Any function may be NULL. They run in the middle of drawing, and must not call the engine.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct RendererOptions {
    /// Set this to `sizeof(hge_renderer)`.
    pub size: u32,
    pub texture: RenderTextureFn,
    pub upload: RenderUploadFn,
    pub batch: RenderBatchFn,
    pub end_frame: RenderEndFn,
    /// Used where there is no window. Without it, what is read back is black.
    pub read: RenderReadFn,
}

pub type Renderer = (RendererOptions, Arc<Gate>);

/// Passes everything on to the window's backend, if there is one, and to the renderers.
pub struct Tee {
    inner: Option<Box<dyn Backend>>,
    renderers: Vec<Renderer>,
    /// The inner backend's memory is never read, so drawing goes here first.
    memory: Box<[u32]>,
    inner_lease: Lease,
    used: usize,
    kept: HashMap<u32, Vec<u32>>,
    targets: HashMap<u32, u32>,
    textures: foldhash::HashSet<u32>,
    vertices: Vec<Vertex>,
    last_number: u32,
}

fn tell(renderers: &[Renderer], call: impl Fn(&RendererOptions, *mut c_void) -> Option<()>) {
    renderers.iter().for_each(|(functions, gate)| drop(gate.pass(|user| call(functions, user))));
}

impl Tee {
    pub fn new(inner: Option<Box<dyn Backend>>, renderers: Vec<Renderer>) -> Self {
        let (memory, inner_lease, used, kept, targets, textures, vertices, last_number) = Default::default();
        Self { inner, renderers, memory, inner_lease, used, kept, targets, textures, vertices, last_number }
    }

    fn number(&mut self) -> u32 {
        (self.last_number += 1, self.last_number).1
    }

    fn with_inner(&mut self, call: impl FnOnce(&mut dyn Backend)) {
        if let Some(inner) = self.inner.as_deref_mut() {
            call(inner)
        }
    }

    fn opengl(&mut self) -> Result<&mut (dyn Backend + 'static)> {
        self.inner.as_deref_mut().ok_or_else(|| error!(Unsupported, "shaders need OpenGL, and no window is open"))
    }

    fn target_of(&self, surface: &Surface) -> u32 {
        self.targets.get(&surface.id.0).copied().filter(|_| !surface.is_screen).unwrap_or(0)
    }

    fn clearing(&self, surface: &Surface, scissor: PixelRect, clear_color: u32) -> RenderBatch {
        let (vertices, quad_count, matrix, texture, filter, wrap, blend, depth, flags) = Default::default();
        let ([target_width, target_height], target, clip) =
            (surface.size.to_array(), self.target_of(surface), scissor.to_rect());
        RenderBatch {
            target,
            target_width,
            target_height,
            clip,
            clear_color,
            vertices,
            quad_count,
            matrix,
            texture,
            filter,
            wrap,
            blend,
            depth,
            flags,
        }
    }

    fn drawing(&mut self, state: &DrawState, kept: Option<BufferId>, offset: usize, quads: usize) -> RenderBatch {
        let words = &kept.and_then(|kept| self.kept.get(&kept.0)).map_or(&self.memory[..], |kept| kept)[offset / 4..];
        let premultiplied = Shading {
            premultiplied_texture: true,
            premultiplied_output: true,
            color_add: false,
            discard_transparent: false,
        };
        self.vertices.clear();
        let (shading, is_fast, is_custom) = match state.program {
            Program::Plain { uv_scale } | Program::Tinted { uv_scale } => {
                let plain = |fast: &FastVertex| {
                    Vertex::new(
                        Vec2::new(fast.x, fast.y),
                        0.0,
                        fast.color,
                        Vec2::from(fast.uv.map(f32::from)) * uv_scale,
                    )
                };
                self.vertices.extend(bytemuck::cast_slice(&words[..quads * size_of::<FastVertex>()]).iter().map(plain));
                (premultiplied, true, false)
            }
            Program::General { shading, custom } => {
                self.vertices.extend(bytemuck::cast_slice::<_, Vertex>(&words[..quads * size_of::<Vertex>()]));
                (shading, false, custom.is_some())
            }
            Program::Sprites(_) => unreachable!("this backend asks for sprites as quads"),
        };
        let subtracts = state.blend.is_some_and(|blend| blend.subtract);
        let flags = [
            (shading.premultiplied_texture, BatchFlag::PremultipliedTexture),
            (is_fast, BatchFlag::PremultipliedColors),
            (shading.premultiplied_output, BatchFlag::PremultipliedOutput),
            (shading.color_add, BatchFlag::ColorAdd),
            (subtracts, BatchFlag::Subtract),
            (is_custom, BatchFlag::CustomShader),
        ];
        let (flat, Binding { texture, sampler }) = (state.to_pixels, state.binding);
        let to_pixels = Mat4::from_cols(
            flat.x_axis.extend(0.0).extend(0.0),
            flat.y_axis.extend(0.0).extend(0.0),
            glam::Vec4::Z,
            flat.translation.extend(0.0).extend(1.0),
        );
        let replacing = [Factor::One, Factor::Zero, Factor::One, Factor::Zero];
        RenderBatch {
            vertices: self.vertices.as_ptr(),
            quad_count: quads,
            matrix: (to_pixels * state.projection.unwrap_or(Mat4::IDENTITY)).to_cols_array(),
            texture: texture.0,
            filter: sampler.filter as u32,
            wrap: sampler.wrap.map(|wrap| wrap as u32),
            blend: state
                .blend
                .map_or(replacing, |blend| [blend.color[0], blend.color[1], blend.alpha[0], blend.alpha[1]])
                .map(|factor| factor as u32),
            depth: state.depth as u32,
            flags: flags.into_iter().map(|(is_on, flag)| u32::from(is_on) * flag as u32).sum(),
            ..self.clearing(&state.surface, state.scissor, 0)
        }
    }
}

impl Drop for Tee {
    fn drop(&mut self) {
        self.textures.iter().for_each(|texture| {
            tell(&self.renderers, |renderer, user| renderer.texture.map(|tell| tell(*texture, 0, 0, user)))
        });
    }
}

impl Backend for Tee {
    fn capabilities(&self) -> Capabilities {
        let alone = || Capabilities {
            renderer: self.renderers[0].1.name.clone(),
            texture_side: TEXTURE_SIDE,
            ..Capabilities::default()
        };
        Capabilities { quads_only: true, ..self.inner.as_ref().map_or_else(alone, |inner| inner.capabilities()) }
    }

    fn is_ready(&self) -> bool {
        self.inner.as_ref().is_none_or(|inner| inner.is_ready())
    }

    fn lease(&mut self) -> Result<Lease> {
        let lent = self.inner.as_mut().map(|inner| inner.lease()).transpose()?;
        let room = lent.as_ref().map_or(LEASE_BYTES, Lease::room);
        self.inner_lease = lent.unwrap_or_default();
        if self.memory.len() * 4 < room {
            self.memory = vec![0; room.div_ceil(4)].into();
        }
        // SAFETY: the memory is that large, and is neither read nor replaced until the batcher has given this lease up.
        Ok(unsafe { Lease::new(self.memory.as_mut_ptr().cast(), room) })
    }

    fn submit(&mut self, lease: Lease, commands: &[Command]) -> u32 {
        self.used = lease.used() / 4;
        for command in commands {
            let batch = match command {
                Command::Clear { surface, scissor, color } => self.clearing(surface, *scissor, *color),
                Command::Draw { state, kept, offset, count } => self.drawing(state, *kept, *offset, *count),
            };
            tell(&self.renderers, |renderer, user| renderer.batch.map(|tell| tell(&batch, user)));
        }
        let Some(inner) = &mut self.inner else { return commands.len() as u32 };
        self.inner_lease.push(&self.memory[..self.used]);
        inner.submit(std::mem::take(&mut self.inner_lease), commands)
    }

    fn keep_submitted(&mut self) -> BufferId {
        let buffer = self.inner.as_mut().map(|inner| inner.keep_submitted()).unwrap_or_else(|| BufferId(self.number()));
        self.kept.insert(buffer.0, self.memory[..self.used].into());
        buffer
    }

    fn delete_buffer(&mut self, buffer: BufferId) {
        self.kept.remove(&buffer.0);
        self.with_inner(|inner| inner.delete_buffer(buffer));
    }

    fn end_frame(&mut self) {
        tell(&self.renderers, |renderer, user| renderer.end_frame.map(|tell| tell(user)));
        self.with_inner(|inner| inner.end_frame());
    }

    fn create_texture(&mut self, size: UVec2) -> Result<TextureId> {
        let texture = self
            .inner
            .as_mut()
            .map(|inner| inner.create_texture(size))
            .unwrap_or_else(|| Ok(TextureId(self.number())))?;
        self.textures.insert(texture.0);
        tell(&self.renderers, |renderer, user| renderer.texture.map(|tell| tell(texture.0, size.x, size.y, user)));
        Ok(texture)
    }

    fn upload(&mut self, texture: TextureId, area: PixelRect, pixels: &[u32], pitch: usize) {
        tell(&self.renderers, |renderer, user| {
            renderer.upload.map(|tell| tell(texture.0, &area.to_rect(), pixels.as_ptr(), pitch, user))
        });
        self.with_inner(|inner| inner.upload(texture, area, pixels, pitch));
    }

    fn generate_mipmaps(&mut self, texture: TextureId) {
        self.with_inner(|inner| inner.generate_mipmaps(texture));
    }

    fn apply_sampler(&mut self, binding: Binding) {
        self.with_inner(|inner| inner.apply_sampler(binding));
    }

    fn delete_texture(&mut self, texture: TextureId) {
        self.textures.remove(&texture.0);
        tell(&self.renderers, |renderer, user| renderer.texture.map(|tell| tell(texture.0, 0, 0, user)));
        self.with_inner(|inner| inner.delete_texture(texture));
    }

    fn create_surface(&mut self, texture: TextureId, size: UVec2, depth: bool) -> Result<SurfaceId> {
        let surface = self
            .inner
            .as_mut()
            .map(|inner| inner.create_surface(texture, size, depth))
            .unwrap_or_else(|| Ok(SurfaceId(self.number())))?;
        self.targets.insert(surface.0, texture.0);
        Ok(surface)
    }

    fn read_surface(&mut self, surface: SurfaceId, size: UVec2, pixels: &mut [u32]) {
        if let Some(inner) = &mut self.inner {
            return inner.read_surface(surface, size, pixels);
        }
        let (target, start) = (self.targets.get(&surface.0).copied().unwrap_or(0), pixels.as_mut_ptr());
        tell(&self.renderers, |renderer, user| renderer.read.map(|read| read(target, size.x, size.y, start, user)));
        if target == 0 {
            // The screen keeps its top row last.
            pixels.reverse();
            pixels.chunks_exact_mut(size.x as usize).for_each(<[u32]>::reverse);
        }
    }

    fn copy_surface(&mut self, from: SurfaceId, to: SurfaceId, size: UVec2) {
        self.with_inner(|inner| inner.copy_surface(from, to, size));
    }

    fn delete_surface(&mut self, surface: SurfaceId) {
        self.targets.remove(&surface.0);
        self.with_inner(|inner| inner.delete_surface(surface));
    }

    fn create_program(&mut self, vertex: Option<&str>, fragment: Option<&str>) -> Result<ProgramId> {
        self.opengl()?.create_program(vertex, fragment)
    }

    fn set_uniform(&mut self, program: ProgramId, name: &str, numbers: &[f64]) -> Result {
        self.opengl()?.set_uniform(program, name, numbers)
    }

    fn set_sampler(&mut self, program: ProgramId, name: &str, binding: Binding) -> Result {
        self.opengl()?.set_sampler(program, name, binding)
    }

    fn delete_program(&mut self, program: ProgramId) {
        self.with_inner(|inner| inner.delete_program(program));
    }

    fn hand_over(&mut self, surface: Surface, scissor: PixelRect) {
        self.with_inner(|inner| inner.hand_over(surface, scissor));
    }

    fn take_back(&mut self) {
        self.with_inner(|inner| inner.take_back());
    }
}
