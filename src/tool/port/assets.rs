//! Which folders a game's assets are in, told from the names in its sources, and copying them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::project::is_project;
use super::survey::{Layer, Survey};
use super::tree::{folded, folder_of, has_ending, is_source, name_of, tidy, walk};
use super::{Options, WORK, pattern, say};
use crate::base::{Error, Result};

/// What a compiler reads or leaves behind.
const NOT_ASSETS: &str =
    "h hpp inl o obj a lib exp dll exe pdb idb ilk pch ipch ncb sdf suo sln user filters tlog log manifest aps rc";
const MEDIA: &str = "png jpg jpeg bmp dds tga wav ogg mp3 fnt psi paq zip xm it mod s3m mo3 plist tmx";

pub struct Plan {
    /// They are laid over each other, and the first wins.
    pub folders: Vec<PathBuf>,
    /// What the game reaches from those with `..`, such as `../data`.
    beside: BTreeSet<String>,
    /// The names of the files that it mentions, which are assets whatever their endings.
    mentioned: BTreeSet<String>,
    /// Where the game runs, under the output.
    pub home: PathBuf,
}

fn is_asset(path: &Path) -> bool {
    !is_source(path) && !has_ending(path, NOT_ASSETS) && !is_project(path) && name_of(path) != "cmakelists.txt"
}

/// The fewest folders in which the names are found, the one with most of them first.
fn find_folders(options: &Options, survey: &Survey, names: &BTreeSet<String>, prefixes: &[String]) -> Vec<PathBuf> {
    let mut holds = BTreeMap::<&Path, BTreeSet<&String>>::new();
    let programs: BTreeSet<_> =
        survey.tree.files.iter().filter(|path| has_ending(path, "exe dll")).map(|path| folder_of(path)).collect();
    for name in names {
        let inner = name.trim_start_matches("../");
        for file in survey.tree.ending_in(name).filter(|file| is_asset(file) && !survey.is_copy(file)) {
            let Some(folder) = file.ancestors().nth(inner.split('/').count()) else { continue };
            // The game may put the name together from a folder's and a file's.
            let prefix = prefixes
                .iter()
                .filter(|prefix| folded(folder).ends_with(&format!("/{prefix}")))
                .max_by_key(|prefix| prefix.len());
            if let Some(above) = prefix.and_then(|prefix| folder.ancestors().nth(prefix.split('/').count())) {
                holds.entry(above).or_default().insert(name);
            }
            // A name that starts with `..` is seen from some folder below.
            let rise = (name.len() - inner.len()) / 3;
            let below = programs
                .iter()
                .copied()
                .chain(survey.entry.ancestors())
                .find(|below| below.ancestors().nth(rise) == Some(folder));
            holds.entry(if rise > 0 { below.unwrap_or(folder) } else { folder }).or_default().insert(name);
        }
    }
    holds.retain(|folder, _| folder.starts_with(&options.folder));
    let mut chosen = Vec::<PathBuf>::new();
    let rank = |(folder, found): &(&&Path, &BTreeSet<&String>)| {
        (found.len(), programs.contains(**folder), Reverse(folder.iter().count()))
    };
    while let Some((best, found)) = holds
        .iter()
        .max_by_key(rank)
        .filter(|(_, found)| !found.is_empty())
        .map(|(folder, found)| (*folder, found.clone()))
    {
        chosen.extend(
            (!chosen.iter().any(|above| best.starts_with(above) && !programs.contains(best))).then(|| best.into()),
        );
        holds.values_mut().for_each(|others| others.retain(|name| !found.contains(name)));
    }
    let program =
        programs.into_iter().find(|folder| !survey.is_copy(&folder.join("a")) && folder.join("hge.dll").exists());
    chosen.extend(program.filter(|_| chosen.is_empty()).map(Into::into));
    chosen
}

