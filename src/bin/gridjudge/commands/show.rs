//! `gridjudge show`.

use gridjudge::Lang;
use gridjudge::internal::render::{paragraph, table};
use gridjudge::internal::{AnyPuzzle, Info, Text, text};

use crate::console::{self, say, tr};
use crate::failure::{Failure, Status};
use crate::{problem_name, usage};

#[derive(clap::Args)]
#[command(
    about = tr("Show a problem's rules, limits and an example", "문제의 규칙, 제한, 예제 보기"),
    after_help = usage::examples(&["show pinball", "show 17143 --lang ko"]),
)]
pub struct Args {
    #[arg(value_parser = problem_name::Parser, hide_possible_values = true, help = problem_name::help())]
    problem: AnyPuzzle,
}

pub fn run(Args { problem }: &Args) -> Result<Status, Failure> {
    let info = problem.info;
    let statement = (info.statement)();
    let width = console::prose_width();
    let prose = |text: &Text| paragraph("  ", &say(text), width);
    let list = |items: &[Text]| {
        items.iter().map(|item| paragraph("  - ", &say(item), width)).collect::<String>()
    };
    let file = |text: &str| text.lines().map(|line| format!("  {line}\n")).collect::<String>();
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

    let bold = anstyle::Style::new().bold();
    let mut page = format!("{bold}{}{bold:#}\n{}\n", heading(info), info.link);
    for (title, body) in sections.into_iter().filter(|(_, body)| !body.is_empty()) {
        page += &format!("\n{bold}{title}{bold:#}\n{body}");
    }
    console::print_styled(&page)?;
    Ok(Status::Done)
}

fn heading(info: &Info) -> String {
    let (title, origin) = (&info.title, info.origin());
    let korean = title.get(Lang::Korean);
    say(&text!("{title} ({korean}), {origin}", "{title}, {origin}"; title))
}

fn judging_limits(info: &Info) -> Vec<Text> {
    let Info { seconds, megabytes, site, .. } = info;
    let time = std::time::Duration::from_secs((*seconds).into());
    let (cases, java, python) =
        (site.cases_per_file, site.jvm.time(time).as_secs(), site.pypy.time(time).as_secs());
    let mut limit = match (java > time.as_secs(), python > time.as_secs()) {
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
    let mut limits = vec![limit];
    if !info.limits_confirmed {
        limits.push(text!(
            "the time and memory limits are unconfirmed: they are this judge's usual ones",
            "시간과 메모리 제한은 확인되지 않았습니다. 이 사이트에서 흔히 쓰는 값을 적용합니다"
        ));
    }
    limits
}
