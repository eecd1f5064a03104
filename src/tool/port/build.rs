//! Writing the CMake project, and building it until it links or nothing is left to try.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::Command;

use super::messages::{self, Message};
use super::stage::Stage;
use super::survey::{Layer, Survey};
use super::{Options, WORK, pattern, repair, say, write_changed};
use crate::base::{Result, ensure, error};

pub const SETTINGS: &str = "hedgerow.ini";
/// Each round repairs what the last has shown.
const MOST_ROUNDS: usize = 12;

/// Headers of libraries that the system may have, and what each is linked as.
const SYSTEM_LIBRARIES: [(&str, &str); 6] = [
    ("zlib.h", "z"),
    ("png.h", "png"),
    ("sqlite3.h", "sqlite3"),
    ("tinyxml2.h", "tinyxml2"),
    ("tinyxml.h", "tinyxml"),
    ("curl.h", "curl"),
];

pub fn write_settings(options: &Options, home: &Path, size: Option<[u32; 2]>) -> Result {
    let ([width, height], page) = (size.unwrap_or_default(), options.code_page.map_or(0, |(number, _)| number));
    let text = format!(
        "; Read by the game as it starts. A number that is 0 is left to the game.\nwidth = {width}\nheight = {height}\ncode_page = {page}\nfolder = {}\nsaves = saves\n",
        home.display()
    );
    write_changed(&options.out.join(SETTINGS), text.as_bytes())
}

/// As one of CMake's arguments.
fn quoted(text: impl AsRef<Path>) -> String {
    format!("\"{}\"", pattern!(r#"[\\"$;]"#).replace_all(&text.as_ref().to_string_lossy(), "\\$0"))
}

fn write_project(options: &Options, survey: &Survey, stage: &Stage, [sources, spares]: [&[PathBuf]; 2]) -> Result {
    let list = |paths: &[PathBuf]| -> String {
        paths.iter().map(|path| format!("\n  {}", quoted(Path::new(WORK).join(stage.place_of(path))))).collect()
    };
    let mut defines: Vec<_> = survey.project.defines.iter().chain(&options.defines).cloned().collect();
    defines.extend((survey.layer == Layer::Cocos2d).then(|| "HEDGEROW_SYSTEM_RAND".into()));
    defines
        .extend(options.platform.iter().map(|name| format!("CC_TARGET_PLATFORM=CC_PLATFORM_{}", name.to_uppercase())));
    let spare = "\n# Only what the game turns out to need is taken from these.\nadd_library(spare STATIC";
    let spare = if spares.is_empty() {
        String::new()
    } else {
        format!("{spare}{})\nport(spare)\ntarget_link_libraries(game PRIVATE spare)\n", list(spares))
    };
    let text = pattern!(r"@(\w+)@").replace_all(include_str!("CMakeLists.txt.in"), |found: &regex::Captures| {
        match &found[1] {
            "SDK" => quoted(&options.sdk),
            "LAYER" => survey.layer.target().into(),
            "PRELUDE" => {
                (if survey.layer == Layer::Hge { "hedgerow_port.h" } else { "hedgerow_cocos2d_port.h" }).into()
            }
            "DEFINES" => defines.iter().map(|define| format!(" {}", quoted(define))).collect(),
            "SOURCES" => list(sources),
"LIBRARIES" => SYSTEM_LIBRARIES.iter().filter(|(header, _)| stage.included.contains(*header) || survey.layer == Layer::Cocos2d && *header == "tinyxml2.h").map(|(_, name)| format!("find_library({name}_path {name})\ntarget_link_libraries(game PRIVATE $<$<BOOL:${{{name}_path}}>:${{{name}_path}}>)\n")).collect(),
            _ => spare.clone(),
        }
    });
    write_changed(&options.out.join("CMakeLists.txt"), text.as_bytes())
}

/// Runs CMake in the output, showing its progress. Returns whether it succeeded, and all that it printed.
fn cmake(out: &Path, arguments: &[&str]) -> Result<(bool, String)> {
    let (printed, writer) = std::io::pipe()?;
    let started = Command::new("cmake")
        .args(arguments)
        .current_dir(out)
        .env("LC_ALL", "C")
        .stdout(writer.try_clone()?)
        .stderr(writer)
        .spawn();
    let (mut child, mut log) = (
        started.map_err(|cause| {
            error!(NotFound, "cmake cannot be run: {cause}. Install CMake, make and a C++ compiler")
        })?,
        String::new(),
    );
    for line in BufReader::new(printed).split(b'\n') {
        let line = String::from_utf8_lossy(&line?).into_owned();
        if let Some(step) = pattern!(r"^(\[ *\d+%\]) Building \w+ object .*/(.*)\.o$")
            .captures(&line)
            .filter(|step| !step[2].contains("cmake_pch"))
        {
            say(format_args!("{} {}", &step[1], &step[2]));
        }
        log.extend([&line, "\n"]);
    }
    Ok((child.wait()?.success(), log))
}

/// Says whether the game has been built, and if not, why.
pub fn build(options: &Options, survey: &Survey, stage: &mut Stage) -> Result<bool> {
    let (work, jobs) =
        (options.out.join(WORK), std::thread::available_parallelism().map_or(1, usize::from).to_string());
    let (mut sources, mut spares, mut unused) = (survey.sources.clone(), Vec::new(), survey.spares.clone());
    let (mut errors, mut left_out, mut logs) = (Vec::<Message>::new(), BTreeSet::new(), String::new());
    std::fs::remove_file(options.out.join("game")).ok();
    for _ in 0..MOST_ROUNDS {
        write_project(options, survey, stage, [&sources, &spares])?;
        let (is_configured, log) = cmake(&options.out, &["-S", ".", "-B", "port/build", "-G", "Unix Makefiles"])?;
        ensure!(is_configured, Platform, "CMake cannot set the project up:\n{log}");
        let (is_built, log) = cmake(&options.out, &["--build", "port/build", "-j", &jobs, "--", "-k", "-O"])?;
        logs += &log;
        write_changed(&work.join("build.log"), logs.as_bytes())?;
        let found = messages::read(&log, &work);
        if repair::apply(&found, &work, survey.layer)? {
            continue;
        }
        if is_built {
            left_out.iter().for_each(|path: &PathBuf| {
                say(format_args!("Left out, since it does not compile and nothing needs it: {}", options.shown(path)))
            });
            return Ok(true);
        }
        // Trees hold dead files, and projects miss live ones, so the linker decides which matter.
        let has_failed = |path: &mut PathBuf| {
            log.contains(&format!("{}.o] Error", stage.place_of(path).display().to_string().replace(' ', "_")))
        };
        let (failed, spoilt): (Vec<_>, Vec<_>) =
            (sources.extract_if(.., has_failed).collect(), spares.extract_if(.., has_failed).collect());
        if errors.is_empty() && (!failed.is_empty() || spoilt.is_empty()) && (!failed.is_empty() || unused.is_empty()) {
            errors = found.into_iter().filter(|message| message.is_error).collect();
        }
        if failed.contains(&survey.entry)
            || failed.len() > sources.len()
            || failed.is_empty() && spoilt.is_empty() && unused.is_empty()
        {
            break;
        }
        if failed.is_empty() {
            unused.iter().try_for_each(|spare| stage.add(spare))?;
            spares.append(&mut unused);
        }
        left_out.extend(failed);
    }
    messages::explain(&errors, survey.layer, |copy| stage.copies.get(copy).map(|path| options.shown(path)));
    say(format_args!("The compiler's own words are in {}", work.join("build.log").display()));
    Ok(false)
}
