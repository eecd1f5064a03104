//! What packs and folders have in common.

use super::Stream;
use crate::base::{Result, ensure, limits};

/// Whether an entry of a listing is a file or a folder.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum EntryKind {
    File,
    Folder,
}

/// A place that holds files. Names arrive normalised; an exact match wins over one that ignores case.
/// `None` means that the file is not here, and lets the search go on.
pub trait Source: Send + Sync {
    fn contains(&self, name: &str) -> bool;
    fn read(&self, name: &str) -> Option<Result<Vec<u8>>>;
    fn stream(&self, name: &str) -> Option<Result<Stream>>;
    /// Reports the last part of the name of everything directly inside `folder`, perhaps more than once.
    fn list(&self, folder: &str, found: &mut dyn FnMut(&str, EntryKind));
}

/// Checks a size that a file claims, before anything is allocated for it.
pub fn loadable_size(size: u64) -> Result<usize> {
    let limit = limits::FILE_BYTES;
    ensure!(size <= limit, Limit, "it holds {size} bytes and a load is limited to {limit}; read it as a stream");
    Ok(size as usize)
}

/// Zeroed room for a file, with spare capacity for the 0 byte that C hosts get after it.
pub fn file_buffer(size: usize) -> Vec<u8> {
    let mut bytes = vec![0; size + 1];
    bytes.pop();
    bytes
}
