//! Turns commands into GL state and draw calls, setting only what differs from the last draw.

use std::ffi::c_void;
use std::mem::offset_of;

use glam::{Mat4, UVec2};

use super::objects;
use super::program::{Programs, TEXTURE_UNITS};
use super::ring::QUADS;
use crate::base::{PixelRect, color};
use crate::draw::backend::{Binding, DrawState, Program, Sampler, Surface, SurfaceId};
use crate::draw::blend::BlendFunc;
use crate::draw::vertex::FastVertex;
use crate::draw::{Depth, SpriteItem, Vertex};

/// llvmpipe recognises rectangles, and draws them several times faster, only in draws this short.
const SOFTWARE_QUADS: usize = 170;
/// It also misses them in a draw in which any is clipped, so for those the viewport reaches this far past the surface.
const GUARD_BAND: u32 = 2048;
/// `GL_ALPHA_TEST`, which only a compatibility context has.
const ALPHA_TEST: u32 = 0x0BC0;

/// Components, their type, whether they are normalised, and their offset.
type Attribute = (i32, u32, bool, usize);

struct Layout {
    stride: usize,
    attributes: &'static [Attribute],
    per_instance: bool,
}

const LAYOUTS: [Layout; 3] = [
    Layout {
        stride: size_of::<FastVertex>(),
        attributes: &[
            (2, gl::FLOAT, false, offset_of!(FastVertex, x)),
            (2, gl::UNSIGNED_SHORT, false, offset_of!(FastVertex, uv)),
            (4, gl::UNSIGNED_BYTE, true, offset_of!(FastVertex, color)),
        ],
        per_instance: false,
    },
    Layout {
        stride: size_of::<Vertex>(),
        attributes: &[
            (3, gl::FLOAT, false, offset_of!(Vertex, x)),
            (2, gl::FLOAT, false, offset_of!(Vertex, u)),
            (4, gl::UNSIGNED_BYTE, true, offset_of!(Vertex, color)),
        ],
        per_instance: false,
    },
    Layout {
        stride: size_of::<SpriteItem>(),
        attributes: &[
            (3, gl::FLOAT, false, offset_of!(SpriteItem, x)),
            (4, gl::UNSIGNED_SHORT, false, offset_of!(SpriteItem, source_x)),
            (4, gl::UNSIGNED_BYTE, true, offset_of!(SpriteItem, color)),
            (2, gl::FLOAT, false, offset_of!(SpriteItem, scale_x)),
        ],
        per_instance: true,
    },
];

pub struct Pipeline {
    vertex_arrays: [u32; LAYOUTS.len()],
    /// Made on first use; 0 until then.
    samplers: [u32; Sampler::KINDS],
    /// The state that GL is known to be in.
    applied: Option<DrawState>,
    index_buffer: u32,
    software: bool,
    pub features: Features,
}

/// What a context has beyond 3.3 core that a host may have changed.
#[derive(Clone, Copy)]
pub struct Features {
    pub compatibility: bool,
    pub clip_control: bool,
}

impl Features {
    /// The capabilities that draws rely on being off.
    pub fn unwanted(self) -> impl Iterator<Item = u32> {
        let always = [
            gl::COLOR_LOGIC_OP,
            gl::CULL_FACE,
            gl::DEPTH_CLAMP,
            gl::DITHER,
            gl::FRAMEBUFFER_SRGB,
            gl::POLYGON_OFFSET_FILL,
            gl::POLYGON_SMOOTH,
            gl::PRIMITIVE_RESTART,
            gl::RASTERIZER_DISCARD,
            gl::SAMPLE_ALPHA_TO_COVERAGE,
            gl::SAMPLE_ALPHA_TO_ONE,
            gl::SAMPLE_COVERAGE,
            gl::SAMPLE_MASK,
            gl::STENCIL_TEST,
        ];
        always
            .into_iter()
            .chain(gl::CLIP_DISTANCE0..=gl::CLIP_DISTANCE7)
            .chain(self.compatibility.then_some(ALPHA_TEST))
            .chain(self.clip_control.then_some(gl::PRIMITIVE_RESTART_FIXED_INDEX))
    }
}

impl Drop for Pipeline {
    fn drop(&mut self) {
        // SAFETY: each call reads as many names as it is told, and GL ignores a name of 0.
        unsafe {
            gl::DeleteVertexArrays(self.vertex_arrays.len() as i32, self.vertex_arrays.as_ptr());
            gl::DeleteSamplers(self.samplers.len() as i32, self.samplers.as_ptr());
            gl::DeleteBuffers(1, &self.index_buffer);
        }
    }
}

pub fn bind_surface(surface: SurfaceId) {
    // SAFETY: takes only a name.
    unsafe { gl::BindFramebuffer(gl::FRAMEBUFFER, surface.0) };
}

