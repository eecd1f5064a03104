//! Which engine a tree is for, which of its files are a copy of that engine, and which are the game's sources.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use wildmatch::WildMatch;

use super::project::{Project, is_project};
use super::tree::{Tree, folded, folder_of, has_ending, is_source, name_of, skim};
use super::{Options, pattern};
use crate::base::{Result, ensure, fail};

#[derive(Clone, Copy, PartialEq)]
pub enum Layer {
    Hge,
    Cocos2d,
}

impl Layer {
    pub fn title(self) -> &'static str {
        if self == Self::Hge { "HGE" } else { "cocos2d-x" }
    }

    pub fn target(self) -> &'static str {
        if self == Self::Hge { "HGE" } else { "Cocos2d" }
    }
}

/// A file that marks a copy of an engine, and the folders beside that path which belong to the copy.
const COPIES: [(&str, &str); 2] = [
    (
        "src/core/hge_impl.h",
        "src/core src/helpers src/fontconv src/fonted src/particleed src/pngopt src/texasm src/libpng src/zlib tutorials cmake doc",
    ),
    ("cocos2dx/include/cocos2d.h", "cocos2dx cocosdenshion extensions scripting samples template tools plugin"),
];

pub struct Survey {
    pub layer: Layer,
    pub tree: Tree,
    /// The source that has `main`, or else what `main` would start.
    pub entry: PathBuf,
    pub sources: Vec<PathBuf>,
    /// Sources that are built only if something turns out to be missing.
    pub spares: Vec<PathBuf>,
    pub project: Project,
    pub origin: String,
    /// Enums that are declared before they are defined, which takes a fixed size.
    pub early_enums: BTreeSet<String>,
    /// The starts of the paths of an engine's copy.
    copies: Vec<String>,
}

fn is_engines_file(path: &Path) -> bool {
    let helpers = pattern!(
        r"^hge(anim|color|distort|font|gui|guictrls|particle|pmanager|rect|resource|sprite|strings|vector)\.cpp$"
    );
    let parts = pattern!(r"^(parser|resources|demo|graphics|ini|input|power|random|resource|sound|system|timer)\.cpp$");
    helpers.is_match(&name_of(path))
        || parts.is_match(&name_of(path)) && pattern!(r"HGE_Impl::|RScriptParser").is_match(&skim(path))
}

/// The source that starts the game, of those that could.
fn choose_entry<'a>(
    options: &Options,
    layer: Layer,
    code: &[(&'a PathBuf, String)],
    projects: &[Project],
) -> Result<&'a PathBuf> {
    let starts = match layer {
        Layer::Hge => pattern!(r"(?m)^[^/\n]*\b(_tWinMain|w?WinMain|_tmain|main)\s*\([^;{]*\{"),
        Layer::Cocos2d => pattern!(r"\bapplicationDidFinishLaunching\s*\([^;{]*\{"),
    };
    let mut found: Vec<_> = code.iter().filter(|(path, text)| is_source(path) && starts.is_match(text)).collect();
    let listed = |path: &PathBuf| projects.iter().any(|project| project.sources.contains(path));
    if let Some(wanted) = &options.main {
        found.retain(|(path, _)| {
            if is_project(Path::new(wanted)) {
                listed(path)
            } else {
                format!("/{}", folded(path)).ends_with(&format!("/{}", folded(wanted)))
            }
        });
    }
    let rank =
        |(path, text): &&(&PathBuf, String)| (listed(path), text.contains("WinMain"), text.contains("hgeCreate"));
    let best = found.iter().map(rank).max();
    found.retain(|each| Some(rank(each)) == best);
    let names: Vec<_> = found.iter().map(|(path, _)| options.shown(path)).collect();
    match found[..] {
        [(path, _)] => Ok(path),
        [] => fail!(
            NotFound,
            "no source {}has {}",
            options.main.as_ref().map_or("", |_| "that --main names "),
            if layer == Layer::Hge { "WinMain or main" } else { "applicationDidFinishLaunching" }
        ),
        _ => fail!(InvalidArgument, "there are several programs; choose one with --main: {}", names.join(", ")),
    }
}

