//! Installing and uninstalling plugins, in the order of their needs.
//!
//! Uninstalling waits until no callback is running, since any of them may have a plugin's code further up the stack.

use std::path::{Path, PathBuf};

use super::Session;
use crate::base::loan::Library;
use crate::base::{Error, LogLevel, Result, ensure, error};
use crate::plugin::{FindFn, Plugin, library_at};

pub struct Installed {
    pub plugin: Plugin,
    /// The plugins that it needs.
    leans_on: Vec<Library>,
    is_leaving: bool,
}

#[derive(Default)]
pub struct Plugins {
    pub folder: Option<PathBuf>,
    /// Each comes after those that it needs.
    pub installed: Vec<Installed>,
    /// Why the last search of the folder left each file out.
    pub skipped: Vec<String>,
    /// Those whose install functions are running, the innermost last, with what they have come to need.
    starting: Vec<(Library, Vec<Library>)>,
}

impl Plugins {
    pub(super) fn installing(&self) -> Option<Library> {
        self.starting.last().map(|(library, _)| *library)
    }

    pub(super) fn lean_on(&mut self, library: Option<Library>) {
        self.starting.last_mut().into_iter().for_each(|(_, needs)| needs.extend(library));
    }

    pub fn find(&self, name: &str) -> Option<&Plugin> {
        self.installed.iter().map(|installed| &installed.plugin).find(|plugin| plugin.name() == name)
    }

    /// The libraries that meet a plugin's needs.
    fn supports(&self, plugin: &Plugin) -> Result<Vec<Library>> {
        let support = |need: &(String, Vec<u32>)| {
            let dotted = |version: &[u32]| version.iter().map(u32::to_string).collect::<Vec<_>>().join(".");
            let staying = self.installed.iter().find(|other| other.plugin.name() == need.0 && !other.is_leaving);
            let other = &staying
                .ok_or_else(|| error!(NotFound, "it needs the plugin \"{}\", which is not installed", need.0))?
                .plugin;
            ensure!(
                other.satisfies(need),
                Unsupported,
                "it needs version {} of \"{}\", which is {}",
                dotted(&need.1),
                need.0,
                dotted(&other.version)
            );
            Ok(other.library)
        };
        plugin.needs.iter().map(support).collect()
    }

    /// Marks a plugin, or with no name all, and whatever needs it.
    fn dismiss(&mut self, name: Option<&str>) -> Result {
        name.map(|name| self.find(name).ok_or_else(|| error!(NotFound, "no plugin called \"{name}\" is installed")))
            .transpose()?;
        let mut leaving = Vec::new();
        for each in &mut self.installed {
            each.is_leaving |= name.is_none_or(|name| each.plugin.name() == name)
                || each.leans_on.iter().any(|needed| leaving.contains(needed));
            leaving.extend(each.is_leaving.then_some(each.plugin.library));
        }
        Ok(())
    }

    #[inline]
    pub fn has_leavers(&self) -> bool {
        self.installed.iter().any(|each| each.is_leaving)
    }
}

impl super::Engine {
    pub fn dismiss_plugins(&mut self, name: Option<&str>) -> Result {
        self.plugins.dismiss(name).map(|()| self.outbox.wake())
    }
}

impl Session<'_> {
    /// Takes back all that a plugin has registered or lent, and gives it its release notices.
    fn withdraw(&mut self, library: Library) {
        let engine = self.engine();
        engine.remove_additions(|addition| addition.owner == Some(library));
        for task in engine.outbox.lenders.recall(library) {
            if let Some(task) = engine.graph.scheduler.tasks.find(task).cloned() {
                engine.graph.stop(&task);
            }
        }

        self.settle();
    }

    fn start(&mut self, mut plugin: Plugin, find: FindFn) -> Result {
        let (address, library, engine) = (self.address(), plugin.library, self.engine());
        let is_starting = engine.plugins.starting.iter().any(|(other, _)| *other == library);
        ensure!(
            engine.plugins.find(plugin.name()).is_none() && !is_starting,
            InvalidState,
            "a plugin called \"{}\" is already installed",
            plugin.name()
        );
        let needs = engine.plugins.supports(&plugin)?;
        engine.outbox.lenders.add(library, library_at);
        engine.plugins.starting.push((library, needs));
        let started = self.call_host(|_| plugin.start(address, find)).flatten();
        let plugins = &mut self.engine().plugins;
        let (_, leans_on) = plugins.starting.pop().unwrap_or_default();
        if started.is_ok() {
            let is_leaving =
                plugins.installed.iter().any(|other| other.is_leaving && leans_on.contains(&other.plugin.library));
            plugins.installed.push(Installed { plugin, leans_on, is_leaving });
        } else {
            self.withdraw(library);
            self.engine().outbox.lenders.remove(library);
        }
        started
    }

    pub fn install_plugin(&mut self, path: &Path, find: FindFn) -> Result {
        Plugin::open(path).and_then(|plugin| self.start(plugin, find)).map_err(|error| error.in_file(path.display()))
    }

    /// Installs what the folder holds and is not installed yet. A file that cannot be is skipped.
    pub fn install_plugins(&mut self, find: FindFn) -> Result {
        let plugins = &self.engine().plugins;
        let folder = plugins
            .folder
            .as_ref()
            .ok_or_else(|| error!(InvalidState, "no folder has been named; call hge_plugin_set_folder first"))?;
        let entries = folder.read_dir().map_err(|cause| Error::from(cause).in_file(folder.display()))?;
        let is_library = |path: &PathBuf| {
            path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(std::env::consts::DLL_EXTENSION))
                && path.is_file()
        };
        let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).filter(is_library).collect();
        paths.retain(|path| {
            plugins.installed.iter().all(|each| path.canonicalize().is_ok_and(|path| each.plugin.path != path))
        });
        paths.sort();
        let (mut waiting, mut failures) = (Vec::new(), Vec::new());
        for path in paths {
            match Plugin::open(&path) {
                Ok(plugin) => waiting.push((path, plugin)),
                Err(error) => failures.push((path, error)),
            }
        }
        while !waiting.is_empty() {
            // Once none has what it needs, each in turn fails with its reason.
            let next = waiting.iter().position(|(_, plugin)| self.engine().plugins.supports(plugin).is_ok());
            let (path, plugin) = waiting.remove(next.unwrap_or(0));
            failures.extend(self.start(plugin, find).err().map(|error| (path, error)));
        }
        let engine = self.engine();
        engine.plugins.skipped =
            failures.into_iter().map(|(path, error)| error.in_file(path.display()).to_string()).collect();
        Ok(engine
            .plugins
            .skipped
            .iter()
            .for_each(|line| engine.outbox.log(LogLevel::Warning, format!("skipping a plugin: {line}"))))
    }

    /// Uninstalls the plugins that have been dismissed, the latest first. No callback may be running.
    pub(super) fn see_plugins_off(&mut self) {
        while let Some(at) = self.engine().plugins.installed.iter().rposition(|each| each.is_leaving) {
            let (plugin, address) = (self.engine().plugins.installed.remove(at).plugin, self.address());
            self.withdraw(plugin.library);
            self.call_host(|_| plugin.stop(address)).ok();
            // Nor may anything stay that it has registered on its way out.
            self.withdraw(plugin.library);
            self.engine().outbox.lenders.remove(plugin.library);
        }
    }
}
