//! The player's screen. In a small window the board keeps its room and the words give way.

use kit::scene::{Replay, Tone};
use kit::{Spot, text};
use ratatui_core::buffer::Buffer;
use ratatui_core::layout::{Constraint, Layout, Rect};
use ratatui_core::style::{Style, Stylize};
use ratatui_core::text::{Line, Span, Text as Lines};
use ratatui_core::widgets::Widget;
use render::replay::glyph::Alphabet;
use render::replay::{plain, words};
use render::{table, wrap};

use super::board::{Board, Viewport, style};
use super::state::Player;
use crate::console::{lang, say, tr};

/// With more pieces than this, following the first would only make the view jump about.
const MAX_FOLLOWED_PIECES: usize = 5;
/// The lines that a window needs before each of these is worth its room.
const LINES_FOR_KEYS: u16 = 8;
const LINES_FOR_LEGEND: u16 = 20;
const LINES_FOR_MISTAKE: u16 = 26;

pub fn draw(player: &mut Player<'_>, buffer: &mut Buffer) {
    let area = buffer.area;
    let [main, status, keys] = Layout::vertical([
        Constraint::Fill(1),
        Constraint::Length(1),
        Constraint::Length((area.height >= LINES_FOR_KEYS).into()),
    ])
    .areas(area);
    if player.shows_help {
        return Lines::from(help()).render(area, buffer);
    }
    let mut can_scroll = false;
    match &player.loaded {
        Ok(loaded) => {
            seek_bar(player, &loaded.titled.replay, status.width).render(status, buffer);
            can_scroll = boards(player, main, buffer);
        }
        Err(reason) => {
            let number = player.cases.index + 1;
            let message = text!("Case {number}: {reason}", "케이스 {number}: {reason}"; reason);
            Lines::from(wrapped(&say(&message), area.width, Style::new())).render(main, buffer);
        }
    }
    hints(player, can_scroll, keys.width).render(keys, buffer);
}

fn wrapped(words: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    wrap(words, width.into()).into_iter().map(|line| Line::styled(line, style)).collect()
}

