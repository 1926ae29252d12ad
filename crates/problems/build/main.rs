//! Turns each folder's `problem.toml` into its module `declared`, and lists the folders, so that a
//! new problem needs only its `mod` line. Nothing is parsed at run time.
//!
//! A macro could make the `mod` lines too, but rustfmt would not find those modules.

mod format;
mod module;
mod schema;
mod words;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

/// Generated code, or what is wrong with the declaration.
type Code = Result<String, String>;

/// Has a problem that only the tests use.
const TESTS: &str = "tests/catalogue";

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed=src");
    match generate() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn generate() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("Cargo names no folder for the output")?);
    let ids = declare_all("src", &out)?;
    let puzzles: String = ids.iter().map(|id| format!("super::{id}::declared::PUZZLE, ")).collect();
    fs::write(out.join("puzzles.rs"), format!("&[{puzzles}]"))?;
    if Path::new(TESTS).is_dir() {
        println!("cargo::rerun-if-changed={TESTS}/mine");
        declare_all(TESTS, &out)?;
    }
    Ok(())
}

/// Writes a module for each problem in `parent`, and gives their ids in order.
fn declare_all(parent: &str, out: &Path) -> Result<Vec<String>, Box<dyn Error>> {
    let mut ids = Vec::new();
    for entry in fs::read_dir(parent)? {
        let id = entry?.file_name().display().to_string();
        let folder = format!("{parent}/{id}");
        if Path::new(&folder).join("problem.toml").is_file() {
            let code = declared(&id, &folder)
                .map_err(|error| format!("error in {folder}/problem.toml: {error}"))?;
            fs::write(out.join(format!("{id}.rs")), code)?;
            ids.push(id);
        }
    }
    ids.sort();
    Ok(ids)
}

fn declared(id: &str, folder: &str) -> Result<String, Box<dyn Error>> {
    // A checkout on Windows may have other line breaks, and an example must not.
    let read = |name| {
        fs::read_to_string(format!("{folder}/{name}")).map(|text| text.replace("\r\n", "\n"))
    };
    let problem = toml::from_str(&read("problem.toml")?)?;
    Ok(module::code(id, folder, &problem, read("validator.py").ok().as_deref())?)
}
