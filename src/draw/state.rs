//! The drawing state, its stack, and how it becomes the state of a batch.

use glam::{Affine2, Mat4, Vec2};

use super::backend::{Binding, DrawState, Program, Shading};
use super::residence::FastCopy;
use super::{Blend, Blending, Depth, DrawPath, Gfx, Stats};
use crate::base::pool::Counts;
use crate::base::{Handle, LogLevel, PixelRect, Rect, Result, ensure, limits};

#[derive(Clone, Copy, PartialEq)]
pub struct State {
    pub transform: Affine2,
    /// `transform` is not the identity.
    pub transformed: bool,
    /// The space is y-up: pictures are mirrored back so that they stay upright.
    pub y_up: bool,
    pub clip: Option<PixelRect>,
    pub blending: Blending,
    pub shader: Handle,
    pub color_add: bool,
    pub depth: Depth,
    pub z: f32,
    /// Acts after `transform`, on x, y and z, and leads to the same units with a depth of 0 to 1.
    pub projection: Option<Mat4>,
}

impl Default for State {
    fn default() -> Self {
        Self {
            transform: Affine2::IDENTITY,
            transformed: false,
            y_up: false,
            clip: None,
            blending: Blending::Mode(Blend::Alpha),
            shader: Handle::NONE,
            color_add: false,
            depth: Depth::Off,
            z: 0.5,
            projection: None,
        }
    }
}

/// How much of the state and target stacks belongs to callers further out, and may not be popped.
#[derive(Clone, Copy, Default)]
pub struct Floor {
    pub(super) states: usize,
    pub(super) targets: usize,
}

impl Gfx {
    pub(super) fn state_changed(&mut self) {
        self.batcher.recheck();
        self.batcher.set_additive(self.state.blending == Blending::Mode(Blend::Add));
        self.shaders_in_use.retain(|shader| {
            let in_use = self.saved.iter().chain([&self.state]).any(|state| state.shader == *shader);
            if !in_use {
                self.outbox.let_go(*shader);
            }
            in_use
        });
    }

    pub fn push(&mut self) -> Result {
        let limit = limits::STATE_DEPTH;
        ensure!(self.saved.len() < limit, Limit, "{limit} states are pushed; is a hge_gfx_pop missing?");
        self.saved.push(self.state);
        Ok(())
    }

    pub fn pop(&mut self) -> Result {
        let floor = self.targets.last().map_or(0, |target| target.states).max(self.floor.states);
        ensure!(self.saved.len() > floor, InvalidState, "there is no hge_gfx_push to match");
        self.restore(self.saved.len() - 1);
        Ok(())
    }

    /// Goes back to the state saved at `depth`, dropping it and all above it.
    pub(super) fn restore(&mut self, depth: usize) {
        let State { transform, y_up, .. } = self.saved[depth];
        self.set_space(transform, y_up);
        // A change of space alone ends no batch.
        let is_same = self.state == self.saved[depth] && self.shaders_in_use.is_empty();
        self.state = self.saved[depth];
        self.saved.truncate(depth);
        if !is_same {
            self.state_changed();
        }
    }

    /// Saves the state around a callback, which can then neither leave it changed nor pop its caller's.
    pub fn begin_scope(&mut self) -> Floor {
        self.saved.push(self.state);
        std::mem::replace(&mut self.floor, Floor { states: self.saved.len(), targets: self.targets.len() })
    }

    pub fn end_scope(&mut self, outer: Floor) {
        self.take_gl_back();
        self.unwind_to(self.floor);
        self.restore(self.floor.states - 1);
        self.floor = outer;
    }

    /// Starts drawing on the screen from the default state, without that counting in the frame's statistics.
    pub fn begin_overlay(&mut self) -> (Floor, Stats) {
        self.take_gl_back();
        self.unwind_to(self.floor);
        self.batcher.submit();
        let outer = self.begin_scope();
        self.state = State::default();
        self.state_changed();
        (outer, self.batcher.stats)
    }

