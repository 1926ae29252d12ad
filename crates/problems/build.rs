//! Lists the folders of `src/`, so that a new problem needs only its `mod` line.
//!
//! A macro could make both the modules and the list, but rustfmt would not find those modules.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=src");
    let mut puzzles = Vec::new();
    for entry in fs::read_dir("src")? {
        let entry = entry?;
        if entry.path().join("mod.rs").is_file() {
            puzzles.push(format!("super::{}::PUZZLE", entry.file_name().display()));
        }
    }
    puzzles.sort();
    let folder = env::var_os("OUT_DIR").expect("Cargo names a folder for the output");
    fs::write(Path::new(&folder).join("puzzles.rs"), format!("&[{}]", puzzles.join(", ")))
}
