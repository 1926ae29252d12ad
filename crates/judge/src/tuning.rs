//! Every number that steers the judge, with its reason.

use std::time::Duration;

use kit::{MB, Rng};

const fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

// ---- How large an input is. These count the tokens that it has beyond the problem's smallest case.

/// About a 10 × 10 board or twenty records, for a whole file. A program that ends needs neither much
/// time nor much stack for that.
pub const TINY_TOKENS: usize = 100;
/// About a 14 × 14 board, for each case: what still fits a terminal and can be followed by hand.
pub const SMALL_TOKENS: usize = 175;
/// A string of a million letters is no small input, so this many bytes count as a token at least.
pub const TOKEN_BYTES: usize = 20;
/// A number of more digits may itself be the size of the work, as a count of rounds is.
pub const MODEST_DIGITS: usize = 2;
/// Models play by the plain rules, and all of them on a larger file would take seconds.
pub const MODELLED_TOKENS: usize = 1000;

// ---- The inputs that are tried.

/// A part of the list of random cases.
pub struct Tier {
    pub cases: usize,
    /// Larger cases cost far more each, and a file of many would take long to shrink.
    pub cases_per_file: usize,
    /// Its sizes begin where the tier before ends. They go this far above the least size, but no
    /// further than `percent` of the way to the largest: where sizes span little, as in an
    /// exponential search, each step costs much.
    pub reach: usize,
    pub percent: usize,
    /// Each case is the shortest of this many. The largest inputs, which come later, are crowded.
    pub draws: usize,
    /// The part of [`LIST_TIME`] that is kept for it, in percent. So a solution that is too slow for
    /// the whole list still meets every tier, whichever of them it is slow on.
    pub time_percent: u32,
}

/// The list that every solution meets. Most cases are small, since rare coincidences are common on
/// a small board. The others are for faults that need room, such as a long run or a second bounce.
pub const TIERS: [Tier; 4] = [
    Tier {
        cases: 1500,
        cases_per_file: 50,
        reach: LOW_SIZES,
        percent: 40,
        draws: 1,
        time_percent: 40,
    },
    Tier { cases: 400, cases_per_file: 25, reach: 10, percent: 60, draws: 1, time_percent: 20 },
    Tier { cases: 100, cases_per_file: 10, reach: 23, percent: 80, draws: 1, time_percent: 15 },
    Tier {
        cases: 18,
        cases_per_file: 3,
        reach: usize::MAX,
        percent: 100,
        draws: 3,
        time_percent: 25,
    },
];
/// With fewer inputs and no generator, a problem has only its samples, which wrong solutions pass.
pub const LEAST_FIXED_INPUTS: usize = 10;
/// Cases of the shape `limits` that follow the list. Each reaches only some of the limits.
pub const LIMIT_CASES: usize = 50;
/// Tries at a case that is neither disputed nor in the list already. The smallest sizes have few.
pub const REDRAWS: usize = 20;
/// Nearly all faults show in the first of this many parts of the list, which has only the lowest
/// sizes. Slowdowns and stack overflows are looked for next, and the rest of the list after them.
/// A solution that has passed fewer cases than one such part has is not accepted.
pub const EARLY_SHARE: usize = 10;
/// How far above the least size the lowest sizes go.
pub const LOW_SIZES: usize = 4;
/// Where a problem has fewer small inputs than this, its smallest stand in for them.
pub const LEAST_LOW_STOCK: usize = 48;
/// Where sizes span less than this, even the lowest can be harsh.
pub const WIDE_SIZES: usize = 20;
/// Sizes fall within each run of this many cases, so that a small board often follows a larger one
/// and meets what that left behind.
pub const FALLING_RUN: usize = 5;
/// Cases drawn before a search among models gives up. Every modelled mistake shows well within it.
pub const MODEL_DRAWS: usize = 12_000;
/// Cases in a file that is searched for a witness: some mistakes need an earlier case or two.
pub const WITNESS_FILE_CASES: usize = 3;
/// Files shrunk for each witness. Shrinking can end in a dead end, and a second start escapes most.
pub const WITNESS_STARTS: usize = 2;
/// Witnesses share a file up to this many cases, since starting a process costs more than all of
/// them do. More would only have to be shrunk away again.
pub const WITNESSES_PER_FILE: usize = 8;