    pub fn end_overlay(&mut self, (outer, stats): (Floor, Stats)) {
        self.end_scope(outer);
        self.batcher.submit();
        self.batcher.stats = stats;
    }

    /// Ends the targets and pops the states above `floor`.
    pub(super) fn unwind_to(&mut self, floor: Floor) {
        if self.targets.len() > floor.targets {
            self.outbox.log(LogLevel::Warning, "hge_gfx_begin_target was not matched by hge_gfx_end_target".into());
        }
        while self.targets.len() > floor.targets {
            self.leave_target();
        }
        if self.saved.len() > floor.states {
            self.outbox.log(LogLevel::Warning, "hge_gfx_push was not matched by hge_gfx_pop".into());
            self.restore(floor.states);
        }
    }

    pub fn transform(&self) -> Affine2 {
        self.state.transform
    }

    pub fn z(&self) -> f32 {
        self.state.z
    }

    pub fn has_projection(&self) -> bool {
        self.state.projection.is_some()
    }

    pub fn is_y_up(&self) -> bool {
        self.state.y_up
    }

    pub fn set_transform(&mut self, transform: Affine2) {
        self.batcher.end_run();
        self.state.transform = transform;
        self.state.transformed = transform != Affine2::IDENTITY;
    }

    /// Sets the transform, and whether y points up in the space that it leads from.
    pub fn set_space(&mut self, transform: Affine2, y_up: bool) {
        self.set_transform(transform);
        self.state.y_up = y_up;
    }

    /// Makes `inner` apply to what is drawn before the current transform does.
    pub fn concat(&mut self, inner: Affine2) {
        self.set_transform(self.state.transform * inner);
    }

    /// Turns clockwise on screen, whichever way y points.
    pub fn rotate(&mut self, angle: f32) {
        self.concat(Affine2::from_angle(if self.state.y_up { -angle } else { angle }));
    }

    /// Clips to the upright box around `rect`, which is in the current space.
    pub fn set_clip(&mut self, rect: Rect, within_current: bool) -> Result {
        ensure!(rect.size().cmpge(Vec2::ZERO).all(), InvalidArgument, "the clip's width or height is negative");
        self.clip_to(rect, self.state.transform, within_current)
    }

    /// Narrows the clip to the upright box around `rect`, which is in a space of the caller's.
    pub fn clip_in(&mut self, rect: Rect, transform: &Affine2) -> Result {
        self.clip_to(rect, *transform, true)
    }

    fn clip_to(&mut self, rect: Rect, transform: Affine2, within_current: bool) -> Result {
        let to_pixels = self.canvas()?.view.to_pixels() * transform;
        let clip = PixelRect::covered_by(rect.bounds_under(&to_pixels));
        let outer = self.state.clip.filter(|_| within_current);
        self.state.clip = Some(outer.map_or(clip, |outer| outer.intersection(&clip)));
        self.batcher.recheck();
        Ok(())
    }

    pub fn reset_clip(&mut self) {
        self.state.clip = None;
        self.batcher.recheck();
    }

    #[inline]
    pub fn blending(&self) -> Blending {
        self.state.blending
    }

    #[inline]
    pub fn set_blending(&mut self, blending: Blending) {
        self.state.blending = blending;
        match blending {
            Blending::Mode(mode @ (Blend::Alpha | Blend::Add)) => self.batcher.set_additive(mode == Blend::Add),
            _ => self.batcher.recheck(),
        }
    }

    pub fn set_color_add(&mut self, on: bool) {
        self.state.color_add = on;
        self.batcher.recheck();
    }

    pub fn set_depth(&mut self, depth: Depth) {
        self.state.depth = depth;
        self.batcher.recheck();
    }

    pub fn set_z(&mut self, z: f32) -> Result {
        let fits = (0.0..=1.0).contains(&z) || self.state.projection.is_some() && z.is_finite();
        ensure!(fits, InvalidArgument, "z is {z}; without a projection it runs from 0 (near) to 1");
        self.state.z = z;
        Ok(())
    }

