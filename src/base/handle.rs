//! Handles: numbers below 2^53 that name an object's kind, engine, generation and slot.
//!
//! A number is given out once per engine, so a stale handle never reaches another object.

use std::sync::Mutex;

use super::{Result, fail};

const SLOT_BITS: u32 = 22;
const GENERATION_BITS: u32 = 15;
const TAG_BITS: u32 = 11;
const TAGS: usize = 1 << TAG_BITS;

pub(crate) const SLOTS: usize = 1 << SLOT_BITS;
pub(crate) const LAST_GENERATION: u32 = (1 << GENERATION_BITS) - 1;

/// Names any object. 0 is none; every other value is below 2^53, so it survives a double.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Handle(pub u64);

/// What a handle names.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    /// No object.
    None = 0,
    Texture = 1,
    Node = 2,
    Shader = 3,
    Stream = 4,
    Job = 5,
    #[strum(serialize = "sprite frame")]
    SpriteFrame = 6,
    Animation = 7,
    Action = 8,
    Task = 9,
    Font = 10,
    Scheme = 11,
    Sound = 12,
    Channel = 13,
    Ini = 14,
    Store = 15,
    Object = 16,
}

impl Handle {
    pub(crate) const NONE: Self = Self(0);

    pub(crate) fn new(stamp: u32, slot: usize) -> Self {
        Self(u64::from(stamp) << SLOT_BITS | slot as u64)
    }

    /// Everything but the slot: equal to the slot's own stamp exactly while the object lives.
    #[inline]
    pub(crate) fn stamp(self) -> u64 {
        self.0 >> SLOT_BITS
    }

    #[inline]
    pub(crate) fn slot(self) -> usize {
        self.0 as usize & (SLOTS - 1)
    }

    pub(crate) fn tag(self) -> u32 {
        (self.stamp() >> GENERATION_BITS) as u32 & (TAGS as u32 - 1)
    }

    pub fn kind(self) -> Kind {
        Kind::from_repr((self.stamp() >> (GENERATION_BITS + TAG_BITS)) as u32).unwrap_or(Kind::None)
    }

    /// This handle, unless it is 0.
    #[inline]
    pub fn some(self) -> Option<Self> {
        (self != Self::NONE).then_some(self)
    }
}

/// The stamp of a slot's first object.
pub(crate) fn first_stamp(kind: Kind, tag: u32) -> u32 {
    ((kind as u32) << TAG_BITS | tag) << GENERATION_BITS
}

/// Marks one engine's handles. Tags go round in turn, skipping those of living engines.
pub struct EngineTag(u32);

struct Tags {
    taken: [bool; TAGS],
    next: usize,
}

static TAGS_IN_USE: Mutex<Tags> = Mutex::new(Tags { taken: [false; TAGS], next: 0 });

impl EngineTag {
    pub fn take() -> Result<Self> {
        let mut tags = TAGS_IN_USE.lock().unwrap();
        let Some(tag) = (0..TAGS).map(|step| (tags.next + step) % TAGS).find(|&tag| !tags.taken[tag]) else {
            fail!(Limit, "{TAGS} engines are alive, which is the limit");
        };
        tags.taken[tag] = true;
        tags.next = tag + 1;
        Ok(Self(tag as u32))
    }

    pub fn value(&self) -> u32 {
        self.0
    }
}

impl Drop for EngineTag {
    fn drop(&mut self) {
        TAGS_IN_USE.lock().unwrap().taken[self.0 as usize] = false;
    }
}
