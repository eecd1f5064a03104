//! HGE's resource scripts. A fault is reported with its line, and reading goes on after it.

use std::collections::HashSet;

use super::tokens::{Token, Tokens};
use crate::base::{Error, Result, ensure, error, fail, limits};
use crate::resource::{Search, fold, normalize};

/// What an entry of a resource script declares.
#[repr(u32)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::EnumString)]
#[strum(ascii_case_insensitive)]
pub enum EntryType {
    #[default]
    Resource = 1,
    Texture = 2,
    Sound = 3,
    Music = 4,
    Stream = 5,
    Target = 6,
    Sprite = 7,
    Animation = 8,
    Font = 9,
    Particle = 10,
    Distortion = 11,
    StringTable = 12,
}

/// The numbers of an entry, each as the script's key of that name gives it, or its default. Switches are 0 or 1.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct EntryValues {
    pub resgroup: i32,
    pub mipmap: u32,
    pub amplify: i32,
    pub size: [i32; 2],
    pub zbuffer: u32,
    pub rect: [f32; 4],
    pub hotspot: [f32; 2],
    pub flip: [u32; 2],
    pub color: u32,
    pub zorder: f32,
    /// HGE's bits: 1 adds the colour, 2 blends by alpha instead of adding, and 4 writes depth.
    pub blendmode: u32,
    pub frames: i32,
    pub fps: f32,
    /// HGE's bits: 1 is reversed, 2 goes there and back, and 4 loops.
    pub mode: u32,
    pub scale: f32,
    pub proportion: f32,
    pub tracking: f32,
    pub spacing: f32,
    pub rotation: f32,
    pub mesh: [i32; 2],
}

#[derive(Clone, Default)]
pub struct Entry {
    pub of_type: EntryType,
    pub name: Vec<u8>,
    pub filename: Vec<u8>,
    pub texture: Vec<u8>,
    pub sprite: Vec<u8>,
    pub values: EntryValues,
}

