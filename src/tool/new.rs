//! `hedgerow new`: a small game to start from, the same in each language.

use std::path::Path;

use clap::{Arg, ArgMatches, Command};

use super::say;
use crate::base::{Error, Result, ensure};

const CMAKE: &str = "cmake -S . -B build && cmake --build build && build/game";

/// Each language, the path and the text of its source, and how to run it.
const LANGUAGES: [(&str, &str, &str, &str); 5] = [
    ("c", "src/main.c", include_str!("templates/main.c"), CMAKE),
    ("cpp", "src/main.cpp", include_str!("templates/main.cpp"), CMAKE),
    ("python", "main.py", include_str!("templates/main.py"), "python3 main.py"),
    ("lua", "main.lua", include_str!("templates/main.lua"), "luajit main.lua"),
    ("csharp", "src/Main.cs", include_str!("templates/Main.cs"), "sh run.sh"),
];

const RESOURCES: [(&str, &[u8]); 3] = [
    ("resources/hero.png", include_bytes!("../../c_examples/data/hero.png")),
    ("resources/apple.png", include_bytes!("../../c_examples/data/apple.png")),
    ("resources/apple.ogg", include_bytes!("../../c_examples/data/apple.ogg")),
];

pub fn command() -> Command {
    let language = Arg::new("lang").long("lang").default_value("c").value_parser(LANGUAGES.map(|each| each.0));
    Command::new("new")
        .about("Makes a small game that builds and runs as it stands")
        .args([Arg::new("NAME").required(true).help("A new or empty folder"), language.help("Its language")])
}

pub fn run(arguments: &ArgMatches) -> Result {
    let [name, language] = ["NAME", "lang"].map(|name| arguments.get_one::<String>(name).map_or("", String::as_str));
    let (_, path, source, command) = LANGUAGES.into_iter().find(|each| each.0 == language).unwrap_or(LANGUAGES[0]);
    let folder = Path::new(name);
    ensure!(
        !folder.exists() || folder.read_dir().is_ok_and(|mut all| all.next().is_none()),
        InvalidArgument,
        "{name} is there already, and is not an empty folder"
    );
    // It goes between double quotes, where only CMake and the shell take a dollar for more than itself.
    let sdk = super::sdk()?.display().to_string().replace('\\', "/").replace('"', "\\\"");
    let building = match language {
        "c" | "cpp" => Some(("CMakeLists.txt", include_str!("templates/CMakeLists.txt.in"))),
        "csharp" => Some(("run.sh", include_str!("templates/run.sh"))),
        _ => None,
    };
    let building = building.map(|(path, text)| (path, text.replace("@SDK@", &sdk.replace('$', "\\$"))));
    let readme = format!("Catch the apples with the arrow keys. To run it:\n\n    {command}\n");
    let texts: Vec<_> =
        [(path, source.replace("@SDK@", &sdk)), ("README.md", readme)].into_iter().chain(building).collect();
    for (path, bytes) in texts.iter().map(|(path, text)| (*path, text.as_bytes())).chain(RESOURCES) {
        let path = folder.join(path);
        let written = std::fs::create_dir_all(path.with_file_name("")).and_then(|()| std::fs::write(&path, bytes));
        written.map_err(|cause| Error::from(cause).in_file(path.display()))?;
    }
    Ok(say(format_args!("Made {name}. To run it, in that folder:\n  {command}")))
}
