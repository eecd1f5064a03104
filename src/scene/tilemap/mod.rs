//! Tiled's maps. A map is a node whose children are its layers; each draws only the tiles that can be seen.
//!
//! The data is in the file's pixels, with y down. It is mirrored where it meets a y-up scene.

mod grid;
mod layer;
pub mod objects;
mod tiles;
mod tileset;
mod tmx;

use std::ffi::CString;
use std::rc::Rc;

use glam::{Affine2, IVec2, UVec2, Vec2};

use super::archive::Archive;
use super::visual::Visual;
use super::{Graph, Node};
use crate::base::geometry::mirror;
use crate::base::{Handle, Held, Rect, Result, color, error};
use crate::draw::Gfx;
use crate::markup::Element;
use crate::resource::Search;
pub use grid::{Grid, Orientation};
pub use layer::{Layer, LayerKind};
use objects::Object;
use tiles::Tiles;
use tileset::Tileset;

/// A tile's number, without its flips, is its id and this.
pub const TILE_NUMBER: u32 = 268435455;
/// The bits of a tile's id that mirror it. The diagonal comes first; on a hexagonal map it turns by 60 degrees.
pub const TILE_FLIP_X: u32 = 2147483648;
pub const TILE_FLIP_Y: u32 = 1073741824;
pub const TILE_FLIP_DIAGONAL: u32 = 536870912;
/// Turns a tile of a hexagonal map by 120 degrees.
pub const TILE_TURN_120: u32 = 268435456;

/// Names and values. A member of a class is named `outer.inner`.
pub type Properties = Vec<(CString, CString)>;

#[derive(Default)]
struct LayerData {
    name: String,
    kind: LayerKind,
    /// The index of its group.
    group: Option<usize>,
    visible: bool,
    opacity: f32,
    tint: u32,
    /// With its groups'.
    offset: Vec2,
    parallax: Vec2,
    properties: Properties,
    tiles: Rc<Tiles>,
    objects: Vec<Object>,
    image: Option<(Held, Rect)>,
    repeats: [bool; 2],
}

#[derive(Default)]
pub struct Map {
    source: String,
    pub grid: Grid,
    properties: Properties,
    /// By their first ids.
    tilesets: Vec<Tileset>,
    /// In drawing order, each group before what is in it.
    layers: Vec<LayerData>,
    /// How far any tile reaches past its cell.
    overhang: f32,
}

impl Map {
    pub fn load(gfx: &mut Gfx, search: &Search, name: &str) -> Result<Rc<Self>> {
        search.parse(name, |bytes| Self::parse(gfx, search, name, bytes))
    }

    /// What it names is looked for beside `name`.
    pub fn parse(gfx: &mut Gfx, search: &Search, name: &str, bytes: &[u8]) -> Result<Rc<Self>> {
        tmx::read(gfx, &search.fenced(name), name, bytes).map(Rc::new)
    }

    /// A map of one layer that shows each tile of a TSX file.
    pub fn of_tileset(gfx: &mut Gfx, search: &Search, name: &str) -> Result<Rc<Self>> {
        let set = search.parse(name, |bytes| {
            Tileset::read(
                &mut tmx::Reader::new(gfx, &search.fenced(name)),
                name,
                Element::parse(bytes)?.expect("tileset")?,
                1,
            )
        })?;
        let (ids, mut tiles) = (set.ids(), Tiles::default());
        let columns = (ids.len().isqrt() * 3 / 2).max(1);
        ids.chunks(columns).zip(0..).for_each(|(row, y)| tiles.set_row(IVec2::new(0, y), row));
        let cells = UVec2::new(columns as u32, ids.len().div_ceil(columns).max(1) as u32);
        let grid = Grid { cells, cell: set.largest() + 2.0, ..Grid::default() };
        let (tiles, parallax) = (Rc::new(tiles), Vec2::ONE);
        let layer =
            LayerData { visible: true, opacity: 1.0, tint: color::WHITE, parallax, tiles, ..LayerData::default() };
        Ok(Rc::new(Self { grid, tilesets: vec![set], layers: vec![layer], ..Self::default() }))
    }

