//! Changes to the copies of the sources that only the compiler can point to.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::messages::Message;
use super::survey::Layer;
use super::{pattern, write_changed};
use crate::base::Result;

/// What to insert in a line, and at which characters.
fn insertions(message: &Message, line: &[char], layer: Layer) -> Option<Vec<(usize, String)>> {
    let (at, text) = (message.column.checked_sub(1)?, &message.text);
    if pattern!(r"^(no return statement in function|control reaches end of non-void|non-void function does not return)")
        .is_match(text)
    {
        // An HGE callback that returns true ends the game, and a cocos2d-x one that returns false has failed.
        return (line.get(at) == Some(&'}'))
            .then(|| vec![(at, format!("return HedgerowMissingReturn<{}>();", layer == Layer::Cocos2d))]);
    }
    if pattern!(r"^cannot bind non-const lvalue reference of type '(.*)&'.* to an rvalue of type").is_match(text) {
        let span = message.span.clone().filter(|span| span.end <= line.len())?;
        // What is underlined may be only the call of a constructor, without the type before it.
        let start = span.start
            - line[..span.start]
                .iter()
                .rev()
                .take_while(|letter| letter.is_alphanumeric() || "_:".contains(**letter))
                .count();
        let whole: String = line[start..span.end].iter().collect();
        let is_whole = whole.matches('(').count() == whole.matches(')').count() && !whole.contains("hedgerow_lvalue");
        return is_whole.then(|| vec![(start, "hedgerow_lvalue(".into()), (span.end, ")".into())]);
    }
    let (before, after): (String, String) = (line.get(..at)?.iter().collect(), line[at..].iter().collect());
    let (at, inserted) = if text.starts_with("need 'typename' before") {
        (at, "typename ")
    } else if text.contains("requires 'template<>' syntax") {
        (0, "template <> ")
    } else if text.starts_with("ordered comparison of pointer with integer zero") {
        (at + pattern!(r"^[<>]=?\s*").find(&after)?.end(), "(void *)")
    } else if pattern!(r"^reference to '\w+' is ambiguous").is_match(text)
        && !pattern!(r"(::|\.|->)\s*$").is_match(&before)
    {
        // Newer standard headers have more names than the game's had.
        (at, " ::")
    } else if text.contains("was not declared in this scope")
        && pattern!(r"\bfor\s*\(\s*$").is_match(&before)
        && pattern!(r"^\w+\s*=[^,]*;").is_match(&after)
    {
        // Visual C++ 6 keeps a loop's variable after the loop.
        (at, "int ")
    } else {
        return None;
    };
    Some(vec![(at, inserted.into())])
}

/// Follows the macros at the top of a copy, so that its lines keep their numbers.
const RENUMBERING: &str = "#line 1 // of the game's file\n";

/// A macro that moves a name of the game's out of the way of the C library's, which the game did not ask for.
fn renaming(message: &Message) -> Option<String> {
    let clash = pattern!(
        r"^'[^'(]*?(\w+)(?: ?\[.*\]|\(.*\))?' redeclared as different kind|^ambiguating new declaration of '[^'(]*?(\w+)\("
    );
    let name = clash.captures(&message.text)?.iter().skip(1).flatten().next()?.as_str();
    Some(format!("#define {name} game_{name}\n"))
}

/// Says whether anything has changed.
pub fn apply(messages: &[Message], work: &Path, layer: Layer) -> Result<bool> {
    let mut by_file = BTreeMap::<_, Vec<_>>::new();
    messages
        .iter()
        .filter(|message| message.file.is_relative() && message.line > 0)
        .for_each(|message| by_file.entry(work.join(&message.file)).or_default().push(message));
    let mut has_changed = false;
    for (path, messages) in by_file {
        let Ok(text) = std::fs::read_to_string(&path) else { continue };
        let (macros, text) = text.split_once(RENUMBERING).unwrap_or(("", &text));
        let new_macros: BTreeSet<_> =
            messages.iter().filter_map(|message| renaming(message)).filter(|line| !macros.contains(line)).collect();
        has_changed |= !new_macros.is_empty();
        let macros: String = new_macros.into_iter().chain([macros.into()]).collect();
        let mut lines: Vec<Vec<char>> = text.split('\n').map(|line| line.chars().collect()).collect();
        let wanted =
            |message: &&Message| Some((message.line - 1, insertions(message, lines.get(message.line - 1)?, layer)?));
        let edits: BTreeSet<_> = messages
            .iter()
            .filter_map(wanted)
            .flat_map(|(line, edits)| edits.into_iter().map(move |edit| (line, edit)))
            .collect();
        has_changed |= !edits.is_empty();
        for (line, (at, inserted)) in edits.into_iter().rev() {
            let at = at.min(lines[line].len());
            lines[line].splice(at..at, inserted.chars());
        }
        let start = if macros.is_empty() { macros } else { macros + RENUMBERING };
        write_changed(&path, (start + &String::from_iter(lines.join(&'\n'))).as_bytes())?;
    }
    Ok(has_changed)
}
