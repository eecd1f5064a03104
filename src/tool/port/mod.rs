//! `hedgerow port`: builds an HGE or cocos2d-x game as it stands. It only reads the game's folder. Its sources are copied
//! to the output with what another compiler needs changed, line for line, so messages fit the originals.

mod assets;
mod build;
mod messages;
mod project;
mod repair;
mod rewrite;
mod stage;
mod survey;
mod tree;
mod window;

use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use encoding_rs::Encoding;

use super::say;
use crate::base::{Error, Result, ensure};
use stage::Stage;
use survey::{Layer, Survey};

/// A pattern that is compiled once.
macro_rules! pattern {
    ($text:expr) => {{
        static COMPILED: std::sync::LazyLock<regex::Regex> =
            std::sync::LazyLock::new(|| regex::Regex::new($text).unwrap());
        &*COMPILED
    }};
}
use pattern;

/// Under the output: the copies of the sources, and the build.
const WORK: &str = "port";

pub fn command() -> Command {
    let option = |name: &'static str, value: &'static str, help: &'static str| {
        Arg::new(name).long(name).value_name(value).help(help)
    };
    let many = |name, value, help| option(name, value, help).action(ArgAction::Append);
    Command::new("port").about("Builds an HGE or cocos2d-x game, unedited, as OUT/game").args([
        Arg::new("DIR").required(true).help("The game's folder, which is only read"),
        option("out", "OUT", "Where the project, the assets and the game go").required(true),
        option("size", "WxH", "The window's size").value_parser(window::parse_size),
        option("codepage", "N", "The Windows code page of its text, such as 1251 or 936")
            .value_parser(value_parser!(u32)),
        many("assets", "FOLDER", "A folder of assets, instead of those that it finds"),
        many("exclude", "PATTERN", "Sources to leave out, by name or path, with * and ?"),
        many("source", "FOLDER", "Another folder of sources, such as Box2D's"),
        many("define", "NAME[=VALUE]", "A macro for every source"),
        option("main", "FILE", "The source with the entry point, or the project file, where there are several"),
        option("platform", "NAME", "The CC_TARGET_PLATFORM that a cocos2d-x game sees")
            .value_parser(["linux", "win32", "ios", "android", "mac"]),
    ])
}

struct Options {
    folder: PathBuf,
    out: PathBuf,
    /// The prefix that the tool is installed in, or its build folder.
    sdk: PathBuf,
    size: Option<[u32; 2]>,
    code_page: Option<(u32, &'static Encoding)>,
    assets: Vec<PathBuf>,
    excluded: Vec<String>,
    sources: Vec<PathBuf>,
    defines: Vec<String>,
    main: Option<String>,
    platform: Option<String>,
}

impl Options {
    fn read(arguments: &ArgMatches) -> Result<Self> {
        let all = |name| arguments.get_many::<String>(name).into_iter().flatten().cloned().collect::<Vec<_>>();
        let existing = |path: &Path| {
            path.canonicalize()
                .and_then(|found| found.read_dir().map(|_| found))
                .map_err(|cause| Error::from(cause).in_file(path.display()))
        };
        let (folder, out) = (existing(Path::new(&all("DIR")[0]))?, std::path::absolute(&all("out")[0])?);
        // A folder may be named from the game's.
        let folders = |name| {
            all(name)
                .iter()
                .map(|path| {
                    existing(&folder.join(path))
                        .ok()
                        .filter(|_| !Path::new(path).exists())
                        .map_or_else(|| existing(Path::new(path)), Ok)
                })
                .collect::<Result<Vec<_>>>()
        };
        let (assets, sources) = (folders("assets")?, folders("source")?);
        let real = |above: &Path| Some(above.canonicalize().ok()?.join(out.strip_prefix(above).ok()?));
        let out = tree::tidy(&out.ancestors().find_map(real).unwrap_or_default());
        for read in [&folder].into_iter().chain(&assets).chain(&sources) {
            let is_apart = !out.starts_with(read)
                && !read.starts_with(out.join(WORK))
                && (read != &folder || !read.starts_with(&out));
            ensure!(is_apart, InvalidArgument, "{} is only read, so the output must be apart from it", read.display());
        }
        let taken = ["CMakeLists.txt", "game", WORK]
            .into_iter()
            .find(|name| out.join(name).exists() && !out.join(build::SETTINGS).exists());
        ensure!(
            taken.is_none(),
            InvalidArgument,
            "{} has a {} that is not from an earlier port",
            out.display(),
            taken.unwrap_or_default()
        );
        Ok(Self {
            sdk: super::sdk()?,
            size: arguments.get_one("size").copied(),
            code_page: arguments
                .get_one("codepage")
                .map(|number| crate::resource::code_page(*number).map(|page| (*number, page)))
                .transpose()?,
            excluded: all("exclude"),
            defines: all("define"),
            main: all("main").pop(),
            platform: all("platform").pop(),
            folder,
            out,
            assets,
            sources,
        })
    }
}

/// Leaves a file that has these bytes already as it is, so that nothing is built again for it.
fn write_changed(path: &Path, bytes: &[u8]) -> Result {
    if std::fs::read(path).is_ok_and(|old| old == bytes) {
        return Ok(());
    }
    let written = std::fs::create_dir_all(path.with_file_name("")).and_then(|()| std::fs::write(path, bytes));
    written.map_err(|cause| Error::from(cause).in_file(path.display()))
}

/// Says whether the game has been built.
pub fn run(arguments: &ArgMatches) -> Result<bool> {
    let options = Options::read(arguments)?;
    let survey = Survey::of(&options)?;
    say(format_args!("{}: {} sources, from {}", survey.layer.title(), survey.sources.len(), survey.origin));
    let mut stage = Stage::new(&options, &survey);
    survey.sources.iter().try_for_each(|source| stage.add(source))?;
    if stage.has_legacy_text && options.code_page.is_none() {
        say(
            "Some of its text is in a Windows code page, taken to be 1252. If it is another, name that with --codepage.",
        );
    }
    let plan = assets::Plan::of(&options, &survey, &stage.literals);
    let size = options.size.or_else(|| (survey.layer == Layer::Cocos2d).then(|| window::infer(&survey, &plan.folders)));
    build::write_settings(&options, &plan.home, size)?;
    plan.copy(&survey, &options.out)?;
    let is_built = build::build(&options, &survey, &mut stage)?;
    if is_built {
        say(format_args!("Built {}", options.out.join("game").display()));
    }
    Ok(is_built)
}
