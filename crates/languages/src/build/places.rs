//! Where tools are: on the `PATH`, or where an IDE or an installer leaves them without adding to it.
//!
//! A place is a pattern for `glob`. It may start with `~`, the home folder, or with a `%VARIABLE%`.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

/// What is at these places, in their order, and within one place the highest version first.
pub fn at(places: &'static [&str]) -> impl Iterator<Item = PathBuf> {
    places.iter().flat_map(|place| {
        let (root, rest) = place.split_once('/').unwrap_or_default();
        let root = match root.strip_prefix('%').and_then(|name| name.strip_suffix('%')) {
            Some(name) => std::env::var_os(name).filter(|root| !root.is_empty()).map(Into::into),
            None if root == "~" => std::env::home_dir(),
            None => Some(root.into()),
        };
        root.map(|root| under(&root, rest)).unwrap_or_default()
    })
}

/// What matches `pattern` under `root`, the highest version first.
pub fn under(root: &Path, pattern: &str) -> Vec<PathBuf> {
    let whole = format!("{}/{pattern}", glob::Pattern::escape(&root.to_string_lossy()));
    let options = glob::MatchOptions { case_sensitive: !cfg!(windows), ..Default::default() };
    let mut found: Vec<_> =
        glob::glob_with(&whole, options).into_iter().flatten().flatten().collect();
    found.sort_by_cached_key(|path| {
        let name = path.to_string_lossy();
        let numbers = name.split(|letter: char| !letter.is_ascii_digit());
        Reverse(numbers.filter_map(|number| number.parse::<u64>().ok()).collect::<Vec<_>>())
    });
    found
}

/// Each program with one of `names` that is on the `PATH`.
pub fn on_path<'a>(names: &'a [&str]) -> impl Iterator<Item = PathBuf> + 'a {
    let all = names.iter().flat_map(|name| which::which_all_global(name).into_iter().flatten());
    all.map(out_of_snap)
}

/// A snap's launcher needs privileges that a confined process has given up. The program in it does not.
fn out_of_snap(program: PathBuf) -> PathBuf {
    let inner = || {
        let snaps = program.parent().filter(|folder| folder.ends_with("snap/bin"))?.parent()?;
        let name = glob::Pattern::escape(program.file_name()?.to_str()?);
        under(snaps, &format!("*/current/bin/{name}")).into_iter().next()
    };
    inner().unwrap_or(program)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::registry::LANGUAGES;

    fn folder_with(files: &[&str]) -> tempfile::TempDir {
        let root = tempfile::Builder::new().prefix("홍 [길동]").tempdir().unwrap();
        for file in files.iter().map(|file| root.path().join(file)) {
            fs::create_dir_all(file.with_file_name("")).unwrap();
            fs::write(file, "").unwrap();
        }
        root
    }

    #[test]
    fn the_highest_version_comes_first_whatever_the_user_is_called() {
        let root = folder_with(&["Python39/a", "Python312/a", "Python310/a", "Python313/b"]);
        let expected = ["Python312/a", "Python310/a", "Python39/a"];
        assert_eq!(under(root.path(), "Python3*/a"), expected.map(|name| root.path().join(name)));
    }

    #[test]
    fn every_place_is_a_pattern() {
        for place in LANGUAGES.iter().flat_map(|language| language.toolchain.places) {
            assert!(
                glob::Pattern::new(place).is_ok() && place.starts_with(['~', '%', '/']),
                "{place}"
            );
        }
    }

    #[test]
    fn a_snap_is_started_without_its_launcher() {
        let root = folder_with(&["snap/kotlin/current/bin/kotlinc"]);
        let started = |name| out_of_snap(root.path().join("snap/bin").join(name));
        assert_eq!(started("kotlinc"), root.path().join("snap/kotlin/current/bin/kotlinc"));
        assert_eq!(started("node"), root.path().join("snap/bin/node"));
    }
}
