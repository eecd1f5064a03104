//! What is being drawn on: the innermost render target that was begun, or else the screen during a frame.

use glam::{Mat4, Vec3};

use super::backend::{Surface, SurfaceId};
use super::{Gfx, State};
use crate::base::pool::Counts;
use crate::base::{Handle, PixelRect, Result, View, color, ensure, error, fail};

#[derive(Clone, Copy)]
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

impl Surface {
    /// From pixels and a z of 0 to 1, to OpenGL's clip space.
    pub fn projection(&self, to_pixels: &glam::Affine2) -> Mat4 {
        let up = if self.is_screen { -1.0 } else { 1.0 };
        let scale = Vec3::new(2.0 / self.size.x as f32, 2.0 * up / self.size.y as f32, 2.0);
        let (axes, origin) = (to_pixels.matrix2, to_pixels.translation);
        Mat4::from_cols(
            (axes.x_axis.extend(0.0) * scale).extend(0.0),
            (axes.y_axis.extend(0.0) * scale).extend(0.0),
            (Vec3::Z * scale).extend(0.0),
            (origin.extend(0.0) * scale - Vec3::new(1.0, up, 1.0)).extend(1.0),
        )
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
        self.batcher.clear(canvas.surface, self.scissor(canvas), color);
        Ok(())
    }

    /// Saves the state and draws on `handle`, from the default state, until `end_target`.
    pub fn begin_target(&mut self, handle: Handle) -> Result {
        ensure!(!self.is_drawing_on(handle), InvalidState, "the target has already been begun");
        let texture = self.textures.get_mut(handle)?;
        let id = self.residence.surface(&mut self.batcher, texture)?;
        texture.mark_drawn_on();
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
        Ok(canvas.surface.projection(&(canvas.view.to_pixels() * self.state.transform)))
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
