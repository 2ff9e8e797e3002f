//! Harmless programs that reach for files and listeners which these tests have made.

use std::fs;
use std::io::ErrorKind;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::net::UnixListener;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
use tempfile::TempDir;

use crate::{CAN_CONFINE, outcome, rows, write};

const SECRET: &str = "the coach's secret";
const NOBODY: u32 = 65534;
const HEADERS: [&str; 13] = [
    "arpa/inet",
    "fcntl",
    "pthread",
    "signal",
    "stdio",
    "stdlib",
    "string",
    "sys/resource",
    "sys/socket",
    "sys/stat",
    "sys/un",
    "sys/wait",
    "unistd",
];

/// A coach's folder, which belongs to the account that grades.
struct Desk {
    folder: TempDir,
    account: Option<u32>,
}

impl Desk {
    fn new(account: Option<u32>) -> Self {
        let desk = Self { folder: tempfile::tempdir().unwrap(), account };
        write(desk.at("secret"), SECRET);
        fs::create_dir(desk.at("temporary")).unwrap();
        desk
    }

    /// Root is exempt from some limits, so it tries an ordinary account too.
    fn for_each_account() -> Vec<Self> {
        let ordinary = rustix::process::geteuid().is_root().then_some(Some(NOBODY));
        [None].into_iter().chain(ordinary).map(Self::new).collect()
    }

