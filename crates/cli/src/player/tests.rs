use std::time::Duration;

use crossterm::event::KeyCode;
use crossterm::event::KeyCode::{Char, End, Enter, Esc, Left, Right};
use kit::{Lang, Text, text};
use ratatui_core::buffer::Buffer;
use ratatui_core::layout::Rect;
use render::replay::TitledReplay;

use super::{Cases, Player, screen, toy};

fn load(index: usize) -> Result<TitledReplay, Text> {
    [Ok(toy::replay(3, true)), Ok(toy::replay(90, false)), Err(text!("too big", "너무 큼"))]
        .into_iter()
        .nth(index)
        .unwrap()
}

fn player() -> Player<'static> {
    crate::console::choose_lang(Lang::English);
    Player::new(load(0).unwrap(), None, Cases { index: 0, count: 3, load: &load })
}

fn press(player: &mut Player<'_>, keys: &[KeyCode]) {
    keys.iter().for_each(|&key| assert!(player.press(key.into()).is_continue()));
}

fn screen(player: &mut Player<'_>, width: u16, height: u16) -> String {
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    screen::draw(player, &mut buffer);
    buffer.content.iter().map(|cell| cell.symbol()).collect()
}

#[test]
fn it_opens_at_the_difference_and_steps_within_the_replay() {
    let mut player = player();
    assert_eq!(player.step, 1);
    for (keys, step) in [
        (&[Left, Left][..], 0),
        (&[End, Right], 3),
        (&[Char('d')], 1),
        (&[Char('2'), Enter], 2),
        (&[Char('0'), Esc, Enter], 2),
        (&[Char('ㅎ')], 0),
    ] {
        press(&mut player, keys);
        assert_eq!(player.step, step, "{keys:?}");
    }
    assert!(player.press(Char('q').into()).is_break());
}

#[test]
fn playing_keeps_time_and_stops_at_the_end() {
    let mut player = player();
    press(&mut player, &[End, Char(' '), Char('+')]);
    player.advance(Duration::from_millis(500));
    assert_eq!((player.step, player.is_playing), (2, true));
    player.advance(Duration::from_secs(9));
    assert_eq!((player.step, player.is_busy()), (3, false));
}

#[test]
fn a_wide_board_scrolls_to_its_last_column_and_no_further() {
    let mut player = player();
    press(&mut player, &[Char('n')]);
    assert!(!screen(&mut player, 60, 20).contains("90"));
    press(&mut player, &[Char('l'); 99]);
    assert!(screen(&mut player, 60, 20).contains("90"));
    press(&mut player, &[Char('h')]);
    assert!(!screen(&mut player, 60, 20).contains("90"));
}

#[test]
fn a_case_that_cannot_be_shown_says_why_and_can_be_left() {
    let mut player = player();
    press(&mut player, &[Char('n'); 5]);
    assert!(screen(&mut player, 60, 20).contains("Case 3: too big"));
    press(&mut player, &[Char('p')]);
    assert!(screen(&mut player, 60, 20).contains("Ready."));
}

fn compass() -> Player<'static> {
    crate::console::choose_lang(Lang::English);
    Player::new(toy::compass(false), None, Cases { index: 0, count: 1, load: &load })
}

#[test]
fn diagonal_pieces_keep_apart_in_a_tight_window_in_either_alphabet() {
    let mut player = compass();
    assert!(screen(&mut player, 30, 12).contains("7↖1 0↑1 1↗1"));
    press(&mut player, &[Char('a')]);
    assert!(screen(&mut player, 30, 12).contains("5v<1 4v1  3v>1"));
}

#[test]
fn a_long_answer_shows_its_first_lines_beside_the_score() {
    assert!(screen(&mut compass(), 80, 24).contains("moves 0  (end: 1 3 | 1 5 | 3 5 | 5 ...)"));
}

#[test]
fn every_window_size_can_be_drawn() {
    let mut player = player();
    for key in [Right, Left, Char('a'), Char('?'), Char('n'), Right, Char('n')] {
        press(&mut player, &[key]);
        for (width, height) in (0..50).flat_map(|width| (0..16).map(move |height| (width, height)))
        {
            screen(&mut player, width, height);
        }
        assert!(screen(&mut player, 80, 24).contains("quit"));
    }
}
