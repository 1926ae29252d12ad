//! The judge's reasoning, with functions in place of programs and a clock that only they move.

mod causes;
mod effort;
mod fakes;
mod hangs;
mod locating;
mod proving;
mod slow_tool;
mod timing;
mod truthfulness;
mod warm;
mod without_rules;
mod workers;
