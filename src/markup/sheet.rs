//! Sprite sheets, as cocos2d's property lists and as TexturePacker's JSON.

use glam::Vec2;
use serde_json::Value;

use super::{Dict, Element, read_json, read_plist};
use crate::base::{Rect, Result, error};

/// A frame as a file gives it.
pub struct Entry {
    /// Its own name, and then its aliases.
    pub names: Vec<String>,
    /// As it lies in the image.
    pub region: Rect,
    pub rotated: bool,
    /// Where it starts in the untrimmed picture, and that picture's size.
    pub trim: Rect,
}

pub struct Sheet {
    pub entries: Vec<Entry>,
    /// The image that the file names.
    pub image: Option<String>,
}

impl Entry {
    /// Files give the size of a rotated frame as if it were upright.
    fn new(names: Vec<String>, upright: Rect, rotated: bool, trim: Rect) -> Self {
        let region = if rotated { Rect { width: upright.height, height: upright.width, ..upright } } else { upright };
        Self { names, region, rotated, trim }
    }
}

impl Sheet {
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let is_json = encoding_rs::UTF_8.decode(bytes).0.trim_start().starts_with('{');
        if is_json { json_sheet(bytes) } else { plist_sheet(bytes) }
    }
}

fn plist_entry(format: u32, name: &str, frame: Dict) -> Result<Entry> {
    let pair = |x, y| Ok::<_, crate::base::Error>(Vec2::new(frame.number_or(x, 0.0)?, frame.number_or(y, 0.0)?));
    let or_zero = |key| frame.text(key).map_or(Ok(Vec2::ZERO), |_| frame.pair(key));
    let (rect, offset, size, rotated) = match format {
        0 => {
            let rect = Rect::new(pair("x", "y")?, Vec2::new(frame.number("width")?, frame.number("height")?));
            (rect, pair("offsetX", "offsetY")?, pair("originalWidth", "originalHeight")?.abs(), false)
        }
        1 | 2 => (frame.rect("frame")?, or_zero("offset")?, or_zero("sourceSize")?, frame.flag("rotated")),
        _ => {
            let rect = Rect::new(frame.rect("textureRect")?.origin(), frame.pair("spriteSize")?);
            (rect, or_zero("spriteOffset")?, or_zero("spriteSourceSize")?, frame.flag("textureRotated"))
        }
    };
    if rect.size().min(size).min_element() < 0.0 {
        return Err(frame.0.fault(format_args!("the size of {name} is negative")));
    }
    // The offset is of the middle, with y up.
    let size = if size == Vec2::ZERO { rect.size() } else { size };
    let trim = Rect::new((size - rect.size()) / 2.0 + Vec2::new(offset.x, -offset.y), size);
    let aliases = frame.list("aliases").iter().map(|alias| alias.text.clone());
    Ok(Entry::new([name.into()].into_iter().chain(aliases).collect(), rect, rotated, trim))
}

fn plist_sheet(bytes: &[u8]) -> Result<Sheet> {
    let root = read_plist(bytes)?;
    let (root, metadata) = (Dict::new(&root)?, Dict::new(&root)?.dict("metadata")?);
    let format = metadata.map_or(Ok(0.0), |metadata| metadata.number_or("format", 0.0))?;
    if let Some(metadata) = metadata.filter(|_| ![0.0, 1.0, 2.0, 3.0].contains(&format)) {
        return Err(metadata.0.blame(error!(Unsupported, "the format is {format}, and only 0 to 3 can be read")));
    }
    let entry = |(name, frame): (&str, &Element)| plist_entry(format as u32, name, Dict::new(frame)?);
    let entries = Dict::new(root.get("frames")?)?.entries().map(entry).collect::<Result<_>>()?;
    Ok(Sheet { entries, image: metadata.and_then(|metadata| metadata.text("textureFileName")).map(Into::into) })
}

fn json_entry(name: Option<&str>, frame: &Value) -> Result<Entry> {
    let name = name.or(frame["filename"].as_str()).ok_or_else(|| error!(Damaged, "a frame has no filename"))?;
    let pair = |key: &str, x: &str, y: &str| {
        let pair = Vec2::new(frame[key][x].as_f64()? as f32, frame[key][y].as_f64()? as f32);
        pair.is_finite().then_some(pair)
    };
    let (Some(origin), Some(size)) = (pair("frame", "x", "y"), pair("frame", "w", "h")) else {
        return Err(error!(Damaged, "\"{name}\" has no frame with x, y, w and h"));
    };
    let trim =
        Rect::new(pair("spriteSourceSize", "x", "y").unwrap_or_default(), pair("sourceSize", "w", "h").unwrap_or(size));
    Ok(Entry::new(vec![name.into()], Rect::new(origin, size), frame["rotated"] == true, trim))
}

fn json_sheet(bytes: &[u8]) -> Result<Sheet> {
    let root = read_json(bytes)?;
    let entries = match &root["frames"] {
        Value::Object(frames) => frames.iter().map(|(name, frame)| json_entry(Some(name), frame)).collect(),
        Value::Array(frames) => frames.iter().map(|frame| json_entry(None, frame)).collect(),
        _ => Err(error!(Damaged, "it has no frames")),
    };
    Ok(Sheet { entries: entries?, image: root["meta"]["image"].as_str().map(Into::into) })
}
