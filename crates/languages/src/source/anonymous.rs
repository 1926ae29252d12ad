//! A source with nothing left that says whose it is, or where on their machine it was.

use syntax::{Lexicon, mask};

use super::copy::pattern;

/// A file's path in quotes, and any absolute one. The `\n` of a format is no folder.
const PATH: &str = concat!(
    r#"(["'])(?:[^"'\n%]*(?:[\\/][^"'\n\\/]*\.[A-Za-z]{2,4}|\.txt)|~?/\w+/[^"'\n]*)["']"#,
    r#"|(?:\b[A-Za-z]:(?:/|\\[^nt"'])|(?:^|\B)~?/(?:Users|home|root|mnt|tmp|var|Volumes)/)[^"'\n:]*"#,
);
/// What an IDE's template writes above a new file, and what people add to it.
const AUTHOR: &str = r"(?i)(@?author\w*|created by|written by|작성자)[^\n*]*";
/// Study groups name a package for its member.
const PACKAGE: &str = r"(?m)^[ \t]*package[ \t]+[\w.\x{AC00}-\x{D7A3}]+";
/// A shorter name would be found inside ordinary text.
const SHORTEST_NAME: usize = 2;

/// A path may have spaces, so one that is not in quotes takes the rest of its line along.
pub fn without_paths(text: &str) -> String {
    pattern(PATH).replace_all(text, "${1}PATH${1}").into_owned()
}

/// `code` with no path, author or package, and none of the `names`, outside its statements. Every
/// line keeps its number.
pub fn anonymous(code: &str, lexicon: &Lexicon, names: &[String]) -> String {
    let (masked, author) = (mask(code, lexicon), pattern(AUTHOR));
    let mut lines = String::new();
    for (line, masked) in code.split_inclusive('\n').zip(masked.split_inclusive('\n')) {
        // The first comment or string, with its quote. A line that has neither is all code.
        let start = line.bytes().zip(masked.bytes()).position(|(own, other)| own != other);
        let start =
            start.map_or(line.len(), |start| line[..start].trim_end_matches(['"', '\'']).len());
        let is_comment = masked[start..].trim_matches([' ', '\n', '\t', '_', '"', '\'']).is_empty();
        let mut rest = without_paths(&line[start..]);
        if is_comment && masked[..start].trim().is_empty() {
            rest = author.replace_all(&rest, "$1 ").into_owned();
        }
        let is_sign = |letter: char| !letter.is_alphanumeric();
        let words = rest.split_inclusive(is_sign).map(|part| {
            let word = part.trim_end_matches(is_sign);
            let is_name = word.chars().count() >= SHORTEST_NAME
                && names.iter().any(|name| name.eq_ignore_ascii_case(word))
                && !masked.contains(word);
            if is_name { part.replacen(word, "USER", 1) } else { part.into() }
        });
        lines += &line[..start];
        lines.extend(words);
    }
    pattern(PACKAGE).replace(&lines, "package solution").into_owned()
}

#[cfg(test)]
mod tests {
    use syntax::{C_LIKE, PYTHON_LIKE};

    use super::*;

    #[test]
    fn paths_and_names_go() {
        for (own, sent) in [
            (r#"in("C:\\Users\\민수\\My Work\\input.txt");"#, r#"in("PATH");"#),
            (r#"//in("src/week3/minsu/in.txt");"#, r#"//in("PATH");"#),
            (r#"cd("/home/minsu/ps"); // see D:\민수\a"#, r#"cd("PATH"); // see PATH"#),
            ("/**\n * @author 김민수\n */", "/**\n * @author \n */"),
            ("// Created by Kim on 2024.\nint a; // Minsu's", "// Created by \nint a; // USER's"),
            ("package ssafy.민수;\nclass A {}", "package solution;\nclass A {}"),
        ] {
            assert_eq!(anonymous(own, &C_LIKE, &["minsu".into()]), sent);
        }
        assert_eq!(without_paths("at /home/kim/a.py:3"), "at PATH:3");
    }

    #[test]
    fn code_that_only_looks_like_them_stays() {
        let code = "case A://up\nprintf(\"A:\\n%d/%.2lf\\n\", a/home/2, author); root = \"root\";";
        assert_eq!(anonymous(code, &C_LIKE, &["root".into()]), code);
        let code = "print(f'#{case}', a /b/ c, sep='/', end='\\n')  # r/c\n";
        assert_eq!(anonymous(code, &PYTHON_LIKE, &[]), code);
    }
}
