//! C and C++.

mod adapt;
mod build;
mod compiler;
mod driver;
mod grammar;
mod library;
mod messages;
mod warm;

use std::time::Duration;

use driver::{C_DRIVER, CPP_DRIVER};
pub use grammar::GRAMMAR;
use judge::Prices;
use syntax::C_LIKE;
pub use warm::harnessed;

use crate::build::Toolchain;
use crate::language::{Instrument, Language};
use crate::native;

pub static C: Language = Language {
    toolchain: &C_TOOLCHAIN,
    extensions: &["c"],
    tags: &["c11", "c99"],
    runtime: &native::RUNTIME,
    launchers: None,
    messages: &messages::MESSAGES,
    lexicon: &C_LIKE,
    keywords: KEYWORDS,
    signature: SIGNATURE,
    // Nearly all C that is written for a judge is C++ too, and cannot be told from it.
    is_guessed: false,
    preamble: PREAMBLE,
    needs: Some(adapt::needs),
    offers: None,
    outside_files: Some(OUTSIDE_FILES),
    adapt: adapt::adapt,
    build: |dir, copy| build::build(&C_DRIVER, dir, copy),
    sanitize: Some(|dir, copy| build::sanitize(&C_DRIVER, dir, copy)),
    instrument: Some(INSTRUMENT),
};

pub static CPP: Language = Language {
    toolchain: &CPP_TOOLCHAIN,
    extensions: &["cpp", "cc", "cxx", "c++"],
    tags: &["cpp23", "cpp20", "cpp17", "cpp14"],
    runtime: &native::RUNTIME,
    launchers: None,
    messages: &messages::MESSAGES,
    lexicon: &C_LIKE,
    keywords: KEYWORDS,
    signature: SIGNATURE,
    is_guessed: true,
    preamble: PREAMBLE,
    needs: Some(adapt::needs),
    offers: None,
    outside_files: Some(OUTSIDE_FILES),
    adapt: adapt::adapt,
    build: |dir, copy| build::build(&CPP_DRIVER, dir, copy),
    sanitize: Some(|dir, copy| build::sanitize(&CPP_DRIVER, dir, copy)),
    instrument: Some(INSTRUMENT),
};

const SIGNATURE: &str = r"(?s)#\s*include.*\bmain\s*\(";
const KEYWORDS: &str = "auto bool break case char class const continue default define do double else enum \
        false float for if include int long namespace new nullptr operator return short \
        sizeof static struct switch template true typedef unsigned using void while";
const PREAMBLE: &str = r"#|using\b";
const OUTSIDE_FILES: &str = r#"#\s*(include|embed)\s*["<]([/\\]|\w:|\.\.)"#;
const INSTRUMENT: Instrument =
    Instrument { grammar: &GRAMMAR, build: build::build_instrumented, prices: PRICES };

static C_TOOLCHAIN: Toolchain = Toolchain {
    language: "C",
    tool: "gcc",
    install: INSTALL,
    places: MINGWS,
    find: |dir| C_DRIVER.described(dir),
    smoke_test: r#"#include <stdio.h>
int main() { int n; scanf("%d", &n); printf("%d", 2 * n); return 0; }"#,
};

static CPP_TOOLCHAIN: Toolchain = Toolchain {
    language: "C++",
    tool: "g++",
    install: INSTALL,
    places: MINGWS,
    find: |dir| CPP_DRIVER.described(dir),
    smoke_test: "#include <iostream>\nint main() { int n; std::cin >> n; std::cout << 2 * n; }",
};

/// Code::Blocks goes into Program Files. Other MinGWs go under the user's name, and fail there.
const INSTALL: [&str; 3] = [
    "sudo apt install g++",
    "xcode-select --install",
    "winget install CodeBlocks.CodeBlocks.MinGW",
];

/// The folders of MinGW's `gcc` and `g++`.
const MINGWS: &[&str] = &[
    "%ProgramFiles%/CodeBlocks/MinGW/bin",
    "%ProgramFiles(x86)%/CodeBlocks/MinGW/bin",
    "%SystemDrive%/msys64/ucrt64/bin",
    "%SystemDrive%/msys64/mingw64/bin",
    "%SystemDrive%/mingw64/bin",
    "%ProgramFiles%/JetBrains/CLion*/bin/mingw/bin",
    "%ProgramFiles(x86)%/Embarcadero/Dev-Cpp/TDM-GCC-64/bin",
    "%SystemDrive%/MinGW/bin",
    "%ProgramFiles(x86)%/Dev-Cpp/MinGW64/bin",
];

const PRICES: Prices = Prices {
    build: Duration::from_millis(700),
    edit: Duration::from_micros(400),
    run: Duration::from_micros(400),
    step: Duration::from_nanos(10),
    builds: 2,
};
