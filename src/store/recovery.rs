//! Keeping what is on disk: the file before the latest as `NAME.bak`, and a damaged one as `NAME.damaged-N`.

use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::writer::{Guard, Reports};
use crate::base::{Error, ErrorCode, Result, ensure, file, limits};

/// A file of our own. Parsing fails with `Damaged` unless the file is sound but too new.
pub trait Parse: Sized {
    fn parse(bytes: &[u8]) -> Result<Self>;
}

fn unless_missing<T>(outcome: io::Result<T>) -> Result<Option<T>> {
    match outcome {
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(None),
        outcome => Ok(Some(outcome?)),
    }
}

pub fn read_if_there(path: &Path) -> Result<Option<Vec<u8>>> {
    let Some(file) = unless_missing(fs::File::open(path))? else { return Ok(None) };
    let (size, mut bytes) = (file.metadata()?.len(), Vec::new());
    ensure!(size <= limits::FILE_BYTES, Limit, "it holds {size} bytes, and the limit is {}", limits::FILE_BYTES);
    file.take(size).read_to_end(&mut bytes)?;
    Ok(Some(bytes))
}

fn backup(path: &Path) -> PathBuf {
    path.with_added_extension("bak")
}

/// Moves a damaged file out of the way, and puts its backup in its place if that is sound.
fn set_aside(path: &Path, damage: &Error, guard: Guard, reports: &Reports) -> Result<Option<Vec<u8>>> {
    let mut names = (1..).map(|number| path.with_added_extension(format!("damaged-{number}")));
    let aside = names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
    let sound = read_if_there(&backup(path))?.filter(|bytes| guard(bytes).is_ok());
    match &sound {
        // Copying first means that a crash never leaves the file missing.
        Some(bytes) => fs::copy(path, &aside).map_err(Error::from).and_then(|_| file::replace(path, bytes))?,
        None => fs::rename(path, &aside)?,
    }
    let instead = if sound.is_some() { "the save before it is used" } else { "there is no backup" };
    reports
        .add(false, format!("\"{}\": {damage}; it is kept as \"{}\", and {instead}", path.display(), aside.display()));
    Ok(sound)
}

/// The outer error is a failure to read. The inner one is damage that no backup makes up for.
pub fn read<T: Parse>(path: &Path, reports: &Reports) -> Result<Result<Option<T>>> {
    match read_if_there(path)?.map(|bytes| T::parse(&bytes)).transpose() {
        Err(damage) if damage.code() == ErrorCode::Damaged => {
            let older = set_aside(path, &damage, guard::<T>, reports)?;
            Ok(older.ok_or(damage).and_then(|bytes| T::parse(&bytes).map(Some)))
        }
        parsed => parsed.map(Ok),
    }
}

pub fn guard<T: Parse>(bytes: &[u8]) -> Result {
    T::parse(bytes).map(drop)
}

/// Makes a file that is about to be replaced the backup. One from a later release is not to be replaced.
pub fn keep_old(path: &Path, guard: Guard, reports: &Reports) -> Result {
    let Some(old) = read_if_there(path)? else { return Ok(()) };
    match guard(&old) {
        Err(damage) if damage.code() == ErrorCode::Damaged => set_aside(path, &damage, guard, reports).map(drop),
        Err(too_new) => Err(too_new),
        Ok(()) => {
            unless_missing(fs::remove_file(backup(path)))?;
            // Not every file system has links.
            fs::hard_link(path.canonicalize()?, backup(path)).or_else(|_| file::replace(&backup(path), &old))
        }
    }
}

pub fn remove(path: &Path) -> Result {
    [&backup(path), path].into_iter().try_for_each(|file| unless_missing(fs::remove_file(file)).map(drop))
}
