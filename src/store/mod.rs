//! Saved data: INI files, a store of typed values, and whole-file saves.
//!
//! A change only marks its document. When a frame ends, each marked document is turned into bytes, so a file always
//! holds the state between two frames, and one thread replaces the files atomically. There is one document for a file
//! in the whole process, so two handles or two engines never undo each other's changes.

mod document;
mod ini;
mod recovery;
mod save;
mod values;
mod writer;

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use crate::base::handle::EngineTag;
use crate::base::{Handle, Kind, LogLevel, Outbox, Pool, Result, ensure, error};
use document::Document;
pub use ini::{Ini, leading_float, leading_integer};
pub use values::{Stored, ValueType, Values};
use writer::Reports;

/// A folder of saves, with its values.
pub struct Store {
    pub folder: PathBuf,
    pub values: Arc<Document<Values>>,
}

pub struct Storage {
    pub inis: Pool<Arc<Document<Ini>>>,
    pub stores: Pool<Store>,
    reports: Reports,
    outbox: Rc<Outbox>,
}

/// Refuses a name that is not one plain part of a path on every system.
fn check_name(name: &str) -> Result<&str> {
    let stem = name.split('.').next().unwrap_or("").trim_end().to_ascii_uppercase();
    let is_device = matches!(
        stem.as_bytes(),
        b"CON" | b"PRN" | b"AUX" | b"NUL" | [b'C', b'O', b'M', b'0'..=b'9'] | [b'L', b'P', b'T', b'0'..=b'9']
    );
    let is_plain = !name.contains(|letter: char| letter.is_control() || r#"/\:<>"|?*"#.contains(letter))
        && !name.starts_with('.')
        && !name.ends_with(['.', ' ']);
    ensure!((1..=200).contains(&name.len()), InvalidArgument, "a name has from 1 to 200 bytes");
    ensure!(
        is_plain && !is_device,
        InvalidArgument,
        "{name:?} is not a plain name: it has one of /\\:<>\"|?*, a dot at an end, or is a device's"
    );
    Ok(name)
}

/// Writes whatever the process has changed, and waits for it.
pub fn flush_at_exit() {
    document::commit_all();
    writer::wait();
}

impl Storage {
    pub fn new(tag: &EngineTag, outbox: &Rc<Outbox>) -> Self {
        Self {
            inis: Pool::new(Kind::Ini, tag),
            stores: Pool::new(Kind::Store, tag),
            reports: Reports::default(),
            outbox: outbox.clone(),
        }
    }

    pub fn open_ini(&mut self, path: &Path) -> Result<Handle> {
        let read = |path: &Path| Ok(Ini::parse(&recovery::read_if_there(path)?.unwrap_or_default()));
        self.inis.insert(Document::open(path, &self.reports, read).map_err(|error| error.in_file(path.display()))?)
    }

    /// Opens the store in the per-user folder called `name`, or else as the program is.
    pub fn open_store(&mut self, name: Option<&str>) -> Result<Handle> {
        let program = std::env::current_exe()?;
        let program = if cfg!(windows) { program.file_stem() } else { program.file_name() };
        let name = name.map(check_name).transpose()?.map(AsRef::as_ref).or(program).unwrap_or_default();
        let folder = dirs::data_local_dir()
            .ok_or_else(|| error!(NotFound, "the system names no folder for this user's data"))?;
        self.open_folder(&folder.join(name), dirs::config_local_dir().map(|config| config.join(name)))
    }

    /// `older` is where else cocos2d-x may have left its values.
    pub fn open_folder(&mut self, folder: &Path, older: Option<PathBuf>) -> Result<Handle> {
        let (folder, reports) = (std::path::absolute(folder)?, &self.reports);
        let read = |path: &Path| match recovery::read::<Values>(path, reports)?.ok().flatten() {
            Some(values) => Ok(values),
            None => Ok([folder.clone()]
                .into_iter()
                .chain(older)
                .find_map(|folder| Values::of_user_defaults(&folder, reports))
                .unwrap_or_default()),
        };
        let path = folder.join(values::FILE_NAME);
        let values = Document::open(&path, reports, read).map_err(|error| error.in_file(path.display()));
        self.report();
        self.stores.insert(Store { folder, values: values? })
    }

    fn report(&self) {
        self.reports.take().into_iter().for_each(|(is_loss, line)| {
            self.outbox.log(if is_loss { LogLevel::Error } else { LogLevel::Warning }, line)
        });
    }

    /// Starts writing what has changed.
    pub fn end_frame(&mut self) {
        self.inis.values_mut().for_each(|ini| ini.commit());
        self.stores.values_mut().for_each(|store| store.values.commit());
        self.report();
    }

    /// Writes what has changed, and what could not be written before, and waits for it.
    pub fn flush(&mut self) -> Result {
        self.end_frame();
        let outcome = writer::retry_and_wait(&self.reports);
        self.report();
        outcome
    }
}