/// Each word, its bit, and whether it sets that.
type Switches = [(&'static str, u32, bool); 6];
const BLENDS: Switches = [
    ("COLORMUL", 1, false),
    ("COLORADD", 1, true),
    ("ALPHAADD", 2, false),
    ("ALPHABLEND", 2, true),
    ("NOZWRITE", 4, false),
    ("ZWRITE", 4, true),
];
const MODES: Switches = [
    ("FORWARD", 1, false),
    ("REVERSE", 1, true),
    ("NOPINGPONG", 2, false),
    ("PINGPONG", 2, true),
    ("NOLOOP", 4, false),
    ("LOOP", 4, true),
];

fn each<T>(outs: &mut [T], words: &[Token], read: impl Fn(&str) -> Option<T>, wanted: &str) -> Result {
    ensure!(words.len() == outs.len(), Damaged, "it takes {} values, not {}", outs.len(), words.len());
    for (out, word) in outs.iter_mut().zip(words) {
        *out = read(&word.text()).ok_or_else(|| error!(Damaged, "\"{}\" is not {wanted}", word.text()))?;
    }
    Ok(())
}

impl Entry {
    fn new(of_type: EntryType) -> Self {
        let values = EntryValues {
            amplify: 50,
            size: [256; 2],
            color: u32::MAX,
            zorder: 0.5,
            blendmode: 2,
            frames: 1,
            fps: 12.0,
            mode: 4,
            scale: 1.0,
            proportion: 1.0,
            spacing: 1.0,
            mesh: [2; 2],
            ..EntryValues::default()
        };
        Self { of_type, values, ..Self::default() }
    }

    fn set(&mut self, key: &str, words: &[Token]) -> Result {
        use std::slice::from_mut as one;
        let number = |word: &str| word.trim_end_matches('f').parse().ok().filter(|number: &f32| number.is_finite());
        let floats = |outs: &mut [f32]| each(outs, words, number, "a number");
        let integers = |outs: &mut [i32]| {
            each(outs, words, |word| word.parse().ok().or(number(word).map(|number| number as i32)), "a number")
        };
        let truths = |outs: &mut [u32]| {
            each(outs, words, |word| word.to_lowercase().parse::<bool>().ok().map(u32::from), "true or false")
        };
        let name = |out: &mut Vec<u8>| {
            let most = limits::SCRIPT_NAME_BYTES;
            ensure!(words[0].bytes.len() <= most, Limit, "a name has at most {most} bytes");
            each(one(out), words, |_| Some(words[0].bytes.into()), "a name")
        };
        let bits = |out: &mut u32, switches: Switches| {
            words.iter().try_for_each(|word| {
                let known = switches.iter().find(|(name, ..)| name.eq_ignore_ascii_case(&word.text()));
                let (_, bit, is_on) =
                    known.ok_or_else(|| error!(Damaged, "\"{}\" is not one of its words", word.text()))?;
                Ok(*out = if *is_on { *out | bit } else { *out & !bit })
            })
        };
        let values = &mut self.values;
        match &*key.to_lowercase() {
            "filename" => name(&mut self.filename),
            "texture" => name(&mut self.texture),
            "sprite" => name(&mut self.sprite),
            "resgroup" => integers(one(&mut values.resgroup)),
            "amplify" => integers(one(&mut values.amplify)),
            "frames" => integers(one(&mut values.frames)),
            "size" => integers(&mut values.size),
            "mesh" => integers(&mut values.mesh),
            "mipmap" => truths(one(&mut values.mipmap)),
            "zbuffer" => truths(one(&mut values.zbuffer)),
            "flip" => truths(&mut values.flip),
            "rect" => floats(&mut values.rect),
            "hotspot" => floats(&mut values.hotspot),
            "zorder" => floats(one(&mut values.zorder)),
            "fps" => floats(one(&mut values.fps)),
            "scale" => floats(one(&mut values.scale)),
            "proportion" => floats(one(&mut values.proportion)),
            "tracking" => floats(one(&mut values.tracking)),
            "spacing" => floats(one(&mut values.spacing)),
            "rotation" => floats(one(&mut values.rotation)),
            "color" => each(
                one(&mut values.color),
                words,
                |word| u32::from_str_radix(word.trim_start_matches("0x"), 16).ok(),
                "a colour in hex",
            ),
            "blendmode" => bits(&mut values.blendmode, BLENDS),
            "mode" => bits(&mut values.mode, MODES),
            _ => fail!(Damaged, "there is no such key"),
        }
    }
}

#[derive(Default)]
pub struct Script {
    pub entries: Vec<Entry>,
    pub faults: Vec<Error>,
    places: foldhash::HashMap<(EntryType, Vec<u8>), usize>,
    files: HashSet<String>,
}

impl Script {
    pub fn load(search: &Search, name: &str) -> Result<Self> {
        let mut script = Self::default();
        script.include(&search.fenced(name), name, 0).map(|()| script)
    }

    fn include(&mut self, search: &Search, name: &str, depth: u32) -> Result {
        ensure!(depth < limits::INCLUDE_DEPTH, Limit, "includes nest deeper than {}", limits::INCLUDE_DEPTH);
        if !self.files.insert(fold(&normalize(name)).into()) {
            return Ok(());
        }
        let bytes = search.read(name)?;
        let bytes = super::tokens::without_mark(&bytes);
        let mut tokens = Tokens::new(&bytes, false);
        while let Some(first) = tokens.next() {
            let mut faults = Vec::new();
            let read = if first.text().eq_ignore_ascii_case("Include") {
                tokens.word().and_then(|file| self.include(search, &search.decode(file.bytes), depth + 1))
            } else {
                self.read_entry(first, &mut tokens, &mut faults)
                    .inspect_err(|_| _ = tokens.find(|token| token.is(b'}')))
            };
            faults.extend(read.err().map(|fault| first.blame(fault)));
            self.faults.extend(faults.into_iter().map(|fault| fault.in_file(name)));
        }
        Ok(())
    }

    fn read_entry(&mut self, first: Token, tokens: &mut Tokens, faults: &mut Vec<Error>) -> Result {
        let of_type =
            first.text().parse().map_err(|_| error!(Damaged, "\"{}\" is not a type of resource", first.text()))?;
        let (name, mut entry) = (tokens.word()?, Entry::new(of_type));
        ensure!(
            !self.places.contains_key(&(of_type, name.bytes.into())),
            Damaged,
            "\"{}\" is defined already",
            name.text()
        );
        if tokens.take_mark(b':') {
            let base = tokens.word()?;
            match self.places.get(&(of_type, base.bytes.into())) {
                Some(at) => entry = self.entries[*at].clone(),
                None => {
                    faults.push(base.blame(error!(Damaged, "the base \"{}\" is not defined before this", base.text())))
                }
            }
        }
        ensure!(tokens.take_mark(b'{'), Damaged, "\"{}\" is not followed by {{", name.text());
        while !tokens.take_mark(b'}') {
            let key = tokens.word()?;
            ensure!(tokens.take_mark(b'='), Damaged, "\"{}\" is not followed by =", key.text());
            let mut words = vec![tokens.word()?];
            while tokens.take_mark(b',') && !tokens.is_at_key() {
                words.push(tokens.word()?);
            }
            faults.extend(entry.set(&key.text(), &words).err().map(|fault| key.blame(fault.about(key.text()))));
        }
        self.places.insert((of_type, name.bytes.into()), self.entries.len());
        Ok(self.entries.push(Entry { name: name.bytes.into(), ..entry }))
    }
}
