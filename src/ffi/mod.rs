//! The C API, one file for each prefix. The header and its JSON twin are generated from these files,
//! and each file's opening comment heads its section there.
//!
//! An entry point checks and converts its arguments, then calls one safe function.

#![allow(clippy::unit_arg, reason = "`Ok(setter())` keeps an entry point one expression")]

mod args;
mod controller;
mod director;
mod engine;
mod entry;
mod error;
mod event;
mod frame;
mod gfx_draw;
mod gfx_shape;
mod gfx_state;
mod job;
mod key;
mod mouse;
mod node;
mod node_tree;
mod object;
mod random;
mod resource;
mod screen;
mod shader;
mod sprite;
mod stream;
mod system;
mod texture;
mod timer;
mod window;
