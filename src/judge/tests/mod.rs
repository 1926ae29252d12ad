//! The judge's reasoning, with functions in place of programs and a clock that only they move.

mod causes;
mod fakes;
mod timing;
mod without_rules;
mod workers;
