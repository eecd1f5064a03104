//! Scenes, and the director, which holds a stack of them and runs the top one. Any node without a parent can be a
//! scene. A `transition` is one of `HGE_TRANSITION_*`, and takes `seconds`.

use super::args::{Flag, constant, not_negative};
use super::entry::{enter, enter_session};
use super::object::NodeHandle;
use crate::base::{Handle, Result, ensure, fail};
use crate::engine::{Session, Shell};
use crate::scene::director::{self, Keep};
use crate::scene::transition::Transition;
use crate::scene::{Content, Node, Stage};

fn change(session: &mut Session, keep: Keep, scene: Option<Handle>, transition: u32, seconds: f32) -> Result {
    scene.map(|scene| session.graph().node(scene)).transpose()?;
    let transition = constant(Transition::from_repr, transition, "HGE_TRANSITION")?;
    director::change(session, keep, scene.unwrap_or_default(), transition, not_negative(seconds, "seconds")?)
}

/// Makes a scene: a node as large as the screen, with y pointing down.
#[unsafe(no_mangle)]
pub extern "C" fn hge_scene_create(hge: Option<&Shell>) -> NodeHandle {
    enter(hge, |engine| engine.graph.create(Node::filling_screen(Content::Scene { y_up: false })))
}

/// Puts the origin of the scene, and of every node in it, at the bottom left, with y pointing up.
/// Pictures and text stay upright, and rotation stays clockwise.
#[unsafe(no_mangle)]
pub extern "C" fn hge_scene_set_y_up(hge: Option<&Shell>, scene: NodeHandle, y_up: Flag) -> bool {
    enter(hge, |engine| {
        match &mut engine.graph.edit(scene)?.content {
            Content::Scene { y_up: setting } => *setting = y_up.is_set(),
            _ => fail!(InvalidHandle, "node {:#x} is not a scene", scene.0),
        }
        Ok(engine.graph.note_under(scene))
    })
}

/// Makes `scene` the only one, or with 0 runs none.
#[unsafe(no_mangle)]
pub extern "C" fn hge_director_run(hge: Option<&Shell>, scene: NodeHandle) -> bool {
    enter_session(hge, |session| change(session, Keep::AtMost(0), scene.some(), 0, 0.0))
}

/// Puts `scene` in place of the running one.
#[unsafe(no_mangle)]
pub extern "C" fn hge_director_replace(hge: Option<&Shell>, scene: NodeHandle, transition: u32, seconds: f32) -> bool {
    enter_session(hge, |session| change(session, Keep::AllButTop, Some(scene), transition, seconds))
}

/// Runs `scene`, and keeps the running one, which exits and stands still, to come back to.
#[unsafe(no_mangle)]
pub extern "C" fn hge_director_push(hge: Option<&Shell>, scene: NodeHandle, transition: u32, seconds: f32) -> bool {
    enter_session(hge, |session| change(session, Keep::All, Some(scene), transition, seconds))
}

/// Goes back to the scene below. Popping the last one ends the game.
#[unsafe(no_mangle)]
pub extern "C" fn hge_director_pop(hge: Option<&Shell>, transition: u32, seconds: f32) -> bool {
    enter_session(hge, |session| change(session, Keep::AllButTop, None, transition, seconds))
}

/// Pops scenes until no more than `depth` are left; 1 goes back to the first.
#[unsafe(no_mangle)]
pub extern "C" fn hge_director_pop_to(hge: Option<&Shell>, depth: u32, transition: u32, seconds: f32) -> bool {
    enter_session(hge, |session| {
        ensure!(depth > 0, InvalidArgument, "depth is 0; hge_director_end leaves no scene");
        change(session, Keep::AtMost(depth as usize), None, transition, seconds)
    })
}

/// Exits and lets go of every scene, and makes the next `hge_frame_begin` return false.
#[unsafe(no_mangle)]
pub extern "C" fn hge_director_end(hge: Option<&Shell>) -> bool {
    enter_session(hge, |session| {
        session.engine().quitting = true;
        change(session, Keep::AtMost(0), None, 0, 0.0)
    })
}

/// The scene on top of the stack, or 0.
#[unsafe(no_mangle)]
pub extern "C" fn hge_director_get_scene(hge: Option<&Shell>) -> NodeHandle {
    enter(hge, |engine| Ok(engine.graph.director.scene()))
}

/// How many scenes the stack has.
#[unsafe(no_mangle)]
pub extern "C" fn hge_director_get_depth(hge: Option<&Shell>) -> u32 {
    enter(hge, |engine| Ok(engine.graph.director.depth() as u32))
}

/// Whether a transition is under way. Both scenes run meanwhile, and neither gets touches.
#[unsafe(no_mangle)]
pub extern "C" fn hge_director_is_in_transition(hge: Option<&Shell>) -> bool {
    enter(hge, |engine| Ok(engine.graph.director.is_in_transition()))
}

/// Sets the colour that `HGE_TRANSITION_FADE` goes through. It starts as black.
#[unsafe(no_mangle)]
pub extern "C" fn hge_director_set_fade_color(hge: Option<&Shell>, color: u32) -> bool {
    enter(hge, |engine| Ok(engine.graph.director.fade_color = color))
}

/// Stops or resumes actions, updates and timers. Drawing, touches and transitions go on.
#[unsafe(no_mangle)]
pub extern "C" fn hge_director_set_paused(hge: Option<&Shell>, paused: Flag) -> bool {
    enter(hge, |engine| Ok(engine.graph.director.paused = paused.is_set()))
}

/// Whether the director is paused.
#[unsafe(no_mangle)]
pub extern "C" fn hge_director_is_paused(hge: Option<&Shell>) -> bool {
    enter(hge, |engine| Ok(engine.graph.director.paused))
}

/// Makes actions, updates and timers run `scale` times as fast.
#[unsafe(no_mangle)]
pub extern "C" fn hge_director_set_time_scale(hge: Option<&Shell>, scale: f32) -> bool {
    enter(hge, |engine| Ok(engine.graph.director.time_scale = not_negative(scale, "scale")?))
}

/// Holds and runs a node beside the scenes, whichever of them is running. If it is `drawn`, that is over them, in
/// the order of adding; otherwise it is for the host to visit.
#[unsafe(no_mangle)]
pub extern "C" fn hge_director_add_root(hge: Option<&Shell>, root: NodeHandle, drawn: Flag) -> bool {
    enter_session(hge, |session| director::set_other(session, root, Some(drawn.is_set())))
}

/// Stops running and holding a node that `hge_director_add_root` added.
#[unsafe(no_mangle)]
pub extern "C" fn hge_director_remove_root(hge: Option<&Shell>, root: NodeHandle) -> bool {
    enter_session(hge, |session| director::set_other(session, root, None))
}

/// Draws the running scene, if there is one, and the other roots.
#[unsafe(no_mangle)]
pub extern "C" fn hge_director_draw(hge: Option<&Shell>) -> bool {
    enter_session(hge, |session| director::draw(session))
}

/// Whether the node is in the running scene or under another root. Only then do its actions and timers run.
#[unsafe(no_mangle)]
pub extern "C" fn hge_node_is_running(hge: Option<&Shell>, node: NodeHandle) -> bool {
    enter(hge, |engine| Ok(engine.graph.node(node)?.is_running()))
}