/// Draws all above the seek bar, and says whether the board is larger than its window.
fn boards(player: &mut Player<'_>, area: Rect, buffer: &mut Buffer) -> bool {
    let (share, number, alphabet) = (player.share(), player.step, player.alphabet);
    let Ok(loaded) = &mut player.loaded else { return false };
    let (titled, replay) = (&loaded.titled, &loaded.titled.replay);
    let mut top =
        vec![Line::from(vec![say(&titled.title).bold(), "  ".into(), say(&titled.source).dim()])];
    if let Some(mistake) = words::mistake(replay).filter(|_| area.height >= LINES_FOR_MISTAKE) {
        top.extend(wrapped(&say(&mistake), area.width, Style::new().dim()));
    }
    if let Some(difference) = words::difference(titled) {
        top.extend(wrapped(&say(&difference), area.width, style(Tone::Yellow)));
    }
    top.truncate(usize::from(area.height / 4));
    let legend = plain::legend(replay, alphabet, lang())
        .into_iter()
        .filter(|_| area.height >= LINES_FOR_LEGEND);
    let legend: Vec<_> =
        legend.flat_map(|line| wrapped(&line, area.width, Style::new().dim())).take(3).collect();
    let heights = [
        Constraint::Length(top.len() as u16),
        Constraint::Fill(1),
        Constraint::Length(legend.len() as u16),
    ];
    let [above, middle, below] = Layout::vertical(heights).areas(area);
    Lines::from(top).render(above, buffer);
    Lines::from(legend).render(below, buffer);

    let columns =
        Layout::horizontal(replay.plays().map(|_| Constraint::Fill(1))).spacing(2).split(middle);
    // The last caption is the longest, since it also says why that is the answer.
    let endings = replay.plays().filter_map(|play| play.steps.last());
    let longest =
        endings.map(|step| wrapped(&say(&step.caption), columns[0].width, Style::new()).len());
    let usual = if columns[0].width < 50 { 3 } else { 2 }.min(middle.height / 4);
    let caption_height = usual.max((longest.max().unwrap_or(0) as u16).min(middle.height / 3));
    let room = Rect { height: middle.height.saturating_sub(1 + caption_height), ..columns[0] };
    let viewport = Viewport::new(replay, loaded.extent, loaded.has_diagonals, alphabet, room);
    let spare = room.height.saturating_sub(viewport.height());
    let parting = replay.parting().filter(|parting| parting.step == number);
    for (side, (play, scene)) in replay.plays().zip(&mut loaded.scenes).enumerate() {
        let step = scene.seek(play, number);
        let difference = parting.and_then(|parting| parting.spots[side]);
        if side == 0 {
            let only = scene
                .pieces
                .first()
                .filter(|_| scene.pieces.len() == 1)
                .and_then(|pose| Some((*pose)?.at));
            let focus = difference
                .or(only)
                .or(step.links.first().map(|link| link.to))
                .or(step.marks.first().map(|mark| mark.at))
                .or_else(|| {
                    let few = scene
                        .pieces
                        .iter()
                        .flatten()
                        .filter(|_| scene.pieces.len() <= MAX_FOLLOWED_PIECES);
                    few.map(|pose| pose.at)
                        .find(|at| at.index(replay.stage.rows, replay.stage.cols).is_some())
                });
            player.scroll = scrolled(player.scroll, focus.filter(|_| player.follows), viewport);
        }
        let gap = u16::from(spare >= 2);
        let heights = [
            (spare - 2 * gap) / 3,
            1,
            gap,
            viewport.height().min(room.height),
            gap,
            caption_height,
        ];
        let [_, head, _, board, _, caption] =
            Layout::vertical(heights.map(Constraint::Length)).areas(columns[side]);
        let mut score_line = vec![
            format!("{} ", say(&replay.stage.score_name)).dim(),
            step.score.to_string().bold(),
        ];
        let end = words::outcome(&play.outcome);
        score_line.push(say(&text!("  (end: {end})", "  (최종: {end})"; end)).dim());
        if replay.wrong.is_some() {
            score_line.insert(
                0,
                Span::styled(
                    say(&words::SIDES[side]) + "  ",
                    style([Tone::Green, Tone::Red][side]).bold(),
                ),
            );
        }
        // A centred line that is too long would lose both its ends.
        while score_line.len() > 1
            && score_line.iter().map(Span::width).sum::<usize>() > head.width.into()
        {
            score_line.pop();
        }
        Line::from(score_line).centered().render(head, buffer);
        Lines::from(wrapped(&say(&step.caption), caption.width, Style::new()))
            .centered()
            .render(caption, buffer);
        let corner = Spot {
            row: viewport.extent[0].row + player.scroll.row,
            col: viewport.extent[0].col + player.scroll.col,
        };
        let (step, share) =
            if number > play.last_step() { (play.last_step(), 1.0) } else { (number, share) };
        Board { replay, play, scene, step, share, difference, alphabet, viewport, corner }
            .draw(board, buffer);
    }
    viewport.max_scroll() != Spot::at(0, 0)
}

/// `scroll` kept on the board, and moved to put `focus` in the middle if it is near the edge or beyond.
fn scrolled(scroll: Spot, focus: Option<Spot>, viewport: Viewport) -> Spot {
    let along = |axis: fn(Spot) -> i32| {
        let (first, window) = (axis(scroll), axis(viewport.window));
        let place = focus.map(|focus| axis(focus) - axis(viewport.extent[0]));
        let hidden = place
            .filter(|place| !(first + window / 5..first + window - window / 5).contains(place));
        hidden.map_or(first, |place| place - window / 2).clamp(0, axis(viewport.max_scroll()))
    };
    Spot { row: along(|spot| spot.row), col: along(|spot| spot.col) }
}

