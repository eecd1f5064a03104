//! The tile ids of one layer, in square chunks, so that an empty or endless layer costs only what is in it.

use foldhash::HashMap;
use glam::IVec2;

const SHIFT: i32 = 4;
const SIDE: i32 = 1 << SHIFT;
const AREA: usize = (SIDE * SIDE) as usize;
/// A saved chunk is its two coordinates and its ids.
const SAVED_WORDS: usize = 2 + AREA;
/// Cells lie within this of the origin.
pub(super) const FARTHEST: u32 = 1 << 24;

type Chunk = [u32; AREA];

#[derive(Clone, Default)]
pub struct Tiles {
    chunks: HashMap<IVec2, Box<Chunk>>,
    /// The least and the greatest cell that has ever had a tile.
    pub(super) extent: Option<[IVec2; 2]>,
}

#[inline]
fn place(cell: IVec2) -> usize {
    ((cell.y & (SIDE - 1)) << SHIFT | cell.x & (SIDE - 1)) as usize
}

impl Tiles {
    /// Reads cells that are near each other with few lookups.
    pub(super) fn reader(&self) -> impl FnMut(IVec2) -> u32 {
        let mut last: Option<(IVec2, Option<&Box<Chunk>>)> = None;
        move |cell| {
            let key = cell >> SHIFT;
            let chunk =
                last.filter(|(known, _)| *known == key).unwrap_or_else(|| *last.insert((key, self.chunks.get(&key)))).1;
            chunk.map_or(0, |chunk| chunk[place(cell)])
        }
    }

    pub(super) fn set(&mut self, cell: IVec2, id: u32) {
        self.set_row(cell, &[id]);
    }

    pub(super) fn set_row(&mut self, mut cell: IVec2, mut ids: &[u32]) {
        while !ids.is_empty() {
            let (now, later) = ids.split_at(ids.len().min((SIDE - (cell.x & (SIDE - 1))) as usize));
            let last = cell + IVec2::X * (now.len() as i32 - 1);
            if now.iter().any(|id| *id != 0) || self.chunks.contains_key(&(cell >> SHIFT)) {
                let chunk = self.chunks.entry(cell >> SHIFT).or_insert_with(|| Box::new([0; AREA]));
                chunk[place(cell)..=place(last)].copy_from_slice(now);
                self.extent = Some(self.extent.map_or([cell, last], |[min, max]| [min.min(cell), max.max(last)]));
            }
            (cell, ids) = (last + IVec2::X, later);
        }
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let mut chunks: Vec<_> = self.chunks.iter().collect();
        chunks.sort_by_key(|(key, _)| key.to_array());
        let words = chunks.into_iter().flat_map(|(key, ids)| key.as_uvec2().to_array().into_iter().chain(**ids));
        words.flat_map(u32::to_le_bytes).collect()
    }

    /// Nothing unless the bytes are whole chunks that lie within reach.
    pub(super) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (mut tiles, words) = (Self::default(), words(bytes));
        for chunk in words.chunks(SAVED_WORDS) {
            let (&[x, y], ids) = chunk.split_first_chunk().filter(|_| chunk.len() == SAVED_WORDS)?;
            let key = IVec2::new(x as i32, y as i32);
            (key.x.unsigned_abs().max(key.y.unsigned_abs()) <= FARTHEST >> SHIFT).then_some(())?;
            ids.chunks(SIDE as usize).zip(0..).for_each(|(row, y)| tiles.set_row((key << SHIFT) + IVec2::Y * y, row));
        }
        Some(tiles)
    }
}

pub(super) fn words(bytes: &[u8]) -> Vec<u32> {
    bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect()
}
