//! Adapting code that opens its author's files, or gives commands to their console.

use std::ops::Range;

use judge::WarningId;
use kit::text;
use sandbox::{INPUT_FILE, OUTPUT_FILE};

use super::copy::{SourceCopy, pattern};

/// A mode that opens a file for writing, as `fopen` takes it.
pub const WRITING_MODE: &str = r#",\s*(mode\s*=\s*)?["'][wa][bt+]*["']"#;

/// How a language opens files, in patterns.
pub struct FileCalls {
    /// It ends where the file's name begins.
    pub opens: &'static str,
    /// A call that one of these matches, without its name and in either case, opens for writing.
    pub writing: &'static [&'static str],
    /// In place of a name, it means a standard stream.
    pub standard_stream: Option<&'static str>,
}

impl SourceCopy {
    /// The arguments of the call whose bracket opens just before `start`.
    fn arguments(&self, start: usize) -> Vec<Range<usize>> {
        let (mut arguments, mut from, mut depth) = (Vec::new(), start, 0);
        for (offset, byte) in self.masked().bytes().enumerate().skip(start) {
            match byte {
                b'(' | b'[' | b'{' => depth += 1,
                b')' | b']' | b'}' if depth > 0 => depth -= 1,
                b',' | b')' if depth == 0 => {
                    arguments.push(from..offset);
                    from = offset + 1;
                    if byte == b')' {
                        return arguments;
                    }
                }
                _ => {}
            }
        }
        Vec::new()
    }

    /// Points every call that opens a local file at the run's own input or output. The call stays,
    /// so whatever the code does with the opened file still works.
    ///
    /// `reaches_judge` gets the offset of a call and says whether the real judge would meet it too.
    pub fn redirect(&mut self, calls: &FileCalls, reaches_judge: impl Fn(&Self, usize) -> bool) {
        let writing: Vec<_> =
            calls.writing.iter().map(|sign| pattern(&format!("(?i){sign}"))).collect();
        let standard = calls.standard_stream.map(pattern);
        let is_standard = |name: &str| {
            let is_descriptor = name.trim().bytes().all(|byte| byte.is_ascii_digit());
            is_descriptor || standard.as_ref().is_some_and(|own| own.is_match(name))
        };
        // What goes to such a file is no part of the answer.
        let log = pattern(r"(?i)\b(debug|log|err(or)?s?)\b");
        let (mut edits, mut first_line) = (Vec::new(), None);
        for found in pattern(calls.opens).find_iter(self.masked()) {
            let arguments = self.arguments(found.end());
            let (Some(name), Some(last)) = (arguments.first(), arguments.last()) else { continue };
            let whole = &self.code()[found.start()..last.end];
            if is_standard(&self.code()[name.clone()]) {
                continue;
            }
            let around_name = [found.as_str(), &self.code()[name.end..last.end]].concat();
            let is_log =
                log.is_match(&self.code()[name.clone()]) && !around_name.contains("stdout");
            let file = match writing.iter().any(|sign| sign.is_match(&around_name)) {
                true if is_log || around_name.contains("stderr") => "gridjudge.log",
                true => OUTPUT_FILE,
                false => INPUT_FILE,
            };
            edits.push((name.clone(), format!("\"{file}\"")));
            if !whole.contains("/dev/std") && reaches_judge(self, found.start()) {
                first_line.get_or_insert(self.line_at(found.start()));
            }
        }
        self.edit(edits);
        if let Some(line) = first_line {
            self.warn_of_local_file(line);
        }
    }

    pub fn warn_of_local_file(&mut self, line: usize) {
        let message = text!(
            "line {line} uses a local file. It stood for standard input or output here, but the real judge has no such file: remove that before you submit.",
            "{line}번째 줄에서 내 컴퓨터의 파일을 엽니다. 여기서는 표준 입출력으로 바꿔 실행했지만 실제 채점기에는 그 파일이 없으니 제출 전에 지우세요."
        );
        self.warn(WarningId::LocalFile, message);
    }

    /// Takes out `system("pause")` and the like, which wait for a key or clear a Windows console.
    pub fn drop_console_commands(&mut self) {
        let console = pattern(r#"(?i)["']\s*(pause|cls|clear)\b"#);
        let call = r#"((?:\bstd\s*::\s*|\bos\.|::|\b)system\s*\(\s*["']_*["']\s*\))"#;
        if let Some(line) = self.rewrite(call, |call| console.is_match(call).then(|| "0".into())) {
            let message = text!(
                "line {line} calls system(), which the real judge may refuse. It was left out here; remove it before you submit.",
                "{line}번째 줄의 system() 호출은 실제 채점기가 거부할 수 있습니다. 여기서는 빼고 실행했으니 제출 전에 지우세요."
            );
            self.warn(WarningId::SystemCall, message);
        }
    }
}
