//! Reading a TMX file of any version. What is not known is skipped.

use std::ffi::CString;
use std::rc::Rc;

use foldhash::HashMap;
use glam::{IVec2, UVec2, Vec2};

use super::objects::Object;
use super::tiles::{self, FARTHEST, Tiles};
use super::tileset::Tileset;
use super::{Grid, LayerData, LayerKind, Map, Orientation, Properties};
use crate::base::{Held, Rect, Result, color, ensure, error, fail, limits};
use crate::draw::{Filter, Gfx, Texture, TextureSettings};
use crate::image::Image;
use crate::markup::{Color, Element, Value, packed};
use crate::resource::{Search, beside, fold, normalize};

pub struct Reader<'a> {
    gfx: &'a mut Gfx,
    search: &'a Search,
    /// By file and colour key.
    images: HashMap<(String, Option<u32>), Held>,
    companions: HashMap<String, Rc<Element>>,
    /// The first id of each external tileset, by its file.
    first_ids: HashMap<String, u32>,
}

fn same_file(name: &str) -> String {
    fold(&normalize(name)).into()
}

pub fn c_text(text: &str) -> CString {
    CString::new(text.replace('\0', "")).unwrap_or_default()
}

pub fn properties(owner: &Element) -> Properties {
    fn add(found: &mut Properties, prefix: &str, owner: &Element) {
        for property in owner.all("properties").flat_map(|list| list.all("property")) {
            let name = [prefix, property.attribute("name").unwrap_or("")].concat();
            match property.child("properties") {
                Some(_) => add(found, &(name + "."), property),
                None => found.push((c_text(&name), c_text(property.attribute("value").unwrap_or(&property.text)))),
            }
        }
    }
    let mut found = Properties::new();
    add(&mut found, "", owner);
    let class = owner.attribute("class").or(owner.attribute("type")).filter(|_| owner.name != "object");
    found.extend(class.map(|class| (c"class".into(), c_text(class))));
    // An object's own come before its template's.
    let mut seen = foldhash::HashSet::default();
    found.retain(|(name, _)| seen.insert(name.clone()));
    found
}

fn color_of(element: &Element, name: &str) -> Result<Option<u32>> {
    let wrong = |text| element.fault(format_args!("{name}=\"{text}\" is not a colour"));
    element.attribute(name).map(|text| Color::read(text).map(|color| color.0).ok_or_else(|| wrong(text))).transpose()
}

impl<'a> Reader<'a> {
    pub fn new(gfx: &'a mut Gfx, search: &'a Search) -> Self {
        Self { gfx, search, images: Default::default(), companions: Default::default(), first_ids: Default::default() }
    }

    /// An XML file that `file` refers to, with its name.
    pub fn companion(&mut self, file: &str, name: &str) -> Result<(String, Rc<Element>)> {
        let name = beside(file, name);
        if !self.companions.contains_key(&name) {
            self.companions.insert(name.clone(), Rc::new(self.search.parse(&name, Element::parse)?));
        }
        Ok((name.clone(), self.companions[&name].clone()))
    }

    /// The map's first id for a tileset that `file` refers to.
    pub fn first_id_of(&self, file: &str, set: &Element) -> Result<u32> {
        let name = beside(file, &set.required::<String>("source")?);
        self.first_ids.get(&same_file(&name)).copied().ok_or_else(|| error!(Damaged, "the map does not use \"{name}\""))
    }

    /// The texture of an `<image>`, and the whole of it. It is not filtered, so that tiles do not bleed.
    pub fn image(&mut self, file: &str, element: &Element) -> Result<(Held, Rect)> {
        let (source, key) =
            (element.attribute("source").map(|source| beside(file, source)), color_of(element, "trans")?);
        let known = (source.as_deref().map_or_else(|| format!("{file}:{}", element.line), same_file), key);
        if !self.images.contains_key(&known) {
            let decoded = match (&source, element.child("data")) {
                (Some(source), _) => self.search.parse(source, |bytes| Image::decode_any(self.search, bytes)),
                (None, Some(data)) => packed::from_base64(&data.text).and_then(|bytes| Image::decode(&bytes)),
                (None, None) => Err(error!(Damaged, "<image> has no source")),
            };
            let mut image = decoded.map_err(|error| element.blame(error))?;
            image.pixels.iter_mut().filter(|pixel| Some(**pixel) == key).for_each(|pixel| *pixel = 0);
            let mut settings = TextureSettings::default();
            settings.sampler.filter = Filter::Nearest;
            self.images.insert(known.clone(), self.gfx.own(Texture::new(image, &settings)?)?);
        }
        let texture = self.images[&known].handle();
        Ok((self.gfx.hold(texture)?, Rect::of_size(self.gfx.textures[texture].image_size().as_vec2())))
    }

    fn tileset(&mut self, file: &str, element: &Element) -> Result<Tileset> {
        let first = element.required::<u32>("firstgid")?.max(1);
        let Some(source) = element.attribute("source") else { return Tileset::read(self, file, element, first) };
        let (name, root) = self.companion(file, source).map_err(|error| element.blame(error))?;
        self.first_ids.insert(same_file(&name), first);
        let read = root.expect("tileset").and_then(|root| Tileset::read(self, &name, root, first));
        read.map_err(|error| element.blame(error.in_file(&name)))
    }

