//! Sounds. WAV, MP3 (layers 1 and 2 too), Ogg Vorbis, FLAC, AIFF, AU, MOD, XM, S3M and IT are told by their content.
//! Without a device, everything here works in silence.

use std::ffi::c_void;

use super::args::{Flag, Growable, Text, array, constant, not_negative, put_pair, read_growable};
use super::entry::enter;
use super::object::{ChannelHandle, SoundHandle};
use crate::audio::decode::TrackerPart;
use crate::audio::{ChannelEnd, Control, Play, Sound, check_group};
use crate::base::{Result, ensure, limits};
use crate::engine::{Engine, Shell};
use crate::resource::Stream;

/// How to play a sound. Set `size`; every other field has a default at 0.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct PlayOptions {
    /// Set this to `sizeof(hge_play_options)`.
    pub size: u32,
    /// 1 by default; for a volume of 0, set `muted`.
    pub volume: f32,
    pub pan: f32,
    /// 1 by default.
    pub pitch: f32,
    /// The seconds in which the volume rises from 0.
    pub fade_in: f32,
    /// From 1 to `HGE_GROUP_COUNT`. By default it follows from the kind of sound.
    pub group: u32,
    /// Where in the sound to start.
    pub start: f64,
    /// A loop plays on to `loop_end`, which is the sound's end by default, and from then on starts at `loop_start`.
    pub loop_start: f64,
    pub loop_end: f64,
    /// A sound never takes the voice of one with a higher priority.
    pub priority: i32,
    pub looping: Flag,
    pub paused: Flag,
    pub muted: Flag,
}

// SAFETY: it holds only numbers.
unsafe impl Growable for PlayOptions {}

pub(super) fn time(seconds: f64, what: &str) -> Result<f64> {
    ensure!(seconds >= 0.0, InvalidArgument, "{what} is {seconds}; it must be 0 or more");
    Ok(seconds)
}

fn add(engine: &mut Engine, sound: Sound) -> Result<SoundHandle> {
    engine.tend_speaker().and_then(|()| engine.audio.sounds.insert(sound))
}

fn load(engine: &mut Engine, name: Text, streams: bool) -> Result<SoundHandle> {
    add(
        engine,
        Sound::read(
            &engine.resources.snapshot(),
            engine.resources.snapshot().stream(name.required("name")?)?,
            streams,
            engine.audio.rate,
        )?,
    )
}

/// Loads a sound and decodes it once, which suits effects. Tracker music is always played as it goes.
#[unsafe(no_mangle)]
pub extern "C" fn hge_sound_load(hge: Option<&Shell>, name: Text) -> SoundHandle {
    enter(hge, |engine| load(engine, name, false))
}

/// Opens a sound that is decoded as it plays, in constant memory, which suits music. It keeps its file open.
#[unsafe(no_mangle)]
pub extern "C" fn hge_sound_load_stream(hge: Option<&Shell>, name: Text) -> SoundHandle {
    enter(hge, |engine| load(engine, name, true))
}

/// As either of those, for a copy of the file in the `size` bytes at `bytes`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_sound_load_memory(
    hge: Option<&Shell>,
    bytes: *const c_void,
    size: usize,
    streams: Flag,
) -> SoundHandle {
    enter(hge, |engine| {
        ensure!(size as u64 <= limits::FILE_BYTES, Limit, "a file in memory has at most {} bytes", limits::FILE_BYTES);
        // SAFETY: the caller's promise.
        let file = Stream::of_bytes("(memory)", unsafe { array(bytes.cast::<u8>(), size, "bytes") }?.into())?;
        add(engine, Sound::read(&engine.resources.snapshot(), file, streams.is_set(), engine.audio.rate)?)
    })
}

/// Makes a sound from a copy of `frames` frames of `channels` interleaved samples each, which run from -1 to 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_sound_create(
    hge: Option<&Shell>,
    samples: *const f32,
    frames: usize,
    channels: u32,
    rate: u32,
) -> SoundHandle {
    enter(hge, |engine| {
        // SAFETY: the caller's promise.
        let samples = unsafe { array(samples, frames.saturating_mul(channels as usize), "samples") }?;
        add(engine, Sound::of_samples(samples, channels as usize, rate)?)
    })
}

/// The length in seconds, without any encoder's padding.
#[unsafe(no_mangle)]
pub extern "C" fn hge_sound_get_length(hge: Option<&Shell>, sound: SoundHandle) -> f64 {
    enter(hge, |engine| Ok(engine.audio.sounds.get(sound)?.seconds()))
}

/// The frames in a second, and 1 for mono or 2 for stereo.
#[unsafe(no_mangle)]
pub extern "C" fn hge_sound_get_format(
    hge: Option<&Shell>,
    sound: SoundHandle,
    rate: Option<&mut u32>,
    channels: Option<&mut u32>,
) -> bool {
    enter(hge, |engine| {
        engine
            .audio
            .sounds
            .get(sound)
            .map(|sound| put_pair([rate, channels], [sound.rate, 1 + u32::from(sound.is_stereo)]))
    })
}