/// Undoes any setting of the host's that would make an upload or a read touch other memory than it should.
pub fn reset_transfers() {
    // SAFETY: takes only constants.
    unsafe {
        gl::BindBuffer(gl::PIXEL_PACK_BUFFER, 0);
        gl::BindBuffer(gl::PIXEL_UNPACK_BUFFER, 0);
        gl::PixelStorei(gl::PACK_ALIGNMENT, 4);
        gl::PixelStorei(gl::UNPACK_ALIGNMENT, 4);
        for name in [gl::PACK_ROW_LENGTH, gl::PACK_SKIP_PIXELS, gl::PACK_SKIP_ROWS, gl::PACK_SWAP_BYTES] {
            gl::PixelStorei(name, 0);
        }
        for name in [gl::UNPACK_ROW_LENGTH, gl::UNPACK_SKIP_PIXELS, gl::UNPACK_SKIP_ROWS, gl::UNPACK_SWAP_BYTES] {
            gl::PixelStorei(name, 0);
        }
    }
}

pub fn switch(capability: u32, on: bool) {
    // SAFETY: takes only a constant.
    unsafe { if on { gl::Enable(capability) } else { gl::Disable(capability) } }
}

fn aim(surface: &Surface, scissor: &PixelRect) {
    let size = scissor.size().as_ivec2();
    let bottom = if surface.is_screen { surface.size.y as i32 - scissor.max.y as i32 } else { scissor.min.y as i32 };
    bind_surface(surface.id);
    switch(gl::SCISSOR_TEST, *scissor != PixelRect::of_size(surface.size));
    // SAFETY: takes only numbers.
    unsafe { gl::Scissor(scissor.min.x as i32, bottom, size.x, size.y) };
}

/// Returns the matrix that takes the surface's clip space to the viewport's.
fn set_viewport(surface: UVec2, widened: bool) -> Mat4 {
    let (margin, size) = if widened { (GUARD_BAND, UVec2::splat(4 * GUARD_BAND)) } else { (0, surface) };
    // SAFETY: takes only numbers.
    unsafe { gl::Viewport(-(margin as i32), -(margin as i32), size.x as i32, size.y as i32) };
    let shift = (surface + 2 * margin).as_vec2() / size.as_vec2() - 1.0;
    Mat4::from_translation(shift.extend(0.0)) * Mat4::from_scale((surface.as_vec2() / size.as_vec2()).extend(1.0))
}

fn set_blend(blend: Option<BlendFunc>) {
    switch(gl::BLEND, blend.is_some());
    if let Some(BlendFunc { color, alpha, subtract }) = blend {
        // SAFETY: takes only constants, and `Factor` has GL's values.
        unsafe {
            gl::BlendEquationSeparate(if subtract { gl::FUNC_REVERSE_SUBTRACT } else { gl::FUNC_ADD }, gl::FUNC_ADD);
            gl::BlendFuncSeparate(color[0] as u32, color[1] as u32, alpha[0] as u32, alpha[1] as u32);
        }
    }
}

fn set_depth(depth: Depth) {
    switch(gl::DEPTH_TEST, depth != Depth::Off);
    // SAFETY: takes only a constant.
    unsafe { gl::DepthMask((depth != Depth::Test).into()) };
}

impl Pipeline {
    pub fn new(software: bool, features: Features) -> Self {
        let indices: Vec<u16> =
            (0..QUADS).flat_map(|quad| [0, 1, 2, 2, 3, 0].map(|at| (quad * 4 + at) as u16)).collect();
        let (mut vertex_arrays, mut index_buffer) = ([0; LAYOUTS.len()], 0);
        // SAFETY: each `Gen` writes as many names as it is given room for, and `BufferData` reads exactly `indices`.
        unsafe {
            gl::GenVertexArrays(vertex_arrays.len() as i32, vertex_arrays.as_mut_ptr());
            gl::GenBuffers(1, &mut index_buffer);
            for (array, layout) in vertex_arrays.iter().zip(&LAYOUTS) {
                gl::BindVertexArray(*array);
                gl::BindBuffer(gl::ELEMENT_ARRAY_BUFFER, index_buffer);
                for location in 0..layout.attributes.len() as u32 {
                    gl::EnableVertexAttribArray(location);
                    gl::VertexAttribDivisor(location, layout.per_instance.into());
                }
            }
            let bytes = size_of_val(&indices[..]) as isize;
            gl::BufferData(gl::ELEMENT_ARRAY_BUFFER, bytes, indices.as_ptr().cast(), gl::STATIC_DRAW);
        }
        let mut pipeline =
            Self { vertex_arrays, samplers: [0; Sampler::KINDS], applied: None, index_buffer, software, features };
        pipeline.take_back();
        pipeline
    }

    /// Vertex arrays are not shared, so this is false in any other context, and in none.
    pub fn is_current(&self) -> bool {
        // SAFETY: takes only a name.
        unsafe { gl::IsVertexArray(self.vertex_arrays[LAYOUTS.len() - 1]) == gl::TRUE }
    }

    pub fn forget(&mut self) {
        self.applied = None;
    }

