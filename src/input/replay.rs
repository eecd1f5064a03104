//! A play session as lines of text that a person can write. `docs/replay.md` describes the format.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::codes::{self, ControllerAxis, ControllerButton, Key, MouseButton};
use super::{Event, EventKind};
use crate::base::{Result, ensure, error, fail};

pub(crate) const FORMAT_VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq)]
pub enum Line {
    Version(u32),
    Seed(u64),
    /// The window's size and density when it opened, in the fields of a resize event.
    Window(Event),
    Event(Event),
    /// What the clipboard holds from this frame on.
    Clipboard(String),
    /// How many background jobs are still unfinished in this frame.
    Loading(usize),
    /// Runs frames, of which the first gets the lines above. Without a step, each is a sixtieth of a second.
    Frames(u64, Option<f32>),
}

#[derive(Clone, Copy)]
enum Field {
    Key,
    Symbol,
    Locks,
    MouseButton,
    ControllerButton,
    Axis,
    Code,
    Device,
    Count,
    X,
    Y,
    Dx,
    Dy,
    Value,
    Text,
}

/// The fields of an event's line, and how many of them must be there.
fn fields(kind: EventKind) -> (&'static [Field], usize) {
    use EventKind as Kind;
    use Field::*;
    match kind {
        Kind::KeyDown | Kind::KeyUp => (&[Key, Symbol, Locks], 1),
        Kind::Text | Kind::DropFile => (&[Text], 1),
        Kind::Composition => (&[Code, Count, Text], 3),
        Kind::MouseMove => (&[X, Y, Dx, Dy], 2),
        Kind::MouseDown | Kind::MouseUp => (&[MouseButton, X, Y, Count], 3),
        Kind::Wheel => (&[Dx, Dy], 2),
        Kind::TouchDown | Kind::TouchMove | Kind::TouchUp => (&[Device, X, Y], 3),
        Kind::ControllerAdded => (&[Device, Text], 1),
        Kind::ControllerRemoved => (&[Device], 1),
        Kind::ControllerDown | Kind::ControllerUp => (&[Device, ControllerButton], 2),
        Kind::ControllerAxis => (&[Device, Axis, Value], 3),
        Kind::Resize => (&[X, Y, Value], 2),
        _ => (&[], 0),
    }
}

/// What an event has where its line leaves fields out.
fn defaults(kind: EventKind, code: u32) -> Event {
    let symbol = if matches!(kind, EventKind::KeyDown | EventKind::KeyUp) { codes::us_symbol(code) } else { 0 };
    let count = matches!(kind, EventKind::MouseDown | EventKind::MouseUp).into();
    Event { code, symbol, count, value: f32::from(kind == EventKind::Resize), ..Event::new(kind) }
}

fn number<T: FromStr>(word: &str) -> Result<T> {
    word.parse().map_err(|_| error!(Damaged, "\"{word}\" is not a number that fits here"))
}

/// A name of `T`, or `#` and a number for a code that has none.
fn code<T: FromStr>(word: &str, what: &str, value: fn(T) -> u32) -> Result<u32> {
    match word.strip_prefix('#') {
        Some(digits) => number(digits),
        None => word.parse().map(value).map_err(|_| error!(Damaged, "\"{word}\" is not the name of {what}")),
    }
}

fn code_name<T: Into<&'static str>>(named: Option<T>, code: u32) -> String {
    named.map_or_else(|| format!("#{code}"), |named| named.into().into())
}

/// The rest of a line: as it stands, or a JSON string.
fn text(rest: &str) -> Result<String> {
    match rest.starts_with('"') {
        true => serde_json::from_str(rest).map_err(|cause| error!(Damaged, "the quoted text is malformed: {cause}")),
        false => Ok(rest.into()),
    }
}

fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

/// A comment after values starts with `#` and a space, since `#` and digits is a code.
fn is_comment(rest: &str) -> bool {
    rest.starts_with("# ")
}

fn next_word<'a>(rest: &mut &'a str) -> &'a str {
    let (word, after) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
    *rest = after.trim_start();
    word
}

impl Field {
    fn read(self, rest: &mut &str, event: &mut Event) -> Result {
        let word = if matches!(self, Self::Text) { std::mem::take(rest) } else { next_word(rest) };
        match self {
            Self::Key => *event = defaults(event.kind, code(word, "a key", |key: Key| key as u32)?),
            Self::Symbol => {
                event.symbol = word.parse::<char>().map(u32::from).or_else(|_| number(word.trim_start_matches('#')))?
            }
            Self::Locks => event.modifiers = number(word)?,
            Self::MouseButton => event.code = code(word, "a mouse button", |button: MouseButton| button as u32)?,
            Self::ControllerButton => event.code = code(word, "a button", |button: ControllerButton| button as u32)?,
            Self::Axis => event.code = code(word, "an axis", |axis: ControllerAxis| axis as u32)?,
            Self::Code => event.code = number(word)?,
            Self::Device => event.device = number(word)?,
            Self::Count => event.count = number(word)?,
            Self::X => event.position.x = number(word)?,
            Self::Y => event.position.y = number(word)?,
            Self::Dx => event.delta.x = number(word)?,
            Self::Dy => event.delta.y = number(word)?,
            Self::Value => event.value = number(word)?,
            Self::Text => event.text = text(word)?,
        }
        Ok(())
    }

