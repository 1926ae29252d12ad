//! File names in the commands that we suggest, which people paste into their shell.

use std::path::Path;

use super::escape::escaped_path;

#[derive(Clone, Copy, PartialEq)]
enum Family {
    Unix,
    /// PowerShell and cmd. There is no telling which of the two will get the command.
    Windows,
}

/// `path` as one word of a command.
pub fn pasteable(path: impl AsRef<Path>) -> String {
    word(&escaped_path(path.as_ref()), if cfg!(windows) { Family::Windows } else { Family::Unix })
}

fn word(path: &str, family: Family) -> String {
    // A leading dash would make it an option.
    let path = if path.starts_with('-') { &format!("./{path}") } else { path };
    let is_plain = |letter: char| {
        letter.is_alphanumeric()
            || "._-/:".contains(letter)
            || (letter == '\\' && family == Family::Windows)
    };
    match family {
        _ if path.chars().all(is_plain) => path.into(),
        Family::Unix => shlex::try_quote(path).expect("a shown path has no NUL").into(),
        Family::Windows => in_double_quotes(path),
    }
}

/// The only quotes that cmd knows. PowerShell's escapes make a rare name wrong there, but its
/// single quotes would let cmd run whatever follows an `&`.
fn in_double_quotes(path: &str) -> String {
    let mut word = String::from('"');
    for letter in path.chars() {
        // PowerShell takes curly quotes for straight ones.
        if matches!(letter, '$' | '`' | '"' | '“' | '”' | '„') {
            word.push('`');
        }
        word.push(letter);
    }
    // A backslash just before the closing quote would escape it.
    word + if path.ends_with('\\') { ".\"" } else { "\"" }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_unix_shell_reads_the_name_back() {
        assert_eq!(word("3주차/a-1.in", Family::Unix), "3주차/a-1.in");
        assert_eq!(word("-a b", Family::Unix), "'./-a b'");
        for name in ["a b", "$(id)", "it's", r"a\b", "`id`;*", "~"] {
            let word = word(name, Family::Unix);
            assert_ne!(word, name);
            assert_eq!(shlex::split(&word).unwrap(), [name]);
        }
    }

    #[test]
    fn nothing_is_expanded_or_run_on_windows() {
        for (name, expected) in [
            (r"C:\3주차\a.in", r"C:\3주차\a.in"),
            ("a & b", r#""a & b""#),
            ("$(id)&a", r#""`$(id)&a""#),
            ("a`n”;b", r#""a``n`”;b""#),
            (r"my tests\", r#""my tests\.""#),
        ] {
            assert_eq!(word(name, Family::Windows), expected);
        }
    }
}
