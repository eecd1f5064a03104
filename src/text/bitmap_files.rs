//! The files of bitmap fonts: BMFont as text, XML or binary, HGE's own, and cocos2d's character maps.
//!
//! A face's name is often in some old code page and is never used, so bytes that are not UTF-8 do no harm.

use glam::{UVec2, Vec2};

use super::bitmap::{BitmapFont, Picture};
use crate::base::{Error, Held, Rect, Result, ensure, error};
use crate::draw::{Gfx, Texture, TextureSettings};
use crate::markup::{Dict, Element, read_plist};
use crate::resource::{Search, beside};

const HGE_SIGNATURE: &str = "[HGEFONT]";

type Pages<'a> = &'a mut dyn FnMut(&str) -> Result<Held>;

/// Nothing for a file that is none of these.
pub fn read(gfx: &mut Gfx, search: &Search, name: &str, bytes: &[u8]) -> Result<Option<BitmapFont>> {
    let mut page = |file: &str| gfx.own(Texture::load(search, &beside(name, file), &TextureSettings::default())?);
    let start = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(512)]).0.trim_start().to_ascii_lowercase();
    let text = || encoding_rs::UTF_8.decode(bytes).0;
    let records = if start.starts_with("bplist") || start.starts_with('<') && start.contains("<plist") {
        let root = read_plist(bytes)?;
        let dict = Dict::new(&root)?;
        let cell = UVec2::new(dict.number("itemWidth")? as u32, dict.number("itemHeight")? as u32);
        let texture = page(dict.get("textureFilename")?.text.trim())?;
        return BitmapFont::of_grid(gfx, texture.handle(), cell, dict.number("firstChar")? as u32).map(Some);
    } else if start.starts_with(&HGE_SIGNATURE.to_ascii_lowercase()) {
        return read_hge(search, bytes, &mut page).map(Some);
    } else if start.starts_with('<') {
        let root = Element::parse_text(&text())?;
        root.expect("font")?;
        let flattened = |mut element: Element| std::mem::take(&mut element.children).into_iter().chain([element]);
        root.children.into_iter().flat_map(flattened).collect()
    } else if start.starts_with("info") || start.starts_with("common") {
        text()
            .split('\n')
            .zip(1..)
            .flat_map(|(line, number)| line.split('\r').map(move |line| record(line, number)))
            .collect()
    } else if let Some(blocks) = bytes.strip_prefix(b"BMF") {
        binary_records(blocks)?
    } else {
        return Ok(None);
    };
    assemble(&records, &mut page).map(Some)
}

/// One line of the text form, such as `page id=0 file="a b.png"`.
fn record(line: &str, number: u32) -> Element {
    let (name, mut rest) = line.trim().split_once(char::is_whitespace).unwrap_or_default();
    let mut element = Element { line: number, ..Element::new(name) };
    while let Some((key, after)) = rest.split_once('=') {
        let (value, after) = match after.trim_start().strip_prefix('"') {
            Some(quoted) => quoted.split_once('"').unwrap_or((quoted, "")),
            None => after.trim_start().split_once(char::is_whitespace).unwrap_or((after, "")),
        };
        element.attributes.push((key.split_whitespace().last().unwrap_or("").into(), value.into()));
        rest = after;
    }
    element
}

/// The binary form, as the records of the text form.
fn binary_records(bytes: &[u8]) -> Result<Vec<Element>> {
    /// Each field's name and its width in bytes, which is negative for a signed one.
    type Layout = &'static [(&'static str, i32)];
    const CHAR: Layout = &[
        ("id", 4),
        ("x", 2),
        ("y", 2),
        ("width", 2),
        ("height", 2),
        ("xoffset", -2),
        ("yoffset", -2),
        ("xadvance", -2),
        ("page", 1),
    ];
    let cut_short = || error!(Damaged, "the binary font is cut short");
    let record = |name: &str, layout: Layout, mut bytes: &[u8]| -> Result<Element> {
        let mut element = Element::new(name);
        for (key, width) in layout {
            let field = bytes.split_off(..width.unsigned_abs() as usize).ok_or_else(cut_short)?;
            let value = field.iter().rev().fold(0, |value, byte| value << 8 | i64::from(*byte));
            let value = if *width < 0 { i64::from(value as i16) } else { value };
            element.attributes.push(((*key).into(), value.to_string()));
        }
        Ok(element)
    };
    let Some((3, mut rest)) = bytes.split_first().map(|(version, rest)| (*version, rest)) else {
        return Err(error!(Unsupported, "only version 3 of binary BMFont can be read"));
    };
    let mut records = Vec::new();
    while let Some((&[kind, a, b, c, d], after)) = rest.split_first_chunk() {
        let block;
        (block, rest) = after.split_at_checked(u32::from_le_bytes([a, b, c, d]) as usize).ok_or_else(cut_short)?;
        let (name, layout, size): (_, Layout, _) = match kind {
            1 => ("info", &[("size", -2)], usize::MAX),
            2 => ("common", &[("lineHeight", 2), ("base", 2)], usize::MAX),
            4 => ("char", CHAR, 20),
            5 => ("kerning", &[("first", 4), ("second", 4), ("amount", -2)], 10),
            3 => {
                let names = block.split(|byte| *byte == 0).filter(|name| !name.is_empty());
                records.extend(names.zip(0u32..).map(|(name, id)| Element {
                    attributes: vec![
                        ("id".into(), id.to_string()),
                        ("file".into(), String::from_utf8_lossy(name).into()),
                    ],
                    ..Element::new("page")
                }));
                continue;
            }
            _ => continue,
        };
        block.chunks(size).try_for_each(|bytes| record(name, layout, bytes).map(|record| records.push(record)))?;
    }
    Ok(records)
}