/// Each use of random numbers has its own stream, so that evidence comes from inputs that the search
/// has not tried.
#[derive(Clone, Copy)]
pub enum Seed {
    Random = 1,
    Largest,
    Witness,
    Slowdown,
    Exposing,
    Controls,
    Decisive,
    Clues,
    Survey,
    Locating,
    Partial,
    Recognising,
}

impl Seed {
    pub fn rng(self) -> Rng {
        Rng::new(self as u64)
    }
}

// ---- How much is tried. Effort is counted in inputs. The caps on it are in the CPU time of the
// runs, which neither other load nor the number of cores changes much.

/// Items handed out at once for each worker: enough that none waits long for the slowest.
pub const BATCH: usize = 16;
/// What the judge itself spends on an input, for each of its tokens. It counts as the run's.
pub const TOKEN_TIME: Duration = Duration::from_nanos(200);
/// The list is given up after this long. A solution of ordinary speed needs a twentieth of it.
pub const LIST_TIME: Duration = ms(60_000);
/// A solution that needs more than this for it meets the largest inputs before the rest of it.
pub const BRISK_LIST_TIME: Duration = ms(4000);
/// It goes on for up to this many times as long while too few cases have passed for a verdict.
pub const LIST_OVERTIME: u32 = 3;
/// The CPU time of a compiled program, an interpreter and a virtual machine that do nothing. Only
/// first guesses: runs are measured.
pub const INSTANT_START: Duration = ms(5);
pub const QUICK_START: Duration = ms(40);
pub const SLOW_START: Duration = ms(150);
/// Warm runs are given up after this many hangs that a fresh process does not have. A JIT compiler
/// or a collector can cause a few, until brief runs have doubled past its pauses.
pub const WARM_FALSE_ALARMS: u32 = 5;

// ---- How long one run is given.

/// The cap on computing and sleeping together is this share of the limit, and this much more for a
/// slow disk. It ends a program that sleeps.
pub const WALL_SHARE: f64 = 1.25;
pub const WALL_MARGIN: Duration = ms(750);
/// The same cap on a shorter run, as a multiple of the one on CPU time.
pub const WALL_FACTOR: u32 = 2;
/// A brief run gets this many times what similar inputs took, and that doubles at each false alarm.
pub const BRIEF_FACTOR: u32 = 2;
/// Added to a brief run's caps. CPU time is sampled in ticks of 10 ms, and sleep in 100 ms windows.
pub const BRIEF_CPU_MARGIN: Duration = ms(30);
pub const BRIEF_WALL_MARGIN: Duration = ms(100);
/// An input counts as similar to one with up to this many times its tokens.
pub const SIMILAR_FACTOR: usize = 2;
/// A JIT compiler's warm-up costs this many start-ups.
pub const WARM_UP_STARTS: u32 = 4;
/// A file of many cases is allowed a warm-up for each thousand tokens, as more code grows hot, but
/// only so many: beyond that it is all compiled.
pub const TOKENS_PER_WARM_UP: f64 = 1000.0;
pub const MOST_WARM_UPS: f64 = 4.0;
/// Above this share of the limit, sharing the machine could decide the verdict, and so could a
/// slower judge. Such a run is measured again alone, and earns a warning.
pub const NEAR_LIMIT: f64 = 0.8;
/// A run alone goes on to this share of the limit. One that ends by then missed by no more than
/// timing noise, and gets a second chance.
pub const OVERTIME: f64 = 1.15;
/// A pass near the limit is measured again only if it is this much slower than the slowest so far.
pub const NEW_WORST: f64 = 1.1;
/// From this limit on, a full file is run alone at once: timing out twice would be too long a wait.
pub const LONG_LIMIT: Duration = ms(10_000);
/// A suspected hang that ends after this many times the solution's quickest run shows that the
/// solution is slow on some small inputs, and not just slow to start.
pub const SLOW_INPUT_FACTOR: u32 = 4;
/// Before it is taken for a hang, a warm run that was cut short gets this many times as long, within
/// these bounds.
pub const SECOND_CHANCE_FACTOR: u32 = 6;
pub const SECOND_CHANCE: [Duration; 2] = [ms(300), ms(1500)];
/// A loop that can be shown to repeat itself is shown to well within this time.
pub const PROOF_TIME: Duration = ms(1000);
/// A disputed input is tiny, and a hang on it is not worth the wait.
pub const DISPUTED_TIME: Duration = ms(1000);
/// How long a program that floods its output is given to end when that is thrown away.
pub const FLOOD_TIME: Duration = ms(1000);
/// Sanitizers about double a program's time and triple its memory.
pub const EXPERIMENT_TIME: Duration = ms(2000);
pub const EXPERIMENT_MEMORY_FACTOR: u64 = 3;
/// The stack where only the memory limit bounds it: most of the usual 256 MB.
pub const ROOMY_STACK: u64 = 200 * MB;
/// A sanitized build fills this much stack quickly, and a larger one only makes its trace slower.
pub const SANITIZED_STACK: u64 = 8 * MB;

