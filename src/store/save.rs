//! Whole-file saves: the host's bytes after a header that holds a version and their checksum.

use std::path::PathBuf;

use super::recovery::{self, Parse};
use super::writer::{self, Job};
use super::{Storage, check_name};
use crate::base::{Handle, Result, ensure, error, limits};
use crate::resource::{fold, normalize};

const MARK: &[u8; 8] = b"HGESAVE\n";
const FORMAT_VERSION: u32 = 1;
const EXTENSION: &str = ".save";
/// The mark, the version, the checksum of the version, and that of the data.
const HEADER_BYTES: usize = 20;

struct Save(Vec<u8>);

fn header(version: u32, data: &[u8]) -> Vec<u8> {
    let numbers = [version, crc32fast::hash(&version.to_le_bytes()), crc32fast::hash(data)];
    MARK.iter().copied().chain(numbers.into_iter().flat_map(u32::to_le_bytes)).collect()
}

impl Parse for Save {
    fn parse(bytes: &[u8]) -> Result<Self> {
        let (start, data) =
            bytes.split_first_chunk::<HEADER_BYTES>().ok_or_else(|| error!(Damaged, "it is cut short"))?;
        let version = u32::from_le_bytes([start[8], start[9], start[10], start[11]]);
        let right = header(version, data);
        ensure!(start[..16] == right[..16], Damaged, "its header is damaged");
        ensure!(
            version <= FORMAT_VERSION,
            Unsupported,
            "it is in format {version}, and this Hedgerow reads up to {FORMAT_VERSION}"
        );
        ensure!(start[..] == right, Damaged, "its checksum is wrong");
        Ok(Self(data.into()))
    }
}

impl Storage {
    fn save_path(&self, store: Handle, name: &str) -> Result<PathBuf> {
        let name = fold(&normalize(check_name(name)?)).into_owned();
        Ok(self.stores.get(store)?.folder.join(name + EXTENSION))
    }

    /// Starts writing a save, or with no data removing it.
    pub fn write_save(&mut self, store: Handle, name: &str, data: Option<&[u8]>) -> Result {
        let most = limits::FILE_BYTES as usize - HEADER_BYTES;
        ensure!(data.is_none_or(|data| data.len() <= most), Limit, "a save has at most {most} bytes");
        let (path, bytes) =
            (self.save_path(store, name)?, data.map(|data| [&header(FORMAT_VERSION, data), data].concat()));
        Ok(writer::submit(Job { path, bytes, guard: Some(recovery::guard::<Save>), reports: self.reports.clone() }))
    }

    pub fn read_save(&mut self, store: Handle, name: &str) -> Result<Vec<u8>> {
        let path = self.save_path(store, name)?;
        writer::wait();
        let read = recovery::read::<Save>(&path, &self.reports).flatten();
        self.report();
        let found = read.and_then(|save| save.ok_or_else(|| error!(NotFound, "there is no such save")));
        found.map(|save| save.0).map_err(|error| error.in_file(path.display()))
    }

    pub fn has_save(&self, store: Handle, name: &str) -> Result<bool> {
        writer::wait();
        Ok(self.save_path(store, name)?.try_exists()?)
    }

    /// In lower case, sorted.
    pub fn save_names(&self, store: Handle) -> Result<Vec<String>> {
        writer::wait();
        let entries = self.stores.get(store)?.folder.read_dir().into_iter().flatten().flatten();
        let mut names: Vec<_> =
            entries.filter_map(|entry| Some(entry.file_name().to_str()?.strip_suffix(EXTENSION)?.to_owned())).collect();
        names.sort();
        Ok(names)
    }
}
