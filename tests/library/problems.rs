//! Each problem's module. A function pointer cannot hold a generic signature, so `parse` and `new`
//! are called from functions that know no more of their arguments than the release asked for.

use std::hash::Hash;
use std::io::Read;

use gridjudge::{Error, Heading, Parsed};

use super::{Plain, implements};

#[test]
fn pinball() {
    use gridjudge::pinball;
    use gridjudge::pinball::{Board, Cell, Corner, Game};
    fn parse(input: impl Read) -> Result<Parsed<Vec<Board>>, Error> {
        pinball::parse(input)
    }
    fn new(side: usize, cells: impl IntoIterator<Item = Cell>) -> Result<Board, Error> {
        Board::new(side, cells)
    }
    let solve: fn(&Board) -> Option<Game> = pinball::solve;
    let side: fn(&Board) -> usize = Board::side;
    let cell: fn(&Board, usize, usize) -> Option<Cell> = Board::cell;
    implements!(Board => Plain + Eq);
    implements!(Game => Plain + Copy + Eq);
    implements!(Cell, Corner => Plain + Copy + Eq + Hash);

    // No wildcard: a new variant would break such a match.
    let code = |cell| match cell {
        Cell::BlackHole => -1,
        Cell::Empty => 0,
        Cell::Triangle(Corner::BottomLeft) => 1,
        Cell::Triangle(Corner::TopLeft) => 2,
        Cell::Triangle(Corner::TopRight) => 3,
        Cell::Triangle(Corner::BottomRight) => 4,
        Cell::Square => 5,
        Cell::Wormhole(number) => i32::from(std::convert::identity::<u8>(number)),
    };
    let board = &parse("1\n3\n-1 0 1\n2 3 4\n5 6 6\n".as_bytes()).unwrap().value[0];
    let cells: Vec<_> = (0..9).map(|at| cell(board, at / 3, at % 3).unwrap()).collect();
    assert_eq!(Vec::from_iter(cells.iter().copied().map(code)), [-1, 0, 1, 2, 3, 4, 5, 6, 6]);
    assert_eq!((side(board), cell(board, 3, 0)), (3, None));
    assert_eq!(&new(3, cells).unwrap(), board);

    // Black holes end every other game at once, so there is one best.
    let board = &parse("1\n3\n-1 -1 -1\n-1 -1 0\n-1 -1 -1\n".as_bytes()).unwrap().value[0];
    let Game { score, row, col, heading, .. } = solve(board).unwrap();
    assert_eq!((score, row, col, heading), (1_u64, 1_usize, 2_usize, Heading::Right));
    assert_eq!(solve(&new(1, [Cell::Square]).unwrap()), None);
}

#[test]
fn fishing() {
    use gridjudge::fishing;
    use gridjudge::fishing::{Catch, Haul, Pond, Shark};
    fn parse(input: impl Read) -> Result<Parsed<Pond>, Error> {
        fishing::parse(input)
    }
    fn new(rows: usize, cols: usize, all: impl IntoIterator<Item = Shark>) -> Result<Pond, Error> {
        Pond::new(rows, cols, all)
    }
    fn sharks(
        pond: &Pond,
    ) -> impl ExactSizeIterator<Item = Shark> + DoubleEndedIterator + Clone + Send + Sync {
        pond.sharks()
    }
    let solve: fn(&Pond) -> Haul = fishing::solve;
    let [rows, cols]: [fn(&Pond) -> usize; 2] = [Pond::rows, Pond::cols];
    implements!(Pond => Plain + Eq);
    implements!(Haul => Plain + Default + Eq);
    implements!(Catch => Plain + Copy + Eq);
    implements!(Shark => Plain + Copy + Eq + Hash);

    let missed =
        Shark { row: 0_usize, col: 1_usize, speed: 1_u32, heading: Heading::Left, size: 4_u32 };
    let caught = Shark { row: 1, col: 2, speed: 0, heading: Heading::Down, size: 7 };
    let eaten = Shark { row: 1, col: 1, speed: 1, heading: Heading::Right, size: 3 };
    let pond = new(2, 3, [missed, caught, eaten]).unwrap();
    let input = "2 3 3\n1 2 1 4 4\n2 3 0 2 7\n2 2 1 3 3\n";
    assert_eq!(parse(input.as_bytes()).unwrap().value, pond);
    assert_eq!((rows(&pond), cols(&pond)), (2, 3));
    assert!(sharks(&pond).eq([missed, caught, eaten]));

    let Haul { total, catches, .. } = solve(&pond);
    let catches: Vec<Catch> = catches;
    let Catch { shark, row, col, size, .. } = catches[0];
    assert_eq!((total, catches.len()), (7_u64, 1));
    assert_eq!((shark, row, col, size), (1_usize, 1_usize, 2_usize, 7_u32));
}

