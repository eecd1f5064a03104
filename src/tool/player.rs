//! Playing a sound over its waveform. Space pauses, and a click seeks.

use glam::Vec2;

use crate::audio::{ChannelEnd, Play, Sound};
use crate::base::{Handle, Held, Rect, Result, color};
use crate::engine::Engine;
use crate::input::codes::{Key, MouseButton};
use crate::text::Style;

const BARS: usize = 400;
const MARGIN: f32 = 40.0;

pub struct Player {
    sound: Held,
    channel: Handle,
    /// The peak of each stretch of the sound. Tracker music has none until it is played.
    peaks: Vec<f32>,
}

impl Player {
    pub fn new(engine: &mut Engine, sound: Sound) -> Result<Self> {
        let peak = |bar: usize| {
            let planes = sound.samples().into_iter().flatten();
            let stretch =
                planes.flat_map(|plane| &plane[bar * plane.len() / BARS..((bar + 1) * plane.len()).div_ceil(BARS)]);
            stretch.fold(0.0f32, |peak, sample| peak.max(sample.abs())).min(1.0)
        };
        let peaks = (0..BARS).map(peak).collect();
        engine.tend_speaker()?;
        let sound = Held::insert(&mut engine.audio.sounds, sound, &engine.outbox)?;
        let mut player = Self { sound, channel: Handle::NONE, peaks };
        player.play(engine, 0.0).map(|()| player)
    }

    fn play(&mut self, engine: &mut Engine, start: f64) -> Result {
        self.stop(engine)?;
        Ok(self.channel =
            engine.audio.play(self.sound.handle(), &Play { controls: [1.0, 0.0, 1.0], start, ..Play::default() })?)
    }

    pub fn stop(&self, engine: &mut Engine) -> Result {
        if engine.audio.channels.find(self.channel).is_some() {
            engine.audio.stop(self.channel, 0.0, ChannelEnd::Stopped)
        } else {
            Ok(())
        }
    }

    pub fn frame(&mut self, engine: &mut Engine) -> Result {
        let (area, length) =
            (Rect::of_size(engine.graph.screen).inset([MARGIN; 4]), engine.audio.sounds[self.sound.handle()].seconds());
        let state = engine.audio.channels.find(self.channel).filter(|channel| channel.end.is_none());
        let (position, paused) =
            (state.map_or(length, |channel| channel.position()), state.map(|channel| channel.paused));
        if engine.input.mouse_button(MouseButton::Left as u32)?.pressed {
            self.play(
                engine,
                length * f64::from((engine.input.mouse.x - area.x) / area.width.max(1.0)).clamp(0.0, 1.0),
            )?;
        } else if engine.input.key(Key::Space as u32)?.pressed {
            match paused {
                Some(paused) => engine.audio.pause(self.channel, !paused)?,
                None => self.play(engine, 0.0)?,
            }
        }
        for (bar, peak) in self.peaks.iter().enumerate() {
            let (share, size) = (
                bar as f32 / (BARS - 1) as f32,
                Vec2::new(area.width / BARS as f32, (peak * area.height * 0.8).max(6.0)),
            );
            let color = if f64::from(share) * length <= position { 0xFF37_9C67 } else { 0xFF58_6170 };
            engine.gfx.rect(area.holding(size, Vec2::new(share, 0.5)), 0.0, None, color)?;
        }
        let sound = &engine.audio.sounds[self.sound.handle()];
        let place =
            sound.song().map(|song| song.place_at(position)).map(|[order, row]| format!(", order {order}, row {row}"));
        let kind = if sound.is_stereo { "stereo" } else { "mono" };
        let line = format!("{position:.2} of {length:.2} s, {} Hz, {kind}{}", sound.rate, place.unwrap_or_default());
        engine.text.draw(&mut engine.gfx, Vec2::new(area.x, area.end().y), &line, &Style::default(), &[], color::WHITE)
    }
}
