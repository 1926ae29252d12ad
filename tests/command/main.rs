//! The `gridjudge` command, run as a user runs it.

mod basics;
mod check;
mod export;
mod group;
mod harness;
mod open;
mod release;
mod replay;
