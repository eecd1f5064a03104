//! What an IT or S3M file asks for. xmrs allocates whatever their headers claim, so that is added up first.

use crate::base::{Result, ensure, limits};

/// A packed sample takes at least a bit for each of its frames.
const FRAMES_IN_A_BYTE: usize = 8;
/// A file that has been cut short claims more than it holds.
const SPARE_FRAMES: usize = 1 << 24;

#[derive(Default)]
struct Claims {
    instruments: usize,
    rows: usize,
    frames: usize,
}

/// A little-endian number of `size` bytes, or 0 past the end.
fn number(bytes: &[u8], at: usize, size: usize) -> usize {
    let field = bytes.get(at..at.saturating_add(size)).unwrap_or_default();
    field.iter().rfold(0, |number, byte| number << 8 | usize::from(*byte))
}

fn of_it(bytes: &[u8]) -> Claims {
    let [orders, instruments, samples, patterns] = [0x20, 0x22, 0x24, 0x26].map(|at| number(bytes, at, 2));
    let offset = |index: usize| number(bytes, 0xC0 + orders + 4 * (instruments + index), 4);
    let has_data = |header: &usize| number(bytes, header + 0x12, 1) & 1 != 0;
    let used_patterns = (samples..samples + patterns).map(offset).filter(|header| *header != 0);
    Claims {
        instruments: instruments.max(samples),
        rows: used_patterns.map(|header| number(bytes, header + 2, 2)).sum(),
        frames: (0..samples).map(offset).filter(has_data).map(|header| number(bytes, header + 0x30, 4)).sum(),
    }
}

fn of_s3m(bytes: &[u8]) -> Claims {
    let [orders, instruments, patterns] = [0x20, 0x22, 0x24].map(|at| number(bytes, at, 2));
    let headers = (0..instruments).map(|index| 16 * number(bytes, 0x60 + orders + 2 * index, 2));
    let sampled = headers.filter(|header| number(bytes, *header, 1) == 1);
    Claims { instruments, rows: 64 * patterns, frames: sampled.map(|header| number(bytes, header + 0x10, 4)).sum() }
}

pub fn check(bytes: &[u8]) -> Result {
    let Claims { instruments, rows, frames } = match bytes {
        _ if bytes.starts_with(b"IMPM") => of_it(bytes),
        _ if bytes.get(44..48) == Some(b"SCRM") => of_s3m(bytes),
        _ => Claims::default(),
    };
    let (most_instruments, most_rows) = (limits::TRACKER_INSTRUMENTS, limits::TRACKER_ROWS);
    ensure!(instruments <= most_instruments, Limit, "tracker music has at most {most_instruments} instruments");
    ensure!(rows <= most_rows, Limit, "the patterns of tracker music have at most {most_rows} rows, not {rows}");
    let most_frames = (bytes.len() * FRAMES_IN_A_BYTE + SPARE_FRAMES).min(limits::SOUND_FRAMES as usize);
    ensure!(frames <= most_frames, Limit, "its samples claim {frames} frames, and it can hold at most {most_frames}");
    Ok(())
}
