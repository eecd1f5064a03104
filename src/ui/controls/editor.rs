//! Editing a widget's text: the selection, replacing it, and undo. The caret always lies between whole graphemes.

use std::collections::VecDeque;
use std::ops::Range;

use unicode_segmentation::{GraphemeCursor, UnicodeSegmentation};

use super::paragraphs::Paragraphs;
use crate::base::{Result, error, limits};
use crate::ui::widget::{Role, Widget, WidgetFlag};

/// How many steps can be undone, and how many bytes they may hold.
const UNDO_STEPS: usize = 1000;
const UNDO_BYTES: usize = 16 << 20;

struct Step {
    at: usize,
    removed: String,
    inserted: String,
}

#[derive(Default)]
pub struct Editor {
    pub caret: usize,
    /// The other end of the selection.
    pub anchor: usize,
    /// The most graphemes; 0 is any number.
    pub limit: usize,
    /// What the input method is composing at the caret, and where its own caret is.
    pub(super) composition: String,
    pub(super) composition_caret: usize,
    /// Where across a line the caret would like to be as it moves up and down.
    pub(super) column: Option<f32>,
    pub(super) shown: Paragraphs,
    /// How long the caret has stood still.
    pub(super) idle: f32,
    undo: VecDeque<Step>,
    redo: Vec<Step>,
    /// The last step was typed, and more typing joins it.
    is_typing: bool,
}

impl Editor {
    pub fn selection(&self) -> Range<usize> {
        self.caret.min(self.anchor)..self.caret.max(self.anchor)
    }

    pub(super) fn is_caret_lit(&self) -> bool {
        self.idle % 1.0 < 0.55
    }

    /// Says whether the caret has blinked.
    pub fn wait(&mut self, seconds: f32) -> bool {
        let was_lit = self.is_caret_lit();
        self.idle = (self.idle + seconds) % 1.0;
        was_lit != self.is_caret_lit()
    }

    fn remember(&mut self, step: Step, is_typed: bool) {
        self.redo.clear();
        let starts_word = |last: &Step| last.inserted.ends_with(' ') && !step.inserted.starts_with(' ');
        let joins = |last: &&mut Step| {
            last.at + last.inserted.len() == step.at && step.removed.is_empty() && !starts_word(last)
        };
        match self.undo.back_mut().filter(|_| is_typed && self.is_typing).filter(joins) {
            Some(last) => last.inserted.push_str(&step.inserted),
            None => self.undo.push_back(step),
        }
        let bytes =
            |undo: &VecDeque<Step>| undo.iter().map(|step| step.removed.len() + step.inserted.len()).sum::<usize>();
        while self.undo.len() > UNDO_STEPS || bytes(&self.undo) > UNDO_BYTES {
            self.undo.pop_front();
        }
    }
}

fn not_an_editor() -> crate::base::Error {
    error!(InvalidHandle, "the widget is not an edit box or a text area")
}

fn cursor(text: &str, at: usize) -> GraphemeCursor {
    GraphemeCursor::new(at, text.len(), true)
}

pub(super) fn previous(text: &str, at: usize) -> usize {
    cursor(text, at).prev_boundary(text, 0).ok().flatten().unwrap_or(0)
}

pub(super) fn next(text: &str, at: usize) -> usize {
    cursor(text, at).next_boundary(text, 0).ok().flatten().unwrap_or(text.len())
}

/// The boundary at or after a byte.
fn snap(text: &str, at: usize) -> usize {
    let at = text.ceil_char_boundary(at);
    if cursor(text, at).is_boundary(text, 0).unwrap_or(true) { at } else { next(text, at) }
}

impl Widget {
    pub fn editor(&self) -> Result<&Editor> {
        self.editor.as_deref().ok_or_else(not_an_editor)
    }

    pub fn editing(&mut self) -> Result<&mut Editor> {
        self.editor.as_deref_mut().ok_or_else(not_an_editor)
    }

    /// Text as this widget can hold it: with one kind of line break, or none, and no other control characters.
    fn cleaned(&self, text: &str) -> String {
        let plain = |letter| match letter {
            '\n' | '\r' | '\u{2028}' | '\u{2029}' | '\u{85}' if self.role == Role::TextArea => Some('\n'),
            '\t' if self.role == Role::TextArea => Some('\t'),
            '\n' | '\r' | '\u{2028}' | '\u{2029}' | '\u{85}' | '\t' => Some(' '),
            _ => Some(letter).filter(|letter| !letter.is_control()),
        };
        text.replace("\r\n", "\n").chars().filter_map(plain).collect()
    }

    /// Starts afresh on a text that the host has set.
    pub(in crate::ui) fn restart_editing(&mut self) {
        let Some(old) = self.editor.take() else { return };
        self.text = self.cleaned(&self.text);
        let caret = if self.role == Role::EditBox { self.text.len() } else { 0 };
        self.editor = Some(Box::new(Editor {
            caret,
            anchor: caret,
            limit: old.limit,
            shown: old.shown.stale(),
            ..Editor::default()
        }));
    }

