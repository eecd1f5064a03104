//! Counted objects of one kind, behind handles.
//!
//! The host's references and the engine's own are counted apart, so that one release too many is an
//! error instead of freeing something that a parent or a sprite still uses.

use std::ops::{Index, IndexMut};

use super::handle::{EngineTag, LAST_GENERATION, SLOTS, first_stamp};
use super::{Error, Handle, Kind, Result, ensure, error};

struct Slot<T> {
    stamp: u32,
    host_references: u32,
    holds: u32,
    value: Option<T>,
}

pub struct Pool<T> {
    slots: Vec<Slot<T>>,
    vacant: Vec<u32>,
    alive: usize,
    kind: Kind,
    tag: u32,
}

/// The counts of a pool of any kind.
pub trait Counts {
    fn contains(&self, handle: Handle) -> bool;
    /// Adds a reference for the host.
    fn retain(&mut self, handle: Handle) -> Result;
    /// Adds a reference for the engine itself.
    fn hold(&mut self, handle: Handle) -> Result;
    /// Turns one of the host's references into one of the engine's.
    fn take_over(&mut self, handle: Handle) -> Result;
    /// How many references there are, the host's and the engine's together.
    fn references(&self, handle: Handle) -> u64;
}

impl<T> Pool<T> {
    pub fn new(kind: Kind, tag: &EngineTag) -> Self {
        Self { slots: Vec::new(), vacant: Vec::new(), alive: 0, kind, tag: tag.value() }
    }

    /// Adds an object, with one reference that belongs to the host.
    pub fn insert(&mut self, value: T) -> Result<Handle> {
        self.insert_with(|| value)
    }

    /// As `insert`, for a large object, which is made in its place.
    #[inline(always)]
    pub fn insert_with(&mut self, make: impl FnOnce() -> T) -> Result<Handle> {
        let index = self.vacant.pop().map_or_else(|| self.grow(), |index| Ok(index as usize))?;
        let slot = &mut self.slots[index];
        slot.host_references = 1;
        slot.value.get_or_insert_with(make);
        self.alive += 1;
        Ok(Handle::new(slot.stamp, index))
    }

    fn grow(&mut self) -> Result<usize> {
        ensure!(self.slots.len() < SLOTS, Limit, "an engine holds at most {SLOTS} {}s", self.kind);
        self.slots.push(Slot { stamp: first_stamp(self.kind, self.tag), host_references: 0, holds: 0, value: None });
        Ok(self.slots.len() - 1)
    }

    #[inline]
    pub fn find(&self, handle: Handle) -> Option<&T> {
        self.slots.get(handle.slot()).filter(|slot| u64::from(slot.stamp) == handle.stamp())?.value.as_ref()
    }

    #[inline]
    pub fn find_mut(&mut self, handle: Handle) -> Option<&mut T> {
        self.slots.get_mut(handle.slot()).filter(|slot| u64::from(slot.stamp) == handle.stamp())?.value.as_mut()
    }

    #[inline]
    pub fn get(&self, handle: Handle) -> Result<&T> {
        self.find(handle).ok_or_else(|| explain(handle, self.kind, self.tag))
    }

    #[inline]
    pub fn get_mut(&mut self, handle: Handle) -> Result<&mut T> {
        let (kind, tag) = (self.kind, self.tag);
        self.find_mut(handle).ok_or_else(|| explain(handle, kind, tag))
    }

    /// Drops one of the engine's references, and hands the object over when no reference is left.
    pub fn let_go(&mut self, handle: Handle) -> Option<T> {
        self.let_go_with(handle, Option::take).flatten()
    }

    /// As `let_go`, for a large object: `empty` gets its place, and leaves nothing there.
    #[inline(always)]
    pub fn let_go_with<R>(&mut self, handle: Handle, empty: impl FnOnce(&mut Option<T>) -> R) -> Option<R> {
        let slot = self.counted(handle).ok()?;
        slot.holds -= 1;
        if slot.holds > 0 || slot.host_references > 0 {
            return None;
        }
        let result = empty(&mut slot.value);
        if slot.stamp & LAST_GENERATION != LAST_GENERATION {
            slot.stamp += 1;
            self.vacant.push(handle.slot() as u32);
        }
        self.alive -= 1;
        Some(result)
    }

    pub fn count(&self) -> usize {
        self.alive
    }

    pub fn handles(&self) -> impl Iterator<Item = Handle> {
        let living = self.slots.iter().enumerate().filter(|(_, slot)| slot.value.is_some());
        living.map(|(index, slot)| Handle::new(slot.stamp, index))
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.slots.iter_mut().filter_map(|slot| slot.value.as_mut())
    }

    #[inline]
    fn counted(&mut self, handle: Handle) -> Result<&mut Slot<T>> {
        self.get(handle)?;
        Ok(&mut self.slots[handle.slot()])
    }
}

