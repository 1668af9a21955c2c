//! Python.

use std::path::PathBuf;
use std::sync::OnceLock;

use super::rewrite::mentions;
use super::{BuildError, Built, FileInput, Language, Workshop};
use crate::judge::Halt;
use crate::runner::os::PYTHON_NAMES;
use crate::runner::process::Launch;
use crate::source::Source;

/// What reaches past the host's stand-ins for the streams, outlives a run, or is random.
const RISKY: &str = "_exit|atexit|threading|_thread|multiprocessing|concurrent|subprocess|asyncio|signal|ctypes|mmap\
    |fork|system|fileno|fdopen|os\\.read|os\\.write|__stdin__|__stdout__|builtins|__builtins__|__del__|fileinput\
    |random|secrets|environ|chdir";

pub(super) fn build(
    workshop: &mut Workshop,
    source: &Source,
    copy: &str,
) -> Result<Built, BuildError> {
    let home = workshop.home;
    let interpreter = interpreter(workshop)?;
    workshop.write(copy, source.code())?;
    workshop.write("gridstep_launch.py", include_str!("../hosts/gridstep_launch.py"))?;
    workshop.write("gridstep_host.py", include_str!("../hosts/gridstep_host.py"))?;
    let python = |script: &str| {
        let unset = [
            "PYTHONUNBUFFERED",
            "PYTHONHASHSEED",
            "PYTHONINSPECT",
            "PYTHONIOENCODING",
            "PYTHONSAFEPATH",
        ];
        let launch = Launch::new(&interpreter).with(["-B", "-X", "utf8", script]).with([home]);
        Launch { environment: unset.map(|name| (name, None)).into(), ..launch }
    };
    workshop.compile(&python("gridstep_launch.py").with(["--check-syntax"]), copy)?;
    Ok(Built {
        fresh: python("../gridstep_launch.py"),
        host: (!mentions(source.code(), RISKY)).then(|| python("../gridstep_host.py")),
        file_input: FileInput::Marked(workshop.folder.join("reads-file")),
        ..Built::default()
    })
}

/// The real interpreter. What is on the PATH may be a shim that takes ten times as long to start.
fn interpreter(workshop: &mut Workshop) -> Result<PathBuf, BuildError> {
    static FOUND: OnceLock<PathBuf> = OnceLock::new();
    if let Some(found) = FOUND.get() {
        return Ok(found.clone());
    }
    for candidate in PYTHON_NAMES.iter().filter_map(|name| which::which(name).ok()) {
        let question = "import sys; assert sys.version_info >= (3, 8); sys.stdout.buffer.write(sys.executable.encode())";
        // A shim picks its version by the folder that it is run in.
        let asked = workshop
            .run(&Launch { stays_here: true, ..Launch::new(candidate).with(["-c", question]) });
        match asked {
            Ok(answer) if answer.succeeded() && !answer.stdout.is_empty() => {
                return Ok(FOUND.get_or_init(|| answer.stdout.into()).clone());
            }
            Err(Halt::Interrupted) => return Err(Halt::Interrupted.into()),
            _ => {}
        }
    }
    Err(super::missing(Language::Python))
}