// ---- What is remembered of earlier runs. A long search would otherwise fill the memory.

pub const REMEMBERED_TRIALS: usize = 2000;
pub const REMEMBERED_OUTPUT_BYTES: usize = 100_000;

// ---- Harsh inputs and slowdowns.

/// Slowness on a harsh input changes no verdict, so it gets only one part in this many of the limit.
pub const HARSH_SHARE: u32 = 3;
/// One case of dozens that takes this long has earned its warning.
pub const HARSH_CASE_TIME: Duration = ms(1000);
/// A whole harsh file's time is estimated from cases that take one part in this many of the limit.
pub const HARSH_SAMPLE_SHARE: f64 = 5.0;
/// A slowdown shows at this ratio of the two times, which other load on the machine cannot cause.
pub const SLOWDOWN_RATIO: u32 = 3;
/// It needs this gap too, since times of a few ticks have any ratio.
pub const SLOWDOWN_GAP: Duration = ms(150);
/// A time below this may be one hiccup of the machine, and is cheap to measure again.
pub const HICCUP: Duration = ms(1000);
/// The ratio where the costly run was stopped, and would have taken longer still.
pub const STOPPED_RATIO: u32 = 2;
/// The ratio where the slowdown only tips the time over the limit. Both runs are then made alone,
/// and the cheap one twice.
pub const TIPPING_RATIO: f64 = 1.4;

// ---- A tool that is slower than the real judge's, once it has run out of time on a file.

/// Each case gets one part in this many of the limit before an endless loop is looked for.
pub const SINGLE_CASE_SHARE: u32 = 4;
/// And then this many times the limit, which the real judge gives to dozens of cases together.
pub const SINGLE_CASE_FACTOR: u32 = 3;
/// After this many cases, no further one is started once they have taken the limit between them.
pub const LEAST_SINGLE_CASES: usize = 4;

// ---- Shrinking. It goes on until no simpler input fails, unless its runs take this long.

pub const SHRINK_TIME: Duration = ms(16_000);
/// An input that runs out of time is likely to be large for good reason, and so is a small one where
/// others have been seen to take long and end.
pub const SHRINK_LARGE_HANG: Duration = ms(2000);
/// Brief runs get longer as simpler inputs end slowly. By this factor, it is likely to be slowness too.
pub const SHRINK_SLOWING_FACTOR: u32 = 2;
/// A simpler input that takes this many times as long has met another fault.
pub const SHRINK_RUN_FACTOR: u32 = 3;
/// How many of a case's simpler forms are looked through for a particular kind. A case has hundreds,
/// and the cuts that matter come first.
pub const NEIGHBOURS: usize = 60;
/// Smaller forms of each case when two are shrunk together. Every pair is a run.
pub const PAIRED_NEIGHBOURS: usize = 12;

// ---- Evidence for a cause.

