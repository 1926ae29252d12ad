//! Adapting C and C++, above all what only Visual Studio accepts.

use judge::WarningId;
use kit::text;

use crate::source::{FileCalls, SourceCopy, WRITING_MODE, pattern};

const FILE_CALLS: FileCalls = FileCalls {
    opens: r"\b(freopen|fopen)\s*\(|\b(freopen|fopen)_s\s*\([^,]*,|\b[io]?fstream\s+\w+\s*\(",
    writing: &["ofstream", WRITING_MODE],
    standard_stream: Some(r"^\s*(NULL|nullptr)\s*$|fileno"),
};

/// Standard headers that Visual Studio's other headers bring along, with what people use from them.
const IMPLIED_HEADERS: [(&str, &str); 10] = [
    ("cstring", r"mem(?:set|cpy|cmp|move)|str(?:len|cmp|cpy|cat|chr)"),
    ("cstdio", r"[fs]?printf|[fs]?scanf|freopen|fopen|puts|getchar|putchar|setbuf|stdin|stdout"),
    ("climits", r"U?(?:INT|LONG|LLONG)_(?:MAX|MIN)"),
    ("cmath", r"sqrt|pow|fabs|ceil|floor|round"),
    ("cstdlib", r"abs|malloc|calloc|free|exit|atoi|qsort"),
    ("cstdint", r"u?int\d+_t|INT\d+_(?:MAX|MIN)"),
    ("algorithm", r"(?:stable_)?sort|reverse|unique|find|count|m(?:ax|in)_element|\w+_permutation"),
    ("tuple", r"tuple|tie|make_tuple"),
    ("functional", r"function|greater"),
    ("string", r"string|getline|stoi|to_string"),
];

/// The implied headers for the names that a compiler's complaint calls undeclared.
pub fn implied_headers(said: &str) -> Vec<&'static str> {
    let undeclared = pattern(
        r"(?m)error: .*(?:not declared|not been declared|undeclared|not a member|no member named|not name a type|unknown type|incomplete type|no template named).*",
    );
    let errors: Vec<_> = undeclared.find_iter(said).map(|error| error.as_str()).collect();
    let is_missed = |names| {
        let quoted = pattern(&format!(r"['‘](?:std::)?(?:{names})['’<]"));
        errors.iter().any(|error| quoted.is_match(error))
    };
    IMPLIED_HEADERS
        .iter()
        .filter(|(_, names)| is_missed(names))
        .map(|&(header, _)| header)
        .collect()
}

