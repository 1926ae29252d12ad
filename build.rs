//! Sets the size of the first thread's stack.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // Windows gives the first thread 1 MB of stack. This is what it has on Linux.
    match env::var("CARGO_CFG_TARGET_ENV").as_deref() {
        _ if env::var_os("CARGO_CFG_WINDOWS").is_none() => {}
        Ok("msvc") => println!("cargo::rustc-link-arg=/STACK:8388608"),
        _ => println!("cargo::rustc-link-arg=-Wl,--stack,8388608"),
    }
}