/// With fewer fresh inputs that show a mistake, or that do not, it is never named.
pub const LEAST_EVIDENCE: usize = 4;
/// Fresh inputs that should show a mistake: twice the least, in case some turn out to say nothing.
pub const EXPOSING_INPUTS: usize = 8;
/// Shrunk ones say less each, so there are more.
pub const SHRUNK_EXPOSING_INPUTS: usize = 12;
/// Each hang is a wait, so there are fewer.
pub const HANGING_EXPOSING_INPUTS: usize = 6;
/// Files shrunk for each one that is wanted, since many shrink to the same.
pub const SHRINKS_PER_INPUT: usize = 2;
/// Fresh inputs on which a mistake should do no harm.
pub const CONTROL_INPUTS: usize = 8;
/// Cases in such a fresh file: every further answer that a model predicts is evidence for free.
pub const EXPOSING_FILE_CASES: usize = 4;
/// Files searched for one that tells two mistakes apart, and their cases: two, for what one case
/// leaves over to the next. Mistakes that agree on this many are as good as the same.
pub const DECISIVE_FILES: usize = 2000;
pub const DECISIVE_FILE_CASES: usize = 2;
/// A file with more cases has not been shrunk, so that each passing alone proves nothing.
pub const LEFT_OVER_CASES: usize = 5;
/// Fresh inputs that must all crash before a solution is asked whether it is for this problem at
/// all. Among so many are square boards and oblong ones, and empty and full ones.
pub const ALWAYS_CRASHES: usize = 30;
/// A model that fits only roughly is tried on this many ordinary inputs on which it goes wrong. A
/// solution that passes more than one in `ROUGH_PASS_SHARE` of them does not have its mistake.
pub const ROUGH_INPUTS: usize = 24;
pub const ROUGH_PASS_SHARE: usize = 4;
/// Where there are several faults, a mistake must predict this many in a hundred of its smallest
/// inputs, and of their near misses. More than a few such guesses help nobody.
pub const AGREEING_PERCENT: [usize; 2] = [90, 60];
pub const MOST_OTHER_CAUSES: usize = 2;
/// A counterexample is run again this often to see whether its result varies, or as often as fits
/// in this time.
pub const RERUNS: usize = 12;
pub const RERUN_TIME: Duration = ms(300);
/// Inputs on which a solution must print the same before it is said to ignore them.
pub const IGNORED_INPUTS: usize = 4;
/// Fresh inputs among which failing and passing ones are sought for the sanitizers, and how many
/// of each kind those are run on.
pub const SURVEY_INPUTS: usize = 100;
pub const SANITIZED_INPUTS: usize = 6;

// ---- Clues.

/// Fresh cases from which those with and without a fact are picked.
pub const CLUE_POOL: usize = 1000;
/// Inputs with a fact that are run to see how often they fail, unless `CLUE_FAILURES` do sooner.
pub const CLUE_TRIES: usize = 120;
pub const CLUE_FAILURES: usize = 8;
/// So many inputs without the fact must pass that chance would do it only once in this many times.
pub const CLUE_ODDS: f64 = 200.0;
/// And never fewer than this, since a rate from a few runs is rough.
pub const CLUE_LEAST_PASSES: usize = 30;
/// Warm runs are cheap enough for this many.
pub const CLUE_WARM_PASSES: usize = 300;
/// No further fact is tested once the runs for clues have taken this long.
pub const CLUE_TIME: Duration = ms(2500);
/// The facts in a clue. A longer list hides the one that matters.
pub const CLUE_FACTS: usize = 3;

// ---- Searching the source.