    /// Adds to z. Without a projection the sum is kept from 0 to 1.
    pub fn raise_z(&mut self, by: f32) {
        let z = self.state.z + by;
        self.state.z = if self.state.projection.is_some() { z } else { z.clamp(0.0, 1.0) };
    }

    /// Also puts z where it starts: at 0 under a projection, and halfway without one.
    pub fn set_projection(&mut self, projection: Option<Mat4>) {
        (self.state.projection, self.state.z) = (projection, if projection.is_some() { 0.0 } else { 0.5 });
        self.batcher.recheck();
    }

    pub fn set_shader(&mut self, shader: Handle) -> Result {
        if shader != Handle::NONE && !self.shaders_in_use.contains(&shader) {
            self.shaders.hold(shader)?;
            self.shaders_in_use.push(shader);
        }
        self.state.shader = shader;
        self.state_changed();
        Ok(())
    }

    /// Whether the state lets a draw take the fast path.
    pub(super) fn allows_fast(&self) -> bool {
        let State { blending, shader, color_add, depth, .. } = self.state;
        matches!(blending, Blending::Mode(Blend::Alpha | Blend::Add))
            && (shader, color_add, depth) == (Handle::NONE, false, Depth::Off)
            && self.state.projection.is_none()
            && self.path != DrawPath::General
    }

    /// The fast copy of `texture`, or of white for none, when the state allows the fast path.
    pub(super) fn fast_copy(&mut self, texture: Handle) -> Result<Option<FastCopy>> {
        self.canvas_for(texture)?;
        if !self.allows_fast() {
            return Ok(None);
        }
        if texture == Handle::NONE {
            return self.residence.fast_white(&mut self.batcher).map(Some);
        }
        let texture = self.textures.get_mut(texture)?;
        self.residence.make_fast_copy(&mut self.batcher, texture)?;
        Ok(Some(texture.fast))
    }

    /// Makes the open batch one that accepts quads of `copy`.
    pub(super) fn open_fast(&mut self, copy: &FastCopy) -> Result {
        let state = self.draw_state(copy.binding, Program::Tinted { uv_scale: copy.uv_scale })?;
        self.batcher.open_fast(&state, copy.key)
    }

    /// The state in which the general path draws `texture`, or white for none.
    pub(super) fn general_state(&mut self, texture: Handle) -> Result<DrawState> {
        let has_depth = self.canvas_for(texture)?.has_depth;
        ensure!(
            has_depth || self.state.depth == Depth::Off,
            InvalidState,
            "depth is on and there is no depth buffer; ask for one in hge_config or hge_texture_create_target"
        );
        let custom = self.state.shader.some().map(|shader| self.ready_program(shader)).transpose()?;
        let premultiplied_output = matches!(self.state.blending, Blending::Mode(_));
        let premultiply = premultiplied_output && custom.is_none();
        let (binding, premultiplied_texture) = match texture.some() {
            None => (self.residence.own_white(&mut self.batcher)?, premultiply),
            Some(texture) => {
                let texture = self.textures.get_mut(texture)?;
                let binding = self.residence.own_copy(&mut self.batcher, texture, premultiply)?;
                (binding, premultiply || texture.is_premultiplied())
            }
        };
        let State { color_add, depth, .. } = self.state;
        let discard_transparent = depth == Depth::Write;
        let shading = Shading { premultiplied_texture, premultiplied_output, color_add, discard_transparent };
        self.draw_state(binding, Program::General { shading, custom })
    }

    pub(super) fn draw_state(&self, binding: Binding, program: Program) -> Result<DrawState> {
        let canvas = self.canvas()?;
        // Outside the general path, adding is blending with an alpha of 0.
        let general = matches!(program, Program::General { .. });
        let blending = if general { self.state.blending } else { Blending::Mode(Blend::Alpha) };
        Ok(DrawState {
            surface: canvas.surface,
            scissor: self.scissor(canvas),
            to_pixels: canvas.view.to_pixels(),
            projection: self.state.projection,
            binding,
            program,
            blend: blending.func(canvas.surface.is_screen),
            depth: self.state.depth,
        })
    }
}
