//! Java and Kotlin, in any package and under any class name.

use std::path::{Path, PathBuf};

use judge::Result;
use kit::text;
use sandbox::process::Invocation;
use sandbox::{confinement, system};
use syntax::Dialect;

use super::build_dir::{Build, BuildDir, Program};
use super::cache::Compiled;
use super::definition::{Instrument, Language, ProgramOrLines};
use super::jdk::{BRIEF_JVM, Jdk, QUIET_JVM, UTF_8};
use super::toolchain::{Toolchain, installed, version_in};
use super::{jdk, places};
use crate::limits::Runtime;
use crate::source::{SourceCopy, Syntax, pattern};
use crate::{probe, warm};

pub const JAVA: Language = Language {
    toolchain: &jdk::TOOLCHAIN,
    extensions: &["java"],
    runtime: Runtime::Jvm,
    syntax: Syntax::Braces,
    // Since Java 25 `main` needs no arguments. What it prints with tells it from C's `void main()`.
    signature: r"(?s)\bvoid\s+main\s*\(\s*(?:(?:final\s+)?String\b|\).*\b(?:System\.out|IO)\.)",
    needs: other_classes,
    offers: Some(top_level_names),
    mend: mend_java,
    build: build_java,
    sanitize: None,
    instrument: Some(Instrument { dialect: Dialect::Java, build: build_instrumented }),
};

pub const KOTLIN: Language = Language {
    toolchain: &KOTLINC,
    extensions: &["kt"],
    signature: r"\bfun\s+main\s*\(",
    needs: |_| Vec::new(),
    mend: mend_kotlin,
    build: build_kotlin,
    instrument: None,
    ..JAVA
};

const KOTLINC: Toolchain = Toolchain {
    language: "Kotlin",
    tool: "kotlinc",
    // IntelliJ brings a `kotlinc` along.
    install: [
        "sudo apt install kotlin",
        "brew install kotlin",
        "winget install JetBrains.IntelliJIDEA.Community",
    ],
    find: |_| {
        let named = |path: PathBuf| (format!("kotlinc {}", version_in(&kotlin_build(&path))), path);
        Ok(kotlinc().map(named))
    },
    doubler: "fun main() { println(2 * readLine()!!.trim().toInt()) }",
};

/// A Java identifier. Anything outside ASCII counts as a letter.
const NAME: &str = r"(?:[\w$]|[^\x00-\x7f])+";

fn mend_common(copy: &mut SourceCopy) {
    copy.redirect(
        r"\b(FileInputStream|FileReader|FileOutputStream|FileWriter|File|Paths\.get|Path\.of)\s*\(",
        |_, _| true,
    );
}

