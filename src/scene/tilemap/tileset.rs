//! A set of tiles: cut from one image, or each an image of its own.

use foldhash::HashMap;
use glam::{UVec2, Vec2};

use super::Properties;
use super::tmx::{Reader, properties};
use crate::base::{Handle, Held, Rect, Result};
use crate::markup::Element;

#[derive(Default)]
pub struct Tile {
    image: Option<(Held, Rect)>,
    /// Each frame's tile, and the second at which it ends.
    pub animation: Vec<(u32, f64)>,
    pub properties: Properties,
}

pub struct Tileset {
    pub first: u32,
    image: Option<Held>,
    cells: UVec2,
    size: Vec2,
    margin: f32,
    spacing: f32,
    pub offset: Vec2,
    /// Its tiles are stretched to the map's cells.
    pub fills_cell: bool,
    /// The point of a tile object that its position gives, in fractions of its size.
    pub object_anchor: Option<Vec2>,
    /// Those that the file says more about.
    pub tiles: HashMap<u32, Tile>,
}

fn anchor(alignment: &str) -> Option<Vec2> {
    let share = |low, high| {
        if alignment.contains(low) {
            0.0
        } else if alignment.contains(high) {
            1.0
        } else {
            0.5
        }
    };
    (alignment != "unspecified").then(|| Vec2::new(share("left", "right"), share("top", "bottom")))
}

impl Tileset {
    /// `file` is the one that the element is in.
    pub fn read(reader: &mut Reader, file: &str, element: &Element, first: u32) -> Result<Self> {
        let size = Vec2::new(element.number("tilewidth", 0.0)?, element.number("tileheight", 0.0)?);
        let (margin, spacing) = (element.number("margin", 0.0)?, element.number("spacing", 0.0)?);
        let image = element.child("image").map(|image| reader.image(file, image)).transpose()?;
        if image.is_some() && (size.min_element() < 1.0 || margin.min(spacing) < 0.0) {
            return Err(element.fault("the tileset's tilewidth, tileheight, margin or spacing is out of range"));
        }
        let fitting = |(_, whole): &(Held, Rect)| ((whole.size() - margin + spacing) / (size + spacing)).as_uvec2();
        let mut cells = image.as_ref().map_or(UVec2::ZERO, fitting);
        cells.x = element.optional("columns")?.filter(|columns| (1..=cells.x).contains(columns)).unwrap_or(cells.x);
        let offset = element
            .child("tileoffset")
            .map(|by| Ok::<_, crate::base::Error>(Vec2::new(by.number("x", 0.0)?, by.number("y", 0.0)?)));
        let mut set = Self {
            first,
            image: image.map(|(texture, _)| texture),
            cells,
            size,
            margin,
            spacing,
            offset: offset.transpose()?.unwrap_or_default(),
            fills_cell: element.attribute("tilerendersize") == Some("grid"),
            object_anchor: element.attribute("objectalignment").and_then(anchor),
            tiles: HashMap::default(),
        };
        for tile in element.all("tile") {
            set.tiles.insert(tile.required("id")?, Tile::read(reader, file, tile)?);
        }
        Ok(set)
    }

    #[inline]
    pub fn has(&self, local: u32) -> bool {
        local < self.cells.element_product() || self.tiles.get(&local).is_some_and(|tile| tile.image.is_some())
    }

    #[inline]
    pub fn picture(&self, local: u32) -> Option<(Handle, Rect)> {
        let Some(image) = self.image.as_ref().filter(|_| local < self.cells.element_product()) else {
            return self.tiles.get(&local)?.image.as_ref().map(|(texture, region)| (texture.handle(), *region));
        };
        let cell = UVec2::new(local % self.cells.x, local / self.cells.x).as_vec2();
        Some((image.handle(), Rect::new(self.margin + cell * (self.size + self.spacing), self.size)))
    }

    /// The tile that stands in for one at a time, if that is animated.
    #[inline]
    pub fn animated(&self, local: u32, time: f64) -> Option<u32> {
        let frames = &self.tiles.get(&local)?.animation;
        let within = time % frames.last()?.1;
        Some(frames[frames.partition_point(|(_, end)| *end <= within).min(frames.len() - 1)].0)
    }

    pub fn ids(&self) -> Vec<u32> {
        let count = self.cells.element_product();
        let mut own: Vec<_> = self.tiles.keys().copied().filter(|local| *local >= count && self.has(*local)).collect();
        own.sort_unstable();
        (0..count).chain(own).map(|local| local.wrapping_add(self.first)).collect()
    }

    pub fn largest(&self) -> Vec2 {
        self.tiles
            .values()
            .filter_map(|tile| tile.image.as_ref())
            .fold(self.size, |size, (_, region)| size.max(region.size()))
    }

    /// How far a tile can reach past a cell of this size, however it is turned.
    pub fn overhang(&self, cell: Vec2) -> f32 {
        (self.largest().max_element() - cell.min_element()).max(0.0) + self.offset.abs().max_element()
    }
}

impl Tile {
    fn read(reader: &mut Reader, file: &str, element: &Element) -> Result<Self> {
        let mut tile = Self { properties: properties(element), ..Self::default() };
        if let Some(image) = element.child("image") {
            let (texture, whole) = reader.image(file, image)?;
            let [x, y] = [element.number("x", 0.0)?, element.number("y", 0.0)?];
            let [width, height] = [element.number("width", whole.width)?, element.number("height", whole.height)?];
            tile.image = Some((texture, Rect { x, y, width, height }));
        }
        for frame in element.child("animation").into_iter().flat_map(|animation| animation.all("frame")) {
            let start = tile.animation.last().map_or(0.0, |(_, end)| *end);
            tile.animation
                .push((frame.required("tileid")?, start + f64::from(frame.required::<u32>("duration")?) / 1000.0));
        }
        Ok(tile)
    }
}
