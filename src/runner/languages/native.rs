//! C and C++, with GCC or Clang.

use std::path::Path;
use std::sync::OnceLock;

use super::rewrite::{Code, Opens};
use super::workshop::executable;
use super::{BuildError, Built, FileInput, Language, Workshop, no_main};
use crate::judge::Note;
use crate::runner::os::{LINK_FLAGS, confining_code};
use crate::runner::process::Launch;
use crate::runner::source::{Listing, Source};
use crate::text::text;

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
    let (names, standards): (&[&str], &[&str]) = match source.language {
        Language::C => (&["gcc", "clang", "cc"], &["-std=gnu17", "-std=gnu11", "-std=gnu2x"]),
        _ => (&["g++", "clang++", "c++"], &["-std=gnu++17", "-std=gnu++20", "-std=gnu++11"]),
    };
    let compiler = Workshop::find(source.language, names)?;
    let mut code = Code::new(&source.code);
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
        let launch = Launch::new(&compiler)
            .with(common)
            .with([&source.folder])
            .with(["-idirafter"])
            .with([&source.folder]);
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
            Err(BuildError::Compile(log, _))
                if log.contains("undefined") && code.find(r"\bmain\s*\(").is_empty() =>
            {
                return Err(BuildError::Compile(String::new(), vec![no_main()]));
            }
            Err(BuildError::Compile(log, mut notes)) => {
                notes.extend(from_visual_studio(&log));
                let error = BuildError::Compile(log, notes);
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
    Err(first_error.unwrap_or_else(|| source.language.missing()))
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
fn from_visual_studio(log: &str) -> Option<Note> {
    let mut errors =
        log.lines().filter(|line| line.contains("error") || line.contains("undefined reference"));
    let text = errors.find_map(|error| {
        let names = |name: &str| {
            error
                .split(|c: char| !c.is_alphanumeric() && !"_.".contains(c))
                .any(|word| word.eq_ignore_ascii_case(name))
        };
        if names("scanf_s") {
            Some(text!(
                "Only Microsoft's library has scanf_s. Use scanf, without the sizes of buffers.",
                "scanf_s는 Microsoft 라이브러리에만 있습니다. 버퍼 크기 인자를 빼고 scanf를 쓰세요."
            ))
        } else if let Some(header) =
            ["windows.h", "conio.h", "stdafx.h", "pch.h"].into_iter().find(|header| names(header))
        {
            Some(text!(
                "A judge has no {header}. Remove it, and the calls that need it.",
                "채점기에 없는 헤더입니다: {header}. 이 헤더와, 여기에 딸린 함수 호출을 지우세요."
            ))
        } else {
            let name = ["y0", "y1"]
                .into_iter()
                .find(|name| names(name) && error.contains("different kind"))?;
            Some(text!(
                "The maths library has a function named {name}. Rename your variable.",
                "수학 라이브러리의 함수와 이름이 겹칩니다: {name}. 변수 이름을 바꾸세요."
            ))
        }
    })?;
    Some(Note { kind: "not-portable", text })
}

fn uninitialised(log: &str, listing: &Listing) -> Option<Note> {
    let warning =
        log.lines().find(|line| line.contains("warning") && line.contains("uninitialized"))?;
    let line = listing.quote(warning).next()?;
    let line = line.trim();
    let text = text!(
        "The compiler warns that a variable may be used before it has a value. gridstep fills such \
         variables with junk, so that the fault shows every time:\n{line}",
        "값을 넣지 않은 변수를 쓰는 것 같다고 컴파일러가 경고했습니다. gridstep은 문제가 항상 드러나도록 그런 \
         변수를 쓰레기 값으로 채웁니다:\n{line}",
    );
    Some(Note { kind: "uninitialised", text })
}
