//! The `hedgerow` command. It loads files exactly as a game does, with the working folder as the base folder.

mod check;
mod kinds;
mod new;
mod packs;
mod player;
mod plugins;
mod port;
mod preview;
mod view;

use std::ffi::CString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use glam::UVec2;

use crate::base::{Result, ScalePolicy, error};
use crate::draw::DrawPath;
use crate::engine::{FPS_VSYNC, Session, Setup, Shell, USUAL_SAMPLE_RATE};
use crate::platform::Context;

fn command() -> Command {
    let check = Command::new("check")
        .about("Loads each file, or each entry of a pack, and names the file, line and cause of any that fails")
        .arg(Arg::new("FILE").required(true).num_args(1..))
        .arg(Arg::new("password").long("password").help("The password of the packs"))
        .arg(
            Arg::new("codepage").long("codepage").value_parser(value_parser!(u32)).help("The code page of their names"),
        )
        .arg(Arg::new("quiet").long("quiet").short('q').action(ArgAction::SetTrue).help("Lists only what fails"));
    let view = Command::new("view")
        .about("Shows an image, sheet, animation list, font, particle file, map, scene, UI, scheme or sound, and reloads it as it changes")
        .arg(Arg::new("FILE").required(true));
    let plugins = Command::new("plugins")
        .about("Installs the plugins in a folder, which runs their code, and lists them and why any file was skipped")
        .arg(Arg::new("FILE").value_name("FOLDER").required(true));
    let with_plugins = Arg::new("plugins")
        .long("plugins")
        .value_name("FOLDER")
        .help("Installs the plugins in a folder, for their formats");
    Command::new("hedgerow")
        .about("Starts, packs, checks and ports games")
        .after_help("The exit code is 0 for success, 1 for a failure and 2 for wrong arguments.")
        .subcommand(new::command())
        .subcommands(packs::commands())
        .version(env!("CARGO_PKG_VERSION"))
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands([check.arg(with_plugins.clone()), view.arg(with_plugins), plugins, port::command()])
}

/// Runs `work` on an engine of its own, which opens no window until it is asked to.
fn with_engine<T>(title: &str, work: impl FnOnce(&mut Session) -> Result<T>) -> Result<T> {
    let shell = Shell::create(Setup {
        title: CString::new(title).unwrap_or_default(),
        size: UVec2::new(1024, 720),
        base_folder: Some(".".into()),
        frame_rate: FPS_VSYNC,
        scale_policy: ScalePolicy::None,
        draw_path: DrawPath::Auto,
        context: Context { headless: false, compatibility: false, depth: false, keeps_screen: false },
        open_window: false,
        resizable: true,
        fullscreen: false,
        manual_quit: false,
        read_environment: true,
        open_speaker: true,
        sample_rate: USUAL_SAMPLE_RATE,
    })?;
    let outcome = shell.session().and_then(|mut session| work(&mut session));
    shell.destroy()?;
    shell.settle();
    outcome
}

/// The prefix that the tool is installed in, or its build folder.
fn sdk() -> Result<PathBuf> {
    let tool = std::env::current_exe()?;
    let found = tool.ancestors().nth(2).filter(|prefix| prefix.join("include/hedgerow.h").is_file());
    found.map(Path::to_path_buf).ok_or_else(|| {
        error!(NotFound, "the SDK is not beside this tool; run the one that CMake has built or installed")
    })
}

/// A closed pipe is no reason to stop checking.
fn say(line: impl std::fmt::Display) {
    writeln!(std::io::stdout(), "{line}").ok();
}

fn run(name: &str, arguments: &ArgMatches) -> Result<bool> {
    match name {
        "port" => return port::run(arguments),
        "new" => return new::run(arguments).map(|()| true),
        "pack" => return packs::pack(arguments).map(|()| true),
        "unpack" | "list" => return packs::read(arguments, name == "unpack"),
        _ => {}
    }
    let files: Vec<&str> = arguments.get_many::<String>("FILE").into_iter().flatten().map(String::as_str).collect();
    with_engine(files[0], |session| {
        if let Ok(Some(folder)) = arguments.try_get_one::<String>("plugins") {
            plugins::install(session, folder)?;
            session.engine().plugins.skipped.iter().for_each(|line| eprintln!("hedgerow: skipped {line}"));
        }
        match name {
            "check" => check::run(session, &files, arguments),
            "plugins" => plugins::run(session, files[0]),
            _ => view::run(session, files[0]).map(|()| true),
        }
    })
}

pub fn main() -> ExitCode {
    let matches = command().get_matches();
    match matches.subcommand().map(|(name, arguments)| run(name, arguments)) {
        Some(Ok(true)) => ExitCode::SUCCESS,
        Some(Err(error)) => (eprintln!("hedgerow: {error}"), ExitCode::FAILURE).1,
        _ => ExitCode::FAILURE,
    }
}
