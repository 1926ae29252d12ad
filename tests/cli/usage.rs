use crate::{gridjudge, run};

fn commands() -> Vec<String> {
    let help = run("--help", "").1;
    let listed = help
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    let names: Vec<String> = listed
        .filter_map(|line| line.split(' ').nth(2))
        .filter(|name| !name.is_empty())
        .map(Into::into)
        .collect();
    assert!(names.len() >= 8, "{help}");
    names
}

#[test]
fn bad_usage_says_what_was_meant() {
    for (args, advice) in [
        ("solve pinbal", "did you mean `pinball`"),
        ("show 낚시", "did you mean `fishing`"),
        ("show 뱀게임", "`snake`"),
        ("show 5605", "did you mean `pinball`"),
        ("solve . pinball", "name the problem first"),
        ("show sudoku", "the problem `sudoku` is not supported yet"),
        ("show 17142", "`fishing` (acmicpc.net 17143, 낚시왕)"),
        ("show 17142", "`dust` (acmicpc.net 17144, 미세먼지 안녕!)"),
        ("show BOJ_14502", "did you mean `lab`"),
        ("show 루돌프", "did you mean `rudolph` (Codetree, 루돌프의 반란)"),
        ("show 마법사 상어와 파이어볼", "`마법사 상어와 파이어볼` is not supported yet"),
        ("check 청소년 상어 풀이.py", "`청소년 상어` is not supported yet"),
        ("check 청소년 상어 풀이.py", "did you mean `shark`"),
        ("solev pinball", "did you mean `solve`"),
        ("gen pinball --shap snake", "did you mean `--shape`"),
        ("gen pinball --shape snak", "did you mean `snake`"),
        ("gen pinball --size 10001", "must be from 1 to 10000"),
        ("gen pinball --size 2000000", "must be from 1 to 10000,"),
        ("gen pinball --size x", "give a whole number"),
        ("gen pinball --seed x", "give a number from 0 to"),
        ("gen fishing --cases 2", "holds one case"),
        ("list --lang fr", "en, ko"),
        ("solve", "<PROBLEM> is missing"),
        ("solve pinball a b", "`b` is not expected"),
        ("", "no command"),
    ] {
        let (code, output, errors) = run(args, "");
        assert!(code == 2 && output.is_empty() && errors.contains(advice), "{args}: {errors}");
    }
}

#[test]
fn a_title_of_several_words_needs_no_quotes_and_no_punctuation() {
    for (title, id) in
        [("핀볼 게임", "pinball"), ("왕실의 기사 대결", "knights"), ("미세먼지 안녕", "dust")]
    {
        let [by_title, by_id] = [title, id].map(|name| run(&format!("solve {name} --example"), ""));
        assert_eq!((by_title.0, by_title.1), (0, by_id.1), "{title}");
    }
}

#[test]
fn the_list_keeps_the_problems_of_a_site_together() {
    let list = run("list", "").1;
    let mut sites: Vec<_> =
        list.lines().map(|line| line.split_whitespace().nth(1).unwrap()).collect();
    assert_eq!(sites.len(), gridjudge::internal::catalogue::ALL.len());
    sites.dedup();
    assert_eq!(sites, ["Codetree", "SWEA", "acmicpc.net"]);
}

#[test]
fn every_help_has_examples_and_no_english_sentence_in_korean() {
    for command in commands().into_iter().chain([String::new()]) {
        assert!(
            run(&format!("{command} --help"), "").1.contains("Examples:\n  gridjudge "),
            "{command}"
        );
        let help = run(&format!("{command} --help --lang ko"), "").1;
        assert!(help.contains("사용법:") && help.contains("예:"), "{help}");
        for word in ["the", "Print", "Usage:", "Options:", "[default:", "[possible", "Arguments:"] {
            assert!(!help.split_whitespace().any(|own| own == word), "{word} in {help}");
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_language_follows_the_locale_unless_one_is_asked_for() {
    let first_word = |args, locale| {
        let errors = gridjudge(args).env("LC_ALL", locale).stdin("x").output().unwrap().stderr;
        String::from_utf8(errors).unwrap().split(':').next().unwrap().to_owned()
    };
    assert_eq!(first_word("solve fishing", "ko_KR.UTF-8"), "오류");
    assert_eq!(first_word("solve fishing", "kok_IN.UTF-8"), "error");
    assert_eq!(first_word("--lang en solve fishing", "ko_KR.UTF-8"), "error");
    assert_eq!(first_word("solve nothing --lang=ko", "en_US.UTF-8"), "오류");
}

#[test]
fn no_color_turns_colour_off() {
    let is_coloured = |no_color| {
        let command =
            gridjudge("show fishing").env("CLICOLOR_FORCE", "1").env("NO_COLOR", no_color);
        command.output().unwrap().stdout.contains(&0x1b)
    };
    assert_eq!([is_coloured(""), is_coloured("1")], [true, false]);
}

#[test]
fn completions_know_every_command_and_the_problems() {
    let commands = commands();
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = run(&format!("completions {shell}"), "").1;
        assert!(commands.iter().all(|command| script.contains(command)), "{shell}");
    }
    assert!(run("completions bash", "").1.contains("film fishing"));
}

#[test]
fn completions_offer_mistakes_and_shapes() {
    for shell in ["bash", "zsh", "fish"] {
        let script = run(&format!("completions {shell}"), "").1;
        assert!(script.contains("heading_not_stored") && script.contains("snake"), "{shell}");
    }
}
