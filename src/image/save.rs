//! Writing an image to a file. A failure leaves the file that was there.

use std::io::Cursor;
use std::path::Path;

use image::codecs::jpeg::JpegEncoder;
use image::{ExtendedColorType, ImageFormat};

use super::Image;
use crate::base::{Result, color, fail, file};

const JPEG_QUALITY: u8 = 92;

impl Image {
    /// Saves in the format that the path's extension names.
    pub fn save(&self, path: &Path) -> Result {
        match ImageFormat::from_path(path) {
            Ok(format @ (ImageFormat::Png | ImageFormat::Bmp | ImageFormat::Tga | ImageFormat::Jpeg)) => {
                self.save_as(path, format)
            }
            _ => fail!(Unsupported, "\"{}\" does not end in .png, .bmp, .tga or .jpg", path.display()),
        }
    }

    pub fn save_png(&self, path: &Path) -> Result {
        self.save_as(path, ImageFormat::Png)
    }

    fn save_as(&self, path: &Path, format: ImageFormat) -> Result {
        file::replace(path, &self.encode(format).map_err(|error| error.in_file(path.display()))?)
    }

    pub fn to_png(&self) -> Result<Vec<u8>> {
        self.encode(ImageFormat::Png)
    }

    fn encode(&self, format: ImageFormat) -> Result<Vec<u8>> {
        let straight = |pixel: &u32| if self.premultiplied { color::unpremultiply(*pixel) } else { *pixel };
        let rgba = self.pixels.iter().map(|pixel| color::swap_red_blue(straight(pixel)).to_le_bytes());
        let (samples, layout): (Vec<u8>, _) = if format == ImageFormat::Jpeg || self.is_opaque(self.bounds()) {
            (rgba.flat_map(|[red, green, blue, _]| [red, green, blue]).collect(), ExtendedColorType::Rgb8)
        } else {
            (rgba.flatten().collect(), ExtendedColorType::Rgba8)
        };
        let (width, height) = self.size.into();
        let mut file = Cursor::new(Vec::new());
        match format {
            ImageFormat::Jpeg => {
                JpegEncoder::new_with_quality(&mut file, JPEG_QUALITY).encode(&samples, width, height, layout)?;
            }
            _ => image::write_buffer_with_format(&mut file, &samples, width, height, layout, format)?,
        }
        Ok(file.into_inner())
    }
}
