//! `gridjudge show`.

use std::ffi::OsString;
use std::time::Duration;

use judge::Problem;
use kit::puzzle::{AnyPuzzle, Info, Site};
use kit::{Lang, Text, text};
use render::report::Subject;
use render::{harmless, paragraph, table};
use session::FolderProblem;

use crate::console::{
    say, tr, {self},
};
use crate::failure::{Failure, Status};
use crate::known::{Opened, ProblemArgs, Problems};
use crate::problem_name::MoreWords;
use crate::{problem_name, usage};

#[derive(clap::Args)]
#[command(
    about = tr("Show a problem's rules, limits and an example", "문제의 규칙, 제한, 예제 보기"),
    after_help = usage::examples(&["show pinball", "show 17143 --lang ko", "show 14501 --problems testcase-ac"]),
)]
pub struct Args {
    #[arg(value_parser = problem_name::AnyWord, hide_possible_values = true, help = problem_name::help())]
    problem: Option<OsString>,
    #[command(flatten)]
    more: MoreWords,
    #[command(flatten)]
    problems: ProblemArgs,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let problems = Problems::new(&args.problems)?;
    let choice = problems.take_required(&mut args.more.after(&[args.problem.as_deref()]), 0)?;
    console::print_styled(&match problems.open(choice)? {
        Opened::BuiltIn(puzzle) => of_rules(puzzle),
        Opened::Folder(problem) => of_folder(&problem, &problems.subject(choice))?,
    })?;
    Ok(Status::Done)
}

fn of_rules(problem: AnyPuzzle) -> String {
    let info = problem.info;
    let statement = (info.statement)();
    let width = console::prose_width();
    let prose = |text: &Text| paragraph("  ", &say(text), width);
    let list = |items: &[Text]| {
        items.iter().map(|item| paragraph("  - ", &say(item), width)).collect::<String>()
    };
    let shapes =
        problem.shapes().into_iter().map(|shape| vec![shape.name().into(), say(shape.about())]);
    let disputes = problem.disputes().into_iter().map(|dispute| dispute.when());
    let disputes: Vec<_> = disputes.map(|when| text!("when {when}", "{when}"; when)).collect();
    let sections = [
        (tr("Rules", "규칙"), list(&statement.rules)),
        (tr("Input", "입력"), prose(&statement.input)),
        (tr("Output", "출력"), prose(&statement.output)),
        (
            tr("Limits in the exam", "시험의 제한"),
            list(&statement.limits) + &list(&judging_limits(info)),
        ),
        (tr("Inputs that nobody is judged on", "채점에 쓰지 않는 입력"), list(&disputes)),
        (
            tr("What `solve` takes", "`solve`가 받는 범위"),
            statement.reach.iter().map(prose).collect(),
        ),
        (tr("Example input", "예제 입력"), file(info.example)),
        (
            tr("Example output", "예제 출력"),
            file(&problem.expected(&problem.example())) + "\n" + &prose(&statement.explanation),
        ),
        (tr("Shapes for `gen --shape`", "`gen --shape`로 만들 수 있는 입력"), table(shapes, "  ")),
    ];
    page(&heading(info), info.link, sections)
}

/// Only what its files say. Nothing is built or run.
fn of_folder(problem: &FolderProblem, subject: &Subject) -> Result<String, Failure> {
    let (files, profile) = (problem.files(), problem.profile());
    let item = |item: &Text| paragraph("  - ", &say(item), console::prose_width());
    let (input, output) = match files.example() {
        Some(test) => (test.read()?, test.read_answer()?.unwrap_or_default()),
        None => Default::default(),
    };
    let mut limits = item(&limit(profile.time, profile.megabytes, profile.site));
    if !files.states_limits() {
        limits += &item(&text!(
            "a limit that the problem does not state is a default",
            "문제에 적혀 있지 않은 제한에는 기본값을 적용합니다"
        ));
    }
    let shapes: Vec<_> = profile.generators.iter().map(|it| &*it.name).collect();
    let sections = [
        (tr("Statement", "문제 설명"), file(&files.description()?.unwrap_or_default())),
        (tr("Limits", "제한"), limits),
        (tr("Example input", "예제 입력"), file(&input)),
        (tr("Example output", "예제 출력"), file(&output)),
        (
            tr("Shapes for `gen --shape`", "`gen --shape`로 만들 수 있는 입력"),
            file(&shapes.join("\n")),
        ),
    ];
    Ok(page(&say(&subject.label()), &harmless(files.link()), sections))
}

fn page<const N: usize>(heading: &str, link: &str, sections: [(&str, String); N]) -> String {
    let bold = anstyle::Style::new().bold();
    let mut page = format!("{bold}{heading}{bold:#}\n");
    page.extend((!link.is_empty()).then(|| format!("{link}\n")));
    for (title, body) in sections.into_iter().filter(|(_, body)| !body.is_empty()) {
        page += &format!("\n{bold}{title}{bold:#}\n{body}");
    }
    page
}

fn file(text: &str) -> String {
    text.lines().map(|line| format!("  {}\n", harmless(&line.replace('\t', "    ")))).collect()
}

fn heading(info: &Info) -> String {
    let (title, origin) = (&info.title, info.origin());
    let korean = title.get(Lang::Korean);
    say(&text!("{title} ({korean}), {origin}", "{title}, {origin}"; title))
}

fn judging_limits(info: &Info) -> Vec<Text> {
    let mut limits =
        vec![limit(Duration::from_secs(info.seconds.into()), info.megabytes, info.site)];
    if !info.limits_confirmed {
        limits.push(text!(
            "the time and memory limits are unconfirmed: they are this judge's usual ones",
            "시간과 메모리 제한은 확인되지 않았습니다. 이 사이트에서 흔히 쓰는 값을 적용합니다"
        ));
    }
    limits
}

fn limit(time: Duration, megabytes: u32, site: &Site) -> Text {
    let [seconds, java, python] = [time, site.jvm.time(time), site.pypy.time(time)]
        .map(|time| time.as_millis() as f64 / 1000.0);
    let cases = site.cases_per_file;
    let mut limit = match (java > seconds, python > seconds) {
        (false, true) => text!(
            "{seconds} s in C, C++ and Java or {python} s in Python, {megabytes} MB",
            "C, C++, Java는 {seconds}초, Python은 {python}초, 메모리 {megabytes} MB"
        ),
        (false, false) => text!("{seconds} s and {megabytes} MB", "{seconds}초, {megabytes} MB"),
        (true, _) => text!(
            "{seconds} s and {megabytes} MB in C and C++, {java} s in Java, {python} s in Python",
            "C, C++는 {seconds}초와 {megabytes} MB, Java는 {java}초, Python은 {python}초"
        ),
    };
    if let Some(stack) = site.stack_megabytes {
        limit = text!("{limit}, and a {stack} MB stack", "{limit}, 스택 {stack} MB"; limit);
    }
    if site.numbers_cases() {
        limit = text!(
            "at most {cases} cases; all together {limit}",
            "테스트 케이스 {cases}개 이하. 모두 합쳐 {limit}"; limit
        );
    }
    limit
}