#[test]
fn film() {
    use gridjudge::film;
    use gridjudge::film::{Dose, Film};
    fn parse(input: impl Read) -> Result<Parsed<Vec<Film>>, Error> {
        film::parse(input)
    }
    fn new(
        rows: usize,
        cols: usize,
        run: usize,
        bits: impl IntoIterator<Item = bool>,
    ) -> Result<Film, Error> {
        Film::new(rows, cols, run, bits)
    }
    let solve: fn(&Film) -> Vec<Dose> = film::solve;
    let sizes: [fn(&Film) -> usize; 3] = [Film::rows, Film::cols, Film::run];
    let bit: fn(&Film, usize, usize) -> Option<bool> = Film::bit;
    implements!(Film => Plain + Eq);
    implements!(Dose => Plain + Copy + Eq);

    let film = new(4, 2, 3, [1, 0, 1, 1, 0, 1, 1, 1].map(|bit| bit == 1)).unwrap();
    assert_eq!(parse("1\n4 2 3\n1 0\n1 1\n0 1\n1 1\n".as_bytes()).unwrap().value[0], film);
    assert_eq!(sizes.map(|size| size(&film)), [4, 2, 3]);
    assert_eq!((bit(&film, 0, 1), bit(&film, 0, 2)), (Some(false), None));
    let [Dose { row, bit, .. }] = solve(&film)[..] else { panic!("one dose is enough") };
    assert_eq!((row, bit), (2_usize, true));
}

#[test]
fn cells() {
    use gridjudge::cells;
    use gridjudge::cells::Dish;
    fn parse(input: impl Read) -> Result<Parsed<Vec<Dish>>, Error> {
        cells::parse(input)
    }
    fn new(
        rows: usize,
        cols: usize,
        hours: usize,
        vitalities: impl IntoIterator<Item = u8>,
    ) -> Result<Dish, Error> {
        Dish::new(rows, cols, hours, vitalities)
    }
    let solve: fn(&Dish) -> u64 = cells::solve;
    let sizes: [fn(&Dish) -> usize; 3] = [Dish::rows, Dish::cols, Dish::hours];
    let vitality: fn(&Dish, usize, usize) -> Option<u8> = Dish::vitality;
    implements!(Dish => Plain + Eq);

    let dish = new(1, 3, 2, [0, 1, 0]).unwrap();
    assert_eq!(parse("1\n1 3 2\n0 1 0\n".as_bytes()).unwrap().value[0], dish);
    assert_eq!(sizes.map(|size| size(&dish)), [1, 3, 2]);
    assert_eq!((vitality(&dish, 0, 1), vitality(&dish, 1, 0)), (Some(1), None));
    assert_eq!(solve(&dish), 4);
}

