//! Hedgerow, a 2D game engine behind one C header. `docs/architecture.md` explains the layers.
//!
//! A module imports only from those listed before it in that page; `ffi` is the only public interface.

mod base;
mod draw;
mod engine;
mod ffi;
#[cfg(feature = "window")]
mod gpu;
mod image;
mod input;
mod platform;
mod resource;
mod scene;
