//! Which variables mirror which layer, after which phase, and at which look.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use kit::Text;
use kit::scene::{Content, Timeline};

use super::reading::{Reading, Scale, agrees, is_blank};
use super::record::Record;
use super::values::Shape;
use crate::interface::{Host, Result, Snapshot};
use crate::trial::map_all;
use crate::tuning::{FIRST_WATCHED, IRREGULAR_GAMES};

/// By how many visits a look may trail the round whose state it records. One at the end of the game
/// loop trails by none, and one at its top by one. A loop that starts with an idle round adds one.
const LAGS: [usize; 3] = [0, 1, 2];

/// One game: what the rules give, and what the solution held.
pub struct Watched {
    pub timeline: Timeline,
    pub snapshots: Vec<Snapshot>,
    is_passed: bool,
    /// The indices of each look's snapshots.
    by_look: HashMap<usize, Vec<usize>>,
}

impl Watched {
    pub fn new(timeline: Timeline, snapshots: Vec<Snapshot>, is_passed: bool) -> Self {
        let mut by_look: HashMap<_, Vec<_>> = HashMap::new();
        snapshots
            .iter()
            .enumerate()
            .for_each(|(index, it)| by_look.entry(it.look).or_default().push(index));
        Self { timeline, snapshots, is_passed, by_look }
    }

    pub fn truth(&self, moment: usize, layer: usize) -> &Content {
        &self.timeline.moments[moment].layers[layer].content
    }

    fn read(
        &self,
        reading: &Reading,
        snapshot: usize,
        layer: usize,
        round: usize,
    ) -> Option<Content> {
        reading.read(&self.snapshots[snapshot], &self.timeline, (self.truth(0, layer), round))
    }

    /// Whether a variable that had stayed as it was would be wrong at this moment.
    fn is_news(&self, moment: usize, layer: usize) -> bool {
        !agrees(self.truth(moment, layer), self.truth(moment - 1, layer))
    }

    /// Whether another layer holds the same at this moment, as the head and the tail of a snake of one
    /// cell do. A variable that agrees with both could be either.
    fn is_ambiguous(&self, moment: usize, layer: usize) -> bool {
        let (layers, own) = (&self.timeline.moments[moment].layers, self.truth(moment, layer));
        layers.iter().filter(|other| other.content == *own).count() > 1
    }

    fn hits(&self, look: usize) -> &[usize] {
        self.by_look.get(&look).map_or(&[], Vec::as_slice)
    }
}

/// A mirror held against the truth at one moment.
pub struct Sighting {
    pub moment: usize,
    pub snapshot: usize,
    pub seen: Content,
    pub is_right: bool,
}

#[derive(Clone)]
pub struct Mirror<'a> {
    pub reading: Reading<'a>,
    pub layer: usize,
    phase: &'a Text,
    pub look: usize,
    lag: usize,
    irregularity: usize,
    /// Whether the variable holds the state from the start of a game, and is not made anew each round.
    pub is_lasting: bool,
    record: Record,
}

