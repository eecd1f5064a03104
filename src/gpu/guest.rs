//! Living in a context of the host's: every piece of state that the backend changes, as it was found.

use super::program::TEXTURE_UNITS;
use super::{integer, pipeline};

const TRANSFERS: [u32; 10] = [
    gl::PACK_ALIGNMENT,
    gl::PACK_ROW_LENGTH,
    gl::PACK_SKIP_PIXELS,
    gl::PACK_SKIP_ROWS,
    gl::PACK_SWAP_BYTES,
    gl::UNPACK_ALIGNMENT,
    gl::UNPACK_ROW_LENGTH,
    gl::UNPACK_SKIP_PIXELS,
    gl::UNPACK_SKIP_ROWS,
    gl::UNPACK_SWAP_BYTES,
];
/// Each target, and the name of what is bound to it.
const BUFFERS: [(u32, u32); 4] = [
    (gl::ARRAY_BUFFER, gl::ARRAY_BUFFER_BINDING),
    (gl::COPY_WRITE_BUFFER, gl::COPY_WRITE_BUFFER),
    (gl::PIXEL_PACK_BUFFER, gl::PIXEL_PACK_BUFFER_BINDING),
    (gl::PIXEL_UNPACK_BUFFER, gl::PIXEL_UNPACK_BUFFER_BINDING),
];
const BLENDING: [u32; 6] = [
    gl::BLEND_SRC_RGB,
    gl::BLEND_DST_RGB,
    gl::BLEND_SRC_ALPHA,
    gl::BLEND_DST_ALPHA,
    gl::BLEND_EQUATION_RGB,
    gl::BLEND_EQUATION_ALPHA,
];

fn named(name: u32) -> u32 {
    integer(name) as u32
}

/// A value of up to four parts.
fn parts<T: Default + Copy>(get: unsafe fn(u32, *mut T), name: u32) -> [T; 4] {
    let mut values = [T::default(); 4];
    // SAFETY: no name that this module asks for has more parts.
    unsafe { get(name, values.as_mut_ptr()) };
    values
}

/// Notes the state, and returns what puts it back.
pub fn remember(features: pipeline::Features) -> Box<dyn FnOnce()> {
    let capabilities = [gl::BLEND, gl::DEPTH_TEST, gl::SCISSOR_TEST].into_iter().chain(features.unwanted());
    // SAFETY: takes only a constant.
    let switches: Vec<_> =
        capabilities.map(|capability| (capability, unsafe { gl::IsEnabled(capability) } != 0)).collect();
    let [program, vertex_array, drawn, read, renderbuffer, unit, depth_test] = [
        gl::CURRENT_PROGRAM,
        gl::VERTEX_ARRAY_BINDING,
        gl::DRAW_FRAMEBUFFER_BINDING,
        gl::READ_FRAMEBUFFER_BINDING,
        gl::RENDERBUFFER_BINDING,
        gl::ACTIVE_TEXTURE,
        gl::DEPTH_FUNC,
    ]
    .map(named);
    let (transfers, buffers, blending) =
        (TRANSFERS.map(integer), BUFFERS.map(|(_, name)| named(name)), BLENDING.map(named));
    let [viewport, scissor, polygons] =
        [gl::VIEWPORT, gl::SCISSOR_BOX, gl::POLYGON_MODE].map(|name| parts(gl::GetIntegerv, name));
    let [colors, [depth_mask, ..]] =
        [gl::COLOR_WRITEMASK, gl::DEPTH_WRITEMASK].map(|name| parts(gl::GetBooleanv, name));
    let [depths, [clear_depth, ..]] = [gl::DEPTH_RANGE, gl::DEPTH_CLEAR_VALUE].map(|name| parts(gl::GetDoublev, name));
    let clear = parts(gl::GetFloatv, gl::COLOR_CLEAR_VALUE);
    let clipping = features.clip_control.then(|| [gl::CLIP_ORIGIN, gl::CLIP_DEPTH_MODE].map(named));
    let units: [_; TEXTURE_UNITS as usize] = std::array::from_fn(|unit| {
        // SAFETY: takes only a constant.
        unsafe { gl::ActiveTexture(gl::TEXTURE0 + unit as u32) };
        [gl::TEXTURE_BINDING_2D, gl::SAMPLER_BINDING].map(named)
    });
    // SAFETY: every call takes only names and numbers that GL itself has given.
    Box::new(move || unsafe {
        switches.into_iter().for_each(|(capability, is_on)| pipeline::switch(capability, is_on));
        for ([texture, sampler], unit) in units.into_iter().zip(0..) {
            gl::ActiveTexture(gl::TEXTURE0 + unit);
            gl::BindTexture(gl::TEXTURE_2D, texture);
            gl::BindSampler(unit, sampler);
        }
        gl::ActiveTexture(unit);
        // A program that the host deleted while it was in use is gone now.
        gl::UseProgram(if gl::IsProgram(program) != 0 { program } else { 0 });
        gl::BindVertexArray(vertex_array);
        BUFFERS.into_iter().zip(buffers).for_each(|((target, _), buffer)| gl::BindBuffer(target, buffer));
        gl::BindFramebuffer(gl::DRAW_FRAMEBUFFER, drawn);
        gl::BindFramebuffer(gl::READ_FRAMEBUFFER, read);
        gl::BindRenderbuffer(gl::RENDERBUFFER, renderbuffer);
        TRANSFERS.into_iter().zip(transfers).for_each(|(name, value)| gl::PixelStorei(name, value));
        gl::BlendFuncSeparate(blending[0], blending[1], blending[2], blending[3]);
        gl::BlendEquationSeparate(blending[4], blending[5]);
        gl::Viewport(viewport[0], viewport[1], viewport[2], viewport[3]);
        gl::Scissor(scissor[0], scissor[1], scissor[2], scissor[3]);
        gl::PolygonMode(gl::FRONT_AND_BACK, polygons[0] as u32);
        if features.compatibility {
            gl::PolygonMode(gl::BACK, polygons[1] as u32);
        }
        gl::ColorMask(colors[0], colors[1], colors[2], colors[3]);
        gl::DepthMask(depth_mask);
        gl::DepthFunc(depth_test);
        gl::DepthRange(depths[0], depths[1]);
        gl::ClearDepth(clear_depth);
        gl::ClearColor(clear[0], clear[1], clear[2], clear[3]);
        clipping.into_iter().for_each(|[origin, depth]| gl::ClipControl(origin, depth));
    })
}
