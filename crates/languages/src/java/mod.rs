//! Java.

mod adapt;
mod build;
mod grammar;
mod instrumented;

use std::time::Duration;

pub use grammar::GRAMMAR;
use judge::Prices;
use syntax::C_LIKE;

use crate::jvm;
use crate::language::{Instrument, Language, Launchers};
use crate::messages::{Complaints, Messages};

pub static JAVA: Language = Language {
    toolchain: &jvm::JDK,
    extensions: &["java"],
    tags: &["java"],
    runtime: &jvm::RUNTIME,
    launchers: Some(Launchers::Named { names: &["java"], version_option: "-version" }),
    messages: &MESSAGES,
    lexicon: &C_LIKE,
    keywords: "boolean break byte case catch char class continue default do double else enum \
        extends false final finally float for if implements import instanceof int interface \
        long new null package private public return short static switch this throw throws \
        true try var void while",
    // Since Java 25 `main` needs no arguments. What it prints with tells it from C's `void main()`.
    signature: r"(?s)\bvoid\s+main\s*\(\s*(?:(?:final\s+)?String\b|\).*\b(?:System\.out|IO)\.)",
    is_guessed: true,
    preamble: r"(?:import|package)\b",
    needs: Some(adapt::other_classes),
    offers: Some(jvm::OFFERS),
    outside_files: None,
    adapt: adapt::adapt,
    build: build::build,
    sanitize: None,
    instrument: Some(Instrument { grammar: &GRAMMAR, build: instrumented::build, prices: PRICES }),
};

static MESSAGES: Messages = Messages {
    place: r"\b[mM]ain\.java:(\d+)",
    complaints: Complaints { normalize: None, about_source: None, about_machine: None },
    tracebacks: jvm::TRACEBACKS,
};

const PRICES: Prices = Prices {
    build: Duration::from_millis(400),
    edit: Duration::from_micros(300),
    run: Duration::from_micros(250),
    step: Duration::from_nanos(10),
    builds: 1,
};