impl Plan {
    pub fn of(options: &Options, survey: &Survey, literals: &BTreeSet<String>) -> Self {
        let local = |text: &String| folded(pattern!(r"^[A-Za-z]:.*/").replace(text, "").as_ref());
        let names: BTreeSet<_> =
            literals.iter().filter(|text| pattern!(r"^[^%*?\n]*[^/%*?]\.\w{2,6}$").is_match(text)).map(local).collect();
        let prefixes: Vec<_> = literals
            .iter()
            .filter_map(|text| text.rsplit_once('/'))
            .filter(|(_, rest)| !rest.contains('.') || rest.contains('%'))
            .map(|(folder, _)| folded(folder).trim_start_matches("../").to_owned())
            .collect();
        let resources = survey.entry.ancestors().take_while(|folder| folder.starts_with(&options.folder));
        let resources = resources
            .flat_map(|folder| ["Resources", "Resource"].map(|name| survey.tree.locate(folder, name)))
            .flatten()
            .next();
        let folders = match resources.filter(|_| survey.layer == Layer::Cocos2d) {
            _ if !options.assets.is_empty() => options.assets.clone(),
            Some(resources) => vec![resources],
            None => find_folders(options, survey, &names, &prefixes),
        };

        let rises = |name: &String| (name.len() - name.trim_start_matches("../").len()) / 3;
        let first_steps = literals
            .iter()
            .filter_map(|text| Some(pattern!(r"^(\.\./)+[^/%]+").find(&folded(text))?.as_str().to_owned()));
        let is_there = |name: &String| {
            folders
                .iter()
                .any(|folder| survey.tree.locate(folder, name).is_some_and(|path| path.starts_with(&options.folder)))
        };
        let beside: BTreeSet<_> = first_steps.filter(is_there).collect();
        let rise = beside.iter().map(rises).max().unwrap_or(0);
        let collides =
            folders.iter().any(|folder| ["game", WORK, "hedgerow.ini"].iter().any(|name| folder.join(name).exists()));
        let depth = names.iter().map(rises).fold(rise, usize::max);
        let mut home = PathBuf::from(if collides || depth > 0 { "assets" } else { "" });
        let last_parts: Vec<_> = folders.iter().take(1).flat_map(|folder| folder.iter().rev().take(rise)).collect();
        // A game that writes above its folder still writes inside the output.
        home.extend(std::iter::repeat_n("game".as_ref(), depth - rise).chain(last_parts.into_iter().rev()));

        let wanted: Vec<_> = names.iter().filter(|name| has_ending(Path::new(name), MEDIA)).collect();
        if folders.is_empty() && !wanted.is_empty() {
            say(format_args!("No folder has its assets, such as {}. Name theirs with --assets.", wanted[0]));
        }
        folders.iter().for_each(|folder| say(format_args!("Assets: {}", folder.display())));
        Self { folders, beside, mentioned: names.iter().map(name_of).collect(), home }
    }

    /// A file that the game has written since is kept.
    pub fn copy(&self, survey: &Survey, out: &Path) -> Result {
        let (home, mut done) = (out.join(&self.home), BTreeSet::new());
        std::fs::create_dir_all(&home)?;
        let places = [""].into_iter().chain(self.beside.iter().map(String::as_str));
        for (place, folder) in places.flat_map(|place| self.folders.iter().map(move |folder| (place, folder))) {
            let Some(from) = survey.tree.locate(folder, place) else { continue };
            let to = if place.is_empty() {
                home.clone()
            } else {
                tidy(&home.join(place)).with_file_name(from.file_name().unwrap_or_default())
            };
            let is_wanted = |file: &PathBuf| {
                (is_asset(file) || self.mentioned.contains(&name_of(file)))
                    && !file.starts_with(out)
                    && !survey.is_copy(file)
            };
            for file in walk(&from).into_iter().filter(is_wanted) {
                let copy: PathBuf = to.join(file.strip_prefix(&from).unwrap_or(&file)).components().collect();
                let age = |path: &Path| path.metadata().and_then(|about| about.modified()).ok();
                if done.insert(folded(&copy)) && age(&copy) < age(&file) {
                    // Not `fs::copy`, which would keep a file read-only.
                    let copied = std::fs::create_dir_all(folder_of(&copy)).and_then(|()| {
                        std::io::copy(&mut std::fs::File::open(&file)?, &mut std::fs::File::create(&copy)?)
                    });
                    copied.map_err(|cause| Error::from(cause).in_file(copy.display()))?;
                }
            }
        }
        Ok(())
    }
}
