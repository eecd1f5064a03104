//! What is being drawn on: the innermost render target that was begun, or else the screen during a frame.

use glam::{Affine2, Mat4, Vec2, Vec3};

use super::backend::{Surface, SurfaceId};
use super::{Gfx, State};
use crate::base::pool::Counts;
use crate::base::{Handle, PixelRect, Rect, Result, View, color, ensure, error, fail};

#[derive(Clone, Copy, PartialEq)]
pub struct Canvas {
    pub surface: Surface,
    pub view: View,
    pub area: PixelRect,
    pub has_depth: bool,
    /// The target, which the canvas holds; none for the screen.
    pub texture: Handle,
    /// How many states were saved once the target had begun.
    pub states: usize,
}

impl Canvas {
    /// Makes a target whose window has closed draw nothing until it is ended.
    pub fn orphan(&mut self) {
        self.surface.id = SurfaceId::WINDOW;
        self.area = PixelRect::default();
    }
}

fn to_3d(transform: &Affine2) -> Mat4 {
    let column = |axis: Vec2, w| axis.extend(0.0).extend(w);
    let (x, y, origin) = (transform.x_axis, transform.y_axis, transform.translation);
    Mat4::from_cols(column(x, 0.0), column(y, 0.0), Vec3::Z.extend(0.0), column(origin, 1.0))
}

impl Surface {
    /// From pixels and a z of 0 to 1, to OpenGL's clip space.
    pub fn projection(&self, to_pixels: &Affine2) -> Mat4 {
        let up = if self.is_screen { -1.0 } else { 1.0 };
        let scale = Vec3::new(2.0 / self.size.x as f32, 2.0 * up / self.size.y as f32, 2.0);
        Mat4::from_translation(-Vec3::new(1.0, up, 1.0)) * Mat4::from_scale(scale) * to_3d(to_pixels)
    }
}

impl Gfx {
    pub(super) fn canvas(&self) -> Result<&Canvas> {
        self.targets.last().or(self.screen.canvas.as_ref()).ok_or_else(|| match self.batcher.has_backend() {
            true => error!(InvalidState, "there is nothing to draw on outside hge_frame_begin and hge_frame_end"),
            false => error!(InvalidState, "no window is open; call hge_window_open first"),
        })
    }

    /// The canvas, if `texture` can be drawn on it now.
    pub(super) fn canvas_for(&self, texture: Handle) -> Result<&Canvas> {
        ensure!(!self.host_has_gl, InvalidState, "the engine cannot draw between hge_gfx_begin_gl and hge_gfx_end_gl");
        ensure!(
            !self.is_drawing_on(texture),
            InvalidState,
            "a target cannot be drawn before hge_gfx_end_target ends it"
        );
        self.canvas()
    }

    pub(super) fn is_drawing_on(&self, texture: Handle) -> bool {
        self.targets.iter().any(|target| target.texture == texture)
    }

    pub(super) fn scissor(&self, canvas: &Canvas) -> PixelRect {
        self.state.clip.map_or(canvas.area, |clip| clip.intersection(&canvas.area))
    }

    pub fn clear(&mut self, color: u32) -> Result {
        let canvas = self.canvas_for(Handle::NONE)?;
        let color = if canvas.surface.is_screen { color | color::BLACK } else { color::premultiply(color) };
        let (surface, scissor) = (canvas.surface, self.scissor(canvas));
        if surface.is_screen && scissor == canvas.area {
            self.screen.backdrop = color;
        }
        self.batcher.clear(surface, scissor, color);
        Ok(())
    }

    /// The colour that the screen was last cleared to.
    pub fn backdrop(&self) -> u32 {
        self.screen.backdrop
    }

    /// Saves the state and draws on `handle`, from the default state, until `end_target`.
    pub fn begin_target(&mut self, handle: Handle) -> Result {
        ensure!(!self.is_drawing_on(handle), InvalidState, "the target has already been begun");
        let texture = self.textures.get_mut(handle)?;
        let id = self.residence.surface(&mut self.batcher, texture)?;
        texture.mark_drawn_on();
        self.residence.changes += u64::from(texture.sampler.mipmaps);
        let surface = Surface { id, size: texture.image.size, is_screen: false };
        let has_depth = texture.target.as_ref().is_some_and(|target| target.depth);
        let view = View::plain(texture.image_size);
        self.push()?;
        self.textures.hold(handle)?;
        self.targets.push(Canvas {
            surface,
            view,
            area: view.area(),
            has_depth,
            texture: handle,
            states: self.saved.len(),
        });
        self.state = State::default();
        self.state_changed();
        Ok(())
    }

    pub fn end_target(&mut self) -> Result {
        ensure!(self.targets.len() > self.floor.targets, InvalidState, "there is no hge_gfx_begin_target to match");
        self.leave_target();
        Ok(())
    }

    pub(super) fn leave_target(&mut self) {
        if let Some(target) = self.targets.pop() {
            self.textures[target.texture].mark_drawn_on();
            self.outbox.let_go(target.texture);
            self.restore(target.states - 1);
        }
    }

    /// From the current space to clip space, for the host's own GL.
    pub fn matrix(&self) -> Result<Mat4> {
        let canvas = self.canvas()?;
        let to_clip = canvas.surface.projection(&canvas.view.to_pixels());
        Ok(to_clip * self.state.projection.unwrap_or_default() * to_3d(&self.state.transform))
    }

    /// The part of the canvas that can be drawn on, in the units that the transform leads to.
    pub fn drawable_area(&self) -> Result<Rect> {
        let canvas = self.canvas()?;
        Ok(self.scissor(canvas).to_rect().bounds_under(&canvas.view.to_pixels().inverse()))
    }

    /// Outside this nothing shows, unless a shader or a projection may move it.
    pub fn culling_area(&self) -> Result<Option<Rect>> {
        let is_flat = self.state.shader == Handle::NONE && self.state.projection.is_none();
        self.drawable_area().map(|area| is_flat.then_some(area))
    }

    /// The size of the canvas, in the units that the transform leads to.
    pub fn canvas_size(&self) -> Result<Vec2> {
        Ok(self.canvas()?.view.size)
    }

    /// From the current space to the canvas's pixels.
    pub fn to_pixels(&self) -> Result<Affine2> {
        Ok(self.canvas_for(Handle::NONE)?.view.to_pixels() * self.state.transform)
    }

    /// Draws what is waiting, and lets the host call GL until `end_gl`.
    pub fn begin_gl(&mut self) -> Result {
        let canvas = self.canvas_for(Handle::NONE)?;
        let (surface, scissor) = (canvas.surface, self.scissor(canvas));
        self.batcher.flushed()?.hand_over(surface, scissor);
        self.host_has_gl = true;
        Ok(())
    }

    pub fn end_gl(&mut self) -> Result {
        if !self.host_has_gl {
            fail!(InvalidState, "there is no hge_gfx_begin_gl to match");
        }
        self.take_gl_back();
        Ok(())
    }

    pub(super) fn take_gl_back(&mut self) {
        if std::mem::take(&mut self.host_has_gl)
            && let Ok(backend) = self.batcher.backend()
        {
            backend.take_back();
        }
    }
}
