//! Cameras, through V4L2.

use std::time::{Duration, Instant};

use linuxvideo::format::{PixFormat, PixelFormat};
use linuxvideo::stream::ReadStream;
use linuxvideo::{BufType, CapabilityFlags};

use crate::Result;
use crate::frame::Format;

const PATIENCE: Duration = Duration::from_secs(5);

/// Each camera's path and name.
pub fn list() -> Vec<[String; 2]> {
    let describe = |device: linuxvideo::Device| {
        let about = device
            .capabilities()
            .ok()
            .filter(|about| about.device_capabilities().contains(CapabilityFlags::VIDEO_CAPTURE))?;
        Some([device.path().ok()?.to_string_lossy().into(), about.card().into()])
    };
    let mut cameras: Vec<[String; 2]> =
        linuxvideo::list().into_iter().flatten().flatten().filter_map(describe).collect();
    cameras.sort_by_key(|[path, _]| (path.len(), path.clone()));
    cameras
}

pub struct Device {
    stream: ReadStream,
    pub format: Format,
    pub size: [u32; 2],
}

impl Device {
    pub fn open(path: &str, [width, height]: [u32; 2]) -> Result<Self> {
        let device =
            linuxvideo::Device::open(path).map_err(|cause| format!("it cannot be opened as a camera: {cause}"))?;
        let offered: Vec<_> =
            device.formats(BufType::VIDEO_CAPTURE).flatten().map(|format| format.pixel_format()).collect();
        // Over USB 2, only compressed frames that are larger than this come at a full rate.
        let mut wanted = [PixelFormat::YUYV, PixelFormat::MJPG];
        wanted.rotate_left(usize::from(width > 640));
        let chosen =
            wanted.into_iter().find(|format| offered.contains(format)).ok_or("it offers neither YUYV nor MJPEG")?;
        let capture = device.video_capture(PixFormat::new(width, height, chosen)).map_err(|cause| cause.to_string())?;
        let (given, pitch) = (capture.format(), capture.format().bytes_per_line() as usize);
        let format = if given.pixel_format() == PixelFormat::YUYV { Format::Yuyv { pitch } } else { Format::Jpeg };
        Ok(Self {
            size: [given.width(), given.height()],
            format,
            stream: capture.into_stream().map_err(|cause| cause.to_string())?,
        })
    }

    pub fn is_ready(&self) -> Result<bool> {
        self.stream.will_block().map(|blocks| !blocks).map_err(|cause| cause.to_string())
    }

    /// Older frames that are waiting are dropped, and so are those that the driver marks as spoilt.
    pub fn latest_frame(&mut self) -> Result<Vec<u8>> {
        let (start, mut latest) = (Instant::now(), None);
        while start.elapsed() < PATIENCE {
            if self.is_ready()? {
                latest = self
                    .stream
                    .dequeue(|frame| Ok((!frame.is_error()).then(|| frame.to_vec())))
                    .map_err(|cause| cause.to_string())?
                    .or(latest);
            } else if latest.is_some() {
                break;
            } else {
                std::thread::sleep(Duration::from_millis(1));
            }
        }
        latest.ok_or_else(|| format!("no frame has come in {PATIENCE:?}"))
    }
}
