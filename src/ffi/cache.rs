//! The cache, which holds textures, fonts, sprite frames and animations by name. Its handles carry no reference.
//! A `kind` is one of those four of `HGE_KIND_*`.

use std::ffi::c_char;
use std::rc::Rc;

use super::args::{Text, constant, put};
use super::entry::enter;
use super::lending::lend_names;
use super::object::{FontHandle, TextureHandle};
use crate::base::{Handle, Held, Kind, Result, ensure};
use crate::engine::Shell;

const KINDS: [Kind; 4] = [Kind::Animation, Kind::SpriteFrame, Kind::Font, Kind::Texture];

fn cached_kind(kind: u32) -> Result<Kind> {
    let kind = constant(Kind::from_repr, kind, "HGE_KIND")?;
    ensure!(KINDS.contains(&kind), InvalidArgument, "the cache holds no {kind}s");
    Ok(kind)
}

/// The texture of a file, which is loaded only the first time.
#[unsafe(no_mangle)]
pub extern "C" fn hge_cache_add_texture(hge: Option<&Shell>, name: Text) -> TextureHandle {
    enter(hge, |engine| {
        engine.graph.library.texture(&mut engine.gfx, &engine.resources.snapshot(), name.required("name")?)
    })
}

/// The font of a file, which is loaded only the first time.
#[unsafe(no_mangle)]
pub extern "C" fn hge_cache_add_font(hge: Option<&Shell>, name: Text) -> FontHandle {
    enter(hge, |engine| {
        let (name, library) = (name.required("name")?, &mut engine.graph.library);
        if library.find(Kind::Font, name).is_none() {
            let font = engine.text.load_font(&mut engine.gfx, &engine.resources.snapshot(), name)?;
            library.put(name, Held::insert(&mut engine.text.fonts, Rc::new(font), &engine.outbox)?);
        }
        library.require(Kind::Font, name)
    })
}

/// Adds the frames of a sheet: a cocos2d property list of format 0 to 3, or TexturePacker's JSON.
/// A name that the cache already has keeps its frame.
#[unsafe(no_mangle)]
pub extern "C" fn hge_cache_add_sheet(hge: Option<&Shell>, name: Text) -> bool {
    enter(hge, |engine| {
        engine.graph.library.add_sheet(&mut engine.gfx, &engine.resources.snapshot(), name.required("name")?)
    })
}

/// Adds the animations of a cocos2d property list, and any sheets that it names. Other frames must be there already:
/// an animation that lacks one is left out with a warning, and a list that gives none fails.
#[unsafe(no_mangle)]
pub extern "C" fn hge_cache_add_animations(hge: Option<&Shell>, name: Text) -> bool {
    enter(hge, |engine| {
        engine.graph.library.add_animations(&mut engine.gfx, &engine.resources.snapshot(), name.required("name")?)
    })
}

/// Holds an object under a name, in place of any of its kind that has it.
#[unsafe(no_mangle)]
pub extern "C" fn hge_cache_put(hge: Option<&Shell>, name: Text, object: Handle) -> bool {
    enter(hge, |engine| {
        let (name, outbox) = (name.required("name")?, engine.outbox.clone());
        let held = Held::new(engine.counts(object)?, object, &outbox)?;
        cached_kind(object.kind() as u32).map(|_| engine.graph.library.put(name, held))
    })
}

/// The object of this name. One that is missing is a failure.
#[unsafe(no_mangle)]
pub extern "C" fn hge_cache_get(hge: Option<&Shell>, kind: u32, name: Text) -> Handle {
    enter(hge, |engine| engine.graph.library.require(cached_kind(kind)?, name.required("name")?))
}

/// Whether there is an object of this name.
#[unsafe(no_mangle)]
pub extern "C" fn hge_cache_has(hge: Option<&Shell>, kind: u32, name: Text) -> bool {
    enter(hge, |engine| Ok(engine.graph.library.find(cached_kind(kind)?, name.required("name")?).is_some()))
}

/// The names of a kind, sorted and ending with NULL. `count` may be NULL. Free the result with `hge_resource_free`.
#[unsafe(no_mangle)]
pub extern "C" fn hge_cache_list(hge: Option<&Shell>, kind: u32, count: Option<&mut usize>) -> *mut *mut c_char {
    enter(hge, |engine| {
        let names: Vec<_> =
            engine.graph.library.all(cached_kind(kind)?).iter().map(|cached| cached.name.to_string()).collect();
        put(count, names.len());
        Ok(lend_names(names))
    })
}

/// Lets go of the object of this name, if there is one, or with NULL of all of the kind.
#[unsafe(no_mangle)]
pub extern "C" fn hge_cache_remove(hge: Option<&Shell>, kind: u32, name: Text) -> bool {
    enter(hge, |engine| match (cached_kind(kind)?, name.optional("name")?) {
        (kind, Some(name)) => Ok(engine.graph.library.remove(kind, name)),
        (kind, None) => Ok(engine.graph.library.remove_where(kind, |_, _, _| true)),
    })
}

/// Lets go of the frames or animations that a file added.
#[unsafe(no_mangle)]
pub extern "C" fn hge_cache_remove_file(hge: Option<&Shell>, name: Text) -> bool {
    enter(hge, |engine| Ok(engine.graph.library.remove_file(name.required("name")?)))
}

/// Frees whatever only the cache holds.
#[unsafe(no_mangle)]
pub extern "C" fn hge_cache_remove_unused(hge: Option<&Shell>) -> bool {
    enter(hge, |engine| Ok(engine.remove_unused()))
}

/// Lets go of everything.
#[unsafe(no_mangle)]
pub extern "C" fn hge_cache_clear(hge: Option<&Shell>) -> bool {
    enter(hge, |engine| Ok(engine.graph.library.clear()))
}
