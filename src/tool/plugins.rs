//! `hedgerow plugins`: installs what a folder holds, to list it with the reason for each file that is skipped.

use std::rc::Rc;

use super::say;
use crate::base::Result;
use crate::engine::Session;

/// Says whether nothing was skipped.
pub fn run(session: &mut Session, folder: &str) -> Result<bool> {
    install(session, folder)?;
    let plugins = &session.engine().plugins;
    for plugin in plugins.installed.iter().map(|installed| &installed.plugin) {
        let ([name, maker, description, kind, needs], [major, minor, patch]) = (plugin.texts(), plugin.version);
        let needs = if needs.is_empty() { String::new() } else { format!(" It needs {needs}.") };
        say(format_args!(
            "{name} {major}.{minor}.{patch} ({kind}), by {maker}, in {}\n  {description}{needs}",
            plugin.path.display()
        ));
    }
    plugins.skipped.iter().for_each(|line| say(format_args!("skipped {line}")));
    say(format_args!("{} installed, {} skipped", plugins.installed.len(), plugins.skipped.len()));
    Ok(plugins.skipped.is_empty())
}

/// The caller reports what was skipped.
pub fn install(session: &mut Session, folder: &str) -> Result {
    session.engine().plugins.folder = Some(std::path::absolute(folder)?);
    session.engine().log.set_sink(Some(Rc::new(|_, _, _| true)));
    let installed = session.install_plugins(Some(crate::ffi::hge_get_function));
    session.settle();
    session.engine().log.set_sink(None);
    installed
}
