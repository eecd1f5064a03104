//! Tile maps. A map is a node, and its layers are nodes under it. Cells count from the file's top left in any scene.
//! A tile's id is its number, which is 0 for none, plus any of `HGE_TILE_FLIP_*`. Strings last as long as the node.

use std::ffi::{CString, c_char};

use glam::{IVec2, Vec2};

use super::args::{Growable, GrowableOut, Text, constant, optional_rect, put, put_pair, room};
use super::entry::enter;
use super::object::{NodeHandle, TextureHandle};
use crate::base::geometry::finite_vec2;
use crate::base::{Rect, Result};
use crate::engine::{Engine, Shell};
use crate::scene::tilemap::{Layer, Map};

/// Whose properties are asked for.
#[repr(u32)]
#[derive(Clone, Copy, strum::FromRepr)]
pub enum PropertyOwner {
    /// The map's or the layer's own.
    Node = 0,
    /// Those of the tile with that id.
    Tile = 1,
    /// Those of the layer's object at that index.
    Object = 2,
}

/// What a map is like.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct MapInfo {
    /// Set this to `sizeof(hge_map_info)`.
    pub size: u32,
    /// One of `HGE_MAP_*`.
    pub orientation: u32,
    pub columns: u32,
    pub rows: u32,
    pub cell_width: f32,
    pub cell_height: f32,
    /// For a layer, one of `HGE_LAYER_*`.
    pub layer_kind: u32,
    pub object_count: u32,
}

/// An object of a map.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct MapObject<'a> {
    /// Set this to `sizeof(hge_map_object)`.
    pub size: u32,
    pub id: u32,
    pub name: Text<'a>,
    /// Its class, or in an older file its type.
    pub class_name: Text<'a>,
    /// One of `HGE_OBJECT_*`.
    pub shape: u32,
    /// The id of a tile object's tile.
    pub tile: u32,
    /// The upright box around it, in its layer's space.
    pub bounds: Rect,
    /// Its x, y, width and height as the file has them.
    pub in_file: Rect,
    /// In radians.
    pub rotation: f32,
    /// 1 or 0.
    pub visible: u32,
}

/// A tile, ready to be drawn by hand.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TileItem {
    pub column: i32,
    pub row: i32,
    pub texture: TextureHandle,
    /// In texels.
    pub region: Rect,
    /// Where the region's corners go in the layer's space, clockwise from its top left. This has the tile's flips.
    pub xs: [f32; 4],
    pub ys: [f32; 4],
}

// SAFETY: it holds only numbers.
unsafe impl Growable for MapInfo {}
// SAFETY: it holds only numbers and pointers.
unsafe impl Growable for MapObject<'_> {}

fn outline(engine: &Engine, layer: NodeHandle, index: u32) -> Result<impl ExactSizeIterator<Item = Vec2>> {
    let (object, to_node) =
        (engine.graph.visual::<Layer>(layer)?.object(index as usize)?, engine.graph.map_of(layer)?.1);
    Ok(object.outline.iter().map(move |point| to_node.transform_point2(*point)))
}

fn properties(engine: &Engine, node: NodeHandle, owner: u32, which: u32) -> Result<&[(CString, CString)]> {
    match constant(PropertyOwner::from_repr, owner, "HGE_OF")? {
        PropertyOwner::Node => engine.graph.map_properties(node),
        PropertyOwner::Tile => engine.graph.map_of(node)?.0.tile_properties(which),
        PropertyOwner::Object => Ok(&engine.graph.visual::<Layer>(node)?.object(which as usize)?.properties),
    }
}

/// Loads a TMX file, with the tile sets, templates and images that it names.
#[unsafe(no_mangle)]
pub extern "C" fn hge_tilemap_load(hge: Option<&Shell>, name: Text) -> NodeHandle {
    enter(hge, |engine| {
        engine.graph.create_tilemap(&Map::load(&mut engine.gfx, &engine.resources.snapshot(), name.required("name")?)?)
    })
}