    pub fn clear(&mut self, surface: &Surface, scissor: &PixelRect, color: u32) {
        self.forget();
        aim(surface, scissor);
        set_depth(Depth::Off);
        let [red, green, blue, alpha] = color::to_floats(color);
        // SAFETY: takes only numbers.
        unsafe {
            gl::ClearColor(red, green, blue, alpha);
            gl::Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT);
        }
    }

    /// Draws from the bound vertex buffer, and returns how many calls that took.
    pub fn draw(&mut self, programs: &mut Programs, state: &DrawState, offset: usize, count: usize) -> u32 {
        self.apply(programs, state);
        let kind = match state.program {
            Program::Plain { .. } | Program::Tinted { .. } => 0,
            Program::General { .. } => 1,
            Program::Sprites(_) => 2,
        };
        let layout = &LAYOUTS[kind];
        let at_once = if self.wants_rectangles(state) { SOFTWARE_QUADS } else { count };
        // SAFETY: the pointers are offsets into bound buffers. The batcher wrote `count` records at `offset`, and a
        // lease holds no more quads than there are indices for.
        unsafe {
            gl::BindVertexArray(self.vertex_arrays[kind]);
            for (&(components, of_type, normalised, at), location) in layout.attributes.iter().zip(0..) {
                let start = (offset + at) as *const c_void;
                gl::VertexAttribPointer(location, components, of_type, normalised.into(), layout.stride as i32, start);
            }
            if layout.per_instance {
                gl::DrawElementsInstanced(gl::TRIANGLES, 6, gl::UNSIGNED_SHORT, std::ptr::null(), count as i32);
                return 1;
            }
            for first in (0..count).step_by(at_once) {
                let (indices, start) = (at_once.min(count - first) * 6, first * 6 * size_of::<u16>());
                gl::DrawElements(gl::TRIANGLES, indices as i32, gl::UNSIGNED_SHORT, start as *const c_void);
            }
        }
        count.div_ceil(at_once) as u32
    }

    fn wants_rectangles(&self, state: &DrawState) -> bool {
        self.software && matches!(state.program, Program::Plain { .. })
    }

    fn apply(&mut self, programs: &mut Programs, state: &DrawState) {
        let before = self.applied.replace(*state);
        let differs = |same: fn(&DrawState, &DrawState) -> bool| before.is_none_or(|before| !same(&before, state));
        if differs(|a, b| (a.surface, a.scissor) == (b.surface, b.scissor)) {
            aim(&state.surface, &state.scissor);
        }
        if differs(|a, b| a.blend == b.blend) {
            set_blend(state.blend);
        }
        if differs(|a, b| a.depth == b.depth) {
            set_depth(state.depth);
        }
        if differs(|a, b| {
            (a.program, a.surface, a.to_pixels, a.projection) == (b.program, b.surface, b.to_pixels, b.projection)
        }) {
            let widened = self.wants_rectangles(state) && state.surface.size.max_element() <= GUARD_BAND * 2;
            let matrix = set_viewport(state.surface.size, widened) * state.surface.projection(&state.to_pixels);
            for (unit, binding) in
                programs.select(&state.program, &state.projection.map_or(matrix, |inner| matrix * inner))
            {
                self.bind(unit, binding);
            }
        }
        if differs(|a, b| a.binding == b.binding) {
            self.bind(0, state.binding);
        }
    }

    fn bind(&mut self, unit: u32, binding: Binding) {
        let sampler = &mut self.samplers[binding.sampler.number()];
        // SAFETY: `GenSamplers` writes one name; the rest take only names and constants.
        unsafe {
            if *sampler == 0 {
                gl::GenSamplers(1, sampler);
                for (name, value) in objects::parameters(&binding.sampler) {
                    gl::SamplerParameteri(*sampler, name, value);
                }
            }
            gl::ActiveTexture(gl::TEXTURE0 + unit);
            gl::BindTexture(gl::TEXTURE_2D, binding.texture.0);
            gl::BindSampler(unit, *sampler);
        }
    }

    /// Unbinds everything of the engine's, so that client-side arrays and a texture's own parameters work.
    pub fn hand_over(&mut self, surface: &Surface, scissor: &PixelRect) {
        self.forget();
        aim(surface, scissor);
        set_viewport(surface.size, false);
        set_blend(None);
        set_depth(Depth::Off);
        // SAFETY: takes only constants.
        unsafe {
            gl::UseProgram(0);
            gl::BindVertexArray(0);
            gl::BindBuffer(gl::ARRAY_BUFFER, 0);
            (0..TEXTURE_UNITS).for_each(|unit| gl::BindSampler(unit, 0));
            gl::ActiveTexture(gl::TEXTURE0);
            gl::BindTexture(gl::TEXTURE_2D, 0);
        }
    }

    /// Sets the state that draws rely on and never change.
    pub fn take_back(&mut self) {
        self.forget();
        reset_transfers();
        self.features.unwanted().for_each(|capability| switch(capability, false));
        // SAFETY: takes only constants.
        unsafe {
            gl::ColorMask(gl::TRUE, gl::TRUE, gl::TRUE, gl::TRUE);
            gl::PolygonMode(gl::FRONT_AND_BACK, gl::FILL);
            gl::DepthFunc(gl::LEQUAL);
            gl::DepthRange(0.0, 1.0);
            gl::ClearDepth(1.0);
            if self.features.clip_control {
                gl::ClipControl(gl::LOWER_LEFT, gl::NEGATIVE_ONE_TO_ONE);
            }
        }
    }
}
