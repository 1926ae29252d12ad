//! The message that asks a chat or an assistant for a fix. It stands alone, since the one who reads
//! it may remember nothing of an earlier one.

mod steps;

use judge::{Counterexample, Proposal, Report, Ruling};
use kit::{Lang, Text, text};

use crate::escape::{clipped, escaped};
use crate::report::{Subject, fence, findings, proposals};
use crate::statement::{Body, Description};

/// A small model reads a few thousand words, and the source must be among them.
const BLOCK_LINES: usize = 40;
const DIFF_LINES: usize = 120;
const STATEMENT_LINES: usize = 300;
const LONGEST_LINE: usize = 400;

/// How every message begins.
pub const OPENING: Text = Text::new(
    "My solution to the problem below is not accepted. Please find the smallest change that makes it right.",
    "아래 문제를 푼 제 코드가 통과하지 못합니다. 맞게 만드는 가장 작은 수정을 찾아 주세요.",
);

pub struct Prompt<'a> {
    pub rules: &'a Description,
    pub subject: &'a Subject,
    /// It already holds no path and no name of the user.
    pub source: &'a str,
    pub extension: &'a str,
    pub report: &'a Report,
    /// Takes the paths out of what a program or a compiler has said.
    pub anonymous: &'a dyn Fn(&str) -> String,
}

struct Writer<'a> {
    prompt: &'a Prompt<'a>,
    lang: Lang,
    out: String,
}

impl Prompt<'_> {
    pub fn text(&self, lang: Lang) -> String {
        let (mut writer, report) = (Writer { prompt: self, lang, out: String::new() }, self.report);
        writer.say(&OPENING);
        writer.rules();
        writer.heading(&text!("My program", "제 코드"));
        let numbered =
            (1..).zip(self.source.lines()).map(|(number, line)| format!("{number:>3} | {line}"));
        writer.block(self.extension, &numbered.collect::<Vec<_>>().join("\n"), usize::MAX);
        writer.heading(&text!("How it fails", "채점 결과"));
        writer.failure(report);
        report.counterexample.as_ref().inspect(|found| writer.true_steps(found));
        writer.findings();
        report.proposals.iter().for_each(|proposal| writer.proposal(proposal));
        writer.heading(&text!("What I need", "부탁"));
        writer.say(&text!(
            "Mend every fault that you find, and not only the one that this input shows: the result will be tested on many inputs that you have not seen. Change nothing else, and keep my names and layout. Explain the cause in two or three sentences. Then give each function that you changed, whole and without line numbers, in one code block. If you change code outside a function, give the whole program.",
            "이 입력에서 드러난 것뿐 아니라 찾을 수 있는 오류를 모두 고쳐 주세요. 고친 코드는 여기 없는 많은 입력으로 채점합니다. 그 밖에는 아무것도 바꾸지 말고, 이름과 구조도 그대로 두세요. 원인을 두세 문장으로 설명한 다음, 고친 함수를 줄 번호 없이 통째로 코드 블록 하나에 적어 주세요. 함수 밖의 코드를 고쳤다면 프로그램 전체를 적어 주세요."
        ));
        writer.out.trim_end().to_owned() + "\n"
    }
}

