//! A quick way to lay out the commonest text: one short line of ASCII, such as a score that changes every frame.
//!
//! Shaping never reaches across a space, so such a line is put together from words that have been laid out before.
//! A number is put together from pairs of digits, in fonts where that gives what shaping it whole does.

use cosmic_text::fontdb::ID;
use foldhash::HashMap;
use glam::Vec2;

use super::faces::{Faces, Family};
use super::layout::{Glyph, Layout, Line, Shape, Style};

const LONGEST_LINE: usize = 256;
const MOST_WORDS: usize = 4096;
const MOST_LOOKS: usize = 16;
/// Long enough to show a font that groups digits.
const TRIAL_NUMBER: &str = "10000234567891";

/// The words known in one font, size and spacing, each laid out alone.
pub struct Words {
    family: String,
    /// Only what moves glyphs.
    style: Style,
    known: HashMap<Box<str>, Layout>,
    /// Each pair of digits from 00 to 99, and then each digit.
    digits: Vec<Option<Layout>>,
    joins_digits: bool,
}

fn face(glyph: &Glyph) -> Option<ID> {
    if let Shape::Outline { key, .. } = glyph.shape { Some(key.font_id) } else { None }
}

/// Adds glyphs of a word that starts at byte `start` to the line, which is as wide as its glyphs.
fn append(line: &mut Layout, glyphs: &[Glyph], start: usize) {
    let pen = line.extent.x;
    for glyph in glyphs {
        let bytes = start + glyph.bytes.start..start + glyph.bytes.end;
        line.glyphs.push(Glyph { at: glyph.at + Vec2::X * pen, left: glyph.left + pen, bytes, ..*glyph });
        line.extent.x += glyph.width;
    }
}

impl Words {
    fn new(faces: &mut Faces, family: &Family, style: Style) -> Self {
        let digits = (0..110).map(|_| None).collect();
        let mut words =
            Self { family: family.name.clone(), style, known: HashMap::default(), digits, joins_digits: false };
        let (whole, mut joined) = (faces.shaped(family, TRIAL_NUMBER, &words.style, &[]), Layout::default());
        let key = |glyph: &Glyph| if let Shape::Outline { key, .. } = glyph.shape { Some(key) } else { None };
        let same = |(one, other): (&Glyph, &Glyph)| key(one) == key(other) && one.at.abs_diff_eq(other.at, 0.01);
        words.joins_digits = words.add_number(faces, family, TRIAL_NUMBER, 0, &mut joined).is_some()
            && whole.glyphs.len() == joined.glyphs.len()
            && whole.glyphs.iter().zip(&joined.glyphs).all(same);
        words
    }

    /// Each digit is as it is before the next. Returns the line's height, or nothing if the font ties a pair.
    fn add_number(
        &mut self,
        faces: &mut Faces,
        family: &Family,
        number: &str,
        start: usize,
        line: &mut Layout,
    ) -> Option<f32> {
        let mut height = None;
        for at in 0..number.len() {
            let pair = &number[at..number.len().min(at + 2)];
            let index = pair.parse::<usize>().ok()? + if pair.len() == 1 { 100 } else { 0 };
            let known = self.digits[index].get_or_insert_with(|| faces.shaped(family, pair, &self.style, &[]));
            (known.glyphs.len() == pair.len()).then_some(())?;
            append(line, &known.glyphs[..1], start + at);
            height = Some(known.lines.first()?.size.y);
        }
        height
    }

    fn add_word(
        &mut self,
        faces: &mut Faces,
        family: &Family,
        word: &str,
        start: usize,
        line: &mut Layout,
    ) -> Option<f32> {
        if self.joins_digits && word.bytes().all(|byte| byte.is_ascii_digit()) {
            return self.add_number(faces, family, word, start, line);
        }
        let mut add = |known: &Layout| {
            append(line, &known.glyphs, start);
            known.lines.first().map(|line| line.size.y)
        };
        if let Some(known) = self.known.get(word) {
            return add(known);
        }
        if self.known.len() >= MOST_WORDS {
            self.known.clear();
        }
        add(self.known.entry(word.into()).or_insert(faces.shaped(family, word, &self.style, &[])))
    }

    fn lay_out(&mut self, faces: &mut Faces, family: &Family, text: &str, style: &Style) -> Option<Layout> {
        let mut line = Layout { glyphs: Vec::with_capacity(text.len()), ..Layout::default() };
        let (mut start, mut height) = (0, 0.0);
        for word in text.as_bytes().chunk_by(|one, next| *one != b' ' && *next != b' ') {
            height = self.add_word(faces, family, &text[start..start + word.len()], start, &mut line)?;
            start += word.len();
            // Close to the edge, rounding decides where it wraps.
            (style.area.x == 0.0 || line.extent.x + 0.5 < style.area.x).then_some(())?;
        }
        // A glyph from another font may move the baseline of the whole line.
        let first = face(line.glyphs.first()?);
        line.glyphs.iter().all(|glyph| face(glyph) == first).then_some(())?;
        line.glyphs.iter_mut().for_each(|glyph| glyph.color = style.color);
        let size = Vec2::new(line.extent.x, height);
        line.lines.push(Line {
            glyphs: 0..line.glyphs.len(),
            start: 0,
            left: 0.0,
            top: 0.0,
            size,
            right_to_left: false,
        });
        Some(line)
    }
}

impl Faces {
    /// The layout of a text without spans, if it is such a line.
    pub(super) fn plain_line(&mut self, family: &Family, text: &str, style: &Style) -> Option<Layout> {
        let is_plain = text.len() <= LONGEST_LINE && text.bytes().all(|byte| (b' '..=b'~').contains(&byte));
        (is_plain && style.letter_spacing >= 0.0).then_some(())?;
        let Style { size, bold, italic, line_spacing, letter_spacing, .. } = *style;
        let look = Style { size, bold, italic, line_spacing, letter_spacing, ..Style::default() };
        let mut words = match self.words.iter().rposition(|words| words.family == family.name && words.style == look) {
            Some(at) => self.words.remove(at),
            // A size that is being animated would never be asked for again.
            None if self.words.len() >= MOST_LOOKS => return None,
            None => Words::new(self, family, look),
        };
        let layout = words.lay_out(self, family, text, style);
        self.words.push(words);
        layout
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_of_words_is_what_shaping_it_whole_gives() {
        let mut faces = Faces::new();
        let dejavu = faces.find("DejaVu Sans");
        for family in [faces.built_in(), dejavu] {
            for text in ["Score 1170", " AVA To. 11 7,4  office ", "7", "(a) - 12:30 x1 [fi]", " "] {
                for (size, letter_spacing, bold) in [(0.0, 0.0, false), (31.5, 2.0, true)] {
                    let style = Style { size, letter_spacing, bold, color: 7, ..Style::default() };
                    let (quick, whole) =
                        (faces.plain_line(&family, text, &style).unwrap(), faces.shaped(&family, text, &style, &[]));
                    assert!(quick.lines[0].size.abs_diff_eq(whole.lines[0].size, 0.01), "{text}");
                    assert_eq!(quick.glyphs.len(), whole.glyphs.len(), "{text}");
                    for (quick, whole) in quick.glyphs.iter().zip(&whole.glyphs) {
                        assert!(
                            quick.at.abs_diff_eq(whole.at, 0.01) && (quick.left - whole.left).abs() < 0.01,
                            "{text}"
                        );
                        assert_eq!((&quick.bytes, quick.color, quick.width), (&whole.bytes, whole.color, whole.width));
                    }
                }
            }
        }
    }
}
