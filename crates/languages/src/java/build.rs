//! Building Java.

use std::thread;

use judge::{Result, WarningId};
use kit::text;

use super::adapt::main_class;
use crate::build::{Build, BuildDir, Compiled};
use crate::jvm::{JAVAC_OPTIONS, Jdk, Tools, alone_or_with_siblings};
use crate::source::SourceCopy;

/// Compiles as the judge's version of Java, or else as the JDK's own.
fn compile(jdk: &Jdk, dir: &BuildDir, copy: &mut SourceCopy) -> Result<Compiled> {
    dir.write_source("Main.java", copy)?;
    let siblings = copy.siblings.iter().map(|sibling| &sibling.name);
    let javac = jdk.javac().with(["Main.java"]).with(siblings);
    let code = copy.with_siblings();
    let (site, release) = (copy.site.name, copy.site.java_release);
    let target = ["--release", &release.to_string()];
    let target = if jdk.can_target(release) { &target[..] } else { &[] };
    let others = copy.siblings.iter().map(|sibling| (&*sibling.name, &*sibling.code));
    let files = [("Main.java", copy.code())].into_iter().chain(others);
    // It does not say what is wrong, so a source that it rejects goes on to javac.
    if Tools::compile_warm(jdk, dir, &[&JAVAC_OPTIONS, target].concat(), files)?.is_ok() {
        return Ok(Ok(()));
    }
    let compiled = dir.compile_once(&javac.clone().with(target), &jdk.release, &code)?;
    if compiled.is_ok() || !dir.is_lenient || target.is_empty() {
        return Ok(compiled);
    }
    let compiled = dir.compile_once(&javac, &jdk.release, &code)?;
    if compiled.is_ok() {
        let message = text!(
            "it does not compile as Java {release}, which {site} uses. Compile it with --release {release} to see what to change.",
            "{site}의 Java {release}에서는 컴파일되지 않습니다. --release {release} 옵션으로 컴파일해서 고칠 곳을 확인하세요."
        );
        copy.warn(WarningId::LanguageVersion, message);
    }
    Ok(compiled)
}

pub fn build(dir: &BuildDir, copy: &mut SourceCopy) -> Result<Build> {
    let jdk = Jdk::find(dir.token)?;
    // A problem's own programs never run warm.
    let runs_warm = copy.tag.is_none();
    let (compiled, tools) = thread::scope(|scope| {
        let tools =
            scope.spawn(|| runs_warm.then(|| Tools::build(jdk, dir, dir.scratch()).ok()?)?);
        (alone_or_with_siblings(copy, |copy| compile(jdk, dir, copy)), tools.join().ok().flatten())
    });
    if let Err(said) = compiled? {
        return Ok(Build::Rejected(said));
    }
    let Some(class) = main_class(copy) else {
        return Ok(Build::Rejected(
            "Main.java: error: no `public static void main(String[] args)`".into(),
        ));
    };
    // Since Java 25 `main` may stand outside any class, and takes the file's name.
    let class = if class.is_empty() { "Main".into() } else { class };
    Ok(Build::Built(jdk.program(dir, &class, tools).into()))
}
