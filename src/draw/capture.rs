//! Drawing aside, on a target that matches the canvas pixel for pixel, so that the result can be masked, faded or bent.

use glam::{Affine2, Vec2};

use super::{Blending, Factor, Gfx, Picture, State, Texture, TextureSettings};
use crate::base::{Handle, Held, PixelRect, Rect, Result, color};

/// A target that has not been needed for this many frames is freed.
const IDLE_FRAMES: u32 = 120;
const THRESHOLD_SHADER: &str = "uniform float threshold; void main() { hge_out = vec4(hge_out.a > threshold); }";

#[derive(Default)]
pub struct Captures {
    /// With how many frames each has been idle.
    spare: Vec<(Held, u32)>,
    threshold_shader: Option<Held>,
}

impl Captures {
    pub fn end_frame(&mut self) {
        self.spare.iter_mut().for_each(|(_, idle)| *idle += 1);
        self.spare.retain(|(_, idle)| *idle < IDLE_FRAMES);
    }

    pub fn object_count(&self) -> usize {
        self.spare.len() + usize::from(self.threshold_shader.is_some())
    }
}

impl Gfx {
    /// Goes on drawing, in the same state, on a transparent stand-in for the canvas, until `end_target`.
    /// Only the part inside the clip is cleared, or may be used.
    pub fn begin_capture(&mut self) -> Result<Held> {
        let (canvas, state) = (*self.canvas_for(Handle::NONE)?, self.state);
        let settings = TextureSettings { depth_buffer: canvas.has_depth, ..TextureSettings::default() };
        let fits = |(spare, _): &(Held, u32)| {
            let texture = &self.textures[spare.handle()];
            texture.image_size() == canvas.view.pixels && texture.settings().depth_buffer == canvas.has_depth
        };
        let target = match self.captures.spare.iter().rposition(fits) {
            Some(at) => self.captures.spare.remove(at).0,
            None => self.own(Texture::target(canvas.view.pixels, &settings)?)?,
        };
        self.begin_target(target.handle())?;
        self.state = state;
        self.state_changed();
        self.clear(0)?;
        if let Some(stand_in) = self.targets.last_mut() {
            (stand_in.view, stand_in.area) = (canvas.view, canvas.area);
        }
        Ok(target)
    }

    pub fn return_capture(&mut self, target: Held) {
        self.captures.spare.push((target, 0));
    }

    /// Leaves only the clip of the state, for putting a capture back.
    pub fn plain_state(&mut self) {
        self.state = State { clip: self.state.clip, ..State::default() };
        self.state_changed();
    }

    /// From the units that the transform leads to, to a capture's texture coordinates.
    pub fn capture_uvs(&self) -> Result<Affine2> {
        let view = self.canvas()?.view;
        Ok(Affine2::from_scale(view.pixels.as_vec2().recip()) * view.to_pixels())
    }

    /// Draws a capture where it was captured, in the current space and state.
    pub fn draw_capture(&mut self, capture: &Held, color: u32) -> Result {
        let canvas = self.canvas()?;
        let source = PixelRect::to_rect(canvas.area);
        let destination = source.bounds_under(&canvas.view.to_pixels().inverse());
        self.picture(&Picture { texture: capture.handle(), source, destination, color })
    }

    /// Keeps the canvas as far as `mask` is opaque, or with `inverted` as far as it is not.
    /// With a threshold, the mask counts as opaque where its alpha is above that, and as clear elsewhere.
    pub fn apply_mask(&mut self, mask: &Held, inverted: bool, threshold: Option<f32>) -> Result {
        self.plain_state();
        let factors = [Factor::Zero, if inverted { Factor::OneMinusSrcAlpha } else { Factor::SrcAlpha }];
        self.set_blending(Blending::Factors { color: factors, alpha: factors });
        if let Some(threshold) = threshold {
            let shader = match &self.captures.threshold_shader {
                Some(shader) => shader.handle(),
                None => {
                    let shader = self.new_shader(None, Some(THRESHOLD_SHADER))?;
                    self.captures
                        .threshold_shader
                        .insert(Held::insert(&mut self.shaders, shader, &self.outbox)?)
                        .handle()
                }
            };
            self.set_uniform(shader, "threshold", &[threshold])?;
            self.set_shader(shader)?;
        }
        self.draw_capture(mask, color::WHITE)
    }

    /// Covers the canvas, within the clip.
    pub fn cover(&mut self, color: u32) -> Result {
        self.rect(Rect::new(Vec2::ZERO, self.canvas_size()?), 0.0, None, color)
    }
}
