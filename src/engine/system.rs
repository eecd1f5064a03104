//! The clipboard, message boxes and the browser. A headless engine leaves the real ones alone.

use std::ffi::{CStr, CString};

use super::Engine;
use crate::base::{LogLevel, Result, ensure, error};
use crate::input::replay::Line;
use crate::platform::{self, BoxKind};

/// Anything else could start a program or open a local file.
const URL_SCHEMES: [&str; 3] = ["https://", "http://", "mailto:"];
/// What SDL's X11 message box can show.
const MOST_BUTTONS: usize = 8;

impl Engine {
    pub fn clipboard(&mut self) -> String {
        let text = match (&self.player, self.display.visible()) {
            (Some(player), _) => player.clipboard.clone(),
            (None, Some(window)) => window.clipboard(),
            (None, None) => self.private_clipboard.clone(),
        };
        self.record(|_| Line::Clipboard(text.clone()));
        text
    }

    pub fn set_clipboard(&mut self, text: &CStr) -> Result {
        match (&mut self.player, self.display.visible()) {
            (Some(player), _) => player.clipboard = text.to_string_lossy().into(),
            (None, Some(window)) => window.set_clipboard(text)?,
            (None, None) => self.private_clipboard = text.to_string_lossy().into(),
        }
        Ok(())
    }

    /// Returns the place of the chosen button, from 0. `buttons` are separated by `|`.
    pub fn message_box(&mut self, kind: BoxKind, title: &CStr, message: &CStr, buttons: &str) -> Result<usize> {
        let labels: Vec<_> = buttons.split('|').flat_map(CString::new).collect();
        ensure!(labels.len() <= MOST_BUTTONS, Limit, "a message box has at most {MOST_BUTTONS} buttons");
        if !self.display.context.headless {
            return platform::message_box(kind, title, message, &labels);
        }
        self.outbox.log(LogLevel::Info, format!("{}: {}", title.to_string_lossy(), message.to_string_lossy()));
        Ok(0)
    }

    pub fn open_url(&mut self, url: &str) -> Result {
        let has_scheme =
            |scheme: &&str| url.get(..scheme.len()).is_some_and(|start| start.eq_ignore_ascii_case(scheme));
        ensure!(
            URL_SCHEMES.iter().any(has_scheme),
            InvalidArgument,
            "\"{url}\" is not an http, https or mailto address"
        );
        let plain = CString::new(url).ok().filter(|_| !url.contains(char::is_control));
        let plain = plain.ok_or_else(|| error!(InvalidArgument, "the address has a control character in it"))?;
        if self.display.context.headless || self.player.is_some() {
            self.outbox.log(LogLevel::Info, format!("not opening {url}, since no player is there"));
            return Ok(());
        }
        platform::open_url(&plain)
    }
}
