//! The names in a pack: found exactly, then ignoring case, and listed by folder.

use std::sync::OnceLock;

use foldhash::{HashMap, HashMapExt};

use super::name;
use super::source::EntryKind;

struct Named<T> {
    name: Box<str>,
    kind: EntryKind,
    /// The entry added before this one whose name differs at most in case.
    earlier: Option<u32>,
    value: T,
}

pub struct Index<T> {
    entries: Vec<Named<T>>,
    latest_file: HashMap<Box<str>, u32>,
    /// Folded names in order, so that a folder's contents are adjacent. Most games never list, so it is made late.
    sorted: OnceLock<Vec<(Box<str>, u32)>>,
}

impl<T> Index<T> {
    pub fn with_capacity(count: usize) -> Self {
        Self { entries: Vec::with_capacity(count), latest_file: HashMap::with_capacity(count), sorted: OnceLock::new() }
    }

    /// Adds an entry under the name that the pack stores. Of two with one name, the later wins.
    pub fn add(&mut self, stored_name: &str, value: T) {
        let kind = if stored_name.ends_with(['/', '\\']) { EntryKind::Folder } else { EntryKind::File };
        let name = name::normalize(stored_name);
        let earlier = match kind {
            _ if name.is_empty() => return,
            EntryKind::File => self.latest_file.insert(name::fold(&name).into(), self.entries.len() as u32),
            EntryKind::Folder => None,
        };
        self.entries.push(Named { name: name.into(), kind, earlier, value });
    }

    pub fn find(&self, name: &str) -> Option<&T> {
        let latest = &self.entries[*self.latest_file.get(&*name::fold(name))? as usize];
        let mut alike = std::iter::successors(Some(latest), |entry| Some(&self.entries[entry.earlier? as usize]));
        Some(&alike.find(|entry| *entry.name == *name).unwrap_or(latest).value)
    }

    pub fn files(&self) -> impl Iterator<Item = &T> {
        self.entries.iter().filter(|entry| entry.kind == EntryKind::File).map(|entry| &entry.value)
    }

    /// Folders need no entry of their own: the names inside them imply them.
    pub fn list(&self, folder: &str, found: &mut dyn FnMut(&str, EntryKind)) {
        let sorted = self.sorted.get_or_init(|| {
            let mut sorted: Vec<_> = self.entries.iter().map(|entry| name::fold(&entry.name).into()).zip(0..).collect();
            sorted.sort_unstable();
            sorted
        });
        let prefix = name::join(&name::fold(folder), "");
        let depth = prefix.matches('/').count();
        let start = sorted.partition_point(|(folded, _)| **folded < *prefix);
        for (_, at) in sorted[start..].iter().take_while(|(folded, _)| folded.starts_with(&prefix)) {
            let entry = &self.entries[*at as usize];
            let mut parts = entry.name.split('/').skip(depth);
            if let Some(part) = parts.next() {
                found(part, if parts.next().is_some() { EntryKind::Folder } else { entry.kind });
            }
        }
    }
}