    /// The set that a tile is in, and its number there.
    fn tileset(&self, id: u32) -> Option<(&Tileset, u32)> {
        let number = id & TILE_NUMBER;
        let set = self.tilesets[..self.tilesets.partition_point(|set| set.first <= number)].last()?;
        Some((set, number - set.first)).filter(|(set, local)| set.has(*local))
    }

    pub fn tile_properties(&self, id: u32) -> Result<&[(CString, CString)]> {
        let (set, local) =
            self.tileset(id).ok_or_else(|| error!(InvalidArgument, "the map has no tile {}", id & TILE_NUMBER))?;
        Ok(set.tiles.get(&local).map_or(&[], |tile| &tile.properties))
    }

    /// The texture and the region of a tile.
    pub fn tile_picture(&self, id: u32) -> Result<(Handle, Rect)> {
        let picture = self.tileset(id).and_then(|(set, local)| set.picture(local));
        picture.ok_or_else(|| error!(InvalidArgument, "the map has no tile {}", id & TILE_NUMBER))
    }
}

#[derive(Default)]
pub struct TileMap {
    map: Rc<Map>,
}

impl Visual for TileMap {
    fn kind(&self) -> &str {
        "tilemap"
    }

    fn describe(&mut self, archive: &mut Archive) -> Result {
        let source = self.map.source.clone();
        archive.map(&source, &mut self.map)
    }

    fn natural_size(&self) -> Vec2 {
        self.map.grid.pixels()
    }
}

impl Graph {
    pub fn create_tilemap(&mut self, map: &Rc<Map>) -> Result<Handle> {
        let root = self.own(Node::showing(TileMap { map: map.clone() }))?;
        let mut layers: Vec<Held> = Vec::new();
        for (index, data) in map.layers.iter().enumerate() {
            let mut node = Node::showing(Layer::new(map.clone(), index));
            node.extras_mut().name = data.name.as_str().into();
            (node.visible, node.opacity, node.color, node.z) = (data.visible, data.opacity, data.tint, index as i32);
            (node.cascades_color, node.cascades_opacity) = (true, true);
            let layer = self.own(node)?;
            if data.parallax != Vec2::ONE && data.kind != LayerKind::Group {
                self.set_parallax(layer.handle(), data.parallax)?;
            }
            self.link(data.group.map_or(&root, |group| &layers[group]).handle(), layer.handle())?;
            layers.push(layer);
        }
        let node = &mut self.nodes[root.handle()];
        (node.cascades_color, node.cascades_opacity) = (true, true);
        self.give(root)
    }

    /// The map that a map's node or a layer's is of, and the way from its pixels to that node's space.
    pub fn map_of(&self, handle: Handle) -> Result<(&Map, Affine2)> {
        let node = self.node(handle)?;
        let (map, offset) = match node.visual::<Layer>() {
            Some(layer) => (&layer.map, layer.data().offset),
            None => (&self.visual::<TileMap>(handle)?.map, Vec2::ZERO),
        };
        let upright = if self.is_y_up(handle) { mirror(node.size_on(self.screen).y) } else { Affine2::IDENTITY };
        Ok((map, upright * Affine2::from_translation(offset)))
    }

    pub fn map_properties(&self, node: Handle) -> Result<&[(CString, CString)]> {
        let of_layer = self.node(node)?.visual::<Layer>().map(|layer| &layer.data().properties);
        Ok(of_layer.unwrap_or(&self.map_of(node)?.0.properties))
    }

    /// The first layer of that name, in any group; or none.
    pub fn find_layer(&mut self, map: Handle, name: &str) -> Result<Handle> {
        self.map_of(map)?;
        let mut waiting = vec![map];
        while let Some(node) = waiting.pop() {
            if node != map && self.nodes[node].name() == name {
                return Ok(node);
            }
            self.children(node)?;
            waiting.extend(
                self.nodes[node].children().rev().filter(|child| self.nodes[*child].visual::<Layer>().is_some()),
            );
        }
        Ok(Handle::NONE)
    }
}
