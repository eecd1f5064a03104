//! One layer of a map as a node: tiles, objects, an image, or a group of other layers.

use std::f32::consts::FRAC_PI_3;
use std::rc::Rc;

use glam::{Affine2, IVec2, Mat2, Vec2};

use super::objects::Object;
use super::tiles::{FARTHEST, Tiles};
use super::tileset::Tileset;
use super::{LayerData, Map, Orientation, TILE_FLIP_DIAGONAL, TILE_FLIP_X, TILE_FLIP_Y, TILE_TURN_120};
use crate::base::{Handle, Rect, Result, ensure, error, limits};
use crate::draw::{Corners, Gfx, Patch, Picture};
use crate::markup::packed;
use crate::scene::Graph;
use crate::scene::archive::Archive;
use crate::scene::scheduler::{Job, SLACK};
use crate::scene::visual::{Paint, Visual};

/// What a map's layer holds.
#[repr(u32)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString)]
pub enum LayerKind {
    #[default]
    #[strum(serialize = "layer")]
    Tiles = 1,
    #[strum(serialize = "objectgroup")]
    Objects = 2,
    #[strum(serialize = "imagelayer")]
    Image = 3,
    /// Its children are layers.
    #[strum(serialize = "group")]
    Group = 4,
}

pub struct Layer {
    pub(super) map: Rc<Map>,
    index: usize,
    /// The map's own until one is changed.
    tiles: Rc<Tiles>,
    time: f64,
    /// Of the last time that it was drawn.
    showed_animation: bool,
    drawn: usize,
}

/// How many different tiles one drawing of a layer remembers.
const STAMPS: usize = 128;

/// A tile that is ready to be put on any cell.
pub struct Stamp {
    id: u32,
    pub patch: Patch,
    /// On the canvas, from the corner of the cell's box.
    corners: Corners,
    is_animated: bool,
}

impl Default for Layer {
    fn default() -> Self {
        Self::new(Rc::new(Map { layers: vec![LayerData::default()], ..Map::default() }), 0)
    }
}

/// The corners of a picture's place, reordered so that it is drawn with the flips of `id`.
fn flipped(mut corners: [Vec2; 4], id: u32) -> [Vec2; 4] {
    for (bit, order) in [(TILE_FLIP_Y, [3, 2, 1, 0]), (TILE_FLIP_X, [1, 0, 3, 2]), (TILE_FLIP_DIAGONAL, [0, 3, 2, 1])] {
        if id & bit != 0 {
            corners = order.map(|at| corners[at]);
        }
    }
    corners
}

impl Layer {
    pub(super) fn new(map: Rc<Map>, index: usize) -> Self {
        Self { tiles: map.layers[index].tiles.clone(), map, index, time: 0.0, showed_animation: false, drawn: 0 }
    }

    pub(super) fn data(&self) -> &LayerData {
        &self.map.layers[self.index]
    }

    pub fn holds(&self) -> LayerKind {
        self.data().kind
    }

    pub fn objects(&self) -> &[Object] {
        &self.data().objects
    }

    pub fn object(&self, index: usize) -> Result<&Object> {
        let count = self.objects().len();
        self.objects().get(index).ok_or_else(|| error!(InvalidArgument, "index {index} is past the {count} objects"))
    }

    /// 0 for an empty cell, and outside the map.
    pub fn tile(&self, cell: IVec2) -> u32 {
        self.tiles.reader()(cell)
    }

    pub fn set_tile(&mut self, cell: IVec2, id: u32) -> Result {
        ensure!(self.holds() == LayerKind::Tiles, InvalidArgument, "the layer is not one of tiles");
        let (grid, far) = (&self.map.grid, IVec2::splat(FARTHEST as i32));
        let (min, end) = if grid.infinite { (-far, far) } else { (IVec2::ZERO, grid.cells.as_ivec2()) };
        ensure!(
            (cell.cmpge(min) & cell.cmplt(end)).all(),
            InvalidArgument,
            "cell ({}, {}) is outside the map",
            cell.x,
            cell.y
        );
        if id != 0 {
            self.map.tile_picture(id)?;
        }
        Ok(Rc::make_mut(&mut self.tiles).set(cell, id))
    }

