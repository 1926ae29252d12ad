//! Java and Kotlin, in any package and under any class name.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::build_dir::{Build, BuildDir};
use super::definition::Language;
use super::toolchain::{ask, installed, missing, on_path};
use crate::base::{MB, text};
use crate::judge::Result;
use crate::native::limits::Runtime;
use crate::native::process::Invocation;
use crate::native::source::{SourceCopy, Syntax, pattern};
use crate::native::system;

pub const JAVA: Language = Language {
    extensions: &["java"],
    runtime: Runtime::Jvm,
    syntax: Syntax::Braces,
    mend: mend_java,
    build: build_java,
    sanitize: None,
};

pub const KOTLIN: Language =
    Language { extensions: &["kt"], mend: mend_kotlin, build: build_kotlin, ..JAVA };

/// A Java identifier. Anything outside ASCII counts as a letter.
const NAME: &str = r"(?:[\w$]|[^\x00-\x7f])+";

/// Without these a JVM writes to /tmp, and starts a collector thread for every core.
const QUIET_JVM: [&str; 3] = ["-XX:-UsePerfData", "-XX:+UseSerialGC", "-Djava.io.tmpdir=."];
/// A compiler ends before the optimising JIT pays off.
const BRIEF_JVM: &str = "-XX:TieredStopAtLevel=1";

fn mend_common(copy: &mut SourceCopy) {
    copy.redirect(
        r"\b(FileInputStream|FileReader|FileOutputStream|FileWriter|File|Paths\.get|Path\.of)\s*\(",
        |_, _| true,
    );
}

