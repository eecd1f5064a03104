//! What the compiler and the linker have said, and what a porter can do about it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::survey::Layer;
use super::{pattern, say};

/// How many causes of one kind are shown.
const SHOWN: usize = 12;

pub struct Message {
    /// Under the work folder.
    pub file: PathBuf,
    pub line: usize,
    pub column: usize,
    /// The columns, from 0, that are underlined.
    pub span: Option<std::ops::Range<usize>>,
    pub text: String,
    pub is_error: bool,
}

pub fn read(log: &str, work: &Path) -> Vec<Message> {
    let compiled =
        pattern!(r"(?m)^(.*?):(\d+):(\d+): (?:fatal )?(error|warning): (.*)(?:\n *\d+ \| .*\n +\| ( *)([~^]+))?");
    let from_compiler = compiled.captures_iter(log).map(|found| Message {
        file: super::tree::tidy(Path::new(&found[1])).strip_prefix(work).map_or_else(|_| found[1].into(), Into::into),
        line: found[2].parse().unwrap_or(0),
        column: found[3].parse().unwrap_or(0),
        span: found.get(6).zip(found.get(7)).map(|(before, marks)| before.len()..before.len() + marks.len()),
        text: found[5].into(),
        is_error: &found[4] == "error",
    });
    let linked = pattern!(r"(?:undefined reference to|multiple definition of) `[^'\n]*'").find_iter(log);
    let from_linker = linked.map(|found| Message {
        file: PathBuf::new(),
        line: 0,
        column: 0,
        span: None,
        text: found.as_str().into(),
        is_error: true,
    });
    from_compiler.chain(from_linker).collect()
}

/// Parts of names, and the libraries that they belong to.
const LIBRARIES: [(&str, &str); 12] = [
    ("box2d|^b2[A-Z]", "Box2D: pass your copy of it with --source"),
    ("chipmunk|^cp[A-Z]", "Chipmunk: pass your copy of it with --source"),
    (
        "cocostudio|armature|^gui$|^UI(Layer|Widget|Helper)|GUIReader|SceneReader|TouchGroup",
        "CocoStudio, which Hedgerow lacks",
    ),
    ("^CCB(Reader|Anim|Selector|Member)|CCNodeLoader|CCLayerLoader|ccbreader", "CocosBuilder, which Hedgerow lacks"),
    ("spine|CCSkeleton", "Spine, which Hedgerow lacks: its own runtime can come with --source"),
    ("CCHttp|httpclient|websocket|curl|winsock|AssetsManager", "networking, which Hedgerow lacks"),
    ("CCLuaEngine|ScriptingCore|jsb_|tolua", "script bindings, which Hedgerow lacks"),
    ("jni", "Android's JNI: leave that code out with --exclude or another --platform"),
    ("d3d|ddraw|dinput|dsound", "DirectX, which exists only on Windows"),
    ("^bass", "BASS: play sounds through HGE's own calls"),
    ("^lua", "Lua: pass its sources with --source"),
    ("sqlite", "SQLite: pass its sources with --source"),
];

/// The heading that an error goes under, and what it is about.
fn classify(text: &str, layer: Layer) -> (String, String) {
    let header = pattern!(r"^(.*): No such file|^'(.*)' file not found").captures(text);
    let named = pattern!(
        r"'([^']*)' (?:was not declared|has not been declared|does not name a type|is not a member|is not a namespace)|no member named '([^']*)'|undefined reference to `([^']*)'"
    );
    let subject = header
        .as_ref()
        .or(named.captures(text).as_ref())
        .and_then(|found| Some(found.iter().skip(1).flatten().next()?.as_str().to_owned()));
    let is_of = |subject: &str, parts: &str| {
        regex::Regex::new(parts).is_ok_and(|parts| parts.is_match(subject) || parts.is_match(&subject.to_lowercase()))
    };
    let library = LIBRARIES.iter().find(|(parts, _)| subject.as_ref().is_some_and(|subject| is_of(subject, parts)));
    let heading = match library {
        Some((_, advice)) => format!("Another library. It needs {advice}."),
        None if header.is_some() => "Another library, or a lost header. Pass its folder with --source, or leave out what uses it with --exclude.".into(),
        None if text.starts_with("multiple") => "Defined twice. Leave one of the files out with --exclude.".into(),
        None if subject.is_some() => format!(
            "A missing call or name. Hedgerow's {} and Win32 layers lack it, or the game changed its engine. Write it in a folder that you pass with --source, or leave out what uses it with --exclude.",
            layer.title()
        ),
        None => "A source error. Correct it in the game's own file, or leave that out with --exclude if it is dead.".into(),
    };
    (heading, subject.unwrap_or_else(|| text.into()))
}

/// `original` gives the name of the file that a copy was made from.
pub fn explain(errors: &[Message], layer: Layer, original: impl Fn(&Path) -> Option<String>) {
    let mut groups = BTreeMap::<_, indexmap::IndexMap<_, _>>::new();
    for error in errors {
        let (heading, subject) = classify(&error.text, layer);
        let place = original(&error.file).map_or(String::new(), |name| format!(" ({name}:{})", error.line));
        groups.entry(heading).or_default().entry(subject).or_insert(place);
    }
    say("\nThe game does not build.");
    for (heading, causes) in groups {
        say(format_args!("\n{heading}"));
        causes.iter().take(SHOWN).for_each(|(subject, place)| say(format_args!("  {subject}{place}")));
        (causes.len() > SHOWN).then(|| say(format_args!("  and {} more", causes.len() - SHOWN)));
    }
    say("");
}
