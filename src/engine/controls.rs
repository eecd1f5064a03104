//! The environment variables with which any program can be tested unedited.

use std::ffi::OsString;
use std::path::PathBuf;

use crate::base::{Result, error, fail};

#[derive(Default)]
pub struct Controls {
    pub headless: bool,
    pub stats: bool,
    pub frames: Option<u64>,
    pub screenshot: Option<PathBuf>,
    pub audio: Option<PathBuf>,
    pub record: Option<PathBuf>,
    pub replay: Option<PathBuf>,
}

fn variable(name: &str) -> Option<OsString> {
    std::env::var_os(name).filter(|value| !value.is_empty())
}

fn switch(name: &str) -> Result<bool> {
    match variable(name) {
        Some(value) if value != "0" && value != "1" => fail!(InvalidArgument, "{name} is {value:?}; it must be 0 or 1"),
        value => Ok(value.is_some_and(|value| value == "1")),
    }
}

/// Made absolute now, in case the game changes its working folder.
fn path(name: &str) -> Result<Option<PathBuf>> {
    Ok(variable(name).map(std::path::absolute).transpose()?)
}

impl Controls {
    pub fn from_environment() -> Result<Self> {
        let count = |value: OsString| {
            let count = value.to_str().and_then(|digits| digits.trim().parse().ok());
            count.ok_or_else(|| error!(InvalidArgument, "HEDGEROW_FRAMES is {value:?}; it must be a count of frames"))
        };
        Ok(Self {
            headless: switch("HEDGEROW_HEADLESS")?,
            stats: switch("HEDGEROW_STATS")?,
            frames: variable("HEDGEROW_FRAMES").map(count).transpose()?,
            screenshot: path("HEDGEROW_SCREENSHOT")?,
            audio: path("HEDGEROW_AUDIO")?,
            record: path("HEDGEROW_RECORD")?,
            replay: path("HEDGEROW_REPLAY")?,
        })
    }
}
