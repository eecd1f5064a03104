//! How a saved tree names what its nodes use. A texture that no file holds is stored in the tree's own.

use std::rc::Rc;

use foldhash::HashMap;

use crate::base::{Error, Handle, Held, Rect, Result, ensure, fail};
use crate::draw::{Gfx, Texture, TextureSettings};
use crate::image::Image;
use crate::markup::{Element, Fields, packed};
use crate::resource::Search;
use crate::scene::sheet::Frame;
use crate::scene::tilemap::Map;
use crate::text::{Font, FontSource, Span, Style, Typesetter};

/// The element that is being written or read, and the assets of the whole file.
pub struct Archive<'a> {
    pub fields: Fields,
    pub gfx: &'a mut Gfx,
    pub text: &'a mut Typesetter,
    pub search: &'a Search,
    /// The `<texture>` elements that have been written, and what each texture is called.
    table: Vec<Element>,
    names: HashMap<Handle, String>,
    /// What has been read, by name.
    textures: HashMap<String, Held>,
    fonts: HashMap<(bool, String), Rc<Font>>,
    maps: HashMap<String, Rc<Map>>,
}

fn describe_settings(fields: &mut Fields, settings: &mut TextureSettings) -> Result {
    fields.value("filter", &mut settings.sampler.filter)?;
    fields.value("wrap", &mut settings.sampler.wrap)?;
    fields.value("mipmaps", &mut settings.sampler.mipmaps)?;
    fields.value("premultiplied", &mut settings.premultiplied)?;
    fields.value("pad", &mut settings.pad_to_power_of_two)
}

fn decode(text: &str) -> Result<Image> {
    Image::decode(&packed::from_base64(text)?)
}

impl<'a> Archive<'a> {
    pub fn new(gfx: &'a mut Gfx, text: &'a mut Typesetter, search: &'a Search) -> Self {
        let (table, names, textures, fonts, maps) = Default::default();
        Self { fields: Fields::writing(""), gfx, text, search, table, names, textures, fonts, maps }
    }

    pub fn take_fields(&mut self) -> Fields {
        std::mem::replace(&mut self.fields, Fields::writing(""))
    }

    pub(super) fn take_table(&mut self) -> Vec<Element> {
        std::mem::take(&mut self.table)
    }

    pub fn blame(&self, error: Error) -> Error {
        self.fields.element.blame(error)
    }

    /// A PNG of a texture's exact bytes, premultiplied or not.
    fn encode(&mut self, texture: Handle) -> Result<String> {
        Ok(packed::to_base64(&Image { premultiplied: false, ..self.gfx.image_of(texture)? }.to_png()?))
    }

    /// A file's name where that says everything, and otherwise the id of an entry in the table.
    fn texture_name(&mut self, handle: Handle) -> Result<String> {
        if let Some(name) = self.names.get(&handle) {
            return Ok(name.clone());
        }
        let texture = self.gfx.textures.get(handle)?;
        let (mut settings, file) = (texture.settings(), texture.source().map(str::to_owned));
        if let Some(file) =
            file.as_ref().filter(|file| settings == TextureSettings::default() && !file.starts_with('#'))
        {
            return Ok(file.clone());
        }
        let (mut entry, mut usual) = (Fields::writing("texture"), Fields::writing("texture"));
        let id = entry.mapped("id", format!("#{}", self.table.len() + 1))?;
        describe_settings(&mut entry, &mut settings)?;
        describe_settings(&mut usual, &mut TextureSettings::default())?;
        match file {
            Some(file) => entry.mapped("file", file)?,
            None => entry.mapped("png", self.encode(handle)?)?,
        };
        self.table.push(entry.without(&usual));
        self.names.insert(handle, id.clone());
        Ok(id)
    }

    /// Takes the `<texture>` elements out of a file's root, and loads them.
    pub(super) fn read_table(&mut self, root: &mut Element) -> Result {
        for element in root.children.extract_if(.., |child| child.name == "texture") {
            element.required::<String>("id")?;
            let (mut entry, mut settings) = (Fields::reading(element), TextureSettings::default());
            describe_settings(&mut entry, &mut settings)?;
            let id = entry.mapped("id", String::new())?;
            let texture = match (entry.mapped("file", None::<String>)?, entry.mapped("png", String::new())?) {
                (Some(file), _) => Texture::load(self.search, &file, &settings),
                (None, text) => decode(&text).and_then(|image| Texture::new(image, &settings)),
            };
            self.textures.insert(id, self.gfx.own(texture.map_err(|error| entry.element.blame(error))?)?);
            entry.finish_leaf()?;
        }
        Ok(())
    }

