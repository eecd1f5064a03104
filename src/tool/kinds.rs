//! Telling what a file is, and loading it as that.

use std::rc::Rc;

use crate::audio::Sound;
use crate::base::{Handle, Held, Kind, Result};
use crate::draw::{Texture, TextureSettings};
use crate::engine::{Engine, USUAL_SAMPLE_RATE};
use crate::image::Image;
use crate::markup::{Dict, Element, read_json, read_plist};
use crate::resource::{EntryKind, Search, Stream, beside};
use crate::scene::tilemap::Map;
use crate::scene::{archive, particles};
use crate::text::Font;
use crate::ui::scheme;

#[derive(Clone, Copy, PartialEq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum FileKind {
    Pack,
    Image,
    Sheet,
    Animations,
    Font,
    Particles,
    Map,
    Tileset,
    Scene,
    Scheme,
    Sound,
    /// Well-formed XML, JSON or a property list that is the game's own.
    Data,
}

pub enum Loaded {
    Texture(Held),
    /// They are in the cache.
    Cached(Kind),
    Font(Rc<Font>),
    Node(Held),
    Scheme(scheme::Scheme),
    Sound(Sound),
    Nothing,
}

fn of_plist(bytes: &[u8]) -> Result<FileKind> {
    use FileKind::*;
    let root = read_plist(bytes)?;
    let dict = (root.name == "dict").then(|| Dict::new(&root)).transpose()?;
    let telling = [("maxParticles", Particles), ("itemWidth", Font), ("animations", Animations), ("frames", Sheet)];
    Ok(telling
        .into_iter()
        .find(|(key, _)| dict.is_some_and(|dict| dict.find(key).is_some()))
        .map_or(Data, |(_, kind)| kind))
}

/// The name decides where it can, so that a damaged file is reported as what it should be; and otherwise the content.
fn of_bytes(search: &Search, name: &str, bytes: &[u8]) -> Result<Option<FileKind>> {
    use FileKind::*;
    let extension = name.rsplit_once('.').map(|(_, extension)| extension.to_ascii_lowercase()).unwrap_or_default();
    Ok(Some(match &*extension {
        "zip" | "paq" => Pack,
        "png" | "jpg" | "jpeg" | "bmp" | "dib" | "tga" | "gif" | "webp" | "tif" | "tiff" | "dds" | "pvr" | "ccz" => {
            Image
        }
        "ttf" | "otf" | "ttc" | "fnt" => Font,
        "psi" => Particles,
        "wav" | "mp1" | "mp2" | "mp3" | "ogg" | "oga" | "flac" | "aif" | "aiff" | "aifc" | "au" | "mod" | "xm"
        | "s3m" | "it" => Sound,
        "tmx" => Map,
        "plist" => of_plist(bytes)?,
        "json" => {
            let read = read_json(bytes)?;
            if read.get("frames").is_some() && read.get("meta").is_some() { Sheet } else { Data }
        }
        _ if bytes.starts_with(b"PK\x03\x04") => Pack,
        _ if matches!(&*extension, "xml" | "tsx" | "tx") || bytes.starts_with(b"<?xml") => {
            match &*Element::parse(bytes)?.name {
                "plist" => of_plist(bytes)?,
                "map" => Map,
                "tileset" => Tileset,
                "font" => Font,
                archive::ROOT => Scene,
                scheme::ROOT => Scheme,
                _ => Data,
            }
        }
        _ if self::Image::decode_any(search, bytes).is_ok() => Image,
        _ if Stream::of_bytes(name, bytes.into())
            .and_then(|file| self::Sound::read(search, file, true, USUAL_SAMPLE_RATE))
            .is_ok() =>
        {
            Sound
        }
        _ => return Ok(None),
    }))
}

/// Nothing for a file that can be read and is of no kind that the engine loads.
pub fn of_file(search: &Search, name: &str) -> Result<Option<FileKind>> {
    search.parse(name, |bytes| of_bytes(search, name, bytes))
}

/// Takes over a node that was made for a host.
fn kept(engine: &mut Engine, node: Handle) -> Result<Loaded> {
    let held = engine.graph.hold(node)?;
    engine.release(node).map(|()| Loaded::Node(held))
}

pub fn load(engine: &mut Engine, name: &str, kind: FileKind) -> Result<Loaded> {
    let (search, Engine { gfx, graph, text, .. }) = (&*engine.resources.snapshot(), &mut *engine);
    match kind {
        FileKind::Image => gfx.own(Texture::load(search, name, &TextureSettings::default())?).map(Loaded::Texture),
        FileKind::Sheet => graph.library.add_sheet(gfx, search, name).map(|()| Loaded::Cached(Kind::SpriteFrame)),
        FileKind::Animations => {
            // A game adds the sheets first, so those beside the list are added here. Each is checked on its own.
            for other in search.enumerate(&beside(name, "*"), EntryKind::File) {
                let is_list = [".plist", ".json"].iter().any(|ending| other.to_ascii_lowercase().ends_with(ending));
                if is_list && of_file(search, &other).is_ok_and(|kind| kind == Some(FileKind::Sheet)) {
                    graph.library.add_sheet(gfx, search, &other).ok();
                }
            }
            graph.library.add_animations(gfx, search, name).map(|()| Loaded::Cached(Kind::Animation))
        }
        FileKind::Font => text.load_font(gfx, search, name).map(|font| Loaded::Font(Rc::new(font))),
        FileKind::Particles => graph.own(particles::load(gfx, search, name)?).map(Loaded::Node),
        FileKind::Map => graph.create_tilemap(&Map::load(gfx, search, name)?).and_then(|node| kept(engine, node)),
        FileKind::Tileset => {
            graph.create_tilemap(&Map::of_tileset(gfx, search, name)?).and_then(|node| kept(engine, node))
        }
        FileKind::Scene | FileKind::Scheme => {
            // These name their files from the game's folder, which is the working folder or their own.
            engine.resources.add_search_path(&beside(name, "."));
            let loaded = match kind {
                FileKind::Scheme => {
                    engine.with_archive(name, |_, archive| scheme::Scheme::load(archive, name)).map(Loaded::Scheme)
                }
                _ => engine
                    .with_archive(name, |graph, archive| graph.load(archive, name, None))
                    .and_then(|node| kept(engine, node)),
            };
            engine.resources.clear_search_paths();
            loaded
        }
        FileKind::Sound => Sound::read(search, search.stream(name)?, false, USUAL_SAMPLE_RATE).map(Loaded::Sound),
        FileKind::Pack | FileKind::Data => Ok(Loaded::Nothing),
    }
}