impl Writer<'_> {
    fn say(&mut self, words: &Text) {
        self.out += &(escaped(words.get(self.lang)) + "\n\n");
    }

    /// For words that may quote the program.
    fn quote(&mut self, words: &Text) {
        let own = clipped(&(self.prompt.anonymous)(words.get(self.lang)), 2 * LONGEST_LINE);
        self.say(&Text::each(|_| own.clone()));
    }

    fn heading(&mut self, title: &Text) {
        self.out += "## ";
        self.say(title);
    }

    fn block(&mut self, language: &str, text: &str, most: usize) {
        // A tab may be Python's indentation.
        let shown = |line: &str| line.split('\t').map(escaped).collect::<Vec<_>>().join("\t");
        let longest = if most == usize::MAX { usize::MAX } else { LONGEST_LINE };
        let mut lines: String =
            text.lines().take(most).map(|line| shown(&clipped(line, longest)) + "\n").collect();
        if let more @ 1.. = text.lines().count().saturating_sub(most) {
            lines += text!("... and {more} more lines\n", "... 외 {more}줄\n").get(self.lang);
        }
        let fence = fence(&lines, 3);
        self.out += &format!("{fence}{}\n{lines}{fence}\n\n", escaped(language));
    }

    fn labelled(&mut self, label: Text, text: &str) {
        self.say(&label);
        self.block("text", &(self.prompt.anonymous)(text), BLOCK_LINES);
    }

    fn rules(&mut self) {
        let Description { heading, sections, example: [input, output], .. } = self.prompt.rules;
        // A problem of the user's own is named for its files.
        let is_named = self.prompt.subject.puzzle.is_some();
        self.heading(&if is_named { heading.clone() } else { text!("The problem", "문제") });
        if sections.iter().any(|(_, body)| matches!(body, Body::File(_)) && body.is_empty()) {
            self.say(&text!(
                "Its statement is not included here, so please infer it from the code and the right output.",
                "문제 설명은 여기 없으니 코드와 정답을 보고 짐작해 주세요."
            ));
        }
        for (title, body) in sections.iter().filter(|(_, body)| !body.is_empty()) {
            self.out += "### ";
            self.say(title);
            match body {
                Body::Paragraphs(texts) => texts.iter().for_each(|text| self.say(text)),
                Body::List(items) => {
                    self.out.extend(items.iter().map(|it| format!("- {}\n", it.get(self.lang))));
                    self.out.push('\n');
                }
                Body::File(text) => {
                    self.block("text", &(self.prompt.anonymous)(text), STATEMENT_LINES)
                }
            }
        }
        if !input.is_empty() {
            self.labelled(text!("Example input:", "예제 입력:"), input);
            self.labelled(text!("Example output:", "예제 출력:"), output);
        }
    }

    fn failure(&mut self, report: &Report) {
        let verdict = report.verdict.name();
        self.say(&text!("Verdict: {verdict}.", "판정: {verdict}."; verdict));
        report.undecided.as_ref().inspect(|doubt| self.say(&doubt.reason));
        if let Some(said) = &report.complaint {
            self.labelled(text!("The compiler said:", "컴파일러 메시지:"), said);
        }
        let Some(found) = &report.counterexample else { return };
        self.labelled(text!("Input:", "입력:"), &found.input.text);
        self.labelled(text!("The right output:", "정답:"), &found.expected);
        self.labelled(text!("Its output:", "실제 출력:"), &found.actual);
        found.symptom.iter().chain(&found.remark).for_each(|words| self.quote(words));
        if let Some(trace) = &found.trace {
            let (headline, code) = (&trace.headline, trace.code.as_deref().unwrap_or_default());
            self.labelled(text!("It stopped with:", "오류:"), &format!("{headline}\n{code}"));
        }
    }

    fn true_steps(&mut self, found: &Counterexample) {
        let Some(puzzle) = self.prompt.subject.puzzle.filter(|_| found.input.is_small()) else {
            return;
        };
        let round = self.prompt.report.findings.first_difference().map(|it| it.step);
        let captions = steps::captions(puzzle, found, self.lang);
        let states = steps::states(puzzle, found, round, self.lang);
        for (title, lines) in [
            (
                text!(
                    "What happens on this input, by the rules",
                    "이 입력에서 규칙대로 일어나는 일"
                ),
                captions,
            ),
            (
                text!("The true state, wherever it changes", "규칙대로 했을 때의 상태(바뀐 것만)"),
                states,
            ),
        ] {
            if !lines.is_empty() {
                self.heading(&title);
                self.block("text", &lines.join("\n"), 2 * BLOCK_LINES);
            }
        }
    }

    fn findings(&mut self) {
        let report = self.prompt.report;
        if !report.findings.is_empty() {
            self.heading(&text!("What a testing tool has found", "검사 도구가 찾은 것"));
        }
        for finding in report.findings.iter() {
            let (label, message) =
                (findings::label(finding), findings::message_with_place(finding));
            let line = match finding.lines()[..] {
                [line] if finding.suspects().is_empty() => {
                    text!(" (line {line})", " ({line}번째 줄)")
                }
                _ => Text::default(),
            };
            self.quote(&text!("{label}{line}: {message}", "{label}{line}: {message}"; label, line, message));
            findings::patch(finding).inspect(|patch| self.diff(&patch.lines));
        }
    }

    fn proposal(&mut self, proposal: &Proposal) {
        match &proposal.ruling {
            Ruling::Proved => return,
            _ => self.heading(&text!(
                "An earlier answer, which I have not used",
                "앞서 받았지만 쓰지 않은 답"
            )),
        }
        self.quote(&proposals::message(proposal));
        if let Ruling::Refuted { patch, report, .. } = &proposal.ruling {
            self.diff(&patch.lines);
            self.failure(report);
            report.findings.iter().for_each(|cause| self.quote(&findings::message(cause)));
            report.counterexample.as_ref().inspect(|found| self.true_steps(found));
        }
    }

    /// The student's own lines are taken from the source that is sent, which names nobody.
    fn diff(&mut self, lines: &[judge::PatchLine]) {
        let shown = lines.iter().map(|line| {
            let own = line.number.and_then(|number| self.prompt.source.lines().nth(number - 1));
            let number = line.number.map(|number| number.to_string()).unwrap_or_default();
            let text = own.map_or_else(|| (self.prompt.anonymous)(&line.text), Into::into);
            format!("{}{number:>4} | {text}", line.sign)
        });
        self.block("text", &shown.collect::<Vec<_>>().join("\n"), DIFF_LINES);
    }
}
