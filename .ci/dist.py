"""Builds this system's wheel and plain archive, each with its checksum, in target/dist.

It needs Rust, and maturin and cargo-about on the PATH.
"""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

DIST = Path("target/dist")
BESIDE_PROGRAM = ["README*", "LICENSE-*", "docs", "examples"]


def gather_licences(target: str) -> None:
    """The crates that are linked in ask that their licences go with the program."""
    command = ["cargo", "about", "generate", "--locked", "--fail", "--target", target]
    command += ["--config", ".ci/licences.toml", "--output-file", "LICENSE-THIRD-PARTY"]
    subprocess.run([*command, ".ci/licences.hbs"], check=True)


def build_wheel(target: str) -> None:
    # With a target named, the flag does not reach procedural macros, which cannot be static.
    command = ["maturin", "build", "--release", "--locked", "--target", target, "--out", str(DIST)]
    flags = "" if "apple" in target else "-C target-feature=+crt-static"
    if "linux" in target:
        command += ["--compatibility", "manylinux_2_17"]
    subprocess.run(command, check=True, env={**os.environ, "RUSTFLAGS": flags})


def build_archive(target: str, version: str) -> None:
    name, is_windows = f"gridjudge-{version}-{target}", "windows" in target
    program = Path("target", target, "release", "gridjudge.exe" if is_windows else "gridjudge")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, name)
        folder.mkdir()
        for path in [program, *(path for name in BESIDE_PROGRAM for path in Path().glob(name))]:
            if path.is_dir():
                shutil.copytree(path, folder / path.name)
            else:
                shutil.copy(path, folder)
        shutil.make_archive(str(DIST / name), "zip" if is_windows else "gztar", scratch, name)


def main() -> None:
    os.chdir(Path(__file__).resolve().parent.parent)
    shutil.rmtree(DIST, ignore_errors=True)
    target = subprocess.check_output(["rustc", "--print", "host-tuple"], text=True).strip()
    gather_licences(target)
    build_wheel(target)
    build_archive(target, version=next(DIST.glob("*.whl")).name.split("-")[1])
    for path in list(DIST.iterdir()):
        line = f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.name}\n"
        Path(f"{path}.sha256").write_bytes(line.encode())


main()