impl<T> Counts for Pool<T> {
    fn contains(&self, handle: Handle) -> bool {
        self.find(handle).is_some()
    }

    fn references(&self, handle: Handle) -> u64 {
        let counts = |slot: &Slot<T>| u64::from(slot.host_references) + u64::from(slot.holds);
        self.find(handle).map_or(0, |_| counts(&self.slots[handle.slot()]))
    }

    fn retain(&mut self, handle: Handle) -> Result {
        let slot = self.counted(handle)?;
        ensure!(slot.host_references < u32::MAX, Limit, "the object has too many references");
        slot.host_references += 1;
        Ok(())
    }

    #[inline]
    fn hold(&mut self, handle: Handle) -> Result {
        self.counted(handle)?.holds += 1;
        Ok(())
    }

    #[inline]
    fn take_over(&mut self, handle: Handle) -> Result {
        let kind = self.kind;
        let slot = self.counted(handle)?;
        ensure!(
            slot.host_references > 0,
            InvalidState,
            "{kind} {:#x} was released more often than it was created and retained",
            handle.0
        );
        slot.host_references -= 1;
        slot.holds += 1;
        Ok(())
    }
}

/// For handles that the engine itself holds, which cannot be stale.
impl<T> Index<Handle> for Pool<T> {
    type Output = T;

    #[inline]
    fn index(&self, handle: Handle) -> &T {
        self.find(handle).expect("a held object is alive")
    }
}

impl<T> IndexMut<Handle> for Pool<T> {
    #[inline]
    fn index_mut(&mut self, handle: Handle) -> &mut T {
        self.find_mut(handle).expect("a held object is alive")
    }
}

#[cold]
fn explain(handle: Handle, wanted: Kind, tag: u32) -> Error {
    let number = handle.0;
    match handle.kind() {
        _ if number == 0 => error!(InvalidHandle, "the {wanted} is 0; did the call that should make it fail?"),
        Kind::None => error!(InvalidHandle, "{number:#x} is not a handle"),
        found if found != wanted => error!(InvalidHandle, "{number:#x} is a {found}, not a {wanted}"),
        _ if handle.tag() != tag => error!(InvalidHandle, "{wanted} {number:#x} belongs to another engine"),
        _ => error!(InvalidHandle, "{wanted} {number:#x} has been freed"),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{HashMap, HashSet};

    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn release(pool: &mut Pool<usize>, handle: Handle) -> Result<Option<usize>> {
        pool.take_over(handle).map(|()| pool.let_go(handle))
    }

    #[test]
    fn a_slot_retires_instead_of_repeating_a_handle() {
        let mut pool = Pool::new(Kind::Node, &EngineTag::take().unwrap());
        let mut seen = HashSet::new();
        for value in 0..100_000 {
            let handle = pool.insert(value).unwrap();
            assert!(handle.0 < 1 << 53 && seen.insert(handle));
            assert_eq!(release(&mut pool, handle).unwrap(), Some(value));
        }
        assert_eq!(pool.slots.len(), 4, "32,768 generations to a slot");
    }

    #[test]
    fn a_living_engine_keeps_its_tag_while_others_come_and_go() {
        let kept = EngineTag::take().unwrap();
        assert!((0..5000).all(|_| EngineTag::take().unwrap().value() != kept.value()));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn a_pool_agrees_with_a_map_of_counts(steps in prop::collection::vec((0..6u8, any::<u64>()), 1..300)) {
            let mut pool = Pool::new(Kind::Texture, &EngineTag::take().unwrap());
            let mut issued = vec![Handle::NONE];
            let mut model: HashMap<Handle, (usize, u32, u32)> = HashMap::new();
            for (step, (operation, pick)) in steps.into_iter().enumerate() {
                let handle = issued[pick as usize % issued.len()];
                match (operation, model.get_mut(&handle)) {
                    (0, _) => {
                        let new = pool.insert(step).unwrap();
                        prop_assert!(!issued.contains(&new));
                        issued.push(new);
                        model.insert(new, (step, 1, 0));
                    }
                    (1, Some((_, host, _))) => (*host, ()) = (*host + 1, pool.retain(handle).unwrap()),
                    (2, Some((_, _, holds))) => (*holds, ()) = (*holds + 1, pool.hold(handle).unwrap()),
                    (3, Some((_, _, holds @ 1..))) => (*holds, _) = (*holds - 1, pool.let_go(handle)),
                    (_, Some((_, host @ 1.., _))) => (*host, _) = (*host - 1, release(&mut pool, handle).unwrap()),
                    _ => prop_assert!(release(&mut pool, handle).is_err()),
                }
                model.retain(|_, (_, host, holds)| *host + *holds > 0);
                prop_assert_eq!(pool.count(), model.len());
                prop_assert!(pool.find(Handle(pick)).is_none());
                for handle in &issued {
                    prop_assert_eq!(pool.find(*handle), model.get(handle).map(|entry| &entry.0));
                }
            }
        }
    }
}
