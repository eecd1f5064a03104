//! One playing sound, as the mixer has it.
//!
//! Its gain never jumps: a change, a pause, a stop and a seek all go by a short ramp, and it only stands still or
//! jumps once it is silent. A start from the beginning is at full gain, so that an attack is kept.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use glam::{Vec2, Vec4};

use super::feed::Feed;
use super::resample::{self, FRACTION_BITS, ONE_FRAME, Ramp, SOURCE_FRAMES, TAPS};
use super::{Seconds, Slide};

/// The most frames that are mixed at once, and the most frames of a source for each of them.
pub(super) const BLOCK: usize = 256;
const FASTEST: usize = SOURCE_FRAMES / BLOCK;
/// How long a gain takes from 1 to 0.
const RAMP_SECONDS: f32 = 0.005;

/// What the engine's thread can see of a voice.
#[derive(Default)]
pub struct Progress {
    pub(super) position: Seconds,
    /// How many seeks that position is after.
    pub(super) seeks: AtomicU32,
}

pub enum Change {
    Slide(usize, Slide),
    Pause(bool),
    /// To a frame, as the seek of this number.
    Seek(u64, u32),
    /// At this time on the mixer's clock.
    Stop(f64),
}

/// The mix of one block, and room to gather a voice's source in.
pub struct Bus {
    pub sides: [[Vec4; BLOCK / 4]; 2],
    source: [Vec<f32>; 2],
    pub frames: usize,
    pub rate: f32,
    /// The time at the end of the block.
    pub now: f64,
}

impl Bus {
    pub fn new(rate: u32) -> Self {
        let source = [(); 2].map(|()| vec![0.0; SOURCE_FRAMES + TAPS]);
        Self { sides: [[Vec4::ZERO; _]; 2], source, frames: 0, rate: rate as f32, now: 0.0 }
    }
}

pub struct Voice {
    pub group: usize,
    feed: Feed,
    rate: f32,
    planes: usize,
    controls: [Slide; 3],
    paused: bool,
    stops_at: f64,
    seek: Option<(u64, u32)>,
    seeks: u32,
    progress: Arc<Progress>,
    /// Absent until a voice that starts at full gain has started.
    gain: Option<Vec2>,
    /// The source around the next frame, once it has been read, and how far past its second frame that lies.
    window: Option<[[f32; TAPS]; 2]>,
    fraction: u64,
    /// How many frames have been read past the end.
    overrun: usize,
}

impl Voice {
    pub fn new(
        feed: Feed,
        sound: &super::Sound,
        controls: [Slide; 3],
        group: usize,
        paused: bool,
        progress: Arc<Progress>,
    ) -> Self {
        Self {
            group,
            gain: (feed.position() > 0).then_some(Vec2::ZERO),
            feed,
            rate: sound.rate as f32,
            planes: 1 + usize::from(sound.is_stereo),
            controls,
            paused,
            stops_at: f64::INFINITY,
            seek: None,
            seeks: 0,
            progress,
            window: None,
            fraction: 0,
            overrun: 0,
        }
    }

    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Slide(control, slide) => self.controls[control] = slide,
            Change::Pause(paused) => self.paused = paused,
            Change::Seek(frame, seeks) => self.seek = Some((frame, seeks)),
            Change::Stop(time) => self.stops_at = time,
        }
    }

    fn is_silent(&self) -> bool {
        self.gain.is_none_or(|gain| gain == Vec2::ZERO)
    }

    /// Returns the gain at the start and at the end of the block.
    fn ramp(&mut self, target: Vec2, bus: &Bus) -> [Vec2; 2] {
        let from = self.gain.unwrap_or(target);
        let most = bus.frames as f32 / (RAMP_SECONDS * bus.rate) * from.max(target).max(Vec2::ONE);
        let is_near = (target - from).abs().cmple(most);
        [from, *self.gain.insert(Vec2::select(is_near, target, from + (target - from).signum() * most))]
    }

    /// Adds one block to the bus, and says whether there is more to come. `volume` is that of its groups.
    pub fn mix(&mut self, bus: &mut Bus, volume: f32) -> bool {
        let is_stopping = bus.now >= self.stops_at;
        if self.is_silent() {
            if is_stopping {
                return false;
            }
            if let Some((frame, seeks)) = self.seek.take() {
                self.feed.seek(frame, seeks);
                (self.seeks, self.window, self.fraction, self.overrun) = (seeks, None, 0, 0);
                self.gain = (frame > 0).then_some(Vec2::ZERO);
            }
            // A stream is kept drained of what it had decoded before a seek, even while it is paused.
            if !self.feed.is_ready() || self.paused {
                return true;
            }
        }
        let [own, pan, pitch] = self.controls.map(|control| control.value(bus.now));
        let is_fading = is_stopping || self.paused || self.seek.is_some();
        let target = if is_fading { Vec2::ZERO } else { own * volume * Vec2::new(1.0 - pan, 1.0 + pan).min(Vec2::ONE) };
        let [from, to] = self.ramp(target, bus);

        let step = (f64::from(pitch) * f64::from(self.rate) / f64::from(bus.rate)).min(FASTEST as f64);
        let (step, source) = ((step * ONE_FRAME as f64) as u64, &mut bus.source[..self.planes]);
        let end = self.fraction + step * bus.frames as u64;
        let passed = (end >> FRACTION_BITS) as usize;
        source
            .iter_mut()
            .zip(self.window.unwrap_or_default())
            .for_each(|(plane, window)| plane[..TAPS].copy_from_slice(&window));
        self.overrun += self.feed.read(source, if self.window.is_some() { TAPS } else { 1 }..TAPS + passed);
        self.window =
            Some(std::array::from_fn(|side| std::array::from_fn(|tap| source[side % self.planes][passed + tap])));

        let ([left, right], groups) = (&mut bus.sides, bus.frames.div_ceil(4));
        let outputs = [
            (&mut left[..], Ramp::new(from.x, to.x, bus.frames)),
            (&mut right[..], Ramp::new(from.y, to.y, bus.frames)),
        ];
        match &*source {
            _ if [from, to] == [Vec2::ZERO; 2] => {}
            [mono] => resample::add(mono, self.fraction, step, groups, outputs),
            stereo => stereo
                .iter()
                .zip(outputs)
                .for_each(|(plane, output)| resample::add(plane, self.fraction, step, groups, [output])),
        }
        self.fraction = end % ONE_FRAME;
        let ahead = (TAPS - 1).saturating_sub(self.overrun) as u64;
        self.progress.position.set(self.feed.position().saturating_sub(ahead) as f64 / f64::from(self.rate));
        self.progress.seeks.store(self.seeks, Ordering::Release);
        self.overrun < TAPS - 1 || self.seek.is_some()
    }
}
