//! A row of sprite frames, each shown for a time.

use std::rc::Rc;

use glam::Vec2;

use super::{Frame, Library};
use crate::base::{Handle, Held, Rect, Result, ensure, limits};
use crate::draw::Gfx;
use crate::scene::scheduler::SLACK;

/// How an animation plays. The values are bits, and add up; 0 plays it forwards once.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayMode {
    Reverse = 1,
    /// There and back, without showing either end twice in a row.
    PingPong = 2,
    Loop = 4,
    /// When it is over, the sprite shows what it showed before.
    Restore = 8,
}

pub struct Animation {
    frames: Vec<(Rc<Frame>, Held)>,
    /// One round: the number of each frame that is shown, and when its time ends.
    showings: Vec<(usize, f64)>,
    /// None is for ever.
    rounds: Option<u32>,
    pub restores: bool,
}

fn check_count(count: usize) -> Result {
    ensure!(count > 0, InvalidArgument, "an animation needs a frame");
    ensure!(count <= limits::ANIMATION_FRAMES, Limit, "an animation has at most {} frames", limits::ANIMATION_FRAMES);
    Ok(())
}

impl Animation {
    /// The time that one round takes.
    pub fn period(&self) -> f64 {
        self.showings[self.showings.len() - 1].1
    }

    pub fn duration(&self) -> f64 {
        self.rounds.map_or(f64::INFINITY, |rounds| self.period() * f64::from(rounds))
    }

    pub fn frame_count(&self) -> usize {
        self.frames.len()
    }

    pub fn frame(&self, number: usize) -> (&Rc<Frame>, Handle) {
        (&self.frames[number].0, self.frames[number].1.handle())
    }

    /// The frame that is shown at a time. Once the animation is over, the last stays.
    pub fn number_at(&self, time: f64) -> usize {
        let time = time.max(0.0) + SLACK;
        let within = if time >= self.duration() { f64::INFINITY } else { time % self.period() };
        self.showings[self.showings.partition_point(|(_, end)| *end <= within).min(self.showings.len() - 1)].0
    }
}

impl Library {
    /// `frames` are sprite frames or textures, each with its seconds. `mode` is a sum of `PlayMode`.
    pub fn animation(&mut self, gfx: &mut Gfx, frames: &[(Handle, f32)], mode: u32, rounds: u32) -> Result<Animation> {
        check_count(frames.len())?;
        ensure!(mode < 2 * PlayMode::Restore as u32, InvalidArgument, "{mode} is not a sum of HGE_PLAY_*");
        let has = |bit: PlayMode| mode & bit as u32 != 0;
        let mut order: Vec<_> = (0..frames.len()).collect();
        if has(PlayMode::Reverse) {
            order.reverse();
        }
        if has(PlayMode::PingPong) {
            let back = order[usize::from(has(PlayMode::Loop))..].iter().rev().skip(1);
            order.extend(back.copied().collect::<Vec<_>>());
        }
        let ends = order.iter().scan(0.0, |end, number| Some((*end += f64::from(frames[*number].1), *end).1));
        let showings: Vec<_> = order.iter().copied().zip(ends).collect();
        let are_times = frames.iter().all(|(_, seconds)| *seconds >= 0.0 && seconds.is_finite());
        let lasts = showings[showings.len() - 1].1 > 0.0 || !has(PlayMode::Loop);
        ensure!(are_times && lasts, InvalidArgument, "a frame's time is negative, or a loop takes no time");
        let mut keep = |&(picture, _): &(Handle, f32)| {
            let frame = self.picture(gfx, picture)?;
            let held = match self.frames.find(picture) {
                Some(_) => Held::new(&mut self.frames, picture, &self.outbox)?,
                None => self.own_frame(frame.clone())?,
            };
            Ok((frame, held))
        };
        Ok(Animation {
            frames: frames.iter().map(&mut keep).collect::<Result<_>>()?,
            showings,
            rounds: (!has(PlayMode::Loop)).then_some(rounds.max(1)),
            restores: has(PlayMode::Restore),
        })
    }

    /// Frames that run to the right from `first`, and go on at the left edge of the next row.
    pub fn grid_frames(&mut self, gfx: &mut Gfx, texture: Handle, first: Rect, count: usize) -> Result<Vec<Held>> {
        check_count(count)?;
        let size = gfx.textures.get(texture)?.image_size().as_vec2();
        ensure!(first.size().min_element() > 0.0, InvalidArgument, "the first frame is empty");
        let next = |cell: &Rect| {
            let wraps = cell.end().x + cell.width > size.x;
            Some(Rect::new(
                if wraps { Vec2::new(0.0, cell.end().y) } else { cell.origin().with_x(cell.end().x) },
                cell.size(),
            ))
        };
        let frame = |(number, cell): (usize, Rect)| {
            ensure!(cell.end().cmple(size).all(), InvalidArgument, "frame {number} lies outside the texture");
            self.plain_frame(gfx, texture, Some(cell)).and_then(|frame| self.own_frame(frame))
        };
        std::iter::successors(Some(first), next).take(count).enumerate().map(frame).collect()
    }
}
