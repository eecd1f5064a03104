//! Files that are read in pieces, with seeking, wherever they are stored.

use std::ffi::c_void;

use super::args::{Text, room};
use super::entry::enter;
use super::object::StreamHandle;
use crate::engine::Shell;

/// Opens a file. One in a pack is checked against its checksum first.
#[unsafe(no_mangle)]
pub extern "C" fn hge_stream_open(hge: Option<&Shell>, name: Text) -> StreamHandle {
    enter(hge, |engine| engine.streams.insert(engine.resources.snapshot().stream(name.required("name")?)?))
}

/// Reads up to `size` bytes into `buffer`, and returns how many: fewer only at the end, or 0 on failure.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_stream_read(
    hge: Option<&Shell>,
    stream: StreamHandle,
    buffer: *mut c_void,
    size: usize,
) -> usize {
    // SAFETY: the caller's promise.
    enter(hge, |engine| engine.streams.get_mut(stream)?.read(unsafe { room(buffer.cast(), size, "buffer") }?))
}

/// Moves to `position` bytes from the start.
#[unsafe(no_mangle)]
pub extern "C" fn hge_stream_seek(hge: Option<&Shell>, stream: StreamHandle, position: u64) -> bool {
    enter(hge, |engine| engine.streams.get_mut(stream)?.seek(position))
}

/// How many bytes from the start the next read begins.
#[unsafe(no_mangle)]
pub extern "C" fn hge_stream_get_position(hge: Option<&Shell>, stream: StreamHandle) -> u64 {
    enter(hge, |engine| Ok(engine.streams.get(stream)?.position()))
}

/// The file's size in bytes.
#[unsafe(no_mangle)]
pub extern "C" fn hge_stream_get_size(hge: Option<&Shell>, stream: StreamHandle) -> u64 {
    enter(hge, |engine| Ok(engine.streams.get(stream)?.size()))
}
