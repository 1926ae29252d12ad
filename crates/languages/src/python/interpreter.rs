//! The user's Pythons.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use judge::{CancelToken, Result};

use super::{CPYTHON, PYPY};
use crate::build::{
    Interpreter, Toolchain, answer, installation, installed, places, question, tried_with,
};

pub static TOOLCHAIN: Toolchain = Toolchain {
    language: "Python",
    tool: "pypy3 / python3",
    install: ["sudo apt install pypy3", "brew install pypy3", "winget install Python.Python.3.12"],
    places: &[
        // The `py` launcher knows of every Python that is registered.
        "%LOCALAPPDATA%/Programs/Python/Launcher/py.exe",
        "%SystemRoot%/py.exe",
        "%LOCALAPPDATA%/Programs/Python/Python3*/python.exe",
        "%LOCALAPPDATA%/Python/pythoncore-3*/python.exe",
        "%ProgramFiles%/Python3*/python.exe",
        "%SystemDrive%/Python3*/python.exe",
        "%USERPROFILE%/*conda3/python.exe",
        "%USERPROFILE%/miniforge3/python.exe",
        "%LOCALAPPDATA%/*conda3/python.exe",
        "%ProgramData%/*conda3/python.exe",
        "%SystemDrive%/*conda3/python.exe",
        "%APPDATA%/uv/python/cpython-3*/python.exe",
        "~/*conda3/bin/python3",
    ],
    find: |dir| {
        Ok(all(dir.token).next().transpose()?.map(|best| (best.tool, best.invocation.program)))
    },
    smoke_test: "print(2 * int(input()))",
};

/// The interpreter behind `launcher`, if it is a working Python 3.
pub fn behind(launcher: &Path, token: &CancelToken) -> Result<Option<Interpreter>> {
    const QUESTION: &str = "import sys; v = sys.version_info; sys.stdout.buffer.write('\\n'.join([\
        sys.implementation.name, '%d.%d' % v[:2], sys.executable, sys.base_prefix, \
        getattr(sys, '_base_executable', sys.executable), '']).encode())";
    let is_py = launcher.file_stem().is_some_and(|name| name == "py");
    let asking = question(launcher, &["-3", "-c", QUESTION][usize::from(!is_py)..])
        // The install manager would otherwise download a Python in order to answer.
        .setting("PYTHON_MANAGER_AUTOMATIC_INSTALL", "false");
    let answer = answer(&asking, token)?.unwrap_or_default();
    let [kind, version, executable, prefix, base, ..] = answer.lines().collect::<Vec<_>>()[..]
    else {
        return Ok(None);
    };
    // On Windows a virtual environment's Python only starts the real one, whose memory would then
    // not be measured. The variable is how it tells that one of the environment.
    let python = if cfg!(windows) && base != executable {
        installed(base.into()).setting("__PYVENV_LAUNCHER__", executable)
    } else {
        installed(executable.into())
    };
    let mut invocation = python
        .setting("PYTHONUTF8", "1")
        .setting("PYTHONHASHSEED", "0")
        .setting("PYTHONDONTWRITEBYTECODE", "1")
        // By default it is half the processor's cache, which would count as the solution's memory.
        .setting("PYPY_GC_NURSERY", "1MB");
    invocation.readable.extend(installation(&PathBuf::from(prefix).join("bin")));
    let invocation = tried_with(invocation, &["-c", "import threading"], token)?;
    let (runtime, name) = if kind == "pypy" { (&PYPY, "PyPy") } else { (&CPYTHON, "CPython") };
    Ok(Some(Interpreter { invocation, runtime, tool: format!("{name} {version}") }))
}

/// Each installed interpreter, best first. None is started before it is needed, or twice.
pub fn all(token: &CancelToken) -> impl Iterator<Item = Result<Interpreter>> {
    static ASKED: Mutex<Vec<(PathBuf, Option<Interpreter>)>> = Mutex::new(Vec::new());
    let names: &[_] = if cfg!(windows) {
        &["pypy3", "pypy", "py", "python", "python3"]
    } else {
        &["pypy3", "python3", "python"]
    };
    let launchers = places::on_path(names)
        .filter(|program| !is_empty_alias(program))
        .chain(places::at(TOOLCHAIN.places));
    let asked_once = move |launcher: PathBuf| {
        let mut asked = ASKED.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, python)) = asked.iter().find(|(known, _)| *known == launcher) {
            return Ok(python.clone());
        }
        let python = behind(&launcher, token)?;
        asked.push((launcher, python.clone()));
        Ok(python)
    };
    let mut seen = std::collections::HashSet::new();
    let pythons = launchers.filter_map(move |launcher| asked_once(launcher).transpose());
    pythons.filter(move |python| {
        python.as_ref().map_or(true, |python| seen.insert(python.tool.clone()))
    })
}

/// Windows comes with a `python.exe` that only leads to the Store. A Python that was installed
/// from there has a folder beside it.
fn is_empty_alias(program: &Path) -> bool {
    program.parent().is_some_and(|folder| {
        folder.ends_with("WindowsApps")
            && program.file_stem().is_some_and(|name| name == "python" || name == "python3")
            && places::under(folder, "PythonSoftwareFoundation.*").is_empty()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stores_alias_counts_only_with_a_python_behind_it() {
        let root = tempfile::tempdir().unwrap();
        let installed = root.path().join("b/WindowsApps/PythonSoftwareFoundation.Python.3.12_x");
        std::fs::create_dir_all(installed).unwrap();
        let programs =
            ["a/WindowsApps/python.exe", "a/WindowsApps/py.exe", "b/WindowsApps/python.exe"];
        assert_eq!(
            programs.map(|name| is_empty_alias(&root.path().join(name))),
            [true, false, false]
        );
    }
}
