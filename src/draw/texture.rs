//! A texture as the host sees it: exact source pixels and settings.
//!
//! The pixels stay in memory, so a texture needs no window, outlives one, and reads back exactly.
//! Copies on the GPU are made when a draw first needs them; see `residence`.

use glam::UVec2;

use super::Gfx;
use super::backend::{Sampler, SurfaceId};
use super::residence::{Copies, FastCopy};
use crate::base::pool::Counts;
use crate::base::{Handle, Held, PixelRect, Result, ensure, error};
use crate::image::Image;
use crate::resource::Search;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct TextureSettings {
    pub sampler: Sampler,
    pub premultiplied: bool,
    /// Multiplies colours that are not yet by their alpha.
    pub premultiply: bool,
    pub pad_to_power_of_two: bool,
    /// For a target.
    pub depth_buffer: bool,
}

pub(super) struct Target {
    pub depth: bool,
    pub surface: Option<SurfaceId>,
    /// It has been drawn on since its pixels were last read back.
    pub newer_on_gpu: bool,
}

struct Lock {
    area: PixelRect,
    writes: bool,
}

pub struct Texture {
    pub(super) fast: FastCopy,
    /// With its padding.
    pub(super) image: Image,
    pub(super) image_size: UVec2,
    pub(super) sampler: Sampler,
    pub(super) opaque: bool,
    /// Outside this, the image is transparent.
    pub(super) visible: PixelRect,
    pub(super) copies: Copies,
    pub(super) target: Option<Target>,
    lock: Option<Lock>,
    /// The file that it came from, for as long as its pixels are that file's.
    source: Option<Box<str>>,
}

impl Texture {
    /// Needs no engine, so a worker thread can do it.
    pub fn new(mut image: Image, settings: &TextureSettings) -> Result<Self> {
        let area = image.bounds();
        if settings.premultiply && !image.premultiplied && !settings.premultiplied {
            image.pixels.iter_mut().for_each(|pixel| *pixel = crate::base::color::premultiply(*pixel));
        }
        let premultiplied = image.premultiplied || settings.premultiplied || settings.premultiply;
        let padded_size = image.size.map(u32::next_power_of_two);
        if settings.pad_to_power_of_two && padded_size != image.size {
            let mut padded = Image::blank(padded_size)?;
            padded.write(area, &image.pixels);
            image = padded;
        }
        image.premultiplied = premultiplied;
        Ok(Self {
            fast: FastCopy::absent(),
            image_size: area.max,
            sampler: settings.sampler,
            opaque: image.is_opaque(image.bounds()),
            visible: image.visible_part(area),
            copies: Copies::default(),
            target: None,
            lock: None,
            source: None,
            image,
        })
    }

    pub fn load(search: &Search, name: &str, settings: &TextureSettings) -> Result<Self> {
        let texture = search.parse(name, |bytes| Self::new(Image::decode_any(search, bytes)?, settings))?;
        Ok(Self { source: Some(name.into()), ..texture })
    }

    pub fn source(&self) -> Option<&str> {
        self.source.as_deref()
    }

    pub fn settings(&self) -> TextureSettings {
        TextureSettings {
            premultiply: false,
            sampler: self.sampler,
            premultiplied: self.image.premultiplied,
            pad_to_power_of_two: self.image.size != self.image_size,
            depth_buffer: self.target.as_ref().is_some_and(|target| target.depth),
        }
    }

    /// A transparent texture to draw on. What is drawn is premultiplied.
    pub fn target(size: UVec2, settings: &TextureSettings) -> Result<Self> {
        let texture = Self::new(Image::blank(size)?, &TextureSettings { premultiplied: true, ..*settings })?;
        let target = Some(Target { depth: settings.depth_buffer, surface: None, newer_on_gpu: false });
        Ok(Self { target, visible: PixelRect::of_size(size), ..texture })
    }

    pub fn image_size(&self) -> UVec2 {
        self.image_size
    }

    pub fn padded_size(&self) -> UVec2 {
        self.image.size
    }

    pub fn is_premultiplied(&self) -> bool {
        self.image.premultiplied
    }

    /// Checks a region that the host names. It may reach into the padding.
    pub fn region(&self, origin: UVec2, size: UVec2) -> Result<PixelRect> {
        PixelRect::inside(origin, size, self.image_size, self.image.size)
    }
}

impl Gfx {
    pub fn add_texture(&mut self, texture: Texture) -> Result<Handle> {
        self.textures.insert(texture)
    }

