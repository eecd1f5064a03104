//! INI files. Names ignore case, and a section of NULL is the part before any. Names and values are bytes, in any
//! encoding that keeps ASCII. A change is written as those of a store are.

use std::ffi::c_char;

use super::args::{Text, put_bytes_as_text, required};
use super::entry::enter;
use super::object::IniHandle;
use crate::base::{Result, ensure};
use crate::engine::{Engine, Shell};
use crate::store::{leading_float, leading_integer};

fn names<'a>(section: Text<'a>, key: Text<'a>) -> Result<[&'a [u8]; 2]> {
    Ok([section.raw().unwrap_or_default().to_bytes(), required(key.raw(), "key")?.to_bytes()])
}

fn get(engine: &Engine, ini: IniHandle, section: Text, key: Text) -> Result<Option<Vec<u8>>> {
    let [section, key] = names(section, key)?;
    Ok(engine.storage.inis.get(ini)?.get().get(section, key).map(Into::into))
}

fn set(engine: &Engine, ini: IniHandle, [section, key]: [&[u8]; 2], value: &[u8], is_number: bool) -> Result {
    engine.storage.inis.get(ini)?.change(|ini| ini.set(section, key, value, is_number)).map(drop)
}

/// Reads the INI file at `path`, which is absolute or relative to the base folder, and need not exist yet.
#[unsafe(no_mangle)]
pub extern "C" fn hge_ini_open(hge: Option<&Shell>, path: Text) -> IniHandle {
    enter(hge, |engine| {
        crate::platform::at_exit(crate::store::flush_at_exit);
        engine.storage.open_ini(&engine.resources.snapshot().make_path(path.required("path")?))
    })
}

/// Whether the key is there.
#[unsafe(no_mangle)]
pub extern "C" fn hge_ini_has(hge: Option<&Shell>, ini: IniHandle, section: Text, key: Text) -> bool {
    enter(hge, |engine| Ok(get(engine, ini, section, key)?.is_some()))
}

/// Copies a value, without spaces or quotes around it, or else `fallback`, into `buffer`. Returns the size needed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_ini_get_string(
    hge: Option<&Shell>,
    ini: IniHandle,
    section: Text,
    key: Text,
    fallback: Text,
    buffer: *mut c_char,
    capacity: usize,
) -> usize {
    enter(hge, |engine| {
        let value = get(engine, ini, section, key)?;
        // SAFETY: the caller's promise.
        unsafe {
            put_bytes_as_text(
                value.as_deref().unwrap_or(fallback.raw().unwrap_or_default().to_bytes()),
                buffer,
                capacity,
            )
        }
    })
}

/// The number that a value starts with, or 0 if it starts with none; or `fallback` if it is missing or empty.
#[unsafe(no_mangle)]
pub extern "C" fn hge_ini_get_int(hge: Option<&Shell>, ini: IniHandle, section: Text, key: Text, fallback: i64) -> i64 {
    enter(hge, |engine| {
        Ok(get(engine, ini, section, key)?
            .filter(|value| !value.is_empty())
            .map_or(fallback, |value| leading_integer(&value)))
    })
}

/// The same for a number with a fraction, which follows a point in every locale.
#[unsafe(no_mangle)]
pub extern "C" fn hge_ini_get_float(
    hge: Option<&Shell>,
    ini: IniHandle,
    section: Text,
    key: Text,
    fallback: f64,
) -> f64 {
    enter(hge, |engine| {
        Ok(get(engine, ini, section, key)?
            .filter(|value| !value.is_empty())
            .map_or(fallback, |value| leading_float(&value)))
    })
}

/// Sets a value, which cannot hold a line break.
#[unsafe(no_mangle)]
pub extern "C" fn hge_ini_set_string(
    hge: Option<&Shell>,
    ini: IniHandle,
    section: Text,
    key: Text,
    value: Text,
) -> bool {
    enter(hge, |engine| set(engine, ini, names(section, key)?, required(value.raw(), "value")?.to_bytes(), false))
}

/// Sets a whole number.
#[unsafe(no_mangle)]
pub extern "C" fn hge_ini_set_int(hge: Option<&Shell>, ini: IniHandle, section: Text, key: Text, value: i64) -> bool {
    enter(hge, |engine| set(engine, ini, names(section, key)?, value.to_string().as_bytes(), true))
}

/// Sets a finite number, in the fewest digits that read back as it.
#[unsafe(no_mangle)]
pub extern "C" fn hge_ini_set_float(hge: Option<&Shell>, ini: IniHandle, section: Text, key: Text, value: f64) -> bool {
    enter(hge, |engine| {
        ensure!(value.is_finite(), InvalidArgument, "a number is NaN or infinite");
        set(engine, ini, names(section, key)?, format!("{value:?}").as_bytes(), true)
    })
}

/// Removes a key, if it is there.
#[unsafe(no_mangle)]
pub extern "C" fn hge_ini_remove(hge: Option<&Shell>, ini: IniHandle, section: Text, key: Text) -> bool {
    enter(hge, |engine| {
        let [section, key] = names(section, key)?;
        engine.storage.inis.get(ini)?.change(|ini| Ok(ini.remove(section, key))).map(drop)
    })
}
