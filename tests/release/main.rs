//! What release 0.1.0 promised to keep. Anything may be added to the product, but a failure here
//! means that somebody's program or script would break: mend the product, not the test.
//!
//! Names are literals, and are reached only through the binary and the documented library.

#[cfg(feature = "cli")]
mod cli;
mod library;
