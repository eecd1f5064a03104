//! What plugins, or the host, add to the engine and offer each other: formats, renderers, factories and services.
//! Each is registered under a name, and goes when its plugin is uninstalled.

use std::any::Any;
use std::ffi::{CString, c_char, c_void};
use std::sync::Arc;

use super::args::{Growable, Text, callback, read_growable, required};
use super::entry::{enter, enter_session};
use super::lending::lend_names;
use super::object::ObjectHandle;
use crate::base::outbox::ReleaseFn;
use crate::base::{Result, UserData, error};
use crate::engine::additions::{Added, Family};
use crate::engine::{Engine, Shell};
use crate::plugin::Gate;
use crate::plugin::image::ImageFormat;
use crate::plugin::pack::PackFormat;
use crate::plugin::renderer::RendererOptions;
use crate::plugin::sound::SoundFormat;

// SAFETY: each holds only a number and pointers that may be null.
unsafe impl Growable for ImageFormat {}
// SAFETY: the same.
unsafe impl Growable for SoundFormat {}
// SAFETY: the same.
unsafe impl Growable for PackFormat {}
// SAFETY: the same.
unsafe impl Growable for RendererOptions {}

/// Makes an object, or returns NULL to refuse.
pub type CreateFn =
    Option<extern "C" fn(hge: *const Shell, arguments: *const c_char, user: *mut c_void) -> *mut c_void>;

fn extend(
    engine: &mut Engine,
    name: Text,
    code: usize,
    (user, release): (*mut c_void, ReleaseFn),
    make: impl FnOnce(Arc<Gate>, UserData) -> Added,
) -> Result {
    let name = name.required("name")?;
    engine.check_unused(Family::Extension, name)?;
    let added = make(Gate::new(name, user), UserData::new(user, release, code, &engine.outbox));
    Ok(engine.add(name, code, added))
}

fn format<T: Any + Send + Sync>(behind: impl FnOnce(Arc<Gate>) -> T) -> impl FnOnce(Arc<Gate>, UserData) -> Added {
    |gate, user| Added::Format(gate.clone(), Arc::new(behind(gate)), user)
}

/// Adds an image format, which every loader tries before the built-in ones.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_register_image_format(
    hge: Option<&Shell>,
    name: Text,
    functions: *const ImageFormat,
    user: *mut c_void,
    release: ReleaseFn,
) -> bool {
    enter(hge, |engine| {
        // SAFETY: the caller's promise.
        let given = unsafe { read_growable(functions, "functions") }?;
        let code = required(given.measure, "measure").and(required(given.decode, "decode"))? as usize;
        extend(engine, name, code, (user, release), format(|gate| given.behind(gate)))
    })
}

/// The same for a sound format.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_register_sound_format(
    hge: Option<&Shell>,
    name: Text,
    functions: *const SoundFormat,
    user: *mut c_void,
    release: ReleaseFn,
) -> bool {
    enter(hge, |engine| {
        // SAFETY: the caller's promise.
        let given = unsafe { read_growable(functions, "functions") }?;
        let code = required(given.open, "open").and(required(given.read, "read"))? as usize;
        extend(engine, name, code, (user, release), format(|gate| given.behind(gate)))
    })
}

/// The same for a pack format.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_register_pack_format(
    hge: Option<&Shell>,
    name: Text,
    functions: *const PackFormat,
    user: *mut c_void,
    release: ReleaseFn,
) -> bool {
    enter(hge, |engine| {
        // SAFETY: the caller's promise.
        let given = unsafe { read_growable(functions, "functions") }?;
        let code = required(given.open, "open").and(required(given.entry, "entry")).and(required(given.read, "read"))?
            as usize;
        extend(engine, name, code, (user, release), format(|gate| given.behind(gate)))
    })
}

/// Adds a renderer, which from the next frame on gets every texture and batch that OpenGL does. While no window is
/// open, frames are drawn by the renderers alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_register_renderer(
    hge: Option<&Shell>,
    name: Text,
    functions: *const RendererOptions,
    user: *mut c_void,
    release: ReleaseFn,
) -> bool {
    enter(hge, |engine| {
        // SAFETY: the caller's promise.
        let given = unsafe { read_growable(functions, "functions") }?;
        let any = [
            given.batch.map(|code| code as usize),
            given.upload.map(|code| code as usize),
            given.texture.map(|code| code as usize),
            given.end_frame.map(|code| code as usize),
        ];
        extend(engine, name, any.into_iter().flatten().next().unwrap_or(0), (user, release), |gate, user| {
            Added::Renderer(gate, given, user)
        })
    })
}