    /// Adds a texture that only the engine holds.
    pub fn own(&mut self, texture: Texture) -> Result<Held> {
        Held::insert(&mut self.textures, texture, &self.outbox)
    }

    pub fn hold(&mut self, texture: Handle) -> Result<Held> {
        Held::new(&mut self.textures, texture, &self.outbox)
    }

    pub fn let_go_of_texture(&mut self, handle: Handle) {
        if let Some(mut texture) = self.textures.let_go(handle) {
            self.residence.evict(&mut self.batcher, &mut texture);
        }
    }

    /// The texture's current pixels, with its padding.
    pub fn pixels(&mut self, handle: Handle) -> Result<&Image> {
        let being_drawn_on = self.is_drawing_on(handle);
        let texture = self.textures.get_mut(handle)?;
        texture.read_back(&mut self.batcher)?;
        if let Some(target) = &mut texture.target {
            target.newer_on_gpu = being_drawn_on;
        }
        Ok(&texture.image)
    }

    /// A copy of the image without its padding.
    pub fn image_of(&mut self, handle: Handle) -> Result<Image> {
        let size = self.textures.get(handle)?.image_size;
        let padded = self.pixels(handle)?;
        let pixels = padded.rows(PixelRect::of_size(size)).collect::<Vec<_>>().concat();
        Ok(Image { size, pixels, premultiplied: padded.premultiplied })
    }

    /// Replaces `area`. Draws that were made before keep the old pixels.
    pub fn update_texture(&mut self, handle: Handle, area: PixelRect, pixels: &[u32]) -> Result {
        let texture = self.textures.get_mut(handle)?;
        ensure!(texture.lock.is_none(), InvalidState, "the texture is locked");
        texture.image.write(area, pixels);
        texture.source = None;
        self.residence.refresh(&mut self.batcher, texture, area)
    }

    /// Lends the pixels from the start of `area` on, whose rows are the padded width apart.
    /// The lock keeps the texture alive, so the host's pointer cannot dangle before it unlocks.
    pub fn lock_texture(&mut self, handle: Handle, area: PixelRect, writes: bool) -> Result<&mut [u32]> {
        ensure!(self.textures.get(handle)?.lock.is_none(), InvalidState, "the texture is already locked");
        ensure!(!self.is_drawing_on(handle), InvalidState, "the texture is the target being drawn on");
        self.pixels(handle)?;
        self.textures.hold(handle)?;
        let texture = &mut self.textures[handle];
        texture.lock = Some(Lock { area, writes });
        texture.source.take_if(|_| writes);
        Ok(&mut texture.image.pixels[(area.min.y * texture.image.size.x + area.min.x) as usize..])
    }

    pub fn unlock_texture(&mut self, handle: Handle) -> Result {
        let texture = self.textures.get_mut(handle)?;
        let lock = texture.lock.take().ok_or_else(|| error!(InvalidState, "the texture is not locked"))?;
        self.outbox.let_go(handle);
        if lock.writes { self.residence.refresh(&mut self.batcher, texture, lock.area) } else { Ok(()) }
    }

    pub fn change_sampler(&mut self, handle: Handle, change: impl FnOnce(&mut Sampler)) -> Result {
        let texture = self.textures.get_mut(handle)?;
        let before = texture.sampler;
        change(&mut texture.sampler);
        if texture.sampler != before {
            texture.fast = FastCopy::absent();
            self.residence.changes += 1;
        }
        if texture.sampler.wrap != before.wrap {
            self.residence.leave_atlas(&mut self.batcher, texture);
        }
        Ok(())
    }

    /// The name of a GL texture that holds the source pixels, and follows updates, until the window closes.
    pub fn gl_name(&mut self, handle: Handle) -> Result<u32> {
        let texture = self.textures.get_mut(handle)?;
        let binding = self.residence.own_copy(&mut self.batcher, texture, false)?;
        self.batcher.backend()?.apply_sampler(binding);
        Ok(binding.texture.0)
    }

    /// Uploads up to `budget` texels of a texture that is not in use yet, and says whether it is now complete.
    pub fn upload_ahead(&mut self, texture: &mut Texture, budget: &mut usize) -> Result<bool> {
        if !self.batcher.has_backend() {
            return Ok(true);
        }
        self.residence.upload_ahead(&mut self.batcher, texture, budget)
    }

    /// Frees what `upload_ahead` made for a texture that will never be used.
    pub fn abandon(&mut self, texture: &mut Texture) {
        self.residence.evict(&mut self.batcher, texture);
    }
}
