//! `hedgerow pack`, `unpack` and `list`. Packs are read as a game reads them.

use std::fs::File;
use std::io::{IsTerminal, Write};
use std::path::{Component, Path, PathBuf};
use std::sync::Mutex;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use tempfile::SpooledTempFile;
use zip::unstable::write::FileOptionsExt;
use zip::write::FileOptions;
use zip::{AesMode, CompressionMethod, DateTime, ZipArchive, ZipWriter};

use super::say;
use crate::base::{Error, Result, ensure, error};
use crate::resource::{Resources, Search};

/// How many entries are worked on before their results are used, and how much of one stays in memory meanwhile.
const BATCH: usize = 256;
const IN_MEMORY: usize = 1 << 20;
/// Deflating these gains nothing, and a stored sound can be streamed with cheap seeks.
const COMPRESSED: [&str; 11] = ["png", "jpg", "jpeg", "webp", "gif", "ogg", "mp3", "flac", "zip", "gz", "ccz"];

pub fn commands() -> [Command; 3] {
    let path = |name: &'static str, help: &'static str| Arg::new(name).required(true).help(help);
    let flag = |name: &'static str, help: &'static str| Arg::new(name).long(name).action(ArgAction::SetTrue).help(help);
    let password = Arg::new("password")
        .long("password")
        .value_parser(clap::builder::NonEmptyStringValueParser::new())
        .help("The pack's password");
    let page =
        Arg::new("codepage").long("codepage").value_parser(value_parser!(u32)).help("The code page of its names");
    let pack = path("PACK", "A zip file");
    [
        Command::new("pack").about("Packs what is in a folder, other than hidden files. Without a password, the same files give the same bytes").args([
            path("FOLDER", "The files"),
            pack.clone(),
            password.clone().help("Encrypts each file, with AES-256"),
            flag("zipcrypto", "Encrypts in the old, weak way, which HGE reads").requires("password"),
        ]),
        Command::new("unpack").about("Writes a pack's files in a folder, and never outside it").args([
            pack.clone(),
            path("FOLDER", "Where they go"),
            password.clone(),
            page.clone(),
            flag("force", "Replaces files that are there"),
        ]),
        Command::new("list").about("Lists the size and the name of each file in a pack").args([pack, password, page]),
    ]
}

fn given<'a>(arguments: &'a ArgMatches, name: &str) -> Option<&'a str> {
    arguments.get_one::<String>(name).map(String::as_str)
}

fn in_file<T, E: Into<Error>>(outcome: std::result::Result<T, E>, path: &Path) -> Result<T> {
    outcome.map_err(|cause| cause.into().in_file(path.display()))
}

/// Does `work` on every core, and gives its results to `take` in their order. A terminal is shown the progress.
fn in_parallel<I: Sync, T: Send>(
    items: &[I],
    work: impl Fn(&I) -> T + Sync,
    mut take: impl FnMut(T) -> Result,
) -> Result {
    for (number, batch) in items.chunks(BATCH).enumerate() {
        let mut results: Vec<_> = batch.iter().map(|_| None).collect();
        let waiting = Mutex::new(batch.iter().zip(&mut results));
        let next = || waiting.lock().unwrap().next();
        std::thread::scope(|scope| {
            for _ in 0..std::thread::available_parallelism().map_or(1, usize::from) {
                scope.spawn(|| std::iter::from_fn(next).for_each(|(item, result)| *result = Some(work(item))));
            }
        });
        results.into_iter().flatten().try_for_each(&mut take)?;
        let done = number * BATCH + batch.len();
        if std::io::stderr().is_terminal() {
            eprint!("\r{done} of {}{}", items.len(), if done == items.len() { "\n" } else { "" });
        }
    }
    Ok(())
}

/// A pack of one file.
fn compress(path: &Path, name: &str, arguments: &ArgMatches) -> Result<ZipArchive<SpooledTempFile>> {
    let mut file = File::open(path)?;
    let is_compressed =
        path.extension().is_some_and(|ending| COMPRESSED.iter().any(|each| ending.eq_ignore_ascii_case(each)));
    let options = FileOptions::<()>::default()
        .compression_method(if is_compressed { CompressionMethod::Stored } else { CompressionMethod::Deflated })
        .last_modified_time(DateTime::default())
        .large_file(file.metadata()?.len() >= 1 << 31);
    let options = match given(arguments, "password") {
        Some(password) if arguments.get_flag("zipcrypto") => options.with_deprecated_encryption(password.as_bytes())?,
        Some(password) => options.with_aes_encryption(AesMode::Aes256, password),
        None => options,
    };
    let mut writer = ZipWriter::new(SpooledTempFile::new(IN_MEMORY));
    writer.start_file(name, options)?;
    std::io::copy(&mut file, &mut writer)?;
    Ok(ZipArchive::new(writer.finish()?)?)
}

