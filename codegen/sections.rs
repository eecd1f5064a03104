//! The sections of the API: one for each file of entry points, headed by that file's opening comment.

use std::{fs, io};

/// The files of `src/ffi`, in the order in which a reader should meet them.
const ORDER: &str = "engine error object resource script markup markup_assets stream job frame timer random window screen system texture \
    gfx_state gfx_draw gfx_shape shader event key mouse controller font text node node_tree node_look hook sprite \
    sprite_frame animation cache label visuals particles tilemap camera director schedule touch action action_list \
    curve effect node_file widget widget_items layout ui scheme brush sound channel store ini plugin registry embed";

pub struct Section {
    pub name: &'static str,
    pub doc: Vec<String>,
    pub functions: Vec<String>,
}

pub fn read() -> io::Result<Vec<Section>> {
    let section = |name| {
        let source = fs::read_to_string(format!("src/ffi/{name}.rs"))?;
        let doc = source.lines().map_while(|line| line.strip_prefix("//!")).map(Into::into).collect();
        let definitions = source.split("extern \"C\" fn ").skip(1);
        let functions = definitions.filter_map(|rest| Some(rest.split_once('(')?.0.into())).collect();
        Ok(Section { name, doc, functions })
    };
    ORDER.split_whitespace().map(section).collect()
}
