use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;

use crate::group::{desk_with, right};
use crate::harness::Desk;

const ONE_INPUT: &str = "--input in.txt --json";

fn desk(code: &str) -> Option<Desk> {
    desk_with(&[("my.c", code), ("in.txt", "2 2 1\n1 1 0 1 7\n")])
}

/// Each entry's path and inode. Every compile stores a new file, so an unchanged list means none.
fn entries(desk: &Desk) -> Vec<(PathBuf, u64)> {
    let entries = fs::read_dir(desk.cache()).unwrap().map(Result::unwrap);
    let mut entries: Vec<_> =
        entries.map(|entry| (entry.path(), entry.metadata().unwrap().ino())).collect();
    entries.sort();
    entries
}

/// Checks with the desk's `tools` first on the path.
#[cfg(target_os = "linux")]
fn with_launcher(desk: &Desk, args: &str) -> crate::harness::Run {
    let path = format!("{}:{}", desk.path("tools").display(), std::env::var("PATH").unwrap());
    crate::harness::Run::of(desk.command(args).env("PATH", path))
}

// Elsewhere a compiler that fails its trial gives way to the next.
#[cfg(target_os = "linux")]
#[test]
fn a_source_is_compiled_again_only_when_the_build_would_differ() {
    let Some(desk) = desk(&right()) else { return };
    let (tools, gcc) = (desk.path("tools"), which::which("gcc").unwrap());
    let launcher = format!(
        "#!/bin/sh\nhere='{}'\n[ \"$1\" = --version ] && exec cat \"$here/version\"\n\
         [ -e \"$here/off\" ] && exit 1\nexec '{}' \"$@\"\n",
        tools.display(),
        gcc.display()
    );
    desk.write("tools/gcc", launcher);
    fs::set_permissions(tools.join("gcc"), std::os::unix::fs::PermissionsExt::from_mode(0o755))
        .unwrap();
    desk.write("tools/version", "1");
    desk.write("broken.c", "int main() { return nothing; }");
    let code = |file: &str| with_launcher(&desk, &format!("fishing {file} {ONE_INPUT}")).code;
    assert_eq!([code("my.c"), code("broken.c")], [0, 1]);

    // From here on, a compile is a failure of the tool.
    desk.write("tools/off", "");
    desk.write("renamed.c", right().replace('\n', "\r\n"));
    assert_eq!([code("my.c"), code("renamed.c"), code("broken.c")], [0, 0, 1]);
    desk.write("edited.c", right() + "\n");
    assert_eq!(code("edited.c"), 2);
    assert_eq!(with_launcher(&desk, "pinball my.c").code, 2);
    desk.write("tools/version", "2");
    assert_eq!(code("my.c"), 2);
}

#[test]
fn a_damaged_or_unusable_cache_changes_no_verdict() {
    let Some(desk) = desk(&right()) else { return };
    let check = || desk.run(&format!("fishing my.c {ONE_INPUT}")).each("/verdict");
    assert_eq!(check(), ["accepted"]);
    let stored = entries(&desk);
    assert_eq!((check(), entries(&desk)), (vec!["accepted".into()], stored.clone()));
    for (path, _) in &stored {
        fs::write(path, &fs::read(path).unwrap()[..5000]).unwrap();
    }
    assert_eq!(check(), ["accepted"]);
    assert_ne!(entries(&desk), stored);

    fs::remove_dir_all(desk.cache()).unwrap();
    fs::write(desk.cache(), "a file").unwrap();
    assert_eq!(check(), ["accepted"]);
}

#[test]
fn many_commands_can_fill_the_cache_at_once() {
    let Some(desk) = desk(&right()) else { return };
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                for _ in 0..2 {
                    // The others' scratch folders are still there when one ends.
                    let run = crate::harness::Run::of(
                        &mut desk.command(&format!("fishing my.c {ONE_INPUT}")),
                    );
                    assert_eq!(run.code, 0, "{}", run.err);
                }
            });
        }
    });
    // One for the plain build, the sanitized one and the warm harness, and nothing half written.
    assert!(entries(&desk).len() <= 3);
}

#[test]
fn a_solution_cannot_write_to_the_cache() {
    let Some(desk) = desk("") else { return };
    let planted = desk.cache().join("planted");
    let writes = format!(
        "#include <fcntl.h>\n#include <stdio.h>\nint main() {{ puts(creat({planted:?}, 0600) < 0 ? \"7\" : \"0\"); }}"
    );
    desk.write("my.c", writes);
    let run = desk.run(&format!("fishing my.c {ONE_INPUT}"));
    let is_confined = !run.err.contains("can reach your files");
    assert_eq!((run.code == 0, planted.exists()), (is_confined, !is_confined), "{}", run.err);
}
