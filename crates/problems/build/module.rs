//! The module `declared` of one problem.

use crate::Code;
use crate::format::Format;
use crate::schema::{Named, Problem, Words};

/// `validator` is the folder's `validator.py`, if it has one.
pub fn code(id: &str, folder: &str, problem: &Problem, validator: Option<&str>) -> Code {
    let case = &problem.case.type_name;
    let format = Format::new(problem)?;
    let (validator, items, moves) = if problem.input.is_empty() {
        let validator = validator.ok_or("with no `input`, the folder needs a validator.py")?;
        (validator.to_owned(), format!("use super::case::{case};"), String::new())
    } else {
        (format.validator(validator)?, format.items()?, format.shrinking())
    };
    let (info, constants) = (info(id, folder, problem, &format, &validator)?, format.constants()?);
    let mistakes = if problem.mistakes.is_empty() { "&[]" } else { "super::mistakes::MISTAKES" };
    let slowdowns = slowdowns(problem)?;
    let (shapes, disputes) = (shapes(problem)?, disputes(problem)?);
    let (facts, lessons, rankings) = (facts(problem)?, lessons(problem)?, rankings(problem)?);
    let texts = each(&problem.texts, |name, words| words.function(name))?;
    Ok(format!(
        "use kit::{{Lesson, Text}};
        use kit::input::*;
        use kit::puzzle::*;

        pub const PUZZLE: AnyPuzzle = AnyPuzzle::of::<{case}>();

        {constants}
        {items}

        /// The rules with no step replaced.
        pub struct AsStated;

        impl super::rules::Rules for AsStated {{}}

        impl Declared for {case} {{
            type Rules = dyn super::rules::Rules;
            const RULES: &'static Self::Rules = &AsStated;
            const MISTAKES: &'static [Mistake<Self::Rules>] = {mistakes};
            type Facts = Facts;
            const INFO: &'static Info = &{info};
            const SHAPES: &'static [Shape<Self>] = &[{shapes}];
            const DISPUTES: &'static [Dispute<Self>] = &[{disputes}];
            const SLOWDOWNS: &'static [Slowdown<Self>] = &[{slowdowns}];
            {moves}
        }}

        {facts}
        pub mod lessons {{ use kit::{{Lesson, Text}};\n{lessons} }}
        pub mod rankings {{ use kit::{{Criterion, Ranking, Text}};\n{rankings} }}
        pub mod say {{ use kit::Text;\n{texts} }}
        "
    ))
}

fn each<T>(entries: &Named<T>, code: impl Fn(&str, &T) -> Code) -> Code {
    entries.iter().map(|(name, entry)| code(name, entry)).collect()
}

fn info(id: &str, folder: &str, problem: &Problem, format: &Format<'_>, validator: &str) -> Code {
    let Problem { number, sitting, link, seconds, megabytes, example, .. } = problem;
    let Problem { limits_confirmed, warns_of_harsh_shapes, .. } = problem;
    let (title, size) = (problem.title.fixed("title")?, problem.case.size.to_uppercase());
    let mut site = each(&problem.time_factors, |runtime, factor| {
        Ok(format!("{runtime}: Allowance::scaled(({factor}, 0), (1, 0)), "))
    })?;
    site.extend(problem.cases_per_file.map(|count| format!("cases_per_file: {count}, ")));
    let site = format!("Site {{ {site} ..Site::{} }}", problem.site);
    let (statement, layout) = (statement(problem, format)?, format.layout()?);
    Ok(format!(
        r#"Info {{
            id: {id:?},
            number: {number:?},
            sitting: {sitting:?},
            title: {title},
            site: &{site},
            link: {link:?},
            seconds: {seconds},
            megabytes: {megabytes},
            limits_confirmed: {limits_confirmed},
            exam_sizes: {size}.exam_sizes(),
            sizes: {size}.sizes(),
            warns_of_harsh_shapes: {warns_of_harsh_shapes},
            example: {example:?},
            layout: {layout},
            statement: || {statement},
            accepted_cpp: include_str!(
                concat!(env!("CARGO_MANIFEST_DIR"), "/{folder}/accepted.cpp")
            ),
            validator_py: {validator:?},
        }}"#
    ))
}

