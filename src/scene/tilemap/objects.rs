//! The objects of a map: places and areas that a game reads, and tiles that lie anywhere.

use std::ffi::CString;

use glam::{Affine2, Vec2};

use super::tmx::{Reader, c_text, properties};
use super::{Map, Orientation, Properties, TILE_NUMBER};
use crate::base::{Rect, Result};
use crate::markup::Element;

/// What a map's object is.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum ObjectShape {
    Rectangle = 0,
    Ellipse = 1,
    Point = 2,
    Polygon = 3,
    Polyline = 4,
    Tile = 5,
    /// Its text is its property `text`. It is not drawn.
    Text = 6,
}

pub struct Object {
    pub id: u32,
    pub name: CString,
    pub class: CString,
    pub shape: ObjectShape,
    pub tile: u32,
    pub visible: bool,
    /// As the file has it.
    pub rect: Rect,
    pub rotation: f32,
    /// In the map's pixels: a polygon's or a line's points, a point, or the four corners of anything else.
    pub outline: Vec<Vec2>,
    pub properties: Properties,
}

fn points(element: &Element) -> Result<Vec<Vec2>> {
    let point = |pair: &str| {
        let (x, y) = pair.split_once(',')?;
        Some(Vec2::new(x.parse().ok()?, y.parse().ok()?)).filter(|point| point.is_finite())
    };
    let listed = element.attribute("points").unwrap_or("").split_whitespace().map(point).collect::<Option<_>>();
    listed.ok_or_else(|| element.fault("the points are not pairs such as 0,0 16,8"))
}

/// The object, with whatever it leaves out taken from its template.
fn with_template(reader: &mut Reader, map: &Map, element: &Element) -> Result<Element> {
    let Some(template) = element.attribute("template") else { return Ok(element.clone()) };
    let (file, root) = reader.companion(&map.source, template).map_err(|error| element.blame(error))?;
    let base = root.child("object").ok_or_else(|| element.blame(root.fault("it has no <object>").in_file(&file)))?;
    let mut merged = element.clone();
    if let (Some(id), Some(set), None) = (base.optional::<u32>("gid")?, root.child("tileset"), element.attribute("gid"))
    {
        // A template numbers its tiles by itself.
        let first = reader.first_id_of(&file, set).map_err(|error| element.blame(error))?;
        let number = (id & TILE_NUMBER).wrapping_sub(set.required("firstgid")?).wrapping_add(first);
        merged.attributes.push(("gid".into(), (id & !TILE_NUMBER | number).to_string()));
    }
    merged.attributes.extend(base.attributes.iter().cloned());
    merged.children.extend(base.children.iter().cloned());
    Ok(merged)
}

impl Object {
    pub(super) fn read(reader: &mut Reader, map: &Map, element: &Element) -> Result<Self> {
        let element = &with_template(reader, map, element)?;
        let pair = |x, y| Ok::<_, crate::base::Error>(Vec2::new(element.number(x, 0.0)?, element.number(y, 0.0)?));
        let (mut rect, tile) =
            (Rect::new(pair("x", "y")?, pair("width", "height")?), element.optional("gid")?.unwrap_or(0));
        let form = element.children.iter().find_map(|child| Some((child.name.parse().ok()?, child)));
        let shape = if tile != 0 { ObjectShape::Tile } else { form.map_or(ObjectShape::Rectangle, |(shape, _)| shape) };
        let is_isometric = map.grid.orientation == Orientation::Isometric;
        let project = |point: Vec2| if is_isometric { map.grid.project(point / map.grid.cell.y) } else { point };
        let (origin, rotation) = (project(rect.origin()), element.number("rotation", 0.0)?.to_radians());

        let mut properties = properties(element);
        let flat = |points: &[Vec2]| points.iter().map(|point| project(rect.origin() + *point) - origin).collect();
        let around: Vec<Vec2> = match (shape, form) {
            (ObjectShape::Polygon | ObjectShape::Polyline, Some((_, child))) => flat(&points(child)?),
            (ObjectShape::Point, _) => vec![Vec2::ZERO],
            (ObjectShape::Tile, _) => {
                let natural = map.tile_picture(tile).map_err(|error| element.blame(error))?.1.size();
                rect = Rect::new(rect.origin(), if rect.size() == Vec2::ZERO { natural } else { rect.size() });
                let (set, usual) =
                    (map.tileset(tile).map(|(set, _)| set), Vec2::new(if is_isometric { 0.5 } else { 0.0 }, 1.0));
                let (anchor, offset) =
                    (set.and_then(|set| set.object_anchor), set.map_or(Vec2::ZERO, |set| set.offset));
                Rect::new(offset - anchor.unwrap_or(usual) * rect.size(), rect.size()).corners().into()
            }
            _ => flat(&Rect::of_size(rect.size()).corners()),
        };
        properties.extend(element.child("text").map(|text| (c"text".into(), c_text(&text.text))));
        let turned = Affine2::from_angle_translation(rotation, origin);
        Ok(Self {
            id: element.optional("id")?.unwrap_or(0),
            name: c_text(element.attribute("name").unwrap_or("")),
            class: c_text(element.attribute("type").or(element.attribute("class")).unwrap_or("")),
            shape,
            tile,
            visible: element.attribute("visible") != Some("0"),
            rect,
            rotation,
            outline: around.into_iter().map(|point| turned.transform_point2(point)).collect(),
            properties,
        })
    }
}
