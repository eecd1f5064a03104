//! `hedgerow check`: every file is tried, and each that fails gets a line on standard error.

use clap::ArgMatches;

use super::kinds::{self, FileKind};
use super::say;
use crate::base::{Result, ensure, error};
use crate::engine::Session;

/// A pack can hold itself.
const PACK_DEPTH: usize = 8;

struct Checker<'a, 'b> {
    session: &'a mut Session<'b>,
    password: Option<&'a [u8]>,
    quiet: bool,
    /// The packs that are being gone through, the outermost first.
    packs: Vec<String>,
    checked: usize,
    failed: usize,
}

impl Checker<'_, '_> {
    fn check_pack(&mut self, name: &str) -> Result {
        ensure!(self.packs.len() < PACK_DEPTH, Limit, "\"{name}\": packs nest over {PACK_DEPTH} deep");
        let resources = self.session.engine().resources.clone();
        resources.attach_pack(name, self.password)?;
        self.packs.push(name.into());
        resources.snapshot().files_of_latest().iter().for_each(|entry| self.check(entry));
        self.packs.pop();
        resources.remove(name)
    }

    fn load(&mut self, name: &str) -> Result<Option<FileKind>> {
        let engine = self.session.engine();
        match kinds::of_file(&engine.resources.snapshot(), name)? {
            None if self.packs.is_empty() => {
                Err(error!(Unsupported, "\"{name}\": it is no kind of file that Hedgerow loads"))
            }
            None => Ok(None),
            Some(FileKind::Pack) => self.check_pack(name).map(|()| Some(FileKind::Pack)),
            Some(kind) => kinds::load(engine, name, kind).map(|_| Some(kind)),
        }
    }

    fn check(&mut self, name: &str) {
        let (loaded, inside) = (self.load(name), self.packs.iter().map(|pack| format!("{pack}: ")).collect::<String>());
        self.session.engine().graph.library.clear();
        self.session.settle();
        self.checked += 1;
        match loaded {
            Ok(_) if self.quiet => {}
            Ok(kind) => {
                say(format_args!("ok    {inside}{name} ({})", kind.map_or("bytes".into(), |kind| kind.to_string())))
            }
            Err(error) => (self.failed += 1, eprintln!("error {inside}{error}")).1,
        }
    }
}

/// Says whether everything loaded.
pub fn run(session: &mut Session, files: &[&str], arguments: &ArgMatches) -> Result<bool> {
    session.engine().resources.set_code_page(arguments.get_one("codepage").copied().unwrap_or(0))?;
    let (password, quiet) =
        (arguments.get_one::<String>("password").map(String::as_bytes), arguments.get_flag("quiet"));
    let mut checker = Checker { session, password, quiet, packs: Vec::new(), checked: 0, failed: 0 };
    files.iter().for_each(|file| checker.check(file));
    if !quiet {
        say(format_args!("{} checked, {} failed", checker.checked, checker.failed));
    }
    Ok(checker.failed == 0)
}
