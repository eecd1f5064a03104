//! Channels: each play of a sound, as the engine's thread has it. One lives until its end has been reported.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::thread::{self, Thread};

use super::feed::{Feed, Feeder, Orders, Supply};
use super::mixer::Command;
use super::sound::Material;
use super::voice::{Change, Progress, Voice};
use super::{Audio, Control, SLOTS, Slide};
use crate::base::pool::Counts;
use crate::base::{Handle, Held, Hook, LogLevel, Result, ensure, error};

/// A program that runs no frames keeps only this many channels that have ended.
const MOST_UNREPORTED: usize = 1 << 16;

/// Why a channel has ended.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChannelEnd {
    /// It has played to its end.
    Finished = 1,
    Stopped = 2,
    /// Its voice was taken for another sound.
    Stolen = 3,
}

#[derive(Default)]
pub struct Play {
    /// Volume, pan and pitch.
    pub controls: [f32; 3],
    pub fade_in: f32,
    /// 0 is the sound's usual one.
    pub group: usize,
    pub priority: i32,
    pub paused: bool,
    pub start: f64,
    /// The start and the end of a loop. An end of 0 is the sound's.
    pub repeat: Option<[f64; 2]>,
}

enum Worker {
    Stepped(Box<Feeder>),
    Thread(Thread),
}

pub struct Channel {
    pub sound: Held,
    pub group: usize,
    pub paused: bool,
    pub end: Option<ChannelEnd>,
    pub on_end: Option<Hook>,
    priority: i32,
    /// Until its voice has come back from the mixer.
    slot: Option<usize>,
    controls: [Slide; 3],
    /// It is fading out to a stop.
    is_leaving: bool,
    progress: Arc<Progress>,
    /// Where it was last sent, and how many seeks that made.
    sought: (f64, u32),
    feeder: Option<(Arc<Orders>, Worker)>,
}

impl Channel {
    pub fn position(&self) -> f64 {
        let has_arrived = self.progress.seeks.load(Ordering::Acquire) == self.sought.1;
        if has_arrived { self.progress.position.get() } else { self.sought.0 }
    }

    pub(super) fn has_feeder(&self) -> bool {
        self.feeder.is_some()
    }

    pub(super) fn feed(&mut self) {
        match &mut self.feeder {
            Some((_, Worker::Stepped(feeder))) => feeder.fill(),
            Some((_, Worker::Thread(thread))) => thread.unpark(),
            None => {}
        }
    }

    pub(super) fn dismiss_feeder(&mut self) {
        if let Some((orders, Worker::Thread(thread))) = self.feeder.take() {
            orders.is_dismissed.store(true, Ordering::Relaxed);
            thread.unpark();
        }
    }
}

impl Audio {
    /// Makes room among the playing channels that `counts`, by stopping the least important if there are `limit`.
    fn make_room(&mut self, limit: u32, rank: (bool, i32), counts: impl Fn(&Channel) -> bool) -> Result {
        let now = self.clock.get();
        loop {
            let rivals = || {
                self.playing
                    .iter()
                    .map(|handle| (*handle, &self.channels[*handle]))
                    .filter(|(_, channel)| counts(channel))
            };
            if self.playing.len() < limit as usize || rivals().count() < limit as usize {
                return Ok(());
            }
            let worth = |(_, channel): &(Handle, &Channel)| {
                let loudness = channel.controls[0].to * self.groups[channel.group].value(now);
                ((channel.has_feeder(), channel.priority), loudness.to_bits())
            };
            let victim = rivals().min_by_key(worth).filter(|victim| worth(victim).0 <= rank);
            let (victim, _) =
                victim.ok_or_else(|| error!(Limit, "all {limit} voices are playing something more important"))?;
            self.stop(victim, 0.0, ChannelEnd::Stolen)?;
        }
    }

    fn start_feeder(&mut self, supply: Supply) -> Result<(Arc<Orders>, Worker)> {
        let orders = supply.orders.clone();
        if self.is_stepped {
            return Ok((orders, Worker::Stepped(Box::new(Feeder::new(supply)))));
        }
        let thread = thread::Builder::new().name("hedgerow stream".into()).spawn(|| supply.run())?;
        let worker = Worker::Thread(thread.thread().clone());
        self.feeders.retain(|thread| !thread.is_finished());
        self.feeders.push(thread);
        Ok((orders, worker))
    }