/// Limits how many channels play this sound at once; one more takes the voice of the quietest. 0 is no limit.
#[unsafe(no_mangle)]
pub extern "C" fn hge_sound_set_voice_limit(hge: Option<&Shell>, sound: SoundHandle, limit: u32) -> bool {
    enter(hge, |engine| Ok(engine.audio.sounds.get_mut(sound)?.voice_limit = limit))
}

/// Plays a sound on a new channel, which holds it. `options` may be NULL. The caller gets no reference: the channel
/// is valid through the frame that reports its end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_sound_play(
    hge: Option<&Shell>,
    sound: SoundHandle,
    options: *const PlayOptions,
) -> ChannelHandle {
    enter(hge, |engine| {
        // SAFETY: the caller's promise.
        let given = unsafe { read_growable(options, "options") }?;
        let or_one = |value: f32| if value == 0.0 { 1.0 } else { value };
        let volume = if given.muted.is_set() { 0.0 } else { Control::Volume.check(or_one(given.volume))? };
        let repeat = [time(given.loop_start, "loop_start")?, time(given.loop_end, "loop_end")?];
        let play = Play {
            controls: [volume, Control::Pan.check(given.pan)?, Control::Pitch.check(or_one(given.pitch))?],
            fade_in: not_negative(given.fade_in, "fade_in")?,
            group: check_group(given.group)?,
            priority: given.priority,
            paused: given.paused.is_set(),
            start: time(given.start, "start")?,
            repeat: given.looping.is_set().then_some(repeat),
        };
        engine.audio.play(sound, &play)
    })
}

/// Stops every channel that is playing the sound.
#[unsafe(no_mangle)]
pub extern "C" fn hge_sound_stop(hge: Option<&Shell>, sound: SoundHandle) -> bool {
    enter(hge, |engine| {
        engine.audio.sounds.get(sound)?;
        let channels = engine.audio.playing(|channel| channel.sound.handle() == sound);
        channels.into_iter().try_for_each(|channel| engine.audio.stop(channel, 0.0, ChannelEnd::Stopped))
    })
}

/// How many orders tracker music has; 0, which is no failure, for another sound.
#[unsafe(no_mangle)]
pub extern "C" fn hge_tracker_get_order_count(hge: Option<&Shell>, music: SoundHandle) -> u32 {
    enter(hge, |engine| Ok(engine.audio.sounds.get(music)?.song().map_or(0, |song| song.order_count() as u32)))
}

/// The time at which a row of an order is first played, for starting, seeking or looping there.
#[unsafe(no_mangle)]
pub extern "C" fn hge_tracker_get_time(hge: Option<&Shell>, music: SoundHandle, order: u32, row: u32) -> f64 {
    enter(hge, |engine| engine.audio.sounds.get(music)?.song()?.time_of([order, row]))
}

/// The order and the row that a channel of tracker music has reached.
#[unsafe(no_mangle)]
pub extern "C" fn hge_tracker_get_row(
    hge: Option<&Shell>,
    channel: ChannelHandle,
    order: Option<&mut u32>,
    row: Option<&mut u32>,
) -> bool {
    enter(hge, |engine| {
        let channel = engine.audio.channels.get(channel)?;
        Ok(put_pair([order, row], engine.audio.sounds[channel.sound.handle()].song()?.place_at(channel.position())))
    })
}

/// How many channels or instruments the music has. `part` is one of `HGE_TRACKER_*`.
#[unsafe(no_mangle)]
pub extern "C" fn hge_tracker_get_count(hge: Option<&Shell>, music: SoundHandle, part: u32) -> u32 {
    enter(hge, |engine| {
        Ok(engine.audio.sounds.get(music)?.song()?.count(constant(TrackerPart::from_repr, part, "HGE_TRACKER")?) as u32)
    })
}

/// Sets the volume of one of them, counted from 0, wherever the music plays. It is heard within 0.15 seconds.
#[unsafe(no_mangle)]
pub extern "C" fn hge_tracker_set_volume(
    hge: Option<&Shell>,
    music: SoundHandle,
    part: u32,
    index: u32,
    volume: f32,
) -> bool {
    enter(hge, |engine| {
        let (part, volume) = (constant(TrackerPart::from_repr, part, "HGE_TRACKER")?, Control::Volume.check(volume)?);
        engine.audio.sounds.get(music)?.song()?.with_volume(part, index as usize, |old| *old = volume)
    })
}

/// That volume, which starts at 1.
#[unsafe(no_mangle)]
pub extern "C" fn hge_tracker_get_volume(hge: Option<&Shell>, music: SoundHandle, part: u32, index: u32) -> f32 {
    enter(hge, |engine| {
        let part = constant(TrackerPart::from_repr, part, "HGE_TRACKER")?;
        engine.audio.sounds.get(music)?.song()?.with_volume(part, index as usize, |volume| *volume)
    })
}
