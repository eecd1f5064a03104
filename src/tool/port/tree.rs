//! The files of a game, found as Windows finds them.

use std::path::{Component, Path, PathBuf};

use foldhash::HashMap;

use crate::base::{Error, Result};
use crate::resource::{Resources, fold, normalize};

/// Without `.` and `..`.
pub fn tidy(path: &Path) -> PathBuf {
    path.components().fold(PathBuf::new(), |mut tidied, part| {
        if part == Component::ParentDir {
            _ = tidied.pop()
        } else {
            tidied.push(part)
        }
        tidied
    })
}

/// In the form in which paths are compared.
pub fn folded(path: impl AsRef<Path>) -> String {
    fold(&normalize(&path.as_ref().to_string_lossy())).into()
}

pub fn name_of(path: impl AsRef<Path>) -> String {
    folded(path).rsplit('/').next().unwrap_or_default().into()
}

pub fn has_ending(path: &Path, endings: &str) -> bool {
    path.extension().is_some_and(|ending| endings.split(' ').any(|each| ending.eq_ignore_ascii_case(each)))
}

pub fn is_source(path: &Path) -> bool {
    has_ending(path, "cpp cc cxx c")
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// Every file under a folder, in order, but for hidden ones.
pub fn walk(folder: &Path) -> Vec<PathBuf> {
    let is_shown =
        |entry: &walkdir::DirEntry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".");
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_shown);
    entries.flatten().map(walkdir::DirEntry::into_path).filter(|path| path.is_file()).collect()
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    std::fs::read(path).map_err(|cause| Error::from(cause).in_file(path.display()))
}

/// For searching, where only ASCII matters.
pub fn skim(path: &Path) -> String {
    encoding_rs::UTF_8.decode(&read(path).unwrap_or_default()).0.into()
}

pub struct Tree {
    pub files: Vec<PathBuf>,
    by_name: HashMap<String, Vec<usize>>,
    disk: Resources,
}

impl Tree {
    pub fn new<'a>(folders: impl IntoIterator<Item = &'a PathBuf>) -> Result<Self> {
        let mut files: Vec<_> = folders.into_iter().flat_map(|folder| walk(folder)).collect();
        files.sort();
        files.dedup();
        let mut by_name = HashMap::<_, Vec<_>>::default();
        files.iter().enumerate().for_each(|(at, path)| by_name.entry(name_of(path)).or_default().push(at));
        Ok(Self { files, by_name, disk: Resources::new(None)? })
    }

    /// What `name` is from `folder`, whatever its case and slashes, inside the tree or not.
    pub fn locate(&self, folder: &Path, name: &str) -> Option<PathBuf> {
        Some(self.disk.snapshot().make_path(&format!("{}/{name}", folder.to_str()?))).filter(|path| path.exists())
    }

    /// The files whose paths end in these whole parts.
    pub fn ending_in(&self, name: &str) -> impl Iterator<Item = &PathBuf> {
        let ending = format!("/{}", folded(name).trim_start_matches("../"));
        let named = self.by_name.get(&name_of(name)).into_iter().flatten();
        named.map(|at| &self.files[*at]).filter(move |path| folded(path).ends_with(&ending))
    }
}
