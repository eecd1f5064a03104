//! The statistics that `HEDGEROW_STATS` draws over a game.

use std::collections::VecDeque;
use std::time::Instant;

use glam::{Affine2, Vec2};

use super::Engine;
use crate::base::{Rect, Result, color};
use crate::text::Style;

const FRAMES: usize = 120;
const GRAPH: Rect = Rect { x: 8.0, y: 8.0, width: 2.0 * FRAMES as f32, height: 40.0 };
/// The time that fills the graph's height: two frames at 60 a second.
const TALLEST: f32 = 2.0 / 60.0;

pub struct Overlay {
    /// For each recent frame, its step and how long the game worked on it.
    times: VecDeque<[f32; 2]>,
    pub began: Instant,
}

impl Default for Overlay {
    fn default() -> Self {
        Self { times: VecDeque::new(), began: Instant::now() }
    }
}

impl Engine {
    pub(super) fn draw_overlay(&mut self) -> Result {
        let stats = self.stats();
        let Self { overlay: Some(overlay), gfx, text, clock, display, .. } = self else { return Ok(()) };
        if !display.is_open() {
            return Ok(());
        }
        let work = overlay.began.elapsed().as_secs_f32();
        overlay.times.truncate(FRAMES - 1);
        overlay.times.push_front([clock.delta, work]);
        let figures = format!(
            "{:.0} fps, {:.2} ms of work\n{} draw calls, {} quads, {} retained\n\
             breaks: {} texture, {} blend, {} shader,\n{} clip, {} flush\n{} objects, {:.1} MB of textures",
            clock.fps,
            work * 1000.0,
            stats.draw_calls,
            stats.fast_quads + stats.general_quads + stats.instanced_sprites,
            stats.retained_quads,
            stats.breaks_by_texture,
            stats.breaks_by_blend,
            stats.breaks_by_shader,
            stats.breaks_by_clip,
            stats.breaks_by_flush,
            stats.objects,
            stats.texture_bytes as f64 / 1e6,
        );

        let outer = gfx.begin_overlay();
        // It keeps its size on the monitor, whatever the design resolution.
        let corner = Affine2::from_translation(display.view.area().min.as_vec2());
        gfx.set_transform(
            display.view.to_pixels().inverse() * corner * Affine2::from_scale(Vec2::splat(display.metrics.density)),
        );
        let mut draw = || {
            gfx.rect(Rect::of_size(GRAPH.end() + Vec2::new(8.0, 94.0)), 0.0, None, 0xC010_1418)?;
            for (age, [step, work]) in overlay.times.iter().enumerate() {
                for (seconds, color) in [(step, 0xFF3C_6E47), (work, 0xFFF2_C14E)] {
                    let height = GRAPH.height * (seconds / TALLEST).min(1.0);
                    let corner = GRAPH.end() - Vec2::new(2.0 * (age + 1) as f32, height);
                    gfx.rect(Rect::new(corner, Vec2::new(2.0, height)), 0.0, None, color)?;
                }
            }
            let at = Vec2::new(GRAPH.x, GRAPH.end().y + 4.0);
            text.draw(gfx, at, &figures, &Style { size: 12.0, ..Style::default() }, &[], color::WHITE)
        };
        let drawn = draw();
        gfx.end_overlay(outer);
        drawn
    }
}
