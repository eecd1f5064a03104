//! Recording everything that makes one run differ from another, and playing it back.

use std::collections::VecDeque;
use std::fmt::Write as _;
use std::fs::File;
use std::io::Write as _;
use std::path::{Path, PathBuf};

use super::clock::STANDARD_STEP;
use crate::base::{Error, Result};
use crate::input::Event;
use crate::input::replay::{self, FORMAT_VERSION, Line};

pub struct Player {
    lines: VecDeque<Line>,
    pub seed: Option<u64>,
    pub window: Option<Event>,
    pub clipboard: String,
    /// How many background jobs this frame leaves unfinished.
    pub loading: usize,
    /// What is left of the current `frames` line.
    frames: u64,
    step: f32,
}

impl Player {
    pub fn open(path: &Path) -> Result<Self> {
        let lines = std::fs::read(path).map_err(Error::from).and_then(|bytes| replay::parse(&bytes));
        let mut lines = VecDeque::from(lines.map_err(|error| error.in_file(path.display()).about("HEDGEROW_REPLAY"))?);
        let (mut seed, mut window, mut clipboard) = (None, None, String::new());
        // A game can ask for these before its first frame.
        for line in lines.iter().take_while(|line| !matches!(line, Line::Frames(..))) {
            match line {
                Line::Seed(number) => seed = Some(*number),
                Line::Window(event) => window = Some(event.clone()),
                Line::Clipboard(text) => clipboard.clone_from(text),
                _ => {}
            }
        }
        if matches!(lines.back(), Some(Line::Event(_))) {
            lines.push_back(Line::Frames(1, None));
        }
        Ok(Self { lines, seed, window, clipboard, loading: 0, frames: 0, step: STANDARD_STEP })
    }

    /// Adds the next frame's events and returns its step, or nothing at the end.
    pub fn next_frame(&mut self, events: &mut Vec<Event>) -> Option<f32> {
        while self.frames == 0 {
            self.loading = 0;
            loop {
                match self.lines.pop_front()? {
                    Line::Event(event) => events.push(event),
                    Line::Clipboard(text) => self.clipboard = text,
                    Line::Loading(count) => self.loading = count,
                    Line::Frames(count, step) => {
                        break (self.frames, self.step) = (count, step.unwrap_or(STANDARD_STEP));
                    }
                    Line::Version(_) | Line::Seed(_) | Line::Window(_) => {}
                }
            }
        }
        self.frames -= 1;
        Some(self.step)
    }
}

pub struct Recorder {
    path: PathBuf,
    /// Made at the first frame, so that a program that fails to start does not wipe an earlier recording.
    file: Option<File>,
    unwritten: String,
}

impl Recorder {
    pub fn new(path: PathBuf, seed: u64) -> Self {
        let mut recorder = Self { path, file: None, unwritten: String::new() };
        recorder.add(&Line::Version(FORMAT_VERSION));
        recorder.add(&Line::Seed(seed));
        recorder
    }

    pub fn add(&mut self, line: &Line) {
        writeln!(self.unwritten, "{line}").expect("writing to a string cannot fail");
    }

    /// Writes the frame out, so that the recording of a game that crashes leads up to the crash.
    pub fn end_frame(&mut self, step: f32) -> Result {
        self.add(&Line::Frames(1, Some(step).filter(|step| *step != STANDARD_STEP)));
        let mut write = || -> Result {
            let file = match &mut self.file {
                Some(file) => file,
                None => self.file.insert(File::create(&self.path)?),
            };
            Ok(file.write_all(self.unwritten.as_bytes())?)
        };
        let written = write();
        self.unwritten.clear();
        written.map_err(|error| error.in_file(self.path.display()).about("HEDGEROW_RECORD"))
    }
}
