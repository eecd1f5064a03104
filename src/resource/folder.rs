//! A folder on disk, with the same rule for case as a pack.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::{Duration, SystemTime};

use foldhash::HashMap;

use super::source::{EntryKind, Source, file_buffer, loadable_size};
use super::storage::{Span, Storage};
use super::{Stream, name};
use crate::base::Result;

/// The coarsest step of a file system's clock (FAT's). A folder that changed more recently than this before it was
/// listed may have changed again with no sign in its time.
const TIME_STEP: Duration = Duration::from_secs(2);

/// The real names in one folder, by folded name.
struct Listing {
    modified: SystemTime,
    settled: bool,
    names: HashMap<String, Vec<OsString>>,
}

pub struct Folder {
    root: PathBuf,
    /// Without these, a game that spells every name in the wrong case would list a folder once per file.
    listings: Mutex<HashMap<PathBuf, Arc<Listing>>>,
}

/// Whether a listing that may be out of date will do. One that finds the file will; one that does not, will not.
#[derive(Clone, Copy, PartialEq)]
enum Trust {
    Any,
    Settled,
}

impl Folder {
    pub fn new(root: PathBuf) -> Self {
        Self { root, listings: Mutex::default() }
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The path of the file or folder called `name`, as the disk spells it.
    pub fn locate(&self, name: &str, kind: EntryKind) -> Option<PathBuf> {
        let exact = self.root.join(name);
        if is(&exact, kind) {
            return Some(exact);
        }
        let find = |trust| self.spellings(name, trust).into_iter().find(|path| is(path, kind));
        find(Trust::Any).or_else(|| find(Trust::Settled))
    }

    /// Every path that equals `name` when case is ignored, the closest spellings first.
    fn spellings(&self, name: &str, trust: Trust) -> Vec<PathBuf> {
        let mut paths = vec![self.root.clone()];
        for part in name.split('/').filter(|part| !part.is_empty()) {
            paths = paths.iter().flat_map(|folder| self.spellings_in(folder, part, trust)).collect();
        }
        paths
    }

    fn spellings_in(&self, folder: &Path, part: &str, trust: Trust) -> Vec<PathBuf> {
        let listing = (part != "..").then(|| self.listing(folder, trust)).flatten();
        let Some(listing) = listing else {
            // A folder that cannot be listed may still be passed through.
            return vec![folder.join(part)];
        };
        let mut names: Vec<_> = listing.names.get(&*name::fold(part)).into_iter().flatten().collect();
        names.sort_by_key(|real| (name::normalize(&real.to_string_lossy()) != part, *real));
        names.into_iter().map(|real| folder.join(real)).collect()
    }

    fn listing(&self, folder: &Path, trust: Trust) -> Option<Arc<Listing>> {
        let modified = fs::metadata(folder).ok()?.modified().ok()?;
        let kept = self.listings.lock().unwrap().get(folder).cloned();
        if let Some(kept) = kept.filter(|kept| kept.modified == modified && (kept.settled || trust == Trust::Any)) {
            return Some(kept);
        }
        let settled = modified.elapsed().unwrap_or_else(|ahead| ahead.duration()) > TIME_STEP;
        let mut names = HashMap::<String, Vec<OsString>>::default();
        for real in fs::read_dir(folder).ok()?.flatten().map(|entry| entry.file_name()) {
            let folded = name::fold(&name::normalize(&real.to_string_lossy())).into_owned();
            names.entry(folded).or_default().push(real);
        }
        let listing = Arc::new(Listing { modified, settled, names });
        self.listings.lock().unwrap().insert(folder.into(), listing.clone());
        Some(listing)
    }

    pub fn open(&self, name: &str) -> Option<Result<Span>> {
        let path = self.locate(name, EntryKind::File)?;
        Some(File::open(path).and_then(|file| Span::whole(Storage::File(file))).map_err(Into::into))
    }
}

/// Devices and pipes are neither: reading one could block for ever.
fn is(path: &Path, kind: EntryKind) -> bool {
    match kind {
        EntryKind::File => path.is_file(),
        EntryKind::Folder => path.is_dir(),
    }
}

impl Source for Folder {
    fn contains(&self, name: &str) -> bool {
        self.locate(name, EntryKind::File).is_some()
    }

    fn read(&self, name: &str) -> Option<Result<Vec<u8>>> {
        Some(self.open(name)?.and_then(|mut file| {
            let mut bytes = file_buffer(loadable_size(file.size())?);
            file.read_exact(&mut bytes)?;
            Ok(bytes)
        }))
    }

    fn stream(&self, name: &str) -> Option<Result<Stream>> {
        Some(self.open(name)?.map(|file| Stream::plain(name, file)))
    }

    fn list(&self, folder: &str, found: &mut dyn FnMut(&str, EntryKind)) {
        for entry in self.spellings(folder, Trust::Settled).iter().flat_map(fs::read_dir).flatten().flatten() {
            let kind = [EntryKind::File, EntryKind::Folder].into_iter().find(|kind| is(&entry.path(), *kind));
            if let Some(kind) = kind {
                found(&name::normalize(&entry.file_name().to_string_lossy()), kind);
            }
        }
    }
}
