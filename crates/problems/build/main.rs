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
    let mut puzzles = Vec::new();
    for entry in fs::read_dir("src")? {
        let entry = entry?;
        let (folder, id) = (entry.path(), entry.file_name().display().to_string());
        let file = folder.join("problem.toml");
        if file.is_file() {
            let code = declared(&id, &folder)
                .map_err(|error| format!("error in {}: {error}", file.display()))?;
            fs::write(out.join(format!("{id}.rs")), code)?;
            puzzles.push(format!("super::{id}::declared::PUZZLE"));
        } else if folder.join("mod.rs").is_file() {
            puzzles.push(format!("super::{id}::PUZZLE"));
        }
    }
    puzzles.sort();
    Ok(fs::write(out.join("puzzles.rs"), format!("&[{}]", puzzles.join(", ")))?)
}

fn declared(id: &str, folder: &Path) -> Result<String, Box<dyn Error>> {
    // A checkout on Windows may have other line breaks, and an example must not.
    let read = |name| fs::read_to_string(folder.join(name)).map(|text| text.replace("\r\n", "\n"));
    let problem = toml::from_str(&read("problem.toml")?)?;
    Ok(module::code(id, &problem, read("validator.py").ok().as_deref())?)
}
