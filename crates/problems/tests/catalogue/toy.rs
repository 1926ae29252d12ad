//! A whole problem, made with the kit alone. It uses what no built-in problem does: a site of its
//! own, a letter in the input, values above 127, an answer of two lines, and no fast solver.
//!
//! A miner walks down one diagonal of a square mine, and takes the gold in each cell.

use gridjudge::{Error, Lang};
use kit::input::{Field, Format, Reader, write_grid};
use kit::puzzle::{
    AnyPuzzle, Fact, Info, Load, Mistake, Puzzle, Request, Shape, Site, Statement, in_symbols,
};
use kit::scene::{Figure, Piece, Replay, Stage, Tone, Travel};
use kit::{Answer, Direction, Grid, Outcome, Rng, Spot, Text, text};

const CLUB: Site = Site { name: "Coding club", java_release: 17, ..Site::PLAIN };

const SIDE: Field = Field::new("the side N", "한 변의 길이 N", 1..=100).exam(2..=10);
const WAY: Field = Field::letter("the way W", "방향 W", "LR");
/// In the order of [`WAY`]'s letters.
const WAYS: [Direction; 2] = [Direction::DownLeft, Direction::DownRight];
const GOLD: Field = Field::new("the gold in a cell", "칸에 든 금", 0..=1000);

#[derive(Clone, Debug, PartialEq)]
struct Mine {
    gold: Grid<u16>,
    way: usize,
}

impl Format for Mine {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Error> {
        let header = reader.line(&[SIDE, WAY], || text!("the line `N W`", "`N W`를 적는 줄"))?;
        let [side, way] = header.map(|number| number as usize);
        Ok(Self { gold: reader.grid(side, side, &GOLD)?, way })
    }

    fn write(&self, out: &mut String) {
        out.push_str(&format!("{} {}\n", self.gold.rows(), WAY.spell(self.way)));
        write_grid(out, &self.gold);
    }
}

trait Rules: Sync {
    /// Each cell on the way, with the gold taken there.
    fn finds(&self, mine: &Mine) -> Vec<(Spot, i64)> {
        let way = WAYS[mine.way];
        let mut at = Spot::at(0, if way == Direction::DownLeft { mine.gold.cols() - 1 } else { 0 });
        let mut finds = Vec::new();
        while let Some(gold) = mine.gold.at(at) {
            finds.push((at, self.taken(gold)));
            at = at.step(way);
        }
        finds
    }

    fn taken(&self, gold: u16) -> i64 {
        gold.into()
    }
}

struct AsStated;

impl Rules for AsStated {}

const GOLD_IN_A_CHAR: Mistake<dyn Rules> = Mistake::new(
    "gold_in_a_char",
    &GoldInAChar,
    Text::new("Gold above 127 overflows a `char`.", "127을 넘는 금이 `char`에서 넘칩니다."),
    Text::new("Use an `int`.", "`int`를 쓰세요."),
);

struct GoldInAChar;

impl Rules for GoldInAChar {
    fn taken(&self, gold: u16) -> i64 {
        (gold as i8).into()
    }
}

impl Puzzle for Mine {
    type Rules = dyn Rules;

    const INFO: &'static Info = &Info {
        id: "mine",
        number: None,
        title: Text::new("Gold mine", "금광"),
        site: &CLUB,
        link: "https://example.org/mine",
        seconds: 1,
        megabytes: 256,
        limits_confirmed: true,
        exam_sizes: SIDE.exam_sizes(),
        sizes: SIDE.sizes(),
        warns_of_harsh_shapes: false,
        example: "3 L\n1 2 100\n4 300 6\n7 8 9\n",
        statement: || Statement {
            rules: vec![text!("Walk down a diagonal.", "대각선을 따라 내려갑니다.")],
            input: text!("`N W`, and N rows of N numbers.", "`N W` 한 줄과 수 N개씩 N줄."),
            output: text!("The total, then each find.", "첫 줄에 합계, 둘째 줄에 칸마다 캔 금."),
            limits: vec![in_symbols([SIDE.exam_limit("N")])],
            reach: Some(in_symbols([SIDE.limit("N")])),
            explanation: text!("100 + 300 + 7 is 407.", "100 + 300 + 7은 407입니다."),
        },
        accepted_cpp: "",
        validator_py: "",
    };
    const RULES: &'static Self::Rules = &AsStated;
    const SHAPES: &'static [Shape<Self>] = &[Shape {
        name: "random",
        about: Text::new("gold at random", "금을 무작위로 놓은 광산"),
        load: Load::Ordinary,
        build: |rng, side| Mine {
            gold: Grid::from_fn(side, side, |_| rng.within(GOLD.exam_sizes()) as u16),
            way: rng.below(WAYS.len()),
        },
    }];
    const MISTAKES: &'static [Mistake<Self::Rules>] = &[GOLD_IN_A_CHAR];
    const REPLAY: fn(&Self, &Request<'_, Self>) -> Result<Replay, Text> = replay;

    fn play(&self, rules: &Self::Rules, _: &[&Self]) -> Outcome {
        let finds: Vec<_> = rules.finds(self).into_iter().map(|(_, gold)| gold).collect();
        Outcome::prints(Answer::of_lines([vec![finds.iter().sum::<i64>()], finds]))
    }

    fn shrink(&self) -> impl Iterator<Item = Self> + '_ {
        self.gold.blanked(0).map(|gold| Self { gold, way: self.way })
    }

    fn facts(&self) -> Vec<Fact> {
        let is_rich = AsStated.finds(self).iter().any(|&(_, gold)| gold > 127);
        Fact::holding([(is_rich, "a find is above 127", "127이 넘는 금을 캘 때")])
    }
}

