//! Files by name, from packs and folders. These calls work from any thread and need no window.
//! Names ignore case and the kind of slash. The latest mount is searched first, and the base folder last.

use std::ffi::{c_char, c_void};

use super::args::{Text, array, put, put_text};
use super::entry::{enter_alone, enter_resources};
use super::lending::{lend_bytes, lend_names, take_back};
use crate::base::{Result, ensure, error, limits};
use crate::engine::Shell;
use crate::resource::{EntryKind, Resources};

fn enumerate(
    resources: &Resources,
    pattern: Text,
    kind: EntryKind,
    count: Option<&mut usize>,
) -> Result<*mut *mut c_char> {
    let names = resources.snapshot().enumerate(pattern.optional("pattern")?.unwrap_or("*"), kind);
    put(count, names.len());
    Ok(lend_names(names))
}

/// Attaches a zip pack, which may itself be inside a pack. `password` may be NULL; a wrong one fails here.
#[unsafe(no_mangle)]
pub extern "C" fn hge_resource_attachpack(hge: Option<&Shell>, name: Text, password: Text) -> bool {
    enter_resources(hge, |resources| {
        resources.attach_pack(name.required("name")?, password.raw().map(|text| text.to_bytes()))
    })
}

/// Attaches a copy of the zip pack in the `size` bytes at `bytes`. `name` is for errors and for removing it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_resource_attachmemory(
    hge: Option<&Shell>,
    name: Text,
    bytes: *const c_void,
    size: usize,
    password: Text,
) -> bool {
    enter_resources(hge, |resources| {
        let limit = limits::FILE_BYTES;
        ensure!(size as u64 <= limit, Limit, "a pack in memory holds at most {limit} bytes");
        // SAFETY: the caller's promise.
        let bytes = unsafe { array(bytes.cast::<u8>(), size, "bytes") }?;
        resources.attach_memory(name.required("name")?, bytes.into(), password.raw().map(|text| text.to_bytes()))
    })
}

/// Attaches a folder on disk as if it were a pack.
#[unsafe(no_mangle)]
pub extern "C" fn hge_resource_attachfolder(hge: Option<&Shell>, name: Text) -> bool {
    enter_resources(hge, |resources| resources.attach_folder(name.required("name")?))
}

/// Removes the pack or folder that was attached as `name`. Open streams and loads in progress go on.
#[unsafe(no_mangle)]
pub extern "C" fn hge_resource_removepack(hge: Option<&Shell>, name: Text) -> bool {
    enter_resources(hge, |resources| resources.remove(name.required("name")?))
}

/// Removes every pack and folder.
#[unsafe(no_mangle)]
pub extern "C" fn hge_resource_removeallpacks(hge: Option<&Shell>) -> bool {
    enter_resources(hge, |resources| Ok(resources.remove_all()))
}

/// Sets the Windows code page, such as 936 or 866, of names that are not marked as UTF-8 in packs attached
/// afterwards. 0 goes back to UTF-8.
#[unsafe(no_mangle)]
pub extern "C" fn hge_resource_setcodepage(hge: Option<&Shell>, code_page: u32) -> bool {
    enter_resources(hge, |resources| resources.set_code_page(code_page))
}

/// Makes names be tried under `folder`, in every mount, before they are tried as they are. The latest comes first.
#[unsafe(no_mangle)]
pub extern "C" fn hge_resource_addsearchpath(hge: Option<&Shell>, folder: Text) -> bool {
    enter_resources(hge, |resources| Ok(resources.add_search_path(folder.required("folder")?)))
}

/// Removes every search path.
#[unsafe(no_mangle)]
pub extern "C" fn hge_resource_clearsearchpaths(hge: Option<&Shell>) -> bool {
    enter_resources(hge, |resources| Ok(resources.clear_search_paths()))
}

/// Lets files name those in `folder` on disk, which is not searched.
#[unsafe(no_mangle)]
pub extern "C" fn hge_resource_allowfolder(hge: Option<&Shell>, folder: Text) -> bool {
    enter_resources(hge, |resources| Ok(resources.allow_folder(folder.required("folder")?)))
}

/// For a host's own formats: fails if `name`, which has been read from `file`, leads to a file on disk that is outside
/// the game's folders. The library's loaders make this check themselves.
#[unsafe(no_mangle)]
pub extern "C" fn hge_resource_checkname(hge: Option<&Shell>, file: Text, name: Text) -> bool {
    enter_resources(hge, |resources| resources.snapshot().check_name(file.required("file")?, name.required("name")?))
}

/// Whether there is a file called `name`. One that is missing is no failure here.
#[unsafe(no_mangle)]
pub extern "C" fn hge_resource_exists(hge: Option<&Shell>, name: Text) -> bool {
    enter_resources(hge, |resources| Ok(resources.snapshot().exists(name.required("name")?)))
}

/// Reads a whole file, followed by a 0 byte that `size` does not count. `size` may be NULL.
/// Free the result with `hge_resource_free`.
#[unsafe(no_mangle)]
pub extern "C" fn hge_resource_load(hge: Option<&Shell>, name: Text, mut size: Option<&mut usize>) -> *mut c_void {
    put(size.as_deref_mut(), 0);
    enter_resources(hge, |resources| {
        let bytes = resources.snapshot().read(name.required("name")?)?;
        put(size, bytes.len());
        Ok(lend_bytes(bytes))
    })
}

/// Frees what a load or an enumeration returned, also after the engine is destroyed. NULL is ignored.
#[unsafe(no_mangle)]
pub extern "C" fn hge_resource_free(memory: *const c_void) -> bool {
    memory.is_null() || enter_alone(|| take_back(memory))
}

/// Copies into `buffer` the path on disk that `name` has, or would have, under the base folder.
/// NULL gives that folder, ending in a separator. Returns the size needed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_resource_makepath(
    hge: Option<&Shell>,
    name: Text,
    buffer: *mut c_char,
    capacity: usize,
) -> usize {
    enter_resources(hge, |resources| {
        let path = resources.snapshot().make_path(name.optional("name")?.unwrap_or(""));
        let path = path.to_str().ok_or_else(|| error!(Unsupported, "the path {path:?} is not UTF-8"))?;
        // SAFETY: the caller's promise.
        unsafe { put_text(path, buffer, capacity) }
    })
}

/// The files, in packs and on disk, whose names match `pattern`, in which `*` and `?` may stand in any part.
/// The list is sorted, holds names that can be loaded as they are, and ends with NULL. `count` may be NULL.
/// Free the result with `hge_resource_free`.
#[unsafe(no_mangle)]
pub extern "C" fn hge_resource_enumfiles(
    hge: Option<&Shell>,
    pattern: Text,
    count: Option<&mut usize>,
) -> *mut *mut c_char {
    enter_resources(hge, |resources| enumerate(resources, pattern, EntryKind::File, count))
}

/// As `hge_resource_enumfiles`, for folders. Free the result with `hge_resource_free`.
#[unsafe(no_mangle)]
pub extern "C" fn hge_resource_enumfolders(
    hge: Option<&Shell>,
    pattern: Text,
    count: Option<&mut usize>,
) -> *mut *mut c_char {
    enter_resources(hge, |resources| enumerate(resources, pattern, EntryKind::Folder, count))
}
