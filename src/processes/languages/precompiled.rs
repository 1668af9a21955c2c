//! `bits/stdc++.h`, precompiled and kept in the user's cache folder. Reading it takes most of the
//! time of a build, and a report needs several builds.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use itertools::Itertools;

use super::compiler::{Call, Compiler};
use super::toolchain::Style;
use crate::judge::Halt;
use crate::processes::launch::Launch;
use crate::processes::workspace::Workspace;
use crate::runtime::limits::MIB;

/// Room for one compiler's headers, as each style of build needs its own.
const MOST_BYTES: u64 = 600 * MIB;
/// It leads on to the real header, for when GCC cannot use the precompiled one beside it.
const HEADER: &str = "bits/stdc++.h";
const PRECOMPILED: &str = "bits/stdc++.h.gch";

/// The folder with the header for this call, which is made at its first use. `None` where there
/// can be none.
pub(super) fn header(
    compiler: &Compiler,
    call: Call,
    workspace: &Workspace,
) -> Result<Option<PathBuf>, Halt> {
    // GCC on Windows cannot open a path with Korean in it.
    let is_usable = |cache: &PathBuf| cfg!(unix) || cache.as_os_str().is_ascii();
    let cache = dirs::cache_dir().map(|cache| cache.join("gridstep/headers")).filter(is_usable);
    let Some((cache, launch)) = cache.zip(compiler.for_header(call)) else { return Ok(None) };
    let folder = cache.join(key(&launch));
    if mark_used(&folder).is_err() {
        let all =
            Style::ALL.iter().filter_map(|&style| compiler.for_header(Call { style, ..call }));
        make_missing(all, &cache, workspace)?;
    }
    Ok(mark_used(&folder).is_ok().then_some(folder))
}

/// A report needs a header for each style of build. They take seconds each, so all are made at once.
fn make_missing(
    compilers: impl Iterator<Item = Launch>,
    cache: &Path,
    workspace: &Workspace,
) -> Result<(), Halt> {
    let folders = compilers.map(|launch| (cache.join(key(&launch)), launch));
    let missing = folders.filter(|(folder, _)| mark_used(folder).is_err());
    // Made aside and then renamed, since another check may want one at the same time.
    let drafts = missing.filter_map(|(folder, launch)| Some((draft(cache).ok()?, folder, launch)));
    let drafts = drafts.collect_vec();
    let tools = drafts
        .iter()
        .map(|(draft, _, launch)| (launch.clone().with([HEADER, "-o", PRECOMPILED]), draft.path()));
    let succeeded = workspace.run_together(&tools.collect_vec())?;
    for ((draft, folder, _), _) in drafts.iter().zip(succeeded).filter(|&(_, is_made)| is_made) {
        // It fails where another check was quicker.
        let _ = fs::rename(draft, folder);
    }
    evict(cache, MOST_BYTES);
    Ok(())
}

/// Changes with the flags, and when the compiler is upgraded.
fn key(launch: &Launch) -> String {
    let installed = launch.program.metadata().and_then(|file| file.modified()).ok();
    let mut hasher = DefaultHasher::new();
    (&launch.program, &launch.arguments, installed).hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

fn draft(cache: &Path) -> io::Result<tempfile::TempDir> {
    fs::create_dir_all(cache)?;
    let draft = tempfile::tempdir_in(cache)?;
    fs::create_dir(draft.path().join("bits"))?;
    fs::write(draft.path().join(HEADER), format!("#include_next <{HEADER}>\n"))?;
    Ok(draft)
}

fn mark_used(folder: &Path) -> io::Result<()> {
    folder.join(PRECOMPILED).metadata()?;
    File::options().write(true).open(folder.join(HEADER))?.set_modified(SystemTime::now())
}

/// Removes the headers that were used longest ago, until the rest fit.
fn evict(cache: &Path, most_bytes: u64) {
    let folders = fs::read_dir(cache).into_iter().flatten().flatten().map(|entry| entry.path());
    let used = |folder: &PathBuf| folder.join(HEADER).metadata().and_then(|it| it.modified()).ok();
    let mut bytes = 0;
    for folder in folders.sorted_by_cached_key(|folder| Reverse(used(folder))) {
        bytes += folder.join(PRECOMPILED).metadata().map_or(0, |file| file.len());
        if bytes > most_bytes {
            // One that is in use cannot be removed on Windows, and goes another time.
            let _ = fs::remove_dir_all(folder);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn the_header_that_was_used_longest_ago_goes_first() {
        let cache = tempfile::tempdir().unwrap();
        let folders = [1, 2, 3].map(|seconds| {
            let folder = draft(cache.path()).unwrap().keep();
            fs::write(folder.join(PRECOMPILED), [0; 10]).unwrap();
            let header = File::options().write(true).open(folder.join(HEADER)).unwrap();
            header.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(seconds)).unwrap();
            folder
        });
        mark_used(&folders[0]).unwrap();
        evict(cache.path(), 25);
        assert_eq!(folders.map(|folder| folder.exists()), [true, false, true]);
    }
}
