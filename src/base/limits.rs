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
/// How deep the elements of an XML file, and so a saved tree, may nest.
pub(crate) const XML_DEPTH: usize = 512;
/// How deep actions may nest.
pub(crate) const ACTION_DEPTH: u32 = 256;
/// How many actions one may be made of, counting one that it uses twice as two.
pub(crate) const ACTION_PARTS: u32 = 1 << 20;
/// How many rounds of an endless action, or calls of a timer, one step catches up on. The rest are dropped.
pub(crate) const CATCH_UP: u32 = 1000;
/// How deep drawing may nest through hooks, clips, stencils, effects and render textures.
pub(crate) const VISIT_DEPTH: u32 = 256;
/// The most cells in a grid effect or a distortion mesh.
pub(crate) const GRID_CELLS: u32 = 1 << 16;
/// The most particles of one system.
pub(crate) const PARTICLES: u32 = 1 << 20;
/// The most cells in one layer of a tile map file.
pub(crate) const MAP_CELLS: u64 = 1 << 26;
/// The most frames in an animation.
pub(crate) const ANIMATION_FRAMES: usize = 1 << 16;
/// The longest text that is laid out at once, in bytes.
pub(crate) const TEXT_BYTES: usize = 1 << 20;
/// The largest font size, and the largest in pixels at which a glyph is rasterised.
pub(crate) const FONT_SIZE: f32 = 1024.0;
/// How deep widgets may nest.
pub(crate) const WIDGET_DEPTH: u32 = 128;
/// The most items in a list.
pub(crate) const LIST_ITEMS: usize = i32::MAX as usize;
/// The most channels that play at once.
pub(crate) const VOICES: u32 = 1024;
/// The most frames of a sound that is decoded into memory: 50 minutes at 44.1 kHz.
pub(crate) const SOUND_FRAMES: u64 = 1 << 27;
/// The largest value in a store.
pub(crate) const VALUE_BYTES: usize = 16 << 20;
/// How deep resource scripts may include each other.
pub(crate) const INCLUDE_DEPTH: u32 = 64;
/// The longest name in a resource script, in bytes. Entries inherit them.
pub(crate) const SCRIPT_NAME_BYTES: usize = 1024;
/// A binary property list can share one value many times. It may stand for this many bytes, and for so many more with
/// each of its own.
pub(crate) const PLIST_BYTES: usize = 4 << 20;
pub(crate) const PLIST_GROWTH: usize = 64;
/// The most instruments or samples in tracker music, and the most rows in all of its patterns.
pub(crate) const TRACKER_INSTRUMENTS: usize = 4000;
pub(crate) const TRACKER_ROWS: usize = 1 << 16;
