//! A scheme: a palette, a font, and a theme for each kind of widget and each of its parts. `docs/ui-looks.md` has the
//! format of its files, in which the built-in themes are written too.

use std::cell::RefCell;
use std::rc::Rc;

use foldhash::HashMap;
use strum::{EnumCount, VariantArray};

use super::theme::{Ink, Look, Swatch, Theme, WidgetState, check_edge};
use crate::base::{Result, ensure, limits};
use crate::markup::{Element, Fields};
use crate::scene::archive::Archive;
use crate::text::Font;

pub(crate) const FORMAT_VERSION: u32 = 1;
pub(crate) const ROOT: &str = "scheme";

/// The schemes that need no files.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum BuiltIn {
    Dark = 0,
    Light = 1,
}

crate::markup::named_value!(BuiltIn);

/// Widgets keep the inner pointer, so a change makes a new one, by which they know of it.
pub type SharedScheme = Rc<RefCell<Rc<Scheme>>>;

#[derive(Clone, Default)]
pub struct Scheme {
    /// The file or the built-in scheme that it came from.
    pub source: String,
    pub palette: [u32; Swatch::COUNT],
    pub font: Option<Rc<Font>>,
    pub font_size: f32,
    pub spacing: f32,
    /// By owner and then by part. An empty owner stands for any, and an empty part for the widget's body.
    themes: HashMap<String, Vec<(String, Rc<Theme>)>>,
}

fn read_look(fields: &mut Fields, archive: &mut Option<&mut Archive>, look: &mut Look) -> Result {
    fields.value("fill", &mut look.fill)?;
    fields.value("text", &mut look.text)?;
    fields.value("line", &mut look.line)?;
    let mut frame = None;
    with_assets(fields, archive, |archive| archive.frame(&mut frame))?;
    Ok(look.frame = frame.or(look.frame.take()))
}

fn with_assets(
    fields: &mut Fields,
    archive: &mut Option<&mut Archive>,
    read: impl FnOnce(&mut Archive) -> Result,
) -> Result {
    let Some(archive) = archive else { return Ok(()) };
    std::mem::swap(&mut archive.fields, fields);
    let outcome = read(archive);
    std::mem::swap(&mut archive.fields, fields);
    outcome
}

impl Scheme {
    pub fn built_in(which: BuiltIn) -> Self {
        let palette = match which {
            BuiltIn::Dark => include_str!("schemes/dark.xml"),
            BuiltIn::Light => include_str!("schemes/light.xml"),
        };
        let mut scheme = Self { source: <&str>::from(which).into(), ..Self::default() };
        for text in [include_str!("schemes/themes.xml"), palette] {
            let read = Element::parse_text(text).and_then(|root| scheme.read(Fields::reading(root), None));
            read.expect("the built-in schemes are sound");
        }
        scheme
    }

    pub fn load(archive: &mut Archive, name: &str) -> Result<Self> {
        archive.search.parse(name, |bytes| {
            let root = Element::parse(bytes)?;
            let version: u32 = root.expect(ROOT)?.required("version")?;
            ensure!(
                version <= FORMAT_VERSION,
                Unsupported,
                "it is in format {version}, and this Hedgerow reads up to {FORMAT_VERSION}"
            );
            let mut fields = Fields::reading(root);
            fields.mapped("version", version)?;
            let mut scheme = Self { source: name.into(), ..Self::built_in(fields.mapped("base", BuiltIn::Dark)?) };
            scheme.read(fields, Some(archive)).map(|()| scheme)
        })
    }

    pub fn shared(self) -> SharedScheme {
        Rc::new(RefCell::new(Rc::new(self)))
    }

