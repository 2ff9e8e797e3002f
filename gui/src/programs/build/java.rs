//! Building Java, whatever a submission's files are called.

use std::collections::BTreeMap;
use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::fs;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;

use ternion_engine::check::CheckError;
use ternion_engine::say;

use super::site::{Compiled, Launch, Site};
use crate::files;

const CLASSES: &str = "classes";
const MISNAMED: &str = "should be declared in a file named ";

/// Also gives the files that were compiled.
pub fn build<'a>(site: &Site<'a>) -> Result<(Vec<&'a str>, Compiled<Launch>), CheckError> {
    let classes = site.folder.join(CLASSES);
    fs::create_dir(&classes)?;
    let mut lists = site.project.unit_lists().into_iter();
    let mut units = lists.next().unwrap_or_default();
    // The copies that have the names which the compiler has asked for.
    let mut renamed = BTreeMap::<&str, PathBuf>::new();
    loop {
        let path_of = |unit: &&str| renamed.get(unit).cloned().unwrap_or_else(|| Site::source(unit).into());
        let mut command = compiler(site);
        command.args(units.iter().map(path_of));
        let Err(mut message) = site.compile(command)? else {
            let launch = launch(site, &classes, &path_of(&units[0]))?;
            let name_of = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            let renamed =
                renamed.iter().map(|(unit, copy)| (name_of(copy), name_of(unit.as_ref()))).collect();
            return Ok((units, launch.map(|launch| Launch { renamed, ..launch })));
        };
        let misnamed: Vec<_> = units
            .iter()
            .filter(|&unit| !renamed.contains_key(unit))
            .filter_map(|&unit| Some((unit, name_for(unit, &message)?)))
            .collect();
        let lacks_units = ["cannot find symbol", "does not exist"].iter().any(|sign| message.contains(sign));
        if let Some(more) = lacks_units.then(|| lists.next()).flatten() {
            units = more;
        } else if misnamed.is_empty() {
            for (unit, copy) in &renamed {
                message = message.replace(&*copy.to_string_lossy(), unit);
            }
            return Ok((units, Err(message)));
        }
        for (unit, name) in misnamed {
            let folder = PathBuf::from(format!("renamed-{}", renamed.len()));
            fs::create_dir(site.folder.join(&folder))?;
            fs::copy(site.folder.join(Site::source(unit)), site.folder.join(&folder).join(&name))?;
            renamed.insert(unit, folder.join(name));
        }
    }
}

pub fn compiler(site: &Site<'_>) -> Command {
    let mut command = site.compiler();
    command.args([
        "-J-XX:+UseSerialGC",
        "-J-XX:-UsePerfData",
        "-J-XX:TieredStopAtLevel=1",
        "-J-Duser.language=en",
    ]);
    command.args(["-encoding", "UTF-8", "-proc:none", "-cp", CLASSES, "-d", CLASSES]);
    command
}

/// The compiler insists that a file is named after its public class, and says so.
fn name_for(unit: &str, message: &str) -> Option<String> {
    let start = format!("{}:", Site::source(unit));
    let name =
        message.lines().filter(|line| line.starts_with(&start)).find_map(|line| line.split_once(MISNAMED))?.1;
    let is_class =
        |class: &str| class.chars().all(|letter| letter.is_alphanumeric() || "_$".contains(letter));
    name.trim().strip_suffix(".java").is_some_and(is_class).then(|| name.trim().to_owned())
}

fn launch(site: &Site<'_>, classes: &Path, entry: &Path) -> Result<Compiled<Launch>, CheckError> {
    let Some(class) = main_class(classes, entry)? else { return Ok(Err(say!("check-no-main-class"))) };
    let java = site.toolchain.compiler.with_file_name("java").with_extension(EXE_EXTENSION);
    let flags = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-DONLINE_JUDGE=true", "-Djava.io.tmpdir=.", "-cp"];
    let words =
        [java.into()].into_iter().chain(flags.map(OsString::from)).chain([classes.into(), class.into()]);
    Ok(Ok(Launch { words: words.collect(), ..Launch::default() }))
}

/// The full name of a compiled class that has a `main`. Best is the one named like the `entry` file, then any from it.
fn main_class(classes: &Path, entry: &Path) -> Result<Option<String>, CheckError> {
    let source = entry.file_name().unwrap_or_default().to_string_lossy();
    let ranked = |path: PathBuf| {
        let class = String::from_utf8_lossy(&fs::read(&path).ok()?).into_owned();
        let has_main = class.contains("\0\u{4}main") && class.contains("([Ljava/lang/String;)V");
        let is_named = |name| path.file_stem() == name;
        let rank = [is_named(entry.file_stem()), class.contains(&*source), is_named(Some("Main".as_ref()))];
        has_main.then_some((rank, path))
    };
    let main = files::all_below(classes)?.into_iter().filter_map(ranked).max();
    Ok(main.and_then(|(_, path)| {
        let name = path.strip_prefix(classes).ok()?.with_extension("");
        Some(name.to_string_lossy().replace(MAIN_SEPARATOR, "."))
    }))
}
