//! Every key of a `problem.toml`. Any other is an error.

use indexmap::IndexMap;
use serde::Deserialize;

/// Entries by name, in the file's order.
pub type Named<T> = IndexMap<String, T>;

/// The least and the most, both allowed.
pub type Range = [i64; 2];

/// The keys that `Info` has too are described there.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Problem {
    pub number: Option<u32>,
    pub sitting: Option<[u16; 2]>,
    pub title: Words,
    /// A constant of `Site`.
    pub site: String,
    /// Where the problem's files hold more cases than is usual on its site.
    pub cases_per_file: Option<usize>,
    /// Where the problem has times of its own for `jvm`, `cpython`, `pypy` or `node`: as multiples.
    #[serde(default)]
    pub time_factors: Named<u32>,
    pub link: String,
    pub seconds: u32,
    pub megabytes: u32,
    pub limits_confirmed: bool,
    pub warns_of_harsh_shapes: bool,
    pub example: String,
    pub statement: Statement,
    pub case: Case,
    /// The parts of a case, in order. With none, `case.rs` has the type, its `Format`
    /// and its `LAYOUT`.
    #[serde(default)]
    pub input: Named<Part>,
    /// With no `input`, the numbers that `case.rs` reads. Each becomes a `Field`.
    #[serde(default)]
    pub numbers: Named<Number>,
    /// Each is built by the function of its name in `shapes.rs`.
    pub shapes: Named<Shape>,
    /// Each becomes a `Lesson` in `lessons`, for the list `MISTAKES` in `mistakes.rs`.
    #[serde(default)]
    pub mistakes: Named<Lesson>,
    /// Each gets its pair of cases from the function of its name in `mistakes.rs`.
    #[serde(default)]
    pub slowdowns: Named<Slowdown>,
    /// Each is recognised by the function of its name in `mod.rs`.
    #[serde(default)]
    pub disputes: Named<Dispute>,
    /// Each becomes a flag of `Facts`.
    #[serde(default)]
    pub facts: Named<Words>,
    /// Each becomes a `Ranking` in `rankings`.
    #[serde(default)]
    pub rankings: Named<Vec<Criterion>>,
    /// Each becomes a function in `say`.
    pub texts: Named<Words>,
}

/// The same words in both languages.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Words {
    pub en: String,
    pub ko: String,
    /// The placeholders of an entry of `texts`, in the order of its function's arguments.
    #[serde(default)]
    pub takes: Vec<String>,
}

