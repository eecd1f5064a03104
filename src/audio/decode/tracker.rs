//! MOD, XM, S3M and IT music, played by xmrs.

use std::sync::{Arc, Mutex};

use xmrs::prelude::{Instrument, InstrumentType, Module, PanResetPolicy, Panning};
use xmrsplayer::xmrsplayer::XmrsPlayer;

use super::{Decoder, Planes, tracker_claims};
use crate::base::{Result, ensure, error, limits};
use crate::resource::Stream;

const CHUNK_FRAMES: usize = 256;
/// Where a MOD has its mark.
const MOD_MARK: usize = 1080;
const FULL_SCALE: f32 = 32_768.0;

/// What has a volume of its own in tracker music.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum TrackerPart {
    /// A column of the patterns.
    Channel = 0,
    Instrument = 1,
}

pub struct Song {
    module: Module,
    rate: u32,
    /// The rows in the order of their playing: each one's entry in the module's timeline, and its first frame.
    rows: Vec<(usize, u64)>,
    frames: u64,
    volumes: Mutex<[Vec<f32>; 2]>,
}

type Load = fn(&[u8]) -> std::result::Result<Module, xmrs::tracker::import::bin_reader::ImportError>;

fn loader(start: &[u8]) -> Option<Load> {
    let is_other =
        [&b"RIFF"[..], b"OggS", b"fLaC", b"FORM", b"ID3", b".snd"].iter().any(|mark| start.starts_with(mark));
    Some(match start.get(MOD_MARK..) {
        _ if is_other => return None,
        _ if start.starts_with(b"Extended Module:") => Module::load_xm,
        _ if start.starts_with(b"IMPM") => Module::load_it,
        _ if start.get(44..48) == Some(b"SCRM") => Module::load_s3m,
        Some(
            b"M.K."
            | b"M!K!"
            | b"FLT4"
            | b"FLT8"
            | b"OKTA"
            | b"CD81"
            | [b'1'..=b'9', b'C', b'H', b'N']
            | [b'1'..=b'3', b'0'..=b'9', b'C', b'H'],
        ) => Module::load_mod,
        _ => return None,
    })
}

/// In IT a note leaves its channel's pan alone unless its instrument has one, but xmrs would centre it.
fn keep_channel_pans(module: &mut Module) {
    let is_centred = |instrument: &Instrument| match &instrument.instr_type {
        InstrumentType::Default(plain) => plain
            .sample
            .iter()
            .flatten()
            .map(|sample| sample.panning)
            .chain([plain.voice.default_pan])
            .all(|pan| pan == Panning::CENTER),
        _ => true,
    };
    if module.instrument.iter().all(is_centred) {
        module.quirks.pan_reset_policy = PanResetPolicy::Never;
    }
}

impl Song {
    /// Nothing for a file of another kind.
    pub fn read(file: &mut Stream, rate: u32) -> Result<Option<Self>> {
        let mut bytes = vec![0; file.size().min(MOD_MARK as u64 + 4) as usize];
        file.read(&mut bytes)?;
        let (Some(load), start) = (loader(&bytes), bytes.len()) else { return Ok(None) };
        ensure!(file.size() <= limits::FILE_BYTES, Limit, "tracker music has at most {} bytes", limits::FILE_BYTES);
        bytes.resize(file.size() as usize, 0);
        file.read(&mut bytes[start..])?;
        tracker_claims::check(&bytes)?;
        let mut module = load(&bytes).map_err(|cause| error!(Damaged, "the tracker music is damaged: {cause:?}"))?;
        if bytes.starts_with(b"IMPM") {
            keep_channel_pans(&mut module);
        }
        let (mut rows, mut seconds) = (Vec::new(), 0.0f64);
        for (at, entry) in module.timeline_map.entries.iter().enumerate().filter(|(_, entry)| entry.song == 0) {
            rows.push((at, (seconds * f64::from(rate)).round() as u64));
            seconds += f64::from(entry.speed_at_row) * 2.5 / f64::from(entry.bpm_at_row.max(1));
        }
        let volumes = Mutex::new([vec![1.0; module.get_num_channels()], vec![1.0; module.instrument.len()]]);
        Ok(Some(Self { module, rate, rows, frames: (seconds * f64::from(rate)).round() as u64, volumes }))
    }

    pub fn frames(&self) -> u64 {
        self.frames
    }

    pub fn order_count(&self) -> usize {
        self.module.song_length(0)
    }

    fn row_at(&self, frame: u64) -> (usize, u64) {
        self.rows[self.rows.partition_point(|(_, start)| *start <= frame).saturating_sub(1)]
    }

