//! The compressed wrappers that texture files ship in: gzip, and cocos2d's CCZ.

use std::borrow::Cow;
use std::io::Read;

use flate2::bufread::{GzDecoder, ZlibDecoder};

use super::texel::big_endian;
use crate::base::{Error, Result, ensure, fail, limits};

const CCZ_HEADER_BYTES: usize = 16;

/// The file inside, or `bytes` itself when it has no wrapper.
pub fn unwrap(bytes: &[u8]) -> Result<Cow<'_, [u8]>> {
    match bytes {
        // Gzip keeps the size last, and CCZ in its header.
        [0x1F, 0x8B, 8, .., a, b, c, d] => inflate(GzDecoder::new(bytes), u32::from_le_bytes([*a, *b, *c, *d])),
        [b'C', b'C', b'Z', b'!', 0, 0, ..] => {
            let size = big_endian(bytes, 12)?;
            inflate(ZlibDecoder::new(&bytes[CCZ_HEADER_BYTES..]), size)
        }
        [b'C', b'C', b'Z', b'!', ..] => fail!(Unsupported, "only CCZ files compressed with zlib can be read"),
        [b'C', b'C', b'Z', b'p', ..] => fail!(Unsupported, "it is an encrypted CCZ file; export it without a key"),
        _ => Ok(bytes.into()),
    }
}

fn inflate(reader: impl Read, claimed: u32) -> Result<Cow<'static, [u8]>> {
    let (claimed, limit) = (u64::from(claimed), limits::FILE_BYTES);
    ensure!(claimed <= limit, Limit, "it claims to unpack to {claimed} bytes, over the limit of {limit}");
    let mut bytes = Vec::new();
    reader.take(claimed + 1).read_to_end(&mut bytes).map_err(|cause| Error::from(cause).about("it is damaged"))?;
    ensure!(bytes.len() as u64 == claimed, Damaged, "it is damaged: it does not unpack to its {claimed} bytes");
    Ok(bytes.into())
}
