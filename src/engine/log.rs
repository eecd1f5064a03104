//! Where log lines go, and keeping one that repeats every frame from flooding them.

use std::io::Write;
use std::rc::Rc;

use foldhash::HashMap;

use crate::base::{Host, LogLevel};

/// A line is logged again only after this many frames without it.
const QUIET_FRAMES: u64 = 60;
const REMEMBERED_LINES: usize = 1024;

/// Says whether it took the line, which that of a plugin that has been uninstalled does not.
pub type Sink = Rc<dyn Fn(&mut Host, LogLevel, &str) -> bool>;

pub struct Log {
    sink: Sink,
    /// The frame in which each line was last seen.
    recent: HashMap<String, u64>,
    frame: u64,
}

impl Default for Log {
    fn default() -> Self {
        Self { sink: standard_error(), recent: HashMap::default(), frame: 0 }
    }
}

fn standard_error() -> Sink {
    Rc::new(|_, level, line| writeln!(std::io::stderr(), "hedgerow: {level}: {line}").is_ok())
}

impl Log {
    pub fn set_sink(&mut self, sink: Option<Sink>) {
        self.sink = sink.unwrap_or_else(standard_error);
        self.recent.clear();
    }

    pub fn sink(&self) -> Sink {
        let sink = self.sink.clone();
        Rc::new(move |host, level, line| sink(host, level, line) || standard_error()(host, level, line))
    }

    pub fn begin_frame(&mut self) {
        self.frame += 1;
    }

    /// Where to send `line`, unless it is a repeat.
    pub fn admit(&mut self, line: &str) -> Option<Sink> {
        if self.recent.len() >= REMEMBERED_LINES {
            self.recent.clear();
        }
        let last_seen = self.recent.insert(line.into(), self.frame);
        last_seen.is_none_or(|frame| self.frame - frame > QUIET_FRAMES).then(|| self.sink())
    }
}
