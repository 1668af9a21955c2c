//! Python.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use itertools::Itertools;

use super::search::{Version, Wanted};
use super::toolchain::{Built, Order, Start, Toolchain};
use crate::judge::{BuildError, Halt};
use crate::processes::launch::Launch;
use crate::processes::os::{INSTALLS, PYTHON_NAMES};
use crate::processes::workspace::{Folder, Workspace};
use crate::runtime::inspect::{FileHelp, encoding_declarations, python_imports};
use crate::runtime::limits::MIB;
use crate::source::Source;

const WANTED: Wanted = Wanted {
    title: "Python",
    names: &PYTHON_NAMES,
    least: Version(3, 8),
    install: INSTALLS.python,
};
const PYPY: Wanted = Wanted {
    title: "PyPy3",
    names: &["pypy3", "pypy"],
    install: ("https://pypy.org", &[]),
    ..WANTED
};
/// What PyPy's compiler and collector take, and Baekjoon allows it beyond CPython.
const PYPY_OVERHEAD: u64 = 96 * MIB;
const COPY: &str = "main.py";
/// The names that `site` defines, and the way to import a module unseen.
const NEED_SITE: &str = "copyright credits exit help license quit __import__";
/// The modules of the standard library that solutions import, and those that our own code adds.
const STANDARD: &str = "__future__ array bisect builtins collections copy dataclasses enum functools \
    heapq io itertools json math operator os pprint queue random re string sys time typing";
const HOSTS: [(&str, &str); 6] = [
    ("gridstep_files.py", include_str!("../../runtime/python/gridstep_files.py")),
    ("gridstep_host.py", include_str!("../hosts/gridstep_host.py")),
    ("gridstep_launch.py", include_str!("../hosts/gridstep_launch.py")),
    ("gridstep_main.py", include_str!("../../runtime/python/gridstep_main.py")),
    ("gridstep_run.py", include_str!("../../runtime/python/gridstep_run.py")),
    ("gridstep_streams.py", include_str!("../../runtime/python/gridstep_streams.py")),
];
/// Settings of the learner's that a judge would not have.
const UNSET: [&str; 8] = [
    "PYTHONUNBUFFERED",
    "PYTHONHASHSEED",
    "PYTHONINSPECT",
    "PYTHONIOENCODING",
    "PYTHONSAFEPATH",
    "PYTHONWARNINGS",
    "PYTHON_COLORS",
    "FORCE_COLOR",
];

pub(super) struct Python {
    interpreter: Launch,
    hosts: Folder,
    memory_overhead: u64,
}

impl Python {
    pub fn find(workspace: &Workspace) -> Result<Self, BuildError> {
        static FOUND: OnceLock<PathBuf> = OnceLock::new();
        let path = WANTED.find_once(&FOUND, |candidate| ask(candidate, workspace))?;
        Self::at(path, workspace)
    }

    pub fn find_pypy(workspace: &Workspace) -> Result<Self, BuildError> {
        static FOUND: OnceLock<PathBuf> = OnceLock::new();
        let python = Self::at(PYPY.find_once(&FOUND, |it| ask(it, workspace))?, workspace)?;
        // Left to itself, it sizes this by the processor's cache, which can be hundreds of MiB.
        let interpreter = python.interpreter.setting("PYPY_GC_NURSERY", "4MB");
        Ok(Self { interpreter, memory_overhead: PYPY_OVERHEAD, ..python })
    }

    fn at(path: PathBuf, workspace: &Workspace) -> Result<Self, BuildError> {
        // NumPy would start a thread on every core, each with its own large stack.
        let interpreter = Launch::new(path).without(&UNSET).setting("OPENBLAS_NUM_THREADS", "1");
        let interpreter = interpreter.with(["-B", "-X", "utf8"]);
        Ok(Self { interpreter, hosts: workspace.folder_of(&HOSTS)?, memory_overhead: 0 })
    }
}

impl Toolchain for Python {
    fn build(&self, order: &Order) -> Result<Built, BuildError> {
        let Order { source, neighbours, .. } = order;
        let listing = order.write_copy(COPY, &source.edited(&encoding_declarations(source)))?;
        let python = self.interpreter.clone().with_stack(order.limits.judges_stack());
        let python = python.with(needs_no_site(source).then_some("-S"));
        let script = |name| python.clone().with([self.hosts.path.join(name)]);
        let hosted = order.hosted(script("gridstep_host.py").with([neighbours]), COPY);
        if let Some(refusal) = order.load(&hosted)?.filter(|answer| !answer.succeeded()) {
            return Err(BuildError::Compile(listing.compile_error(&refusal.stderr)));
        }
        let has_neighbour = python_imports(source).iter().any(|import| {
            let module = neighbours.join(import.package());
            module.with_extension("py").is_file() || module.is_dir()
        });
        let copy = order.folder.path.join(COPY);
        // Windows has no /dev/stdin, and only a new thread can have a large stack there.
        let fresh = if has_neighbour || order.files != FileHelp::default() || cfg!(windows) {
            script("gridstep_launch.py").with([&copy, *neighbours]).with([order.files.flags()])
        } else {
            python.with([copy])
        };
        let built = Built::new(Start { fresh, hosted: Some(hosted) }, listing);
        Ok(Built { memory_overhead: self.memory_overhead, ..built })
    }
}

/// Whether the program is sure to do the same without `site`, which can be most of Python's start.
/// That module only finds installed packages, and defines a few names. They are looked for in strings
/// too, which `eval` may run.
fn needs_no_site(source: &Source) -> bool {
    let code = source.code().replace("sys.exit", "");
    python_imports(source).iter().all(|import| STANDARD.split(' ').contains(&import.package()))
        && !NEED_SITE.split(' ').any(|word| code.contains(word))
}

/// The real interpreter. What is on the PATH may be a shim that takes ten times as long to start.
pub(super) fn ask(
    candidate: &Path,
    workspace: &Workspace,
) -> Result<Option<(Version, PathBuf)>, Halt> {
    // Python 2 must understand this too, to be told that it is too old.
    let question = "import sys; getattr(sys.stdout, 'buffer', sys.stdout).write(\
        ('%d.%d ' % sys.version_info[:2] + sys.executable).encode('utf-8'))";
    let answer = workspace.ask(Launch::new(candidate).with(["-S", "-c", question]))?;
    Ok(answer.and_then(|answer| {
        let (version, path) = answer.stdout.split_once(' ')?;
        Some((Version::parse(version)?, path.into()))
    }))
}
