//! Vertex buffers that are written while mapped, without synchronisation.
//!
//! A buffer is written front to back and fenced when it is put down, and taken up again only once its fence has
//! passed. Taking the oldest free one keeps the set, and the cache lines behind it, as small as the GPU allows.

use std::collections::VecDeque;
use std::ops::Range;

use gl::types::GLsync;

use crate::base::{Result, ensure};
use crate::draw::Lease;
use crate::draw::backend::BufferId;

/// As many fast quads as 16-bit indices reach.
pub(super) const QUADS: usize = 1 << 14;
const BUFFER_BYTES: usize = QUADS * 64;
/// A buffer with less room than this is put down.
const LEAST_ROOM: usize = 4096;
/// With this many in flight, the CPU waits for the GPU.
const MOST_BUFFERS: usize = 64;
const WAIT_NANOSECONDS: u64 = 10_000_000_000;

#[derive(Default)]
pub struct Ring {
    in_flight: VecDeque<(u32, GLsync)>,
    current: Option<u32>,
    offset: usize,
    mapped: bool,
    /// The bytes of the last lease that was finished.
    finished: Range<usize>,
}

impl Ring {
    pub fn lease(&mut self) -> Result<Lease> {
        self.finish(Lease::default());
        if BUFFER_BYTES - self.offset < LEAST_ROOM {
            self.put_down();
        }
        let buffer = match self.current {
            Some(buffer) => buffer,
            None => self.take_up(),
        };
        let room = BUFFER_BYTES - self.offset;
        let access =
            gl::MAP_WRITE_BIT | gl::MAP_UNSYNCHRONIZED_BIT | gl::MAP_INVALIDATE_RANGE_BIT | gl::MAP_FLUSH_EXPLICIT_BIT;
        // SAFETY: the range lies in the buffer, and no draw that may still be running reads it.
        let start = unsafe {
            gl::BindBuffer(gl::ARRAY_BUFFER, buffer);
            gl::MapBufferRange(gl::ARRAY_BUFFER, self.offset as isize, room as isize, access)
        };
        ensure!(!start.is_null(), Platform, "the graphics driver refused to map a vertex buffer");
        self.mapped = true;
        // SAFETY: the mapping lasts until `finish`. The batcher holds one lease, and replaces it whenever it calls that.
        Ok(unsafe { Lease::new(start.cast(), room) })
    }

    /// Unmaps what was lent, leaves its buffer bound, and returns where in that buffer the lease began.
    pub fn finish(&mut self, lease: Lease) -> usize {
        let start = self.offset;
        self.finished = start..start + lease.used();
        if let Some(buffer) = self.current.filter(|_| std::mem::take(&mut self.mapped)) {
            // SAFETY: the buffer is mapped, and the lease cannot have used more than the mapped range.
            unsafe {
                gl::BindBuffer(gl::ARRAY_BUFFER, buffer);
                gl::FlushMappedBufferRange(gl::ARRAY_BUFFER, 0, lease.used() as isize);
                gl::UnmapBuffer(gl::ARRAY_BUFFER);
            }
            self.offset += lease.used().next_multiple_of(64);
        }
        start
    }

    /// Binds a buffer that was kept, or the ring's own.
    pub fn bind(&self, kept: Option<BufferId>) {
        // SAFETY: takes only a name.
        unsafe { gl::BindBuffer(gl::ARRAY_BUFFER, kept.map(|kept| kept.0).or(self.current).unwrap_or(0)) };
    }

    pub fn copy_finished(&mut self) -> BufferId {
        let (mut copy, start, bytes) = (BufferId(0), self.finished.start as isize, self.finished.len() as isize);
        self.bind(None);
        // SAFETY: one name is written, null asks for storage without data, and the range lies in both buffers.
        unsafe {
            gl::GenBuffers(1, &mut copy.0);
            gl::BindBuffer(gl::COPY_WRITE_BUFFER, copy.0);
            gl::BufferData(gl::COPY_WRITE_BUFFER, bytes, std::ptr::null(), gl::STATIC_DRAW);
            gl::CopyBufferSubData(gl::ARRAY_BUFFER, gl::COPY_WRITE_BUFFER, start, 0, bytes);
        }
        copy
    }

    pub fn end_frame(&mut self) {
        // SAFETY: takes no arguments.
        unsafe { gl::Flush() };
    }

    fn put_down(&mut self) {
        if let Some(buffer) = self.current.take() {
            // SAFETY: these are the only values that the call accepts.
            self.in_flight.push_back((buffer, unsafe { gl::FenceSync(gl::SYNC_GPU_COMMANDS_COMPLETE, 0) }));
        }
        self.offset = 0;
    }

    fn take_up(&mut self) -> u32 {
        let must_wait = self.in_flight.len() >= MOST_BUFFERS;
        let (flags, patience) = if must_wait { (gl::SYNC_FLUSH_COMMANDS_BIT, WAIT_NANOSECONDS) } else { (0, 0) };
        // SAFETY: each fence in the queue is alive, and is deleted once, as it leaves.
        unsafe {
            let has_passed =
                |(_, fence): &mut (u32, GLsync)| gl::ClientWaitSync(*fence, flags, patience) != gl::TIMEOUT_EXPIRED;
            if let Some((buffer, fence)) = self.in_flight.pop_front_if(has_passed) {
                gl::DeleteSync(fence);
                return *self.current.insert(buffer);
            }
        }
        let mut buffer = 0;
        // SAFETY: one name is written, and null asks for storage without data.
        unsafe {
            gl::GenBuffers(1, &mut buffer);
            gl::BindBuffer(gl::ARRAY_BUFFER, buffer);
            gl::BufferData(gl::ARRAY_BUFFER, BUFFER_BYTES as isize, std::ptr::null(), gl::STREAM_DRAW);
        }
        *self.current.insert(buffer)
    }
}

impl Drop for Ring {
    fn drop(&mut self) {
        self.put_down();
        // SAFETY: each buffer and fence is alive, and is deleted once. Deleting a buffer unmaps it.
        self.in_flight
            .iter()
            .for_each(|(buffer, fence)| unsafe { (gl::DeleteBuffers(1, buffer), gl::DeleteSync(*fence)).1 });
    }
}