    fn write(self, event: &Event) -> String {
        match self {
            Self::Key => code_name(Key::from_repr(event.code), event.code),
            Self::Symbol => char::from_u32(event.symbol)
                .filter(|symbol| !symbol.is_whitespace() && !symbol.is_control() && *symbol != '#')
                .map_or_else(|| format!("#{}", event.symbol), String::from),
            Self::Locks => (event.modifiers & codes::LOCKS).to_string(),
            Self::MouseButton => code_name(MouseButton::from_repr(event.code), event.code),
            Self::ControllerButton => code_name(ControllerButton::from_repr(event.code), event.code),
            Self::Axis => code_name(ControllerAxis::from_repr(event.code), event.code),
            Self::Code => event.code.to_string(),
            Self::Device => event.device.to_string(),
            Self::Count => event.count.to_string(),
            Self::X => event.position.x.to_string(),
            Self::Y => event.position.y.to_string(),
            Self::Dx => event.delta.x.to_string(),
            Self::Dy => event.delta.y.to_string(),
            Self::Value => event.value.to_string(),
            Self::Text => quoted(&event.text),
        }
    }
}

fn read_event(kind: EventKind, rest: &mut &str) -> Result<Event> {
    let (fields, required) = fields(kind);
    let mut event = defaults(kind, 0);
    for (at, field) in fields.iter().enumerate() {
        if rest.is_empty() || is_comment(rest) && at >= required {
            ensure!(at >= required, Damaged, "it needs {required} values and has {at}");
            break;
        }
        field.read(rest, &mut event)?;
    }
    event.check().map(|()| event)
}

fn write_event(out: &mut fmt::Formatter, word: &str, event: &Event) -> fmt::Result {
    let ((fields, required), usual) = (fields(event.kind), defaults(event.kind, event.code));
    let unusual = fields.iter().rposition(|field| field.write(event) != field.write(&usual));
    out.write_str(word)?;
    let count = unusual.map_or(0, |last| last + 1).max(required);
    fields[..count].iter().try_for_each(|field| write!(out, " {}", field.write(event)))
}

impl FromStr for Line {
    type Err = crate::base::Error;

    fn from_str(mut rest: &str) -> Result<Self> {
        let rest = &mut rest;
        let line = match &*next_word(rest).to_ascii_lowercase() {
            "hedgerow-replay" => match number(next_word(rest))? {
                version @ ..=FORMAT_VERSION => Self::Version(version),
                version => {
                    fail!(Unsupported, "it is in format {version}, and this Hedgerow reads up to {FORMAT_VERSION}")
                }
            },
            "seed" => Self::Seed(number(next_word(rest))?),
            "window" => Self::Window(read_event(EventKind::Resize, rest)?),
            "clipboard" => Self::Clipboard(text(std::mem::take(rest))?),
            "loading" => Self::Loading(number(next_word(rest))?),
            "frames" => {
                let count = number(next_word(rest))?;
                let step =
                    (!rest.is_empty() && !is_comment(rest)).then(|| number::<f32>(next_word(rest))).transpose()?;
                ensure!(count > 0, Damaged, "the count of frames is 0");
                ensure!(step.is_none_or(|step| step.is_finite() && step >= 0.0), Damaged, "the step is not a time");
                Self::Frames(count, step)
            }
            word => match word.parse() {
                Ok(EventKind::JobDone | EventKind::ChannelDone) | Err(_) => {
                    fail!(Damaged, "\"{word}\" is not an event, or frames, seed or window")
                }
                Ok(kind) => Self::Event(read_event(kind, rest)?),
            },
        };
        ensure!(rest.is_empty() || is_comment(rest), Damaged, "\"{rest}\" is left over");
        Ok(line)
    }
}

impl Display for Line {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Version(version) => write!(out, "hedgerow-replay {version}"),
            Self::Seed(seed) => write!(out, "seed {seed}"),
            Self::Window(event) => write_event(out, "window", event),
            Self::Event(event) => write_event(out, event.kind.into(), event),
            Self::Clipboard(text) => write!(out, "clipboard {}", quoted(text)),
            Self::Loading(count) => write!(out, "loading {count}"),
            Self::Frames(count, None) => write!(out, "frames {count}"),
            Self::Frames(count, Some(step)) => write!(out, "frames {count} {step}"),
        }
    }
}

/// Reads a whole replay, so that a mistake anywhere in it is reported before the game starts.
pub fn parse(bytes: &[u8]) -> Result<Vec<Line>> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    ensure!(!malformed, Damaged, "it is not UTF-8 text");
    let numbered =
        text.lines().zip(1..).flat_map(|(line, number)| line.split('\r').map(move |line| (line.trim(), number)));
    numbered
        .filter(|(line, _)| !line.is_empty() && !line.starts_with('#'))
        .map(|(line, number)| {
            line.parse().map_err(|error: crate::base::Error| error.about(format_args!("line {number}")))
        })
        .collect()
}
