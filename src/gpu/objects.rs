//! Textures and framebuffers.

use foldhash::HashMap;
use glam::UVec2;

use super::pipeline::bind_surface;
use crate::base::{PixelRect, Result, fail};
use crate::draw::backend::{Binding, Sampler, SurfaceId, TextureId};
use crate::draw::{Filter, Wrap};

/// `0xAARRGGBB` words.
const WORDS: (u32, u32) = (gl::BGRA, gl::UNSIGNED_INT_8_8_8_8_REV);
/// A lost context reports an error for ever.
const MOST_OLD_ERRORS: usize = 16;

fn bind(texture: TextureId) {
    // SAFETY: takes only names.
    unsafe {
        gl::ActiveTexture(gl::TEXTURE0);
        gl::BindTexture(gl::TEXTURE_2D, texture.0);
    }
}

fn next_error() -> u32 {
    // SAFETY: takes no arguments.
    unsafe { gl::GetError() }
}

pub fn create_texture(size: UVec2) -> Result<TextureId> {
    (0..MOST_OLD_ERRORS).find(|_| next_error() == gl::NO_ERROR);
    let (mut texture, [width, height]) = (TextureId(0), size.as_ivec2().to_array());
    // SAFETY: one name is written, and null asks for storage without data.
    unsafe {
        gl::GenTextures(1, &mut texture.0);
        bind(texture);
        // An unsized format lets the driver store the words as they are, which llvmpipe's fast path needs.
        gl::TexImage2D(gl::TEXTURE_2D, 0, gl::RGBA as i32, width, height, 0, WORDS.0, WORDS.1, std::ptr::null());
    }
    if next_error() != gl::NO_ERROR {
        delete_texture(texture);
        fail!(Limit, "the GPU has no room for a {width}x{height} texture");
    }
    apply_sampler(Binding { texture, sampler: Sampler::default() });
    Ok(texture)
}

pub fn upload(texture: TextureId, area: PixelRect, pixels: &[u32], pitch: usize) {
    let (min, size) = (area.min.as_ivec2(), area.size().as_ivec2());
    assert!(pixels.len() >= (size.y as usize - 1) * pitch + size.x as usize);
    bind(texture);
    // SAFETY: the assertion covers every word that GL reads.
    unsafe {
        gl::PixelStorei(gl::UNPACK_ROW_LENGTH, pitch as i32);
        gl::TexSubImage2D(gl::TEXTURE_2D, 0, min.x, min.y, size.x, size.y, WORDS.0, WORDS.1, pixels.as_ptr().cast());
        gl::PixelStorei(gl::UNPACK_ROW_LENGTH, 0);
    }
}

pub fn generate_mipmaps(texture: TextureId) {
    bind(texture);
    // SAFETY: takes only a constant.
    unsafe { gl::GenerateMipmap(gl::TEXTURE_2D) };
}

/// The GL parameters of a sampler or a texture, with their values.
pub fn parameters(sampler: &Sampler) -> [(u32, i32); 4] {
    let (magnify, minify) = match sampler.filter {
        Filter::Linear => (gl::LINEAR, gl::LINEAR_MIPMAP_LINEAR),
        Filter::Nearest => (gl::NEAREST, gl::NEAREST_MIPMAP_NEAREST),
    };
    let [across, down] = sampler.wrap.map(|wrap| match wrap {
        Wrap::Clamp => gl::CLAMP_TO_EDGE,
        Wrap::Repeat => gl::REPEAT,
        Wrap::Mirror => gl::MIRRORED_REPEAT,
    });
    let minify = if sampler.mipmaps { minify } else { magnify };
    [
        (gl::TEXTURE_MAG_FILTER, magnify),
        (gl::TEXTURE_MIN_FILTER, minify),
        (gl::TEXTURE_WRAP_S, across),
        (gl::TEXTURE_WRAP_T, down),
    ]
    .map(|(name, value)| (name, value as i32))
}

pub fn apply_sampler(binding: Binding) {
    bind(binding.texture);
    for (name, value) in parameters(&binding.sampler) {
        // SAFETY: takes only constants.
        unsafe { gl::TexParameteri(gl::TEXTURE_2D, name, value) };
    }
}

pub fn delete_texture(texture: TextureId) {
    // SAFETY: one name is read.
    unsafe { gl::DeleteTextures(1, &texture.0) };
}

pub fn read_surface(surface: SurfaceId, size: UVec2, pixels: &mut [u32]) {
    assert_eq!(pixels.len(), size.x as usize * size.y as usize);
    bind_surface(surface);
    // SAFETY: the assertion covers every word that GL writes.
    unsafe { gl::ReadPixels(0, 0, size.x as i32, size.y as i32, WORDS.0, WORDS.1, pixels.as_mut_ptr().cast()) };
}

pub fn copy_surface(from: SurfaceId, to: SurfaceId, size: UVec2) {
    let [width, height] = size.as_ivec2().to_array();
    // SAFETY: takes only names and numbers.
    unsafe {
        gl::Disable(gl::SCISSOR_TEST);
        gl::BindFramebuffer(gl::READ_FRAMEBUFFER, from.0);
        gl::BindFramebuffer(gl::DRAW_FRAMEBUFFER, to.0);
        gl::BlitFramebuffer(0, 0, width, height, 0, 0, width, height, gl::COLOR_BUFFER_BIT, gl::NEAREST);
    }
}

#[derive(Default)]
pub struct Objects {
    /// The depth buffer of each framebuffer that has one.
    depth_buffers: HashMap<u32, u32>,
}

impl Objects {
    pub fn create_surface(&mut self, texture: TextureId, size: UVec2, depth: bool) -> Result<SurfaceId> {
        let (mut surface, mut buffer) = (SurfaceId(0), 0);
        // SAFETY: each `Gen` writes one name; the rest take only names and numbers.
        let status = unsafe {
            gl::GenFramebuffers(1, &mut surface.0);
            bind_surface(surface);
            gl::FramebufferTexture2D(gl::FRAMEBUFFER, gl::COLOR_ATTACHMENT0, gl::TEXTURE_2D, texture.0, 0);
            if depth {
                gl::GenRenderbuffers(1, &mut buffer);
                gl::BindRenderbuffer(gl::RENDERBUFFER, buffer);
                gl::RenderbufferStorage(gl::RENDERBUFFER, gl::DEPTH_COMPONENT24, size.x as i32, size.y as i32);
                gl::FramebufferRenderbuffer(gl::FRAMEBUFFER, gl::DEPTH_ATTACHMENT, gl::RENDERBUFFER, buffer);
                gl::Disable(gl::SCISSOR_TEST);
                gl::DepthMask(gl::TRUE);
                gl::ClearBufferfi(gl::DEPTH_STENCIL, 0, 1.0, 0);
                self.depth_buffers.insert(surface.0, buffer);
            }
            gl::CheckFramebufferStatus(gl::FRAMEBUFFER)
        };
        if status != gl::FRAMEBUFFER_COMPLETE {
            self.delete_surface(surface);
            fail!(Platform, "the graphics driver cannot draw on a {}x{} texture (status {status:#x})", size.x, size.y);
        }
        Ok(surface)
    }

    pub fn delete_surface(&mut self, surface: SurfaceId) {
        // SAFETY: each call reads one name, and GL ignores a name of 0.
        unsafe {
            gl::DeleteFramebuffers(1, &surface.0);
            gl::DeleteRenderbuffers(1, &self.depth_buffers.remove(&surface.0).unwrap_or(0));
        }
    }
}
