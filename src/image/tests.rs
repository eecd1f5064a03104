//! What no common tool can write. The C tests cover the other formats.

use std::io::Write;

use flate2::Compression;
use flate2::write::DeflateEncoder;

use super::*;

#[test]
fn an_apple_png_gets_its_channels_and_straight_alpha_back() {
    let mut scanline = DeflateEncoder::new(Vec::new(), Compression::default());
    // No filter, then premultiplied BGRA: opaque orange, and 40% of (255, 100, 0).
    scanline.write_all(&[0, 0, 128, 255, 255, 0, 40, 102, 102]).unwrap();
    let mut png = b"\x89PNG\r\n\x1a\n".to_vec();
    cgbi::add_chunk(&mut png, b"CgBI", &[0x50, 0, 0x20, 2]);
    cgbi::add_chunk(&mut png, b"IHDR", &[0, 0, 0, 2, 0, 0, 0, 1, 8, 6, 0, 0, 0]);
    let deflated = scanline.finish().unwrap();
    deflated.chunks(5).for_each(|part| cgbi::add_chunk(&mut png, b"IDAT", part));
    cgbi::add_chunk(&mut png, b"IEND", &[]);
    assert_eq!(Image::decode(&png).unwrap().pixels, [0xFFFF_8000, 0x66FF_6400]);
}
