//! Game controllers, numbered by the lowest free place when they are plugged in.

use sdl2::sys::*;

use super::sdl::{self, Subsystem};
use crate::base::{Result, limits};

pub struct Controllers {
    /// SDL's id for each, and its handle.
    places: [Option<(i32, *mut SDL_GameController)>; limits::CONTROLLERS],
    /// Missing where SDL cannot start it; the game then runs without controllers.
    _subsystem: Option<Subsystem>,
}

impl Controllers {
    pub fn new(wanted: bool) -> Self {
        let subsystem = wanted.then(|| Subsystem::start(SDL_INIT_GAMECONTROLLER).ok()).flatten();
        Self { places: [None; _], _subsystem: subsystem }
    }

    pub fn place_of(&self, id: i32) -> Option<u32> {
        self.places.iter().position(|place| place.is_some_and(|(known, _)| known == id)).map(|place| place as u32)
    }

    /// Opens the device at SDL's `index`, and returns its place and name.
    pub fn open(&mut self, index: i32) -> Option<(u32, String)> {
        let place = self.places.iter().position(Option::is_none)?;
        // SAFETY: SDL checks the index, and the name is a C string or null.
        unsafe {
            let id = SDL_JoystickGetDeviceInstanceID(index);
            self.place_of(id).is_none().then_some(())?;
            let controller = sdl::non_null(SDL_GameControllerOpen(index)).ok()?;
            self.places[place] = Some((id, controller));
            Some((place as u32, sdl::text(SDL_GameControllerName(controller))))
        }
    }

    pub fn close(&mut self, place: u32) {
        if let Some((_, controller)) = self.places[place as usize].take() {
            // SAFETY: it was open, and has just been forgotten.
            unsafe { SDL_GameControllerClose(controller) };
        }
    }

    pub fn rumble(&mut self, place: u32, strengths: [f32; 2], seconds: f32) -> bool {
        let [low, high] = strengths.map(|strength| (strength * f32::from(u16::MAX)) as u16);
        // SAFETY: the controller is open.
        let start =
            |(_, controller)| unsafe { SDL_GameControllerRumble(controller, low, high, (seconds * 1000.0) as u32) };
        self.places[place as usize].map(start) == Some(0)
    }

    /// Takes mappings in SDL's text format.
    pub fn add_mappings(&mut self, database: &[u8]) -> Result {
        // SAFETY: SDL reads the bytes and frees its reader before it returns.
        let count = unsafe {
            SDL_GameControllerAddMappingsFromRW(SDL_RWFromConstMem(database.as_ptr().cast(), database.len() as i32), 1)
        };
        sdl::check(count)
    }
}

impl Drop for Controllers {
    fn drop(&mut self) {
        (0..limits::CONTROLLERS as u32).for_each(|place| self.close(place));
    }
}
