//! WAV, AIFF, MPEG audio, Ogg Vorbis and FLAC, through Symphonia.

use std::io::{self, Read, Seek, SeekFrom};

use symphonia::core::codecs::audio::well_known::{
    CODEC_ID_ADPCM_IMA_QT, CODEC_ID_ADPCM_IMA_WAV, CODEC_ID_ADPCM_MS, CODEC_ID_FLAC, CODEC_ID_VORBIS,
};
use symphonia::core::codecs::audio::{AudioDecoder, AudioDecoderOptions};
use symphonia::core::errors::Error as Fault;
use symphonia::core::formats::probe::Hint;
use symphonia::core::formats::{FormatReader, SeekMode, SeekTo, TrackType};
use symphonia::core::io::{MediaSource, MediaSourceStream};
use symphonia::core::units::Timestamp;

use super::{Decoder, Format, Planes, check_format, split};
use crate::base::{Error, Result, error};
use crate::resource::Stream;

/// A packet can depend on those before it, so a seek lands this many frames early.
const RUN_UP: u64 = 16_384;
const RIFF_HEADER: u64 = 12;
const RIFF_LENGTH: std::ops::Range<u64> = 4..8;
/// WAV's format tags for MPEG audio.
const MPEG_TAGS: [[u8; 2]; 2] = [[0x50, 0], [0x55, 0]];

/// A file from byte `start` on.
struct Source {
    file: Stream,
    start: u64,
    /// Many WAVs state a wrong length for the whole file, so it is read as not stated.
    hides_length: bool,
}

impl Read for Source {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (from, count) = (self.file.position(), Read::read(&mut self.file, buffer)?);
        let in_header = buffer[..count].iter_mut().zip(from..RIFF_LENGTH.end);
        in_header.filter(|(_, at)| self.hides_length && RIFF_LENGTH.contains(at)).for_each(|(byte, _)| *byte = 0xFF);
        Ok(count)
    }
}

impl Seek for Source {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let to = if let SeekFrom::Start(offset) = to { SeekFrom::Start(offset.saturating_add(self.start)) } else { to };
        Seek::seek(&mut self.file, to).map(|position| position.saturating_sub(self.start))
    }
}

impl MediaSource for Source {
    fn is_seekable(&self) -> bool {
        true
    }

    fn byte_len(&self) -> Option<u64> {
        Some(self.file.size() - self.start)
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::IoError(cause) => cause.downcast().unwrap_or_else(Self::from),
            Fault::Unsupported(what) if what.contains("no suitable format") => {
                error!(Unsupported, "it is not WAV, MP3, Ogg Vorbis, FLAC, AIFF, AU, MOD, XM, S3M or IT")
            }
            Fault::Unsupported(what) => error!(Unsupported, "{what}"),
            other => error!(Damaged, "{other}"),
        }
    }
}

struct Packets {
    reader: Box<dyn FormatReader>,
    decoder: Box<dyn AudioDecoder>,
    track: u32,
    rate: u32,
    is_stereo: bool,
    /// Symphonia seeks to the wrong place in ADPCM, which is quick to decode from the start instead.
    can_seek: bool,
    /// The time stamp of the first frame that is not padding.
    origin: i64,
    /// Unknown after a seek, until a packet tells.
    position: Option<u64>,
    samples: Vec<f32>,
}

pub fn open(mut file: Stream, header: &[u8; 22]) -> Result<(Box<dyn Decoder>, Format)> {
    // MPEG audio inside a WAV is found by its own frames, once the WAV's mark is out of sight.
    let start =
        if header.starts_with(b"RIFF") && MPEG_TAGS.contains(&[header[20], header[21]]) { RIFF_HEADER } else { 0 };
    file.seek(start)?;
    let source = MediaSourceStream::new(
        Box::new(Source { file, start, hides_length: header.starts_with(b"RIFF") }),
        Default::default(),
    );
    let reader = symphonia::default::get_probe().probe(&Hint::new(), source, Default::default(), Default::default())?;
    let track =
        reader.default_track(TrackType::Audio).and_then(|track| Some((track, track.codec_params.as_ref()?.audio()?)));
    let (track, codec) = track.ok_or_else(|| error!(Unsupported, "it has no sound in a coding that Hedgerow reads"))?;
    let (rate, channels) =
        (codec.sample_rate.unwrap_or(0), codec.channels.as_ref().map_or(0, |channels| channels.count()));
    check_format(rate, channels)?;
    let decoder = symphonia::default::get_codecs().make_audio_decoder(codec, &AudioDecoderOptions::default())?;
    // MPEG's length can be a guess, and a WAV that was written to a pipe states none that is true.
    let frames = track.num_frames.filter(|_| [CODEC_ID_FLAC, CODEC_ID_VORBIS].contains(&codec.codec));
    let can_seek = ![CODEC_ID_ADPCM_MS, CODEC_ID_ADPCM_IMA_WAV, CODEC_ID_ADPCM_IMA_QT].contains(&codec.codec);
    let (origin, track, is_stereo) = (track.start_ts.get().max(0), track.id, channels > 1);
    let packets =
        Packets { can_seek, reader, decoder, track, rate, is_stereo, origin, position: Some(0), samples: Vec::new() };
    Ok((Box::new(packets), Format { rate, is_stereo, frames }))
}

impl Decoder for Packets {
    fn next(&mut self, planes: &mut Planes) -> Result<Option<u64>> {
        loop {
            let packet = match self.reader.next_packet() {
                Ok(Some(packet)) if packet.track_id == self.track => packet,
                Ok(Some(_)) => continue,
                Ok(None) | Err(Fault::ResetRequired) => return Ok(None),
                Err(Fault::IoError(cause)) if cause.kind() == io::ErrorKind::UnexpectedEof => return Ok(None),
                Err(fault) => return Err(fault.into()),
            };
            match self.decoder.decode(&packet) {
                Ok(decoded) if decoded.is_empty() => continue,
                Ok(decoded) if decoded.spec().rate() == self.rate => {
                    decoded.copy_to_vec_interleaved(&mut self.samples);
                    split(&self.samples, decoded.num_planes(), planes);
                }
                // As in any player, a bad packet is skipped.
                Ok(_) | Err(Fault::DecodeError(_) | Fault::IoError(_)) => continue,
                Err(fault) => return Err(fault.into()),
            }
            let [left, right] = planes;
            if self.is_stereo == right.is_empty() {
                right.clear();
                right.extend(left.iter().filter(|_| self.is_stereo));
            }
            let stamped = packet.pts.get() + packet.trim_start.get() as i64 - self.origin;
            let first = self.position.unwrap_or(stamped.max(0) as u64);
            self.position = Some(first + left.len() as u64);
            return Ok(Some(first));
        }
    }

    fn seek(&mut self, frame: u64) -> bool {
        let Some(early) = frame.checked_sub(RUN_UP).filter(|early| self.can_seek && *early > RUN_UP) else {
            return false;
        };
        self.position = None;
        self.decoder.reset();
        self.reader
            .seek(
                SeekMode::Accurate,
                SeekTo::Timestamp { ts: Timestamp::new(early as i64 + self.origin), track_id: self.track },
            )
            .is_ok()
    }
}
