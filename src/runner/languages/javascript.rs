//! JavaScript, with Node.js.

use super::rewrite::{mentions, pattern};
use super::{BuildError, Built, FileInput, Language, Workshop};
use crate::runner::limits::MIB;
use crate::runner::process::Launch;
use crate::source::Source;

/// What reaches past the host's stand-ins for the streams, outlives a run, or is random.
const RISKY: &str = "setTimeout|setInterval|setImmediate|child_process|worker_threads|random|crypto|readSync|writeSync\
    |openSync|readFile|writeFileSync|createReadStream|createWriteStream|promises|beforeExit";

/// The extension decides what kind of module it is, whatever a `package.json` above may say.
pub(super) fn copy_name(source: &Source) -> &'static str {
    let imports = pattern(r#"(?m)^\s*(?:import\s*[\w{*"']|export\s)"#)
        .is_some_and(|import| import.is_match(source.code()));
    if imports || source.name.ends_with(".mjs") { "main.mjs" } else { "main.cjs" }
}

pub(super) fn build(
    workshop: &mut Workshop,
    source: &Source,
    copy: &str,
) -> Result<Built, BuildError> {
    let node = Workshop::find(Language::JavaScript, &["node", "nodejs"])?;
    workshop.write(copy, source.code())?;
    workshop.write("preload.cjs", include_str!("../hosts/preload.cjs"))?;
    workshop.write("host.cjs", include_str!("../hosts/host.cjs"))?;
    workshop.compile(&Launch::new(&node).with(["--check", copy]), copy).map_err(
        |error| match error {
            // The rest is Node's own stack.
            BuildError::Compile(mut error) => {
                error.log.truncate(error.log.find("\n    at ").unwrap_or(error.log.len()));
                BuildError::Compile(error)
            }
            other => other,
        },
    )?;
    let heap = format!("--max-old-space-size={}", workshop.limits.memory / MIB);
    // A console that is told to use colours would paint the numbers of an answer.
    let node =
        Launch { environment: vec![("FORCE_COLOR", None)], ..Launch::new(node).with([heap]) };
    let is_reusable = copy == "main.cjs" && !mentions(source.code(), RISKY);
    Ok(Built {
        fresh: node.clone().with(["--require", "../preload.cjs", &format!("../{copy}")]),
        host: is_reusable.then(|| node.with(["../host.cjs"])),
        memory_overhead: 128 * MIB,
        file_input: FileInput::Marked(workshop.folder.join("reads-file")),
        ..Built::default()
    })
}
