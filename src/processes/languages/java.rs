//! Java. The class with `main` may have any name and any package.

use std::cell::OnceCell;
use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use itertools::Itertools;

use super::search::{Version, Wanted};
use super::toolchain::{Built, Order, Plain, Start, Style, Toolchain, no_main};
use crate::judge::{BuildError, Halt};
use crate::processes::launch::Launch;
use crate::processes::os::INSTALLS;
use crate::processes::target::read_source;
use crate::processes::workspace::Workspace;
use crate::runtime::inspect::{JavaFile, redirections};
use crate::runtime::limits::{MIB, SMALL_STACK};
use crate::runtime::listing::Listing;
use crate::source::Source;
use crate::text::text;

const WANTED: Wanted =
    Wanted { title: "JDK (javac)", names: &["javac"], least: Version(8, 0), install: INSTALLS.jdk };
const HOSTS: [(&str, &str); 3] = [
    ("gridstep/Classes.java", include_str!("../hosts/gridstep/Classes.java")),
    ("gridstep/Host.java", include_str!("../hosts/gridstep/Host.java")),
    ("gridstep/Run.java", include_str!("../hosts/gridstep/Run.java")),
];
const JVM_FLAGS: [&str; 8] = [
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-XX:+DisplayVMOutputToStderr",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-Duser.language=en",
    "-Duser.country=US",
];
/// With reserved pages, an overflow makes the JVM inspect every frame, at six times the stack's
/// memory, and too deep would be told as too large. The option came with Java 9.
const CHEAP_OVERFLOW: [&str; 2] = ["-XX:+IgnoreUnrecognizedVMOptions", "-XX:StackReservedPages=0"];
/// Leaves out the optimising compiler, which only a long run repays.
const QUICK_START: &str = "-XX:TieredStopAtLevel=1";
/// Without `stringConcat`, each `+` on strings is linked anew in every run of a reused process.
const COMPILER_FLAGS: &str = "-encoding UTF-8 -nowarn -proc:none -XDstringConcat=inline";
const EVERY_ERROR: &str = "-Xmaxerrs 10000 -XDshould-stop.ifError=FLOW";
const FIRST_WITH_SHORT_MAIN: Version = Version(25, 0);
const ARGUMENT_FILE: &str = "arguments";

pub(super) struct Java {
    /// The JDK's folder of programs. An older `java` often comes first on the PATH.
    bin: PathBuf,
    version: Version,
    /// Where the host's classes are, once they have been compiled along with a program.
    hosts: OnceCell<String>,
}

impl Java {
    pub fn find(workspace: &Workspace) -> Result<Self, BuildError> {
        static FOUND: OnceLock<(Version, PathBuf)> = OnceLock::new();
        let (version, bin) = WANTED.find_once(&FOUND, |candidate| {
            Ok(ask(candidate, workspace)?.map(|found| (found.0, found)))
        })?;
        Ok(Self { bin, version, hosts: OnceCell::new() })
    }

    fn tool(&self, name: &str) -> Launch {
        Launch::new(self.bin.join(format!("{name}{EXE_SUFFIX}")))
    }

    fn jvm(&self, order: &Order, is_plain: bool) -> Launch {
        let stack = if is_plain { order.limits.judges_stack() } else { SMALL_STACK };
        let sizes = [format!("-Xmx{}m", order.limits.memory / MIB), format!("-Xss{stack}")];
        let jvm = self.tool("java").with(JVM_FLAGS).with(CHEAP_OVERFLOW).with(sizes);
        let jvm = jvm.with(["-Xms8m", "-Djava.io.tmpdir=.", "-DONLINE_JUDGE=true", "-DBOJ=true"]);
        if is_plain { jvm.with_stack(stack) } else { jvm.with([QUICK_START]) }
    }

    fn host(&self, jvm: Launch) -> Option<Launch> {
        Some(jvm.with(["-cp", self.hosts.get()?, "gridstep.Host"]))
    }

    fn compile(
        &self,
        order: &Order,
        files: &[String],
        listing: &Listing,
    ) -> Result<(), BuildError> {
        let folder = &order.folder.relative;
        let mut files = files.to_vec();
        if self.hosts.get().is_none() {
            for (name, code) in HOSTS {
                order.folder.write(name, code)?;
                files.push(name.into());
            }
        }
        let files = files.iter().map(|name| format!("{folder}/{name}")).join(" ");
        let errors = if order.style == Style::Experiment { EVERY_ERROR } else { "" };
        let arguments = format!("{COMPILER_FLAGS} {errors} -cp {folder} -d {folder} {files}");
        order.folder.write(ARGUMENT_FILE, &arguments)?;

        // A running host compiles in a fraction of the time.
        let is_running = order.pool.borrow_mut().first_lane().has_worker();
        if let Some(host) = self.host(self.jvm(order, false)).filter(|_| is_running) {
            match order.load(&order.hosted(host, ARGUMENT_FILE))? {
                Some(answer) if answer.succeeded() => return Ok(()),
                Some(answer) if listing.is_named_in(&answer.stderr) => {
                    return Err(BuildError::Compile(listing.compile_error(&answer.stderr)));
                }
                _ => {}
            }
        }
        let flags = JVM_FLAGS.iter().chain(&[QUICK_START]).map(|flag| format!("-J{flag}"));
        order.compile(
            &self.tool("javac").with(flags).with([format!("@{ARGUMENT_FILE}")]),
            listing,
        )?;
        self.hosts.get_or_init(|| folder.clone());
        Ok(())
    }
}

