//! What a sheet, a list of animations or a particle file says, for a host that makes its own objects of it. Each call
//! reads the `size` bytes at `bytes`, and loads nothing that they name. No string in a result is NULL.

use std::ffi::c_void;

use super::args::{Text, array};
use super::entry::enter_alone;
use super::lending::Backing;
use crate::base::Rect;
use crate::markup::animations::AnimationList;
use crate::markup::sheet::Sheet;
use crate::markup::{Element, read_plist};
use crate::scene::particles::{CocosEmitter, EmitterList};

/// One frame of a sheet. Its `region`, `rotated` and `trim` are as for `hge_sprite_frame_create`.
#[repr(C)]
pub struct SheetEntry {
    pub name: Text<'static>,
    /// Its other names, ending with NULL.
    pub aliases: *const Text<'static>,
    /// The image that the sheet names.
    pub image: Text<'static>,
    pub region: Rect,
    pub trim: Rect,
    pub rotated: u32,
}

/// One animation of a list.
#[repr(C)]
pub struct AnimationEntry {
    pub name: Text<'static>,
    /// The sheets that the list names, ending with NULL.
    pub sheets: *const Text<'static>,
    /// The names of its sprite frames, ending with NULL.
    pub frames: *const Text<'static>,
    /// For each of those, its notification as XML, and for how many units it is shown.
    pub notifications: *const Text<'static>,
    pub units: *const f32,
    /// In seconds.
    pub unit: f32,
    /// A negative number is for ever.
    pub loops: i32,
    pub restores: u32,
}

/// One of cocos2d's particle files.
#[repr(C)]
pub struct EmitterFile {
    pub emitter: CocosEmitter,
    pub x: f32,
    pub y: f32,
    /// The source's and the destination's, each one of `HGE_FACTOR_*`.
    pub blend: [u32; 2],
    /// The image that it names, and the one that it holds in base64.
    pub image: Text<'static>,
    pub embedded: Text<'static>,
}

/// Reads a sheet that `hge_cache_add_sheet` could add, as `count` frames. Free the result with `hge_resource_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_markup_read_sheet(
    bytes: *const c_void,
    size: usize,
    count: Option<&mut usize>,
) -> *mut SheetEntry {
    enter_alone(|| {
        // SAFETY: the caller's promise.
        let sheet = Sheet::read(unsafe { array(bytes.cast(), size, "bytes") }?)?;
        let mut backing = Backing::default();
        let image = backing.keep(sheet.image.unwrap_or_default());
        let records = sheet.entries.iter().map(|entry| SheetEntry {
            name: backing.keep(&entry.names[0]),
            aliases: backing.keep_list(entry.names[1..].iter()),
            image,
            region: entry.region,
            trim: entry.trim,
            rotated: entry.rotated.into(),
        });
        let records = records.collect();
        Ok(backing.lend_with(records, count))
    })
}

/// Reads a list that `hge_cache_add_animations` could add, as `count` animations. Free the result with
/// `hge_resource_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_markup_read_animations(
    bytes: *const c_void,
    size: usize,
    count: Option<&mut usize>,
) -> *mut AnimationEntry {
    enter_alone(|| {
        // SAFETY: the caller's promise.
        let root = read_plist(unsafe { array(bytes.cast(), size, "bytes") }?)?;
        let (list, mut backing) = (AnimationList::read(&root)?, Backing::default());
        let sheets = backing.keep_list(list.sheets.iter().map(|sheet| &sheet.text));
        let records = list.animations.iter().map(|listed| AnimationEntry {
            name: backing.keep(listed.name),
            sheets,
            frames: backing.keep_list(listed.steps.iter().map(|step| &step.frame.text)),
            notifications: backing.keep_list(
                listed.steps.iter().map(|step| step.notification.map(Element::to_document).unwrap_or_default()),
            ),
            units: backing.keep_numbers(listed.steps.iter().map(|step| step.units).collect()),
            unit: listed.unit,
            loops: listed.loops,
            restores: listed.restores.into(),
        });
        let records = records.collect();
        Ok(backing.lend_with(records, count))
    })
}

/// Reads one of cocos2d's particle files. Free the result with `hge_resource_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_markup_read_emitter(bytes: *const c_void, size: usize) -> *mut EmitterFile {
    enter_alone(|| {
        // SAFETY: the caller's promise.
        let root = read_plist(unsafe { array(bytes.cast(), size, "bytes") }?)?;
        let (list, mut backing) = (EmitterList::read(&root)?, Backing::default());
        let file = EmitterFile {
            emitter: list.emitter,
            x: list.position.x,
            y: list.position.y,
            blend: list.blend.map(|factor| factor as u32),
            image: backing.keep(list.image.unwrap_or_default()),
            embedded: backing.keep(list.embedded.map_or("", |data| &data.text)),
        };
        Ok(backing.lend_with(vec![file], None))
    })
}
