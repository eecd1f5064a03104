//! The C API, one file for each prefix. The header and its JSON twin are generated from these files,
//! and each file's opening comment heads its section there.
//!
//! An entry point checks and converts its arguments, then calls one safe function.

mod action;
mod action_list;
mod animation;
mod args;
mod brush;
mod cache;
mod camera;
mod channel;
mod controller;
mod director;
mod effect;
mod embed;
mod engine;
mod entry;
mod error;
mod event;
mod font;
mod frame;
mod gfx_draw;
mod gfx_shape;
mod gfx_state;
mod hook;
mod ini;
mod job;
mod key;
mod label;
mod layout;
mod markup;
mod mouse;
mod node;
mod node_file;
mod node_look;
mod node_tree;
mod object;
mod particles;
mod plugin;
mod random;
mod registry;
mod resource;
mod schedule;
mod scheme;
mod screen;
mod script;
mod shader;
mod sound;
mod sprite;
mod sprite_frame;
mod store;
mod stream;
mod system;
mod text;
mod texture;
mod tilemap;
mod timer;
mod touch;
mod ui;
mod visuals;
mod widget;
mod widget_items;
mod window;

pub(crate) use plugin::hge_get_function;
