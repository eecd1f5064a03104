//! Scenes, and the director, which holds the one that is running.

use super::args::Flag;
use super::entry::{enter, enter_session};
use super::object::NodeHandle;
use crate::base::fail;
use crate::engine::Shell;
use crate::scene::{Content, Node};

/// Makes a scene: a node as large as the screen, with y pointing down.
#[unsafe(no_mangle)]
pub extern "C" fn hge_scene_create(hge: Option<&Shell>) -> NodeHandle {
    enter(hge, |engine| engine.graph.nodes.insert(Node::filling_screen(Content::Scene { y_up: false })))
}

/// Puts the origin of the scene, and of every node in it, at the bottom left, with y pointing up.
/// Pictures stay upright, and rotation stays clockwise.
#[unsafe(no_mangle)]
pub extern "C" fn hge_scene_set_y_up(hge: Option<&Shell>, scene: NodeHandle, y_up: Flag) -> bool {
    enter(hge, |engine| match &mut engine.graph.nodes.get_mut(scene)?.content {
        Content::Scene { y_up: setting } => Ok(*setting = y_up.is_set()),
        _ => fail!(InvalidHandle, "node {:#x} is not a scene", scene.0),
    })
}

/// Makes `scene` the running one, or with 0 runs none.
#[unsafe(no_mangle)]
pub extern "C" fn hge_director_run(hge: Option<&Shell>, scene: NodeHandle) -> bool {
    enter(hge, |engine| engine.graph.run(scene))
}

/// The running scene, or 0.
#[unsafe(no_mangle)]
pub extern "C" fn hge_director_get_scene(hge: Option<&Shell>) -> NodeHandle {
    enter(hge, |engine| Ok(engine.graph.running_scene()))
}

/// Draws the running scene, if there is one.
#[unsafe(no_mangle)]
pub extern "C" fn hge_director_draw(hge: Option<&Shell>) -> bool {
    enter_session(hge, |session| session.draw_running_scene())
}
