//! Saved data: typed values by key, and whole files by name. What a frame changes is written once, atomically, on
//! another thread, starting when the frame ends. A write that fails is logged, and leaves the old data.

use std::ffi::{c_char, c_void};

use super::args::{Flag, Text, array, put, put_text, room};
use super::entry::enter;
use super::lending::{lend_bytes, lend_names};
use super::object::StoreHandle;
use crate::base::{Result, ensure, limits};
use crate::engine::{Engine, Shell};
use crate::store::{Stored, ValueType};

fn get<T>(
    engine: &Engine,
    store: StoreHandle,
    key: Text,
    read: impl FnOnce(&Stored) -> Option<T>,
) -> Result<Option<T>> {
    Ok(engine.storage.stores.get(store)?.values.get().0.get(key.required("key")?).and_then(read))
}

fn set(engine: &Engine, store: StoreHandle, key: Text, value: Stored) -> Result {
    let (values, key) = (&engine.storage.stores.get(store)?.values, key.required("key")?);
    values
        .change(|values| Ok(values.0.get(key) != Some(&value) && (values.0.insert(key.into(), value), true).1))
        .map(drop)
}

fn check_size(size: usize) -> Result {
    ensure!(
        size <= limits::VALUE_BYTES,
        Limit,
        "a value has at most {} bytes; use hge_save_write",
        limits::VALUE_BYTES
    );
    Ok(())
}

/// Opens the store in the user's data folder that is called `name`, or with NULL as the program is. A new one starts
/// with the values of any `UserDefault.xml` that cocos2d-x has left for that name. Nothing is made until it is written.
#[unsafe(no_mangle)]
pub extern "C" fn hge_store_open(hge: Option<&Shell>, name: Text) -> StoreHandle {
    enter(hge, |engine| {
        crate::platform::at_exit(crate::store::flush_at_exit);
        engine.storage.open_store(name.optional("name")?)
    })
}

/// As `hge_store_open`, in a folder that is absolute or relative to the base folder.
#[unsafe(no_mangle)]
pub extern "C" fn hge_store_open_folder(hge: Option<&Shell>, folder: Text) -> StoreHandle {
    enter(hge, |engine| {
        crate::platform::at_exit(crate::store::flush_at_exit);
        engine.storage.open_folder(&engine.resources.snapshot().make_path(folder.required("folder")?), None)
    })
}

/// Copies the path of the store's folder, ending in a separator, into `buffer`, and returns the size needed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_store_get_folder(
    hge: Option<&Shell>,
    store: StoreHandle,
    buffer: *mut c_char,
    capacity: usize,
) -> usize {
    // SAFETY: the caller's promise.
    enter(hge, |engine| unsafe {
        put_text(&engine.storage.stores.get(store)?.folder.join("").to_string_lossy(), buffer, capacity)
    })
}

/// Writes every change to this engine's stores, saves and INI files, with any that failed before, and waits for the
/// disk. Destroying the engine and a normal exit wait too.
#[unsafe(no_mangle)]
pub extern "C" fn hge_store_flush(hge: Option<&Shell>) -> bool {
    enter(hge, |engine| engine.storage.flush())
}

/// Sets a value. A key is any text, and its case matters.
#[unsafe(no_mangle)]
pub extern "C" fn hge_store_set_bool(hge: Option<&Shell>, store: StoreHandle, key: Text, value: Flag) -> bool {
    enter(hge, |engine| set(engine, store, key, Stored::Bool(value.is_set())))
}

/// Sets a whole number.
#[unsafe(no_mangle)]
pub extern "C" fn hge_store_set_int(hge: Option<&Shell>, store: StoreHandle, key: Text, value: i64) -> bool {
    enter(hge, |engine| set(engine, store, key, Stored::Int(value)))
}

/// Sets a number, which reads back exactly.
#[unsafe(no_mangle)]
pub extern "C" fn hge_store_set_float(hge: Option<&Shell>, store: StoreHandle, key: Text, value: f64) -> bool {
    enter(hge, |engine| set(engine, store, key, Stored::Float(value)))
}

/// Sets a text.
#[unsafe(no_mangle)]
pub extern "C" fn hge_store_set_string(hge: Option<&Shell>, store: StoreHandle, key: Text, value: Text) -> bool {
    enter(hge, |engine| {
        value
            .required("value")
            .and_then(|text| check_size(text.len()).and_then(|()| set(engine, store, key, Stored::Text(text.into()))))
    })
}

/// Sets a copy of `size` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_store_set_bytes(
    hge: Option<&Shell>,
    store: StoreHandle,
    key: Text,
    bytes: *const c_void,
    size: usize,
) -> bool {
    enter(hge, |engine| {
        check_size(size)?;
        // SAFETY: the caller's promise.
        set(engine, store, key, Stored::Bytes(unsafe { array(bytes.cast::<u8>(), size, "bytes") }?.into()))
    })
}

/// A value, or `fallback` if there is none that reads as this type. Booleans, numbers and their texts read as each other.
#[unsafe(no_mangle)]
pub extern "C" fn hge_store_get_bool(hge: Option<&Shell>, store: StoreHandle, key: Text, fallback: Flag) -> bool {
    enter(hge, |engine| Ok(get(engine, store, key, Stored::as_float)?.map_or(fallback.is_set(), |value| value != 0.0)))
}