/// Its texts can name the exam's limits on a number: `{size.least}` and `{size.most}`; and what
/// `solve` takes: `{size.solve_least}` and `{size.solve_most}`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Statement {
    pub rules: Vec<Words>,
    pub input: Words,
    /// Left out where the answer is one line.
    pub output: Option<Words>,
    /// They follow a line with the range of each number that has a symbol.
    #[serde(default)]
    pub limits: Vec<Words>,
    pub reach: Option<Words>,
    pub explanation: Words,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Case {
    #[serde(rename = "type")]
    pub type_name: String,
    /// The documentation of a type that the library offers.
    pub doc: Option<String>,
    /// The number that a shape's size stands for.
    pub size: String,
    /// The rows and the columns of the board: each an earlier number, or digits.
    pub board: Option<[String; 2]>,
    /// A function in `case.rs` for a promise about the whole case. It is given the case, the
    /// reader, and the place of the case's first number.
    pub check: Option<String>,
    /// Fields that are not in the input, with their types. `check` fills them in.
    #[serde(default)]
    pub derived: Named<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub layout: Layout,
    /// What an error calls a line; in a list, with `{number}` and `{count}`. By default, its symbols.
    pub name: Option<Words>,
    pub fields: Named<Field>,
    #[serde(default)]
    pub promises: Vec<Promise>,
    pub check: Option<Check>,
    pub marker: Option<Marker>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum Layout {
    /// One line. Its fields are the case's, apart from those that a list or a grid implies.
    Line,
    /// `count` lines, each a `record`; or with no `record`, the value of its one field.
    /// `count` is an earlier number, or digits.
    List {
        count: String,
        record: Option<String>,
        /// All stand on one line.
        #[serde(default)]
        one_line: bool,
    },
    /// The board, with one number or letter. Shrinking sets cells to `blank`, and lowers them to `lowest`.
    Grid {
        blank: Option<usize>,
        lowest: Option<usize>,
        /// An earlier number, for a square that is not the board. It has no spots, and is never cut.
        side: Option<String>,
    },
}

/// A value that shows where something is. The case has a 0 in its place, and a field `name` with
/// its spot, or an array of its spots.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Marker {
    pub name: String,
    pub value: i64,
    pub cells: usize,
    /// The error for any other number of such cells.
    pub message: Words,
    pub hint: Words,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case", tag = "kind")]
pub enum Field {
    Number(Number),
    /// One of `count` things, numbered from 1 in the input and from 0 in the case.
    Index {
        name: Words,
        count: String,
    },
    /// A row and a column, counted from `first`, and at least `margin` cells inside the board.
    Spot {
        /// What stands there, as the page's editor calls it.
        thing: Words,
        first: i64,
        #[serde(default)]
        margin: i64,
        names: Option<[Words; 2]>,
    },
    /// The `Heading`s in `order`, numbered from `first`.
    Heading {
        name: Words,
        first: i64,
        order: [String; 4],
    },
    /// One of the `letters`, as a `char`.
    Letter {
        name: Words,
        letters: String,
    },
    /// One of two `letters`, as whether it is the second.
    Flag {
        name: Words,
        letters: String,
    },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Number {
    pub name: Words,
    /// Its letter in the statement.
    pub symbol: Option<String>,
    /// What `solve` takes.
    pub range: Range,
    /// What the exam allows, if that is less.
    pub exam: Option<Range>,
    /// An earlier number that it is no more than.
    pub at_most: Option<String>,
    /// Shrinking lowers it after all else, since that changes the game more than it shortens it.
    #[serde(default)]
    pub lowered_last: bool,
    /// By default `usize`, or `u8` in a grid.
    #[serde(rename = "type")]
    pub type_name: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Promise {
    pub that: Condition,
    pub message: Words,
    pub hint: Option<Words>,
    /// `solve` takes a case that breaks it.
    #[serde(default)]
    pub exam_only: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum Condition {
    /// No two lines of a list agree in this field. The message can name the `{value}`.
    Distinct(String),
    /// This field rises from line to line. The message can name the one `{before}`.
    Increasing(String),
    /// The first of two numbers is no more than the second. The message can name both.
    Ordered([String; 2]),
    /// The `spot` is on a cell whose value is in `values`.
    On { spot: String, values: Range },
    /// The `spot` is not the earlier spot `from`, nor in the list of that name.
    Apart { spot: String, from: String },
    /// The `spot` is not the top left cell.
    OffOrigin(String),
    /// The grid has from `least` to `most` cells in `values`. The message can name the `{count}`.
    Count { values: Range, least: usize, most: Option<usize> },
    /// No second cell of the grid has this value.
    Unique(i64),
    /// No cell of the grid is in this range. The message can name the `{value}`.
    Never(Range),
}

/// A function in `case.rs` for a promise that cannot be declared. It is given the earlier records
/// and the new one, or the earlier cells, the new one's spot and its value; and then `with`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Check {
    pub function: String,
    /// Earlier numbers and parts, by reference.
    #[serde(default)]
    pub with: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shape {
    pub about: Words,
    #[serde(default)]
    pub harsh: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    pub message: Words,
    pub fix: Words,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Slowdown {
    pub message: Words,
    pub fix: Words,
    /// What sets each of the two cases apart.
    pub cheap: Words,
    pub costly: Words,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dispute {
    pub when: Words,
    pub example: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Criterion {
    pub name: Words,
    pub winner: Words,
}
