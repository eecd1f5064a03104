//! Sound. The engine's thread owns sounds and channels, and sends commands to a `Mixer` that runs where the output is.
//!
//! The two sides share only rings and atomics, and every voice goes back to the engine's thread to be freed, so the
//! mixer never blocks or allocates. Streams are decoded ahead by a feeder each.

mod channel;
pub mod decode;
mod feed;
mod mixer;
mod resample;
mod slide;
mod sound;
mod voice;

use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;

use rtrb::{Consumer, Producer, RingBuffer};

use crate::base::handle::EngineTag;
use crate::base::{Handle, Kind, Outbox, Pool, Result, ensure, limits};
pub use channel::{Channel, ChannelEnd, Play};
use mixer::Command;
pub use mixer::Mixer;
pub use slide::Control;
use slide::Slide;
pub use sound::Sound;
use voice::Voice;

/// The groups run from 1 to this. Group 0 stands for everything.
pub const GROUP_COUNT: u32 = 16;
/// The group of a sound that was decoded at once, unless another is asked for.
pub const GROUP_EFFECTS: u32 = 1;
/// The same for a stream.
pub const GROUP_STREAMS: u32 = 2;
/// The same for tracker music.
pub const GROUP_MUSIC: u32 = 3;

const USUAL_VOICE_LIMIT: u32 = 256;
/// Voices that have been stopped keep their slots until they have faded.
const SLOTS: usize = 4 * limits::VOICES as usize;
const COMMANDS: usize = 4 * SLOTS;

/// A number of seconds that one thread writes and another reads.
#[derive(Default)]
struct Seconds(AtomicU64);

impl Seconds {
    fn get(&self) -> f64 {
        f64::from_bits(self.0.load(Ordering::Relaxed))
    }

    fn set(&self, seconds: f64) {
        self.0.store(seconds.to_bits(), Ordering::Relaxed);
    }
}

/// The engine's end of a mixer.
struct Link {
    mixer: Arc<Mutex<Mixer>>,
    commands: Producer<Command>,
    /// Commands that the ring had no room for.
    backlog: VecDeque<Command>,
    ended: Consumer<(usize, Box<Voice>)>,
    /// The channel in each slot that has been used.
    slots: Vec<Handle>,
    vacant: Vec<usize>,
}

pub struct Audio {
    pub sounds: Pool<Sound>,
    pub channels: Pool<Channel>,
    /// The rate of the mix, unless a device has another.
    pub rate: u32,
    /// The engine mixes as its frames pass, and streams are decoded in step with that.
    pub is_stepped: bool,
    link: Option<Link>,
    /// How much has been mixed.
    clock: Arc<Seconds>,
    groups: [Slide; GROUP_COUNT as usize + 1],
    voice_limit: u32,
    /// The channels that have not ended, the oldest first, and those that have and whose end has not been reported.
    playing: Vec<Handle>,
    finished: VecDeque<Handle>,
    feeders: Vec<JoinHandle<()>>,
    outbox: Rc<Outbox>,
}

pub fn check_group(group: u32) -> Result<usize> {
    ensure!(group <= GROUP_COUNT, InvalidArgument, "groups run from 1 to {GROUP_COUNT}, not to {group}");
    Ok(group as usize)
}

impl Audio {
    pub fn new(tag: &EngineTag, outbox: &Rc<Outbox>, rate: u32, is_stepped: bool) -> Result<Self> {
        ensure!(
            (8000..=192_000).contains(&rate),
            InvalidArgument,
            "sample_rate is {rate}; it runs from 8000 to 192000"
        );
        Ok(Self {
            sounds: Pool::new(Kind::Sound, tag),
            channels: Pool::new(Kind::Channel, tag),
            rate,
            is_stepped,
            link: None,
            clock: Arc::default(),
            groups: [Slide::at(1.0); _],
            voice_limit: USUAL_VOICE_LIMIT,
            playing: Vec::new(),
            finished: VecDeque::new(),
            feeders: Vec::new(),
            outbox: outbox.clone(),
        })
    }

    /// A game without sound pays for no mixer.
    fn link(&mut self) -> &mut Link {
        self.link.get_or_insert_with(|| {
            let ((commands, orders), (returns, ended)) = (RingBuffer::new(COMMANDS), RingBuffer::new(SLOTS));
            let mixer = Arc::new(Mutex::new(Mixer::new(orders, returns, self.clock.clone(), self.rate)));
            Link { mixer, commands, backlog: VecDeque::new(), ended, slots: Vec::new(), vacant: Vec::new() }
        })
    }

    /// Only whoever runs the mixer locks it.
    pub fn mixer(&mut self) -> Arc<Mutex<Mixer>> {
        self.link().mixer.clone()
    }

    fn send(&mut self, command: Command) {
        self.link().backlog.push_back(command);
        self.flush();
    }

    fn flush(&mut self) {
        let Some(Link { commands, backlog, .. }) = &mut self.link else { return };
        while let Some(command) = (!commands.is_full()).then(|| backlog.pop_front()).flatten() {
            commands.push(command).ok();
        }
    }

    /// Mixes interleaved stereo on this thread, decoding streams as they are needed.
    pub fn render(&mut self, out: &mut [f32]) {
        let mixer = self.mixer();
        let streams: Vec<_> =
            self.playing.iter().copied().filter(|channel| self.channels[*channel].has_feeder()).collect();
        mixer.lock().unwrap().render(out, || {
            self.flush();
            streams.iter().for_each(|channel| self.channels[*channel].feed());
        });
    }

    pub fn group_volume(&self, group: usize) -> f32 {
        self.groups[group].value(self.clock.get())
    }

    pub fn slide_group(&mut self, group: usize, volume: f32, seconds: f32) -> Result {
        self.groups[group] = self.groups[group].towards(Control::Volume.check(volume)?, seconds, self.clock.get());
        Ok(self.send(Command::Group(group, self.groups[group])))
    }

    pub fn set_voice_limit(&mut self, limit: u32) -> Result {
        ensure!(
            (1..=limits::VOICES).contains(&limit),
            InvalidArgument,
            "the voice limit runs from 1 to {}",
            limits::VOICES
        );
        Ok(self.voice_limit = limit)
    }
}

impl Drop for Audio {
    fn drop(&mut self) {
        self.channels.values_mut().for_each(Channel::dismiss_feeder);
        self.feeders.drain(..).for_each(|thread| drop(thread.join()));
    }
}
