//! Sheets as cocos2d property lists and as TexturePacker's JSON, and cocos2d's lists of animations.
//!
//! A file that fails adds none of its frames or animations.

use std::rc::Rc;

use glam::Vec2;
use serde_json::Value;

use super::{Frame, Library, PlayMode};
use crate::base::{ErrorCode, Held, Kind, LogLevel, Rect, Result, error};
use crate::draw::Gfx;
use crate::markup::{Dict, Element, read_json, read_plist};
use crate::resource::{Search, beside};

/// A frame as a file gives it.
struct Entry {
    names: Vec<String>,
    /// Its size is the upright one.
    rect: Rect,
    rotated: bool,
    /// Where it starts in the untrimmed picture, and that picture's size.
    trim: Rect,
}

/// The frames, and the image that the file names.
type Sheet = (Vec<Entry>, Option<String>);

fn plist_entry(format: u32, name: &str, frame: Dict) -> Result<Entry> {
    let pair = |x, y| Ok::<_, crate::base::Error>(Vec2::new(frame.number_or(x, 0.0)?, frame.number_or(y, 0.0)?));
    let (rect, offset, size, rotated) = match format {
        0 => {
            let rect = Rect::new(pair("x", "y")?, Vec2::new(frame.number("width")?, frame.number("height")?));
            (rect, pair("offsetX", "offsetY")?, pair("originalWidth", "originalHeight")?.abs(), false)
        }
        1 | 2 => (frame.rect("frame")?, frame.pair("offset")?, frame.pair("sourceSize")?, frame.flag("rotated")),
        _ => {
            let rect = Rect::new(frame.rect("textureRect")?.origin(), frame.pair("spriteSize")?);
            (rect, frame.pair("spriteOffset")?, frame.pair("spriteSourceSize")?, frame.flag("textureRotated"))
        }
    };
    if rect.size().min(size).min_element() < 0.0 {
        return Err(frame.0.fault(format_args!("the size of {name} is negative")));
    }
    // The offset is of the middle, with y up.
    let size = if size == Vec2::ZERO { rect.size() } else { size };
    let trim = Rect::new((size - rect.size()) / 2.0 + Vec2::new(offset.x, -offset.y), size);
    let aliases = frame.list("aliases").iter().map(|alias| alias.text.clone());
    Ok(Entry { names: [name.into()].into_iter().chain(aliases).collect(), rect, rotated, trim })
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
    Ok((entries, metadata.and_then(|metadata| metadata.text("textureFileName")).map(Into::into)))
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
    Ok(Entry { names: vec![name.into()], rect: Rect::new(origin, size), rotated: frame["rotated"] == true, trim })
}

fn json_sheet(bytes: &[u8]) -> Result<Sheet> {
    let root = read_json(bytes)?;
    let entries = match &root["frames"] {
        Value::Object(frames) => frames.iter().map(|(name, frame)| json_entry(Some(name), frame)).collect(),
        Value::Array(frames) => frames.iter().map(|frame| json_entry(None, frame)).collect(),
        _ => Err(error!(Damaged, "it has no frames")),
    };
    Ok((entries?, root["meta"]["image"].as_str().map(Into::into)))
}

impl Library {
    /// Caches a sheet's frames by their names, and its texture by its file's.
    pub fn add_sheet(&mut self, gfx: &mut Gfx, search: &Search, name: &str) -> Result {
        let search = &*search.fenced(name);
        let frames = search.parse(name, |bytes| {
            let text = encoding_rs::UTF_8.decode(bytes).0;
            let (entries, image) =
                if text.trim_start().starts_with('{') { json_sheet(bytes)? } else { plist_sheet(bytes)? };
            let own_name = || format!("{}.png", name.rsplit_once('.').map_or(name, |(stem, _)| stem));
            let texture = self.texture(gfx, search, &image.map_or_else(own_name, |image| beside(name, &image)))?;
            let mut frames = Vec::new();
            for Entry { names, rect, rotated, trim } in entries {
                let region = if rotated { Rect { width: rect.height, height: rect.width, ..rect } } else { rect };
                let frame = Frame::new(gfx.hold(texture)?, region, rotated, Some(trim));
                let frame = self.own_frame(Rc::new(frame.map_err(|error| error.in_file(&names[0]))?))?;
                for name in names {
                    frames.push((name, Held::new(&mut self.frames, frame.handle(), &self.outbox)?));
                }
            }
            Ok(frames)
        })?;
        Ok(self.put_all(name, frames))
    }

    fn plist_animation(&mut self, gfx: &mut Gfx, animation: Dict) -> Result<Held> {
        let unit = animation.number_or("delayPerUnit", animation.number_or("delay", 0.0)?)?;
        let showing = |item: &Element| {
            let (name, units) = match Dict::new(item) {
                Ok(entry) => (entry.get("spriteframe")?, entry.number_or("delayUnits", 1.0)?),
                Err(_) => (item.expect("string")?, 1.0),
            };
            Ok((self.require(Kind::SpriteFrame, &name.text).map_err(|error| name.blame(error))?, units * unit))
        };
        let frames = animation.list("frames").iter().map(showing).collect::<Result<Vec<_>>>()?;
        let rounds = animation.number_or("loops", 1.0)?;
        let restores = u32::from(animation.flag("restoreOriginalFrame")) * PlayMode::Restore as u32;
        let mode = restores | (u32::from(rounds < 0.0) * PlayMode::Loop as u32);
        let built = self.animation(gfx, &frames, mode, rounds as u32).map_err(|error| animation.0.blame(error))?;
        Held::insert(&mut self.animations, Rc::new(built), &self.outbox)
    }

    /// Caches a list's animations by their names. Their frames are in the cache, or in sheets that the list names.
    pub fn add_animations(&mut self, gfx: &mut Gfx, search: &Search, name: &str) -> Result {
        let search = &*search.fenced(name);
        let animations = search.parse(name, |bytes| {
            let root = read_plist(bytes)?;
            let root = Dict::new(&root)?;
            for sheet in root.dict("properties")?.map_or(&[][..], |properties| properties.list("spritesheets")) {
                // The editors that write these name sheets from the game's folder or from their own.
                let near = beside(name, sheet.text.rsplit(['/', '\\']).next().unwrap_or_default());
                let file = if search.exists(&sheet.text) { &sheet.text } else { &near };
                self.add_sheet(gfx, search, file).map_err(|error| sheet.blame(error))?;
            }
            let (mut built, mut left_out) = (Vec::new(), Vec::new());
            for (title, entry) in Dict::new(root.get("animations")?)?.entries() {
                match self.plist_animation(gfx, Dict::new(entry)?) {
                    Ok(animation) => built.push((title.into(), animation)),
                    Err(error) if error.code() == ErrorCode::NotFound => left_out.push((title, error)),
                    Err(error) => return Err(error),
                }
            }
            // Games ship lists that also name sheets which they never load.
            for (title, error) in left_out {
                if built.is_empty() {
                    return Err(error);
                }
                self.outbox.log(LogLevel::Warning, format!("\"{name}\": animation \"{title}\" is left out: {error}"));
            }
            Ok(built)
        })?;
        Ok(self.put_all(name, animations))
    }
}
