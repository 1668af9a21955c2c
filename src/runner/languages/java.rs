//! Java. The class with `main` may have any name and any package.

use std::env::consts::EXE_SUFFIX;

use super::rewrite::{Code, Opens, mentions};
use super::{BuildError, Built, FileInput, Language, Workshop, no_main};
use crate::runner::limits::MIB;
use crate::runner::process::Launch;
use crate::source::Source;

/// What reaches past the host's stand-ins for the streams, outlives a run, or is random.
const RISKY: &str = "Thread|Executors?|Timer|CompletableFuture|Runtime|ProcessBuilder|FileDescriptor|console\
    |setProperty|setDefault|Random|random|shuffle|FileWriter|FileOutputStream|hashCode|identityHashCode|output\\.txt";

const FILE_CALLS: &[(&str, Opens)] = &[
    (r"\bnew\s+(?:java\.io\.)?(?:FileWriter|FileOutputStream)\s*\(", Opens::ToWrite),
    (r"\bnew\s+(?:java\.io\.)?(?:FileInputStream|FileReader)\s*\(", Opens::ToRead),
    (r"\b(?:new\s+(?:java\.io\.)?File|Paths\s*\.\s*get|Path\s*\.\s*of)\s*\(", Opens::Path),
];
/// These take a stream as often as a file.
const MAY_WRITE: &str =
    r#"\bnew\s+(?:java\.io\.)?Print(?:Writer|Stream)\s*\(\s*("[^"]*"|new\s+File\s*\([^()]*\))"#;
/// An identifier, in any script.
const NAME: &str = r"[^\s<>{}(),;.=]+";

pub(super) fn build(
    workshop: &mut Workshop,
    source: &Source,
    copy: &str,
) -> Result<Built, BuildError> {
    let javac = Workshop::find(Language::Java, &["javac"])?;
    // An older `java` often comes first on the PATH, and cannot run what this compiler makes.
    let beside = javac.with_file_name(format!("java{EXE_SUFFIX}"));
    let java = if beside.exists() { beside } else { Workshop::find(Language::Java, &["java"])? };

    let mut code = Code::new(source.code());
    code.replace_all(MAY_WRITE, "\"output.txt\"");
    let reads_file = code.redirect(FILE_CALLS);
    let is_risky = mentions(&code.text, RISKY);
    code.replace_all(r"\b(?:java\.lang\.)?System\s*\.\s*exit\b", "gridstep.Host.exit");
    let main_class = make_buildable(&mut code);
    workshop.write(copy, &code.text)?;
    workshop.write("gridstep/Host.java", include_str!("../hosts/gridstep/Host.java"))?;

    let quick_start = [
        "-XX:+UseSerialGC",
        "-XX:TieredStopAtLevel=1",
        "-XX:-UsePerfData",
        "-Dfile.encoding=UTF-8",
    ];
    let compiler = Launch::new(javac).with(quick_start.map(|flag| format!("-J{flag}")));
    let compiler = compiler.with([
        "-encoding",
        "UTF-8",
        "-nowarn",
        "-proc:none",
        "-cp",
        ".",
        "-d",
        ".",
        copy,
        "gridstep/Host.java",
    ]);
    workshop.compile(&compiler, copy)?;
    let main_class = main_class.ok_or_else(no_main)?;

    let heap = format!("-Xmx{}m", workshop.limits.memory / MIB);
    let jvm = Launch::new(java).with(quick_start).with([
        &heap,
        "-Xms8m",
        "-Xss8m",
        "-Dstdout.encoding=UTF-8",
        "-cp",
        "..",
    ]);
    let host =
        jvm.clone().with(["gridstep.Host", &main_class, if reads_file { "file" } else { "stdin" }]);
    Ok(Built {
        fresh: jvm.with([main_class]),
        host: (!is_risky).then_some(host),
        memory_overhead: 256 * MIB,
        file_input: if reads_file { FileInput::InSource } else { FileInput::Never },
        ..Built::default()
    })
}

/// Frees the code from its file's name, and from names that a file system may not take. Returns
/// the class that has `main`.
fn make_buildable(code: &mut Code) -> Option<String> {
    code.replace_all(r"(?m)^\s*(package\s+[^;]*[^\x00-\x7f][^;]*;)", "");
    let declaration = format!(r"\b(?:class|enum|interface|record)\s+({NAME})");
    let names: Vec<String> =
        code.find(&declaration).into_iter().map(|name| code.text[name].to_owned()).collect();
    for (number, name) in names.iter().enumerate().filter(|(_, name)| !name.is_ascii()) {
        let whole_words = code.find(r"(?:[\w$]|[^\x00-\x7f])+");
        for word in whole_words.into_iter().rev() {
            if code.text[word.clone()] == **name {
                code.replace(word, &format!("Class{number}_"));
            }
        }
    }
    for public in code
        .find(r"\b(public)\s+(?:(?:final|abstract|strictfp)\s+)*(?:class|enum|interface|record)\b")
    {
        if enclosing(code, &declaration, public.start).is_empty() {
            code.replace(public, "      ");
        }
    }
    let package = code
        .find(r"(?m)^\s*package\s+([\w.]+)\s*;")
        .pop()
        .map(|name| format!("{}.", &code.text[name]));
    let mains = code
        .find(r"\bvoid\s+main\s*\(")
        .into_iter()
        .map(|main| enclosing(code, &declaration, main.start).join("$"));
    // A `main` outside any class belongs to one named after the file.
    let class = mains
        .map(|class| if class.is_empty() { "Main".into() } else { class })
        .min_by_key(|class| class != "Main")?;
    Some(package.unwrap_or_default() + &class)
}

/// The classes whose bodies hold this place, outermost first.
fn enclosing<'a>(code: &'a Code, declaration: &str, place: usize) -> Vec<&'a str> {
    let holds = |name: &std::ops::Range<usize>| {
        let Some(body) = code.bare[name.end..].find('{').map(|at| name.end + at + 1) else {
            return false;
        };
        let mut depth = 1;
        let stays_open = |byte: u8| {
            depth += i32::from(byte == b'{') - i32::from(byte == b'}');
            depth > 0
        };
        code.bare.get(body..place).is_some_and(|between| between.bytes().all(stays_open))
    };
    code.find(declaration).into_iter().filter(holds).map(|name| &code.text[name]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_class_with_main_is_found() {
        let main = "public static void main(String[] a) {}";
        for (source, class) in [
            (format!("package a.b; class P {{ }} public class Q {{ {main} }}"), Some("a.b.Q")),
            (format!("package 구현;\npublic class 킹 {{ 킹() {{}} {main} }}"), Some("Class0_")),
            (format!("class A {{ static class B {{ {main} }} }}"), Some("A$B")),
            (format!("class A {{ {main} }} class Main {{ {main} }}"), Some("Main")),
            (format!("class Solution {{ /* {main} */ }}"), None),
        ] {
            assert_eq!(make_buildable(&mut Code::new(&source)).as_deref(), class, "{source}");
        }
    }
}
