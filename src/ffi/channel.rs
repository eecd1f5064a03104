//! Channels, each of which is one play of a sound, and their groups. No change clicks: each goes by a ramp of 5 ms.
//! A channel that has ended takes any call, without effect, until its handle goes stale.

use std::ffi::c_void;

use super::args::{Flag, ObjectFn, constant, hook, not_negative};
use super::entry::enter;
use super::object::{ChannelHandle, SoundHandle};
use super::sound::time;
use crate::audio::{Audio, Channel, ChannelEnd, Control, check_group};
use crate::base::outbox::ReleaseFn;
use crate::base::{Handle, Kind, Result};
use crate::engine::Shell;

/// A channel, unless it is 0 or has gone, which for some calls is no failure.
fn if_there(audio: &mut Audio, channel: Handle) -> Result<Option<&Channel>> {
    audio.collect();
    if channel == Handle::NONE || channel.kind() == Kind::Channel {
        Ok(audio.channels.find(channel))
    } else {
        audio.channels.get(channel).map(Some)
    }
}

fn for_group(audio: &mut Audio, group: u32, change: impl Fn(&mut Audio, Handle) -> Result) -> Result {
    let group = check_group(group)?;
    audio
        .playing(|channel| group == 0 || channel.group == group)
        .into_iter()
        .try_for_each(|channel| change(audio, channel))
}

/// Sets the volume, a factor from 0 to 16.
#[unsafe(no_mangle)]
pub extern "C" fn hge_channel_set_volume(hge: Option<&Shell>, channel: ChannelHandle, volume: f32) -> bool {
    enter(hge, |engine| engine.audio.slide(channel, Control::Volume, volume, 0.0))
}

/// Sets the pan, from -1, left, to 1.
#[unsafe(no_mangle)]
pub extern "C" fn hge_channel_set_pan(hge: Option<&Shell>, channel: ChannelHandle, pan: f32) -> bool {
    enter(hge, |engine| engine.audio.slide(channel, Control::Pan, pan, 0.0))
}

/// Sets the pitch, a factor on the speed from 1/128 to 16.
#[unsafe(no_mangle)]
pub extern "C" fn hge_channel_set_pitch(hge: Option<&Shell>, channel: ChannelHandle, pitch: f32) -> bool {
    enter(hge, |engine| engine.audio.slide(channel, Control::Pitch, pitch, 0.0))
}

/// Moves one of `HGE_CONTROL_*` steadily to `value`. Setting it ends the slide.
#[unsafe(no_mangle)]
pub extern "C" fn hge_channel_slide(
    hge: Option<&Shell>,
    channel: ChannelHandle,
    control: u32,
    value: f32,
    seconds: f32,
) -> bool {
    enter(hge, |engine| {
        engine.audio.slide(
            channel,
            constant(Control::from_repr, control, "HGE_CONTROL")?,
            value,
            not_negative(seconds, "seconds")?,
        )
    })
}

/// What one of `HGE_CONTROL_*` is now.
#[unsafe(no_mangle)]
pub extern "C" fn hge_channel_get(hge: Option<&Shell>, channel: ChannelHandle, control: u32) -> f32 {
    enter(hge, |engine| engine.audio.control(channel, constant(Control::from_repr, control, "HGE_CONTROL")?))
}

/// Whether anything is sliding. A channel that has gone, or 0, is no failure here.
#[unsafe(no_mangle)]
pub extern "C" fn hge_channel_is_sliding(hge: Option<&Shell>, channel: ChannelHandle) -> bool {
    enter(hge, |engine| {
        Ok(if_there(&mut engine.audio, channel)?.is_some() && engine.audio.is_sliding(&engine.audio.channels[channel]))
    })
}

/// Pauses or resumes it.
#[unsafe(no_mangle)]
pub extern "C" fn hge_channel_set_paused(hge: Option<&Shell>, channel: ChannelHandle, paused: Flag) -> bool {
    enter(hge, |engine| engine.audio.pause(channel, paused.is_set()))
}

/// Whether it is paused. A channel that has gone, or 0, is no failure here.
#[unsafe(no_mangle)]
pub extern "C" fn hge_channel_is_paused(hge: Option<&Shell>, channel: ChannelHandle) -> bool {
    enter(hge, |engine| {
        Ok(if_there(&mut engine.audio, channel)?.is_some_and(|channel| channel.end.is_none() && channel.paused))
    })
}

/// Whether it has not ended and is not paused. A channel that has gone, or 0, is no failure here.
#[unsafe(no_mangle)]
pub extern "C" fn hge_channel_is_playing(hge: Option<&Shell>, channel: ChannelHandle) -> bool {
    enter(hge, |engine| {
        Ok(if_there(&mut engine.audio, channel)?.is_some_and(|channel| channel.end.is_none() && !channel.paused))
    })
}