impl<'a> Mirror<'a> {
    /// The best for each layer and phase that has one.
    pub fn learn(host: &dyn Host, watched: &'a [Watched], target: &Watched) -> Result<Vec<Self>> {
        let Some(first) = watched.first() else { return Ok(Vec::new()) };
        let looks: BTreeSet<_> =
            watched.iter().flat_map(|game| game.by_look.keys().copied()).collect();
        let phases: HashSet<_> = watched
            .iter()
            .flat_map(|game| &game.timeline.moments[1..])
            .map(|it| &it.phase)
            .collect();
        // A look inside a branch or a helper can agree by chance, and then take one round for another.
        let games: Vec<_> = watched.iter().chain([target]).collect();
        let least = |phase| looks.iter().map(|&look| irregularity(look, phase, &games)).min();
        let phases: Vec<_> = phases.into_iter().map(|phase| (phase, least(phase))).collect();
        let changing = changing(watched);
        let found = map_all(host, &Vec::from_iter(&looks), |&&look| {
            let phases = phases.iter().filter_map(|&(phase, least)| {
                let own = irregularity(look, phase, &games);
                (own <= least? + IRREGULAR_GAMES).then_some((phase, own))
            });
            let phases: Vec<_> = phases.collect();
            let (mut shapes, mut found) = (shapes(watched, look), Vec::new());
            shapes.retain(|name, _| changing.contains(name) && !phases.is_empty());
            for layer in 0..first.timeline.moments[0].layers.len() {
                let readings = Reading::all(first.truth(0, layer), &shapes);
                for reading in
                    readings.into_iter().filter(|it| is_promising(watched, it, look, layer))
                {
                    for (&(phase, irregularity), lag) in
                        phases.iter().flat_map(|phase| LAGS.map(|lag| (phase, lag)))
                    {
                        let mut mirror = Self {
                            reading,
                            layer,
                            phase,
                            look,
                            lag,
                            irregularity,
                            is_lasting: false,
                            record: Record::default(),
                        };
                        mirror.record = mirror.record_on(watched);
                        let is_kept = mirror.record.says_anything(watched.len())
                            && match first.truth(0, layer) {
                                Content::Board(_) | Content::Cells(_) | Content::Flags(_) => true,
                                _ => mirror.record.is_beyond_chance(),
                            };
                        found.extend(is_kept.then_some(mirror));
                    }
                }
            }
            Ok(found)
        })?;
        let mut rivals: HashMap<_, Vec<Self>> = HashMap::new();
        let mut found: Vec<_> = found.into_iter().flatten().collect();
        while let Some(&Self { reading, layer, .. }) = found.first() {
            let alike = found.extract_if(.., |it| (it.reading, it.layer) == (reading, layer));
            let mut alike: Vec<_> = alike.collect();
            // So few bits agree by chance, unless they are never wrong after some phase.
            let is_sure = alike.iter().any(|it| it.is_clean() && it.record.is_convincing());
            alike.retain(|it| {
                is_sure || it.is_clean() || !matches!(first.truth(0, layer), Content::Flags(_))
            });
            for mirror in trusted(alike) {
                rivals.entry((layer, mirror.phase)).or_default().push(mirror);
            }
        }
        Ok(rivals.into_values().filter_map(|rivals| best(rivals, watched)).collect())
    }

    pub fn comparisons(&self, game: &Watched) -> impl Iterator<Item = Sighting> {
        let moments = game
            .timeline
            .moments
            .iter()
            .enumerate()
            .skip(1)
            .filter(|(_, it)| it.phase == *self.phase);
        moments.zip(game.hits(self.look).iter().skip(self.lag)).map_while(
            move |((moment, own), &snapshot)| {
                let seen = game.read(&self.reading, snapshot, self.layer, own.round)?;
                Some(Sighting {
                    moment,
                    snapshot,
                    is_right: agrees(game.truth(moment, self.layer), &seen),
                    seen,
                })
            },
        )
    }

    /// Its comparisons in one game, up to the first that fails.
    fn sightings(&self, game: &Watched) -> Vec<Sighting> {
        let mut is_right = true;
        self.comparisons(game)
            .take_while(|it| std::mem::replace(&mut is_right, it.is_right))
            .collect()
    }

    /// The same, but past stale state that does no harm: it goes wrong on passing inputs too, and is
    /// right again a round later, before the moment `until`.
    pub fn sightings_that_matter(&self, game: &Watched, until: usize) -> Vec<Sighting> {
        let (mut all, mut kept) = (self.comparisons(game).peekable(), Vec::new());
        while let Some(one) = all.next() {
            let is_wrong = !one.is_right;
            if is_wrong
                && !self.is_clean()
                && all.peek().is_some_and(|next| next.is_right && next.moment < until)
            {
                continue;
            }
            kept.push(one);
            if is_wrong {
                break;
            }
        }
        kept
    }

