//! The way that a piece takes within a step.

use kit::scene::{Pose, Stage, Travel};
use kit::{Direction, Spot};

/// A corner of a route.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Waypoint {
    /// How much of the route lies before it, from 0 to 1.
    pub share: f32,
    /// Where the piece is then, and how it faces from there on.
    pub pose: Pose,
}

/// The corners of a move, from its start to its end.
pub fn route(stage: &Stage, before: Pose, after: Pose, travel: Travel) -> Vec<Waypoint> {
    let bounces = match travel {
        Travel::BouncingOnce => 1,
        Travel::BouncingTwice => 2,
        Travel::Straight | Travel::Jump => 0,
    };
    let in_sight = |pose: Pose| Pose { at: stage.in_sight(pose.at), ..pose };
    let mut poses = vec![in_sight(if travel == Travel::Jump { after } else { before })];
    for _ in 0..bounces {
        let Some(&Pose { at, direction: Some(direction) }) = poses.last() else { break };
        let edge = match direction {
            Direction::Up => Spot { row: 0, ..at },
            Direction::Down => Spot { row: stage.rows as i32 - 1, ..at },
            Direction::Left => Spot { col: 0, ..at },
            Direction::Right => Spot { col: stage.cols as i32 - 1, ..at },
            _ => break,
        };
        poses.push((edge, direction.reversed()).into());
    }
    poses.push(in_sight(after));
    let leg = |ends: &[Pose]| {
        ends[0].at.row.abs_diff(ends[1].at.row) + ends[0].at.col.abs_diff(ends[1].at.col)
    };
    let length = |corners: usize| poses[..corners].windows(2).map(leg).sum::<u32>() as f32;
    let share = |index| match length(poses.len()) {
        0.0 => index as f32 / (poses.len() - 1) as f32,
        whole => length(index + 1) / whole,
    };
    poses.iter().enumerate().map(|(index, &pose)| Waypoint { share: share(index), pose }).collect()
}

/// The row, column and direction when `share` of `route` is done.
pub fn along(route: &[Waypoint], share: f32) -> (f32, f32, Option<Direction>) {
    let next = route.iter().position(|turn| turn.share > share).unwrap_or(route.len() - 1).max(1);
    let (from, to) = (route[next - 1], route[next]);
    let part = ((share - from.share) / (to.share - from.share).max(f32::EPSILON)).min(1.0);
    let between = |from: i32, to: i32| from as f32 + (to - from) as f32 * part;
    let (start, end) = (from.pose.at, to.pose.at);
    (between(start.row, end.row), between(start.col, end.col), from.pose.direction)
}