impl Options {
    /// A path as its owner knows it.
    pub(super) fn shown(&self, path: &Path) -> String {
        path.strip_prefix(&self.folder).unwrap_or(path).display().to_string()
    }

    pub(super) fn excludes(&self, path: &Path) -> bool {
        let path = format!("/{}/", folded(self.shown(path)));
        self.excluded.iter().any(|pattern| WildMatch::new(&format!("*/{}/*", folded(pattern))).matches(&path))
    }
}

impl Survey {
    pub fn is_copy(&self, path: &Path) -> bool {
        let path = folded(path);
        self.copies.iter().any(|start| path.starts_with(start))
    }

    pub fn of(options: &Options) -> Result<Self> {
        let tree = Tree::new([&options.folder].into_iter().chain(&options.sources))?;
        let copy = |(mark, parts): (&'static str, &'static str)| {
            let roots = tree.ending_in(mark).map(move |path| folded(path).trim_end_matches(mark).to_owned());
            roots.flat_map(|root| {
                parts
                    .split(' ')
                    .map(move |part| format!("{root}{part}{}", if part.ends_with("zlib") { "" } else { "/" }))
            })
        };
        let mut copies: Vec<_> = COPIES.into_iter().flat_map(copy).collect();
        // These come with every cocos2d-x project, untouched, and say nothing of the game.
        let template = pattern!(r"^.*/proj\.(wp8|winrt|tizen|blackberry|marmalade|nacl|emscripten)[^/]*/");
        let unused: BTreeSet<_> =
            tree.files.iter().filter_map(|path| Some(template.find(&folded(path))?.as_str().to_owned())).collect();
        copies.extend(unused);
        // The engine's own samples can be ported too, by naming one.
        let named: Vec<_> = options.main.iter().flat_map(|name| tree.ending_in(name)).map(folded).collect();
        copies.retain(|start| !named.iter().any(|path| path.starts_with(start)));
        let (entry, sources, spares, project, origin, early_enums) = Default::default();
        let mut survey = Self { layer: Layer::Hge, tree, entry, sources, spares, project, origin, early_enums, copies };
        survey.choose_sources(options).map(|()| survey)
    }