fn mend_java(copy: &mut SourceCopy) {
    let site = copy.site.name;
    let outside = pattern(r"^import\s+(static\s+)?javax?\.");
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
    if let Some(class) = main_class(copy).filter(|class| class != wanted) {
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

/// The binary name of the class that holds `main`; the judge's own if several do.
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
    holders.into_iter().min_by_key(|holder| holder != copy.site.java_class)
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

struct Jdk {
    home: PathBuf,
    version: u32,
    /// Its `release` file, which names the exact build.
    release: String,
}

impl Jdk {
    fn find() -> Result<&'static Jdk> {
        static FOUND: OnceLock<Result<Jdk>> = OnceLock::new();
        FOUND.get_or_init(Self::search).as_ref().map_err(Clone::clone)
    }

    fn search() -> Result<Jdk> {
        if let Some(javac) = on_path(&["javac"]) {
            if let Some(jdk) = system::real_path(&javac).ancestors().nth(2).and_then(Self::at) {
                return Ok(jdk);
            }
            // A shim, or the launcher that macOS and Oracle's installer put on the path.
            let settings =
                ask(&javac, &["-J-XshowSettings:properties", "-version"])?.unwrap_or_default();
            let home = settings.lines().find_map(|line| line.trim().strip_prefix("java.home = "));
            if let Some(jdk) =
                home.and_then(|home| Path::new(home).ancestors().take(2).find_map(Self::at))
            {
                return Ok(jdk);
            }
        }
        let install = [
            "sudo apt install default-jdk",
            "brew install --cask temurin",
            "winget install EclipseAdoptium.Temurin.17.JDK",
        ];
        let named = std::env::var_os("JAVA_HOME").and_then(|home| Self::at(home.as_ref()));
        named.ok_or_else(|| missing("Java", "JDK(javac)", install))
    }

    fn at(home: &Path) -> Option<Jdk> {
        let has = |path: &str| home.join(path).exists();
        if !has(&format!("bin/javac{}", std::env::consts::EXE_SUFFIX))
            || !(has("lib/modules") || has("lib/tools.jar"))
        {
            return None;
        }
        // Only Java 8 may lack the file, and it calls itself 1.8.
        let release = std::fs::read_to_string(home.join("release")).unwrap_or_default();
        let version = pattern(r#"JAVA_VERSION="(\d+)"#)
            .captures(&release)
            .and_then(|found| found[1].parse().ok());
        Some(Jdk { home: home.into(), version: version.unwrap_or(8).max(8), release })
    }

    fn tool(&self, name: &str) -> Invocation {
        let program = self.home.join("bin").join(format!("{name}{}", std::env::consts::EXE_SUFFIX));
        Invocation { program, readable: vec![self.home.clone()], ..Invocation::default() }
    }

    fn java(&self, dir: &BuildDir) -> Invocation {
        let limits = dir.limits(Runtime::Jvm);
        let sizes = [format!("-Xmx{}m", limits.memory / MB), format!("-Xss{}m", limits.stack / MB)];
        self.tool("java")
            .with(QUIET_JVM)
            .with(sizes)
            .with(["-Dfile.encoding=UTF-8", "-XX:-OmitStackTraceInFastThrow"])
    }
}

fn build_java(dir: &BuildDir, copy: &mut SourceCopy) -> Result<Build> {
    let jdk = Jdk::find()?;
    dir.write("Main.java", copy.code())?;
    let javac = jdk
        .tool("javac")
        .with(QUIET_JVM.iter().chain(&[BRIEF_JVM]).map(|flag| format!("-J{flag}")))
        // Inline concatenation spares every run the 30 ms that the modern kind takes to link.
        .with([
            "-encoding",
            "UTF-8",
            "-nowarn",
            "-proc:none",
            "-XDstringConcat=inline",
            "-d",
            ".",
            "Main.java",
        ]);
    let (site, release) = (copy.site.name, copy.site.java_release);
    let is_newer = jdk.version > release;
    let as_judge = javac
        .clone()
        .with(is_newer.then(|| ["--release".into(), release.to_string()]).into_iter().flatten());
    if let Err(said) = dir.compile_once(&as_judge, &jdk.release, copy.code())? {
        if !is_newer {
            return Ok(Build::Rejected(said));
        }
        if let Err(said) = dir.compile_once(&javac, &jdk.release, copy.code())? {
            return Ok(Build::Rejected(said));
        }
        let message = text!(
            "it does not compile as Java {release}, which {site} uses. Compile it with --release {release} to see what to change.",
            "{site}의 Java {release}에서는 컴파일되지 않습니다. --release {release} 옵션으로 컴파일해서 고칠 곳을 확인하세요."
        );
        copy.warn("language_version", message);
    }
    let Some(class) = main_class(copy) else {
        return Ok(Build::Rejected(
            "Main.java: error: no `public static void main(String[] args)`".into(),
        ));
    };
    // Since Java 25 `main` may stand outside any class, and takes the file's name.
    let class = if class.is_empty() { "Main".into() } else { class };
    let java = jdk.java(dir).with(["-cp".into(), dir.path_from_run("."), class.into()]);
    Ok(Build::Built(dir.program(java, Runtime::Jvm, format!("JDK {}", jdk.version))))
}

fn build_kotlin(dir: &BuildDir, copy: &mut SourceCopy) -> Result<Build> {
    let install = [
        "sudo snap install --classic kotlin",
        "brew install kotlin",
        "https://kotlinlang.org/docs/command-line.html",
    ];
    let mut kotlinc =
        installed(on_path(&["kotlinc"]).ok_or_else(|| missing("Kotlin", "kotlinc", install))?);
    let jdk = Jdk::find()?;
    kotlinc.readable.push(jdk.home.clone());
    dir.write("Main.kt", copy.code())?;
    let kotlinc = kotlinc
        .setting("JAVA_HOME", &jdk.home)
        .setting("JAVA_OPTS", format!("{} {BRIEF_JVM} -Xmx1g -Duser.home=.", QUIET_JVM.join(" ")))
        .with(["Main.kt", "-nowarn", "-include-runtime", "-d", "solution.jar"]);
    // Asking kotlinc takes as long as compiling, but it keeps its version beside its `bin`.
    let build = system::real_path(&kotlinc.program).with_file_name("..").join("build.txt");
    let version = std::fs::read_to_string(build).unwrap_or_default() + &jdk.release;
    if let Err(said) = dir.compile_once(&kotlinc, &version, copy.code())? {
        return Ok(Build::Rejected(said));
    }
    let java = jdk.java(dir).with(["-jar".into(), dir.path_from_run("solution.jar")]);
    Ok(Build::Built(dir.program(java, Runtime::Jvm, format!("kotlinc, JDK {}", jdk.version))))
}