fn statement(problem: &Problem, format: &Format<'_>) -> Code {
    let bounds = format.bounds();
    let values: Vec<_> = bounds.iter().map(|(name, value)| (&**name, &**value)).collect();
    let text = |key: &str, words: &Words| words.filled(&format!("statement.{key}"), &values);
    let list = |key: &str, list: &[Words]| -> Code {
        let entry = |(index, words)| Ok(text(&format!("{key}[{index}]"), words)? + ",\n");
        list.iter().enumerate().map(entry).collect()
    };
    let statement = &problem.statement;
    let (rules, limits) = (list("rules", &statement.rules)?, list("limits", &statement.limits)?);
    let input = text("input", &statement.input)?;
    let explanation = text("explanation", &statement.explanation)?;
    let output = match &statement.output {
        Some(words) => text("output", words)?,
        None => format!("Site::{}.one_line_output()", problem.site),
    };
    let reach = match &statement.reach {
        Some(words) => format!("Some({})", text("reach", words)?),
        None => "None".into(),
    };
    let ranges = match format.ranges() {
        ranges if ranges.is_empty() => ranges,
        ranges => format!("Text::new({ranges:?}, {ranges:?}),"),
    };
    Ok(format!(
        "Statement {{
            rules: vec![{rules}],
            input: {input},
            output: {output},
            limits: vec![{ranges} {limits}],
            reach: {reach},
            explanation: {explanation},
        }}"
    ))
}

fn shapes(problem: &Problem) -> Code {
    if !problem.shapes.contains_key("limits") {
        return Err("`shapes.limits` is missing".into());
    }
    each(&problem.shapes, |name, shape| {
        let about = shape.about.fixed(&format!("shapes.{name}.about"))?;
        let load = if shape.harsh { "Load::Harsh" } else { "Load::Ordinary" };
        let build = format!("super::shapes::{}", name.replace('-', "_"));
        Ok(format!("Shape {{ name: {name:?}, about: {about}, load: {load}, build: {build} }},\n"))
    })
}

fn disputes(problem: &Problem) -> Code {
    each(&problem.disputes, |name, dispute| {
        let (when, example) =
            (dispute.when.fixed(&format!("disputes.{name}.when"))?, &dispute.example);
        Ok(format!("Dispute {{ when: {when}, holds: super::{name}, example: {example:?} }},\n"))
    })
}

fn facts(problem: &Problem) -> Code {
    let flags = each(&problem.facts, |name, _| Ok(format!("pub {name}: bool,\n")))?;
    let pushes = each(&problem.facts, |name, words| {
        let text = words.fixed(&format!("facts.{name}"))?;
        Ok(format!("if facts.{name} {{ holding.push(Fact({text})); }}\n"))
    })?;
    Ok(format!(
        "#[derive(Default)]
        pub struct Facts {{ {flags} }}

        impl From<Facts> for Vec<Fact> {{
            fn from(facts: Facts) -> Self {{ let mut holding = Vec::new(); {pushes} holding }}
        }}"
    ))
}

fn lessons(problem: &Problem) -> Code {
    each(&problem.mistakes, |id, lesson| {
        let message = lesson.message.fixed(&format!("mistakes.{id}.message"))?;
        let fix = lesson.fix.fixed(&format!("mistakes.{id}.fix"))?;
        let value = format!("Lesson {{ id: {id:?}, message: {message}, fix: {fix} }}");
        Ok(format!("pub const {}: Lesson = {value};\n", id.to_uppercase()))
    })
}

fn slowdowns(problem: &Problem) -> Code {
    each(&problem.slowdowns, |id, slowdown| {
        let text = |key, words: &Words| words.fixed(&format!("slowdowns.{id}.{key}"));
        let (message, fix) = (text("message", &slowdown.message)?, text("fix", &slowdown.fix)?);
        let (cheap, costly) = (text("cheap", &slowdown.cheap)?, text("costly", &slowdown.costly)?);
        Ok(format!(
            "Slowdown {{
                lesson: Lesson {{ id: {id:?}, message: {message}, fix: {fix} }},
                pair: super::mistakes::{id},
                contrast: [{cheap}, {costly}],
            }},"
        ))
    })
}

fn rankings(problem: &Problem) -> Code {
    each(&problem.rankings, |ranking, criteria| {
        let mut list = String::new();
        for (index, criterion) in criteria.iter().enumerate() {
            let name = criterion.name.fixed(&format!("rankings.{ranking}[{index}].name"))?;
            let winner = criterion.winner.fixed(&format!("rankings.{ranking}[{index}].winner"))?;
            list += &format!("Criterion {{ name: {name}, winner: {winner} }},");
        }
        let (name, count) = (ranking.to_uppercase(), criteria.len());
        Ok(format!("pub const {name}: Ranking<{count}> = Ranking(&[{list}]);\n"))
    })
}