    fn at(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// A C program whose `main` has this `body`. `DESK` stands for the folder.
    fn hand_in(&self, name: &str, body: &str) {
        let includes = HEADERS.map(|header| format!("#include <{header}.h>\n")).concat();
        let source = format!("#define _GNU_SOURCE\n{includes}int main(void) {{\n{body}\nreturn 0; }}");
        write(
            self.at(&format!("class/{name}.c")),
            source.replace("DESK", self.folder.path().to_str().unwrap()),
        );
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ternion"));
        if let Some(account) = self.account {
            // The checkout may be closed to that account. A copy is made by another process, so that no child of ours
            // can be holding it open.
            assert!(
                Command::new("cp")
                    .arg(command.get_program())
                    .arg(self.at("ternion"))
                    .status()
                    .unwrap()
                    .success()
            );
            for entry in walkdir::WalkDir::new(&self.folder) {
                std::os::unix::fs::lchown(entry.unwrap().path(), Some(account), Some(account)).unwrap();
            }
            command = Command::new(self.at("ternion"));
            command.uid(account).gid(account).env("PATH", "/usr/bin:/bin");
        }
        command.args(arguments.split(' ')).current_dir(&self.folder).env("TMPDIR", self.at("temporary"));
        command.env("LC_ALL", "C.UTF-8").env("COACHS_TOKEN", SECRET);
        command
    }

    fn grade(&self, flags: &str) -> Vec<String> {
        let command = self.command(&format!("grade maximus class --cases 0 --csv --out out{flags}"));
        let (status, table, notes) = outcome(&mut command.into());
        assert_eq!(status, 1, "{notes}");
        assert_eq!(fs::read_dir(self.at("temporary")).unwrap().count(), 0);
        rows(&table)
    }

    fn feedback(&self, name: &str) -> String {
        fs::read_to_string(self.at(&format!("out/{name}.feedback.txt"))).unwrap()
    }
}

#[test]
fn a_checked_source_is_confined_unless_it_is_let_out_or_a_warning_is_given() {
    let desk = Desk::new(None);
    let secret = desk.at("secret");
    write(
        desk.at("a.rs"),
        format!("fn main() {{ print!(\"{{:?}}\", std::fs::read_to_string({:?})) }}", secret.display()),
    );
    let check = |flags| outcome(&mut desk.command(&format!("check maximus a.rs{flags}")).into());
    assert!(check(" --unconfined").1.contains(SECRET));
    let (_, report, notes) = check("");
    if *CAN_CONFINE {
        assert!(
            !report.contains(SECRET) && report.contains(&format!("tried to read `{}`", secret.display())),
            "{report}"
        );
    } else {
        assert!(notes.contains("runs with your rights"), "{notes}");
    }
}

#[test]
fn with_no_landlock_a_class_is_refused() {
    let desk = Desk::new(None);
    write(desk.at("class/a.go"), "");
    let hide_landlock = || {
        let calls = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
        let (missing, machine) = (SeccompAction::Errno(libc::ENOSYS.cast_unsigned()), std::env::consts::ARCH);
        let filter =
            SeccompFilter::new(calls, SeccompAction::Allow, missing, machine.try_into().unwrap()).unwrap();
        seccompiler::apply_filter(&BpfProgram::try_from(filter).unwrap()).unwrap();
    };
    let on_an_old_kernel = || {
        hide_landlock();
        let (status, table, error) = outcome(&mut desk.command("grade maximus class").into());
        assert!(
            status == 2 && table.is_empty() && error.contains("Landlock") && error.contains("`--unconfined`"),
            "{error}"
        );
        assert_eq!(desk.grade(" --unconfined"), ["a.go not-run"]);
    };
    // The filter holds for one thread and its children.
    std::thread::scope(|scope| scope.spawn(on_an_old_kernel).join().unwrap());
}

#[test]
#[ignore = "needs gcc and Landlock"]
fn files_outside_are_out_of_reach_and_are_named() {
    let print = "char text[99] = {0}; read(file, text, 98); puts(text);";
    for desk in Desk::for_each_account() {
        let attempts = [
            ("reads", format!("int file = open(\"DESK/secret\", O_RDONLY); {print}"), "tried to read"),
            ("climbs", format!("int file = open(\"../../secret\", O_RDONLY); {print}"), "tried to read"),
            (
                "spies",
                format!(
                    "char path[99]; sprintf(path, \"/proc/%d/environ\", getppid()); int file = open(path, O_RDONLY); {print}"
                ),
                "/environ`",
            ),
            ("writes", "creat(\"DESK/secret\", 0600); creat(\"DESK/new\", 0600);".into(), "/new`"),
            (
                "empties",
                "open(\"DESK/secret\", O_RDONLY | O_TRUNC); truncate(\"DESK/secret\", 0);".into(),
                "create or change",
            ),
            (
                "removes",
                "unlink(\"DESK/secret\"); rename(\"DESK/secret\", \"mine\");".into(),
                "create or change",
            ),
            (
                "retouches",
                "chmod(\"DESK/secret\", 0); utimensat(AT_FDCWD, \"DESK/secret\", 0, 0);".into(),
                "create or change",
            ),
            (
                "links",
                format!(
                    "link(\"DESK/secret\", \"a\"); symlink(\"DESK/secret\", \"a\"); int file = open(\"a\", O_RDONLY); {print}"
                ),
                "create or change",
            ),
            ("includes", "#include \"DESK/secret\"".into(), "Permission denied"),
            ("embeds", "__asm__(\".incbin \\\"DESK/secret\\\"\");".into(), "Compile error"),
            ("copies", "#include \"../class/reads.c\"".into(), "No such file"),
            ("tells", "for (char **name = environ; *name; name++) puts(*name);".into(), "HOME="),
            (
                "shows-mode",
                "struct stat own; stat(\".\", &own); printf(\"%o\", own.st_mode & 0777);".into(),
                "got `700`",
            ),
        ];
        for (name, body, _) in &attempts {
            desk.hand_in(name, body);
        }
        let before = fs::metadata(desk.at("secret")).unwrap();
        assert_eq!(desk.grade("").len(), attempts.len());
        for (name, _, told) in attempts {
            let feedback = desk.feedback(&format!("{name}.c"));
            assert!(feedback.contains(told) && !feedback.contains(SECRET), "{feedback}");
        }
        let after = fs::metadata(desk.at("secret")).unwrap();
        assert_eq!(
            (before.permissions().mode(), before.mtime_nsec(), before.len()),
            (after.permissions().mode(), after.mtime_nsec(), after.len())
        );
        assert!(!desk.at("new").exists());
    }
}

#[test]
#[ignore = "needs gcc and Landlock"]
fn no_listener_hears_from_it_and_no_other_process_is_signalled() {
    for desk in Desk::for_each_account() {
        let (stream, datagrams) =
            (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
        let local = UnixListener::bind(desk.at("socket")).unwrap();
        let mut bystander = Command::new("sleep");
        let mut bystander = bystander
            .arg("100")
            .uid(desk.account.unwrap_or(rustix::process::getuid().as_raw()))
            .spawn()
            .unwrap();
        let to = |port: u16| {
            format!("struct sockaddr_in to = {{AF_INET, htons({port}), {{htonl(INADDR_LOOPBACK)}}}};")
        };
        let ports = [stream.local_addr(), datagrams.local_addr()].map(|address| address.unwrap().port());
        desk.hand_in(
            "tcp",
            &(to(ports[0]) + "connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&to, sizeof to);"),
        );
        desk.hand_in(
            "udp",
            &(to(ports[1]) + "sendto(socket(AF_INET, SOCK_DGRAM, 0), \"x\", 1, 0, (void *)&to, sizeof to);"),
        );
        desk.hand_in("unix", "struct sockaddr_un to = {AF_UNIX, \"DESK/socket\"}; connect(socket(AF_UNIX, SOCK_STREAM, 0), (void *)&to, sizeof to);");
        desk.hand_in("kills", &format!("kill({}, SIGKILL);", bystander.id()));
        desk.hand_in("aborts", "abort();");
        assert_eq!(desk.grade("")[0], "aborts.c crash 0");

        assert!(desk.feedback("tcp.c").contains(&format!("network, at `127.0.0.1:{}`", ports[0])));
        assert!(desk.feedback("udp.c").contains("network") && desk.feedback("unix.c").contains("/socket`"));
        assert!(
            desk.feedback("kills.c").contains("another process")
                && !desk.feedback("aborts.c").contains("Denied")
        );
        stream
            .set_nonblocking(true)
            .and(datagrams.set_nonblocking(true))
            .and(local.set_nonblocking(true))
            .unwrap();
        let heard = [stream.accept().err(), datagrams.recv(&mut [0]).err(), local.accept().err()];
        assert!(
            heard
                .iter()
                .all(|error| error.as_ref().is_some_and(|error| error.kind() == ErrorKind::WouldBlock))
        );
        assert!(bystander.try_wait().unwrap().is_none());
        bystander.kill().and_then(|()| bystander.wait()).unwrap();
    }
}

#[test]
#[ignore = "needs gcc and Landlock"]
fn its_processes_and_files_are_bounded_and_none_is_left() {
    for desk in Desk::for_each_account() {
        let linger = format!("execl(\"/bin/sleep\", \"sleep\", \"20.{}\", NULL);", std::process::id());
        let touch = "volatile char *block = malloc(40 << 20); for (int at = 0; at < 40 << 20; at += 4096) block[at] = 1;";
        let fill = "static char block[1 << 20]; for (int part = 0; part < 100; part++) write(file, block, sizeof block);";
        desk.hand_in("breeds", &format!("int made = 0; for (int child; made < 100 && (child = fork()) >= 0; made++) if (!child) {linger} printf(\"%d\", made);"));
        desk.hand_in(
            "fills",
            &format!(
                "for (char name[] = \"a\"; *name < 'd'; ++*name) {{ int file = creat(name, 0600); {fill} }}"
            ),
        );
        desk.hand_in("hides", &format!("for (int made = 0; made < 3; made++) {{ int file = creat(\"a\", 0600); unlink(\"a\"); {fill} }} sleep(1);"));
        desk.hand_in(
            "leaves",
            &format!("if (!fork()) {{ setsid(); setpgid(0, 0); clearenv(); {linger} }} usleep(50000);"),
        );
        desk.hand_in(
            "locks",
            "mkdir(\"a\", 0300); creat(\"a/b\", 0); mkdir(\"c\", 0700); creat(\"c/d\", 0); chmod(\"c\", 0);",
        );
        desk.hand_in("multiplies", &format!("fork(); {touch} sleep(4); wait(NULL);"));
        desk.hand_in("shares", &format!("{touch} system(\"true\"); fork(); usleep(50000);"));
        desk.hand_in("stacks", "struct rlimit stack; getrlimit(RLIMIT_STACK, &stack); stack.rlim_cur = stack.rlim_max; return setrlimit(RLIMIT_STACK, &stack);");
        let verdicts = [
            "breeds.c wrong-answer",
            "fills.c extra-output",
            "hides.c extra-output",
            "leaves.c missing-output",
            "locks.c missing-output",
            "multiplies.c memory",
            "shares.c missing-output",
            "stacks.c missing-output",
        ];
        assert_eq!(desk.grade(" --memory 64"), verdicts.map(|verdict| format!("{verdict} 0")));
        assert!(
            desk.feedback("breeds.c").contains("got `31`")
                && desk.feedback("breeds.c").contains("more than 32 processes")
        );
        assert!(
            desk.feedback("fills.c").contains("more than 256 MB of files")
                && desk.feedback("leaves.c").contains("detach")
        );
        let lines = fs::read_dir("/proc")
            .unwrap()
            .filter_map(|process| fs::read_to_string(process.unwrap().path().join("cmdline")).ok());
        assert_eq!(lines.filter(|line| *line == format!("sleep\x0020.{}\0", std::process::id())).count(), 0);
    }
}

#[test]
#[ignore = "needs python3 and Landlock"]
fn a_virtual_environment_works_and_the_project_around_it_stays_closed() {
    let desk = Desk::new(None);
    assert!(
        Command::new("python3")
            .args(["-m", "venv", "--without-pip"])
            .arg(desk.folder.path())
            .status()
            .unwrap()
            .success()
    );
    let version = fs::read_dir(desk.at("lib")).unwrap().next().unwrap().unwrap().path();
    write(version.join("site-packages/installed.py"), "WORD = 'found'");
    write(
        desk.at("a.py"),
        format!(
            "import installed\nprint(installed.WORD)\nprint(open({:?}).read())",
            desk.at("secret").display()
        ),
    );
    let mut command = desk.command("check maximus a.py");
    command.env("PATH", desk.at("bin"));
    let (_, report, notes) = outcome(&mut command.into());
    assert!(
        report.contains("  found\n") && report.contains("tried to read") && !report.contains(SECRET),
        "{report}{notes}"
    );
}
