//! One frame: taking input, stepping the clock, drawing trees, and presenting.

use std::time::Instant;

use super::clock::STANDARD_STEP;
use super::{Engine, Session};
use crate::base::{LogLevel, Result, ensure};
use crate::input::replay::Line;
use crate::input::{Event, EventKind};
use crate::platform::Metrics;

/// Where vsync works, a cap this far above the refresh rate never waits; where it silently does not, the cap does.
const VSYNC_SLACK: f32 = 1.03;
const WINDOWLESS_RATE: f32 = 60.0;

impl Engine {
    pub(super) fn record(&mut self, line: impl FnOnce(&Self) -> Line) {
        if let Some(line) = self.recorder.is_some().then(|| line(self)) {
            self.recorder.iter_mut().for_each(|recorder| recorder.add(&line));
        }
    }

    /// Queues an event for the next frame. It is not recorded: a replayed game injects it again.
    pub fn inject(&mut self, event: Event) -> Result {
        let from_engine = matches!(event.kind, EventKind::JobDone | EventKind::ChannelDone);
        ensure!(!from_engine, InvalidArgument, "only the engine reports that a job or a channel is done");
        event.check().map(|()| self.injected.push(event))
    }

    /// Collects this frame's events in `arriving`, and returns its step, or nothing when a replay is over.
    fn gather(&mut self) -> Option<f32> {
        let display = &mut self.display;
        if let Some(window) = display.visible() {
            window.pump();
        }
        let follows_recording = self.player.as_ref().is_some_and(|player| player.window.is_some());
        if let Some(metrics) = display.changed_metrics().filter(|_| !follows_recording) {
            // Positions that arrive with a resize are already in the new window.
            self.set_metrics(metrics);
            self.arriving.push(metrics.to_event());
        }
        let view = self.display.view;
        if let Some(window) = self.display.visible() {
            window.take_events(&view, &mut self.arriving);
        }
        let measured = if self.display.context.headless { STANDARD_STEP } else { self.clock.measure() };
        let Some(player) = &mut self.player else { return Some(measured) };
        self.arriving.retain(|event| matches!(event.kind, EventKind::Quit | EventKind::Resize));
        player.next_frame(&mut self.arriving).or(self.controls.frames.map(|_| STANDARD_STEP))
    }

    /// Says whether there is a frame to run.
    fn take_input(&mut self) -> bool {
        self.input.begin_frame();
        let Some(step) = self.gather() else { return false };
        let mut events = std::mem::take(&mut self.arriving);
        events.iter().for_each(|event| self.record(|_| Line::Event(event.clone())));
        events.append(&mut self.injected);
        for event in events.drain(..) {
            match event.kind {
                EventKind::Resize => self.set_metrics(Metrics::from_event(&event)),
                EventKind::Quit => self.quitting |= !self.manual_quit,
                _ => {}
            }
            self.input.apply(event);
        }
        self.arriving = events;
        self.clock.step(step);
        true
    }

    fn write_recording(&mut self) {
        if let Some(Err(error)) = self.recorder.as_mut().map(|recorder| recorder.end_frame(self.clock.delta)) {
            self.outbox.log(LogLevel::Error, error.to_string());
            self.recorder = None;
        }
    }

    pub(super) fn save_screenshot(&mut self) {
        let Some(path) = &self.controls.screenshot else { return };
        if let Err(error) =
            self.gfx.take_last_frame().and_then(|frame| frame.map(|frame| frame.save_png(path)).transpose())
        {
            self.outbox.log(LogLevel::Error, format!("HEDGEROW_SCREENSHOT: {error}"));
        }
    }

    /// Ends the recording of a frame that the host began and never ended.
    pub(super) fn abandon_frame(&mut self) {
        if std::mem::take(&mut self.in_frame) {
            self.write_recording();
        }
    }

    pub fn end_frame(&mut self) -> Result {
        ensure!(self.in_frame, InvalidState, "no frame has begun");
        self.abandon_frame();
        self.autoreleased.drain(..).rev().for_each(|handle| self.outbox.let_go(handle));
        let overlaid = self.draw_overlay();
        self.text.end_frame();
        self.storage.end_frame();
        self.gfx.end_frame().and(overlaid).and(self.mix_frame())?;
        let vsync_rate = self.display.visible().map(|window| {
            window.present();
            window.monitor().1 as f32 * VSYNC_SLACK
        });
        match self.frame_rate {
            _ if self.display.context.headless => {}
            0 if self.display.guest.is_some() => {}
            0 => self.clock.pace(vsync_rate.unwrap_or(WINDOWLESS_RATE)),
            rate @ 1.. => self.clock.pace(rate as f32),
            _ => {}
        }
        Ok(())
    }
}

impl Session<'_> {
    /// Says whether there is a frame to run. When there is not, the request to quit has been used up.
    pub fn begin_frame(&mut self) -> Result<bool> {
        self.collect_mail();
        let doomed = self.is_doomed();
        let engine = self.engine();
        ensure!(!engine.in_frame, InvalidState, "the last frame has not been ended with hge_frame_end");
        engine.gfx.check_context()?;
        if engine.backend_is_stale {
            engine.connect()?;
        }
        engine.quitting |= std::mem::take(&mut engine.graph.director.ended);
        let limit_reached = engine.controls.frames.is_some_and(|limit| engine.clock.frame >= limit);
        let stepped = !(engine.quitting || limit_reached || doomed) && engine.take_input();
        if std::mem::take(&mut engine.quitting) || !stepped {
            if stepped {
                engine.write_recording();
            }
            engine.save_screenshot();
            return Ok(false);
        }
        engine.log.begin_frame();
        engine.overlay.iter_mut().for_each(|overlay| overlay.began = Instant::now());
        engine.gfx.begin_frame(engine.display.view)?;
        engine.in_frame = true;
        match engine.player.as_ref().map(|player| player.loading) {
            Some(count) => self.wait_for_jobs(count)?,
            None => self.finish_ready_jobs()?,
        }
        let engine = self.engine();
        if engine.loader.unfinished() > 0 {
            engine.record(|engine| Line::Loading(engine.loader.unfinished()));
        }
        self.report_channels()?;
        self.step_scene();
        Ok(true)
    }
}
