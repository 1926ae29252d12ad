//! The plain rules as scenes: for each meal the choice and the swim, and at last why there is no
//! other.

use kit::puzzle::Request;
use kit::scene::{Figure, Piece, Recorder, Replay, Stage, Tile, Tone};
use kit::{Outcome, Text, counted, text};

use super::case::Sea;
use super::rules::{Hunt, Meal};

pub(super) fn replay(sea: &Sea, request: &Request<'_, Sea>) -> Result<Replay, Text> {
    let key = text!(
        "S and a number are the shark and its size.",
        "S와 숫자는 아기 상어와 그 크기입니다."
    );
    let stage =
        Stage { key, ..Stage::new(sea.fish.rows(), sea.fish.cols(), text!("time", "시간")) };
    request.record(stage, |rules, recorder| {
        draw(&rules.start(sea), recorder);
        let place = recorder.place(sea.shark);
        recorder.step(0, text!("The shark starts at {place}, with size 2.", "크기 2인 아기 상어가 {place}에서 출발합니다."; place));
        let end = rules.play(sea, &mut |hunt, meal| show_meal(hunt, meal, recorder));

        let (seconds, size) = (end.seconds, end.size);
        let unreached = end.fish.spots().filter(|&at| end.can_eat(at)).collect::<Vec<_>>();
        unreached.iter().for_each(|&at| recorder.mark(at, Tone::Red, 'x'));
        let reason = if end.fish.count(|&fish| fish > 0) == 0 {
            text!("No fish is left.", "물고기가 남지 않았습니다.")
        } else if unreached.is_empty() {
            text!("No fish is smaller than the shark's {size}.", "상어(크기 {size})보다 작은 물고기가 없습니다.")
        } else {
            text!("Bigger fish cut the shark off from every smaller one.", "작은 물고기가 남았지만 큰 물고기에 막혀 갈 수 없습니다.")
        };
        let time = counted(seconds, "second");
        let result = match seconds {
            0 => text!("The shark has not moved, so the time is 0.", "한 칸도 움직이지 않았으므로 걸린 시간은 0입니다."),
            _ => text!("The shark has swum for {time}.", "여기까지 걸린 시간은 {seconds}초입니다."),
        };
        recorder.step(seconds as i64, reason.then(&result));
        Outcome::Answer(seconds as i64)
    })
}

fn show_meal(hunt: &Hunt, meal: &Meal, recorder: &mut Recorder<'_>) {
    let mut after = hunt.clone();
    after.eat(meal);
    let (place, far, ties) =
        (recorder.place(after.shark), meal.route.len() - 1, meal.nearest.len());
    let steps = counted(far, "step");
    meal.nearest.iter().for_each(|&at| recorder.mark(at, Tone::Yellow, ""));
    recorder.route(&meal.route, Tone::Orange);
    let caption = match ties {
        1 => {
            text!("The nearest prey is {steps} away, at {place}.", "가장 가까운 먹이는 {far}칸 떨어진 {place}에 있습니다."; place)
        }
        _ => {
            text!("{ties} fish that it can eat are {steps} away. It takes the one at {place}.", "{far}칸 거리에 먹이가 {ties}마리 있습니다. 그중 {place}의 물고기를 고릅니다."; place)
        }
    };
    recorder.step(hunt.seconds as i64, caption);

    draw(&after, recorder);
    recorder.route(&meal.route, Tone::Orange);
    let Hunt { size, eaten, .. } = after;
    let caption = match eaten {
        0 => text!(
            "The shark eats it, and grows to size {size}.",
            "물고기를 먹고 자라서 이제 크기는 {size}입니다."
        ),
        _ => text!(
            "The shark eats it: {eaten} of the {size} that it needs to grow.",
            "물고기를 먹습니다. {size}마리를 먹어야 커지는데 지금까지 {eaten}마리 먹었습니다."
        ),
    };
    recorder.step(after.seconds as i64, caption);
}

fn draw(hunt: &Hunt, recorder: &mut Recorder<'_>) {
    let tile = |fish: u8| match fish.cmp(&hunt.size) {
        std::cmp::Ordering::Less => {
            Tile::numbered(Figure::Disc, Tone::Green, fish, text!("prey", "먹을 수 있음"))
        }
        std::cmp::Ordering::Equal => Tile::numbered(
            Figure::Wash,
            Tone::Blue,
            fish,
            text!("can be crossed", "지나갈 수만 있음"),
        ),
        std::cmp::Ordering::Greater => Tile::numbered(
            Figure::Block,
            Tone::Grey,
            fish,
            text!("too big to cross", "지나갈 수 없음"),
        ),
    };
    let noun = || Text::new("a fish of size {}", "크기 {}인 물고기");
    recorder.paint_all(&hunt.fish, |fish| tile(fish).called(noun()));
    let size = hunt.size;
    let name = text!("the shark of size {size}", "크기 {size}인 아기 상어");
    recorder.put(
        0,
        Piece::new(Figure::Fish, Tone::Orange, name).labelled(format!("S{size}")),
        hunt.shark,
    );
}