fn assemble(records: &[Element], load_page: Pages) -> Result<BitmapFont> {
    let all = |name: &'static str| records.iter().filter(move |record| record.name == name);
    let common = all("common").next().ok_or_else(|| error!(Damaged, "the font has no common line"))?;
    let line_height = common.number("lineHeight", 0.0)?;
    if line_height <= 0.0 {
        return Err(common.fault("the font has no lineHeight"));
    }
    let size = all("info").next().map_or(Ok(0.0), |info| info.number("size", 0.0))?.abs();
    let size = if size > 0.0 { size } else { line_height };
    let mut font =
        BitmapFont { size, line_height, baseline: common.number("base", line_height)?, ..Default::default() };
    let mut page_numbers = foldhash::HashMap::<u32, usize>::default();
    for page in all("page") {
        page_numbers.insert(page.required("id")?, font.pages.len());
        font.pages.push(load_page(&page.required::<String>("file")?).map_err(|error| page.blame(error))?);
    }
    for glyph in all("char") {
        let pair = |x, y| Ok::<_, Error>(Vec2::new(glyph.number(x, 0.0)?, glyph.number(y, 0.0)?));
        let page = glyph.optional("page")?.unwrap_or(0);
        let picture = Picture {
            page: *page_numbers.get(&page).ok_or_else(|| glyph.fault(format_args!("there is no page {page}")))?,
            source: Rect::new(pair("x", "y")?, pair("width", "height")?),
            offset: pair("xoffset", "yoffset")?,
            advance: glyph.number("xadvance", 0.0)?,
        };
        match glyph.required::<i64>("id")? as u32 {
            u32::MAX => font.missing = Some(picture),
            id => drop(font.pictures.insert(id, picture)),
        }
    }
    for pair in all("kerning") {
        let letter = |name| pair.required::<i64>(name).map(|id| id as u32);
        font.kerning.insert((letter("first")?, letter("second")?), pair.number("amount", 0.0)?);
    }
    ensure!(!font.pictures.is_empty(), Damaged, "the font has no characters");
    Ok(font)
}

/// A `Char=` line's byte and up to six numbers, which replace the first of `numbers`.
fn hge_char(line: &[u8], numbers: &mut [f32; 6]) -> Result<u8> {
    let (letter, rest) = match line {
        [b'"', letter, b'"', rest @ ..] => (Some(*letter), rest),
        _ => {
            let (digits, rest) = line.split_at(line.iter().position(|byte| *byte == b',').unwrap_or(line.len()));
            (u8::from_str_radix(String::from_utf8_lossy(digits).trim(), 16).ok(), rest)
        }
    };
    let rest = String::from_utf8_lossy(rest);
    let words: Vec<_> = rest.split(',').skip(1).map(str::trim).filter(|word| !word.is_empty()).collect();
    ensure!(words.len() >= 4, Damaged, "a character needs x, y, width and height");
    for (number, word) in numbers.iter_mut().zip(words) {
        *number = word.parse::<i16>().map_err(|_| error!(Damaged, "\"{word}\" is not a whole number"))?.into();
    }
    letter.ok_or_else(|| error!(Damaged, "the character is neither one quoted byte nor hex from 00 to FF"))
}

/// Each byte stands for the character of that number.
fn read_hge(search: &Search, bytes: &[u8], load_page: Pages) -> Result<BitmapFont> {
    let (mut font, mut numbers) = (BitmapFont::default(), [0.0; 6]);
    let lines = bytes.split(|byte| *byte == b'\n').zip(1..);
    for (line, number) in
        lines.flat_map(|(line, number)| line.split(|byte| *byte == b'\r').map(move |line| (line, number)))
    {
        let Some(equals) = line.iter().position(|byte| *byte == b'=') else { continue };
        let (key, value) = (line[..equals].trim_ascii(), line[equals + 1..].trim_ascii());
        let blame = |error: Error| error.about(format_args!("line {number}"));
        if key.eq_ignore_ascii_case(b"Bitmap") {
            font.pages = vec![load_page(&search.decode(value)).map_err(blame)?];
        } else if key.eq_ignore_ascii_case(b"Char") {
            let letter = hge_char(value, &mut numbers).map_err(blame)?;
            let [x, y, width, height, before, after] = numbers;
            let (source, offset) = (Rect { x, y, width, height }, Vec2::new(before, 0.0));
            font.pictures.insert(letter.into(), Picture { page: 0, source, offset, advance: before + width + after });
            font.line_height = font.line_height.max(height);
        }
    }
    ensure!(!font.pages.is_empty(), Damaged, "the font has no Bitmap line");
    ensure!(font.line_height > 0.0, Damaged, "the font has no characters");
    let missing = font.pictures.get(&'?'.into()).copied();
    Ok(BitmapFont { size: font.line_height, baseline: font.line_height, missing, ..font })
}
