//! C and C++, with GCC or Clang.

use std::path::Path;
use std::sync::OnceLock;

use super::rewrite::{Code, Opens};
use super::workshop::executable;
use super::{BuildError, Built, FileInput, Language, Workshop, no_main};
use crate::judge::{Habit, Unportable};
use crate::runner::listing::Listing;
use crate::runner::os::{LINK_FLAGS, confining_code};
use crate::runner::process::Launch;
use crate::source::Source;

pub(super) const SANITIZED: &str = "sanitized";

/// These make undefined behaviour show the same way every time, at almost no cost.
const CHECKS: [&str; 3] =
    ["-fsanitize=undefined", "-fsanitize-undefined-trap-on-error", "-D_GLIBCXX_ASSERTIONS"];
const NEWER_CHECKS: [&str; 2] = ["-ftrivial-auto-var-init=pattern", "-Wuninitialized"];
const SANITIZERS: [&str; 5] = [
    "-g",
    "-O0",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
];

const FILE_CALLS: &[(&str, Opens)] = &[
    (r"\b(?:freopen|fopen)\s*\(", Opens::ByMode { path: 0 }),
    (r"\b(?:freopen_s|fopen_s)\s*\(", Opens::ByMode { path: 1 }),
    (r"\b(?:ifstream|fstream)(?:\s+\w+)?\s*[({]", Opens::ToRead),
    (r"\bofstream(?:\s+\w+)?\s*[({]", Opens::ToWrite),
];

/// Clang has no such header, and most C++ solutions begin with it.
const EVERYTHING: &str = "algorithm array bitset cassert cctype climits cmath cstdint cstdio cstdlib cstring deque \
    fstream functional iomanip iostream iterator limits list map memory numeric queue random set sstream stack string \
    tuple unordered_map unordered_set utility vector";

pub(super) fn build(
    workshop: &mut Workshop,
    source: &Source,
    copy: &'static str,
) -> Result<Built, BuildError> {
    let home = workshop.home;
    let (names, standards): (&[&str], &[&str]) = match source.language {
        Language::C => (&["gcc", "clang", "cc"], &["-std=gnu17", "-std=gnu11", "-std=gnu2x"]),
        _ => (&["g++", "clang++", "c++"], &["-std=gnu++17", "-std=gnu++20", "-std=gnu++11"]),
    };
    let compiler = Workshop::find(source.language, names)?;
    let mut code = Code::new(source.code());
    let reads_file = redirect_files(&mut code);
    workshop.write(copy, &code.text)?;
    let everything: String =
        EVERYTHING.split(' ').map(|header| format!("#include <{header}>\n")).collect();
    workshop.write("fallback/bits/stdc++.h", &everything)?;

    let confining = confining_code(workshop.limits.memory_backstop());
    let confining_file = copy.replace("main", "confine");
    confining.iter().try_for_each(|code| workshop.write(&confining_file, code))?;

    let call = |standard: &str, flags: &[&str], output: &str| {
        let common =
            [standard, "-O1", "-DONLINE_JUDGE", "-DBOJ", "-idirafter", "fallback", "-iquote"];
        let launch =
            Launch::new(&compiler).with(common).with([home]).with(["-idirafter"]).with([home]);
        launch.with(flags).with([copy, "-lm", "-o", output])
    };
    // An older toolchain refuses some flags, and some programs need another standard.
    let checked = [&CHECKS[..], &NEWER_CHECKS].concat();
    let flag_sets =
        [[&checked, LINK_FLAGS].concat(), checked, [&CHECKS, LINK_FLAGS].concat(), Vec::new()];
    let (mut flag_sets, mut first_error) = (flag_sets.iter().peekable(), None);
    let mut standards = standards.iter().peekable();
    while let Some((standard, flags)) = standards.peek().zip(flag_sets.peek()) {
        let build = call(standard, flags, "main").with(confining.as_ref().map(|_| &confining_file));
        match workshop.compile(&build, copy) {
            Ok(log) => {
                return Ok(Built {
                    fresh: Launch {
                        confines_itself: confining.is_some(),
                        ..Launch::new(workshop.executable("main"))
                    },
                    starts_quickly: true,
                    suspicion: uninitialised(&log, &Listing::new(source, copy)),
                    file_input: if reads_file { FileInput::InSource } else { FileInput::Never },
                    sanitizer: Some((call(standard, &SANITIZERS, SANITIZED), OnceLock::new())),
                    ..Built::default()
                });
            }
            Err(BuildError::Compile(error))
                if error.log.contains("undefined") && code.find(r"\bmain\s*\(").is_empty() =>
            {
                return Err(no_main());
            }
            Err(BuildError::Compile(mut error)) => {
                error.habits.extend(from_visual_studio(&error.log));
                let error = BuildError::Compile(error);
                first_error = first_error
                    .filter(|first| matches!(first, BuildError::Compile(..)))
                    .or(Some(error));
                standards.next();
            }
            Err(error @ BuildError::Refused(_)) => {
                first_error.get_or_insert(error);
                flag_sets.next();
            }
            Err(halt) => return Err(halt),
        }
    }
    Err(first_error.unwrap_or_else(|| super::missing(source.language)))
}

fn redirect_files(code: &mut Code) -> bool {
    let mut reads_file = code.redirect(FILE_CALLS);
    for (stream, opens) in [("(?:ifstream|fstream)", Opens::ToRead), ("ofstream", Opens::ToWrite)] {
        let names = code.find(&format!(r"\b{stream}\s+(\w+)\s*;"));
        let open_call = |name| format!(r"\b{}\s*\.\s*open\s*\(", &code.text[name]);
        for open in names.into_iter().map(open_call).collect::<Vec<_>>() {
            reads_file |= code.redirect(&[(&open, opens)]);
        }
    }
    reads_file
}

pub(super) fn sanitized(folder: &Path) -> Launch {
    let options = "handle_abort=1:detect_leaks=0:hard_rss_limit_mb=4096";
    let environment = vec![("ASAN_OPTIONS", Some(options))];
    Launch { environment, is_unconfined: true, ..Launch::new(executable(folder, SANITIZED)) }
}

/// Code that builds there, but not with the GCC of a judge.
fn from_visual_studio(log: &str) -> Option<Habit> {
    let mut errors =
        log.lines().filter(|line| line.contains("error") || line.contains("undefined reference"));
    let cause = errors.find_map(|error| {
        let names = |name: &str| {
            error
                .split(|c: char| !c.is_alphanumeric() && !"_.".contains(c))
                .any(|word| word.eq_ignore_ascii_case(name))
        };
        if names("scanf_s") {
            Some(Unportable::ScanfS)
        } else if let Some(header) =
            ["windows.h", "conio.h", "stdafx.h", "pch.h"].into_iter().find(|header| names(header))
        {
            Some(Unportable::Header(header))
        } else {
            let name = ["y0", "y1"]
                .into_iter()
                .find(|name| names(name) && error.contains("different kind"))?;
            Some(Unportable::MathsName(name))
        }
    })?;
    Some(Habit::NotPortable(cause))
}

fn uninitialised(log: &str, listing: &Listing) -> Option<Habit> {
    let warning =
        log.lines().find(|line| line.contains("warning") && line.contains("uninitialized"))?;
    listing.mentioned(warning).first().copied().map(Habit::Uninitialised)
}
