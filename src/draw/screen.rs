//! The screen through one frame: starting it black, finishing it, and reading it back.

use glam::{Affine2, UVec2};

use super::backend::{Backend, Surface, SurfaceId, TextureId};
use super::{Canvas, Gfx};
use crate::base::{Handle, PixelRect, Result, View, color, error};
use crate::image::Image;

#[derive(Clone, Copy, Default)]
pub struct ScreenSettings {
    pub depth: bool,
    /// There is a window to show frames in.
    pub visible: bool,
    /// Frames are drawn off screen, where pixels are the same with and without a window, and cannot be covered.
    pub off_screen: bool,
    /// The last finished frame stays readable.
    pub keep_last: bool,
    /// A frame starts with the last one's picture.
    pub carries_over: bool,
    /// The framebuffer of the host's that frames are drawn over, without being cleared.
    pub hosts: Option<u32>,
}

#[derive(Clone, Copy)]
struct Buffer {
    texture: TextureId,
    surface: SurfaceId,
    size: UVec2,
}

#[derive(Default)]
pub struct Screen {
    /// Present during a frame.
    pub canvas: Option<Canvas>,
    pub backdrop: u32,
    settings: ScreenSettings,
    drawn: Option<Buffer>,
    kept: Option<Buffer>,
}

impl Screen {
    pub fn new(settings: ScreenSettings) -> Self {
        Self { settings, ..Self::default() }
    }
}

/// The surface of `buffer`, made again if it is missing or of another size.
fn sized(backend: &mut dyn Backend, buffer: &mut Option<Buffer>, size: UVec2, depth: bool) -> Result<SurfaceId> {
    if let Some(old) = buffer.take_if(|buffer| buffer.size != size) {
        backend.delete_surface(old.surface);
        backend.delete_texture(old.texture);
    }
    if let Some(buffer) = buffer {
        return Ok(buffer.surface);
    }
    let texture = backend.create_texture(size)?;
    let surface = backend.create_surface(texture, size, depth).inspect_err(|_| backend.delete_texture(texture))?;
    Ok(buffer.insert(Buffer { texture, surface, size }).surface)
}

fn read(backend: &mut dyn Backend, surface: SurfaceId, size: UVec2) -> Result<Image> {
    let mut image = Image::blank(size)?;
    backend.read_surface(surface, size, &mut image.pixels);
    image.flip_vertically();
    image.pixels.iter_mut().for_each(|pixel| *pixel |= color::BLACK);
    Ok(image)
}

impl Gfx {
    pub fn begin_frame(&mut self, view: View) -> Result {
        if !self.batcher.has_backend() {
            return Ok(());
        }
        let (size, ScreenSettings { depth, off_screen, .. }) = (view.pixels, self.screen.settings);
        let goes_on = self.screen.settings.carries_over && self.screen.drawn.is_some_and(|drawn| drawn.size == size);
        let id = match off_screen {
            true => sized(self.batcher.backend()?, &mut self.screen.drawn, size, depth)?,
            false => self.screen.settings.hosts.map_or(SurfaceId::WINDOW, SurfaceId),
        };
        let surface = Surface { id, size, is_screen: true };
        let area = view.area();
        self.screen.canvas = Some(Canvas { surface, view, area, has_depth: depth, texture: Handle::NONE, states: 0 });
        self.screen.backdrop = color::BLACK;
        if self.screen.settings.hosts.is_none() && !goes_on {
            self.batcher.clear(surface, PixelRect::of_size(size), color::BLACK);
        }
        Ok(())
    }

    pub fn set_framebuffer(&mut self, framebuffer: u32) {
        self.screen.settings.hosts = Some(framebuffer);
    }

    pub fn check_context(&mut self) -> Result {
        let is_ready = self.batcher.backend().ok().is_none_or(|backend| backend.is_ready());
        crate::base::ensure!(
            is_ready,
            InvalidState,
            "the OpenGL context that the engine was embedded in is not current"
        );
        Ok(())
    }

    /// Follows a change of design resolution in the middle of a frame.
    pub fn change_view(&mut self, view: View) {
        if let Some(canvas) = self.screen.canvas.as_mut().filter(|canvas| canvas.view.pixels == view.pixels) {
            (canvas.view, canvas.area) = (view, view.area());
            self.batcher.recheck();
        }
    }

    /// Draws what is waiting and leaves the frame in the window's back buffer.
    pub fn end_frame(&mut self) -> Result {
        self.take_gl_back();
        self.unwind_to(self.floor);
        self.set_space(Affine2::IDENTITY, false);
        self.reset_clip();
        self.batcher.submit();
        self.forget_unused_recordings();
        self.captures.end_frame();
        self.last_frame = std::mem::take(&mut self.batcher.stats);
        let Some(Canvas { surface, .. }) = self.screen.canvas.take() else { return Ok(()) };
        let (backend, settings) = (self.batcher.backend()?, self.screen.settings);
        if settings.keep_last {
            let kept = sized(backend, &mut self.screen.kept, surface.size, false)?;
            backend.copy_surface(surface.id, kept, surface.size);
        }
        if settings.off_screen && settings.visible {
            backend.copy_surface(surface.id, SurfaceId::WINDOW, surface.size);
        }
        backend.end_frame();
        Ok(())
    }

    /// What has been drawn on the screen so far in this frame.
    pub fn read_screen(&mut self) -> Result<Image> {
        let outside = || error!(InvalidState, "the screen can be read only between hge_frame_begin and hge_frame_end");
        let backend = self.batcher.flushed()?;
        let surface = self.screen.canvas.ok_or_else(outside)?.surface;
        read(backend, surface.id, surface.size)
    }

    /// The last finished frame, once, if the settings keep it.
    pub fn take_last_frame(&mut self) -> Result<Option<Image>> {
        let Some(kept) = self.screen.kept.take() else { return Ok(None) };
        let backend = self.batcher.backend()?;
        let image = read(backend, kept.surface, kept.size);
        backend.delete_surface(kept.surface);
        backend.delete_texture(kept.texture);
        image.map(Some)
    }
}
