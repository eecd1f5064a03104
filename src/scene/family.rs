//! A node's list of children. Adding, removing and finding one cost the same however many there are.

use std::hash::BuildHasher;

use foldhash::HashMap;

use super::{Graph, Node};
use crate::base::{Handle, Result};

/// Fewer children than this are searched one by one.
const WORTH_INDEXING: usize = 16;

#[derive(Default)]
pub struct Family {
    /// Each is held. A removed child leaves a gap, but the list never ends in one.
    pub children: Vec<Handle>,
    pub gaps: usize,
    /// There is no gap before this range, and nothing else in it.
    first_gaps: std::ops::Range<usize>,
    unsorted: bool,
    /// While they are sorted, no child has a higher z.
    last_z: i32,
    /// The child that has, or once had, each key; or none for a key that several have. Made by the first search.
    index: Option<Box<HashMap<u64, Handle>>>,
    /// The node or something under it has changed since it was last drawn.
    pub changed: bool,
    /// Roughly how many quads' worth of work that drawing was.
    pub weight: usize,
}

impl Family {
    /// Takes the last child off a list without gaps.
    #[inline]
    pub fn pop_if(&mut self, wanted: impl FnOnce(&mut Handle) -> bool) -> Option<Handle> {
        self.first_gaps = 0..0;
        self.children.pop_if(wanted)
    }

    #[inline]
    fn trim(&mut self) {
        while self.children.pop_if(|last| *last == Handle::NONE).is_some() {
            self.gaps -= 1;
        }
        let length = self.children.len();
        self.first_gaps = self.first_gaps.start.min(length)..self.first_gaps.end.min(length);
    }
}

/// What a child can be found by.
#[derive(Clone, Copy, Hash)]
pub enum Key<'a> {
    Tag(i32),
    Name(&'a str),
}

impl Key<'_> {
    fn code(self) -> u64 {
        foldhash::quality::FixedState::default().hash_one(self)
    }

    fn fits(self, node: &Node) -> bool {
        match self {
            Self::Tag(tag) => node.tag == tag,
            Self::Name(name) => node.name() == name,
        }
    }
}

fn codes(node: &Node) -> [u64; 2] {
    [Key::Tag(node.tag).code(), Key::Name(node.name()).code()]
}

impl Graph {
    #[inline]
    fn family(&mut self, parent: Handle) -> &mut Family {
        self.nodes[parent].family.get_or_insert_default()
    }

    /// Puts `child` last. Returns the special bits of both.
    #[inline(always)]
    pub(super) fn enlist(&mut self, parent: Handle, child: Handle) -> u32 {
        let z = self.nodes[child].z;
        let above = &mut self.nodes[parent];
        let (special, family) = (above.special, above.family.get_or_insert_default());
        let (place, is_indexed) = (family.children.len() as u32, family.index.is_some());
        family.children.push(child);
        family.unsorted |= std::mem::replace(&mut family.last_z, z) > z && place > 0;
        let node = &mut self.nodes[child];
        (node.parent, node.place_in_parent) = (parent, place);
        let special = special | node.special;
        if is_indexed {
            self.index_child(child);
        }
        special
    }

    #[inline]
    pub(super) fn strike_off(&mut self, parent: Handle, child: Handle) {
        let place = self.nodes[child].place_in_parent as usize;
        let family = self.family(parent);
        family.children[place] = Handle::NONE;
        family.gaps += 1;
        if place < family.first_gaps.start {
            let joins = place + 1 == family.first_gaps.start;
            family.first_gaps = place..if joins { family.first_gaps.end } else { place + 1 };
        }
        family.trim();
        if family.gaps > family.children.len() / 2 {
            self.tidy(parent);
        }
    }

    /// The children in the order in which they are drawn.
    pub fn children(&mut self, parent: Handle) -> Result<&[Handle]> {
        if self.node(parent)?.family.as_ref().is_some_and(|family| family.unsorted || family.gaps > 0) {
            self.tidy(parent);
        }
        Ok(self.nodes[parent].child_slots())
    }

    /// Closes the gaps and sorts by z, keeping the order of equals.
    fn tidy(&mut self, parent: Handle) {
        let family = self.family(parent);
        let (mut children, unsorted) = (std::mem::take(&mut family.children), std::mem::take(&mut family.unsorted));
        children.retain(|child| *child != Handle::NONE);
        (family.gaps, family.first_gaps) = (0, children.len()..children.len());
        if unsorted {
            let order = |(child, place): (&Handle, i64)| (i64::from(self.nodes[*child].z) << 32 | place, *child);
            self.sorting.extend(children.iter().zip(0..).map(order));
            self.sorting.sort_unstable_by_key(|(order, _)| *order);
            children.clear();
            children.extend(self.sorting.drain(..).map(|(_, child)| child));
            self.family(parent).last_z = children.last().map_or(0, |last| self.nodes[*last].z);
        }
        for (child, place) in children.iter().zip(0..) {
            self.nodes[*child].place_in_parent = place;
        }
        self.family(parent).children = children;
    }

    /// One of `children`. Closes only the gaps before it, for a loop that removes children as it goes.
    pub fn child_at(&mut self, parent: Handle, index: usize) -> Result<Option<Handle>> {
        if index >= self.node(parent)?.child_count() {
            return Ok(None);
        }
        if self.family(parent).unsorted {
            self.tidy(parent);
        }
        loop {
            let family = self.family(parent);
            let std::ops::Range { start, end } = family.first_gaps;
            if index < start || family.gaps == 0 {
                return Ok(Some(family.children[index]));
            }
            let moved = family.children[end].some();
            family.children.swap(start, end);
            family.first_gaps = start + usize::from(moved.is_some())..end + 1;
            family.trim();
            if let Some(child) = moved {
                self.nodes[child].place_in_parent = start as u32;
            }
        }
    }

    /// Must follow each change to the tag or the name of a node that may have a parent.
    #[inline(never)]
    pub fn index_child(&mut self, child: Handle) {
        let Some(parent) = self.nodes[child].parent.some() else { return };
        let family = self.family(parent);
        // What removed children leave behind goes with the index, which the next search makes again.
        let most = 4 * (family.children.len() + WORTH_INDEXING);
        let Some(mut index) = family.index.take().filter(|index| index.len() < most) else { return };
        for code in codes(&self.nodes[child]) {
            let known = index.entry(code).or_insert(child);
            if *known != child && *known != Handle::NONE {
                let is_shared =
                    self.find(*known).is_some_and(|other| other.parent == parent && codes(other).contains(&code));
                *known = if is_shared { Handle::NONE } else { child };
            }
        }
        self.family(parent).index = Some(index);
    }

    /// The first child in drawing order that has `key`, or none.
    pub fn find_child(&mut self, parent: Handle, key: Key) -> Result<Handle> {
        if self.node(parent)?.child_count() >= WORTH_INDEXING {
            if self.family(parent).index.is_none() {
                self.family(parent).index = Some(Box::default());
                self.nodes[parent].children().collect::<Vec<_>>().into_iter().for_each(|child| self.index_child(child));
            }
            let known = self.family(parent).index.as_ref().and_then(|index| index.get(&key.code())).copied();
            if known != Some(Handle::NONE) {
                let fits =
                    |child: &Handle| self.find(*child).is_some_and(|node| node.parent == parent && key.fits(node));
                return Ok(known.filter(fits).unwrap_or_default());
            }
        }
        let mut index = 0;
        while let Some(child) = self.child_at(parent, index)? {
            if key.fits(&self.nodes[child]) {
                return Ok(child);
            }
            index += 1;
        }
        Ok(Handle::NONE)
    }
}
