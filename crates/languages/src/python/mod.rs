//! Python: PyPy where it is installed, as on the judges.

mod adapt;
mod build;
mod grammar;
mod interpreter;
mod messages;

use std::time::Duration;

pub use grammar::GRAMMAR;
use judge::Prices;
use judge::{SlowTool, StartUp, WarningId};
use syntax::PYTHON_LIKE;

use crate::language::{Instrument, Language, Launchers};
use crate::runtime::{Runtime, Stack};

pub static PYTHON: Language = Language {
    toolchain: &interpreter::TOOLCHAIN,
    extensions: &["py"],
    tags: &["python3", "pypy3"],
    runtime: &CPYTHON,
    launchers: Some(Launchers::Asked {
        prefixes: &["python", "pypy"],
        identify: interpreter::behind,
    }),
    messages: &messages::MESSAGES,
    lexicon: &PYTHON_LIKE,
    keywords: "False None True and as assert break class continue def del elif else except finally \
        for from global if import in is lambda nonlocal not or pass raise return try while \
        with yield",
    signature: r"(?:^|[^.\w])input\s*\(\s*\)[^;{]*\n|\bsys\s*\.\s*stdin\b|\bsys\s+import\b|\bopen\s*\(\s*0",
    is_guessed: true,
    preamble: r"(?:import|from)\b",
    needs: Some(adapt::needs),
    offers: None,
    outside_files: None,
    adapt: adapt::adapt,
    build: build::build,
    sanitize: None,
    instrument: Some(Instrument {
        grammar: &GRAMMAR,
        build: build::build_instrumented,
        prices: PRICES,
    }),
};

pub static CPYTHON: Runtime = Runtime {
    allowance: Some(|site| &site.cpython),
    stack: Stack::Interpreter,
    process_stack: Some,
    overhead: 0,
    start_up: StartUp::Quick,
    is_unchecked: false,
    slow_tool: Some(|site| site.has_only_pypy.then_some(WITHOUT_PYPY)),
    abort_code: None,
};

pub static PYPY: Runtime = Runtime {
    allowance: Some(|site| &site.pypy),
    stack: Stack::Interpreter,
    process_stack: Some,
    overhead: 0,
    start_up: StartUp::Quick,
    is_unchecked: false,
    slow_tool: None,
    abort_code: None,
};

const WITHOUT_PYPY: SlowTool = SlowTool {
    id: WarningId::SlowWithoutPypy,
    name: "CPython",
    faster: "PyPy",
    website: "pypy.org",
};

const PRICES: Prices = Prices {
    build: Duration::from_millis(150),
    edit: Duration::from_micros(200),
    run: Duration::from_micros(300),
    step: Duration::from_nanos(200),
    builds: 1,
};
