//! The mixer. It runs in the device's callback, so nothing here blocks, allocates or frees.

use std::sync::Arc;

use rtrb::{Consumer, Producer};

use super::voice::{BLOCK, Bus, Change, Voice};
use super::{GROUP_COUNT, SLOTS, Seconds, Slide};

pub enum Command {
    Start(usize, Box<Voice>),
    Change(usize, Change),
    Group(usize, Slide),
}

pub struct Mixer {
    commands: Consumer<Command>,
    /// It has room for every slot, and a slot is not used again until its voice has come out of here.
    ended: Producer<(usize, Box<Voice>)>,
    voices: Vec<Option<Box<Voice>>>,
    /// The slots from here on have never been used.
    used: usize,
    groups: [Slide; GROUP_COUNT as usize + 1],
    bus: Box<Bus>,
    clock: Arc<Seconds>,
}

impl Mixer {
    pub(super) fn new(
        commands: Consumer<Command>,
        ended: Producer<(usize, Box<Voice>)>,
        clock: Arc<Seconds>,
        rate: u32,
    ) -> Self {
        let voices = std::iter::repeat_with(|| None).take(SLOTS).collect();
        Self { commands, ended, voices, used: 0, groups: [Slide::at(1.0); _], bus: Box::new(Bus::new(rate)), clock }
    }

    pub fn set_rate(&mut self, rate: u32) {
        self.bus.rate = rate as f32;
    }

    fn obey(&mut self) {
        for _ in 0..self.commands.slots() {
            match self.commands.pop() {
                Ok(Command::Start(slot, voice)) => {
                    (self.voices[slot], self.used) = (Some(voice), self.used.max(slot + 1))
                }
                Ok(Command::Change(slot, change)) => {
                    self.voices[slot].iter_mut().zip([change]).for_each(|(voice, change)| voice.apply(change))
                }
                Ok(Command::Group(group, slide)) => self.groups[group] = slide,
                Err(_) => {}
            }
        }
    }

    fn mix(&mut self, out: &mut [[f32; 2]]) {
        self.obey();
        let bus = &mut *self.bus;
        (bus.frames, bus.now) = (out.len(), bus.now + out.len() as f64 / f64::from(bus.rate));
        bus.sides.as_flattened_mut().fill(glam::Vec4::ZERO);
        let volumes = self.groups.map(|group| group.value(bus.now));
        for (slot, place) in self.voices[..self.used].iter_mut().enumerate() {
            if let Some(voice) = place.take_if(|voice| !voice.mix(bus, volumes[0] * volumes[voice.group])) {
                self.ended.push((slot, voice)).ok();
            }
        }
        let [left, right] = bus.sides.each_ref().map(|side| bytemuck::cast_slice::<_, f32>(side));
        for ((frame, left), right) in out.iter_mut().zip(left).zip(right) {
            *frame = [left.clamp(-1.0, 1.0), right.clamp(-1.0, 1.0)];
        }
        self.clock.set(bus.now);
    }

    /// Fills `out` with interleaved stereo, in blocks of about equal length, calling `prepare` before each.
    pub fn render(&mut self, out: &mut [f32], mut prepare: impl FnMut()) {
        let frames = out.as_chunks_mut().0;
        let length = frames.len().div_ceil(frames.len().div_ceil(BLOCK).max(1)).max(1);
        for block in frames.chunks_mut(length) {
            prepare();
            self.mix(block);
        }
    }
}