#[test]
fn dessert() {
    use gridjudge::dessert;
    use gridjudge::dessert::{Tour, Town};
    fn parse(input: impl Read) -> Result<Parsed<Vec<Town>>, Error> {
        dessert::parse(input)
    }
    fn new(side: usize, kinds: impl IntoIterator<Item = u8>) -> Result<Town, Error> {
        Town::new(side, kinds)
    }
    let solve: fn(&Town) -> Option<Tour> = dessert::solve;
    let side: fn(&Town) -> usize = Town::side;
    let kind: fn(&Town, usize, usize) -> Option<u8> = Town::kind;
    let cafes: fn(&Tour) -> usize = Tour::cafes;
    implements!(Town => Plain + Eq);
    implements!(Tour => Plain + Copy + Eq);

    let town = new(4, [1, 2, 1, 1, 3, 1, 4, 1, 1, 5, 1, 6, 1, 1, 7, 1]).unwrap();
    let input = "1\n4\n1 2 1 1\n3 1 4 1\n1 5 1 6\n1 1 7 1\n";
    assert_eq!(parse(input.as_bytes()).unwrap().value[0], town);
    assert_eq!((side(&town), kind(&town, 0, 1), kind(&town, 4, 0)), (4, Some(2), None));
    let tour @ Tour { row, col, right, left, .. } = solve(&town).unwrap();
    assert_eq!([row, col, right, left, cafes(&tour)], [0, 1, 2, 1, 6]);
    assert_eq!(solve(&new(4, [1; 16]).unwrap()), None);
}

#[test]
fn charging() {
    use gridjudge::charging;
    use gridjudge::charging::{Charger, Walk};
    type Moves = [Option<Heading>; 2];
    fn parse(input: impl Read) -> Result<Parsed<Vec<Walk>>, Error> {
        charging::parse(input)
    }
    fn new(
        moves: impl IntoIterator<Item = Moves>,
        chargers: impl IntoIterator<Item = Charger>,
    ) -> Result<Walk, Error> {
        Walk::new(moves, chargers)
    }
    fn moves(walk: &Walk) -> impl ExactSizeIterator<Item = Moves> + Clone + Send + Sync {
        walk.moves()
    }
    let solve: fn(&Walk) -> u64 = charging::solve;
    let chargers: fn(&Walk) -> &[Charger] = Walk::chargers;
    implements!(Walk => Plain + Eq);
    implements!(Charger => Plain + Copy + Eq + Hash);

    let charger = Charger { row: 0_usize, col: 2_usize, range: 1_usize, power: 30_u32 };
    let steps = [[Some(Heading::Right), None], [None, Some(Heading::Up)]];
    let walk = new(steps, [charger]).unwrap();
    assert_eq!(parse("1\n2 1\n2 0\n0 1\n3 1 1 30\n".as_bytes()).unwrap().value[0], walk);
    assert!(moves(&walk).eq(steps));
    assert_eq!((chargers(&walk), solve(&walk)), (&[charger][..], 60));
}

#[test]
fn fugitive() {
    use gridjudge::fugitive;
    use gridjudge::fugitive::Tunnels;
    fn parse(input: impl Read) -> Result<Parsed<Vec<Tunnels>>, Error> {
        fugitive::parse(input)
    }
    fn new(
        rows: usize,
        cols: usize,
        pipes: impl IntoIterator<Item = u8>,
        manhole: (usize, usize),
        hours: usize,
    ) -> Result<Tunnels, Error> {
        Tunnels::new(rows, cols, pipes, manhole, hours)
    }
    let solve: fn(&Tunnels) -> u64 = fugitive::solve;
    let sizes: [fn(&Tunnels) -> usize; 3] = [Tunnels::rows, Tunnels::cols, Tunnels::hours];
    let pipe: fn(&Tunnels, usize, usize) -> Option<u8> = Tunnels::pipe;
    let manhole: fn(&Tunnels) -> (usize, usize) = Tunnels::manhole;
    implements!(Tunnels => Plain + Eq);

    let map = new(1, 5, [3, 1, 3, 3, 0], (0, 1), 2).unwrap();
    assert_eq!(parse("1\n1 5 0 1 2\n3 1 3 3 0\n".as_bytes()).unwrap().value[0], map);
    assert_eq!(sizes.map(|size| size(&map)), [1, 5, 2]);
    assert_eq!((pipe(&map, 0, 1), pipe(&map, 1, 0), manhole(&map)), (Some(1), None, (0, 1)));
    assert_eq!(solve(&map), 3);
}
