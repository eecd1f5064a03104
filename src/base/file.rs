//! Writing a file so that a failure or a crash leaves the one that was there.

use std::io::Write;
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

use super::Result;

pub fn replace(path: &Path, bytes: &[u8]) -> Result {
    let write = || -> Result {
        // The write replaces a link, so it is aimed at what the link leads to.
        let mut file = AtomicWriteFile::open(path.canonicalize().as_deref().unwrap_or(path))?;
        file.write_all(bytes)?;
        Ok(file.commit()?)
    };
    write().map_err(|error| error.in_file(path.display()))
}
