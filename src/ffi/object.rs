//! References. `create`, `load` and `open` calls give the caller one reference; getters give none.
//! An object lives while the host or another object holds it, and no longer than its engine.

use super::entry::{enter, enter_shell};
use crate::base::{Handle, Kind};
use crate::engine::Shell;

/// An image that can be drawn, or a render target.
pub type TextureHandle = Handle;
/// A node of any kind.
pub type NodeHandle = Handle;
/// A GLSL program of the host's.
pub type ShaderHandle = Handle;
/// A file that is read in pieces.
pub type StreamHandle = Handle;
/// A load that runs in the background.
pub type JobHandle = Handle;
/// A picture in a texture, which may lie turned and trimmed there.
pub type FrameHandle = Handle;
/// A texture or a sprite frame.
pub type PictureHandle = Handle;
/// A row of sprite frames, each shown for a time.
pub type AnimationHandle = Handle;
/// A description of change over time.
pub type ActionHandle = Handle;
/// An update, a timer or a listener. It is valid until it ends.
pub type TaskHandle = Handle;
/// An outline or bitmap font. 0 stands for the built-in one.
pub type FontHandle = Handle;
/// The looks of every kind of widget.
pub type SchemeHandle = Handle;
/// An effect, a stream or tracker music.
pub type SoundHandle = Handle;
/// One play of a sound.
pub type ChannelHandle = Handle;
/// An INI file.
pub type IniHandle = Handle;
/// A folder of saved data.
pub type StoreHandle = Handle;
/// What a factory has made.
pub type ObjectHandle = Handle;

/// Adds a reference, and returns `object`.
#[unsafe(no_mangle)]
pub extern "C" fn hge_retain(hge: Option<&Shell>, object: Handle) -> Handle {
    enter(hge, |engine| engine.counts(object)?.retain(object).map(|()| object))
}

/// Gives up a reference. From another thread, that happens when the next frame begins.
/// Releasing 0, or anything after the engine is destroyed, does nothing and succeeds.
#[unsafe(no_mangle)]
pub extern "C" fn hge_release(hge: Option<&Shell>, object: Handle) -> bool {
    if hge.is_some_and(Shell::is_ours) {
        enter(hge, |engine| engine.release(object))
    } else {
        enter_shell(hge, |shell| Ok(shell.post_release(object)))
    }
}

/// Gives up a reference at the next `hge_frame_end`, and returns `object`.
#[unsafe(no_mangle)]
pub extern "C" fn hge_autorelease(hge: Option<&Shell>, object: Handle) -> Handle {
    enter(hge, |engine| engine.autorelease(object).map(|()| object))
}

/// Whether `object` is alive in this engine. A handle that is not is no failure here.
#[unsafe(no_mangle)]
pub extern "C" fn hge_is_valid(hge: Option<&Shell>, object: Handle) -> bool {
    hge_kind_of(hge, object) != Kind::None as u32
}

/// One of `HGE_KIND_*`; `HGE_KIND_NONE` for an object that is not alive.
#[unsafe(no_mangle)]
pub extern "C" fn hge_kind_of(hge: Option<&Shell>, object: Handle) -> u32 {
    if hge.is_some_and(Shell::is_destroyed) {
        return Kind::None as u32;
    }
    enter(hge, |engine| {
        let alive = object.kind() != Kind::None && engine.counts(object)?.contains(object);
        Ok(if alive { object.kind() } else { Kind::None } as u32)
    })
}
