//! What holds of a map that a solution could get wrong.

use super::case::{EXAM_SIDE, Tunnels};
use super::rules::{AsStated, Rules, openings};
use crate::base::text;
use crate::puzzle::Fact;

pub(super) fn of(tunnels: &Tunnels) -> Vec<Fact> {
    let visits = AsStated.visits(tunnels, &[]);
    let early = visits.iter().filter(|visit| visit.hour < tunnels.hours);
    let ways = early.flat_map(|visit| {
        openings(tunnels, visit.at).iter().map(|&heading| (heading, visit.at.step(heading)))
    });
    let is_closed = |(heading, to): (crate::Heading, _)| {
        let sides = openings(tunnels, to);
        !sides.is_empty() && !sides.contains(&heading.reversed())
    };
    let an_hour_later = super::solve(&Tunnels { hours: tunnels.hours + 1, ..tunnels.clone() });
    let mut facts = Fact::holding([
        (tunnels.hours == 1, "L is 1", "L이 1일 때"),
        (
            visits.len() == 1,
            "the fugitive cannot leave the manhole",
            "탈주범이 맨홀을 벗어나지 못할 때",
        ),
        (
            visits.len() > 1,
            "the fugitive can leave the manhole",
            "탈주범이 맨홀을 벗어날 수 있을 때",
        ),
        (
            an_hour_later > visits.len() as u64,
            "the hours run out before the tunnels do",
            "터널이 끝나기 전에 시간이 다 될 때",
        ),
        (
            ways.clone().any(is_closed),
            "a pipe opens towards a closed side of another",
            "터널이 이웃 터널의 막힌 쪽을 향할 때",
        ),
        (
            ways.clone().any(|(_, to)| tunnels.pipes.at(to).is_none()),
            "a pipe opens towards the edge of the map",
            "터널이 지도 바깥을 향해 뚫려 있을 때",
        ),
        (tunnels.rows() != tunnels.cols(), "N and M differ", "N과 M이 다를 때"),
        (tunnels.rows() == EXAM_SIDE, "N is the largest allowed", "N이 최댓값일 때"),
        (tunnels.cols() == EXAM_SIDE, "M is the largest allowed", "M이 최댓값일 때"),
    ]);
    let met =
        (1..=7).filter(|&pipe| visits.iter().any(|visit| tunnels.pipes.at(visit.at) == Some(pipe)));
    facts.extend(met.map(|pipe| {
        Fact(text!(
            "the fugitive can reach a pipe {pipe}",
            "탈주범이 {pipe}번 터널에 닿을 수 있을 때"
        ))
    }));
    facts
}
