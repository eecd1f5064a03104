//! Binary data inside a text file: base64, around a compressed stream or not.

use std::io::{Read, Write};

use base64::Engine;
use base64::engine::general_purpose::{STANDARD, STANDARD_PAD_INDIFFERENT};
use flate2::bufread::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use crate::base::{Error, Result, ensure, error, fail};

pub fn from_base64(text: &str) -> Result<Vec<u8>> {
    let digits: Vec<u8> = text.bytes().filter(|byte| !byte.is_ascii_whitespace()).collect();
    STANDARD_PAD_INDIFFERENT.decode(digits).map_err(|cause| error!(Damaged, "the data is not base64: {cause}"))
}

pub fn to_base64(bytes: &[u8]) -> String {
    STANDARD.encode(bytes)
}

/// Unpacks data that must come to `size` bytes. `method` is empty, gzip, zlib or zstd.
pub fn unpack(bytes: &[u8], method: &str, size: usize) -> Result<Vec<u8>> {
    let reader: Box<dyn Read> = match method {
        "" => Box::new(bytes),
        "gzip" => Box::new(GzDecoder::new(bytes)),
        "zlib" => Box::new(ZlibDecoder::new(bytes)),
        "zstd" => {
            Box::new(StreamingDecoder::new(bytes).map_err(|cause| error!(Damaged, "the data is damaged: {cause}"))?)
        }
        _ => fail!(Unsupported, "the compression \"{method}\" is not gzip, zlib or zstd"),
    };
    let mut unpacked = Vec::new();
    let read = reader.take(size as u64 + 1).read_to_end(&mut unpacked);
    read.map_err(|cause| Error::from(cause).about("the data is damaged"))?;
    ensure!(unpacked.len() == size, Damaged, "the data does not come to the {size} bytes that it should");
    Ok(unpacked)
}

pub fn zlib(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::default());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}
