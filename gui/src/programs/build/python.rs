//! Getting Python ready to run, which is only a check of its syntax.

use std::ffi::OsString;

use ternion_engine::check::CheckError;

use super::site::{Compiled, Launch, Site};

const CHECK_SYNTAX: &str =
    "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

pub fn build(site: &Site<'_>) -> Result<Compiled<Launch>, CheckError> {
    let entry = site.project.entry();
    let mut command = site.compiler();
    command.args(["-I", "-Xutf8", "-c", CHECK_SYNTAX, &Site::source(entry)]);
    Ok(site.compile(command)?.map(|_| launch(site, entry)))
}

fn launch(site: &Site<'_>, entry: &str) -> Launch {
    let full = |path: &str| site.folder.join(Site::source(path));
    // An editor runs a program from the top of its project, so it may import from any folder above its own.
    let mut starts: Vec<usize> =
        [0].into_iter().chain(entry.match_indices('/').map(|(place, _)| place + 1)).collect();
    starts.reverse();
    let imports = std::env::join_paths(starts.iter().map(|&start| full(&entry[..start]))).unwrap_or_default();

    let is_relative = |line: &str| line.trim_start().starts_with("from .");
    let imports_relatively = site.project.code().take(1).any(|code| code.bare.lines().any(is_relative));
    let target: Vec<OsString> = match starts.get(1).filter(|_| imports_relatively) {
        // That works only in a module of a package.
        Some(&package) => {
            vec!["-m".into(), entry[package..].trim_end_matches(".py").replace('/', ".").into()]
        }
        None => vec![full(entry).into()],
    };
    let words =
        [site.toolchain.compiler.clone().into(), "-B".into(), "-Xutf8".into()].into_iter().chain(target);
    Launch { words: words.collect(), variables: vec![("PYTHONPATH", imports)], ..Launch::default() }
}
