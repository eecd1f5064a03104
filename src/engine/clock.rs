//! Game time, the frame rate, and waiting for the next frame.

use std::time::{Duration, Instant};

/// The step of a headless frame, and of the first frame.
pub(crate) const STANDARD_STEP: f32 = 1.0 / 60.0;
/// After a stall, such as a debugger's or a dragged window's, a game moves on by no more than this.
const LONGEST_STEP: f32 = 0.25;
/// The frame rate is averaged over this many seconds.
const RATE_PERIOD: f64 = 0.5;

#[derive(Default)]
pub struct Clock {
    /// The sum of all steps.
    pub time: f64,
    pub delta: f32,
    /// How many frames have begun.
    pub frame: u64,
    pub fps: f32,
    /// The time and frame at which `fps` was last worked out.
    rate_from: (f64, u64),
    last_begin: Option<Instant>,
    deadline: Option<Instant>,
}

impl Clock {
    /// The real time since the last frame began.
    pub fn measure(&mut self) -> f32 {
        let now = Instant::now();
        self.last_begin.replace(now).map_or(STANDARD_STEP, |last| (now - last).as_secs_f32().min(LONGEST_STEP))
    }

    pub fn step(&mut self, delta: f32) {
        (self.delta, self.time, self.frame) = (delta, self.time + f64::from(delta), self.frame + 1);
        let (seconds, frames) = (self.time - self.rate_from.0, self.frame - self.rate_from.1);
        if seconds >= RATE_PERIOD || self.rate_from.1 == 0 && seconds > 0.0 {
            self.fps = (frames as f64 / seconds) as f32;
        }
        if seconds >= RATE_PERIOD {
            self.rate_from = (self.time, self.frame);
        }
    }

    /// Sleeps so that frames end `rate` times a second. Deadlines follow each other, so oversleeping does not add up;
    /// a game that has fallen a whole frame behind starts afresh instead of rushing.
    pub fn pace(&mut self, rate: f32) {
        let (now, period) = (Instant::now(), Duration::from_secs_f32(1.0 / rate));
        let deadline = self.deadline.map(|last| last + period).filter(|next| *next + period > now).unwrap_or(now);
        std::thread::sleep(deadline.saturating_duration_since(now));
        self.deadline = Some(deadline);
    }
}
