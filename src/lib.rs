//! Hedgerow, a 2D game engine behind one C header. `docs/architecture.md` explains the layers.
//!
//! A module imports only from those listed before it in that page; `ffi` is the only interface for hosts.

#![cfg_attr(not(feature = "window"), allow(dead_code, reason = "only the window and the GL backend read some types"))]

mod audio;
mod base;
mod draw;
mod engine;
mod ffi;
#[cfg(feature = "window")]
mod gpu;
mod image;
mod input;
mod markup;
mod platform;
mod plugin;
mod resource;
mod scene;
mod store;
mod text;
#[doc(hidden)]
pub mod tool;
mod ui;
