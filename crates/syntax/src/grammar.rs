//! All that edits and probes know of a language. No part of it has a default, so a new language
//! cannot be treated as another by oversight.

use judge::Expense;

use crate::kind::Kind;

pub type Words = &'static [&'static str];

pub struct Grammar {
    pub parser: fn() -> tree_sitter::Language,
    /// What the parser calls the nodes of a kind.
    pub names: fn(Kind) -> Words,
    /// The parser's name for a block in which it may misread a statement that compilers take.
    /// With `None`, any error rejects the source.
    pub misreads_in: Option<&'static str>,
    pub rules: Rules,
    pub spelling: Spelling,
    pub library: Library,
    pub probing: Probing,
}

/// What the language allows.
pub struct Rules {
    pub blocks: Blocks,
    pub variables: Variables,
    /// The condition of an `if` or a `while` must stand in brackets.
    pub brackets_conditions: bool,
    /// What follows `else` is a child of the `if` itself, with no [`Kind::Else`] round it.
    pub has_bare_else: bool,
    /// No local variable may hide another.
    pub forbids_shadowing: bool,
    /// A function can be called only below its declaration.
    pub declares_before_use: bool,
    /// The compiler rejects code that is never reached, and a function that may not return its value.
    pub checks_flow: bool,
    /// A named constant may be the size of an array.
    pub has_fixed_arrays: bool,
    /// Macros may stand for syntax, which no parser then understands.
    pub has_macros: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Blocks {
    /// By indentation, after a colon.
    Indented,
    /// In braces, which a single statement may do without.
    Braced,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Variables {
    /// One comes about where it is first assigned, belongs to its whole function, and has no type.
    Assigned,
    /// One is declared with its type, and belongs to the rest of its block.
    Declared,
}

/// How to write what an edit adds.
pub struct Spelling {
    pub line_comment: &'static str,
    /// What ends a simple statement.
    pub terminator: &'static str,
    /// What separates two on one line, where nothing ends them.
    pub separator: Option<char>,
    /// The statement that does nothing.
    pub empty_statement: &'static str,
    /// False, then true.
    pub booleans: [&'static str; 2],
    pub and: &'static str,
    pub or: &'static str,
    /// The opposite of a test. It is told whether the test is a binary operation.
    pub negation: fn(test: &str, is_binary: bool) -> String,
    /// `if test: statement`, on one line.
    pub guarded: fn(test: &str, statement: &str) -> String,
    /// `None` where people seldom leave a variable without a value.
    pub null: Option<Null>,
    /// What makes an `if` the alternative of the one before, when put in front of it.
    pub else_prefix: &'static str,
    /// `a if condition else b`, as what stands before, between and after the two values.
    pub conditional: fn(condition: &str) -> [String; 3],
    /// The keyword without which a function cannot assign to a global variable.
    pub global: Option<&'static str>,
    /// Whether `//` divides.
    pub has_floor_division: bool,
    /// The modifiers that make a constant.
    pub constant_modifiers: Words,
}

/// The value that stands for none, and what follows a name to test for it.
#[derive(Clone, Copy)]
pub struct Null {
    pub word: &'static str,
    pub is: &'static str,
    pub is_not: &'static str,
}

/// The names and idioms of the standard library.
pub struct Library {
    /// How a statement that writes to standard output starts.
    pub prints: Words,
    /// Functions, perhaps with `(` and their first argument, and the first words of operators.
    pub expenses: &'static [(Expense, Words)],
    pub input_streams: Words,
    /// The functions that read, besides those named `next...` and `read...`.
    pub readers: Words,
    /// The names that need no definition, where nothing checks for one before the program runs.
    pub built_in_names: Words,
    /// The words of the types that convert to each other without a cast, and that people count with.
    pub integer_words: Words,
    pub number_types: Words,
    /// The functions that give a number, where types are declared.
    pub number_functions: Words,
    /// The methods that give an item of their collection, where types are declared.
    pub getters: Words,
    /// Part of the name of each declared type that has a `clear`.
    pub containers: Words,
    /// The functions that make a collection, where types are not declared.
    pub collection_makers: Words,
    /// The functions that assign to their arguments.
    pub assigning_functions: Words,
    /// Two functions that are taken for each other, and part of the name of every type that has both.
    pub confusable: &'static [[&'static str; 3]],
    /// The function that counts up to its last argument.
    pub range: Option<&'static str>,
    /// The function that gives the items of a collection in order.
    pub sorted: Option<&'static str>,
    /// `None` where a map makes up a value for a key that it lacks.
    pub maps: Option<Maps>,
    /// The method that takes the last item out of a list, or the one at a given index.
    pub pop_at: Option<&'static str>,
    /// The method that compares contents, where `==` compares identities.
    pub equals: Option<&'static str>,
    /// `None` where assigning a collection copies it.
    pub copies: Option<Copies>,
    /// A list of rows that are each made anew, where `[row] * count` shares one.
    pub fresh_rows: Option<fn(row: &str, count: &str) -> String>,
    /// What empties a collection of this type, if it has no `clear`.
    pub drain: Option<fn(name: &str, of_type: &str) -> Option<String>>,
    /// What fills a [`Kind::ArrayDeclarator`] with zeros.
    pub zero: Option<fn(&FixedArray) -> String>,
}

#[derive(Clone, Copy)]
pub struct Maps {
    /// Part of a map's declared type, or the start of its first value.
    pub marks: Words,
    /// The test that it lacks a key, and the opposite.
    pub lacks_key: fn(map: &str, key: &str) -> [String; 2],
}

#[derive(Clone, Copy)]
pub struct Copies {
    pub of_list: fn(list: &str) -> String,
    /// One that shares no row with it. `element` is empty where types are not declared.
    pub of_grid: fn(grid: &str, element: &str) -> String,
}

pub struct FixedArray<'a> {
    pub name: &'a str,
    pub element: &'a str,
    pub dimensions: usize,
    /// The whole source that it is in.
    pub source: &'a str,
}

