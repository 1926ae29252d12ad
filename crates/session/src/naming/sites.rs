//! The words for each judge's site. A number means nothing without its site.

use std::ops::Range;

use kit::puzzle::Site;

use super::words::{Kind, Word, span_of};

pub const ACMICPC: &str = Site::ACMICPC.name;
pub const SWEA: &str = Site::SWEA.name;
pub const CODETREE: &str = Site::CODETREE.name;

/// With the misspellings that are common in people's repositories. Only acmicpc.net has such tiers.
const SITES: [(&str, &str); 12] = [
    (
        ACMICPC,
        "boj bj baekjoon baekjun beakjoon beakjun backjoon backjun baekoj baek beak bac acmicpc 백준 \
        bronze silver gold platinum 브론즈 실버 골드 플래티넘",
    ),
    (SWEA, "swea swexpertacademy swexpert swacademy"),
    (CODETREE, "codetree 코드트리"),
    ("Programmers", "programmers programmer pgs pgm prg 프로그래머스"),
    ("Jungol", "jungol 정올"),
    ("Softeer", "softeer 소프티어"),
    ("CodeUp", "codeup 코드업"),
    ("LeetCode", "leetcode lc 리트코드"),
    ("Codeforces", "codeforces 코드포스"),
    ("AtCoder", "atcoder"),
    ("Goorm", "goorm"),
    ("Algospot", "algospot 알고스팟"),
];

/// Each site that `words` name, and where.
pub fn all_in(words: &[Word]) -> impl Iterator<Item = (&'static str, Range<usize>)> {
    SITES.iter().filter_map(|(site, names)| {
        Some((*site, names.split_whitespace().find_map(|name| span_of(words, name))?))
    })
}

/// `B1953` counts too. `None` where there are several, as in a repository called `BOJ_SWEA`.
pub fn only_one_in(words: &[Word]) -> Option<&'static str> {
    let has_initial = |pair: &[Word]| {
        pair[0].text == "b"
            && pair[1].gap.is_empty()
            && pair[1].kind == Kind::Digits
            && pair[1].text.len() > 3
    };
    let mut sites = all_in(words).peekable();
    if sites.peek().is_none() && words.windows(2).any(has_initial) {
        return Some(ACMICPC);
    }
    sites.next().filter(|_| sites.next().is_none()).map(|(site, _)| site)
}

/// The word for `site` that is suggested to the user.
pub fn short_name(site: &str) -> &'static str {
    let names = SITES.iter().find(|(own, _)| *own == site);
    names.and_then(|(_, names)| names.split(' ').next()).unwrap_or_default()
}

/// Whether some built-in problem is from it.
pub fn is_ours(site: &str) -> bool {
    [ACMICPC, SWEA, CODETREE].contains(&site)
}
