//! The tests that could have been left out at a place: the file's own, and a few that any solution
//! makes of its variables.

use super::borrowed::spellings;
use super::{axes, conditions};
use crate::edit::spliced;
use crate::grammar::{Grammar, Spelling};
use crate::scope::{Scopes, Variable};
use crate::tree::{Node, Tree};

/// A test that holds when something is to be passed over.
pub struct Test {
    /// What it adds to the rarity of an edit.
    pub rarity: f32,
    pub skips: String,
    /// Its opposite.
    pub keeps: String,
    /// It has an `and` or an `or` that is not in brackets.
    pub is_compound: bool,
}

impl Test {
    fn new(rarity: f32, [skips, keeps]: [String; 2]) -> Self {
        Self { rarity, skips, keeps, is_compound: false }
    }

    fn comparing(rarity: f32, left: &str, signs: [&str; 2], right: &str) -> Self {
        Self::new(rarity, signs.map(|sign| format!("{left} {sign} {right}")))
    }
}

const EQUAL: [&str; 2] = ["==", "!="];

pub struct Tests<'a> {
    scopes: &'a Scopes<'a>,
    grammar: &'static Grammar,
    /// Each of the file's, and whether something is passed over there when it holds.
    own: Vec<(Node<'a>, bool)>,
    /// The rows and columns that are fields, such as `exit.x` and `exit.y`.
    places: Vec<[Node<'a>; 2]>,
}

impl<'a> Tests<'a> {
    pub fn of(tree: &'a Tree, scopes: &'a Scopes<'a>) -> Self {
        let mut own = Vec::new();
        for condition in conditions::all(tree) {
            let whole = Some(condition.unbracketed()).filter(|it| it.connective().is_some());
            for test in condition.tests().into_iter().chain(whole) {
                let negations = test
                    .ancestors()
                    .take_while(|&it| condition.contains(it))
                    .filter_map(Node::negated);
                own.push((test, conditions::skips(condition) == (negations.count() % 2 == 0)));
            }
        }
        own.retain(|(test, _)| !test.reads_input() && test.line() == test.last_line());
        let mut places = axes::compound(tree, scopes);
        places.retain(|[one, _]| one.member().is_some_and(|[object, _]| object.is_plain_name()));
        places.sort_by_key(|[one, _]| one.text());
        places.dedup_by_key(|[one, _]| one.text());
        Self { scopes, grammar: tree.grammar, own, places }
    }

    /// Those about one of `subjects` that could be written at `place`.
    pub fn about(&self, subjects: &[&Variable], place: Node) -> Vec<Test> {
        let (visible, mut found) = (self.scopes.visible(place), Vec::new());
        for &(test, skips) in self.own.iter().filter(|(test, _)| self.scopes.can_call(*test, place))
        {
            for (changes, _) in
                spellings(self.scopes, test, subjects, &visible).iter().filter(|it| it.1)
            {
                let both = [
                    spliced(test.tree, test.range(), changes),
                    conditions::opposite(test, changes),
                ];
                let [holds, fails] = both.clone();
                let is_compound = test.connective().is_some();
                found.push(Test { is_compound, ..Test::new(if skips { 0.0 } else { 1.0 }, both) });
                found.push(Test {
                    is_compound,
                    ..Test::new(if skips { 1.0 } else { 0.0 }, [fails, holds])
                });
            }
        }
        let near: Vec<_> =
            visible.iter().copied().filter(|it| it.is_used_in(place.function())).collect();
        for pair in axes::among(subjects).into_iter().filter(|[one, _]| one.is_number()) {
            self.of_place(&mut found, pair.map(Variable::name), &visible, &near);
        }
        let paired = axes::among(&visible);
        let is_single =
            |own: &Variable| !paired.as_flattened().iter().any(|it| it.name() == own.name());
        let others: Vec<_> = visible.iter().copied().filter(|it| is_single(it)).collect();
        for subject in subjects.iter().filter(|it| is_single(it)) {
            self.of_variable(&mut found, subject, &others, place.function());
        }
        found.sort_by(|one, other| {
            one.skips.cmp(&other.skips).then(one.rarity.total_cmp(&other.rarity))
        });
        found.dedup_by(|one, other| one.skips == other.skips);
        found
    }

    /// That it is another place, or that a board has nothing there.
    fn of_place(
        &self,
        found: &mut Vec<Test>,
        own: [&str; 2],
        visible: &[&Variable],
        near: &[&Variable],
    ) {
        let (Spelling { and, or, .. }, [row, col]) = (&self.grammar.spelling, own);
        let variables = axes::among(visible).into_iter().filter(|[one, _]| one.is_number());
        let is_seen = |field: Node| {
            field.plain_names().all(|it| visible.iter().any(|own| own.name() == it.text()))
        };
        let fields =
            self.places.iter().filter(|[one, _]| is_seen(*one)).map(|pair| pair.map(Node::text));
        for pair in variables.map(|pair| pair.map(Variable::name)).chain(fields) {
            let [r, c] = axes::lined_up(own, pair);
            let tests = [
                format!("{row} == {r} {and} {col} == {c}"),
                format!("{row} != {r} {or} {col} != {c}"),
            ];
            found.extend((r != row).then(|| Test { is_compound: true, ..Test::new(0.5, tests) }));
        }
        for board in near.iter().filter(|it| it.depth == 2 && matches!(&*it.base, "" | "int")) {
            found.push(Test::comparing(
                0.5,
                &format!("{}[{row}][{col}]", board.name()),
                ["<=", ">"],
                "0",
            ));
        }
    }

    /// That it still has its first value, has none, has run out, or is another.
    fn of_variable(
        &self,
        found: &mut Vec<Test>,
        subject: &Variable,
        others: &[&Variable],
        function: Node,
    ) {
        let (name, first) = (subject.name(), subject.value);
        if let Some(null) = self.grammar.spelling.null.filter(|null| {
            let mut values = subject.writes().filter_map(Node::parent);
            values.any(|it| it.text().ends_with(null.word))
        }) {
            found.push(Test::new(0.0, [null.is, null.is_not].map(|test| format!("{name} {test}"))));
        }
        if !subject.is_number() {
            return;
        }
        if let Some(first) = first.filter(|it| it.is_integer() && subject.writes().count() > 1) {
            found.push(Test::comparing(0.5, name, EQUAL, first.text()));
        }
        found.push(Test::comparing(1.0, name, ["<=", ">"], "0"));
        found.push(Test::comparing(1.5, name, ["<=", ">"], "1"));
        for other in others.iter().filter(|it| it.name() != name) {
            let is_map = |marks: &[&str]| {
                let value = other.value.map_or("", Node::text);
                marks.iter().any(|it| {
                    other.base.contains(it) || value.starts_with(it) && !value.contains(',')
                })
            };
            match self.grammar.library.maps.filter(|maps| is_map(maps.marks)) {
                Some(maps) => found.push(Test::new(0.5, (maps.lacks_key)(other.name(), name))),
                None if other.is_number() && other.is_used_in(function) => {
                    found.push(Test::comparing(2.0, name, EQUAL, other.name()))
                }
                None => {}
            }
        }
    }
}
