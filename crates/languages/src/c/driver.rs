//! What differs between building C and building C++.

use std::sync::LazyLock;

use judge::{Lazy, Result};

use super::compiler::Compiler;
use super::{C_TOOLCHAIN, CPP_TOOLCHAIN};
use crate::build::{BuildDir, Tool, Toolchain};
use crate::source::SourceCopy;

pub struct Driver {
    toolchain: &'static Toolchain,
    pub file: &'static str,
    compilers: &'static [&'static str],
    found: LazyLock<Lazy<Option<Compiler>>>,
    /// Clang's name, for its sanitizers.
    pub clang: &'static str,
    /// The real judge's standard, then others that the author's own compiler may default to.
    pub standards: fn(&SourceCopy) -> Vec<&'static str>,
    /// Its name for a header of C++, if it has that one.
    pub header: fn(&str) -> Option<String>,
}

/// C++23.
const NEWEST: &str = "gnu++2b";

pub static C_DRIVER: Driver = Driver {
    toolchain: &C_TOOLCHAIN,
    file: "main.c",
    compilers: &["gcc", "clang", "cc"],
    found: LazyLock::new(Lazy::default),
    clang: "clang",
    standards: |_| vec!["gnu11"],
    header: |name| Some(format!("{}.h", name.strip_prefix('c')?)),
};

pub static CPP_DRIVER: Driver = Driver {
    toolchain: &CPP_TOOLCHAIN,
    file: "main.cpp",
    // Homebrew's GCC comes first: on macOS `g++` is Clang, and the judges have GCC.
    compilers: if cfg!(target_os = "macos") {
        &["g++-16", "g++-15", "g++-14", "g++-13", "g++"]
    } else {
        &["g++", "clang++", "c++"]
    },
    found: LazyLock::new(Lazy::default),
    clang: "clang++",
    standards: |copy| {
        let own = match copy.tag {
            Some("cpp14") => "gnu++14",
            Some("cpp17") => "gnu++17",
            Some("cpp20") => "gnu++2a",
            Some(_) => NEWEST,
            None => copy.site.cpp_standard,
        };
        let others = [NEWEST, "gnu++14"].into_iter().filter(|&other| other != own);
        [own].into_iter().chain(others).collect()
    },
    header: |name| Some(name.into()),
};

impl Driver {
    pub fn trial(&self) -> (&str, &str) {
        (self.file, self.toolchain.smoke_test)
    }

    fn find(&self, dir: &BuildDir) -> Result<Option<&Compiler>> {
        Ok(self.found.get(|| Compiler::find(self.compilers, dir, self.trial()))?.as_ref())
    }

    pub fn compiler(&self, dir: &BuildDir) -> Result<&Compiler> {
        self.find(dir)?.ok_or_else(|| self.toolchain.missing())
    }

    pub fn described(&self, dir: &BuildDir) -> Result<Option<Tool>> {
        Ok(self.find(dir)?.map(|found| (found.description(), found.path.clone())))
    }
}
