//! The types force a second string beside each English one. This checks that it is Korean.

use regex_lite::Regex;

#[test]
fn every_english_text_has_a_korean_one() {
    let literal = r#""((?:[^"\\]|\\[\s\S])*)""#;
    let pair =
        Regex::new(&format!(r"\b(?:text!|Text::new|Field::new|tr)\(\s*{literal},\s*{literal}"))
            .unwrap();
    // Placeholders, code and flags are the same in both languages.
    let neutral = Regex::new(r"\{[^}]*\}|`[^`]*`|--[a-z-]+|\\.").unwrap();
    let word = Regex::new("[a-z]{3}").unwrap();

    let files = walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/crates")).into_iter();
    let files = files.map(|entry| entry.unwrap().into_path());
    let (mut seen, mut missing) = (0, Vec::new());
    for path in files.filter(|path| path.extension().is_some_and(|end| end == "rs")) {
        let source = std::fs::read_to_string(&path).unwrap();
        let product = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
        for (_, [_, korean]) in pair.captures_iter(product).map(|found| found.extract()) {
            let has_hangul = korean.chars().any(|letter| ('가'..='힣').contains(&letter));
            if !has_hangul && word.is_match(&neutral.replace_all(korean, "")) {
                missing.push(format!("{}: {korean}", path.display()));
            }
            seen += 1;
        }
    }
    assert!(seen > 200, "the pattern found only {seen} texts");
    assert_eq!(missing, [""; 0]);
}