    pub fn play(&mut self, handle: Handle, play: &Play) -> Result<Handle> {
        self.collect();
        let (sound, now) = (self.sounds.get(handle)?.clone(), self.clock.get());
        let link = self.link();
        ensure!(
            link.slots.len() < SLOTS || !link.vacant.is_empty(),
            Limit,
            "{SLOTS} sounds have been started since the last were mixed"
        );
        let rank = (sound.samples().is_none(), play.priority);
        if sound.voice_limit > 0 {
            self.make_room(sound.voice_limit, rank, |channel| channel.sound.handle() == handle)?;
        }
        self.make_room(self.voice_limit, rank, |_| true)?;

        // Loop points that overshoot are brought to the end, and a loop of nothing is of everything.
        let repeat = play
            .repeat
            .map(|[start, end]| sound.frame_at(start)..if end > 0.0 { sound.frame_at(end) } else { sound.frames });
        let (repeat, start) =
            (repeat.map(|repeat| if repeat.is_empty() { 0..sound.frames } else { repeat }), sound.frame_at(play.start));
        let (feed, feeder) = match &sound.material {
            Material::Samples(planes) => {
                (Feed::Memory { planes: planes.clone(), position: start as usize, repeat }, None)
            }
            _ => {
                let (supply, feed) = Supply::new(&sound, start, repeat);
                (feed, Some(self.start_feeder(supply)?))
            }
        };
        let mut controls = play.controls.map(Slide::at);
        controls[0] = Slide::at(0.0).towards(play.controls[0], play.fade_in, now);
        let (progress, group) =
            (Arc::<Progress>::default(), if play.group > 0 { play.group } else { sound.usual_group() as usize });
        progress.position.set(start as f64 / f64::from(sound.rate));
        let voice = Box::new(Voice::new(feed, &sound, controls, group, play.paused, progress.clone()));

        let link = self.link();
        let slot = link.vacant.pop().unwrap_or_else(|| (link.slots.len(), link.slots.push(Handle::NONE)).0);
        let channel = self.channels.insert(Channel {
            sound: Held::new(&mut self.sounds, handle, &self.outbox)?,
            group,
            paused: play.paused,
            end: None,
            on_end: None,
            priority: play.priority,
            slot: Some(slot),
            controls,
            is_leaving: false,
            progress,
            sought: (0.0, 0),
            feeder,
        })?;
        self.channels.take_over(channel)?;
        self.link().slots[slot] = channel;
        self.playing.push(channel);
        self.send(Command::Start(slot, voice));
        Ok(channel)
    }

    /// A channel that has ended, and whose handle is still good, takes any change without effect.
    fn change(&mut self, handle: Handle, change: impl FnOnce(&mut Channel, f64) -> Change) -> Result {
        let channel = self.channels.get_mut(handle)?;
        if let Some(slot) = channel.slot.filter(|_| channel.end.is_none()) {
            let change = change(channel, self.clock.get());
            self.send(Command::Change(slot, change));
        }
        Ok(())
    }

    pub fn slide(&mut self, handle: Handle, control: Control, value: f32, seconds: f32) -> Result {
        let (at, value) = (control as usize, control.check(value)?);
        self.change(handle, |channel, now| {
            channel.controls[at] = channel.controls[at].towards(value, seconds, now);
            Change::Slide(at, channel.controls[at])
        })
    }

    pub fn control(&self, handle: Handle, control: Control) -> Result<f32> {
        Ok(self.channels.get(handle)?.controls[control as usize].value(self.clock.get()))
    }

    pub fn is_sliding(&self, channel: &Channel) -> bool {
        channel.end.is_none() && channel.controls.iter().any(|control| control.end > self.clock.get() + 1e-6)
    }

    pub fn pause(&mut self, handle: Handle, paused: bool) -> Result {
        self.change(handle, |channel, _| (channel.paused = paused, Change::Pause(paused)).1)
    }

    pub fn seek(&mut self, handle: Handle, seconds: f64) -> Result {
        let sound = &self.sounds[self.channels.get(handle)?.sound.handle()];
        let (frame, rate) = (sound.frame_at(seconds), f64::from(sound.rate));
        self.change(handle, |channel, _| {
            channel.sought = (frame as f64 / rate, channel.sought.1 + 1);
            channel
                .feeder
                .iter()
                .for_each(|(orders, _)| *orders.seek.lock().unwrap() = Some((frame, channel.sought.1)));
            channel.feed();
            Change::Seek(frame, channel.sought.1)
        })
    }

    /// With a fade, it counts as playing until that is over.
    pub fn stop(&mut self, handle: Handle, fade: f32, why: ChannelEnd) -> Result {
        if fade > 0.0 {
            self.slide(handle, Control::Volume, 0.0, fade)?;
        }
        self.change(handle, |channel, now| (channel.is_leaving = true, Change::Stop(now + f64::from(fade))).1)?;
        Ok(if fade == 0.0 {
            self.finish(handle, why)
        })
    }

    fn finish(&mut self, handle: Handle, why: ChannelEnd) {
        let Some(channel) = self.channels.find_mut(handle).filter(|channel| channel.end.is_none()) else { return };
        if let Some(error) = channel.feeder.as_ref().and_then(|(orders, _)| orders.failure.lock().unwrap().take()) {
            self.outbox.log(LogLevel::Error, format!("playing a sound: {error}"));
        }
        channel.end = Some(why);
        channel.dismiss_feeder();
        self.playing.retain(|playing| *playing != handle);
        self.finished.push_back(handle);
        if self.finished.len() > MOST_UNREPORTED {
            self.outbox.let_go(self.finished.pop_front().unwrap_or_default());
        }
    }

    /// Takes back the voices that the mixer has finished with.
    pub fn collect(&mut self) {
        self.flush();
        while let Some(link) = &mut self.link
            && let Ok((slot, _voice)) = link.ended.pop()
        {
            link.vacant.push(slot);
            let handle = link.slots[slot];
            if let Some(channel) = self.channels.find_mut(handle) {
                let why = if channel.is_leaving { ChannelEnd::Stopped } else { ChannelEnd::Finished };
                channel.slot = None;
                self.finish(handle, why);
            }
        }
    }

    /// The channels that have not ended and that `matches` accepts.
    pub fn playing(&mut self, matches: impl Fn(&Channel) -> bool) -> Vec<Handle> {
        self.collect();
        self.playing.iter().copied().filter(|handle| matches(&self.channels[*handle])).collect()
    }

    /// The channels that have ended since the last call. The caller takes over one of the engine's references to each.
    pub fn take_finished(&mut self) -> Vec<Handle> {
        self.collect();
        self.finished.drain(..).collect()
    }
}