fn seek_bar(player: &Player<'_>, replay: &Replay, width: u16) -> Line<'static> {
    let (step, last) = (player.step, replay.last_step());
    let state = if player.is_playing { tr("playing", "재생") } else { tr("paused ", "멈춤") };
    let digits = last.to_string().len();
    let head = match player.typed {
        Some(typed) => say(&text!("go to step {typed} (Enter) ", "{typed}단계로 이동 (Enter) ")),
        None => format!("{state} {step:>digits$}/{last} "),
    };
    let (head, tail) = (head.bold(), Span::raw(format!(" {}x", player.speed())));
    let length = usize::from(width).saturating_sub(head.width() + tail.width());
    let place = |step: usize| step * length.saturating_sub(1) / last.max(1);
    let [done, here, ahead] =
        if player.alphabet == Alphabet::Codes { ["=", "O", "-"] } else { ["━", "╋", "─"] };
    let bar = (0..length).map(|at| match at {
        _ if at == place(step) => Span::styled(here, style(Tone::Blue).bold()),
        _ if replay.parting().is_some_and(|parting| at == place(parting.step)) => {
            Span::styled("!", style(Tone::Red).bold())
        }
        _ if at < place(step) => Span::styled(done, style(Tone::Blue)),
        _ => ahead.dim(),
    });
    [head].into_iter().chain(bar).chain([tail]).collect()
}

/// As many of the keys that are of use here as fit, the most needed first.
fn hints(player: &Player<'_>, can_scroll: bool, width: u16) -> Line<'static> {
    let has_parting =
        player.loaded.as_ref().is_ok_and(|loaded| loaded.titled.replay.parting().is_some());
    let keys = [
        (true, "q", tr("quit", "종료")),
        (true, "?", tr("keys", "도움말")),
        (true, "Space", tr("play", "재생")),
        (true, "←→", tr("step", "단계")),
        (has_parting, "d", tr("difference", "달라지는 곳")),
        (can_scroll, "hjkl", tr("scroll", "스크롤")),
        (player.cases.count > 1, "n p", tr("case", "케이스")),
        (true, "+ -", tr("speed", "속도")),
    ];
    let mut line = Line::default();
    for (_, key, action) in keys.into_iter().filter(|key| key.0) {
        let hint = [key.bold(), format!(" {action}  ").dim()];
        if line.width() + hint[0].width() + hint[1].width() <= usize::from(width) + 2 {
            line.extend(hint);
        }
    }
    line
}

fn help() -> String {
    let rows = [
        ["Space", tr("play or pause", "재생 또는 멈춤")],
        ["← →", tr("one step back or on", "한 단계 앞뒤로")],
        ["PgUp PgDn", tr("ten steps", "열 단계 앞뒤로")],
        ["Home End", tr("the first or last step", "처음 또는 끝으로")],
        ["0-9 Enter", tr("the step of that number", "그 번호의 단계로")],
        ["d", tr("the first difference", "처음 달라지는 곳으로")],
        ["+ -", tr("faster or slower", "빠르게 또는 느리게")],
        ["n p", tr("the next or previous case", "다음 또는 이전 케이스")],
        ["h j k l", tr("scroll; also ↑ ↓ and Shift with ← →", "스크롤. ↑ ↓와 Shift+← →도 됩니다")],
        ["a", tr("plain ASCII, if shapes do not line up", "ASCII로 그리기(도형의 줄이 어긋날 때)")],
        ["*2", tr("on the board: two pieces share the cell", "보드의 표시: 한 칸에 둘이 있음")],
        ["[ ]", tr("on the board: the first difference", "보드의 표시: 처음 달라지는 칸")],
        ["q Esc", tr("close this help, or quit", "도움말 닫기 또는 종료")],
    ];
    table(rows.map(|row| row.map(String::from).to_vec()), " ")
}
