//! The OpenGL backend, and the one place that calls GL. It needs 3.3, core or compatibility.
//!
//! Every `unsafe` block here calls GL on the context that was current when `Gpu::new` ran. The engine keeps
//! that context current on its own thread, and drops the `Gpu` before it.

mod guest;
mod objects;
mod pipeline;
mod program;
mod ring;
mod shaders;

use std::ffi::{CStr, c_void};

use foldhash::HashSet;
use glam::UVec2;

use crate::base::{PixelRect, Result, ensure};
use crate::draw::Lease;
use crate::draw::backend::{
    Backend, Binding, BufferId, Capabilities, Command, ProgramId, Surface, SurfaceId, TextureId,
};
use objects::Objects;
use pipeline::{Features, Pipeline};
use program::Programs;
use ring::Ring;

const SOFTWARE_RENDERERS: [&str; 4] = ["llvmpipe", "softpipe", "SwiftShader", "Software Renderer"];

pub struct Gpu {
    capabilities: Capabilities,
    ring: Ring,
    pipeline: Pipeline,
    programs: Programs,
    objects: Objects,
    /// What has been made and not deleted, since the context may outlive this.
    textures: HashSet<u32>,
    surfaces: HashSet<u32>,
    buffers: HashSet<u32>,
    /// The context is the host's, whose state may be anything and must be left as it is.
    is_guest: bool,
    /// While the host has GL, the surface that it draws on, and for a guest what to put back afterwards.
    handed_over: Option<(SurfaceId, Option<Restore>)>,
}

type Restore = Box<dyn FnOnce()>;

fn integer(name: u32) -> i32 {
    let mut value = 0;
    // SAFETY: each name that this module asks for has one value.
    unsafe { gl::GetIntegerv(name, &mut value) };
    value
}

impl Gpu {
    /// `find` gives the address of a GL function in the current context.
    pub fn new(find: impl Fn(&str) -> *const c_void, is_guest: bool) -> Result<Self> {
        gl::load_with(find);
        ensure!(gl::GetString::is_loaded() && gl::GetIntegerv::is_loaded(), Platform, "OpenGL did not load");
        // SAFETY: GL returns null or a static C string.
        let renderer =
            unsafe { gl::GetString(gl::RENDERER).as_ref().map(|text| CStr::from_ptr((&raw const *text).cast())) };
        let renderer = renderer
            .ok_or_else(|| crate::base::error!(InvalidState, "no OpenGL context is current"))?
            .to_string_lossy()
            .into_owned();
        let version = (integer(gl::MAJOR_VERSION), integer(gl::MINOR_VERSION));
        ensure!(version >= (3, 3), Platform, "OpenGL 3.3 is needed, and {renderer} has {}.{}", version.0, version.1);
        let software = SOFTWARE_RENDERERS.iter().any(|name| renderer.contains(name));
        let compatibility = integer(gl::CONTEXT_PROFILE_MASK) as u32 & gl::CONTEXT_COMPATIBILITY_PROFILE_BIT != 0;
        let features = Features { compatibility, clip_control: version >= (4, 5) };
        let restore = is_guest.then(|| guest::remember(features));
        let pipeline = Pipeline::new(software, features);
        restore.into_iter().for_each(|restore| restore());
        Ok(Self {
            is_guest,
            textures: HashSet::default(),
            surfaces: HashSet::default(),
            buffers: HashSet::default(),
            capabilities: Capabilities {
                quads_only: false,
                renderer,
                texture_side: integer(gl::MAX_TEXTURE_SIZE) as u32,
                software,
            },
            ring: Ring::default(),
            pipeline,
            programs: Programs::default(),
            objects: Objects::default(),
            handed_over: None,
        })
    }

    fn run(&mut self, lease: Lease, commands: &[Command]) -> u32 {
        let base = self.ring.finish(lease);
        let (mut draw_calls, mut bound) = (0, None);
        for command in commands {
            match command {
                Command::Clear { surface, scissor, color } => self.pipeline.clear(surface, scissor, *color),
                Command::Draw { state, kept, offset, count } => {
                    if std::mem::replace(&mut bound, *kept) != *kept {
                        self.ring.bind(*kept);
                    }
                    let start = if kept.is_some() { *offset } else { base + offset };
                    draw_calls += self.pipeline.draw(&mut self.programs, state, start, *count);
                }
            }
        }
        draw_calls
    }

    /// Runs GL calls, and as a guest puts everything back afterwards.
    fn politely<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        if !self.is_guest {
            return work(self);
        }
        let restore = guest::remember(self.pipeline.features);
        self.pipeline.take_back();
        (work(self), restore()).0
    }

    /// Runs GL calls outside a submission. If the host has GL, it gets its surface back afterwards.
    fn aside<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        if self.handed_over.is_some() {
            pipeline::reset_transfers();
        }
        let result = self.politely(work);
        self.pipeline.forget();
        if let Some((surface, None)) = self.handed_over {
            pipeline::bind_surface(surface);
        }
        result
    }
}

