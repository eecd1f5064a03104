//! Plugins. A plugin is native code with all the rights of the host. None is loaded from a place that the host has not
//! named. `hedgerow_plugin.h` is for writing one.

use std::ffi::{CStr, c_char, c_void};

use super::args::{Growable, GrowableOut, Text, put_text};
use super::entry::{enter, enter_session};
use crate::base::{Result, error};
use crate::engine::{Engine, Shell};
use crate::plugin::{Plugin, PluginInfo};

// SAFETY: it holds only numbers and pointers.
unsafe impl Growable for PluginInfo {}

include!(concat!(env!("OUT_DIR"), "/functions.rs"));

/// The address of one of the API's functions, or NULL. A plugin gets this, and so needs no link to the library.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_get_function(name: *const c_char) -> *const c_void {
    // SAFETY: the caller's promise.
    unsafe { name.as_ref().map(|name| CStr::from_ptr(name)) }.map_or(std::ptr::null(), |name| function(name.to_bytes()))
}

/// Names the folder that `hge_plugin_install` searches: absolute, or relative to the base folder. NULL names none.
#[unsafe(no_mangle)]
pub extern "C" fn hge_plugin_set_folder(hge: Option<&Shell>, path: Text) -> bool {
    enter(hge, |engine| {
        Ok(engine.plugins.folder = path.optional("path")?.map(|path| engine.resources.snapshot().make_path(path)))
    })
}

/// Copies that folder's path, which is empty until one is named, into `buffer`, and returns the size needed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_plugin_get_folder(hge: Option<&Shell>, buffer: *mut c_char, capacity: usize) -> usize {
    // SAFETY: the caller's promise.
    enter(hge, |engine| unsafe {
        put_text(&engine.plugins.folder.clone().unwrap_or_default().to_string_lossy(), buffer, capacity)
    })
}

/// Installs every plugin in the folder that is not installed yet, each after those that it needs. A library that is no
/// plugin, has another ABI version, lacks what it needs or fails to start is skipped and logged, which is no failure.
#[unsafe(no_mangle)]
pub extern "C" fn hge_plugin_install(hge: Option<&Shell>) -> bool {
    enter_session(hge, |session| session.install_plugins(Some(hge_get_function)))
}

/// Installs one plugin. `path` is absolute, or relative to the base folder.
#[unsafe(no_mangle)]
pub extern "C" fn hge_plugin_install_file(hge: Option<&Shell>, path: Text) -> bool {
    enter_session(hge, |session| {
        let path = session.engine().resources.snapshot().make_path(path.required("path")?);
        session.install_plugin(&path, Some(hge_get_function))
    })
}

/// Copies the file and the reason of one that the last `hge_plugin_install` skipped into `buffer`, and returns the size
/// needed; or 0, which is no failure, past the last.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_plugin_get_skipped(
    hge: Option<&Shell>,
    index: u32,
    buffer: *mut c_char,
    capacity: usize,
) -> usize {
    enter(hge, |engine| {
        // SAFETY: the caller's promise.
        engine.plugins.skipped.get(index as usize).map_or(Ok(0), |line| unsafe { put_text(line, buffer, capacity) })
    })
}

/// How many plugins are installed.
#[unsafe(no_mangle)]
pub extern "C" fn hge_plugin_count(hge: Option<&Shell>) -> u32 {
    enter(hge, |engine| Ok(engine.plugins.installed.len() as u32))
}

/// # Safety
/// As `GrowableOut::new`, unless `info` is null.
unsafe fn describe(plugin: Option<&Plugin>, info: *mut PluginInfo) -> Result<bool> {
    // SAFETY: the caller's promise.
    let out = (!info.is_null()).then(|| unsafe { GrowableOut::new(info, "info") }).transpose()?;
    out.into_iter().zip(plugin).for_each(|(out, plugin)| out.put(plugin.info()));
    Ok(plugin.is_some())
}

fn all(engine: &Engine) -> impl Iterator<Item = &Plugin> {
    engine.plugins.installed.iter().map(|installed| &installed.plugin)
}

/// Fills in what a plugin says of itself, by the order of their installing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_plugin_get_info(hge: Option<&Shell>, index: u32, info: *mut PluginInfo) -> bool {
    enter(hge, |engine| {
        let plugin = all(engine)
            .nth(index as usize)
            .ok_or_else(|| error!(InvalidArgument, "index {index} is past the {} plugins", all(engine).count()))?;
        // SAFETY: the caller's promise.
        unsafe { describe(Some(plugin), info) }
    })
}

/// The same by name. False, which is no failure, if there is none. `info` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_plugin_find(hge: Option<&Shell>, name: Text, info: *mut PluginInfo) -> bool {
    // SAFETY: the caller's promise.
    enter(hge, |engine| unsafe { describe(engine.plugins.find(name.required("name")?), info) })
}

/// The same for number `index`, from 0, of the plugins of a type.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_plugin_find_by_type(
    hge: Option<&Shell>,
    plugin_type: Text,
    index: u32,
    info: *mut PluginInfo,
) -> bool {
    enter(hge, |engine| {
        let wanted = plugin_type.required("plugin_type")?;
        // SAFETY: the caller's promise.
        unsafe { describe(all(engine).filter(|plugin| plugin.texts()[3] == wanted).nth(index as usize), info) }
    })
}

/// Uninstalls every plugin, the latest first, as destroying the engine does. Whatever a plugin has registered is
/// removed first, its objects are destroyed, and its functions are never called again. From inside a callback, this
/// takes effect when the outermost call returns.
#[unsafe(no_mangle)]
pub extern "C" fn hge_plugin_uninstall(hge: Option<&Shell>) -> bool {
    enter(hge, |engine| engine.dismiss_plugins(None))
}

/// The same for one plugin, after those that need it.
#[unsafe(no_mangle)]
pub extern "C" fn hge_plugin_uninstall_named(hge: Option<&Shell>, name: Text) -> bool {
    enter(hge, |engine| engine.dismiss_plugins(Some(name.required("name")?)))
}
