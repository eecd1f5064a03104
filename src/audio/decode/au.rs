//! Sun's AU files.

use std::io::BufReader;

use ausnd::{AuReader, Sample, SampleFormat};

use super::{Decoder, Format, Planes, check_format, split};
use crate::base::{Result, ensure, error};
use crate::resource::Stream;

const CHUNK_FRAMES: usize = 1024;

struct Au {
    reader: AuReader<BufReader<Stream>>,
    channels: usize,
    position: u64,
    samples: Vec<f32>,
}

pub fn open(mut file: Stream) -> Result<(Box<dyn Decoder>, Format)> {
    let mut start = [0; 8];
    file.seek(0).and_then(|()| file.read(&mut start)).and_then(|_| file.seek(0))?;
    ensure!(u64::from_be_bytes(start) & 0xFFFF_FFFF <= file.size(), Damaged, "its AU header is longer than it is");
    let reader =
        AuReader::new(BufReader::new(file)).map_err(|cause| error!(Damaged, "its AU header is wrong: {cause:?}"))?;
    let (rate, channels, encoding) =
        (reader.info().sample_rate, reader.info().channels as usize, reader.info().sample_format);
    check_format(rate, channels)?;
    ensure!(
        !matches!(encoding, SampleFormat::Custom(_)),
        Unsupported,
        "its AU encoding is neither PCM, float, A-law nor mu-law"
    );
    Ok((
        Box::new(Au { reader, channels, position: 0, samples: Vec::new() }),
        Format { rate, is_stereo: channels > 1, frames: None },
    ))
}

impl Decoder for Au {
    fn next(&mut self, planes: &mut Planes) -> Result<Option<u64>> {
        let scaled = |sample| match sample {
            Sample::I8(sample) => f32::from(sample) / 128.0,
            Sample::I16(sample) => f32::from(sample) / 32_768.0,
            Sample::I24(sample) => sample as f32 / 8_388_608.0,
            Sample::I32(sample) => sample as f32 / 2_147_483_648.0,
            Sample::F32(sample) => sample,
            Sample::F64(sample) => sample as f32,
        };
        self.samples.clear();
        // A file that is cut short ends there.
        self.samples.extend(
            std::iter::from_fn(|| self.reader.read_sample().ok()?).take(CHUNK_FRAMES * self.channels).map(scaled),
        );
        split(&self.samples, self.channels, planes);
        let first = self.position;
        self.position += planes[0].len() as u64;
        Ok((self.position > first).then_some(first))
    }

    fn seek(&mut self, frame: u64) -> bool {
        self.position = frame;
        self.reader.seek(frame * self.channels as u64).is_ok()
    }
}