/// Longer than this, a person starts to look for themselves.
pub const LOCATE_TIME: Duration = ms(9000);
/// That is counted in work. The clock ends a search only after this many times as long.
pub const LOCATE_CLOCK_FACTOR: u32 = 5;
/// What each byte that a run prints counts for.
pub const PRINTING_PRICE: Duration = Duration::from_nanos(50);
/// Steps leave out what a library does. So a run that takes this much more CPU time than its price
/// counts for half of that time, as one of two cores. The first is longer than a JIT compiler
/// pauses, and the second is for a run of at least so many steps.
pub const UNPRICED_TIME: [Duration; 2] = [ms(150), ms(30)];
pub const LONG_RUN_STEPS: u32 = 10_000;
/// What has been done is added up after so many edits, and after so many inputs of the survey.
pub const COUNTED_EDITS: usize = 128;
pub const COUNTED_INPUTS: usize = 12;
/// Among thousands of edits, some pass a handful of inputs by chance. With fewer cases than this,
/// none is looked for.
pub const LEAST_PROOF: usize = 30;
/// Failing inputs from the search that are used again. A rare fault has few others.
pub const KEPT_FAILURES: usize = 8;
/// Inputs that are run before any edit is. More are run, up to the most, while too few have failed.
pub const LEAST_SURVEYED: usize = 96;
pub const MOST_SURVEYED: usize = 800;
pub const WANTED_FAILURES: usize = 16;
/// Where fewer than one in this many pass, several faults hide each other. So this many simplified
/// inputs are added, each cut down by some steps that are chosen among the first simpler forms.
pub const FEW_PASS_SHARE: usize = 3;
pub const SIMPLIFIED_INPUTS: usize = 96;
pub const SIMPLIFYING_STEPS: usize = 8;
pub const SIMPLIFYING_CHOICES: usize = 12;
/// Those runs get one part in this many of the time.
pub const SURVEY_SHARE: u32 = 8;
/// The steps of a run whose need is not known: what a search takes on a small board.
pub const MOST_STEPS: u32 = 3_000_000;
/// The same where the solution is known to hang, and so would take them all.
pub const HANGING_STEPS: u32 = 30_000;
/// An edited solution gets this many times the steps of the original, and some to spare. Those
/// that need more on the counterexample are tried again last.
pub const STEP_FACTOR: u32 = 3;
pub const SPARE_STEPS: u32 = 500;
pub const PATIENT_STEP_FACTOR: u32 = 30;
/// A run within its steps takes longer only if a library does: this, and a microsecond a step.
pub const EDITED_RUN_TIME: Duration = ms(500);
/// Edits in the first round, and in a later one. Most fixes are among the first.
pub const FIRST_BATCH: usize = 1000;
pub const LATER_BATCH: usize = 3600;
/// Building and running a later batch takes about this many times as long as the last builds did.
pub const LATER_BUILD_FACTOR: u32 = 4;
/// With fewer steps on the counterexample, a run is over before a JIT compiler has warmed up.
pub const BRIEF_STEPS: u32 = 30_000;
/// The failing inputs on which each of the first edits is tried. The counterexample may show a
/// fault that no edit mends, or two at once.
pub const FIRST_TARGETS: usize = 3;
/// Where time is left at the end, so many of the first edits are tried again on this many.
pub const REPEATED_EDITS: usize = 500;
pub const LAST_TARGETS: usize = 20;
/// What is added to the rarity of an edit on a line that says nothing about failing.
pub const COVERAGE_WEIGHT: f32 = 2.0;
/// And of one outside the lines that ran before the first difference, or far from a crash. As
/// much is taken off at the very line of a crash.
pub const ELSEWHERE_WEIGHT: f32 = 1.0;
/// And of one that needs a build of its own, such as a larger array, where nothing has crashed.
pub const OWN_BUILD_WEIGHT: f32 = 3.0;
/// An edit is dropped once it has left this many inputs failing for each that it has mended.
pub const UNMENDED_LEAD: usize = 8;
/// The promise of an edit as the first of several is the share of inputs that it mends, less this
/// for each step of rarity: an odd edit is more likely to mend some by chance.
pub const RARITY_COST: f32 = 0.06;
/// The promise for which single edits are made to wait: after the first builds, and after later ones.
pub const LEAST_PROMISE: [f32; 2] = [0.25, 0.05];
/// The promise for which it is shown as a partial edit, and for which it is added to another.
pub const SHOWN_PROMISE: f32 = 0.0;
pub const ADDED_PROMISE: f32 = 0.3;
/// Where most failing inputs crash or hang, an edit with which this many of them end is a step too, though
/// it mends none. Of the likeliest edits, the first few of those are gone on from, with this promise.
pub const ENDING_INPUTS: usize = 8;
pub const ENDING_CANDIDATES: usize = COUNTED_EDITS;
pub const ENDING_EDITS: usize = 3;
pub const ENDING_PROMISE: f32 = 0.3;
/// More edits than this in a row are a rewrite by trial and error.
pub const LONGEST_CHAIN: usize = 4;
/// The passing inputs that it meets before the search goes on from it. It may break a few, on which
/// two faults have cancelled out, but is then not shown alone.
pub const PARTIAL_PASSING: usize = 40;
/// Inputs on which an edit must do just what a deletion does, step for step, to be taken for that.
pub const SAME_RUNS: usize = 24;
/// Partial edits that get a build of their own, the inputs that they then meet, and for how long
/// those may run.
pub const CHECKED_PARTIALS: usize = 3;
pub const PARTIAL_INPUTS: usize = 600;
pub const PARTIAL_TIME: Duration = ms(1500);
/// Before an edit is worth a build of its own, it meets a case of the list for each such part of
/// that build's price.
pub const REHEARSED_CASE_PRICE: Duration = ms(2);
/// And of the simpler forms of each failing input: an edit that only hides a fault fails near them.
pub const REHEARSED_NEIGHBOURS: usize = 12;

