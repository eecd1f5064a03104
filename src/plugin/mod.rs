//! Plugins: shared libraries, and the decoders, pack formats and renderers that they or the host add.
//!
//! A plugin's library is never unloaded, so none of its code ever disappears from under a thread or a destructor.
//! Code that can run on any thread is reached through a `Gate`, which is shut before the plugin is told to stop.

mod gate;
pub mod image;
mod library;
pub mod pack;
pub mod renderer;
pub mod sound;

pub use gate::Gate;
pub use library::{FindFn, Plugin, PluginInfo, library_at};