    fn choose_sources(&mut self, options: &Options) -> Result {
        let is_wanted = |path: &&PathBuf| !self.is_copy(path) && !options.excludes(path) && !is_engines_file(path);
        let own: Vec<_> = self
            .tree
            .files
            .iter()
            .filter(|path| is_source(path) || has_ending(path, "h hpp") || is_project(path))
            .filter(is_wanted)
            .collect();
        let code: Vec<_> = own.iter().filter(|path| !is_project(path)).map(|path| (*path, skim(path))).collect();
        let mentions = |header: &regex::Regex| code.iter().filter(|(_, text)| header.is_match(text)).count();
        let counts =
            [mentions(pattern!(r"(?i)#\s*include.*\bhge\w*\.h")), mentions(pattern!(r"(?i)#\s*include.*\bcocos2d\.h"))];
        ensure!(counts != [0, 0], Unsupported, "nothing in {} includes hge.h or cocos2d.h", options.folder.display());
        let layer = if counts[0] > counts[1] { Layer::Hge } else { Layer::Cocos2d };

        // A cocos2d-x game's folders for each platform hold only glue, which the layer's own `main` replaces.
        let is_glue = |path: &Path| {
            layer == Layer::Cocos2d
                && pattern!(r"/(proj\.[^/]*|ios|android|win32|jni)/")
                    .is_match(&format!("/{}", folded(options.shown(path))))
        };
        let is_chosen = |path: &Path| {
            options
                .main
                .as_ref()
                .filter(|name| is_project(Path::new(name)))
                .is_none_or(|name| folded(path).ends_with(&folded(name)))
        };
        let projects: Vec<_> = own
            .iter()
            .filter(|path| is_project(path) && is_chosen(path))
            .map(|path| Project::read(&self.tree, path))
            .collect();
        let entry = choose_entry(options, layer, &code, &projects)?;
        let fitting = projects.into_iter().filter(|project| project.sources.contains(entry));
        let project = fitting.max_by_key(|project| {
            (project.sources.iter().filter(|path| !is_glue(path)).count(), has_ending(&project.path, "vcxproj"))
        });

        let included: BTreeSet<_> = code
            .iter()
            .flat_map(|(_, text)| pattern!(r#"(?m)^\s*#\s*include\s*["<]([^">]*)"#).captures_iter(text))
            .map(|found| name_of(&found[1]))
            .collect();
        let has_main =
            |text: &str| pattern!(r"(?m)^[^/\n]*\b(_tWinMain|w?WinMain|_tmain|main)\s*\([^;{]*\{").is_match(text);
        let others: Vec<_> = code
            .iter()
            .filter(|(path, text)| is_source(path) && *path != entry && has_main(text))
            .map(|(path, _)| *path)
            .collect();
        let is_elsewhere = |path: &Path| {
            others.iter().any(|other| path.starts_with(folder_of(other)) && !entry.starts_with(folder_of(other)))
        };
        // A cocos2d-x game may have a `main` of its own, beside its classes.
        let own_main = others
            .iter()
            .find(|other| layer == Layer::Cocos2d && !is_glue(other) && folder_of(other) == folder_of(entry));
        let usable = own.iter().copied().filter(|path| {
            is_source(path) && !is_glue(path) && !is_elsewhere(path) && !included.contains(&name_of(path))
        });
        let usable: Vec<_> = usable.filter(|path| !others.contains(path) || own_main == Some(path)).cloned().collect();

        let home = entry
            .ancestors()
            .find(|folder| layer == Layer::Cocos2d && name_of(folder) == "classes")
            .unwrap_or(&options.folder);
        let listed = project
            .as_ref()
            .map(|project| project.sources.iter().filter(is_wanted).filter(|path| !is_glue(path)).cloned().collect());
        let mut sources: BTreeSet<_> =
            listed.unwrap_or_else(|| usable.iter().filter(|path| path.starts_with(home)).cloned().collect());
        sources.extend(
            usable.iter().filter(|path| options.sources.iter().any(|folder| path.starts_with(folder))).cloned(),
        );
        let spares = usable.into_iter().filter(|path| !sources.contains(path)).collect();
        let early =
            code.iter().flat_map(|(_, text)| pattern!(r"(?m)^\s*(?:extern\s+)?enum\s+(\w+)\s*;").captures_iter(text));
        let early_enums = early.map(|found| found[1].to_owned()).collect();
        let names = pattern!(r"\b(BOOL|TRUE|FALSE|DWORD|UINT|BYTE|WORD|Sleep|GetTickCount|MultiByteToWideChar)\b");
        let wants_windows = mentions(names) > 0
            && mentions(pattern!(r"(typedef[^;]*\b|#\s*define\s+)(BOOL|DWORD|UINT|BYTE|WORD)\b")) == 0;
        let is_for_fork = mentions(pattern!(r"\bhgeColor32\b")) > 0;
        self.origin =
            project.as_ref().map_or_else(|| home.display().to_string(), |project| options.shown(&project.path));
        (self.layer, self.entry, self.sources, self.spares) =
            (layer, entry.clone(), sources.into_iter().collect(), spares);
        (self.project, self.early_enums) = (project.unwrap_or_default(), early_enums);
        self.project.defines.extend(is_for_fork.then(|| "HEDGEROW_HGE_FORK".into()));
        self.project.defines.retain(|_| layer == Layer::Hge);
        Ok(self
            .project
            .defines
            .extend((wants_windows && layer == Layer::Cocos2d).then(|| "HEDGEROW_WINDOWS_NAMES".into())))
    }
}
