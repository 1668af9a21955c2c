//! Running gridstep on files in a folder of their own.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

pub const GRIDSTEP: &str = env!("CARGO_BIN_EXE_gridstep");
pub const LANGUAGES: [&str; 6] = ["py", "java", "c", "cpp", "js", "rs"];

/// With `GRIDSTEP_SLOW`, every case runs. Without it, a sample does.
pub fn is_slow() -> bool {
    std::env::var_os("GRIDSTEP_SLOW").is_some()
}

/// Every row in a slow run, and otherwise the first few.
pub fn sample<T>(rows: &[T], few: usize) -> &[T] {
    if is_slow() { rows } else { &rows[..few] }
}

/// For a test that is slow as a whole. The skip is named.
pub fn skips_slow() -> bool {
    if !is_slow() {
        let test = std::thread::current().name().unwrap_or_default().to_owned();
        let _ = writeln!(std::io::stderr(), "SKIPPED {test}: set GRIDSTEP_SLOW=1");
    }
    !is_slow()
}

/// Whether this language's toolchain works. If not, the skip is named, or with
/// `GRIDSTEP_NO_SKIP` set is a failure.
pub fn has(extension: &str) -> bool {
    static ASKED: [OnceLock<bool>; LANGUAGES.len() + 1] = [const { OnceLock::new() }; _];
    let (name, tools): (_, &[_]) = match extension {
        "py" => ("Python", &["python3", "python"]),
        "java" => ("Java", &["javac"]),
        "c" => ("C", &["gcc", "clang"]),
        "cpp" => ("C++", &["g++", "clang++"]),
        "js" => ("JavaScript", &["node"]),
        "pypy" => ("PyPy", &["pypy3"]),
        _ => ("Rust", &["rustc"]),
    };
    let works = |tool: &&str| {
        Command::new(tool).arg("--version").output().is_ok_and(|run| run.status.success())
    };
    let at = LANGUAGES.iter().chain(&["pypy"]).position(|known| *known == extension).unwrap();
    let found = *ASKED[at].get_or_init(|| tools.iter().any(works));
    if !found {
        assert!(std::env::var_os("GRIDSTEP_NO_SKIP").is_none(), "{name} is not installed");
        // Straight to stderr: the harness would swallow `eprintln!`.
        let test = std::thread::current().name().unwrap_or_default().to_owned();
        let _ = writeln!(std::io::stderr(), "SKIPPED {name} in {test}: not installed");
    }
    found
}

pub fn right(problem: &str, extension: &str) -> String {
    fs::read_to_string(format!(
        "{}/tests/programs/{problem}/right.{extension}",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap()
}

/// Pairs of old and new text.
pub type Edits<'a> = &'a [(&'a str, &'a str)];

/// A right program with some of its text replaced.
pub fn edited(problem: &str, extension: &str, edits: Edits) -> String {
    edits.iter().fold(right(problem, extension), |code, (old, new)| {
        assert!(code.contains(old), "{problem}.{extension} has no `{old}`");
        code.replace(old, new)
    })
}

pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < Duration::from_secs(120), "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    pub fn reports(&self) -> Vec<Report> {
        self.stdout.lines().map(|line| Report(serde_json::from_str(line).unwrap())).collect()
    }

    pub fn report(&self) -> Report {
        self.reports().pop().unwrap_or_else(|| panic!("no report: {}", self.stderr))
    }
}

#[derive(Debug)]
pub struct Report(pub Value);

impl Report {
    /// The verdict, the mistakes and the kinds of the notes: `WA wrong-edge +reads-file`.
    pub fn gist(&self) -> String {
        let list = |value: &Value| value.as_array().unwrap().clone();
        let mut gist = self.0["verdict"].as_str().unwrap_or("none").to_owned();
        for mistake in
            list(&self.0["findings"]).iter().flat_map(|finding| list(&finding["mistakes"]))
        {
            gist += &format!(" {}", mistake.as_str().unwrap());
        }
        for note in list(&self.0["notes"]) {
            gist += &format!(" +{}", note["kind"].as_str().unwrap());
        }
        gist
    }

