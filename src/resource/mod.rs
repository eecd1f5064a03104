//! Files by name, from packs and folders. Every loader reads through here, from any thread.
//!
//! A read works on a snapshot of the mounts, so attaching or removing a pack never disturbs or waits for it.

mod folder;
mod index;
mod name;
mod search;
mod source;
mod storage;
mod stream;
mod zip_crypto;
mod zip_pack;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use encoding_rs::{Encoding, UTF_8};

use crate::base::{Error, Result, ensure, error};
use folder::Folder;
pub use index::Index;
pub use name::{beside, fold, normalize};
use search::Mount;
pub use search::Search;
pub use source::{EntryKind, Source, file_buffer, loadable_size};
use storage::{Span, Storage};
pub use stream::Stream;
use zip_pack::ZipPack;

type OpenPack = dyn Fn(Stream, Option<&[u8]>) -> Option<Arc<dyn Source>> + Send + Sync;

/// Opens a pack with a password, unless it is of another format.
pub struct AddedPackFormat(pub Box<OpenPack>);

/// A Windows code page by its number. 0 is UTF-8.
pub fn code_page(number: u32) -> Result<&'static Encoding> {
    let encoding = if number == 0 { Some(UTF_8) } else { number.try_into().ok().and_then(codepage::to_encoding) };
    encoding
        .filter(|encoding| encoding.is_ascii_compatible())
        .ok_or_else(|| error!(Unsupported, "code page {number} is not one that names can be read in"))
}

pub struct Resources {
    search: Mutex<Arc<Search>>,
}

impl Resources {
    /// `base` is searched after all mounts. It defaults to the executable's folder.
    pub fn new(base: Option<&Path>) -> Result<Self> {
        let base = match base {
            Some(base) => std::path::absolute(base.join("."))?,
            None => std::env::current_exe()?.with_file_name(""),
        };
        ensure!(base.is_dir(), NotFound, "the base folder \"{}\" does not exist", base.display());
        Ok(Self { search: Mutex::new(Arc::new(Search::new(base))) })
    }

    /// The mounts as they are now.
    pub fn snapshot(&self) -> Arc<Search> {
        self.search.lock().unwrap().clone()
    }

    fn edit<T>(&self, change: impl FnOnce(&mut Search) -> T) -> T {
        change(Arc::make_mut(&mut self.search.lock().unwrap()))
    }

    /// Sets the Windows code page of names without the UTF-8 flag, for packs attached afterwards. 0 is UTF-8.
    pub fn set_code_page(&self, number: u32) -> Result {
        let encoding = code_page(number)?;
        Ok(self.edit(|search| search.code_page = encoding))
    }

    /// Attaches a pack that is on disk or inside another pack.
    pub fn attach_pack(&self, name: &str, password: Option<&[u8]>) -> Result {
        let (bytes, path) = self.snapshot().open_pack(name)?;
        self.attach(name, path, bytes, password)
    }

    pub fn attach_memory(&self, name: &str, bytes: Vec<u8>, password: Option<&[u8]>) -> Result {
        self.attach(name, None, Span::whole(Storage::Memory(bytes))?, password)
    }

    fn attach(&self, name: &str, path: Option<PathBuf>, bytes: Span, password: Option<&[u8]>) -> Result {
        let search = self.snapshot();
        if let Some(pack) =
            search.formats().find_map(|AddedPackFormat(open)| open(Stream::plain(name, bytes.clone()), password))
        {
            return self.mount(name, path, pack, None);
        }
        let code_page = self.snapshot().code_page;
        let pack =
            Error::catching(|| ZipPack::open(bytes, password, code_page)).map_err(|error| error.in_file(name))?;
        self.mount(name, path, Arc::new(pack), None)
    }

    pub fn attach_folder(&self, name: &str) -> Result {
        let path = self.snapshot().locate_folder(name)?;
        let folder = Arc::new(Folder::new(path.clone()));
        self.mount(name, Some(path), folder.clone(), Some(folder))
    }

    fn mount(&self, name: &str, path: Option<PathBuf>, source: Arc<dyn Source>, folder: Option<Arc<Folder>>) -> Result {
        let mount = Mount { name: name.into(), path: path.and_then(|path| path.canonicalize().ok()), source, folder };
        self.edit(|search| search.add(mount))
    }

    /// Removes a pack or folder by the name that it was attached under.
    pub fn remove(&self, name: &str) -> Result {
        self.edit(|search| search.remove(name))
    }

    pub fn set_formats(&self, formats: Vec<Arc<dyn std::any::Any + Send + Sync>>) {
        self.edit(|search| search.formats = formats);
    }

    pub fn remove_all(&self) {
        self.edit(Search::remove_all);
    }

    pub fn allow_folder(&self, folder: &str) {
        self.edit(|search| search.allow(folder));
    }

    pub fn add_search_path(&self, folder: &str) {
        self.edit(|search| search.add_prefix(folder));
    }

    pub fn clear_search_paths(&self) {
        self.edit(Search::clear_prefixes);
    }
}