    fn layers(&mut self, map: &mut Map, parent: &Element, group: Option<usize>) -> Result {
        for element in &parent.children {
            let Ok(kind) = element.name.parse() else { continue };
            let pair = |x, y, usual| {
                Ok::<_, crate::base::Error>(Vec2::new(element.number(x, usual)?, element.number(y, usual)?))
            };
            let (offset, parallax) =
                group.map_or((Vec2::ZERO, Vec2::ONE), |at| (map.layers[at].offset, map.layers[at].parallax));
            let image = element.child("image").filter(|image| image.attribute("source") != Some(""));
            let layer = LayerData {
                name: element.attribute("name").unwrap_or("").into(),
                kind,
                group,
                visible: element.attribute("visible") != Some("0"),
                opacity: element.number("opacity", 1.0)?.clamp(0.0, 1.0),
                tint: color_of(element, "tintcolor")?.unwrap_or(color::WHITE),
                offset: offset + pair("offsetx", "offsety", 0.0)?,
                parallax: parallax * pair("parallaxx", "parallaxy", 1.0)?,
                properties: properties(element),
                tiles: Rc::new(
                    element.child("data").map(|data| read_tiles(map, element, data)).transpose()?.unwrap_or_default(),
                ),
                objects: element.all("object").map(|object| Object::read(self, map, object)).collect::<Result<_>>()?,
                image: image.map(|image| self.image(&map.source, image)).transpose()?,
                repeats: ["repeatx", "repeaty"].map(|name| element.attribute(name) == Some("1")),
            };
            map.layers.push(layer);
            if kind == LayerKind::Group {
                self.layers(map, element, Some(map.layers.len() - 1))?;
            }
        }
        Ok(())
    }
}

/// The `count` ids of a `<data>` or of one of its chunks.
fn ids(data: &Element, part: &Element, count: usize) -> Result<Vec<u32>> {
    let id = |word: &str| word.parse().map_err(|_| error!(Damaged, "\"{word}\" is not a tile id"));
    let ids = match data.attribute("encoding").unwrap_or("") {
        "" => part.all("tile").map(|tile| tile.attribute("gid").map_or(Ok(0), id)).collect::<Result<Vec<_>>>()?,
        "csv" => part.text.split(',').map(str::trim).filter(|word| !word.is_empty()).map(id).collect::<Result<_>>()?,
        "base64" => {
            let method = data.attribute("compression").unwrap_or("");
            tiles::words(&packed::unpack(&packed::from_base64(&part.text)?, method, 4 * count)?)
        }
        other => fail!(Unsupported, "the encoding \"{other}\" is not csv or base64"),
    };
    ensure!(ids.len() == count, Damaged, "there are {} tiles where there should be {count}", ids.len());
    Ok(ids)
}

fn read_tiles(map: &Map, layer: &Element, data: &Element) -> Result<Tiles> {
    let (mut tiles, mut budget) = (Tiles::default(), limits::MAP_CELLS);
    let whole = (!map.grid.infinite && data.child("chunk").is_none()).then_some((layer, data));
    for (shape, part) in data.all("chunk").map(|chunk| (chunk, chunk)).chain(whole) {
        let size = UVec2::new(
            shape.optional("width")?.unwrap_or(map.grid.cells.x),
            shape.optional("height")?.unwrap_or(map.grid.cells.y),
        );
        let origin = IVec2::new(shape.optional("x")?.unwrap_or(0), shape.optional("y")?.unwrap_or(0));
        let count = size.as_u64vec2().element_product();
        if count > budget || origin.x.unsigned_abs().max(origin.y.unsigned_abs()) > FARTHEST {
            return Err(shape.blame(error!(
                Limit,
                "a layer has at most {} cells, within {FARTHEST} of its origin",
                limits::MAP_CELLS
            )));
        }
        budget -= count;
        let ids = ids(data, part, count as usize).map_err(|error| part.blame(error))?;
        ids.chunks(size.x.max(1) as usize).zip(0..).for_each(|(row, y)| tiles.set_row(origin + IVec2::Y * y, row));
    }
    Ok(tiles)
}

fn grid(root: &Element) -> Result<Grid> {
    let cell = Vec2::new(root.number("tilewidth", 0.0)?, root.number("tileheight", 0.0)?);
    let cells = UVec2::new(root.required("width")?, root.required("height")?);
    if cell.min_element() < 1.0 || cells.max_element() > FARTHEST {
        return Err(root.fault("the map's tilewidth, tileheight, width or height is out of range"));
    }
    let orientation = root.optional("orientation")?.unwrap_or_default();
    let is_hexagonal = orientation == Orientation::Hexagonal;
    let is_cropped =
        is_hexagonal && root.attribute("hexsidelength").is_none() && root.attribute("staggeraxis").is_none();
    let order = root.attribute("renderorder").unwrap_or("");
    Ok(Grid {
        orientation,
        cells,
        cell,
        infinite: root.attribute("infinite") == Some("1"),
        stagger_axis: (!is_cropped && root.attribute("staggeraxis") != Some("x")).into(),
        stagger_odd: root.attribute("staggerindex") != Some("even"),
        side: if is_hexagonal {
            root.number("hexsidelength", if is_cropped { cell.x / 2.0 } else { 0.0 })?.max(0.0)
        } else {
            0.0
        },
        is_cropped,
        backwards: [order.starts_with("left"), order.ends_with("up")],
    })
}

pub fn read(gfx: &mut Gfx, search: &Search, name: &str, bytes: &[u8]) -> Result<Map> {
    let root = Element::parse(bytes)?;
    let mut map =
        Map { source: name.into(), grid: grid(root.expect("map")?)?, properties: properties(&root), ..Map::default() };
    let mut reader = Reader::new(gfx, search);
    map.tilesets = root.all("tileset").map(|set| reader.tileset(name, set)).collect::<Result<_>>()?;
    map.tilesets.sort_by_key(|set| set.first);
    map.overhang = map.tilesets.iter().map(|set| set.overhang(map.grid.cell)).fold(0.0, f32::max);
    reader.layers(&mut map, &root, None).map(|()| map)
}
