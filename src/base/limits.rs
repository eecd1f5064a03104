//! The stated limits. Each is checked before anything is allocated for it; `docs/conventions.md` lists them.

/// The most bytes that one load returns. Streams have no limit.
pub(crate) const FILE_BYTES: u64 = 1 << 30;
/// The longest side of an image, a texture or a window.
pub(crate) const IMAGE_SIDE: u32 = 16384;
/// How deep calls may nest through callbacks.
pub(crate) const CALLBACK_DEPTH: u32 = 128;
/// How many drawing states may be pushed, and how many targets begun.
pub(crate) const STATE_DEPTH: usize = 1024;
/// The most points in a polygon.
pub(crate) const POLYGON_POINTS: usize = 1 << 16;
/// How many game controllers are followed at once.
pub(crate) const CONTROLLERS: usize = 8;