/// Removes a format or a renderer, once none of its functions is running, and closes what it has open. Its packs then
/// hold nothing, and its streams end.
#[unsafe(no_mangle)]
pub extern "C" fn hge_unregister(hge: Option<&Shell>, name: Text) -> bool {
    enter(hge, |engine| engine.unregister(Family::Extension, name.required("name")?))
}

/// Adds a factory for a type of object. `destroy`, which may be NULL, gets each object once.
#[unsafe(no_mangle)]
pub extern "C" fn hge_factory_register(
    hge: Option<&Shell>,
    object_type: Text,
    create: CreateFn,
    destroy: ReleaseFn,
    user: *mut c_void,
    release: ReleaseFn,
) -> bool {
    enter(hge, |engine| {
        let (name, code) = (object_type.required("object_type")?, required(create, "create")? as usize);
        engine.check_unused(Family::Factory, name)?;
        let create = callback(hge, engine, (create, user, release), |create, shell, arguments: CString, user| {
            create(shell, arguments.as_ptr(), user)
        });
        Ok(engine.add(name, code, Added::Factory(required(create, "create")?, destroy)))
    })
}

/// Removes a factory, and destroys the objects that it has made.
#[unsafe(no_mangle)]
pub extern "C" fn hge_factory_unregister(hge: Option<&Shell>, object_type: Text) -> bool {
    enter(hge, |engine| engine.unregister(Family::Factory, object_type.required("object_type")?))
}

/// The types that have a factory, as a list that ends with NULL. Free the result with `hge_resource_free`.
#[unsafe(no_mangle)]
pub extern "C" fn hge_factory_get_types(hge: Option<&Shell>) -> *mut *mut c_char {
    enter(hge, |engine| {
        Ok(lend_names(
            engine
                .additions
                .iter()
                .filter(|added| added.family() == Family::Factory)
                .map(|added| added.name.clone())
                .collect(),
        ))
    })
}

/// Has a factory make an object, which is destroyed with its last reference. `arguments` may be NULL.
#[unsafe(no_mangle)]
pub extern "C" fn hge_factory_create(hge: Option<&Shell>, object_type: Text, arguments: Text) -> ObjectHandle {
    enter_session(hge, |session| {
        session.create_product(object_type.required("object_type")?, arguments.raw().unwrap_or_default())
    })
}

/// Destroys an object now, whoever else holds it, and gives up the caller's reference.
#[unsafe(no_mangle)]
pub extern "C" fn hge_factory_destroy(hge: Option<&Shell>, object: ObjectHandle) -> bool {
    enter(hge, |engine| {
        engine.products.get(object)?;
        engine.release(object)?;
        Ok(engine.products.find_mut(object).into_iter().for_each(|product| product.object = None))
    })
}

/// What the factory returned for an object. It fails once that has been destroyed.
#[unsafe(no_mangle)]
pub extern "C" fn hge_factory_get_pointer(hge: Option<&Shell>, object: ObjectHandle) -> *mut c_void {
    enter(hge, |engine| {
        let product = engine.products.get(object)?;
        product
            .object
            .as_ref()
            .and_then(UserData::pointer)
            .ok_or_else(|| error!(InvalidState, "the {} has been destroyed", product.factory))
    })
}

/// Offers a table of functions, which must last until it is unregistered. A new `minor` only adds to its end.
#[unsafe(no_mangle)]
pub extern "C" fn hge_service_register(
    hge: Option<&Shell>,
    name: Text,
    major: u32,
    minor: u32,
    table: *const c_void,
) -> bool {
    enter(hge, |engine| {
        let name = required((!table.is_null()).then_some(()), "table").and(name.required("name"))?;
        engine
            .check_unused(Family::Service, name)
            .map(|()| engine.add(name, table.addr(), Added::Service([major, minor], table)))
    })
}

/// Removes a service.
#[unsafe(no_mangle)]
pub extern "C" fn hge_service_unregister(hge: Option<&Shell>, name: Text) -> bool {
    enter(hge, |engine| engine.unregister(Family::Service, name.required("name")?))
}

/// The table of a service that has this `major` and at least this `minor`. It is good until its plugin is uninstalled,
/// and a plugin that finds it while being installed is uninstalled before that.
#[unsafe(no_mangle)]
pub extern "C" fn hge_service_find(hge: Option<&Shell>, name: Text, major: u32, minor: u32) -> *const c_void {
    enter(hge, |engine| engine.find_service(name.required("name")?, [major, minor]))
}
