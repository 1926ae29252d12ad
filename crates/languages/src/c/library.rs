//! Naming the library that a source of C++ needs and this machine lacks.

use kit::{Text, text};

use crate::source::pattern;

/// The library that a compiler has `said` it cannot find a header of, and how to get it.
pub fn missing_library(said: &str, install_gcc: &str) -> Option<(Text, Text)> {
    let header =
        pattern(r"error: .*?\b((?:boost|ext)/[\w./]+)'?:? (?:No such file|file not found)");
    let header = &header.captures(said)?[1];
    let (library, install) = if header.starts_with("boost") {
        let boost = sandbox::for_this_system(
            "sudo apt install libboost-dev",
            "brew install boost",
            "pacman -S mingw-w64-ucrt-x86_64-boost",
        );
        (Text::each(|_| "Boost".into()), boost)
    } else {
        let gcc = if cfg!(target_os = "macos") { "brew install gcc" } else { install_gcc };
        (text!("GCC's own library", "GCC 전용 라이브러리"), gcc)
    };
    let lack = text!(
        "it needs <{header}> from {library}, which the compiler here does not have",
        "{library}의 <{header}> 헤더가 필요한데 이 컴퓨터의 컴파일러에는 없습니다";
        library
    );
    let advice = if install.starts_with("pacman") {
        text!(
            "use MSYS2's GCC, and install it there with `{install}`",
            "MSYS2의 GCC를 쓰고, MSYS2에서 `{install}` 명령으로 설치하세요"
        )
    } else {
        text!("install it with `{install}`", "`{install}` 명령으로 설치하세요")
    };
    Some((lack, advice))
}

#[cfg(test)]
mod tests {
    use kit::Lang;

    use super::*;

    #[test]
    fn each_compilers_complaint_is_understood() {
        let lack = |said| Some(missing_library(said, "")?.0.get(Lang::English).to_owned());
        for (said, words) in [
            ("main.cpp:1:10: fatal error: boost/a/b.hpp: No such file or directory", "Boost"),
            ("main.cpp:1:10: fatal error: 'ext/rope' file not found", "<ext/rope> from GCC"),
            (
                "main.cpp:1: fatal error: C1083: Cannot open include file: 'boost/a.hpp': No such file or directory",
                "<boost/a.hpp> from Boost",
            ),
        ] {
            assert!(lack(said).unwrap().contains(words), "{said}");
        }
        assert_eq!(lack("main.cpp:1:10: fatal error: text/a.h: No such file or directory"), None);
    }
}