impl Toolchain for Java {
    fn build(&self, order: &Order) -> Result<Built, BuildError> {
        let copy = prepared(order.source, order);
        let file = JavaFile::of(&copy);
        if file.has_short_main && self.version < FIRST_WITH_SHORT_MAIN {
            let version = self.version.0;
            return Err(BuildError::Refused(text!(
                "this form of main needs JDK 25 or later, and this machine has JDK {version}. Install a newer one, or write it in the form that every JDK and judge takes: public static void main(String[] args)",
                "이런 형태의 main을 실행하려면 JDK 25 이상이 필요한데, 설치된 버전은 {version}입니다. 새 JDK를 설치하거나, 모든 JDK와 채점기에서 통하는 형태로 고치세요: public static void main(String[] args)",
            )));
        }
        let listing = order.write_copy(&file.name, &copy)?;
        let mut files = vec![file.name.clone()];
        // Only when they are needed: a neighbour called `Queue.java` would hide the real one.
        if let Err(error) = self.compile(order, &files, &listing) {
            copy_neighbours(order, &file, &mut files)?;
            if files.len() == 1 {
                return Err(error);
            }
            self.compile(order, &files, &listing).map_err(|second| match (second, error) {
                (BuildError::Compile(second), BuildError::Compile(first)) => {
                    let is_closer = (1..first.lines.len()).contains(&second.lines.len());
                    BuildError::Compile(if is_closer { second } else { first })
                }
                (halt @ BuildError::Halt(_), _) => halt,
                (_, first) => first,
            })?;
        }
        let main_class = file.main_class.ok_or_else(no_main)?;
        let start = |jvm: Launch| Start {
            fresh: jvm.clone().with(["-cp", &order.folder.relative, &main_class]),
            hosted: self.host(jvm).map(|host| order.hosted(host, &main_class)),
        };
        Ok(Built {
            plain: Plain::built(start(self.jvm(order, true))),
            memory_overhead: 256 * MIB,
            habits: JavaFile::class_habit(order.source).into_iter().collect(),
            ..Built::new(start(self.jvm(order, false)), listing)
        })
    }
}

fn prepared(source: &Source, order: &Order) -> Source {
    let edits = [JavaFile::ascii_names(source), redirections(source, order.files)].concat();
    if edits.is_empty() { source.clone() } else { source.edited(&edits) }
}

/// Copies the files beside the original that are named after types that it uses, and so on.
fn copy_neighbours(order: &Order, file: &JavaFile, copied: &mut Vec<String>) -> Result<(), Halt> {
    let names =
        file.other_types.iter().filter(|name| name.starts_with(|c: char| c.is_ascii_uppercase()));
    for name in names.filter(|name| name.is_ascii()).map(|name| format!("{name}.java")) {
        if !copied.contains(&name)
            && let Ok(neighbour) = read_source(&order.neighbours.join(&name), None)
        {
            let copy = prepared(&neighbour, order);
            order.folder.write(&name, copy.code())?;
            copied.push(name);
            copy_neighbours(order, &JavaFile::of(&copy), copied)?;
        }
    }
    Ok(())
}

/// A JDK's `release` file gives its version without the cost of a start. A shim has none.
fn ask(javac: &Path, workspace: &Workspace) -> Result<Option<(Version, PathBuf)>, Halt> {
    // On Windows a canonical path has a prefix that Java does not understand.
    let real = javac.canonicalize().ok().filter(|_| cfg!(unix)).unwrap_or_else(|| javac.into());
    let bin = real.parent().unwrap_or(&real);
    let release = std::fs::read_to_string(bin.with_file_name("release")).unwrap_or_default();
    let stated = release.lines().find_map(|line| line.strip_prefix("JAVA_VERSION="));
    let (version, bin) = match stated {
        Some(version) => (Version::parse(version), bin),
        None => {
            let answer = workspace.ask(Launch::new(javac).with(["-version"]))?;
            let said = answer.map(|answer| answer.stdout + &answer.stderr).unwrap_or_default();
            let version = said.lines().find_map(|line| Version::parse(line.strip_prefix("javac")?));
            (version, javac.parent().unwrap_or(javac))
        }
    };
    Ok(version.map(|version| match version {
        Version(1, number) => (Version(number, 0), bin.to_owned()),
        _ => (version, bin.to_owned()),
    }))
}
