//! The C and C++ compilers, and the flags that each of them takes.

use std::path::Path;
use std::sync::OnceLock;

use super::search::{Version, Wanted};
use super::toolchain::Style;
use crate::judge::{BuildError, Halt};
use crate::processes::launch::Launch;
use crate::processes::os::{self, INSTALLS};
use crate::processes::workspace::Workspace;
use crate::source::Language;

/// Dev-C++ still comes with GCC 4.9. Any Clang that runs today has a higher number.
const C: Wanted = Wanted {
    title: "gcc",
    names: &["gcc", "clang", "cc"],
    least: Version(4, 9),
    install: INSTALLS.gcc,
};
const CPP: Wanted = Wanted { title: "g++", names: &["g++", "clang++", "c++"], ..C };

/// These stop at an index outside an array or a missing `return`, at almost no cost.
const TRAPS: &str = "-fsanitize=bounds,return -fsanitize-undefined-trap-on-error";
/// This makes a variable without a value go wrong the same way every time.
const JUNK: &str = "-ftrivial-auto-var-init=pattern";
/// Less what is undefined in name only.
const SANITIZERS: &str = "-g -O0 -fsanitize=address,undefined -fno-sanitize-recover=all \
    -fno-sanitize=shift,alignment,vla-bound,nonnull-attribute";
/// Bounds checks in the containers of GCC's library and of libc++, which macOS has. The second
/// level says what failed, and the first only stops.
const LIBRARY_CHECKS: [&str; 2] = [
    "-D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
    "-D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG",
];
/// What Clang refuses, and the GCC of a judge only warns of.
const LENIENT_CLANG: &str = "-Wno-unknown-warning-option -Wno-c++11-narrowing -Wno-register \
    -Wno-reserved-user-defined-literal -Wno-implicit-function-declaration -Wno-implicit-int \
    -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-incompatible-function-pointer-types \
    -Wno-error=return-type -Wno-error=return-mismatch";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Family {
    Gcc,
    Clang,
    /// Clang with Microsoft's library and linker.
    ClangForMsvc,
    Msvc,
}

#[derive(Clone)]
pub(super) struct Compiler {
    launch: Launch,
    language: Language,
    family: Family,
    version: Version,
}

/// One way of calling a compiler.
#[derive(Clone, Copy)]
pub(super) struct Call<'a> {
    pub style: Style,
    pub standard: &'static str,
    /// Whether to pass the flags for checks, and those for linking. An installation may lack either.
    pub extras: (bool, bool),
    pub stack: u64,
    pub files: &'a [&'a str],
    /// Folders of headers, searched after the system's.
    pub includes: [&'a Path; 2],
    /// The folder of a precompiled `bits/stdc++.h`, searched before them.
    pub precompiled: Option<&'a Path>,
}

impl Compiler {
    pub fn find(language: Language, workspace: &Workspace) -> Result<Self, BuildError> {
        static FOUND: [OnceLock<Compiler>; 2] = [const { OnceLock::new() }; 2];
        let (wanted, found) =
            if language == Language::C { (C, &FOUND[0]) } else { (CPP, &FOUND[1]) };
        match wanted.find_once(found, |candidate| Self::ask(candidate, language, workspace)) {
            Err(refusal @ BuildError::Refused(_)) => Self::visual_studio(language).ok_or(refusal),
            other => other,
        }
    }

    fn visual_studio(language: Language) -> Option<Self> {
        let (path, environment) = os::visual_studio()?;
        let set = |launch: Launch, (name, value)| launch.setting(name, value);
        let launch = environment.into_iter().fold(Launch::new(path), set).setting("VSLANG", "1033");
        Some(Self { launch, language, family: Family::Msvc, version: Version::default() })
    }

    /// Its own macros say what it is: on macOS, `gcc` is Clang.
    fn ask(
        path: &Path,
        language: Language,
        workspace: &Workspace,
    ) -> Result<Option<(Version, Self)>, Halt> {
        // Its helpers need the libraries beside it, and its messages are read in English.
        let search = std::env::var_os("PATH").unwrap_or_default();
        let folders = path.parent().map(Path::to_owned).into_iter();
        let search = std::env::join_paths(folders.chain(std::env::split_paths(&search)));
        let launch = Launch::new(path).setting("PATH", search.unwrap_or_default());
        let launch = launch.setting("LANGUAGE", "en");
        let answer = workspace.ask(launch.clone().with(["-dM", "-E", "-x", "c", "-"]))?;
        let macros = answer.map(|answer| answer.stdout).unwrap_or_default();
        let value = |name: &str| {
            let definition = format!("#define {name} ");
            macros.lines().find_map(|line| line.strip_prefix(&definition)?.trim().parse().ok())
        };
        let (family, version) = match (value("__clang_major__"), value("__GNUC__")) {
            (Some(major), _) if value("_MSC_VER").is_some() => {
                (Family::ClangForMsvc, Version(major, 0))
            }
            (Some(major), _) => (Family::Clang, Version(major, 0)),
            (None, Some(major)) => {
                (Family::Gcc, Version(major, value("__GNUC_MINOR__").unwrap_or(0)))
            }
            (None, None) => return Ok(None),
        };
        Ok(Some((version, Self { launch, language, family, version })))
    }

