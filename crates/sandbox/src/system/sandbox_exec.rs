//! Confinement on macOS: `sandbox-exec` applies a profile, and then becomes the program.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::containment::FileAccess;
use super::conventions::{real_path, temporary_folder};

pub const PROGRAM: &str = "/usr/bin/sandbox-exec";

/// Not all of `/dev`, which has the user's terminals too.
const DEVICES: &str = r#"(literal "/dev/null") (literal "/dev/zero") (literal "/dev/stdout") (literal "/dev/stderr") (literal "/dev/dtracehelper") (subpath "/dev/fd")"#;
/// Where `/usr/bin/clang` and its like note the real tools, whatever `TMPDIR` says.
const XCRUN_CACHE: &str = r#"(regex #"^/private/var/folders/[^/]+/[^/]+/T/xcrun_db")"#;

/// The arguments that confine `program`. Its own follow.
pub fn arguments(program: &Path, files: FileAccess) -> Vec<OsString> {
    // The temporary folder has the builds of other people's solutions.
    let hidden: Vec<_> = dirs::home_dir().into_iter().chain([temporary_folder()]).collect();
    arguments_hiding(&hidden, program, files)
}

fn arguments_hiding(hidden: &[PathBuf], program: &Path, files: FileAccess) -> Vec<OsString> {
    let mut arguments = Vec::new();
    // A path is a parameter, so that no quote or bracket in it is read as part of the profile.
    let mut under = |path: &Path| {
        let name = format!("PATH_{}", arguments.len());
        let mut definition = OsString::from(format!("-D{name}="));
        // Rules are matched against paths that have no links in them.
        definition.push(real_path(path));
        arguments.push(definition);
        format!(r#" (subpath (param "{name}"))"#)
    };
    let own = under(files.write);
    let hidden: String = hidden.iter().map(|path| under(path)).collect();
    let readable = files.read.iter().map(PathBuf::as_path).chain([program]);
    let readable: String = readable.filter(|path| path.exists()).map(under).collect();
    let cache = if files.is_compiler { XCRUN_CACHE } else { "" };
    // The last rule that matches wins. Only contents are hidden, since runtimes look at every
    // folder above their own.
    let profile = format!(
        "(version 1)\n\
         (allow default)\n\
         (deny network*)\n\
         (deny file-write*)\n\
         (allow file-write*{own} {DEVICES} {cache})\n\
         (deny file-read-data{hidden})\n\
         (allow file-read-data{own}{readable} {XCRUN_CACHE})"
    );
    arguments.extend(["-p".into(), profile.into(), program.into()]);
    arguments
}

#[cfg(all(test, unix))]
mod tests {
    use std::fs;

    use super::*;

    /// The profile's rules with each parameter replaced by its value, and the profile as it is.
    fn rules(hidden: &Path, files: FileAccess) -> (Vec<String>, String) {
        let arguments = arguments_hiding(&[hidden.into()], "/bin/sh".as_ref(), files);
        let words: Vec<_> = arguments.iter().map(|word| word.to_str().unwrap()).collect();
        let [definitions @ .., "-p", profile, "/bin/sh"] = &words[..] else { panic!("{words:?}") };
        let filled = definitions.iter().fold(profile.to_string(), |filled, definition| {
            let (name, path) = definition.strip_prefix("-D").unwrap().split_once('=').unwrap();
            filled.replace(&format!(r#"(subpath (param "{name}"))"#), &format!("<{path}>"))
        });
        assert!(!filled.contains("param"), "{filled}");
        (filled.lines().map(Into::into).collect(), profile.to_string())
    }

    #[test]
    fn paths_stay_text_and_lose_their_links_and_each_exception_follows_its_rule() {
        let root = tempfile::tempdir().unwrap();
        let home = real_path(root.path()).join(r#"홍 "))(allow default)=\"#);
        let (run, tool, link) = (home.join("run"), home.join("jdk"), root.path().join("link"));
        [&run, &tool].map(fs::create_dir_all).into_iter().for_each(Result::unwrap);
        std::os::unix::fs::symlink(&run, &link).unwrap();
        let read = [tool.clone(), home.join("gone")];
        let (rules, profile) =
            rules(&home, FileAccess { read: &read, write: &link, is_compiler: false });

        let shell = real_path("/bin/sh".as_ref());
        let [home, run, tool, shell] = [&home, &run, &tool, &shell].map(|path| path.display());
        assert_eq!(
            rules[2..],
            [
                "(deny network*)".into(),
                "(deny file-write*)".into(),
                format!("(allow file-write* <{run}> {DEVICES} )"),
                format!("(deny file-read-data <{home}>)"),
                format!("(allow file-read-data <{run}> <{tool}> <{shell}> {XCRUN_CACHE})"),
            ]
        );
        assert!(profile.is_ascii());
    }

    #[test]
    fn only_a_compiler_may_write_xcruns_cache() {
        for is_compiler in [false, true] {
            let files = FileAccess { read: &[], write: "/run".as_ref(), is_compiler };
            let (rules, _) = rules("/home".as_ref(), files);
            let writing = rules.iter().find(|rule| rule.starts_with("(allow file-write*"));
            assert_eq!(writing.unwrap().contains("xcrun_db"), is_compiler);
        }
    }
}
