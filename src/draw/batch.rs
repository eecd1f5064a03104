//! Joins consecutive draws that share their state, and hands them to the backend a buffer at a time.

use glam::UVec4;

use super::backend::{Backend, Capabilities, Command, DrawState, Program, Surface};
use super::retained::Recording;
use super::vertex::{Corners, FastVertex, Lease, SpriteItem, Vertex};
use crate::base::{PixelRect, Result, color, error};

const FAST_QUAD_BYTES: usize = 4 * size_of::<FastVertex>();
/// So many single sprites with nothing between them are taken as the start of a long run.
const RUN_FROM: usize = 512;

/// What one frame cost to draw.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct Stats {
    /// Set this to `sizeof(hge_stats)`.
    pub size: u32,
    pub draw_calls: u32,
    /// Quads that took the fast path. A triangle or a line counts as a quad.
    pub fast_quads: u32,
    /// Quads that took the general path.
    pub general_quads: u32,
    /// Sprites of arrays and of long runs, which the GPU expanded.
    pub instanced_sprites: u32,
    /// Batches ended by a texture outside the current atlas page, or another filter.
    pub breaks_by_texture: u32,
    /// Batches ended by a change of blending or depth.
    pub breaks_by_blend: u32,
    /// Batches ended by a change of shader or of path.
    pub breaks_by_shader: u32,
    /// Batches ended by a change of clip or target.
    pub breaks_by_clip: u32,
    /// Batches ended by a full buffer, a uniform, a texture update or the host's own GL.
    pub breaks_by_flush: u32,
    pub atlas_pages: u32,
    /// Living objects of all kinds.
    pub objects: u32,
    /// GPU memory in textures, without mipmaps.
    pub texture_bytes: u64,
    /// Quads of still nodes that were drawn from an earlier frame's vertices.
    pub retained_quads: u32,
}

/// Stands for a fast batch's whole state, so that a sprite joins the open batch after one comparison.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FastKey(u64);

impl FastKey {
    /// The batcher's key while the state must be compared in full.
    const CLOSED: Self = Self(0);
    /// A texture's key while it has no copy for the fast path.
    pub(super) const ABSENT: Self = Self(u64::MAX);
    const ATLAS: u64 = 1 << 63;
    const OPAQUE: u64 = 1 << 62;

    pub fn new(binding: &super::backend::Binding, in_atlas: bool, opaque: bool) -> Self {
        let flags = u64::from(in_atlas) * Self::ATLAS + u64::from(opaque) * Self::OPAQUE;
        Self(flags | (binding.sampler.number() as u64) << 32 | u64::from(binding.texture.0))
    }
}

struct Batch {
    state: DrawState,
    start: usize,
    opaque: bool,
}

pub struct Batcher {
    lease: Lease,
    key: FastKey,
    /// The same for a batch that takes single sprites as records, which the GPU expands.
    run_key: FastKey,
    /// How many single sprites are left to count, and where the lease will be then if nothing else comes.
    streak: (usize, usize),
    /// Clears a fast vertex's alpha, which turns blending into adding.
    color_mask: u32,
    /// The bits that every colour in the open batch has.
    common_color: u32,
    batch: Option<Batch>,
    commands: Vec<Command>,
    /// While this is present, whatever is submitted is also kept in it.
    pub recording: Option<Recording>,
    pub stats: Stats,
    pub capabilities: Capabilities,
    /// Declared after the lease, which must not outlive it.
    backend: Option<Box<dyn Backend>>,
}

fn stride(program: &Program) -> usize {
    match program {
        Program::Plain { .. } | Program::Tinted { .. } => FAST_QUAD_BYTES,
        Program::Sprites(_) => size_of::<SpriteItem>(),
        Program::General { .. } => 4 * size_of::<Vertex>(),
    }
}

