use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;

use crate::{Room, right};

const ONE_INPUT: &str = "--input in.txt --json";

fn room(code: &str) -> Option<Room> {
    Room::with(&[("my.c", code), ("in.txt", "2 2 1\n1 1 0 1 7\n")])
}

/// Each entry's path and inode. Every compile stores a new file, so an unchanged list means none.
fn entries(room: &Room) -> Vec<(PathBuf, u64)> {
    let entries = fs::read_dir(room.cache()).unwrap().map(Result::unwrap);
    let mut entries: Vec<_> =
        entries.map(|entry| (entry.path(), entry.metadata().unwrap().ino())).collect();
    entries.sort();
    entries
}

/// Checks with the room's `tools` first on the path.
#[cfg(target_os = "linux")]
fn with_launcher(room: &Room, args: &str) -> crate::Run {
    let path = format!("{}:{}", room.path("tools").display(), std::env::var("PATH").unwrap());
    crate::Run::of(room.command(args).env("PATH", path))
}

// Elsewhere a compiler that fails its trial gives way to the next.
#[cfg(target_os = "linux")]
#[test]
fn a_source_is_compiled_again_only_when_the_build_would_differ() {
    let Some(room) = room(&right()) else { return };
    let (tools, gcc) = (room.path("tools"), which::which("gcc").unwrap());
    let launcher = format!(
        "#!/bin/sh\nhere='{}'\n[ \"$1\" = --version ] && exec cat \"$here/version\"\n\
         [ -e \"$here/off\" ] && exit 1\nexec '{}' \"$@\"\n",
        tools.display(),
        gcc.display()
    );
    room.write("tools/gcc", launcher);
    fs::set_permissions(tools.join("gcc"), std::os::unix::fs::PermissionsExt::from_mode(0o755))
        .unwrap();
    room.write("tools/version", "1");
    room.write("broken.c", "int main() { return nothing; }");
    let code = |file: &str| with_launcher(&room, &format!("fishing {file} {ONE_INPUT}")).code;
    assert_eq!([code("my.c"), code("broken.c")], [0, 1]);

    // From here on, a compile is a failure of the tool.
    room.write("tools/off", "");
    room.write("renamed.c", right().replace('\n', "\r\n"));
    assert_eq!([code("my.c"), code("renamed.c"), code("broken.c")], [0, 0, 1]);
    room.write("edited.c", right() + "\n");
    assert_eq!(code("edited.c"), 2);
    assert_eq!(with_launcher(&room, "pinball my.c").code, 2);
    room.write("tools/version", "2");
    assert_eq!(code("my.c"), 2);
}

#[test]
fn a_damaged_or_unusable_cache_changes_no_verdict() {
    let Some(room) = room(&right()) else { return };
    let check = || room.check(&format!("fishing my.c {ONE_INPUT}")).each("/verdict");
    assert_eq!(check(), ["accepted"]);
    let stored = entries(&room);
    assert_eq!((check(), entries(&room)), (vec!["accepted".into()], stored.clone()));
    for (path, _) in &stored {
        fs::write(path, &fs::read(path).unwrap()[..5000]).unwrap();
    }
    assert_eq!(check(), ["accepted"]);
    assert_ne!(entries(&room), stored);

    fs::remove_dir_all(room.cache()).unwrap();
    fs::write(room.cache(), "a file").unwrap();
    assert_eq!(check(), ["accepted"]);
}

#[test]
fn many_commands_can_fill_the_cache_at_once() {
    let Some(room) = room(&right()) else { return };
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                for _ in 0..2 {
                    let run = room.check(&format!("fishing my.c {ONE_INPUT}"));
                    assert_eq!(run.code, 0, "{}", run.err);
                }
            });
        }
    });
    // One for the plain build, the sanitized one and the warm harness, and nothing half written.
    assert!(entries(&room).len() <= 3);
}

#[test]
fn a_solution_cannot_write_to_the_cache() {
    let Some(room) = room("") else { return };
    let planted = room.cache().join("planted");
    let writes = format!(
        "#include <fcntl.h>\n#include <stdio.h>\nint main() {{ puts(creat({planted:?}, 0600) < 0 ? \"7\" : \"0\"); }}"
    );
    room.write("my.c", writes);
    let run = room.check(&format!("fishing my.c {ONE_INPUT}"));
    let is_confined = !run.err.contains("can reach your files");
    assert_eq!((run.code == 0, planted.exists()), (is_confined, !is_confined), "{}", run.err);
}