/// As `hge_tilemap_load`, for the XML in `text`, as if that were the file called `name`.
#[unsafe(no_mangle)]
pub extern "C" fn hge_tilemap_load_text(hge: Option<&Shell>, name: Text, text: Text) -> NodeHandle {
    enter(hge, |engine| {
        let (name, text) = (name.required("name")?, text.required("text")?.as_bytes());
        engine.graph.create_tilemap(
            &Map::parse(&mut engine.gfx, &engine.resources.snapshot(), name, text)
                .map_err(|error| error.in_file(name))?,
        )
    })
}

/// Fills in what a map, or the map of a layer, is like.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_tilemap_get_info(hge: Option<&Shell>, node: NodeHandle, info: *mut MapInfo) -> bool {
    enter(hge, |engine| {
        let (grid, layer) = (engine.graph.map_of(node)?.0.grid, engine.graph.node(node)?.visual::<Layer>());
        // SAFETY: the caller's promise.
        Ok(unsafe { GrowableOut::new(info, "info") }?.put(MapInfo {
            size: 0,
            orientation: grid.orientation as u32,
            columns: grid.cells.x,
            rows: grid.cells.y,
            cell_width: grid.cell.x,
            cell_height: grid.cell.y,
            layer_kind: layer.map_or(0, |layer| layer.holds() as u32),
            object_count: layer.map_or(0, |layer| layer.objects().len() as u32),
        }))
    })
}

/// The first layer of this name, in any group; or 0, which is no failure.
#[unsafe(no_mangle)]
pub extern "C" fn hge_tilemap_find_layer(hge: Option<&Shell>, map: NodeHandle, name: Text) -> NodeHandle {
    enter(hge, |engine| engine.graph.find_layer(map, name.required("name")?))
}

/// The id of the tile in a cell of a layer. It is 0 outside the map.
#[unsafe(no_mangle)]
pub extern "C" fn hge_tilemap_get_tile(hge: Option<&Shell>, layer: NodeHandle, column: i32, row: i32) -> u32 {
    enter(hge, |engine| Ok(engine.graph.visual::<Layer>(layer)?.tile(IVec2::new(column, row))))
}

/// Puts a tile in a cell of a layer, or with 0 empties it.
#[unsafe(no_mangle)]
pub extern "C" fn hge_tilemap_set_tile(hge: Option<&Shell>, layer: NodeHandle, column: i32, row: i32, id: u32) -> bool {
    enter(hge, |engine| engine.graph.edit_visual::<Layer>(layer)?.set_tile(IVec2::new(column, row), id))
}

/// Copies up to `capacity` of the tiles that may show in `area` of a layer's space, from back to front, for drawing them
/// by hand. An `area` of NULL is the whole map. Returns how many there are.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_tilemap_read_tiles(
    hge: Option<&Shell>,
    layer: NodeHandle,
    area: Option<&Rect>,
    items: *mut TileItem,
    capacity: usize,
) -> usize {
    enter(hge, |engine| {
        // SAFETY: the caller's promise.
        let (items, mut count) = (unsafe { room(items, capacity, "items") }?, 0);
        let (map, to_node) = engine.graph.map_of(layer)?;
        let area =
            optional_rect(area)?.map_or(Rect::of_size(map.grid.pixels()), |area| area.bounds_under(&to_node.inverse()));
        engine.graph.visual::<Layer>(layer)?.each_tile(area, &to_node, |cell, stamp, corners| {
            let (texture, region, xs, ys) =
                (stamp.patch.texture(), stamp.patch.source(), corners.xs.into(), corners.ys.into());
            put(items.get_mut(count), TileItem { column: cell.x, row: cell.y, texture, region, xs, ys });
            Ok(count += 1)
        })?;
        Ok(count)
    })
}

/// The upright box around a cell, in the space of a map or a layer.
#[unsafe(no_mangle)]
pub extern "C" fn hge_tilemap_get_cell_bounds(
    hge: Option<&Shell>,
    node: NodeHandle,
    column: i32,
    row: i32,
    bounds: Option<&mut Rect>,
) -> bool {
    enter(hge, |engine| {
        let (map, to_node) = engine.graph.map_of(node)?;
        Ok(put(bounds, map.grid.bounds(IVec2::new(column, row)).bounds_under(&to_node)))
    })
}

