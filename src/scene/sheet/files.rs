//! Adding the frames of a sheet, or the animations of a list, to the cache. A file that fails adds none.

use std::rc::Rc;

use super::{Frame, Library, PlayMode};
use crate::base::{ErrorCode, Held, Kind, LogLevel, Result};
use crate::draw::Gfx;
use crate::markup::animations::{AnimationList, Listed, Step};
use crate::markup::read_plist;
use crate::markup::sheet::{Entry, Sheet};
use crate::resource::{Search, beside};

impl Library {
    /// Caches a sheet's frames by their names, and its texture by its file's.
    pub fn add_sheet(&mut self, gfx: &mut Gfx, search: &Search, name: &str) -> Result {
        let search = &*search.fenced(name);
        let frames = search.parse(name, |bytes| {
            let Sheet { entries, image } = Sheet::read(bytes)?;
            let own_name = || format!("{}.png", name.rsplit_once('.').map_or(name, |(stem, _)| stem));
            let texture = self.texture(gfx, search, &image.map_or_else(own_name, |image| beside(name, &image)))?;
            let mut frames = Vec::new();
            for Entry { names, region, rotated, trim } in entries {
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

    fn listed_animation(&mut self, gfx: &mut Gfx, listed: &Listed) -> Result<Held> {
        let showing = |step: &Step| {
            let frame = self.require(Kind::SpriteFrame, &step.frame.text).map_err(|error| step.frame.blame(error))?;
            Ok((frame, step.units * listed.unit))
        };
        let frames = listed.steps.iter().map(showing).collect::<Result<Vec<_>>>()?;
        let restores = u32::from(listed.restores) * PlayMode::Restore as u32;
        let mode = restores | (u32::from(listed.loops < 0) * PlayMode::Loop as u32);
        let built = self
            .animation(gfx, &frames, mode, listed.loops.max(0) as u32)
            .map_err(|error| listed.element.blame(error))?;
        Held::insert(&mut self.animations, Rc::new(built), &self.outbox)
    }

    /// Caches a list's animations by their names. Their frames are in the cache, or in sheets that the list names.
    pub fn add_animations(&mut self, gfx: &mut Gfx, search: &Search, name: &str) -> Result {
        let search = &*search.fenced(name);
        let animations = search.parse(name, |bytes| {
            let root = read_plist(bytes)?;
            let list = AnimationList::read(&root)?;
            for sheet in list.sheets {
                // The editors that write these name sheets from the game's folder or from their own.
                let near = beside(name, sheet.text.rsplit(['/', '\\']).next().unwrap_or_default());
                let file = if search.exists(&sheet.text) { &sheet.text } else { &near };
                self.add_sheet(gfx, search, file).map_err(|error| sheet.blame(error))?;
            }
            let (mut built, mut left_out) = (Vec::new(), Vec::new());
            for listed in &list.animations {
                match self.listed_animation(gfx, listed) {
                    Ok(animation) => built.push((listed.name.into(), animation)),
                    Err(error) if error.code() == ErrorCode::NotFound => left_out.push((listed.name, error)),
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
