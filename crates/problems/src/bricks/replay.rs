//! The plain rules as scenes: the best order of shots, wave by wave and fall by fall, and at last how
//! the other orders compare.

use kit::puzzle::Request;
use kit::scene::{Figure, Recorder, Replay, Stage, Tile, Tone};
use kit::{Grid, Outcome, Text, counted, listed, text};

use super::case::Wall;
use super::rules::{Rules, blast, count};

pub(super) fn replay(wall: &Wall, request: &Request<'_, Wall>) -> Result<Replay, Text> {
    let stage =
        Stage::new(wall.bricks.rows(), wall.bricks.cols(), text!("brick count", "남은 벽돌 수"));
    request.record(stage, |rules, recorder| {
        let mut results = Vec::new();
        let best = rules.best(wall, &mut |attempt| results.push(attempt.left));
        let (mut bricks, total, number) = (wall.bricks.clone(), count(&wall.bricks), wall.shots);
        if total == 0 {
            show(
                &bricks,
                text!(
                    "There is no brick to break, so the answer is 0.",
                    "깰 벽돌이 없으므로 답은 0입니다."
                ),
                recorder,
            );
            return Outcome::Answer(best.left);
        }
        let (all, shots) = (counted(total, "brick"), counted(number, "shot"));
        show(
            &bricks,
            text!(
                "The wall has {all}, and you have {shots}.",
                "벽돌은 {total}개, 구슬은 {number}개입니다."
            ),
            recorder,
        );
        for (index, &col) in best.cols.iter().enumerate() {
            bricks = show_shot(bricks, rules, index + 1, col, recorder);
        }

        let order = listed(best.cols.iter().map(|col| col + 1), " → ");
        let (standing, left) = (count(&bricks), counted(count(&bricks), "brick"));
        let result = match standing {
            0 => text!(
                "Shooting at column {order} leaves no brick.",
                "{order}열에 쏘면 벽돌이 하나도 남지 않습니다."
            ),
            _ => text!(
                "Shooting at column {order} leaves {left}.",
                "{order}열에 쏘면 벽돌이 {standing}개 남습니다."
            ),
        };
        recorder.step(best.left, result.then(&comparison(best.left, standing, &results)));
        Outcome::Answer(best.left)
    })
}

/// `left` is what the rules make of the bricks that are `standing`.
fn comparison(left: i64, standing: usize, results: &[i64]) -> Text {
    let (tried, ties) = (results.len(), results.iter().filter(|&&result| result == left).count());
    match results.iter().filter(|&&result| result > left).min() {
        _ if left != standing as i64 => text!(
            "The solution counts that as {left}, its lowest figure for any order.",
            "이 풀이가 센 값은 {left}이고, 이것이 시도한 순서 중 최솟값입니다."
        ),
        _ if left == 0 => text!("No order can do better.", "이보다 적을 수는 없습니다."),
        _ if tried == 1 => text!("There is no other order to try.", "시도할 다른 순서는 없습니다."),
        None => text!(
            "All {tried} orders tried leave as many.",
            "시도한 순서 {tried}가지 모두 결과가 같습니다."
        ),
        Some(next) => text!(
            "That is reached by {ties} of the {tried} orders tried, and the others leave at least {next}.",
            "시도한 순서 {tried}가지 중 {ties}가지가 이렇게 되고, 나머지는 {next}개 이상 남습니다."
        ),
    }
}

fn show_shot(
    mut bricks: Grid<u8>,
    rules: &dyn Rules,
    shot: usize,
    col: usize,
    recorder: &mut Recorder<'_>,
) -> Grid<u8> {
    let (waves, column) = (blast(&bricks, col), col + 1);
    if waves.is_empty() {
        show(
            &bricks,
            text!(
                "Shot {shot}: column {column} is empty.",
                "{shot}번째 구슬: {column}열에는 벽돌이 없습니다."
            ),
            recorder,
        );
    }
    for (index, wave) in waves.into_iter().enumerate() {
        wave.iter().for_each(|&at| recorder.mark(at, Tone::Red, bricks[at]));
        let (first, number, more) =
            (bricks[wave[0]], wave.len(), counted(wave.len(), "more brick"));
        let caption = match index {
            0 => text!(
                "Shot {shot} breaks the {first} at the top of column {column}.",
                "{shot}번째 구슬이 {column}열 맨 위의 벽돌({first})을 깹니다."
            ),
            _ => text!("The blast breaks {more}.", "폭발로 벽돌 {number}개가 더 깨집니다."),
        };
        bricks = bricks.with(wave, 0);
        show(&bricks, caption, recorder);
    }
    let settled = rules.settled(bricks.clone());
    if settled != bricks {
        show(
            &settled,
            text!("The bricks above the gaps fall.", "빈칸 위의 벽돌이 떨어집니다."),
            recorder,
        );
    }
    settled
}

fn show(bricks: &Grid<u8>, caption: Text, recorder: &mut Recorder<'_>) {
    let tile = |brick: u8| match brick {
        0 | 1 => Tile::numbered(
            Figure::Wash,
            Tone::Blue,
            brick,
            text!("breaks alone", "혼자 깨지는 벽돌"),
        ),
        _ => Tile::numbered(
            Figure::Block,
            Tone::Orange,
            brick,
            text!("breaks others", "주변도 깨는 벽돌"),
        ),
    };
    let noun = || Text::new("a brick numbered {}", "숫자가 {}인 벽돌");
    recorder.paint_all(bricks, |brick| tile(brick).called(noun()));
    recorder.step(count(bricks) as i64, caption);
}