/// How instrumented code calls the language's probe, and what it takes for that to compile.
pub struct Probing {
    /// What stands before each of the probe's names: `on`, `edit`, `step`, `hit`, `due` and `look`.
    pub prefix: &'static str,
    /// The statement that brings those names in, if the build does not.
    pub import: Option<&'static str>,
    /// What stands round the number of a site, after `on`.
    pub site_brackets: [char; 2],
    /// The probe finds the variables by itself, so a look names none.
    pub finds_variables: bool,
    /// A function that lists the fields of a [`Kind::Struct`] for the probe.
    pub field_lister: Option<fn(name: &str, fields: &[&str]) -> String>,
    /// A whole source whose first block holds these statements.
    pub as_source: fn(statements: &str) -> String,
    /// What stands before the brackets round the first or last part of a `for`, so that its value
    /// is dropped: before all the choices together, and before each one.
    pub discard: [&'static str; 2],
    /// The most letters that the choices in one function may have.
    pub function_letters: Option<usize>,
    /// What a variable that is declared without a value is given, where the compiler insists on one.
    /// It is told the parser's name for the type, or `None` for an array.
    pub first_value: Option<fn(Option<&str>) -> &'static str>,
    /// What goes just inside the braces of a function that gives a value, so that it may lose a
    /// `return`.
    pub returning_frame: Option<[&'static str; 2]>,
    /// The same for `main`, where the probe does not learn by itself that the program has ended.
    pub main_frame: Option<[&'static str; 2]>,
    /// The modifier of a variable that gets its only value after its declaration.
    pub assigned_once: Option<&'static str>,
    pub compile_time: Option<CompileTime>,
}

/// A modifier that has code run by the compiler, where there is no probe; and what replaces it.
#[derive(Clone, Copy)]
pub struct CompileTime {
    pub modifier: &'static str,
    pub on_function: &'static str,
    pub on_variable: &'static str,
}