    /// The first snapshot before `end` at which it holds the layer as the game begins.
    pub fn start(&self, game: &Watched, end: usize) -> Option<Sighting> {
        (0..end).find_map(|snapshot| {
            let seen = game.read(&self.reading, snapshot, self.layer, 0)?;
            let is_right = agrees(game.truth(0, self.layer), &seen);
            is_right.then_some(Sighting { moment: 0, snapshot, seen, is_right })
        })
    }

    /// Whether it never went wrong on an input that passes.
    pub fn is_clean(&self) -> bool {
        self.record.is_clean()
    }

    fn record_on(&self, watched: &[Watched]) -> Record {
        let mut record = Record::default();
        for game in watched {
            let (sightings, kind) = (self.sightings(game), usize::from(game.is_passed));
            let news = sightings
                .iter()
                .filter(|it| it.is_right && game.is_news(it.moment, self.layer))
                .filter(|it| !is_blank(game.truth(it.moment, self.layer)))
                .filter(|it| !game.is_ambiguous(it.moment, self.layer))
                .count();
            record.agreements += news;
            record.agreeing_inputs += usize::from(news > 0);
            let is_change = |it: &Sighting| {
                it.is_right && !agrees(game.truth(it.moment, self.layer), game.truth(0, self.layer))
            };
            record.following_inputs += usize::from(sightings.iter().any(is_change));
            record.missed_at_once += usize::from(sightings.first().is_some_and(|it| !it.is_right));
            record.compared[kind] += usize::from(!sightings.is_empty());
            record.missed[kind] += usize::from(sightings.last().is_some_and(|last| !last.is_right));
        }
        record
    }
}

/// Those to go by, of the mirrors that read one layer in one way.
fn trusted(mut alike: Vec<Mirror>) -> Vec<Mirror> {
    // A phase that goes wrong whenever it does anything leaves little to learn from. Less will do
    // for a variable that is known to mirror the layer after another phase.
    if alike.iter().any(|it| it.record.is_convincing() && it.record.is_plausible()) {
        alike.retain(|it| it.record.is_plausible());
        return alike;
    }
    // The answer may hide such a phase so well that the state goes wrong on passing inputs too.
    // Then the variable is known by an earlier phase, which it has right in every first round.
    let early: Vec<_> =
        alike.iter().filter(|it| it.record.always_starts_right()).map(|it| it.phase).collect();
    let is_late = |it: &Mirror| !early.contains(&it.phase) && it.record.is_seldom_right();
    let is_known = !early.is_empty() && alike.iter().any(is_late);
    alike.retain(|it| is_known && (is_late(it) || it.record.always_starts_right()));
    alike
}

/// The games in which `look` does not keep step with the rounds, or with their `phase`, as in most.
fn irregularity(look: usize, phase: &Text, games: &[&Watched]) -> usize {
    let against = |count: &dyn Fn(&Timeline) -> usize| {
        let mut counts = HashMap::<_, usize>::new();
        for game in games {
            *counts
                .entry(game.hits(look).len().wrapping_sub(count(&game.timeline)))
                .or_default() += 1;
        }
        games.len() - counts.values().max().unwrap_or(&0)
    };
    let of_phase = |it: &Timeline| it.moments.iter().filter(|it| it.phase == *phase).count();
    against(&Timeline::rounds).min(against(&of_phase))
}

/// The variables that take more than one value within a game. Tables and limits mirror nothing.
fn changing(watched: &[Watched]) -> HashSet<&str> {
    let mut names = HashSet::new();
    for game in watched {
        let mut first = HashMap::new();
        for (name, value) in game.snapshots.iter().flat_map(|snapshot| &snapshot.values) {
            if !Arc::ptr_eq(*first.entry(name).or_insert(value), value) {
                names.insert(name.as_str());
            }
        }
    }
    names
}