/// The user's own headers that it includes, and the sources that go with them.
pub fn needs(copy: &SourceCopy) -> Vec<String> {
    let header = pattern(r"^([\w-]+)\.(?:h|hpp)$");
    let included = copy.find(r#"#[ \t]*include[ \t]*"(_+)""#);
    let own = included.into_iter().filter_map(|name| header.captures(&copy.code()[name]));
    own.filter(|name| !matches!(&name[1], "stdafx" | "pch"))
        .flat_map(|name| {
            [name[0].to_owned(), format!("{}.c", &name[1]), format!("{}.cpp", &name[1])]
        })
        .collect()
}

pub fn adapt(copy: &mut SourceCopy) {
    drop_visual_studio(copy);
    if cfg!(windows) {
        warn_of_short_long(copy);
    }
    copy.drop_console_commands();
    copy.redirect(&FILE_CALLS, is_compiled_by_judge);
    if copy.has(r"\bifstream\b") && !copy.has(r"\bofstream\b") {
        copy.redirect(&FileCalls { opens: r"\.open\s*\(", ..FILE_CALLS }, is_compiled_by_judge);
    }
    copy.replace(r"\b(freopen_s\s*\([^,]*,)", "!freopen(");
    copy.rewrite(r"\b(fopen_s\s*\(\s*&\s*\w+\s*,[^()]*\))", |call| {
        let (file, rest) = call.split_once('&')?.1.split_once(',')?;
        Some(format!("!({file} = fopen({})", rest.replace('\n', " ")))
    });
}

/// The same source may then overflow here, and not on the judge.
fn warn_of_short_long(copy: &mut SourceCopy) {
    let types = copy.find(r"\b(long(?:\s+(?:int\s+)?(?:long|double))?)\b");
    let Some(alone) = types.into_iter().find(|words| words.len() == "long".len()) else { return };
    let line = copy.line_at(alone.start);
    let message = text!(
        "line {line} has a `long`, which is 32 bits on Windows and 64 on Linux. Write `long long` to get the same on both.",
        "{line}번째 줄의 `long`은 Windows에서 32비트, Linux에서 64비트입니다. 어디서나 같게 하려면 `long long`을 쓰세요."
    );
    copy.warn(WarningId::ShortLong, message);
}

fn drop_visual_studio(copy: &mut SourceCopy) {
    let headers = pattern(r#"(?i)[<"](stdafx|pch|conio|windows|tchar)\.h[>"]"#);
    let guarded =
        copy.has(r"\b(_MSC_VER|_WIN32|WIN32)\b") || copy.has(r"#\s*define\s+(scanf_s|__int64)\b");
    if guarded {
        return;
    }
    let lines = [
        copy.rewrite(r"(#[ \t]*include.*)", |line| headers.is_match(line).then(String::new)),
        copy.rewrite(r"\b((?:[fs]?scanf|f?printf)_s)\b", |name| Some(name.replace("_s", ""))),
        copy.replace(r"\b(__int64)\b", "long long"),
        copy.replace(r"(?m)^\s*(_?getch\s*\(\s*\))\s*;", ""),
        wrap_void_main(copy),
    ];
    if let Some(line) = lines.into_iter().flatten().min() {
        let message = text!(
            "line {line} has something that only Visual Studio accepts (scanf_s, void main, stdafx.h and the like). It was replaced here; the real judge will not compile it.",
            "{line}번째 줄에 Visual Studio에서만 되는 코드가 있습니다(scanf_s, void main, stdafx.h 등). 여기서는 바꿔서 실행했지만 실제 채점기에서는 컴파일 에러가 납니다."
        );
        copy.warn(WarningId::VisualStudioOnly, message);
    }
}

fn wrap_void_main(copy: &mut SourceCopy) -> Option<usize> {
    let line = copy.replace(r"\b(void\s+main\s*\([^)]*\))", "void void_main()")?;
    let end = copy.code().len();
    copy.edit([(end..end, "\nint main() { void_main(); return 0; }\n".into())]);
    Some(line)
}

/// Whether no `#if` around `offset` hides it from the real judge. A macro that the source does not
/// define is taken to be the author's own switch.
fn is_compiled_by_judge(copy: &SourceCopy, offset: usize) -> bool {
    let mut open: Vec<bool> = Vec::new();
    for found in
        pattern(r"(?m)^[ \t]*#[ \t]*(if\w*|else|endif)(.*)").captures_iter(&copy.masked()[..offset])
    {
        let (directive, condition) = (&found[1], &found[2]);
        if directive == "endif" {
            open.pop();
        } else if directive == "else" {
            if let Some(holds) = open.pop() {
                open.push(!holds);
            }
        } else {
            let words = condition.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
            let name =
                words.into_iter().find(|word| !matches!(*word, "" | "defined")).unwrap_or("0");
            let is_set = name == "1"
                || copy.site.defines.contains(&name)
                || copy.has(&format!(r"#\s*define\s+{name}\b"));
            open.push(is_set != (directive == "ifndef" || condition.contains('!')));
        }
    }
    open.iter().all(|&holds| holds)
}

#[cfg(test)]
mod tests {
    use kit::puzzle::Site;

    use super::*;

    #[test]
    fn only_a_long_that_stands_alone_is_short_on_windows() {
        for (code, is_short) in [
            ("unsigned long n;", true),
            ("long long a; long int b;", true),
            ("long  long a; long double b; int longest; // long", false),
        ] {
            let mut copy = SourceCopy::new(code, crate::c::C.lexicon, &Site::SWEA);
            warn_of_short_long(&mut copy);
            assert_eq!(!copy.warnings.is_empty(), is_short, "{code}");
        }
    }
}