    fn read(&mut self, mut root: Fields, mut archive: Option<&mut Archive>) -> Result {
        let mut font = None;
        with_assets(&mut root, &mut archive, |archive| archive.font(&mut font))?;
        let (size, spacing) =
            (root.mapped("font_size", self.font_size.max(1.0))?, root.mapped("spacing", self.spacing)?);
        self.set_font(font, size).and(check_edge(spacing, "the spacing")).map_err(|error| root.element.blame(error))?;
        self.spacing = spacing;
        for child in root.finish()? {
            let mut fields = Fields::reading(child);
            match &*fields.element.name {
                "palette" => {
                    let mut swatches = Swatch::VARIANTS.iter().zip(&mut self.palette);
                    swatches.try_for_each(|(swatch, color)| fields.color(swatch.into(), color))?;
                    fields.finish_leaf()?;
                }
                "theme" => self.read_theme(fields, &mut archive)?,
                other => return Err(fields.element.fault(format_args!("<{other}> does not belong here"))),
            }
        }
        Ok(())
    }

    fn read_theme(&mut self, mut fields: Fields, archive: &mut Option<&mut Archive>) -> Result {
        let place = Element { line: fields.element.line, ..Element::default() };
        let (names, like) = (fields.mapped("for", Vec::<String>::new())?, fields.mapped("like", None::<String>)?);
        let first = names.first().ok_or_else(|| place.fault("<theme> has no for"))?;
        let mut theme = match like {
            Some(like) => self
                .named(&like)
                .cloned()
                .ok_or_else(|| place.fault(format_args!("there is no theme called \"{like}\"")))?,
            None => self.named(first).cloned().unwrap_or_default(),
        };
        if let Some(kind) = fields.mapped("kind", None)? {
            let looks = theme.looks.map(|look| Look { text: look.text, ..Look::default() });
            theme = Theme { kind, padding: theme.padding, looks, ..Theme::default() };
        }
        fields.value("radius", &mut theme.radius)?;
        fields.value("border", &mut theme.border)?;
        fields.value("shadow", &mut theme.shadow)?;
        fields.value("padding", &mut theme.padding)?;
        fields.value("slices", &mut theme.slices)?;
        read_look(&mut fields, archive, &mut theme.looks[0])?;
        for child in fields.finish()? {
            let state = WidgetState::VARIANTS.iter().position(|state| <&str>::from(state) == child.name);
            let state = state.ok_or_else(|| child.fault(format_args!("<{}> is not a state", child.name)))?;
            let mut fields = Fields::reading(child);
            read_look(&mut fields, archive, &mut theme.looks[state])?;
            fields.finish_leaf()?;
        }
        theme.check().map_err(|error| place.blame(error))?;
        let theme = Rc::new(theme);
        Ok(names.iter().for_each(|name| self.set_theme(name, theme.clone())))
    }

    pub fn set_font(&mut self, font: Option<Rc<Font>>, size: f32) -> Result {
        let limit = limits::FONT_SIZE;
        ensure!(
            size > 0.0 && size <= limit,
            InvalidArgument,
            "a font size of {size} is not above 0 and at most {limit}"
        );
        Ok((self.font, self.font_size) = (font, size))
    }

    /// `name` is `owner`, `owner.part` or `.part`.
    pub fn set_theme(&mut self, name: &str, theme: Rc<Theme>) {
        let (owner, part) = name.split_once('.').unwrap_or((name, ""));
        let parts = self.themes.entry(owner.into()).or_default();
        parts.retain(|(known, _)| known != part);
        parts.push((part.into(), theme));
    }

    pub fn named(&self, name: &str) -> Option<&Theme> {
        let (owner, part) = name.split_once('.').unwrap_or((name, ""));
        self.theme(&[owner], part).map(|theme| &**theme)
    }

    /// The theme that the first of `owners` to have one has for a part, or else the one for any owner.
    pub fn theme(&self, owners: &[&str], part: &str) -> Option<&Rc<Theme>> {
        let of =
            |owner: &&str| self.themes.get(*owner)?.iter().find(|(known, _)| known == part).map(|(_, theme)| theme);
        owners.iter().filter(|owner| !owner.is_empty()).chain(&[""]).find_map(of)
    }

    pub fn color(&self, ink: Ink) -> u32 {
        match ink {
            Ink::Fixed(color) => color,
            Ink::Named(swatch) => self.palette[swatch as usize],
        }
    }
}
