//! A sound: samples in memory, or the means to decode them again for each channel that plays it.

use std::sync::Arc;

use super::decode::{self, AddedFormat, Decoder, Planes, Song};
use super::{GROUP_EFFECTS, GROUP_MUSIC, GROUP_STREAMS};
use crate::base::{Error, Result, ensure, error, limits};
use crate::resource::{Search, Stream};

#[derive(Clone)]
pub enum Material {
    Samples(Arc<Planes>),
    Stream(Arc<Stream>, Option<AddedFormat>),
    Song(Arc<Song>),
}

#[derive(Clone)]
pub struct Sound {
    pub(super) material: Material,
    pub(super) name: Arc<str>,
    pub rate: u32,
    pub is_stereo: bool,
    pub frames: u64,
    /// How many channels may play it at once; 0 is any number.
    pub voice_limit: u32,
}

/// Reads to the end, keeping the samples if there is somewhere to.
fn drain(decoder: &mut dyn Decoder, mut kept: Option<&mut Planes>) -> Result<u64> {
    let (mut chunk, mut frames) = (Planes::default(), 0);
    while decoder.next(&mut chunk)?.is_some() {
        frames += chunk[0].len() as u64;
        if let Some(kept) = &mut kept {
            let limit = limits::SOUND_FRAMES;
            ensure!(frames <= limit, Limit, "it is over {limit} samples long; load it as a stream");
            kept.iter_mut().zip(&chunk).for_each(|(kept, chunk)| kept.extend(chunk));
        }
    }
    Ok(frames)
}

impl Sound {
    /// Tracker music is never decoded ahead, whatever `streams` says.
    pub fn read(search: &Search, file: Stream, streams: bool, mix_rate: u32) -> Result<Self> {
        let name: Arc<str> = file.name().into();
        let read = || {
            let added = search.formats::<AddedFormat>().find(|AddedFormat(open)| open(file.again()).is_some());
            let song = if added.is_some() { None } else { Song::read(&mut file.again(), mix_rate)? };
            let (material, rate, is_stereo, frames) = match song {
                Some(song) => {
                    let frames = song.frames();
                    (Material::Song(Arc::new(song)), mix_rate, true, frames)
                }
                None => {
                    let (mut decoder, format) = decode::open(file.again(), added)?;
                    let mut planes = Planes::default();
                    let frames = match format.frames.filter(|_| streams) {
                        Some(frames) => decoder.next(&mut planes)?.map_or(0, |_| frames),
                        None => drain(&mut *decoder, (!streams).then_some(&mut planes))?,
                    };
                    planes.iter_mut().for_each(Vec::shrink_to_fit);
                    let material = if streams {
                        Material::Stream(Arc::new(file), added.cloned())
                    } else {
                        Material::Samples(Arc::new(planes))
                    };
                    (material, format.rate, format.is_stereo, frames)
                }
            };
            ensure!(frames > 0, Damaged, "it holds no sound");
            Ok(Self { material, name: name.clone(), rate, is_stereo, frames, voice_limit: 0 })
        };
        Error::catching(read).map_err(|error| decode::blame(error, &name))
    }

    /// `samples` are interleaved.
    pub fn of_samples(samples: &[f32], channels: usize, rate: u32) -> Result<Self> {
        decode::check_format(rate, channels)?;
        let frames = (samples.len() / channels) as u64;
        ensure!(
            (1..=limits::SOUND_FRAMES).contains(&frames),
            Limit,
            "a sound has from 1 to {} samples",
            limits::SOUND_FRAMES
        );
        let mut planes = Planes::default();
        decode::split(samples, channels, &mut planes);
        Ok(Self {
            material: Material::Samples(Arc::new(planes)),
            name: "".into(),
            rate,
            is_stereo: channels > 1,
            frames,
            voice_limit: 0,
        })
    }

    pub fn seconds(&self) -> f64 {
        self.frames as f64 / f64::from(self.rate)
    }

    /// The nearest frame, no further than the end.
    pub(super) fn frame_at(&self, seconds: f64) -> u64 {
        ((seconds * f64::from(self.rate)).round() as u64).min(self.frames)
    }

    pub(super) fn usual_group(&self) -> u32 {
        match self.material {
            Material::Samples(_) => GROUP_EFFECTS,
            Material::Stream(..) => GROUP_STREAMS,
            Material::Song(_) => GROUP_MUSIC,
        }
    }

    pub fn samples(&self) -> Option<&Planes> {
        if let Material::Samples(planes) = &self.material { Some(planes) } else { None }
    }

    pub fn song(&self) -> Result<&Song> {
        if let Material::Song(song) = &self.material {
            Ok(song)
        } else {
            Err(error!(InvalidHandle, "the sound is not tracker music"))
        }
    }
}