/// The same for a whole number. A fraction is dropped.
#[unsafe(no_mangle)]
pub extern "C" fn hge_store_get_int(hge: Option<&Shell>, store: StoreHandle, key: Text, fallback: i64) -> i64 {
    enter(hge, |engine| Ok(get(engine, store, key, Stored::as_int)?.unwrap_or(fallback)))
}

/// The same for any number.
#[unsafe(no_mangle)]
pub extern "C" fn hge_store_get_float(hge: Option<&Shell>, store: StoreHandle, key: Text, fallback: f64) -> f64 {
    enter(hge, |engine| Ok(get(engine, store, key, Stored::as_float)?.unwrap_or(fallback)))
}

/// Copies a text, or else `fallback`, into `buffer`, and returns the size needed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_store_get_string(
    hge: Option<&Shell>,
    store: StoreHandle,
    key: Text,
    fallback: Text,
    buffer: *mut c_char,
    capacity: usize,
) -> usize {
    enter(hge, |engine| {
        let (text, fallback) = (get(engine, store, key, Stored::as_text)?, fallback.optional("fallback")?);
        // SAFETY: the caller's promise.
        unsafe { put_text(text.as_deref().or(fallback).unwrap_or(""), buffer, capacity) }
    })
}

/// Copies as many of a key's bytes as fit into `buffer`, and returns how many it has; 0 if it has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_store_get_bytes(
    hge: Option<&Shell>,
    store: StoreHandle,
    key: Text,
    buffer: *mut c_void,
    capacity: usize,
) -> usize {
    enter(hge, |engine| {
        // SAFETY: the caller's promise.
        let buffer = unsafe { room(buffer.cast::<u8>(), capacity, "buffer") }?;
        let copy = |value: &Stored| {
            let Stored::Bytes(bytes) = value else { return None };
            buffer.iter_mut().zip(bytes).for_each(|(out, byte)| *out = *byte);
            Some(bytes.len())
        };
        Ok(get(engine, store, key, copy)?.unwrap_or(0))
    })
}

/// One of `HGE_VALUE_*`.
#[unsafe(no_mangle)]
pub extern "C" fn hge_store_get_type(hge: Option<&Shell>, store: StoreHandle, key: Text) -> u32 {
    enter(
        hge,
        |engine| Ok(get(engine, store, key, |value| Some(value.value_type()))?.unwrap_or(ValueType::None) as u32),
    )
}

/// Removes a key, if it is there.
#[unsafe(no_mangle)]
pub extern "C" fn hge_store_remove(hge: Option<&Shell>, store: StoreHandle, key: Text) -> bool {
    enter(hge, |engine| {
        engine
            .storage
            .stores
            .get(store)?
            .values
            .change(|values| Ok(values.0.swap_remove(key.required("key")?).is_some()))
            .map(drop)
    })
}

/// The keys, as a list that ends with NULL. Free the result with `hge_resource_free`.
#[unsafe(no_mangle)]
pub extern "C" fn hge_store_get_keys(
    hge: Option<&Shell>,
    store: StoreHandle,
    count: Option<&mut usize>,
) -> *mut *mut c_char {
    enter(hge, |engine| {
        let keys: Vec<_> = engine.storage.stores.get(store)?.values.get().0.keys().cloned().collect();
        put(count, keys.len());
        Ok(lend_names(keys))
    })
}

/// Starts writing a copy of `size` bytes as the save called `name`, which ignores case and is never a path.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_save_write(
    hge: Option<&Shell>,
    store: StoreHandle,
    name: Text,
    bytes: *const c_void,
    size: usize,
) -> bool {
    enter(hge, |engine| {
        // SAFETY: the caller's promise.
        engine.storage.write_save(store, name.required("name")?, Some(unsafe { array(bytes.cast(), size, "bytes") }?))
    })
}

/// Reads a save, followed by a 0 byte. One that is damaged is set aside and logged, and the one before it is read.
/// Free the result with `hge_resource_free`.
#[unsafe(no_mangle)]
pub extern "C" fn hge_save_load(
    hge: Option<&Shell>,
    store: StoreHandle,
    name: Text,
    size: Option<&mut usize>,
) -> *mut c_void {
    enter(hge, |engine| {
        let bytes = name.required("name").and_then(|name| engine.storage.read_save(store, name));
        put(size, bytes.as_ref().map_or(0, Vec::len));
        bytes.map(lend_bytes)
    })
}

/// Whether there is a save of that name.
#[unsafe(no_mangle)]
pub extern "C" fn hge_save_exists(hge: Option<&Shell>, store: StoreHandle, name: Text) -> bool {
    enter(hge, |engine| engine.storage.has_save(store, name.required("name")?))
}

/// Starts removing a save and its backup, if they are there.
#[unsafe(no_mangle)]
pub extern "C" fn hge_save_remove(hge: Option<&Shell>, store: StoreHandle, name: Text) -> bool {
    enter(hge, |engine| engine.storage.write_save(store, name.required("name")?, None))
}

/// The names of the saves, in lower case and sorted, as a list that ends with NULL. Free the result with `hge_resource_free`.
#[unsafe(no_mangle)]
pub extern "C" fn hge_save_get_names(
    hge: Option<&Shell>,
    store: StoreHandle,
    count: Option<&mut usize>,
) -> *mut *mut c_char {
    enter(hge, |engine| engine.storage.save_names(store).inspect(|names| put(count, names.len())).map(lend_names))
}
