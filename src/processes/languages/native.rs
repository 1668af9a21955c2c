//! C and C++.

use std::cell::{Cell, OnceCell};

use itertools::Itertools;

use super::compiler::{Call, Compiler};
use super::precompiled;
use super::toolchain::{Built, Order, Plain, Start, Style, Toolchain, no_main};
use crate::judge::{BuildError, CompileError, Form, Habit, Unportable};
use crate::processes::launch::{Backstop, Launch};
use crate::processes::os::FORK_SERVER;
use crate::processes::workspace::{Folder, Workspace};
use crate::runtime::inspect::{
    FileHelp, begins_with_everything, defines_main, redirections, unportable,
};
use crate::runtime::limits::SMALL_STACK;
use crate::runtime::listing::Listing;
use crate::source::{Language, Source};

/// Only GCC has `bits/stdc++.h`, and most C++ solutions begin with it.
const EVERYTHING: &str = "algorithm any array atomic bit bitset cassert cctype cerrno cfloat \
    charconv chrono cinttypes climits cmath compare complex concepts csetjmp cstdarg cstddef \
    cstdint cstdio cstdlib cstring ctime deque exception format forward_list fstream functional \
    initializer_list iomanip iostream iterator limits list locale map memory numbers numeric \
    optional queue random ranges regex set span sstream stack stdexcept string string_view thread \
    tuple type_traits unordered_map unordered_set utility valarray variant vector";
/// Whether to pass the flags for checks and for linking, in the order in which they are given up.
const EXTRAS: [(bool, bool); 4] = [(true, true), (true, false), (false, true), (false, false)];

pub(super) struct Native {
    compiler: Compiler,
    headers: Folder,
    /// What the first version was built with.
    standard: Cell<Option<&'static str>>,
    extras: Cell<usize>,
    /// Why the first version needed a standard before C++17.
    old_standard: OnceCell<Habit>,
}

impl Native {
    pub fn find(language: Language, workspace: &Workspace) -> Result<Self, BuildError> {
        let include = |name| format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
        let everything: String = EVERYTHING.split_whitespace().map(include).collect();
        Ok(Self {
            compiler: Compiler::find(language, workspace)?,
            headers: workspace.folder_of(&[("bits/stdc++.h", &everything)])?,
            standard: Cell::new(None),
            extras: Cell::new(0),
            old_standard: OnceCell::new(),
        })
    }

    /// Tries each standard, and returns the warnings. Of errors, the fewest are nearest the truth.
    fn compile(&self, order: &Order, call: Call, listing: &Listing) -> Result<String, BuildError> {
        let standards = self.standard.get().map_or_else(|| self.compiler.standards(), |s| vec![s]);
        let first = Call { standard: standards[0], extras: EXTRAS[self.extras.get()], ..call };
        if begins_with_everything(order.source)
            && let Some(folder) = precompiled::header(&self.compiler, first, order.workspace)?
        {
            let built = order.compile(
                &self.compiler.call(Call { precompiled: Some(&folder), ..first }),
                listing,
            );
            // No program is blamed for what a kept header may have done.
            if built.is_ok() || call.style == Style::Experiment {
                self.standard.set(Some(first.standard));
                return built;
            }
        }
        let mut errors = Vec::new();
        for standard in standards.into_iter().unique() {
            match self.compile_with_extras(order, Call { standard, ..call }, listing) {
                Ok(warnings) => {
                    self.standard.set(Some(standard));
                    if let Some(error) =
                        errors.first().filter(|_| Compiler::is_before_cpp17(standard))
                        && let Some(message) = own_first_error(order.source, error)
                    {
                        let form = Form::OldStandard(message.to_owned());
                        self.old_standard.get_or_init(|| Habit::Form(form, error.lines.clone()));
                    }
                    return Ok(warnings);
                }
                Err(BuildError::Compile(error)) if is_link_error(&error) => {
                    if !defines_main(order.source) {
                        return Err(no_main());
                    }
                    errors.push(error);
                    break;
                }
                Err(BuildError::Compile(error)) => errors.push(error),
                Err(BuildError::Refused(_)) if !errors.is_empty() => {}
                Err(other) => return Err(other),
            }
        }
        let distance = |error: &CompileError| {
            (own_first_error(order.source, error).is_none(), error.lines.len())
        };
        let mut error = errors.into_iter().min_by_key(distance).unwrap_or_default();
        error.habits.extend(built_elsewhere(order.source, &error.log));
        Err(BuildError::Compile(error))
    }