/// The shape of each variable at a look.
fn shapes(watched: &[Watched], look: usize) -> BTreeMap<&str, Shape> {
    let (mut shapes, mut seen) = (BTreeMap::<_, Shape>::new(), HashSet::new());
    let snapshots = watched
        .iter()
        .take(2 * FIRST_WATCHED)
        .flat_map(|game| game.hits(look).iter().map(|&it| &game.snapshots[it]));
    for (name, value) in snapshots.flat_map(|snapshot| &snapshot.values) {
        if seen.insert((name, Arc::as_ptr(value))) {
            shapes.entry(name.as_str()).or_default().widen(value);
        }
    }
    shapes
}

/// Whether it holds one of the layer's first new values at some early time. Nearly none does.
fn is_promising(watched: &[Watched], reading: &Reading, look: usize, layer: usize) -> bool {
    let eventful = watched.iter().filter_map(|game| {
        let news = (1..game.timeline.moments.len()).filter(|&moment| game.is_news(moment, layer));
        let news: Vec<_> = news.take(LAGS.len()).collect();
        Some((game, game.timeline.moments[*news.last()?].round, news))
    });
    eventful.take(FIRST_WATCHED).any(|(game, round, news)| {
        let early = game.hits(look).iter().take(round + LAGS.len());
        let holds_one = |news: &[usize]| {
            let round = game.timeline.moments[news[0]].round;
            let mut seen = early.clone().map_while(|&it| game.read(reading, it, layer, round));
            seen.any(|seen| news.iter().any(|&it| agrees(game.truth(it, layer), &seen)))
        };
        news.chunks(if reading.is_timed() { 1 } else { news.len() }).any(holds_one)
    })
}

/// Of mirrors that have done equally well, one may look before the phase is over, where the rest of
/// it goes wrong or does nothing. So the latest is trusted, and the earliest that always saw the same
/// is taken, since fewer lines lead up to it.
fn best<'a>(mut rivals: Vec<Mirror<'a>>, watched: &[Watched]) -> Option<Mirror<'a>> {
    if rivals.iter().any(|mirror| mirror.record.is_convincing()) {
        rivals.retain(|mirror| mirror.record.is_convincing());
    }
    let rank = |mirror: &Mirror| {
        (mirror.record.merit(), mirror.reading.scale == Scale::PLAIN, Reverse(mirror.irregularity))
    };
    let top = rivals.iter().map(rank).max()?;
    rivals.retain(|mirror| rank(mirror) == top);
    for mirror in &mut rivals {
        let has_start = |game: &&Watched| {
            let first = game.hits(mirror.look).get(mirror.lag);
            first.is_some_and(|&first| mirror.start(game, first).is_some())
        };
        mirror.is_lasting = 4 * watched.iter().filter(has_start).count() > 3 * watched.len();
    }
    // Only such a variable says which lines have run since it was right.
    if rivals.iter().any(|mirror| mirror.is_lasting) {
        rivals.retain(|mirror| mirror.is_lasting);
    }
    let sightings =
        |mirror: &Mirror| watched.iter().map(|game| mirror.sightings(game)).collect::<Vec<_>>();
    let lateness = |games: &[Vec<Sighting>]| {
        games.iter().filter_map(|own| own.first()).map(|it| it.snapshot).sum::<usize>()
    };
    let mut rivals: Vec<_> =
        rivals.into_iter().map(|mirror| (sightings(&mirror), mirror)).collect();
    rivals.sort_by_key(|(games, _)| lateness(games));
    let latest = &rivals.last()?.0;
    let saw_the_same = |games: &[Vec<Sighting>]| {
        games.iter().zip(latest).all(|(own, other)| {
            own.len() >= other.len() && own.iter().zip(other).all(|(a, b)| a.seen == b.seen)
        })
    };
    rivals.iter().find(|(games, _)| saw_the_same(games)).map(|(_, mirror)| mirror.clone())
}