    /// A tile as it is now, and whether it is animated.
    fn picture(&self, id: u32) -> Option<(&Tileset, Patch, bool)> {
        let (set, local) = self.map.tileset(id)?;
        let animated = set.animated(local, self.time + SLACK);
        let (texture, source) = set.picture(animated.unwrap_or(local))?;
        Some((set, Patch::new(texture, source), animated.is_some()))
    }

    #[inline(never)]
    fn stamp(&self, id: u32, axes: Mat2) -> Option<Stamp> {
        let (grid, (set, patch, is_animated)) = (&self.map.grid, self.picture(id)?);
        let is_hexagonal = grid.orientation == Orientation::Hexagonal && !grid.is_cropped;
        let mut size = if set.fills_cell { grid.cell } else { patch.source().size() };
        if id & TILE_FLIP_DIAGONAL != 0 && !is_hexagonal {
            size = Vec2::new(size.y, size.x);
        }
        let sixths = u32::from(id & TILE_FLIP_DIAGONAL != 0) + 2 * u32::from(id & TILE_TURN_120 != 0);
        let (flips, turn) =
            if is_hexagonal { (id & !TILE_FLIP_DIAGONAL, sixths as f32 * FRAC_PI_3) } else { (id, 0.0) };
        let middle = Vec2::new(0.0, grid.cell.y - size.y) + set.offset + size / 2.0;
        let placed = Affine2::from_mat2(axes) * Affine2::from_angle_translation(turn, middle);
        let corners = Corners::new(flipped(Rect::new(size / -2.0, size).corners(), flips)).transformed(&placed);
        Some(Stamp { id, patch, corners, is_animated })
    }

    /// Visits, from back to front, each tile that `area`, in the map's pixels, may show, with its corners under
    /// `transform`.
    #[inline(always)]
    pub fn each_tile(
        &self,
        area: Rect,
        transform: &Affine2,
        mut visit: impl FnMut(IVec2, &Stamp, Corners) -> Result,
    ) -> Result {
        let Some(extent) = self.tiles.extent else { return Ok(()) };
        let (map, mut read, mut stamps) = (&*self.map, self.tiles.reader(), [const { None::<Stamp> }; STAMPS]);
        map.grid.each_in(
            area.grown(map.overhang),
            extent,
            #[inline(always)]
            |cell: IVec2| {
                let id = read(cell);
                let place = &mut stamps[(id ^ id >> 26) as usize % STAMPS];
                if id != 0 && place.as_ref().is_none_or(|stamp| stamp.id != id) {
                    *place = self.stamp(id, transform.matrix2);
                }
                let Some(stamp) = place.as_ref().filter(|_| id != 0) else { return Ok(()) };
                let at = transform.transform_point2(map.grid.bounds(cell).origin());
                visit(cell, stamp, Corners { xs: stamp.corners.xs + at.x, ys: stamp.corners.ys + at.y })
            },
        )
    }

    /// Draws the tiles that `area` may show. Returns how many, and whether one is animated.
    fn draw_tiles(&self, gfx: &mut Gfx, area: Rect, color: u32) -> Result<(usize, bool)> {
        let (transform, mut count, mut is_animated) = (gfx.transform(), self.objects().len(), false);
        self.each_tile(
            area,
            &transform,
            #[inline(always)]
            |_, stamp, corners| {
                (count, is_animated) = (count + 1, is_animated | stamp.is_animated);
                gfx.patch(&stamp.patch, corners, color)
            },
        )?;
        for object in self.objects().iter().filter(|object| object.visible && object.tile != 0) {
            let corners =
                Corners::new(flipped(object.outline[..].try_into().expect("a tile has four corners"), object.tile));
            if !corners.is_outside(area.origin(), area.end())
                && let Some((_, patch, animated)) = self.picture(object.tile)
            {
                is_animated |= animated;
                gfx.patch(&patch, corners.transformed(&transform), color)?;
            }
        }
        Ok((count, is_animated))
    }