fn replay(mine: &Mine, request: &Request<'_, Mine>) -> Result<Replay, Text> {
    let stage = Stage::new(mine.gold.rows(), mine.gold.cols(), text!("total", "합계"));
    request.record(stage, |rules, recorder| {
        let (finds, mut total) = (rules.finds(mine), 0);
        let miner = Piece::new(Figure::Person, Tone::Orange, text!("the miner", "광부"));
        recorder.enter(0, miner, finds[0].0);
        recorder.step(0, text!("The miner starts.", "광부가 출발합니다."));
        for (at, gold) in finds {
            total += gold;
            recorder.travel(0, at, Travel::Straight);
            recorder.step(total, text!("The miner takes {gold}.", "금을 {gold}만큼 캡니다."));
        }
        mine.play(rules, request.earlier)
    })
}

const MINE: AnyPuzzle = AnyPuzzle::of::<Mine>();

#[test]
fn a_site_without_numbers_gives_only_its_name() {
    assert_eq!(MINE.info.origin(), "Coding club");
}

#[test]
fn a_letter_and_wide_values_are_written_as_they_were_read() {
    assert_eq!(MINE.input(&MINE.example()), MINE.info.example);
    for size in MINE.info.exam_sizes.clone() {
        let cases = [MINE.shapes()[0].build(&mut Rng::new(size as u64), size)];
        assert!(MINE.is_fair(&cases));
        assert_eq!(MINE.parse(MINE.input(&cases).as_bytes()).unwrap().value, cases);
    }
}

#[test]
fn another_letter_is_refused_where_it_stands() {
    let error = MINE.parse(b"1 U\n5\n").unwrap_err();
    assert_eq!(error.to_string(), "1:3: the way W must be one of `L R`, but is `U`");
}

#[test]
fn the_plain_rules_give_an_answer_of_two_lines() {
    assert_eq!(MINE.expected(&MINE.example()), "407\n100 300 7\n");
    assert_eq!(MINE.expected(&MINE.parse(b"2 R\n1000 2\n3 4\n").unwrap().value), "1004\n1000 4\n");
}

#[test]
fn the_mistake_predicts_both_lines_and_needs_only_the_richest_cell() {
    let (cases, mistake) = (MINE.example(), MINE.mistakes()[0]);
    assert_eq!(mistake.predict(&cases), [Outcome::prints(Answer::parse("151\n100 44 7"))]);

    let fails = |case: &_| mistake.shows_on(std::slice::from_ref(case));
    let simpler = std::iter::successors(Some(cases[0].clone()), |case| case.shrink().find(fails));
    let simplest = simpler.last().unwrap();
    assert_eq!(simplest.text(), "3 L\n0 0 0\n0 300 0\n0 0 0\n");
    assert_eq!(MINE.facts(&simplest)[0].0.get(Lang::English), "a find is above 127");
}

#[test]
fn the_replay_parts_at_the_first_cell_above_127() {
    let replay = MINE.mistakes()[0].replay(&MINE.example(), 0, None).unwrap();
    let parting = replay.parting().unwrap();
    assert_eq!(
        (parting.step, parting.sentence.get(Lang::English)),
        (2, "By the rules the total is 400; with the mistake it is 144.")
    );
}
