//! Sprite frames and animations, and the cache that keeps them, and other assets, by name.

mod animation;
mod files;
mod frame;

use std::rc::{Rc, Weak};

use foldhash::HashMap;

use crate::base::handle::EngineTag;
use crate::base::pool::Counts;
use crate::base::{Handle, Held, Kind, Outbox, Pool, Rect, Result, error};
use crate::draw::{Gfx, Texture, TextureSettings};
use crate::resource::{Search, fold, normalize};
pub use animation::{Animation, PlayMode};
pub use frame::Frame;

/// How many of the frames that sprites were last made with are remembered, so that like sprites share one.
const RECENT: usize = 64;

pub struct Cached {
    /// As it was first spelled.
    pub name: Box<str>,
    pub object: Held,
    /// The key of the file that brought it in.
    file: Option<Rc<str>>,
}

pub struct Library {
    pub frames: Pool<Rc<Frame>>,
    pub animations: Pool<Rc<Animation>>,
    cache: HashMap<(u32, String), Cached>,
    recent: [(Handle, Option<Rect>, Weak<Frame>); RECENT],
    outbox: Rc<Outbox>,
}

/// A texture or a font is named by its file, and so ignores case and the kind of slash.
fn key(kind: Kind, name: &str) -> (u32, String) {
    let is_file = matches!(kind, Kind::Texture | Kind::Font);
    (kind as u32, if is_file { fold(&normalize(name)).into() } else { name.into() })
}

#[inline(never)]
fn new_plain_frame(gfx: &mut Gfx, texture: Handle, region: Option<Rect>) -> Result<Rc<Frame>> {
    let region = region.unwrap_or(Rect::of_size(gfx.textures.get(texture)?.image_size().as_vec2()));
    Frame::new(gfx.hold(texture)?, region, false, None).map(Rc::new)
}

impl Library {
    pub fn new(tag: &EngineTag, outbox: &Rc<Outbox>) -> Self {
        Self {
            frames: Pool::new(Kind::SpriteFrame, tag),
            animations: Pool::new(Kind::Animation, tag),
            cache: HashMap::default(),
            recent: [const { (Handle::NONE, None, Weak::new()) }; RECENT],
            outbox: outbox.clone(),
        }
    }

    pub fn object_count(&self) -> usize {
        self.frames.count() + self.animations.count()
    }

    /// An upright, untrimmed frame of a region, which defaults to the whole image.
    #[inline(always)]
    pub fn plain_frame(&mut self, gfx: &mut Gfx, texture: Handle, region: Option<Rect>) -> Result<Rc<Frame>> {
        let corner =
            region.map_or(0, |region| (region.x.to_bits() ^ region.y.to_bits() >> 7).wrapping_mul(0x9E37_79B9) >> 26);
        let recent = &mut self.recent[(texture.slot() + corner as usize) % RECENT];
        match recent.2.upgrade().filter(|_| recent.0 == texture && recent.1 == region) {
            Some(frame) => Ok(frame),
            None => {
                new_plain_frame(gfx, texture, region).inspect(|frame| *recent = (texture, region, Rc::downgrade(frame)))
            }
        }
    }

    /// The frame of a sprite frame's handle, or of the whole of a texture's.
    #[inline(always)]
    pub fn picture(&mut self, gfx: &mut Gfx, picture: Handle) -> Result<Rc<Frame>> {
        match picture.kind() {
            Kind::SpriteFrame => self.frames.get(picture).cloned(),
            _ => self.plain_frame(gfx, picture, None),
        }
    }

    pub fn own_frame(&mut self, frame: Rc<Frame>) -> Result<Held> {
        Held::insert(&mut self.frames, frame, &self.outbox)
    }

    pub fn find(&self, kind: Kind, name: &str) -> Option<Handle> {
        self.cache.get(&key(kind, name)).map(|cached| cached.object.handle())
    }

    pub fn require(&self, kind: Kind, name: &str) -> Result<Handle> {
        self.find(kind, name).ok_or_else(|| {
            let likeness =
                |other: &&Cached| (strsim::normalized_damerau_levenshtein(name, &other.name) * 1000.0) as u32;
            let nearest = self.all(kind).into_iter().max_by_key(likeness).filter(|other| likeness(other) > 700);
            let hint = nearest
                .map_or("; has its file been added?".into(), |other| format!("; did you mean \"{}\"?", other.name));
            error!(NotFound, "the cache has no {kind} \"{name}\"{hint}")
        })
    }

    /// Sorted by name.
    pub fn all(&self, kind: Kind) -> Vec<&Cached> {
        let mut found: Vec<_> = self.cache.values().filter(|cached| cached.object.handle().kind() == kind).collect();
        found.sort_by(|a, b| a.name.cmp(&b.name));
        found
    }

    /// Replaces whatever of that kind has the name.
    pub fn put(&mut self, name: &str, object: Held) {
        self.cache.insert(key(object.handle().kind(), name), Cached { name: name.into(), object, file: None });
    }

    /// Adds what a file defines. Of two things of one name, the first stays.
    fn put_all(&mut self, file: &str, objects: Vec<(String, Held)>) {
        let file = Some(key(Kind::Texture, file).1.into());
        for (name, object) in objects {
            let entry = self.cache.entry(key(object.handle().kind(), &name));
            entry.or_insert_with(|| Cached { name: name.into(), object, file: file.clone() });
        }
    }

    pub fn remove(&mut self, kind: Kind, name: &str) {
        self.cache.remove(&key(kind, name));
    }

    pub fn clear(&mut self) {
        self.cache.clear();
    }

    pub fn remove_file(&mut self, file: &str) {
        let file = key(Kind::Texture, file).1;
        self.cache.retain(|_, cached| cached.file.as_deref() != Some(&file));
    }

    /// Removes the objects of a kind that `goes`, which is told how many names each has.
    pub fn remove_where(&mut self, kind: Kind, goes: impl Fn(&Self, Handle, u64) -> bool) {
        let mut names = HashMap::<Handle, u64>::default();
        self.all(kind).iter().for_each(|cached| *names.entry(cached.object.handle()).or_default() += 1);
        names.retain(|object, count| goes(self, *object, *count));
        self.cache.retain(|_, cached| !names.contains_key(&cached.object.handle()));
    }

    /// Whether nothing but the cache, under so many names, keeps a frame or an animation.
    pub fn is_unused(&self, object: Handle, names: u64) -> bool {
        match object.kind() {
            Kind::SpriteFrame => self.frames.references(object) == names && Rc::strong_count(&self.frames[object]) == 1,
            _ => self.animations.references(object) == names && Rc::strong_count(&self.animations[object]) == 1,
        }
    }

    /// The cached texture of a file, which is loaded if there is none.
    pub fn texture(&mut self, gfx: &mut Gfx, search: &Search, name: &str) -> Result<Handle> {
        if let Some(texture) = self.find(Kind::Texture, name) {
            return Ok(texture);
        }
        let texture = gfx.own(Texture::load(search, name, &TextureSettings::default())?)?;
        let handle = texture.handle();
        self.put(name, texture);
        Ok(handle)
    }
}