/// Ends it, after fading it out over `fade` seconds. A channel that has gone, or 0, is no failure here.
#[unsafe(no_mangle)]
pub extern "C" fn hge_channel_stop(hge: Option<&Shell>, channel: ChannelHandle, fade: f32) -> bool {
    enter(hge, |engine| match (not_negative(fade, "fade")?, if_there(&mut engine.audio, channel)?) {
        (fade, Some(_)) => engine.audio.stop(channel, fade, ChannelEnd::Stopped),
        (_, None) => Ok(()),
    })
}

/// Goes to the sample nearest to a time in the sound, and no further than its end.
#[unsafe(no_mangle)]
pub extern "C" fn hge_channel_seek(hge: Option<&Shell>, channel: ChannelHandle, seconds: f64) -> bool {
    enter(hge, |engine| engine.audio.seek(channel, time(seconds, "seconds")?))
}

/// How many seconds into its sound the mixer is.
#[unsafe(no_mangle)]
pub extern "C" fn hge_channel_get_position(hge: Option<&Shell>, channel: ChannelHandle) -> f64 {
    enter(hge, |engine| Ok(engine.audio.channels.get(channel)?.position()))
}

/// The length of its sound, in seconds.
#[unsafe(no_mangle)]
pub extern "C" fn hge_channel_get_length(hge: Option<&Shell>, channel: ChannelHandle) -> f64 {
    enter(hge, |engine| Ok(engine.audio.sounds[engine.audio.channels.get(channel)?.sound.handle()].seconds()))
}

/// Its sound.
#[unsafe(no_mangle)]
pub extern "C" fn hge_channel_get_sound(hge: Option<&Shell>, channel: ChannelHandle) -> SoundHandle {
    enter(hge, |engine| Ok(engine.audio.channels.get(channel)?.sound.handle()))
}

/// Makes `hge_frame_begin` call `ended` when it queues the channel's `HGE_EVENT_CHANNEL_DONE`. NULL removes it.
#[unsafe(no_mangle)]
pub extern "C" fn hge_channel_set_callback(
    hge: Option<&Shell>,
    channel: ChannelHandle,
    ended: ObjectFn,
    user: *mut c_void,
    release: ReleaseFn,
) -> bool {
    enter(hge, |engine| {
        engine.audio.channels.get(channel)?;
        Ok(engine.audio.channels[channel].on_end = hook(hge, engine, ended, user, release))
    })
}

/// Moves the volume of a group, or with 0 the master volume, to `volume` over `seconds`, which may be 0.
#[unsafe(no_mangle)]
pub extern "C" fn hge_group_set_volume(hge: Option<&Shell>, group: u32, volume: f32, seconds: f32) -> bool {
    enter(hge, |engine| engine.audio.slide_group(check_group(group)?, volume, not_negative(seconds, "seconds")?))
}

/// That volume now.
#[unsafe(no_mangle)]
pub extern "C" fn hge_group_get_volume(hge: Option<&Shell>, group: u32) -> f32 {
    enter(hge, |engine| Ok(engine.audio.group_volume(check_group(group)?)))
}

/// Pauses or resumes the channels that a group has now, or with 0 all.
#[unsafe(no_mangle)]
pub extern "C" fn hge_group_set_paused(hge: Option<&Shell>, group: u32, paused: Flag) -> bool {
    enter(hge, |engine| for_group(&mut engine.audio, group, |audio, channel| audio.pause(channel, paused.is_set())))
}

/// Stops them, after fading them out over `fade` seconds.
#[unsafe(no_mangle)]
pub extern "C" fn hge_group_stop(hge: Option<&Shell>, group: u32, fade: f32) -> bool {
    enter(hge, |engine| {
        let fade = not_negative(fade, "fade")?;
        for_group(&mut engine.audio, group, |audio, channel| audio.stop(channel, fade, ChannelEnd::Stopped))
    })
}

/// How many of its channels, or with 0 of all, have not ended.
#[unsafe(no_mangle)]
pub extern "C" fn hge_group_get_channel_count(hge: Option<&Shell>, group: u32) -> u32 {
    enter(hge, |engine| {
        check_group(group)
            .map(|group| engine.audio.playing(|channel| group == 0 || channel.group == group).len() as u32)
    })
}

/// Sets how many channels play at once, from 1 to 1,024; it starts at 256. One more takes the voice of the least
/// important: an effect before a stream or tracker music, then the lowest priority, then the quietest, then the oldest.
/// If all are more important than the new one, that is not played.
#[unsafe(no_mangle)]
pub extern "C" fn hge_audio_set_voice_limit(hge: Option<&Shell>, limit: u32) -> bool {
    enter(hge, |engine| engine.audio.set_voice_limit(limit))
}

/// Whether a device is playing the mix. It is opened by this call, or when the first sound is loaded.
#[unsafe(no_mangle)]
pub extern "C" fn hge_audio_has_device(hge: Option<&Shell>) -> bool {
    enter(hge, |engine| engine.tend_speaker().map(|()| engine.output.has_device()))
}