    fn draw_image(&self, gfx: &mut Gfx, area: Rect, color: u32) -> Result {
        let LayerData { image: Some((texture, source)), repeats, .. } = self.data() else { return Ok(()) };
        let copies = |axis: usize| {
            let number = |edge: Vec2| if repeats[axis] { (edge / source.size())[axis].floor() as i32 } else { 0 };
            (number(area.origin())..=number(area.end())).take(limits::GRID_CELLS.isqrt() as usize)
        };
        copies(1).flat_map(|y| copies(0).map(move |x| IVec2::new(x, y))).try_for_each(|copy| {
            let destination = Rect::new(copy.as_vec2() * source.size(), source.size());
            gfx.picture(&Picture { texture: texture.handle(), source: *source, destination, color })
        })
    }
}

fn tick(graph: &mut Graph, node: Handle, step: f32) -> Result {
    let layer = graph.visual_unseen::<Layer>(node)?;
    layer.time += f64::from(step);
    if layer.showed_animation { graph.edit(node).map(drop) } else { Ok(()) }
}

impl Visual for Layer {
    fn kind(&self) -> &str {
        "map_layer"
    }

    fn describe(&mut self, archive: &mut Archive) -> Result {
        let (source, mut map) = (self.map.source.clone(), self.map.clone());
        archive.map(&source, &mut map)?;
        let index = archive.fields.mapped("index", self.index)?;
        if archive.fields.is_reading() {
            map.layers
                .get(index)
                .ok_or_else(|| archive.fields.element.fault(format_args!("the map has no layer {index}")))?;
            *self = Self::new(map, index);
        }
        let changed = (!Rc::ptr_eq(&self.tiles, &self.data().tiles)).then(|| self.tiles.to_bytes());
        let size = archive.fields.mapped("tile_bytes", changed.as_ref().map(Vec::len))?;
        let text = changed.map(|bytes| packed::zlib(&bytes)).transpose()?.map(|bytes| packed::to_base64(&bytes));
        if let (Some(text), true) = (archive.fields.mapped("tiles", text)?, archive.fields.is_reading()) {
            let size = size.unwrap_or(0).min(limits::FILE_BYTES as usize);
            let bytes = packed::from_base64(&text).and_then(|bytes| packed::unpack(&bytes, "zlib", size));
            let tiles = Tiles::from_bytes(&bytes.map_err(|error| archive.blame(error))?);
            self.tiles = Rc::new(tiles.ok_or_else(|| archive.fields.element.fault("the tiles are damaged"))?);
        }
        Ok(())
    }

    fn draw(&mut self, paint: &mut Paint) -> Result {
        paint.upright();
        paint.gfx.concat(Affine2::from_translation(self.data().offset));
        let area = paint.gfx.drawable_area()?.bounds_under(&paint.gfx.transform().inverse());
        if area.size().is_finite() {
            self.draw_image(paint.gfx, area, paint.color)?;
            // A projection can bring in what lies outside, so a screen's width more is drawn on each side.
            let margin = if paint.gfx.has_projection() { area.size().max_element() } else { 0.0 };
            (self.drawn, self.showed_animation) = self.draw_tiles(paint.gfx, area.grown(margin), paint.color)?;
        }
        Ok(())
    }

    fn reach(&self, _: Vec2) -> Option<Rect> {
        None
    }

    fn natural_size(&self) -> Vec2 {
        self.map.grid.pixels()
    }

    fn weight(&self) -> usize {
        self.drawn
    }

    fn job(&self) -> Option<(i32, Job)> {
        Some((1, Job::Tick(tick)))
    }
}