    fn place_of(&self, entry: usize) -> [u32; 2] {
        let entry = &self.module.timeline_map.entries[entry];
        [entry.order_idx, entry.row_idx]
    }

    /// The order and the row that are playing at a time.
    pub fn place_at(&self, seconds: f64) -> [u32; 2] {
        self.place_of(self.row_at((seconds * f64::from(self.rate)).round() as u64).0)
    }

    /// When a row of an order is first played.
    pub fn time_of(&self, place: [u32; 2]) -> Result<f64> {
        let found = self.rows.iter().find(|(entry, _)| self.place_of(*entry) == place);
        let missing = || error!(InvalidArgument, "the music never plays row {} of order {}", place[1], place[0]);
        found.map(|(_, start)| *start as f64 / f64::from(self.rate)).ok_or_else(missing)
    }

    pub fn count(&self, part: TrackerPart) -> usize {
        self.volumes.lock().unwrap()[part as usize].len()
    }

    /// Runs `work` on the volume of one channel or instrument.
    pub fn with_volume<T>(&self, part: TrackerPart, index: usize, work: impl FnOnce(&mut f32) -> T) -> Result<T> {
        let volumes = &mut self.volumes.lock().unwrap()[part as usize];
        let count = volumes.len();
        volumes
            .get_mut(index)
            .map(work)
            .ok_or_else(|| error!(InvalidArgument, "index {index} is past the {count} {part}s"))
    }

    /// One that `repeats` goes on from the song's own restart point, and never ends.
    pub fn play(self: Arc<Self>, repeats: bool) -> Box<dyn Decoder> {
        let instruments = vec![None; self.module.get_num_channels()];
        let player = Player::new(self, |song| XmrsPlayer::new(&song.module, song.rate, 0));

        Box::new(Performance { player, instruments, repeats, entry: None, position: 0 })
    }
}

self_cell::self_cell!(
    struct Player {
        owner: Arc<Song>,
        #[not_covariant]
        dependent: XmrsPlayer,
    }
);

struct Performance {
    player: Player,
    /// What each channel last played.
    instruments: Vec<Option<usize>>,
    repeats: bool,
    /// The row that is playing, in the timeline, which goes back only when the song starts again.
    entry: Option<usize>,
    position: u64,
}

impl Decoder for Performance {
    fn next(&mut self, planes: &mut Planes) -> Result<Option<u64>> {
        let Self { repeats, player, instruments, entry, position } = self;
        let first = *position;
        planes.iter_mut().for_each(Vec::clear);
        player.with_dependent_mut(|song, player| {
            let [by_channel, by_instrument] = song.volumes.lock().unwrap().clone();
            let is_plain = by_channel.iter().chain(&by_instrument).all(|volume| *volume == 1.0);
            let loudness = f32::from(player.samples_apply_volume(&[(8192, 0)]).0) / 8192.0;
            for _ in 0..CHUNK_FRAMES {
                let sounds =
                    if is_plain { player.sample(true).map(Ok) } else { player.samples_from_channels().map(Err) };
                let (Some(sounds), now) = (sounds, player.timeline_index()) else { break };
                if !*repeats && *entry > Some(now) {
                    *entry = Some(usize::MAX);
                    break;
                }
                *position += 1;
                if let before = entry.replace(now)
                    && before != Some(now)
                {
                    let cells = song.module.row_at(0, player.playing_pattern(), player.playing_row());
                    let struck = instruments.iter_mut().zip(cells).filter(|(_, (cell, _))| *cell != Default::default());
                    struck.for_each(|(playing, (_, instrument))| *playing = instrument.or(*playing));
                    if before > Some(now) {
                        *position = 1 + song.rows
                            [song.rows.partition_point(|(entry, _)| *entry < now).min(song.rows.len() - 1)]
                        .1;
                    }
                }
                let pair = |(left, right): (i16, i16)| glam::Vec2::new(left.into(), right.into()) / FULL_SCALE;
                let weighed = |((sound, volume), instrument): (((i16, i16), &f32), &Option<usize>)| {
                    pair(sound) * loudness * volume * instrument.and_then(|at| by_instrument.get(at)).unwrap_or(&1.0)
                };
                let frame = sounds
                    .map_or_else(|each| each.into_iter().zip(&by_channel).zip(&*instruments).map(weighed).sum(), pair);
                planes.iter_mut().zip(frame.to_array()).for_each(|(plane, sample)| plane.push(sample));
            }
        });
        Ok((!planes[0].is_empty()).then_some(first))
    }

    fn seek(&mut self, frame: u64) -> bool {
        let (entry, start) = self.player.borrow_owner().row_at(frame);
        (self.entry, self.position) = (None, start);
        self.player.with_dependent_mut(|_, player| player.goto_entry(entry))
    }
}
