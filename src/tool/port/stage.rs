//! The copies of the sources, and of everything that they include.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::rewrite::Rewriter;
use super::survey::{Layer, Survey};
use super::tree::{folded, folder_of, name_of, read, walk};
use super::{Options, WORK, pattern, write_changed};
use crate::base::Result;

/// Headers of the C and C++ libraries that a game's own file of the same name, in another folder, does not replace.
const STANDARD: &str = "assert.h ctype.h errno.h float.h limits.h locale.h malloc.h math.h memory.h signal.h stdarg.h stddef.h \
    stdint.h stdio.h stdlib.h string.h time.h wchar.h fcntl.h unistd.h pthread.h sys/types.h sys/stat.h sys/time.h";

pub struct Stage<'a> {
    options: &'a Options,
    survey: &'a Survey,
    /// The layer's headers, by their folded names.
    provided: BTreeMap<String, String>,
    /// The original of each copy.
    pub copies: BTreeMap<PathBuf, PathBuf>,
    pub literals: BTreeSet<String>,
    /// The name of every file that is included.
    pub included: BTreeSet<String>,
    pub has_legacy_text: bool,
}

/// Tells the layer's `main` which class to make: beside the method's definition, where the class is in scope, or last.
fn name_application(text: &mut String) {
    let method = pattern!(r"(?m)^[ \t]*bool\s+([\w:]+?)\s*::\s*applicationDidFinishLaunching");
    let class = pattern!(r"\b(?:class|struct)\s+(\w+)\s*:[^{;]*\bCCApplication\b");
    let beside =
        method.captures(text).map(|found| (found.get_match().start(), format!("HEDGEROW_APPLICATION({}) ", &found[1])));
    let last = || class.captures(text).map(|found| (text.len(), format!("\nHEDGEROW_APPLICATION({})\n", &found[1])));
    if let Some((at, words)) = beside.or_else(last) {
        text.insert_str(at, &words);
    }
}

impl<'a> Stage<'a> {
    pub fn new(options: &'a Options, survey: &'a Survey) -> Self {
        let mut provided = BTreeMap::new();
        for layer in ["win32", &survey.layer.target().to_lowercase()] {
            let folder = options.sdk.join(format!("include/hedgerow-{layer}"));
            provided.extend(
                walk(&folder)
                    .iter()
                    .filter_map(|path| Some((name_of(path), path.strip_prefix(&folder).ok()?.to_str()?.into()))),
            );
        }
        Self {
            options,
            survey,
            provided,
            copies: BTreeMap::new(),
            literals: BTreeSet::new(),
            included: BTreeSet::new(),
            has_legacy_text: false,
        }
    }

    /// Where a file's copy is, under the work folder.
    pub fn place_of(&self, path: &Path) -> PathBuf {
        let beside = |above| Some(Path::new("outside").join(path.strip_prefix(above).ok()?));
        path.strip_prefix(&self.options.folder)
            .map(|inside| Path::new("source").join(inside))
            .ok()
            .or_else(|| path.ancestors().last().and_then(beside))
            .unwrap_or_default()
    }

    /// The game's own file that an include names.
    fn find(&self, from: &Path, name: &str, is_quoted: bool) -> Option<PathBuf> {
        let Survey { tree, project, layer, .. } = self.survey;
        let is_provided = self.provided.contains_key(&name_of(name));
        if is_provided && (*layer == Layer::Hge && name_of(name).starts_with("hge") || name_of(name) == "cocos2d.h") {
            return None;
        }
        let is_own = |path: &PathBuf| {
            path.is_file() && !(self.survey.is_copy(path) && (is_provided || *layer == Layer::Cocos2d))
        };
        let is_standard = !name.contains('.') || STANDARD.split(' ').any(|standard| standard == folded(name));
        let searched = project.include_folders.iter().map(PathBuf::as_path).filter(|_| is_quoted || !is_standard);
        let listed = is_quoted
            .then(|| folder_of(from))
            .into_iter()
            .chain(searched)
            .filter_map(|folder| tree.locate(folder, name))
            .find(is_own);
        let nearness =
            |path: &&PathBuf| (path.ends_with(name), path.iter().zip(from).take_while(|(a, b)| a == b).count());
        let is_spelt_so = |path: &&PathBuf| !is_standard || is_quoted && path.ends_with(name) && name != folded(name);
        // Last, a path that led somewhere only on its author's machine.
        let anywhere = |name: &str| {
            tree.ending_in(name).filter(|path| is_own(path)).filter(is_spelt_so).max_by_key(nearness).cloned()
        };
        listed.or_else(|| anywhere(name)).or_else(|| {
            anywhere(&name_of(name))
                .filter(|_| is_quoted && !is_provided && (name.contains(':') || name.starts_with("..")))
        })
    }

    /// Copies a source, and what it includes.
    pub fn add(&mut self, source: &Path) -> Result {
        let mut waiting = vec![source.to_path_buf()];
        while let Some(path) = waiting.pop() {
            let place = self.place_of(&path);
            if self.copies.insert(place.clone(), path.clone()).is_some() {
                continue;
            }
            let mut included = Vec::new();
            let mut resolve =
                |name: &str, is_quoted| match (self.find(&path, name, is_quoted), included.push(name_of(name))).0 {
                    Some(found) => (self.place_of(&found).display().to_string(), waiting.push(found)).0,
                    None if STANDARD.contains(&folded(name)) => folded(name),
                    None => self.provided.get(&name_of(name)).cloned().unwrap_or_else(|| name.replace('\\', "/")),
                };
            let mut rewriter = Rewriter::new(self.options.code_page.map(|(_, page)| page), self.survey);
            let mut text = rewriter.rewrite(&read(&path)?, &mut resolve);
            if self.survey.layer == Layer::Cocos2d && path == self.survey.entry {
                name_application(&mut text);
            }
            self.literals.extend(rewriter.literals);
            self.included.extend(included);
            self.has_legacy_text |= rewriter.has_legacy_text;
            write_changed(&self.options.out.join(WORK).join(place), text.as_bytes())?;
        }
        Ok(())
    }
}
