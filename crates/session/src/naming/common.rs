//! Words in paths and comments that name neither a problem nor a person.

use super::words::{Kind, Word};

const COMMON: &str = "main solution solutions sol solve solved answer code codes src java python py cpp kotlin js \
    algorithm algorithms algo study team group problem problems prob no title week weeks day lv level unrated \
    test tests new old final fail wrong retry ver ms tle wa simulation implementation bfs dfs dp greedy \
    samsung sw til tils ssafy \
    주차 회차 풀이 문제 제목 복습 다시 수정 최종 정답 오답 성공 실패 시간초과 스터디 알고리즘 코드 삼성 기출 모의 역량 테스트 샘플 \
    과제 숙제 시험 연습 제출 구현 시뮬레이션 완전 탐색 백트래킹 그래프 트리 수학 조합 순열 정렬 스택 큐 덱 그리디 재귀 문자열";
/// These are common only after a number, and may be family names otherwise.
const UNITS: [&str; 11] = ["주", "회", "차", "년", "월", "일", "번", "기", "조", "반", "팀"];
/// And these only before one: a tier, a week or a version.
const LETTERS: [&str; 8] = ["b", "d", "g", "p", "q", "s", "v", "w"];

pub fn is_common(words: &[Word], index: usize) -> bool {
    let is_number = |index: usize| words.get(index).is_some_and(|word| word.kind == Kind::Digits);
    let Word { text, kind, .. } = &words[index];
    COMMON.split_whitespace().any(|common| common == text)
        || (*kind == Kind::Hangul && is_compound(text))
        || (UNITS.contains(&&**text) && is_number(index.wrapping_sub(1)))
        || (LETTERS.contains(&&**text) && is_number(index + 1))
}

/// Korean joins nouns freely: 삼성기출문제.
fn is_compound(text: &str) -> bool {
    text.is_empty()
        || COMMON
            .split_whitespace()
            .any(|common| text.strip_prefix(common).is_some_and(is_compound))
}
