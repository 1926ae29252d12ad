//! A build that is looked at from outside while it runs, to see where its time and memory go.

use std::collections::HashMap;

use super::error::Result;
use super::run::{Caps, Run};

pub trait Metered: Sync + Send {
    fn places(&self) -> &[Place];

    /// The readings are a few milliseconds apart, and the last is from after the run.
    fn run(&self, input: &str, caps: Caps) -> Result<(Run, Vec<Reading>)>;
}

/// Somewhere in the source that counts how often it is reached. It is named by its index.
#[derive(Clone, Debug)]
pub struct Place {
    pub line: usize,
    pub role: PlaceRole,
    /// The start of the function that it is in.
    pub function: Option<usize>,
}

#[derive(Clone, Debug)]
pub enum PlaceRole {
    Statement {
        /// The starts of the source's own functions that it calls.
        calls: Vec<usize>,
        expenses: Vec<Expense>,
    },
    /// The start of each round of the loop that is the statement `entry`.
    Round { entry: usize, variables: Vec<String> },
    /// The start of a function.
    Call,
}

/// What a library does for a statement, at a cost that its length does not show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Expense {
    Sleeping,
    Copying,
    /// Taking out or putting in the first item of a list.
    Shifting,
    Searching,
    Sorting,
    Printing,
    /// Making an object, or adding to a collection.
    Adding,
}

#[derive(Clone, Debug, Default)]
pub struct Reading {
    /// The last that was reached.
    pub place: Option<usize>,
    /// In bytes.
    pub memory: u64,
    /// How often each place has been reached.
    pub counts: Vec<u64>,
    /// What a loop's variables have lately held, by the place of its rounds and their own index.
    pub held: HashMap<(usize, usize), Held>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Held {
    Number(i64),
    Truth(bool),
    /// A collection with so many.
    Items(i64),
}