// ---- Lines that only failing inputs run.

pub const LEAST_FAILING: usize = 4;
pub const LEAST_PASSING: usize = 30;
/// At most one in this many of the passing inputs may run them.
pub const SUSPECT_SHARE: usize = 20;
/// More lines than this point nowhere.
pub const MOST_SUSPECTS: usize = 12;

// ---- Ranking lines.

/// What the best near misses of a line count for. Several are less likely to be a coincidence.
pub const NEAR_MISS_WEIGHTS: [f32; 3] = [1.0, 0.5, 0.5];
/// What one counts for that leaves the counterexample failing.
pub const ELSEWHERE_NEARNESS: f32 = 0.6;
/// Below this, near misses are what any line has by chance.
pub const TELLING_NEARNESS: f32 = 0.25;
/// How much more often failing inputs must run a line than passing ones, for that to be evidence.
pub const COVERAGE_GAP: f32 = 0.2;
/// What a line's score gets for running just before the first difference.
pub const WINDOW_SCORE: f32 = 0.2;
/// The lines that a first difference shows.
pub const SHOWN_SUSPECTS: usize = 3;

// ---- Where the time goes.

/// How long a metered run lasts, besides its start: some hundreds of readings. A hang on a trivial
/// input is plain sooner.
pub const METERED_TIME: Duration = ms(1200);
pub const METERED_HANG_TIME: Duration = ms(300);
/// Fewer give no shares that are worth stating.
pub const LEAST_READINGS: usize = 20;
/// The most lines that are shown, and the least share of any but the first.
pub const HOT_LINES: usize = 4;
pub const HOT_SHARE: f64 = 0.05;
/// From this share on, a line's library call is what there is to mend.
pub const EXPENSE_SHARE: f64 = 0.3;
/// With this share under it, a recursion is.
pub const RECURSION_SHARE: f64 = 0.7;
/// Rounds, calls or items that are worth a word. A game has up to 1,000 turns.
pub const LEAST_REPEATS: u64 = 2000;
/// A variable with more values than this is given as a range.
pub const LISTED_VALUES: usize = 4;
/// To see how far over the limit it is, a run gets this many times that, within this time.
pub const EXCESS_FACTOR: u32 = 3;
pub const EXCESS_TIME: Duration = ms(4500);
/// Cases that take this long together say enough about the rest of their file.
pub const SAMPLED_CASES_TIME: Duration = ms(700);
/// Growth is measured on an input that is halved up to so often, in runs that end within this time.
pub const HALVINGS: usize = 4;
pub const GROWTH_TIME: Duration = ms(600);
/// On a small input, so many steps are far more than is needed. So many simpler forms of a slow
/// input are tried for one that takes them.
pub const HEAVY_STEPS: u32 = 200_000;
pub const HEAVY_TRIES: usize = 100;

// ---- The value behind a crash.

