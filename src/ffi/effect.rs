//! Grid effects, which bend or break up the picture of a node and everything under it. They cover the box around
//! the node on screen, or for a node that has no size or the screen's, the whole screen.

use glam::{UVec2, Vec2};

use super::action::timed;
use super::args::{Flag, Growable, constant, not_negative, read_growable};
use super::entry::enter;
use super::object::{ActionHandle, NodeHandle};
use crate::base::geometry::finite;
use crate::engine::Shell;
use crate::scene::action::Deed;
use crate::scene::effect::{Effect, EffectKind};

/// How an effect looks. Set `size`; every other field has a default at 0.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct EffectOptions {
    /// Set this to `sizeof(hge_effect_options)`.
    pub size: u32,
    /// The cells of the grid; by default as many as suit the effect.
    pub columns: u32,
    pub rows: u32,
    /// 10 units by default.
    pub amplitude: f32,
    /// How many there are over the whole action; 3 by default.
    pub waves: f32,
    /// A point, from the middle, in widths to the right and heights down.
    pub x: f32,
    pub y: f32,
    /// By default it reaches the corners.
    pub radius: f32,
    /// The picture stays as the action leaves it, until `hge_node_clear_effect`.
    pub stays: Flag,
}

// SAFETY: it holds only numbers.
unsafe impl Growable for EffectOptions {}

/// Plays one of `HGE_EFFECT_*`. `options` may be NULL. A node shows one effect at a time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_action_effect(
    hge: Option<&Shell>,
    seconds: f32,
    kind: u32,
    options: *const EffectOptions,
) -> ActionHandle {
    enter(hge, |engine| {
        // SAFETY: the caller's promise.
        let options = unsafe { read_growable(options, "options") }?;
        let usual = Effect::new(constant(EffectKind::from_repr, kind, "HGE_EFFECT")?);
        let (cells, or) =
            (UVec2::new(options.columns, options.rows), |value, usual| if value == 0.0 { usual } else { value });
        let [amplitude, waves, x, y] = finite([options.amplitude, options.waves, options.x, options.y])?;
        let effect = Effect {
            cells: UVec2::select(cells.cmpeq(UVec2::ZERO), usual.cells, cells),
            amplitude: or(amplitude, usual.amplitude),
            waves: or(waves, usual.waves),
            offset: Vec2::new(x, y),
            radius: not_negative(options.radius, "radius")?,
            ..usual
        };
        timed(engine, seconds, Deed::Effect(effect.check()?, options.stays.is_set()))
    })
}

/// Removes an effect that has stayed.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_clear_effect(hge: Option<&Shell>, node: NodeHandle) -> bool {
    enter(hge, |engine| Ok(engine.graph.edit(node)?.dressing_mut().effect = None))
}
