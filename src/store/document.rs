//! A file's content in memory, shared by everything in the process that has the file open.

use std::any::Any;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use super::writer::{self, Guard, Job, Reports};
use crate::base::{Result, error};

pub trait Content: Send + 'static {
    const GUARD: Option<Guard>;
    fn to_bytes(&self) -> Vec<u8>;
}

trait Open: Any + Send + Sync {
    fn commit(&self);
}

static OPEN: Mutex<Vec<(PathBuf, Weak<dyn Open>)>> = Mutex::new(Vec::new());

pub struct Document<T: Content> {
    path: PathBuf,
    content: Mutex<T>,
    is_changed: AtomicBool,
    reports: Reports,
}

/// The one spelling of a path, of which the end may not exist yet.
pub(super) fn resolve(path: &Path) -> PathBuf {
    let resolved = |above: &Path| {
        Some(above.canonicalize().ok()?.components().chain(path.strip_prefix(above).ok()?.components()).collect())
    };
    path.ancestors().find_map(resolved).unwrap_or_else(|| path.into())
}

pub(super) fn commit_all() {
    let open: Vec<_> = OPEN
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
        .iter()
        .filter_map(|(_, document)| document.upgrade())
        .collect();
    open.iter().for_each(|document| document.commit());
}

impl<T: Content> Document<T> {
    pub(super) fn open(path: &Path, reports: &Reports, read: impl FnOnce(&Path) -> Result<T>) -> Result<Arc<Self>> {
        let (path, mut open) = (resolve(path), OPEN.lock().unwrap_or_else(PoisonError::into_inner));
        open.retain(|(_, document)| document.strong_count() > 0);
        if let Some(known) =
            open.iter().filter(|(known, _)| *known == path).find_map(|(_, document)| document.upgrade())
        {
            return (known as Arc<dyn Any + Send + Sync>)
                .downcast()
                .map_err(|_| error!(InvalidState, "it is open as another kind of file"));
        }
        writer::wait();
        let document = Arc::new(Self {
            content: Mutex::new(read(&path)?),
            path: path.clone(),
            is_changed: false.into(),
            reports: reports.clone(),
        });
        open.push((path, Arc::<Self>::downgrade(&document)));
        Ok(document)
    }

    pub fn get(&self) -> MutexGuard<'_, T> {
        self.content.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// `change` says whether it has changed anything.
    pub fn change(&self, change: impl FnOnce(&mut T) -> Result<bool>) -> Result<bool> {
        change(&mut self.get()).inspect(|changed| _ = self.is_changed.fetch_or(*changed, Ordering::Relaxed))
    }

    pub(super) fn commit(&self) {
        let content = self.get();
        if self.is_changed.swap(false, Ordering::Relaxed) {
            writer::submit(Job {
                path: self.path.clone(),
                bytes: Some(content.to_bytes()),
                guard: T::GUARD,
                reports: self.reports.clone(),
            });
        }
    }
}

impl<T: Content> Open for Document<T> {
    fn commit(&self) {
        Self::commit(self);
    }
}

impl<T: Content> Drop for Document<T> {
    fn drop(&mut self) {
        self.commit();
    }
}