    pub fn finding(&self, field: &str) -> &str {
        self.0["findings"][0][field].as_str().unwrap()
    }

    pub fn note(&self) -> &str {
        self.0["notes"][0]["message"].as_str().unwrap()
    }
}

/// A folder to work in, and another that gridstep takes for the system's temporary one.
pub struct Desk {
    work: TempDir,
    temporary: TempDir,
    has_log: bool,
}

impl Desk {
    pub fn new() -> Self {
        let temporary = tempfile::Builder::new().prefix("임시 ").tempdir().unwrap();
        Self { work: TempDir::new().unwrap(), temporary, has_log: false }
    }

    /// Programs can add to the file `log` through descriptor 9. Confined, they could not open it.
    #[cfg(unix)]
    pub fn with_log() -> Self {
        let desk = Self { has_log: true, ..Self::new() };
        desk.write("log", "");
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.work.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    pub fn list(&self, folder: &str) -> Vec<String> {
        names(&self.path(folder))
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(if self.has_log { "sh" } else { GRIDSTEP });
        if self.has_log {
            command.args(["-c", "exec \"$0\" \"$@\" 9>>log", GRIDSTEP]);
        }
        command
            .args(arguments)
            .current_dir(self.work.path())
            .env("GRIDSTEP_LANG", "en")
            .env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"))
            .env_remove("CLICOLOR_FORCE");
        // Other toolchains, for gridstep and not for cargo.
        command.envs(std::env::var_os("GRIDSTEP_TEST_PATH").map(|path| ("PATH", path)));
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, self.temporary.path())));
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Ran {
        self.feed(arguments, b"")
    }

    /// Every run also checks that no temporary file is left.
    pub fn feed(&self, arguments: &[&str], stdin: &[u8]) -> Ran {
        let mut child = self
            .command(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let (mut pipe, stdin) = (child.stdin.take().unwrap(), stdin.to_vec());
        std::thread::spawn(move || pipe.write_all(&stdin));
        let output = child.wait_with_output().unwrap();
        self.assert_tidy();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran {
            status: output.status.code().unwrap(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    pub fn assert_tidy(&self) {
        assert_eq!(names(self.temporary.path()), [""; 0]);
    }

    /// Looks for no line. Also checks that the file, and the folder that it is in, are left as they were.
    pub fn check(
        &self,
        problem: &str,
        name: &str,
        code: impl AsRef<[u8]>,
        flags: &[&str],
    ) -> Report {
        self.write(name, &code);
        let folder = self.path(name).parent().unwrap().to_owned();
        let before = names(&folder);
        let mut arguments = vec!["check", problem, name, "--json", "--no-lines"];
        arguments.extend(flags.iter().filter(|&&flag| flag != "--no-lines"));
        let ran = self.run(&arguments);
        let report = ran.report();
        assert_eq!(
            (fs::read(self.path(name)).unwrap(), names(&folder)),
            (code.as_ref().to_vec(), before)
        );
        assert_eq!((ran.status, ran.stderr.as_str()), (i32::from(report.0["verdict"] != "AC"), ""));
        report
    }
}

/// Judges a program of the knight, whose 64 inputs keep a test short. `None` is a skip.
pub fn knight(extension: &str, code: impl AsRef<[u8]>, flags: &[&str]) -> Option<Report> {
    has(extension).then(|| Desk::new().check("knight", &format!("my.{extension}"), code, flags))
}

/// Asserts the gist for each right program of the knight after some edits. A pass of all 64 inputs
/// takes as many processes, so a program that does the same on each gets only a few.
#[track_caller]
pub fn expect_of_knights(rows: &[(&str, Edits, &str)]) {
    for &(extension, edits, gist) in rows {
        let names_a_square = edits.iter().any(|(_, new)| new.contains("square == "));
        let is_few = gist.starts_with("AC") && !names_a_square;
        let flags: &[_] = if is_few { &["--cases", "6"] } else { &[] };
        if let Some(report) = knight(extension, edited("knight", extension, edits), flags) {
            assert_eq!(report.gist(), gist, "{extension} {edits:?}\n{report:?}");
        }
    }
}

fn names(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}
