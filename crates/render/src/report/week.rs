//! Several members' solutions of several problems, as a table of members by problems.

use judge::Verdict;
use kit::{Text, text};

use super::results::{Entry, NOT_SUPPORTED, Results};
use super::subject::Subject;

pub struct Week<'a> {
    /// Those that somebody was judged on come first.
    pub problems: Vec<&'a Subject>,
    pub rows: Vec<Row<'a>>,
}

pub struct Row<'a> {
    /// Empty for the files whose paths name nobody.
    pub member: &'a str,
    /// One for each problem.
    pub cells: Vec<Cell<'a>>,
}

pub enum Cell<'a> {
    NotSubmitted,
    NotSupported,
    /// At least one, those that are not accepted first.
    Submitted(Vec<&'a Entry>),
}

impl<'a> Week<'a> {
    pub fn of(results: &'a Results) -> Self {
        let judged = results.entries.iter().map(|entry| (&*entry.member, &entry.problem));
        let unsupported = results.unsupported.iter().map(|it| (&*it.member, &it.problem));
        let (mut members, mut problems) = (Vec::new(), Vec::new());
        for (member, problem) in judged.clone().chain(unsupported.clone()) {
            members.push(member);
            if !problems.contains(&problem) {
                problems.push(problem);
            }
        }
        members.sort_by_key(|member| (member.is_empty(), *member));
        members.dedup();
        // The order must not depend on who has handed in what.
        problems.sort_by_key(|&problem| {
            (judged.clone().all(|(_, other)| other != problem), &problem.origin, &problem.id)
        });
        let cell = |member: &str, problem: &Subject| {
            let mut entries = results.entries.clone();
            entries.retain(|entry| entry.member == member && entry.problem == *problem);
            entries.sort_by_key(|entry| entry.tone());
            match entries[..] {
                [_, ..] => Cell::Submitted(entries),
                [] if unsupported.clone().any(|other| other == (member, problem)) => {
                    Cell::NotSupported
                }
                [] => Cell::NotSubmitted,
            }
        };
        let row = |member| Row {
            member,
            cells: problems.iter().map(|problem| cell(member, problem)).collect(),
        };
        Self { rows: members.into_iter().map(row).collect(), problems }
    }

    /// The solutions that have something to mend, for each problem that has any.
    pub fn faults(&self) -> impl Iterator<Item = (&'a Subject, Vec<&'a Entry>)> {
        self.problems.iter().enumerate().filter_map(|(column, &problem)| {
            let entries = self.rows.iter().flat_map(|row| row.cells[column].entries());
            let faulty: Vec<_> =
                entries.filter(|it| !it.is_accepted() || it.lesson().is_some()).copied().collect();
            (!faulty.is_empty()).then_some((problem, faulty))
        })
    }
}

impl Row<'_> {
    pub fn name(&self) -> Text {
        match self.member {
            "" => Text::new("(no name)", "(이름 없음)"),
            member => Text::each(|_| member.into()),
        }
    }
}

impl<'a> Cell<'a> {
    pub fn entries(&self) -> &[&'a Entry] {
        if let Self::Submitted(entries) = self { entries } else { &[] }
    }

    pub fn words(&self) -> Text {
        let entries = match self {
            Self::NotSubmitted => return Text::new("not submitted", "미제출"),
            Self::NotSupported => return NOT_SUPPORTED,
            Self::Submitted(entries) => entries,
        };
        let (all, accepted) = (entries.len(), entries.iter().filter(|it| it.is_accepted()).count());
        match entries[0].verdict() {
            _ if (1..all).contains(&accepted) => {
                text!("{accepted}/{all} accepted", "{all}개 중 {accepted}개 통과")
            }
            Some(Verdict::TimeLimit) => Text::new("Time limit", "시간 초과"),
            Some(Verdict::MemoryLimit) => Text::new("Memory limit", "메모리 초과"),
            Some(Verdict::OutputLimit) => Text::new("Output limit", "출력 초과"),
            _ => entries[0].verdict_name(),
        }
    }
}