pub fn pack(arguments: &ArgMatches) -> Result {
    let [folder, pack] = ["FOLDER", "PACK"].map(|name| Path::new(given(arguments, name).unwrap_or_default()));
    in_file(folder.read_dir(), folder)?;
    let (walk, itself) =
        (walkdir::WalkDir::new(folder).follow_links(true).sort_by_file_name(), pack.canonicalize().ok());
    let mut files = Vec::new();
    for entry in walk
        .into_iter()
        .filter_entry(|entry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b"."))
    {
        let path = entry.map_err(|cause| error!(Io, "{cause}"))?.into_path();
        if path.is_file() && (itself.is_none() || path.canonicalize().ok() != itself) {
            let name = path.strip_prefix(folder).ok().and_then(Path::to_str).map(|name| name.replace('\\', "/"));
            files.push((name.ok_or_else(|| error!(InvalidArgument, "the name {path:?} is not UTF-8"))?, path));
        }
    }
    let mut writer =
        ZipWriter::new(std::io::BufWriter::new(in_file(atomic_write_file::AtomicWriteFile::open(pack), pack)?));
    in_parallel(
        &files,
        |(name, path)| in_file(compress(path, name, arguments), path),
        |one| in_file(writer.merge_archive(one?), pack),
    )?;
    let whole = in_file(writer.finish(), pack)?.into_inner().map_err(|cause| cause.into_error());
    in_file(whole.and_then(|file| file.commit()), pack)?;
    Ok(say(format_args!("Packed {} files in {}", files.len(), pack.display())))
}

/// Makes the folders above a file, and returns its path.
fn place_for(name: &str, folder: &Path) -> Result<PathBuf> {
    let mut path = folder.to_path_buf();
    for part in Path::new(name).components() {
        path.push(part);
        ensure!(
            matches!(part, Component::Normal(_)) && !path.is_symlink(),
            InvalidArgument,
            "it would lead out of {}",
            folder.display()
        );
    }
    std::fs::create_dir_all(path.with_file_name(""))?;
    Ok(path)
}

fn extract(search: &Search, name: &str, arguments: &ArgMatches) -> Result {
    let path = place_for(name, Path::new(given(arguments, "FOLDER").unwrap_or_default()))
        .map_err(|error| error.in_file(name))?;
    ensure!(
        arguments.get_flag("force") || !path.exists(),
        Io,
        "{} is there already; --force replaces it",
        path.display()
    );
    let (mut stream, mut buffer) = (search.stream(name)?, vec![0; 64 << 10]);
    // A damaged entry leaves nothing behind.
    let draft = tempfile::Builder::new().make_in(path.with_file_name(""), |path| File::create_new(path));
    let mut draft = in_file(draft, &path)?;
    while let size @ 1.. = stream.read(&mut buffer)? {
        in_file(draft.write_all(&buffer[..size]), &path)?;
    }
    in_file(draft.persist(&path).map(drop).map_err(|cause| cause.error), &path)
}

/// Lists or unpacks every file that it can, and says whether that was all of them.
pub fn read(arguments: &ArgMatches, unpacks: bool) -> Result<bool> {
    let resources = Resources::new(Some(Path::new(".")))?;
    resources.set_code_page(arguments.get_one("codepage").copied().unwrap_or(0))?;
    resources
        .attach_pack(given(arguments, "PACK").unwrap_or_default(), given(arguments, "password").map(str::as_bytes))?;
    let (search, mut is_whole) = (resources.snapshot(), true);
    let work = |name: &String| match unpacks {
        true => extract(&search, name, arguments).map(|()| None),
        false => search.stream(name).map(|stream| Some(format!("{:>12} {}", stream.size(), name.escape_debug()))),
    };
    in_parallel(&search.files_of_latest(), work, |outcome| {
        Ok(match outcome {
            Ok(line) => line.into_iter().for_each(say),
            Err(error) => (is_whole = false, eprintln!("hedgerow: {error}")).1,
        })
    })?;
    Ok(is_whole)
}