    /// Those that judges offer, the most usual first, in the spellings that old compilers know too.
    pub fn standards(&self) -> Vec<&'static str> {
        let Version(major, _) = self.version;
        let has_23 = major >= if self.family == Family::Gcc { 11 } else { 13 };
        let all = match (self.family, self.language) {
            (Family::Msvc, Language::C) => vec![Some("/TC")],
            (Family::Msvc, _) => ["/std:c++17", "/std:c++latest", "/std:c++14"].map(Some).into(),
            (_, Language::C) => vec![Some("-std=gnu11"), (major >= 9).then_some("-std=gnu2x")],
            _ => vec![
                Some(if major >= 5 { "-std=gnu++1z" } else { "-std=gnu++1y" }),
                has_23.then_some("-std=gnu++2b").or((major >= 8).then_some("-std=gnu++2a")),
                Some("-std=gnu++1y"),
                Some("-std=gnu++11"),
            ],
        };
        all.into_iter().flatten().collect()
    }

    pub fn is_before_cpp17(standard: &str) -> bool {
        ["++1y", "++11", "++14"].iter().any(|end| standard.ends_with(end))
    }

    pub fn call(&self, call: Call) -> Launch {
        match self.family {
            Family::Msvc => self.msvc_call(call),
            _ => self.gnu_call(call),
        }
    }

    /// The compiler with the flags that a precompiled header must share with the program. `None` but
    /// for GCC, which alone finds such a header by itself.
    pub fn for_header(&self, call: Call) -> Option<Launch> {
        (self.family == Family::Gcc).then(|| self.gnu_flags(call).with(["-x", "c++-header"]))
    }

    fn as_at_a_judge(&self, call: Call) -> Launch {
        self.launch.clone().with([call.standard, "-DONLINE_JUDGE", "-DBOJ"])
    }

    fn gnu_flags(&self, call: Call) -> Launch {
        let (Version(major, _), is_gcc) = (self.version, self.family == Family::Gcc);
        let (has_checks, _) = call.extras;
        let when = |holds: bool, flags: &'static str| if holds { flags } else { "" };
        let style = match call.style {
            Style::Checked => [
                "-O1 -Wuninitialized",
                LIBRARY_CHECKS[0],
                when(has_checks && major >= 5, TRAPS),
                when(has_checks && major >= 12, JUNK),
            ],
            Style::Sanitized => {
                [SANITIZERS, LIBRARY_CHECKS[1], when(has_checks && major >= 12, JUNK), ""]
            }
            Style::Plain => ["-O2 -w", "", "", ""],
            Style::Experiment => ["-O0 -w -pipe", when(!is_gcc, "-ferror-limit=0"), "", ""],
        };
        let dialect = [
            when(!is_gcc, LENIENT_CLANG),
            // GCC 14 made errors of what the older compilers of judges take.
            when(is_gcc && major >= 14 && self.language == Language::C, "-fpermissive"),
            when(cfg!(windows), "-D_CRT_SECURE_NO_WARNINGS -D_USE_MATH_DEFINES"),
            // Plain `char` is unsigned on ARM, and judges run on x86.
            "-fsigned-char",
        ];
        self.as_at_a_judge(call)
            .with(style.iter().chain(&dialect).flat_map(|f| f.split_whitespace()))
    }

    fn gnu_call(&self, call: Call) -> Launch {
        let (mut launch, (_, has_link_flags)) = (self.gnu_flags(call), call.extras);
        if let Some(folder) = call.precompiled {
            launch = launch.with(["-I"]).with([folder]);
        }
        for folder in call.includes {
            launch = launch.with(["-idirafter"]).with([folder]);
        }
        let link = match self.family {
            _ if !has_link_flags || call.style == Style::Sanitized => Vec::new(),
            Family::ClangForMsvc => vec![format!("-Wl,/STACK:{}", call.stack)],
            _ => os::link_flags(call.stack),
        };
        let launch = launch.with(["-iquote"]).with([call.includes[1]]).with(link).with(call.files);
        let output = format!("main{}", std::env::consts::EXE_SUFFIX);
        launch.with(cfg!(unix).then_some("-lm")).with(["-o", &output])
    }

    fn msvc_call(&self, call: Call) -> Launch {
        let optimise = if call.style == Style::Experiment { "/Od" } else { "/O2" };
        let flags = "/nologo /w /EHsc /utf-8 /D_CRT_SECURE_NO_WARNINGS /D_USE_MATH_DEFINES";
        let launch = self.as_at_a_judge(call).with(flags.split(' ')).with([optimise]);
        let launch =
            call.includes.iter().fold(launch, |launch, path| launch.with(["/I"]).with([path]));
        launch.with(call.files).with(["/Femain.exe", "/link", &format!("/STACK:{}", call.stack)])
    }
}