impl Drop for Gpu {
    fn drop(&mut self) {
        self.take_back();
        self.surfaces.iter().for_each(|surface| self.objects.delete_surface(SurfaceId(*surface)));
        self.textures.iter().for_each(|texture| objects::delete_texture(TextureId(*texture)));
        std::mem::take(&mut self.buffers).into_iter().for_each(|buffer| self.delete_buffer(BufferId(buffer)));
    }
}

impl Backend for Gpu {
    fn is_ready(&self) -> bool {
        !self.is_guest || self.pipeline.is_current()
    }

    fn capabilities(&self) -> Capabilities {
        self.capabilities.clone()
    }

    fn lease(&mut self) -> Result<Lease> {
        self.politely(|gpu| gpu.ring.lease())
    }

    fn submit(&mut self, lease: Lease, commands: &[Command]) -> u32 {
        self.politely(|gpu| gpu.run(lease, commands))
    }

    fn keep_submitted(&mut self) -> BufferId {
        let buffer = self.politely(|gpu| gpu.ring.copy_finished());
        self.buffers.insert(buffer.0);
        buffer
    }

    fn delete_buffer(&mut self, buffer: BufferId) {
        self.buffers.remove(&buffer.0);
        // SAFETY: one name is read.
        unsafe { gl::DeleteBuffers(1, &buffer.0) };
    }

    fn end_frame(&mut self) {
        self.ring.end_frame();
        if !self.is_guest {
            self.aside(|_| pipeline::bind_surface(SurfaceId::WINDOW));
        }
    }

    fn create_texture(&mut self, size: UVec2) -> Result<TextureId> {
        ensure!(self.is_ready(), InvalidState, "the OpenGL context that the engine was embedded in is not current");
        self.aside(|_| objects::create_texture(size)).inspect(|texture| _ = self.textures.insert(texture.0))
    }

    fn upload(&mut self, texture: TextureId, area: PixelRect, pixels: &[u32], pitch: usize) {
        self.aside(|_| objects::upload(texture, area, pixels, pitch));
    }

    fn generate_mipmaps(&mut self, texture: TextureId) {
        self.aside(|_| objects::generate_mipmaps(texture));
    }

    fn apply_sampler(&mut self, binding: Binding) {
        self.aside(|_| objects::apply_sampler(binding));
    }

    fn delete_texture(&mut self, texture: TextureId) {
        self.textures.remove(&texture.0);
        self.aside(|_| objects::delete_texture(texture));
    }

    fn create_surface(&mut self, texture: TextureId, size: UVec2, depth: bool) -> Result<SurfaceId> {
        self.aside(|gpu| gpu.objects.create_surface(texture, size, depth))
            .inspect(|surface| _ = self.surfaces.insert(surface.0))
    }

    fn read_surface(&mut self, surface: SurfaceId, size: UVec2, pixels: &mut [u32]) {
        self.aside(|_| objects::read_surface(surface, size, pixels));
    }

    fn copy_surface(&mut self, from: SurfaceId, to: SurfaceId, size: UVec2) {
        self.aside(|_| objects::copy_surface(from, to, size));
    }

    fn delete_surface(&mut self, surface: SurfaceId) {
        self.surfaces.remove(&surface.0);
        self.aside(|gpu| gpu.objects.delete_surface(surface));
    }

    fn create_program(&mut self, vertex: Option<&str>, fragment: Option<&str>) -> Result<ProgramId> {
        self.aside(|gpu| gpu.programs.create(vertex, fragment))
    }

    fn set_uniform(&mut self, program: ProgramId, name: &str, numbers: &[f64]) -> Result {
        self.aside(|gpu| gpu.programs.set_uniform(program, name, numbers))
    }

    fn set_sampler(&mut self, program: ProgramId, name: &str, binding: Binding) -> Result {
        self.pipeline.forget();
        self.programs.set_sampler(program, name, binding)
    }

    fn delete_program(&mut self, program: ProgramId) {
        self.aside(|gpu| gpu.programs.delete(program));
    }

    fn hand_over(&mut self, surface: Surface, scissor: PixelRect) {
        let restore = self.is_guest.then(|| (guest::remember(self.pipeline.features), self.pipeline.take_back()).0);
        self.pipeline.hand_over(&surface, &scissor);
        self.handed_over = Some((surface.id, restore));
    }

    fn take_back(&mut self) {
        match self.handed_over.take() {
            Some((_, Some(restore))) => restore(),
            Some((_, None)) => self.pipeline.take_back(),
            None => {}
        }
    }
}