impl Batcher {
    pub fn new(backend: Option<Box<dyn Backend>>) -> Self {
        Self {
            lease: Lease::default(),
            key: FastKey::CLOSED,
            run_key: FastKey::CLOSED,
            streak: (RUN_FROM, 0),
            color_mask: color::WHITE,
            common_color: color::WHITE,
            batch: None,
            commands: Vec::new(),
            recording: None,
            stats: Stats::default(),
            capabilities: backend.as_ref().map(|backend| backend.capabilities()).unwrap_or_default(),
            backend,
        }
    }

    pub fn has_backend(&self) -> bool {
        self.backend.is_some()
    }

    /// The backend, for a call that no recorded command depends on.
    pub fn backend(&mut self) -> Result<&mut dyn Backend> {
        match &mut self.backend {
            Some(backend) => Ok(&mut **backend),
            None => Err(error!(InvalidState, "no window is open; call hge_window_open first")),
        }
    }

    /// The backend, once everything recorded has been submitted.
    pub fn flushed(&mut self) -> Result<&mut dyn Backend> {
        self.stats.breaks_by_flush += u32::from(self.close());
        self.submit();
        self.backend()
    }

    pub fn submit(&mut self) {
        self.close();
        if let Some(backend) = self.backend.as_mut().filter(|_| !self.commands.is_empty()) {
            self.stats.draw_calls += backend.submit(std::mem::take(&mut self.lease), &self.commands);
            if let Some(recording) = &mut self.recording {
                recording.add(backend.keep_submitted(), &self.commands);
            }
            self.commands.clear();
        }
    }

    pub fn replay(&mut self, recording: &Recording) {
        self.stats.breaks_by_flush += u32::from(self.close());
        self.stats.retained_quads += recording.quads;
        self.commands.extend_from_slice(&recording.commands);
    }

    /// Makes the next draw compare its state in full. The batch goes on if nothing turns out to differ.
    #[inline]
    pub fn recheck(&mut self) {
        (self.key, self.run_key) = (FastKey::CLOSED, FastKey::CLOSED);
    }

    /// A run is drawn under one transform.
    #[inline]
    pub fn end_run(&mut self) {
        (self.run_key, self.streak.1) = (FastKey::CLOSED, 0);
    }

    /// Counts a single sprite that has been added as a quad, and says whether a run of them has begun.
    #[inline(always)]
    pub fn count_sprite(&mut self) -> bool {
        self.streak.0 -= 1;
        let used = self.lease.used();
        self.streak.0 == 0
            && std::mem::replace(&mut self.streak, (RUN_FROM, used + RUN_FROM * FAST_QUAD_BYTES)).1 == used
    }

    #[inline(always)]
    pub fn is_in_run(&self, key: FastKey) -> bool {
        self.run_key == key
    }

    #[inline(always)]
    pub fn run_accepts(&self, key: FastKey) -> bool {
        self.is_in_run(key) && self.lease.room() >= size_of::<SpriteItem>()
    }

    /// Adds a sprite to a batch whose `run_accepts` it.
    #[inline(always)]
    pub fn push_to_run(&mut self, item: SpriteItem) {
        self.lease.push(&[SpriteItem { color: color::premultiply(item.color) & self.color_mask, ..item }]);
    }

    pub fn open_run(&mut self, state: &DrawState, key: FastKey) -> Result {
        self.open(state, false).map(|()| self.run_key = key)
    }

    #[inline]
    pub fn set_additive(&mut self, additive: bool) {
        self.color_mask = if additive { color::RGB } else { color::WHITE };
    }

    #[inline(always)]
    pub fn accepts(&self, key: FastKey) -> bool {
        self.key == key && self.lease.room() >= FAST_QUAD_BYTES
    }

    /// Whether the open batch draws from an atlas page, each of which has a white spot.
    #[inline]
    pub fn accepts_white(&self) -> bool {
        self.key.0 & FastKey::ATLAS != 0 && self.lease.room() >= FAST_QUAD_BYTES
    }

