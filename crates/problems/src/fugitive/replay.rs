//! The plain rules as scenes: a step for each hour in which the fugitive gets further.

use std::collections::HashSet;

use kit::puzzle::Request;
use kit::scene::{Figure, Piece, Recorder, Replay, Stage, Stroke, Tile, Tone};
use kit::{Heading, Outcome, Spot, Text, counted, text};

use super::case::Tunnels;
use super::rules::{OPENINGS, Rules, Visit, openings};

const REACHED: Tone = Tone::Orange;

pub(super) fn replay(tunnels: &Tunnels, request: &Request<'_, Tunnels>) -> Result<Replay, Text> {
    let stage = Stage {
        first: Spot::at(0, 0),
        key: text!(
            "Rows and columns count from 0, as R and C do.",
            "행과 열은 R, C와 마찬가지로 0부터 셉니다."
        ),
        ..Stage::new(tunnels.pipes.rows(), tunnels.pipes.cols(), text!("square count", "칸 수"))
    };
    request.record(stage, |rules, recorder| {
        lay_out(tunnels, recorder);
        let zone = recorder.zone(REACHED, '*', text!("within his reach", "갈 수 있는 칸"));
        let mut visits = rules.visits(tunnels, request.earlier);
        visits.sort_by_key(|visit| visit.hour);
        let mut count = 0;
        for hour in 1..=visits.last().map_or(1, |visit| visit.hour) {
            let new = visits[count..].partition_point(|visit| visit.hour == hour);
            for visit in &visits[count..count + new] {
                recorder.cover(zone, [visit.at]);
                if visit.from != visit.at {
                    recorder.line(visit.from, visit.at, REACHED, Stroke::Solid);
                }
            }
            count += new;
            let place = recorder.place(tunnels.manhole);
            let caption = match (hour, new) {
                (1, _) => text!("Hour 1: the fugitive is at the manhole in {place}.", "1시간째: 탈주범이 {place}의 맨홀에 있습니다."; place),
                (_, 0) => text!("Hour {hour}: he can reach no new square.", "{hour}시간째: 새로 갈 수 있는 칸이 없습니다."),
                (_, 1) => text!("Hour {hour}: he can reach 1 more square.", "{hour}시간째: 갈 수 있는 칸이 1개 늘어납니다."),
                _ => text!("Hour {hour}: he can reach {new} more squares.", "{hour}시간째: 갈 수 있는 칸이 {new}개 늘어납니다."),
            };
            recorder.step(count as i64, caption);
        }
        let caption = show_limits(tunnels, rules, &visits, recorder);
        recorder.step(count as i64, caption);
        Outcome::Answer(count as i64)
    })
}

fn lay_out(tunnels: &Tunnels, recorder: &mut Recorder<'_>) {
    let tiles: Vec<_> = (OPENINGS.iter().enumerate())
        .map(|(pipe, sides)| match pipe {
            0 => Tile::new(Figure::Blank, Tone::Grey, pipe, Text::default()),
            _ => {
                let figure = Figure::Pipe(Heading::ALL.map(|heading| sides.contains(&heading)));
                Tile::new(figure, Tone::Grey, pipe, text!("pipe", "터널"))
                    .called(Text::new("a pipe", "터널"))
            }
        })
        .collect();
    tunnels.pipes.entries().for_each(|(at, pipe)| recorder.paint(at, &tiles[pipe as usize]));
    let fugitive = Piece::new(Figure::Person, Tone::Red, text!("the fugitive", "탈주범"));
    recorder.enter(0, Piece { scale: 70, ..fugitive }, tunnels.manhole);
}

/// Tints the pipes just beyond `visits`, and says what keeps the fugitive out of them.
fn show_limits(
    tunnels: &Tunnels,
    rules: &dyn Rules,
    visits: &[Visit],
    recorder: &mut Recorder<'_>,
) -> Text {
    let mut shown: HashSet<_> = visits.iter().map(|visit| visit.at).collect();
    let linked = visits.iter().flat_map(|&visit| rules.onward(tunnels, visit)).map(|next| next.at);
    let late: Vec<_> = linked.filter(|&at| shown.insert(at)).collect();
    let faced = visits.iter().flat_map(|visit| {
        openings(tunnels, visit.at).iter().map(|&heading| visit.at.step(heading))
    });
    let closed: Vec<_> =
        faced.filter(|&at| !openings(tunnels, at).is_empty() && shown.insert(at)).collect();

    let caption = why(tunnels.hours, visits.len(), !late.is_empty(), recorder.is_mistaken());
    if !late.is_empty() {
        let zone = recorder.zone(
            Tone::Blue,
            '+',
            text!("reached only in a later hour", "시간이 더 있어야 가는 칸"),
        );
        recorder.cover(zone, late);
    }
    if !closed.is_empty() {
        let zone =
            recorder.zone(Tone::Purple, 'x', text!("closed towards him", "들어가는 쪽이 막힌 칸"));
        recorder.cover(zone, closed);
    }
    caption
}

fn why(hours: usize, count: usize, goes_on: bool, is_mistaken: bool) -> Text {
    let squares = counted(count, "square");
    if count == 0 {
        return text!(
            "The search counts no square, so the output is 0.",
            "탐색에서 센 칸이 없으므로 출력은 0입니다."
        );
    }
    // A mistaken search may stop for another reason than the time or the pipes.
    if is_mistaken {
        return text!(
            "The solution's search ends, having counted {squares}.",
            "이 풀이의 탐색은 {count}칸을 세고 끝납니다."
        );
    }
    let limit = if goes_on {
        text!("The tunnels go on, but the time is up.", "터널은 더 이어지지만 시간이 다 됐습니다.")
    } else {
        text!("No link leads further.", "더 이어진 터널은 없습니다.")
    };
    text!(
        "At hour {hours} he could be on {squares}.",
        "{hours}시간째에 탈주범이 있을 수 있는 칸은 {count}개입니다."
    )
    .then(&limit)
}
