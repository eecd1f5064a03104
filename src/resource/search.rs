//! The order in which places are searched for a name.
//!
//! An absolute name is tried on disk first. Then, under each search path from the latest added to none at all, the
//! mounts are tried from the latest attached, and last the base folder.

use std::any::Any;
use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use wildmatch::WildMatch;

use super::folder::Folder;
use super::source::{EntryKind, Source};
use super::storage::{Span, Storage};
use super::{Stream, name};
use crate::base::{Error, Result, ensure, error};

/// How alike a name must be, from 0 to 1, to be suggested for a missing one.
const SUGGESTION_LIKENESS: f64 = 0.7;
/// A missing file is a cheap question even in a huge folder: only this many names are compared with it.
const SUGGESTION_CANDIDATES: usize = 2000;

#[derive(Clone)]
pub(super) struct Mount {
    pub name: String,
    /// Where it is on disk, with links resolved.
    pub path: Option<PathBuf>,
    pub source: Arc<dyn Source>,
    pub folder: Option<Arc<Folder>>,
}

#[derive(Clone)]
pub struct Search {
    mounts: Vec<Mount>,
    prefixes: Vec<String>,
    base: Arc<Folder>,
    /// Folders that files may name, though they are not searched.
    allowed: BTreeSet<PathBuf>,
    /// When present, the only folders on disk that names may lead into, as `path_key` gives them.
    fence: Option<Vec<String>>,
    pub(super) code_page: &'static encoding_rs::Encoding,
    /// Decoders and pack formats that have been added, so that whatever can read a file can decode it.
    pub(super) formats: Vec<Arc<dyn Any + Send + Sync>>,
}

/// One place to look, and the name to look for there.
struct Place<'a> {
    source: &'a dyn Source,
    folder: Option<&'a Folder>,
    mount: Option<&'a str>,
    name: &'a str,
}

/// Splits an absolute name into its root and the rest.
fn absolute(name: &str) -> Option<(Folder, String)> {
    let name = name.replace('\\', "/");
    let is_root = |part: &Component| matches!(part, Component::Prefix(_) | Component::RootDir);
    let root: PathBuf = Path::new(&name).components().take_while(is_root).collect();
    let rest = Path::new(&name).strip_prefix(&root).ok().filter(|_| root.has_root())?.to_str()?;
    Some((Folder::new(root), name::normalize(rest).into()))
}

/// The form in which the names of two mounts are compared.
fn mount_key(name: &str) -> String {
    name::fold(&name::normalize(name)).into()
}

/// The form in which one path starts with another that holds it.
fn path_key(path: &Path) -> String {
    mount_key(&std::path::absolute(path).unwrap_or_default().to_string_lossy()) + "/"
}

impl Search {
    pub(super) fn new(base: PathBuf) -> Self {
        Self {
            code_page: encoding_rs::UTF_8,
            mounts: Vec::new(),
            formats: Vec::new(),
            prefixes: Vec::new(),
            allowed: BTreeSet::new(),
            fence: None,
            base: Arc::new(Folder::new(base)),
        }
    }

    pub(super) fn add(&mut self, mount: Mount) -> Result {
        let key = mount_key(&mount.name);
        let same = |other: &Mount| mount_key(&other.name) == key || other.path.is_some() && other.path == mount.path;
        ensure!(!self.mounts.iter().any(same), InvalidState, "\"{}\" is already attached", mount.name);
        self.mounts.push(mount);
        Ok(())
    }

    pub(super) fn remove(&mut self, name: &str) -> Result {
        let key = mount_key(name);
        let at = self.mounts.iter().position(|mount| mount_key(&mount.name) == key);
        self.mounts.remove(at.ok_or_else(|| error!(NotFound, "\"{name}\" is not attached"))?);
        Ok(())
    }

    pub(super) fn remove_all(&mut self) {
        self.mounts.clear();
    }

    pub(super) fn add_prefix(&mut self, folder: &str) {
        let folder = folder.replace('\\', "/");
        self.prefixes.retain(|prefix| *prefix != folder);
        self.prefixes.push(folder);
    }

    pub(super) fn clear_prefixes(&mut self) {
        self.prefixes.clear();
    }

    pub(super) fn allow(&mut self, folder: &str) {
        self.allowed.insert(self.make_path(folder));
    }

