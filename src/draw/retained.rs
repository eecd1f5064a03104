//! Drawing something again from the vertices of an earlier frame, while nothing that went into them has changed.
//!
//! What is kept is exactly what was submitted, so the picture is the same.

use foldhash::HashMap;

use super::backend::{BufferId, Command};
use super::{Canvas, Gfx, State};
use crate::base::{Handle, Result};

/// Recording costs about as much as drawing, so it waits until this many draws in a row have been alike.
const ALIKE_BEFORE_RECORDING: u32 = 3;

#[derive(Default)]
pub struct Recording {
    pub commands: Vec<Command>,
    pub quads: u32,
    buffers: Vec<BufferId>,
}

impl Recording {
    pub fn add(&mut self, buffer: BufferId, commands: &[Command]) {
        self.buffers.push(buffer);
        for mut command in commands.iter().cloned() {
            if let Command::Draw { kept, count, .. } = &mut command {
                *kept = Some(buffer);
                self.quads += *count as u32;
            }
            self.commands.push(command);
        }
    }
}

/// Everything outside its owner that a drawing depends on.
#[derive(PartialEq)]
struct Conditions {
    state: State,
    canvas: Canvas,
    texture_changes: u64,
    owners: u64,
}

struct Entry {
    conditions: Conditions,
    alike: u32,
    recording: Option<Recording>,
    used: bool,
}

#[derive(Default)]
pub struct Retained {
    entries: HashMap<Handle, Entry>,
    /// Deleted when the frame ends, since a waiting command may still name them.
    stale: Vec<BufferId>,
}

#[derive(PartialEq)]
pub enum Reuse {
    /// It has been drawn.
    Replayed,
    /// Draw it, and then call `end_recording`.
    Recording,
    Draw,
}

impl Gfx {
    /// Asks how to draw something of `owner`'s, which has not changed since it was last drawn.
    /// `conditions` stands for whatever else the drawing depends on.
    pub fn reuse(&mut self, owner: Handle, conditions: u64) -> Result<Reuse> {
        if self.batcher.recording.is_some() {
            return Ok(Reuse::Draw);
        }
        let canvas = *self.canvas_for(Handle::NONE)?;
        let conditions =
            Conditions { state: self.state, canvas, texture_changes: self.residence.changes, owners: conditions };
        let Some(entry) = self.retained.entries.get_mut(&owner).filter(|entry| entry.conditions == conditions) else {
            self.forget_recording(owner);
            self.retained.entries.insert(owner, Entry { conditions, alike: 1, recording: None, used: true });
            return Ok(Reuse::Draw);
        };
        (entry.used, entry.alike) = (true, entry.alike.saturating_add(1));
        if let Some(recording) = &entry.recording {
            self.batcher.replay(recording);
            return Ok(Reuse::Replayed);
        }
        if entry.alike < ALIKE_BEFORE_RECORDING {
            return Ok(Reuse::Draw);
        }
        self.batcher.flushed()?;
        self.batcher.recording = Some(Recording::default());
        Ok(Reuse::Recording)
    }

    pub fn end_recording(&mut self, owner: Handle, complete: bool) {
        self.batcher.submit();
        if let Some(entry) = self.retained.entries.get_mut(&owner) {
            entry.recording = self.batcher.recording.take();
        }
        if !complete {
            self.forget_recording(owner);
        }
    }

    pub fn forget_recording(&mut self, owner: Handle) {
        if let Some(recording) = self.retained.entries.remove(&owner).and_then(|entry| entry.recording) {
            self.retained.stale.extend(recording.buffers);
        }
    }

    pub(super) fn forget_unused_recordings(&mut self) {
        let Retained { entries, stale } = &mut self.retained;
        let unused = entries.extract_if(|_, entry| !std::mem::take(&mut entry.used));
        stale.extend(unused.filter_map(|(_, entry)| entry.recording).flat_map(|recording| recording.buffers));
        if let Ok(backend) = self.batcher.backend() {
            stale.drain(..).for_each(|buffer| backend.delete_buffer(buffer));
        }
    }
}