/// The cell at a point of the space of a map or a layer. It may be outside the map.
#[unsafe(no_mangle)]
pub extern "C" fn hge_tilemap_get_cell_at(
    hge: Option<&Shell>,
    node: NodeHandle,
    x: f32,
    y: f32,
    column: Option<&mut i32>,
    row: Option<&mut i32>,
) -> bool {
    enter(hge, |engine| {
        let (map, to_node) = engine.graph.map_of(node)?;
        Ok(put_pair([column, row], map.grid.cell_at(to_node.inverse().transform_point2(finite_vec2(x, y)?))))
    })
}

/// Returns the texture of a tile, and gives its region there, as for making a sprite of it.
#[unsafe(no_mangle)]
pub extern "C" fn hge_tilemap_get_tile_picture(
    hge: Option<&Shell>,
    node: NodeHandle,
    id: u32,
    region: Option<&mut Rect>,
) -> TextureHandle {
    enter(hge, |engine| {
        let (texture, found) = engine.graph.map_of(node)?.0.tile_picture(id)?;
        put(region, found);
        Ok(texture)
    })
}

/// Fills in the object at `index` of a layer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_tilemap_get_object(
    hge: Option<&Shell>,
    layer: NodeHandle,
    index: u32,
    object: *mut MapObject,
) -> bool {
    enter(hge, |engine| {
        let found = engine.graph.visual::<Layer>(layer)?.object(index as usize)?;
        // SAFETY: the caller's promise.
        Ok(unsafe { GrowableOut::new(object.cast::<MapObject>(), "object") }?.put(MapObject {
            size: 0,
            id: found.id,
            name: Text::lend(&found.name),
            class_name: Text::lend(&found.class),
            shape: found.shape as u32,
            tile: found.tile,
            bounds: Rect::around(outline(engine, layer, index)?).unwrap_or_default(),
            in_file: found.rect,
            rotation: found.rotation,
            visible: found.visible.into(),
        }))
    })
}

/// Copies up to `capacity` points, each an x and a y in the layer's space, and returns how many there are: those
/// of a polygon or a line, one for a point, and otherwise the four corners.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_tilemap_get_object_points(
    hge: Option<&Shell>,
    layer: NodeHandle,
    index: u32,
    coordinates: *mut f32,
    capacity: usize,
) -> usize {
    enter(hge, |engine| {
        // SAFETY: the caller's promise.
        let (out, points) =
            (unsafe { room(coordinates.cast::<Vec2>(), capacity, "coordinates") }?, outline(engine, layer, index)?);
        let count = points.len();
        out.iter_mut().zip(points).for_each(|(out, point)| *out = point);
        Ok(count)
    })
}

/// The value of a property; or NULL, which is no failure. `owner` is one of `HGE_OF_*`, and `which` its id or index.
#[unsafe(no_mangle)]
pub extern "C" fn hge_tilemap_get_property(
    hge: Option<&Shell>,
    node: NodeHandle,
    owner: u32,
    which: u32,
    name: Text,
) -> *const c_char {
    enter(hge, |engine| {
        let name = name.required_c("name")?;
        let found = properties(engine, node, owner, which)?.iter().find(|(key, _)| **key == *name);
        Ok(found.map_or(std::ptr::null(), |(_, value)| value.as_ptr()))
    })
}

/// The name of the property at `index`; or past the last NULL, which is no failure.
#[unsafe(no_mangle)]
pub extern "C" fn hge_tilemap_get_property_name(
    hge: Option<&Shell>,
    node: NodeHandle,
    owner: u32,
    which: u32,
    index: u32,
) -> *const c_char {
    enter(hge, |engine| {
        Ok(properties(engine, node, owner, which)?
            .get(index as usize)
            .map_or(std::ptr::null(), |(name, _)| name.as_ptr()))
    })
}