    /// The search for the names that `file` holds. On disk they reach only what the host has named: the base folder,
    /// attached and allowed folders, search paths, and the file's own folder.
    pub fn fenced(&self, file: &str) -> Cow<'_, Self> {
        if self.fence.is_some() {
            return Cow::Borrowed(self);
        }
        let own = self.first(file, |place| match place.folder {
            Some(folder) => folder.locate(place.name, EntryKind::File).map(|path| path.parent().map(Path::to_owned)),
            None => place.source.contains(place.name).then_some(None),
        });
        let attached = self.mounts.iter().filter_map(|mount| mount.folder.as_ref()).chain([&self.base]);
        let searched = self.prefixes.iter().map(|prefix| self.base.root().join(prefix));
        let folders = attached
            .map(|folder| folder.root().into())
            .chain(searched)
            .chain(self.allowed.clone())
            .chain(own.flatten());
        Cow::Owned(Self { fence: Some(folders.map(|folder| path_key(&folder)).collect()), ..self.clone() })
    }

    /// Fails if `name` leads to a file that `file` may not name.
    pub fn check_name(&self, file: &str, name: &str) -> Result {
        let fenced = self.fenced(file);
        let is_inside = self.first(name, |place| place.source.contains(place.name).then(|| fenced.allows(&place)));
        ensure!(is_inside != Some(false), NotFound, "\"{file}\" names \"{name}\", which is outside the game's folders");
        Ok(())
    }

    fn allows(&self, place: &Place) -> bool {
        let (Some(fence), Some(folder)) = (&self.fence, place.folder) else { return true };
        let key = path_key(&folder.root().join(place.name));
        fence.iter().any(|inside| inside == "/" || key.starts_with(inside))
    }

    /// Offers each place to `look`, in order, until it finds something.
    fn first<T>(&self, name: &str, mut look: impl FnMut(Place) -> Option<T>) -> Option<T> {
        fn on_disk<'a>(folder: &'a Folder, name: &'a str) -> Place<'a> {
            Place { source: folder, folder: Some(folder), mount: None, name }
        }
        let mut look = |place: Place| self.allows(&place).then(|| look(place)).flatten();
        if let Some(found) = absolute(name).and_then(|(root, rest)| look(on_disk(&root, &rest))) {
            return Some(found);
        }
        let prefixed = self.prefixes.iter().rev().map(|prefix| Cow::from(name::join(prefix, name)));
        prefixed.chain([name.into()]).find_map(|full| {
            if let Some((root, rest)) = (full != name).then(|| absolute(&full)).flatten()
                && let Some(found) = look(on_disk(&root, &rest))
            {
                return Some(found);
            }
            let name = &*name::normalize(&full);
            let mounts = self.mounts.iter().rev().map(|mount| Place {
                source: &*mount.source,
                folder: mount.folder.as_deref(),
                mount: Some(&mount.name),
                name,
            });
            mounts.chain([on_disk(&self.base, name)]).find_map(&mut look)
        })
    }

    /// As `first`, for a file that must exist. A file that is found and fails does not fall back to another.
    fn require<T>(&self, name: &str, open: impl Fn(&Place) -> Option<Result<T>>) -> Result<T> {
        let found = self.first(name, |place| {
            Some(open(&place)?.map_err(|error| match place.mount {
                Some(mount) => error.about(format_args!("\"{name}\" in {mount}")),
                None => error.in_file(name),
            }))
        });
        found.unwrap_or_else(|| Err(self.missing(name)))
    }

    /// The added formats of one kind.
    pub fn formats<T: Any>(&self) -> impl Iterator<Item = &T> {
        self.formats.iter().filter_map(|format| format.downcast_ref())
    }

    /// A name that a file gives, in UTF-8 or else in the code page.
    pub fn decode<'a>(&self, name: &'a [u8]) -> Cow<'a, str> {
        str::from_utf8(name).map_or_else(|_| self.code_page.decode_without_bom_handling(name).0, Cow::from)
    }

    pub fn exists(&self, name: &str) -> bool {
        self.first(name, |place| place.source.contains(place.name).then_some(())).is_some()
    }

    pub fn read(&self, name: &str) -> Result<Vec<u8>> {
        self.require(name, |place| place.source.read(place.name))
    }

    /// Reads a file and parses it. An error gets the file's name.
    pub fn parse<T>(&self, name: &str, parse: impl FnOnce(&[u8]) -> Result<T>) -> Result<T> {
        parse(&self.read(name)?).map_err(|error| error.in_file(name))
    }

    pub fn stream(&self, name: &str) -> Result<Stream> {
        self.require(name, |place| place.source.stream(place.name))
    }

    /// The bytes of a pack, and its path if it is on disk.
    pub(super) fn open_pack(&self, name: &str) -> Result<(Span, Option<PathBuf>)> {
        self.require(name, |place| match place.folder {
            Some(folder) => {
                Some(folder.open(place.name)?.map(|file| (file, folder.locate(place.name, EntryKind::File))))
            }
            None => {
                Some(place.source.read(place.name)?.and_then(|bytes| Ok((Span::whole(Storage::Memory(bytes))?, None))))
            }
        })
    }

    pub(super) fn locate_folder(&self, name: &str) -> Result<PathBuf> {
        self.first(name, |place| place.folder?.locate(place.name, EntryKind::Folder))
            .ok_or_else(|| error!(NotFound, "there is no folder \"{name}\" in {}", self.base.root().display()))
    }

    /// The path on disk that `name` has or would have, spelled as the disk spells the part that exists.
    pub fn make_path(&self, name: &str) -> PathBuf {
        let rooted = absolute(name);
        let relative = name::normalize(name);
        let (folder, name) = rooted.as_ref().map_or((&*self.base, &*relative), |(root, rest)| (root, rest));
        if name.is_empty() {
            return folder.root().join("");
        }
        let existing = folder.locate(name, EntryKind::File).or_else(|| folder.locate(name, EntryKind::Folder));
        let below_existing = || {
            let mut slashes = name.rmatch_indices('/').map(|(at, _)| at);
            slashes.find_map(|at| Some(folder.locate(&name[..at], EntryKind::Folder)?.join(&name[at + 1..])))
        };
        existing.or_else(below_existing).unwrap_or_else(|| folder.root().join(name))
    }

    /// Reports what `folder` holds in every place, in the order of the search.
    fn list(&self, folder: &str, kind: EntryKind, mut found: impl FnMut(&str)) {
        let only_disk = absolute(folder).filter(|(root, rest)| root.locate(rest, EntryKind::Folder).is_some());
        self.first(folder, |place| {
            place.source.list(place.name, &mut |part, listed| {
                if listed == kind && !name::is_litter(part) {
                    found(part);
                }
            });
            only_disk.as_ref()
        });
    }

    /// Every file of the pack that was attached last, sorted.
    pub fn files_of_latest(&self) -> Vec<String> {
        let (mut files, mut folders) = (BTreeSet::new(), BTreeSet::from([String::new()]));
        while let (Some(mount), Some(folder)) = (self.mounts.last(), folders.pop_first()) {
            mount.source.list(&folder, &mut |part, kind| {
                let found = if kind == EntryKind::File { &mut files } else { &mut folders };
                found.extend((!name::is_litter(part)).then(|| name::join(&folder, part)));
            });
        }
        files.into_iter().collect()
    }

    /// The names that match `pattern`, in which `*` and `?` may stand in any part. Sorted, each once.
    pub fn enumerate(&self, pattern: &str, kind: EntryKind) -> Vec<String> {
        let pattern = pattern.replace('\\', "/");
        let fixed = pattern.find(['*', '?']).unwrap_or(pattern.trim_end_matches('/').len());
        let (start, rest) = pattern.split_at(pattern[..fixed].rfind('/').map_or(0, |slash| slash + 1));
        let rest = name::normalize(rest);
        let mut names = vec![start.to_string()];
        let mut parts = rest.split('/').peekable();
        while let Some(part) = parts.next() {
            let (kind, ending) = if parts.peek().is_some() { (EntryKind::Folder, "/") } else { (kind, "") };
            let wanted = WildMatch::new(&name::fold(part));
            let mut matches = BTreeMap::new();
            for folder in &names {
                self.list(folder, kind, |part| {
                    let folded = name::fold(part);
                    if wanted.matches(&folded) {
                        matches
                            .entry((folder, folded.into_owned()))
                            .or_insert_with(|| format!("{folder}{part}{ending}"));
                    }
                });
            }
            names = matches.into_values().collect();
        }
        names
    }

    fn missing(&self, name: &str) -> Error {
        let mounts: Vec<_> = self.mounts.iter().rev().map(|mount| &*mount.name).collect();
        let places = match &*mounts {
            [] => self.base.root().display().to_string(),
            _ => format!("{} or {}", mounts.join(", "), self.base.root().display()),
        };
        let hint = self.suggestion(name).map(|other| format!("; did you mean \"{other}\"?")).unwrap_or_default();
        match absolute(name) {
            rooted if self.fence.is_some() && (rooted.is_some() || name::normalize(name).starts_with("../")) => {
                error!(NotFound, "\"{name}\" is not in {places}; to let a file name one elsewhere, attach that folder")
            }
            Some(_) => error!(NotFound, "\"{name}\" does not exist{hint}"),
            None => error!(NotFound, "\"{name}\" is not in {places}{hint}"),
        }
    }

    fn suggestion(&self, name: &str) -> Option<String> {
        let name = name.replace('\\', "/");
        let (folder, file) = name::split(&name);
        let file = name::fold(file);
        let (mut best, mut least, mut budget) = (None, SUGGESTION_LIKENESS, SUGGESTION_CANDIDATES);
        self.list(folder, EntryKind::File, |other| {
            if budget > 0 && other.len().abs_diff(file.len()) <= 4 {
                budget -= 1;
                let likeness = strsim::normalized_damerau_levenshtein(&file, &name::fold(other));
                if likeness > least {
                    (best, least) = (Some(name::join(folder, other)), likeness);
                }
            }
        });
        best
    }
}