/// The variables are recorded each time that the line is reached, and this much of each list.
pub const MOST_CRASH_LOOKS: usize = 1000;
pub const CRASH_ITEMS: usize = 32;

// ---- The first difference.

/// The inputs that are recorded, and the most of them that pass.
pub const WATCHED_GAMES: usize = 28;
pub const WATCHED_PASSES: usize = 18;
/// Recording a longer game would take long. The counterexample may have more.
pub const WATCHED_ROUNDS: usize = 16;
pub const MOST_ROUNDS: usize = 300;
/// Those games are watched in which a layer changes about this often.
pub const WATCHED_CHANGES: usize = 12;
/// Inputs on which a variable must hold a true value at least once before it is tried on all.
pub const FIRST_WATCHED: usize = 4;
/// A mirror has held this many new values of its layer at the right moment, on this many inputs.
pub const LEAST_AGREEMENTS: usize = 6;
pub const LEAST_AGREEING_INPUTS: usize = 4;
/// How much more often a mirror must go wrong on failing inputs than on passing ones.
pub const MISS_GAP: f32 = 0.25;
/// The agreements that one miss on a passing input cancels. A look that sees more of each game also
/// sees more of the wrong state that such an input hides.
pub const MISS_COST: isize = 3;
/// A look may be out of step with the rounds in this many more games than the steadiest look is.
pub const IRREGULAR_GAMES: usize = 7;
/// Smaller inputs that are tried for one on which it comes sooner.
pub const SOONER_INPUTS: usize = 120;
/// Of a correct solution: the runs from which its state is learned, the most phases and layers that
/// it is given, and how much is recorded of a list and of one inside it.
pub const REFERENCE_GAMES: usize = 24;
pub const REFERENCE_PHASES: usize = 5;
pub const REFERENCE_LAYERS: usize = 16;
pub const REFERENCE_ITEMS: [usize; 2] = [32, 16];

// ---- Proving a proposed fix.

/// How long changes are dropped from it. A few take seconds; this is for a rewrite with a hundred.
pub const REDUCING_TIME: Duration = ms(60_000);
/// What a choice of changes is screened on, besides the known failures: so many small files, for
/// about as long as a build takes.
pub const SCREENED_FILES: usize = 300;
pub const SCREENING_TIME: Duration = ms(300);
/// With less in common with the user's source, a proposal is a different program: as it stands, and
/// once it has been cut down.
pub const LEAST_REVISED_LIKENESS: f32 = 0.3;
pub const LEAST_EDITED_LIKENESS: f32 = 0.4;

// ---- Stepping through a run.

/// The most cells of the true state in all rounds together. A page holds them all, and the solution
/// writes them out several times.
pub const STEPPED_CELLS: usize = 100_000;
/// Up to this many, it is also recorded between the phases, to see which of them a print follows.
pub const PRINTED_CELLS: usize = 10_000;
/// Where nothing mirrors the true state: the most times that the variables are recorded, and how
/// many rows and columns of each.
pub const STEPPED_SNAPSHOTS: usize = 300;
pub const STEPPED_SIDE: usize = 32;
/// Of a run that does not end, only so many steps are worth seeing.
pub const ENDLESS_RUN_STEPS: u32 = 3000;
/// More would be a long list to choose from.
pub const STEPPED_ARRAYS: usize = 6;
/// Writing the variables out takes far longer than the run itself.
pub const STEPPED_RUN_TIME: Duration = ms(10_000);

// ---- Recognising a problem.

/// A solution is tried on the example and on this many small inputs, whose answers all differ. They
/// are chosen from so many simple draws, and as many ordinary ones.
pub const RECOGNISING_INPUTS: usize = 14;
pub const RECOGNISING_DRAWS: usize = 100;
/// A problem is given up when the failures outnumber the right answers by more than this.
pub const RECOGNISING_MISSES: usize = 4;
/// So many answers must be right, and most of those given. Programs for other problems get three or
/// four by chance, among many wrong ones, so it takes the second number if most are wrong.
pub const LEAST_RECOGNISED: usize = 3;
pub const SURELY_RECOGNISED: usize = 6;
