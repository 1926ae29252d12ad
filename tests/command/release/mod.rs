//! What release 0.1.0 promised to keep. Anything may be added to the product, but a failure here
//! means that somebody's script would break: mend the product, not the test.
//!
//! The binary, run as a script runs it. No test here reads the wording of a message.

mod commands;
mod ids;
mod provoked;
mod results;
mod saved;

/// A right solution of `fugitive`, in both C and C++.
const FUGITIVE: &str = include_str!("fugitive.c");
/// An input for it. The answer is 3, and would be 5 an hour later.
const MAP: &str = "1\n5 5 2 2 2\n0 0 0 0 0\n0 0 0 0 0\n3 3 3 3 3\n0 0 0 0 0\n0 0 0 0 0\n";
