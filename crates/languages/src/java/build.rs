//! Building Java.

use judge::{Result, WarningId};
use kit::text;

use super::adapt::main_class;
use crate::build::{Build, BuildDir, Compiled};
use crate::jvm::{HARNESS, Jdk, alone_or_with_siblings};
use crate::source::SourceCopy;

/// Compiles as the judge's version of Java, or else as the JDK's own.
fn compile(jdk: &Jdk, dir: &BuildDir, copy: &mut SourceCopy) -> Result<Compiled> {
    // Starting the compiler takes far longer than the harness does, so it goes along.
    let (harness, harness_code) = HARNESS;
    dir.write_source("Main.java", copy)?;
    dir.write(harness, harness_code)?;
    let siblings = copy.siblings.iter().map(|sibling| &sibling.name);
    let javac = jdk.javac().with(["Main.java", harness]).with(siblings);
    let code = copy.with_siblings() + harness_code;
    let (site, release) = (copy.site.name, copy.site.java_release);
    if !jdk.can_target(release) {
        return dir.compile_once(&javac, &jdk.release, &code);
    }
    let as_judge = javac.clone().with(["--release".into(), release.to_string()]);
    let compiled = dir.compile_once(&as_judge, &jdk.release, &code)?;
    if compiled.is_ok() || !dir.is_lenient {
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
    if let Err(said) = alone_or_with_siblings(copy, |copy| compile(jdk, dir, copy))? {
        return Ok(Build::Rejected(said));
    }
    let Some(class) = main_class(copy) else {
        return Ok(Build::Rejected(
            "Main.java: error: no `public static void main(String[] args)`".into(),
        ));
    };
    // Since Java 25 `main` may stand outside any class, and takes the file's name.
    let class = if class.is_empty() { "Main".into() } else { class };
    Ok(Build::Built(jdk.program(dir, ".", &class, format!("JDK {}", jdk.version)).into()))
}