fn mend_java(copy: &mut SourceCopy) {
    let site = copy.site.name;
    let outside = pattern(r"^import\s+((?:static|module)\s+)?javax?\.");
    let package = copy.replace(r"(?m)^\s*(package\s[^;]*;)", "");
    // An IDE adds imports of the author's other classes, and of this file's own nested ones.
    let import =
        copy.rewrite(r"\b(import\s[^;]*;)", |import| (!outside.is_match(import)).then(String::new));
    if let Some(line) = package.or(import) {
        let message = text!(
            "line {line} names a package of your own, which {site} rejects. Remove it before you submit.",
            "{line}번째 줄의 패키지는 {site}에서 쓸 수 없습니다. 제출 전에 지우세요."
        );
        copy.warn("package_line", message);
    }

    let wanted = copy.site.java_class;
    if let Some(class) = main_class(copy).filter(|class| class != wanted && !class.is_empty()) {
        let message = text!(
            "the class is called {class}, but {site} runs only {wanted}. Rename it before you submit.",
            "클래스 이름이 {class}인데 {site}에서는 {wanted} 클래스만 실행합니다. 제출 전에 이름을 바꾸세요."
        );
        copy.warn("class_name", message);
    }
    // A class that is not public may live in a file of any name.
    copy.replace(
        r"\b(public)\s+(?:(?:final|abstract|strictfp)\s+)*(?:class|interface|enum|record)\s",
        "      ",
    );
    // A class's name becomes a file's name, which not every system's JVM can spell in Hangul.
    let names = copy.find(&format!(r"\b(?:class|interface|enum|record)\s+({NAME})"));
    let mut names: Vec<String> =
        names.into_iter().map(|name| copy.code()[name].to_owned()).collect();
    names.retain(|name| !name.is_ascii());
    copy.rewrite(&format!("({NAME})"), |word| {
        Some(format!("Class_{}", names.iter().position(|name| name == word)? + 1))
    });

    mend_common(copy);
    if let Some(line) =
        copy.replace(r#"([\w$.()]*\.getResourceAsStream\s*\(\s*"_*"\s*\))"#, "(System.in)")
    {
        copy.warn_of_local_file(line);
    }
}

/// The files of the classes that it names and does not declare.
fn other_classes(copy: &SourceCopy) -> Vec<String> {
    let names = |regex| copy.find(regex).into_iter().map(|name| &copy.code()[name]);
    let declared: Vec<_> = names(r"\b(?:class|interface|enum|record)\s+(\w+)").collect();
    let others: std::collections::BTreeSet<_> =
        names(r"\b([A-Za-z]\w*)").filter(|name| !declared.contains(name)).collect();
    others.into_iter().map(|name| format!("{name}.java")).collect()
}

/// The classes, and Kotlin's functions, that it declares outside any braces.
fn top_level_names(copy: &SourceCopy) -> Vec<String> {
    let tokens = pattern(
        r"(?:^|[^.:\w{}])(?:class|interface|enum(?:\s+class)?|record|object|fun)\s+(\w+)|[{}]",
    );
    let (mut depth, mut names) = (0, Vec::new());
    for token in tokens.captures_iter(copy.masked()) {
        match token.get(1).map(|name| name.as_str()) {
            None => depth += if &token[0] == "{" { 1 } else { -1 },
            Some(name) if depth == 0 && name != "main" => names.push(name.into()),
            Some(_) => {}
        }
    }
    names
}

/// Alone first, as on the judge: someone's `Queue.java` beside it may be no part of it.
fn alone_or_with_siblings(
    copy: &mut SourceCopy,
    compile: impl Fn(&mut SourceCopy) -> Result<Compiled>,
) -> Result<Compiled> {
    let siblings = std::mem::take(&mut copy.siblings);
    let alone = compile(copy)?;
    if alone.is_ok() || siblings.is_empty() {
        return Ok(alone);
    }
    copy.siblings = siblings;
    compile(copy)
}

/// The binary name of the class that holds `main`; the judge's own if several do. It is empty for a
/// `main` outside any class, which then holds all the others.
fn main_class(copy: &SourceCopy) -> Option<String> {
    let tokens = pattern(&format!(
        r"(?:^|[^.\w])(?:class|interface|enum|record)\s+({NAME})[^{{;]*\{{|\bvoid\s+main\s*\(|[{{}}]"
    ));
    let (mut open, mut holders) = (Vec::new(), Vec::new());
    for token in tokens.captures_iter(copy.masked()) {
        if token[0].starts_with('}') {
            open.pop();
        }
        if token[0].ends_with('{') {
            open.push(token.get(1).map(|name| name.as_str()));
        } else if token[0].ends_with('(') {
            holders.push(open.iter().flatten().copied().collect::<Vec<_>>().join("$"));
        }
    }
    holders.into_iter().min_by_key(|holder| (!holder.is_empty(), holder != copy.site.java_class))
}

fn mend_kotlin(copy: &mut SourceCopy) {
    if let Some(line) = copy.replace(r"(?m)^[ \t]*(package\s.*)", "") {
        let message = text!(
            "line {line} names a package, so the real judge will not find main. Remove it before you submit.",
            "{line}번째 줄의 패키지 때문에 실제 채점기가 main을 찾지 못합니다. 제출 전에 지우세요."
        );
        copy.warn("package_line", message);
    }
    mend_common(copy);
    // Debian and Ubuntu ship Kotlin 1.3, and nearly every solution since 1.6 reads with this.
    if copy.has(r"\breadln\s*\(") && !copy.has(r"\bfun\s+readln\b") {
        let end = copy.code().len();
        copy.edit([(end..end, "\nprivate fun readln(): String = readLine()!!\n".into())]);
    }
}

/// Compiles as the judge's version of Java, or else as the JDK's own.
fn compile_java(jdk: &Jdk, dir: &BuildDir, copy: &mut SourceCopy) -> Result<Compiled> {
    // Starting the compiler takes far longer than the harness does, so it goes along.
    let (harness, harness_code) = warm::JVM;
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
    if dir.compile_once(&as_judge, &jdk.release, &code)?.is_ok() {
        return Ok(Ok(()));
    }
    let compiled = dir.compile_once(&javac, &jdk.release, &code)?;
    if compiled.is_ok() {
        let message = text!(
            "it does not compile as Java {release}, which {site} uses. Compile it with --release {release} to see what to change.",
            "{site}의 Java {release}에서는 컴파일되지 않습니다. --release {release} 옵션으로 컴파일해서 고칠 곳을 확인하세요."
        );
        copy.warn("language_version", message);
    }
    Ok(compiled)
}

fn build_java(dir: &BuildDir, copy: &mut SourceCopy) -> Result<Build> {
    let jdk = Jdk::find(dir.token)?;
    if let Err(said) = alone_or_with_siblings(copy, |copy| compile_java(jdk, dir, copy))? {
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

fn build_instrumented(
    dir: &BuildDir,
    copy: &SourceCopy,
    _: &Program,
    code: &str,
) -> Result<ProgramOrLines> {
    let (jdk, files) = (Jdk::find(dir.token)?, [("Main.java", code), probe::JAVA, warm::JVM]);
    dir.write_instrumented(copy, &files)?;
    let javac = jdk
        .javac()
        .with(["-Xmaxerrs", "10000", "-g:none"])
        .with(files.map(|(name, _)| name))
        .with(copy.siblings.iter().map(|sibling| &sibling.name));
    let class = main_class(copy).filter(|class| !class.is_empty()).unwrap_or("Main".into());
    let compiled = dir.compile_for_lines(&javac, r"(?m)^Main\.java:(\d+): ")?;
    Ok(compiled.map(|()| jdk.program(dir, ".", &class, String::new())))
}

fn kotlinc() -> Option<PathBuf> {
    places::on_path(&["kotlinc"]).chain(places::at(places::KOTLINS)).next()
}

/// Asking kotlinc takes as long as compiling, but it keeps its version beside its `bin`.
fn kotlin_build(kotlinc: &Path) -> String {
    let build = system::real_path(kotlinc).with_file_name("..").join("build.txt");
    std::fs::read_to_string(build).unwrap_or_default()
}

fn build_kotlin(dir: &BuildDir, copy: &mut SourceCopy) -> Result<Build> {
    let mut kotlinc = installed(kotlinc().ok_or_else(|| KOTLINC.missing())?);
    let jdk = Jdk::find(dir.token)?;
    kotlinc.readable.push(jdk.home.clone());
    // Before the source is there, so that the cache holds the harness alone. If this fails, the
    // judge only does without it.
    let (harness, harness_code) = warm::JVM;
    dir.write(harness, harness_code)?;
    let _ = dir.compile_once(&jdk.javac().with([harness]), &jdk.release, harness_code);
    let kotlinc = kotlinc.setting("JAVA_HOME", &jdk.home).setting(
        "JAVA_OPTS",
        [&QUIET_JVM[..], &BRIEF_JVM, &UTF_8, &["-Xmx1g", "-Duser.home=."]].concat().join(" "),
    );
    let version = kotlin_build(&kotlinc.program) + &jdk.release;
    let on_main = |kotlinc: Invocation| kotlinc.with(["-nowarn", "-d", "solution.jar", "Main.kt"]);
    let kotlinc = confinement::tried(kotlinc, dir.token, |kotlinc| {
        dir.try_out(&on_main(kotlinc.clone()), &version, ("Main.kt", KOTLINC.doubler))
    })?;
    let kotlinc = on_main(kotlinc.with(["-include-runtime"]));
    let compile = |copy: &mut SourceCopy| {
        dir.write_source("Main.kt", copy)?;
        let command = kotlinc.clone().with(copy.siblings.iter().map(|sibling| &sibling.name));
        dir.compile_once(&command, &version, &copy.with_siblings())
    };
    if let Err(said) = alone_or_with_siblings(copy, compile)? {
        return Ok(Build::Rejected(said));
    }
    let tool = format!("kotlinc, JDK {}", jdk.version);
    let mut program = jdk.program(dir, "solution.jar", "MainKt", tool);
    // The jar names its main class, which need not be the usual one.
    program.invocation = jdk.java(dir).with(["-jar".into(), dir.path_from_run("solution.jar")]);
    Ok(Build::Built(program.into()))
}