    pub fn select_text(&mut self, anchor: usize, caret: usize) {
        let Some(editor) = &mut self.editor else { return };
        (editor.anchor, editor.caret) = (snap(&self.text, anchor), snap(&self.text, caret));
        (editor.idle, editor.column, editor.is_typing, self.worked.reveals) = (0.0, None, false, true);
        self.compose("", 0);
    }

    /// `caret` counts characters.
    pub(in crate::ui) fn compose(&mut self, text: &str, caret: usize) {
        let text = self.cleaned(text).replace('\n', " ");
        let Some(editor) = self.editor.as_mut().filter(|editor| !(text.is_empty() && editor.composition.is_empty()))
        else {
            return;
        };
        editor.composition_caret = text.char_indices().nth(caret).map_or(text.len(), |(at, _)| at);
        (editor.composition, editor.idle, editor.shown.is_stale, self.worked.reveals) = (text, 0.0, true, true);
    }

    pub fn is_composing(&self) -> bool {
        self.editor.as_ref().is_some_and(|editor| !editor.composition.is_empty())
    }

    fn splice(&mut self, range: Range<usize>, text: &str) {
        self.text.replace_range(range.clone(), text);
        self.select_text(range.start + text.len(), range.start + text.len());
        self.editor.iter_mut().for_each(|editor| editor.shown.is_stale = true);
        self.worked.retitled = true;
    }

    /// Replaces part of the text with as much of `text` as fits, and says whether that has changed anything.
    pub fn replace_text(&mut self, range: Range<usize>, text: &str, is_typed: bool) -> bool {
        let (mut inserted, is_secret) = (self.cleaned(text), self.has(WidgetFlag::Password));
        let Some(editor) = &mut self.editor else { return false };
        let (before, after) = (&self.text[..range.start], &self.text[range.end..]);
        let bytes = limits::TEXT_BYTES.saturating_sub(before.len() + after.len());
        let ends =
            inserted.grapheme_indices(true).map(|(at, grapheme)| at + grapheme.len()).take_while(|end| *end <= bytes);
        let room = match editor.limit {
            0 => usize::MAX,
            limit => limit.saturating_sub(before.graphemes(true).count() + after.graphemes(true).count()),
        };
        inserted.truncate(ends.take(room).last().unwrap_or(0));
        if inserted.is_empty() && range.is_empty() {
            return false;
        }
        if !is_secret {
            editor.remember(
                Step { at: range.start, removed: self.text[range.clone()].into(), inserted: inserted.clone() },
                is_typed,
            );
        } else {
            (editor.undo, editor.redo) = Default::default();
        }
        self.splice(range, &inserted);
        self.editor.iter_mut().for_each(|editor| editor.is_typing = is_typed);
        true
    }

    /// Takes back a step, or with `again` one that was taken back. Says whether there was one.
    pub fn undo(&mut self, again: bool) -> bool {
        let Some(editor) = &mut self.editor else { return false };
        let Some(Step { at, removed, inserted }) = (if again { editor.redo.pop() } else { editor.undo.pop_back() })
        else {
            return false;
        };
        let opposite = Step { at, removed: inserted.clone(), inserted: removed.clone() };
        if again {
            editor.undo.push_back(opposite)
        } else {
            editor.redo.push(opposite)
        }
        self.splice(at..at + inserted.len(), &removed);
        true
    }

    /// Where the word before a place starts, or the one after it ends. A password is one word.
    pub(super) fn past_word(&self, at: usize, forward: bool) -> usize {
        let (text, is_word) = (&self.text, |(_, piece): &(usize, &str)| !piece.trim().is_empty());
        match (self.has(WidgetFlag::Password), forward) {
            (true, _) => usize::from(forward) * text.len(),
            (_, true) => text[at..]
                .split_word_bound_indices()
                .find(is_word)
                .map_or(text.len(), |(start, word)| at + start + word.len()),
            (_, false) => text[..at].split_word_bound_indices().rfind(is_word).map_or(0, |(start, _)| start),
        }
    }

    pub(super) fn paragraph_at(&self, at: usize) -> Range<usize> {
        self.text[..at].rfind('\n').map_or(0, |end| end + 1)
            ..self.text[at..].find('\n').map_or(self.text.len(), |end| at + end)
    }

    pub(super) fn word_at(&self, at: usize) -> Range<usize> {
        let paragraph = self.paragraph_at(at);
        let words = self.text[paragraph.clone()]
            .split_word_bound_indices()
            .map(|(start, word)| paragraph.start + start..paragraph.start + start + word.len());
        words
            .take_while(|word| word.start <= at)
            .last()
            .filter(|_| !self.has(WidgetFlag::Password))
            .unwrap_or(paragraph)
    }
}