    /// An installation may refuse a check, or lack static libraries or a part of them.
    fn compile_with_extras(
        &self,
        order: &Order,
        call: Call,
        listing: &Listing,
    ) -> Result<String, BuildError> {
        let mut at = self.extras.get();
        loop {
            let result =
                order.compile(&self.compiler.call(Call { extras: EXTRAS[at], ..call }), listing);
            let may_be_ours = match &result {
                Ok(_) => {
                    self.extras.set(at);
                    false
                }
                Err(BuildError::Compile(error)) => {
                    is_link_error(error) && defines_main(order.source)
                }
                Err(BuildError::Refused(_)) => true,
                Err(BuildError::Halt(_)) => false,
            };
            at += 1;
            if !may_be_ours || at == EXTRAS.len() || call.style == Style::Sanitized {
                return result;
            }
        }
    }
}

/// The first message, if it is about the learner's file. A broken header, as MinGW 8.1 has in
/// C++17, is not their error.
fn own_first_error<'e>(source: &Source, error: &'e CompileError) -> Option<&'e str> {
    let first = error.log.lines().find(|line| line.contains("error"))?;
    let message = first.split_once("error: ").map_or(first, |(_, message)| message);
    first.contains(&*source.name).then_some(message)
}

fn is_link_error(error: &CompileError) -> bool {
    error.lines.is_empty()
}

impl Toolchain for Native {
    fn build(&self, order: &Order) -> Result<Built, BuildError> {
        let Order { source, style, limits, .. } = *order;
        let (copy, server) = match source.language {
            Language::C => ("main.c", "server.c"),
            _ => ("main.cpp", "server.cpp"),
        };
        let listing = order.write_copy(copy, &source.edited(&redirections(source, order.files)))?;
        let program = Launch::new(order.folder.executable());
        let stack = if style == Style::Plain { limits.judges_stack() } else { SMALL_STACK };
        let (launch, files) = match (style, FORK_SERVER) {
            (Style::Plain, _) => (program.with_stack(stack), vec![copy]),
            (Style::Sanitized, _) => {
                let options = "handle_abort=1:detect_leaks=0:hard_rss_limit_mb=4096";
                let program = program.setting("ASAN_OPTIONS", options);
                (Launch { backstop: Backstop::None, ..program }, vec![copy])
            }
            (_, Some(code)) => {
                let most = limits.memory_backstop();
                order.folder.write(server, &format!("#define MEMORY_BACKSTOP {most}u\n{code}"))?;
                (Launch { backstop: Backstop::BuiltIn, ..program }, vec![copy, server])
            }
            (_, None) => (program, vec![copy]),
        };
        let includes = [self.headers.relative.as_ref(), order.neighbours];
        let call = Call {
            style,
            standard: "",
            extras: EXTRAS[0],
            stack,
            files: &files,
            includes,
            precompiled: None,
        };
        let warnings = self.compile(order, call, &listing)?;
        let suspicions = warnings.lines().filter(|line| line.contains("uninitialized"));
        let deep = Launch::new(order.folder.executable()).with_stack(limits.judges_stack());
        // The host lays out no files for a run.
        let can_fork = launch.backstop == Backstop::BuiltIn && order.files == FileHelp::default();
        let hosted = can_fork.then(|| order.hosted(launch.clone(), copy));
        Ok(Built {
            plain: if style == Style::Checked { Plain::Unbuilt } else { Plain::built(deep) },
            starts_quickly: true,
            has_sanitizers: cfg!(unix),
            habits: unportable(source)
                .into_iter()
                .chain(self.old_standard.get().cloned())
                .collect(),
            uninitialised: listing.mentioned(suspicions).first().copied(),
            ..Built::new(Start { fresh: launch, hosted }, listing)
        })
    }
}

/// Why code that builds in Visual Studio does not build here.
fn built_elsewhere(source: &Source, log: &str) -> Option<Habit> {
    let clashes = |name: &&str| {
        let mut errors = log.lines().filter(|line| line.contains("different kind"));
        errors.any(|error| error.split(|c: char| !c.is_alphanumeric()).contains(name))
    };
    let clash = ["y0", "y1"].into_iter().find(clashes).map(Unportable::MathsName);
    unportable(source).or(clash.map(|clash| Habit::Form(Form::NotPortable(clash), Vec::new())))
}
