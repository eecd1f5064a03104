//! Particle systems: nodes that emit from their origin, and move on while they are running.

use std::ffi::{c_char, c_void};
use std::rc::Rc;

use super::args::{Flag, Growable, GrowableOut, Text, array, not_negative, put, read_growable, required, room};
use super::entry::{enter, enter_session};
use super::lending::lend_names;
use super::object::{NodeHandle, PictureHandle};
use crate::base::outbox::ReleaseFn;
use crate::base::{Result, UserData};
use crate::draw::{Blend, SpriteItem};
use crate::engine::Shell;
use crate::scene::particles::{self, CocosEmitter, ParticleSettings, Particles, RandomSource};

// SAFETY: it holds only numbers.
unsafe impl Growable for ParticleSettings {}

/// Fills `values` with `count` numbers from 0 to 1.
pub type RandomFn = Option<extern "C" fn(hge: *const Shell, values: *mut f32, count: usize, user: *mut c_void)>;

/// # Safety
/// As `read_growable`.
unsafe fn read_settings(settings: *const ParticleSettings) -> Result<ParticleSettings> {
    required((!settings.is_null()).then_some(()), "settings")?;
    // SAFETY: the caller's promise.
    Ok(unsafe { read_growable(settings, "settings") }?.completed())
}

/// Makes a system that has started. A `picture` of 0 is a soft white dot.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_particles_create(
    hge: Option<&Shell>,
    settings: *const ParticleSettings,
    picture: PictureHandle,
) -> NodeHandle {
    enter(hge, |engine| {
        let frame = picture.some().map(|picture| engine.graph.library.picture(&mut engine.gfx, picture)).transpose()?;
        // SAFETY: the caller's promise.
        let system = engine.graph.presets.system(&mut engine.gfx, unsafe { read_settings(settings) }?, frame)?;
        engine.graph.create_visual(system.into_node(Blend::Alpha))
    })
}

/// Loads a cocos2d property list, with its picture, blending and position; or an HGE .psi file, which has none of
/// those and starts as additive dots. The system follows the rules of the engine that the file is for.
#[unsafe(no_mangle)]
pub extern "C" fn hge_particles_load(hge: Option<&Shell>, name: Text) -> NodeHandle {
    enter(hge, |engine| {
        engine.graph.create_visual(particles::load(
            &mut engine.gfx,
            &engine.resources.snapshot(),
            name.required("name")?,
        )?)
    })
}

/// Makes a system from a preset. Built in are explosion, fire, fireworks, flower, galaxy, meteor, rain, smoke, snow,
/// spiral and sun.
#[unsafe(no_mangle)]
pub extern "C" fn hge_particles_create_preset(hge: Option<&Shell>, name: Text) -> NodeHandle {
    enter(hge, |engine| {
        let node = engine.graph.presets.create(&mut engine.gfx, name.required("name")?)?;
        engine.graph.create_visual(node)
    })
}

/// Makes a system's settings, picture and blend mode, as they are now, the preset of this name.
#[unsafe(no_mangle)]
pub extern "C" fn hge_particles_add_preset(hge: Option<&Shell>, name: Text, system: NodeHandle) -> bool {
    enter(hge, |engine| {
        let name = name.required("name")?;
        let old = engine.graph.add_preset(name, system)?;
        Ok(engine.add(name, 0, crate::engine::additions::Added::Preset(old.map(Box::new))))
    })
}

/// The presets' names, sorted and ending with NULL. `count` may be NULL. Free the result with `hge_resource_free`.
#[unsafe(no_mangle)]
pub extern "C" fn hge_particles_list_presets(hge: Option<&Shell>, count: Option<&mut usize>) -> *mut *mut c_char {
    enter(hge, |engine| {
        put(count, engine.graph.presets.named.len());
        Ok(lend_names(engine.graph.presets.named.keys().cloned().collect()))
    })
}

/// Fills in the settings.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_particles_get_settings(
    hge: Option<&Shell>,
    system: NodeHandle,
    settings: *mut ParticleSettings,
) -> bool {
    enter(hge, |engine| {
        // SAFETY: the caller's promise.
        Ok(unsafe { GrowableOut::new(settings, "settings") }?
            .put(*engine.graph.visual::<Particles>(system)?.settings()))
    })
}

/// Replaces the settings, for the particles that are born from now on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_particles_set_settings(
    hge: Option<&Shell>,
    system: NodeHandle,
    settings: *const ParticleSettings,
) -> bool {
    enter(hge, |engine| {
        // SAFETY: the caller's promise.
        engine.graph.edit_visual::<Particles>(system)?.set_settings(unsafe { read_settings(settings) }?)
    })
}

