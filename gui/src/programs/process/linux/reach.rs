//! The files that a confined program can reach.

use std::fs;
use std::path::{Component, Path, PathBuf};
use std::sync::LazyLock;

use landlock::{
    ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};

use super::super::cell::Cell;

/// An older kernel enforces what it knows of this, and the seccomp filter stands in for the rest.
const NEWEST: ABI = ABI::V6;

/// The system's programs and libraries, and what runtimes ask of the machine.
const SYSTEM: &str = "/bin /sbin /lib /lib32 /lib64 /usr/bin /usr/sbin /usr/lib /usr/lib32 /usr/lib64 /usr/libexec \
    /usr/include /usr/share /usr/local/bin /usr/local/lib /usr/local/lib64 /usr/local/include /nix/store /gnu/store \
    /dev/zero /dev/random /dev/urandom /proc/cpuinfo /proc/meminfo /sys/devices/system/cpu";
/// How the names start of the settings in `/etc` that toolchains read.
const SETTINGS: [&str; 8] =
    ["ld.so.", "localtime", "timezone", "java", "fpc", "fppkg", "python", "crypto-policies"];
const SINK: &str = "/dev/null";

static SYSTEM_PATHS: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
    let is_setting = |entry: &fs::DirEntry| {
        SETTINGS.iter().any(|start| entry.file_name().as_encoded_bytes().starts_with(start.as_bytes()))
    };
    let settings = fs::read_dir("/etc").into_iter().flatten().flatten().filter(is_setting);
    SYSTEM.split_whitespace().map(PathBuf::from).chain(settings.map(|entry| entry.path())).collect()
});

pub struct Reach {
    readable: Vec<PathBuf>,
    folder: PathBuf,
}

impl Reach {
    pub fn of(cell: Cell<'_>) -> Self {
        let given = SYSTEM_PATHS.iter().chain(cell.toolchain).map(PathBuf::as_path).chain([cell.submission]);
        // Under both names, since a program may use either.
        let readable = given.flat_map(|path| path.canonicalize().into_iter().chain([path.to_owned()]));
        Self { readable: readable.collect(), folder: cell.folder.to_owned() }
    }

    pub fn ruleset(&self) -> Result<RulesetCreated, RulesetError> {
        // We read from this folder afterwards, so it holds nothing that could lead us elsewhere or keep us waiting.
        let special = AccessFs::MakeSym
            | AccessFs::MakeFifo
            | AccessFs::MakeSock
            | AccessFs::MakeChar
            | AccessFs::MakeBlock;
        closed_ruleset()?
            .add_rules(path_beneath_rules(&self.readable, AccessFs::from_read(NEWEST)))?
            .add_rules(path_beneath_rules(
                [SINK],
                AccessFs::ReadFile | AccessFs::WriteFile | AccessFs::Truncate,
            ))?
            .add_rules(path_beneath_rules([&self.folder], AccessFs::from_all(NEWEST) & !special))
    }

    pub fn can_read(&self, path: &Path) -> bool {
        self.can_write(path) || is_plain(path) && self.readable.iter().any(|top| path.starts_with(top))
    }

    pub fn can_write(&self, path: &Path) -> bool {
        is_plain(path) && path.starts_with(&self.folder) || path == Path::new(SINK)
    }
}

fn is_plain(path: &Path) -> bool {
    !path.components().any(|part| part == Component::ParentDir)
}

/// It allows nothing. It is an error if the kernel has no Landlock at all.
pub fn closed_ruleset() -> Result<RulesetCreated, RulesetError> {
    Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_all(ABI::V1))?
        .set_compatibility(CompatLevel::BestEffort)
        .handle_access(AccessFs::from_all(NEWEST))?
        .handle_access(AccessNet::from_all(NEWEST))?
        .scope(Scope::from_all(NEWEST))?
        .create()
}