    pub fn frame(&mut self, frame: &mut Option<Rc<Frame>>) -> Result {
        let old = frame.as_deref();
        let whole = |gfx: &Gfx, texture| Rect::of_size(gfx.textures[texture].image_size().as_vec2());
        let name = old.map(|frame| self.texture_name(frame.texture())).transpose()?;
        let name = self.fields.mapped("texture", name)?;
        let region = old.filter(|frame| frame.region() != whole(self.gfx, frame.texture())).map(|frame| frame.region());
        let region = self.fields.mapped("region", region)?;
        let rotated = self.fields.mapped("rotated", old.is_some_and(|frame| frame.rotated))?;
        let trim = self.fields.mapped("trim", old.and_then(Frame::trim))?;
        let Some(name) = name.filter(|_| self.fields.is_reading()) else { return Ok(()) };
        if !self.textures.contains_key(&name) {
            let texture =
                Texture::load(self.search, &name, &TextureSettings::default()).map_err(|error| self.blame(error))?;
            self.textures.insert(name.clone(), self.gfx.own(texture)?);
        }
        let texture = self.textures[&name].handle();
        let read = Frame::new(self.gfx.hold(texture)?, region.unwrap_or(whole(self.gfx, texture)), rotated, trim);
        Ok(*frame = Some(Rc::new(read.map_err(|error| self.blame(error))?)))
    }

    /// What has been drawn on a target.
    pub fn pixels(&mut self, target: Handle) -> Result {
        let text = (!self.fields.is_reading()).then(|| self.encode(target)).transpose()?;
        let Some(text) = self.fields.mapped("png", text)?.filter(|_| self.fields.is_reading()) else { return Ok(()) };
        let mut fill = || {
            let image = decode(&text)?;
            ensure!(image.size == self.gfx.textures[target].image_size(), Damaged, "the png is of another size");
            self.gfx.update_texture(target, image.bounds(), &image.pixels)
        };
        fill().map_err(|error| self.blame(error))
    }

    /// `source` is the file that `map` came from.
    pub fn map(&mut self, source: &str, map: &mut Rc<Map>) -> Result {
        let name = self.fields.mapped("file", source.to_owned())?;
        if self.fields.is_reading() {
            if !self.maps.contains_key(&name) {
                self.maps
                    .insert(name.clone(), Map::load(self.gfx, self.search, &name).map_err(|error| self.blame(error))?);
            }
            *map = self.maps[&name].clone();
        }
        Ok(())
    }

    pub fn font(&mut self, font: &mut Option<Rc<Font>>) -> Result {
        let (file, family) = match font.as_ref().map(|font| font.source.clone()) {
            None => (None, None),
            Some(FontSource::File(file)) => (Some(file), None),
            Some(FontSource::System(family)) => (None, Some(family)),
            Some(FontSource::Memory) => {
                fail!(Unsupported, "a font that was made from memory has no file to be named by")
            }
        };
        let (file, family) = (self.fields.mapped("font", file)?, self.fields.mapped("family", family)?);
        let key = file.map(|file| (true, file)).or(family.map(|family| (false, family)));
        let Some(key) = key.filter(|_| self.fields.is_reading()) else { return Ok(()) };
        if !self.fonts.contains_key(&key) {
            let read = match &key {
                (true, file) => self.text.load_font(self.gfx, self.search, file).map_err(|error| self.blame(error))?,
                (false, family) => self.text.system_font(family),
            };
            self.fonts.insert(key.clone(), Rc::new(read));
        }
        Ok(*font = Some(self.fonts[&key].clone()))
    }

    pub fn style(&mut self, style: &mut Style) -> Result {
        self.font(&mut style.font)?;
        let fields = &mut self.fields;
        fields.value("font_size", &mut style.size)?;
        fields.color("text_color", &mut style.color)?;
        fields.value("bold", &mut style.bold)?;
        fields.value("italic", &mut style.italic)?;
        fields.value("align", &mut style.align)?;
        fields.value("vertical_align", &mut style.vertical_align)?;
        fields.value("box", &mut style.area)?;
        fields.value("line_spacing", &mut style.line_spacing)?;
        fields.value("letter_spacing", &mut style.letter_spacing)?;
        fields.value("outline", &mut style.outline)?;
        fields.color("outline_color", &mut style.outline_color)?;
        fields.value("shadow", &mut style.shadow)?;
        fields.color("shadow_color", &mut style.shadow_color)
    }

    pub fn spans(&mut self, spans: &mut Vec<Span>) -> Result {
        self.fields.list("span", spans, |fields, span| {
            fields.value("end", &mut span.end)?;
            fields.color("color", &mut span.color)?;
            fields.value("font_size", &mut span.size)?;
            fields.value("bold", &mut span.bold)?;
            fields.value("italic", &mut span.italic)
        })
    }
}