    /// Adds a quad to a batch that `accepts` it.
    #[inline(always)]
    pub fn push_fast(&mut self, corners: Corners, uvs: UVec4, color: u32) {
        let color = color::premultiply(color) & self.color_mask;
        self.common_color &= color;
        self.lease.push(&[corners.to_fast_quad(uvs, color)]);
    }

    /// Makes the open batch one that `accepts` `key`.
    pub fn open_fast(&mut self, state: &DrawState, key: FastKey) -> Result {
        self.open(state, key.0 & FastKey::OPAQUE != 0)?;
        self.key = key;
        Ok(())
    }

    /// Adds records of the layout that the state's program reads.
    pub fn push<T: bytemuck::Pod>(&mut self, state: &DrawState, mut records: &[T]) -> Result {
        while !records.is_empty() {
            self.open(state, false)?;
            let (now, later) = records.split_at(records.len().min(self.lease.room() / size_of::<T>()));
            self.lease.push(now);
            records = later;
        }
        Ok(())
    }

    /// As `push`, for records that are worked out one by one.
    #[inline(always)]
    pub fn push_each<T: bytemuck::Pod>(&mut self, state: &DrawState, records: impl Iterator<Item = T>) -> Result {
        let mut room = 0;
        for record in records {
            if room == 0 {
                self.open(state, false)?;
                room = self.lease.room() / size_of::<T>();
            }
            self.lease.push(&[record]);
            room -= 1;
        }
        Ok(())
    }

    fn open(&mut self, state: &DrawState, opaque: bool) -> Result {
        self.recheck();
        if self.lease.room() < stride(&state.program) {
            self.lease = self.flushed()?.lease()?;
        }
        if let Some(Batch { state: open, .. }) = &self.batch {
            let breaks = match () {
                _ if (open.surface, open.scissor) != (state.surface, state.scissor) => &mut self.stats.breaks_by_clip,
                _ if std::mem::discriminant(&open.program) != std::mem::discriminant(&state.program) => {
                    &mut self.stats.breaks_by_shader
                }
                _ if (open.blend, open.depth) != (state.blend, state.depth) => &mut self.stats.breaks_by_blend,
                _ if open.binding != state.binding => &mut self.stats.breaks_by_texture,
                _ if open != state => &mut self.stats.breaks_by_shader,
                _ => return Ok(()),
            };
            *breaks += 1;
            self.close();
        }
        self.batch = Some(Batch { state: *state, start: self.lease.used(), opaque });
        self.common_color = color::WHITE;
        Ok(())
    }

    /// Records the open batch, with the cheapest program and blending that give its picture.
    fn close(&mut self) -> bool {
        self.recheck();
        let Some(Batch { mut state, start, opaque }) = self.batch.take() else { return false };
        let count = (self.lease.used() - start) / stride(&state.program);
        *match state.program {
            Program::Plain { .. } | Program::Tinted { .. } => &mut self.stats.fast_quads,
            Program::Sprites(_) => &mut self.stats.instanced_sprites,
            Program::General { .. } => &mut self.stats.general_quads,
        } += count as u32;
        if let Program::Tinted { uv_scale } = state.program {
            if self.common_color == color::WHITE {
                state.program = Program::Plain { uv_scale };
            }
            if opaque && self.common_color >> 24 == 0xFF {
                state.blend = None;
            }
        }
        if count > 0 {
            self.commands.push(Command::Draw { state, kept: None, offset: start, count });
        }
        true
    }

    pub fn clear(&mut self, surface: Surface, scissor: PixelRect, color: u32) {
        self.close();
        // Every frame starts black, and most games then clear it again.
        self.commands.pop_if(|last| {
            matches!(last, Command::Clear { surface: on, scissor: area, .. } if (*on, *area) == (surface, scissor))
        });
        self.commands.push(Command::Clear { surface, scissor, color });
    }
}
