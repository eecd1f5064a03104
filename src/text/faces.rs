//! The outline fonts that are known: the built-in family, those that the host has loaded, and the system's.
//!
//! The system's are listed only when a family is asked for by name or a character is missing, since that can be slow.

use std::rc::{Rc, Weak};
use std::sync::Arc;

use cosmic_text::fontdb::{self, Database, ID, Query, Source, Stretch, Style, Weight};
use cosmic_text::{Buffer, FontSystem, Metrics};

use crate::base::{Result, error};

/// The name of the built-in family, which no installed one has.
const BUILT_IN: &str = "hedgerow";
/// A fixed locale gives the same picture on every machine with the same fonts.
const LOCALE: &str = "en-US";
/// Shaped words are forgotten once they have not been used for this many sweeps, which are this many frames apart.
const SWEEPS_KEPT: u64 = 2;
const SWEEP_FRAMES: u32 = 300;

pub struct Family {
    pub name: String,
    /// The weight and style that it has unless a text asks for more.
    weight: Weight,
    style: Style,
}

pub struct Faces {
    pub system: FontSystem,
    pub buffer: Buffer,
    pub fallbacks: Vec<Rc<Family>>,
    pub words: Vec<super::plain::Words>,
    built_in: Rc<Family>,
    /// The faces that the host has loaded.
    loaded: Vec<(Weak<Family>, ID)>,
    loads: u64,
    has_listed_system: bool,
    frames: u32,
}

/// Adds a face under a name of our own, so that two files of one family stay apart.
fn add_face(database: &mut Database, bytes: Arc<dyn AsRef<[u8]> + Send + Sync>, name: &str) -> Option<(Family, ID)> {
    // The library tries every face that a collection claims, and this one claims over 65,535.
    if matches!((*bytes).as_ref(), [b't', b't', b'c', b'f', _, _, _, _, high, next, ..] if high | next != 0) {
        return None;
    }
    let mut parsed = Database::new();
    parsed.load_font_source(Source::Binary(bytes));
    let mut face = parsed.faces().next()?.clone();
    face.families = vec![(name.into(), fontdb::Language::English_UnitedStates)];
    face.stretch = Stretch::Normal;
    let family = Family { name: name.into(), weight: face.weight, style: face.style };
    Some((family, database.push_face_info(face)))
}

fn simplified(name: &str) -> String {
    name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

impl Faces {
    pub fn new() -> Self {
        let mut database = Database::new();
        add_face(&mut database, Arc::new(notosans::REGULAR_TTF), BUILT_IN);
        add_face(&mut database, Arc::new(notosans::BOLD_TTF), BUILT_IN);
        Self {
            system: FontSystem::new_with_locale_and_db(LOCALE.into(), database),
            buffer: Buffer::new_empty(Metrics::new(1.0, 1.0)),
            fallbacks: Vec::new(),
            words: Vec::new(),
            built_in: Rc::new(Family { name: BUILT_IN.into(), weight: Weight::NORMAL, style: Style::Normal }),
            loaded: Vec::new(),
            loads: 0,
            has_listed_system: false,
            frames: 0,
        }
    }

    /// Changes the database, and starts again with nothing cached from the old one.
    fn rebuild(&mut self, change: impl FnOnce(&mut Database)) {
        let mut database = std::mem::take(self.system.db_mut());
        change(&mut database);
        self.system = FontSystem::new_with_locale_and_db(LOCALE.into(), database);
    }

    fn forget_released(&mut self) {
        let released: Vec<_> = self.loaded.extract_if(.., |(family, _)| family.strong_count() == 0).collect();
        if !released.is_empty() {
            self.rebuild(|database| released.into_iter().for_each(|(_, face)| database.remove_face(face)));
        }
    }

    pub fn add(&mut self, bytes: &[u8]) -> Result<Rc<Family>> {
        self.forget_released();
        self.loads += 1;
        let name = format!("{BUILT_IN} {}", self.loads);
        let unknown = || error!(Unsupported, "it is not a TrueType, OpenType, BMFont, HGE or character-map font");
        let (family, face) = add_face(self.system.db_mut(), Arc::new(bytes.to_vec()), &name).ok_or_else(unknown)?;
        let family = Rc::new(family);
        self.loaded.push((Rc::downgrade(&family), face));
        self.system.shape_run_cache = Default::default();
        self.system.get_font(face, family.weight).map(|_| family).ok_or_else(|| error!(Damaged, "the font is damaged"))
    }

    /// Says whether there are more faces than before.
    pub fn list_system(&mut self) -> bool {
        let is_first = !std::mem::replace(&mut self.has_listed_system, true);
        if is_first {
            self.rebuild(Database::load_system_fonts);
        }
        is_first
    }

    /// Takes family names, PostScript names such as Helvetica-Bold, and `serif` and `monospace`.
    pub fn find(&mut self, names: &str) -> Rc<Family> {
        self.list_system();
        let database = self.system.db();
        let named = |wanted: &str| {
            let wanted = simplified(wanted);
            let mut families = database.faces().flat_map(|face| &face.families);
            if let Some((name, _)) = families.find(|(name, _)| simplified(name) == wanted) {
                return Some(Family { name: name.clone(), weight: Weight::NORMAL, style: Style::Normal });
            }
            let face = database.faces().find(|face| simplified(&face.post_script_name) == wanted)?;
            Some(Family { name: face.families.first()?.0.clone(), weight: face.weight, style: face.style })
        };
        let find = |wanted: &str| match wanted.trim() {
            "serif" => [database.family_name(&fontdb::Family::Serif), "DejaVu Serif"].into_iter().find_map(named),
            "monospace" => {
                [database.family_name(&fontdb::Family::Monospace), "DejaVu Sans Mono"].into_iter().find_map(named)
            }
            other => named(other),
        };
        names.split(',').find_map(find).map_or_else(|| self.built_in.clone(), Rc::new)
    }

    pub fn built_in(&self) -> Rc<Family> {
        self.built_in.clone()
    }

    /// The family's nearest face, with the weight and style to ask for it by.
    pub fn choose(&self, family: &Family, bold: bool, italic: bool) -> (Option<ID>, Weight, Style) {
        let weight = if bold { family.weight.max(Weight::BOLD) } else { family.weight };
        let style = if italic { Style::Italic } else { family.style };
        let query = Query { families: &[fontdb::Family::Name(&family.name)], weight, stretch: Stretch::Normal, style };
        let face = self.system.db().query(&query).and_then(|id| self.system.db().face(id));
        (face.map(|face| face.id), face.map_or(weight, |face| face.weight), style)
    }

    pub fn is_bold(&self, face: ID) -> bool {
        self.system.db().face(face).is_some_and(|face| face.weight >= Weight::SEMIBOLD)
    }

    pub fn end_frame(&mut self) {
        self.frames = (self.frames + 1) % SWEEP_FRAMES;
        if self.frames == 0 {
            self.system.shape_run_cache.trim(SWEEPS_KEPT);
            self.forget_released();
            self.words.clear();
        }
    }
}