/// Replaces the picture of every particle.
#[unsafe(no_mangle)]
pub extern "C" fn hge_particles_set_picture(hge: Option<&Shell>, system: NodeHandle, picture: PictureHandle) -> bool {
    enter(hge, |engine| {
        let frame = engine.graph.library.picture(&mut engine.gfx, picture)?;
        Ok(engine.graph.edit_visual::<Particles>(system)?.frame = Some(frame))
    })
}

/// Makes the system take its random numbers from the host, or with NULL from the engine again.
#[unsafe(no_mangle)]
pub extern "C" fn hge_particles_set_random(
    hge: Option<&Shell>,
    system: NodeHandle,
    random: RandomFn,
    user: *mut c_void,
    release: ReleaseFn,
) -> bool {
    enter(hge, |engine| {
        let system = engine.graph.edit_visual::<Particles>(system)?;
        let (shell, user) = (
            hge.map_or(std::ptr::null(), std::ptr::from_ref),
            UserData::new(user, release, random.map_or(0, |code| code as usize), &engine.outbox),
        );
        let source = |random: extern "C" fn(_, _, _, _)| -> RandomSource {
            Rc::new(move |_, values| {
                user.pointer().into_iter().for_each(|user| random(shell, values.as_mut_ptr(), values.len(), user))
            })
        };
        Ok(system.random = random.map(source))
    })
}

/// Starts emitting from the beginning, with the burst. Living particles go on.
#[unsafe(no_mangle)]
pub extern "C" fn hge_particles_start(hge: Option<&Shell>, system: NodeHandle) -> bool {
    enter(hge, |engine| Ok(engine.graph.edit_visual::<Particles>(system)?.start()))
}

/// Stops emitting, and with `clear` removes the living particles too.
#[unsafe(no_mangle)]
pub extern "C" fn hge_particles_stop(hge: Option<&Shell>, system: NodeHandle, clear: Flag) -> bool {
    enter(hge, |engine| Ok(engine.graph.edit_visual::<Particles>(system)?.stop(clear.is_set())))
}

/// Whether it has neither been stopped nor come to the end of its duration.
#[unsafe(no_mangle)]
pub extern "C" fn hge_particles_is_emitting(hge: Option<&Shell>, system: NodeHandle) -> bool {
    enter(hge, |engine| Ok(!engine.graph.visual::<Particles>(system)?.stopped))
}

/// How many particles are alive.
#[unsafe(no_mangle)]
pub extern "C" fn hge_particles_get_count(hge: Option<&Shell>, system: NodeHandle) -> u32 {
    enter(hge, |engine| Ok(engine.graph.visual::<Particles>(system)?.count() as u32))
}

/// Moves a system on by one step, whether or not it is running: to drive it by hand, or to start it full.
#[unsafe(no_mangle)]
pub extern "C" fn hge_particles_step(hge: Option<&Shell>, system: NodeHandle, seconds: f32) -> bool {
    enter_session(hge, |session| particles::step(session, system, not_negative(seconds, "seconds")?))
}

/// Replaces the settings with those of an HGE .psi file, which is the 128 bytes at `bytes`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_particles_set_psi(hge: Option<&Shell>, system: NodeHandle, bytes: *const c_void) -> bool {
    enter(hge, |engine| {
        // SAFETY: the caller's promise.
        let settings = particles::psi(unsafe { array(bytes.cast(), particles::PSI_BYTES, "bytes") }?);
        engine.graph.edit_visual::<Particles>(system)?.set_settings(settings)
    })
}

/// Sets a system's settings from those in cocos2d's terms, and makes it follow cocos2d's rules.
#[unsafe(no_mangle)]
pub extern "C" fn hge_particles_set_cocos(
    hge: Option<&Shell>,
    system: NodeHandle,
    emitter: Option<&CocosEmitter>,
) -> bool {
    enter(hge, |engine| {
        engine.graph.edit_visual::<Particles>(system)?.set_settings(required(emitter, "emitter")?.settings())
    })
}

/// Makes `system` go on from where `model` is, with its settings, picture and living particles.
#[unsafe(no_mangle)]
pub extern "C" fn hge_particles_copy(hge: Option<&Shell>, system: NodeHandle, model: NodeHandle) -> bool {
    enter(hge, |engine| {
        let copy = engine.graph.visual::<Particles>(model)?.clone();
        Ok(*engine.graph.edit_visual::<Particles>(system)? = copy)
    })
}

/// Copies up to `capacity` living particles into `items`, placed in the system's world, for drawing them by hand.
/// Returns how many it has copied.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_particles_read(
    hge: Option<&Shell>,
    system: NodeHandle,
    items: *mut SpriteItem,
    capacity: usize,
) -> usize {
    enter(hge, |engine| {
        let alive = engine.graph.edit_visual::<Particles>(system)?.items_in_world();
        let count = alive.len().min(capacity);
        // SAFETY: the caller's promise.
        unsafe { room(items, count, "items") }?.copy_from_slice(&alive[..count]);
        Ok(count)
    })
}
