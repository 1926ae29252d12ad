//! Many runs in one process, since a program takes longer to start than to solve a small input.
//!
//! A *harness*, written in the solution's language, stands in for the runtime's own start. It is
//! confined and watched like any solution. It needs two pipes and the run's files:
//!
//! ```text
//! harness -> judge   "gridjudge 0\n"        on standard output, once it is ready
//! judge -> harness   one byte               on standard input: gridjudge.in holds an input
//! harness -> judge   "gridjudge STATUS\n"   gridjudge.out and .err hold what the solution wrote
//! ```
//!
//! A harness that cannot undo what a run did, such as leaving a thread behind, exits with the run's
//! status instead. The next run then gets a new one, as it does after a crash or a hang.

mod harness;
mod pool;

pub use pool::WarmPool;
