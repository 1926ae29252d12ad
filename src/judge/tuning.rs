//! Every number that steers the judge, with its reason.

use std::time::Duration;

use crate::base::{MB, Rng};

const fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

// ---- How large an input is. These count the tokens that it has beyond the problem's smallest case.

/// A few pieces more than the least: shrinking it further gains a reader little.
pub const MINIMAL_TOKENS: usize = 25;
/// About a 10 × 10 board or twenty records, for a whole file. A program that ends needs neither much
/// time nor much stack for that.
pub const TINY_TOKENS: usize = 100;
/// About a 14 × 14 board, for each case: what still fits a terminal and can be followed by hand.
pub const SMALL_TOKENS: usize = 175;
/// Models play by the plain rules, and all of them on a larger file would take seconds.
pub const MODELLED_TOKENS: usize = 1000;

// ---- The inputs that are tried.

/// How far above the least size most cases stay. Rare coincidences are common on a small board.
pub const LOW_SIZES: usize = 4;
/// How far the others go, for faults that need room, such as a long run or a second bounce.
pub const MIDDLE_SIZES: usize = 20;
/// One random file in this many has middle sizes, and this many cases: they cost far more each.
pub const MIDDLE_FILE_EVERY: usize = 4;
pub const MIDDLE_FILE_CASES: usize = 10;
/// The same for files of any size up to the limits.
pub const ANY_SIZE_FILE_EVERY: usize = 100;
pub const ANY_SIZE_FILE_CASES: usize = 3;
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
}

impl Seed {
    pub fn rng(self) -> Rng {
        Rng::new(self as u64)
    }
}

// ---- How much is tried. What a start costs decides it, so that a check takes a few seconds.

pub struct Effort {
    /// The CPU time of a program that does nothing. Only a first guess: runs are measured.
    pub start_up: Duration,
    /// Random files, where a file holds one case and where it holds many.
    pub lone_files: usize,
    pub batched_files: usize,
    /// After this long, no more random files are begun.
    pub random_time: Duration,
    /// Fresh inputs that a clue is tested on.
    pub clue_inputs: usize,
    /// Multiplies the times for shrinking, so that about as many candidates get their turn.
    pub shrink_factor: u32,
}

pub const INSTANT_START: Effort = Effort {
    start_up: ms(5),
    lone_files: 400,
    batched_files: 100,
    random_time: ms(1200),
    clue_inputs: 80,
    shrink_factor: 1,
};
pub const QUICK_START: Effort = Effort {
    start_up: ms(40),
    lone_files: 60,
    batched_files: 12,
    random_time: ms(3000),
    clue_inputs: 10,
    shrink_factor: 1,
};
pub const SLOW_START: Effort = Effort {
    start_up: ms(150),
    lone_files: 32,
    batched_files: 10,
    random_time: ms(5000),
    clue_inputs: 10,
    shrink_factor: 3,
};
/// The first quarter of the random files may take four times as long, so that a slow solution or a
/// busy machine is not accepted on next to nothing.
pub const ESSENTIAL_SHARE: u32 = 4;

// ---- How long one run is given.

/// The cap on the wall clock, as a multiple of the one on CPU time. It ends a program that sleeps.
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
/// A suspected hang on a tiny input is confirmed after this long, or after this many times the
/// solution's quickest run if that is longer. Having finished other inputs, it has no long set-up.
pub const HANG_TIME: Duration = ms(1500);
pub const HANG_FACTOR: u32 = 20;
/// The same for a solution that has finished nothing, where the limit is for dozens of large cases.
pub const FIRST_HANG_TIME: Duration = ms(3000);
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

// ---- Shrinking. The closer an input is to being readable, the less a further wait is worth.

/// A witness has been shrunk against its model already.
pub const SHRINK_WITNESS: Duration = ms(500);
/// Every candidate that still hangs costs a whole brief run.
pub const SHRINK_TINY_HANG: Duration = ms(1000);
pub const SHRINK_MINIMAL: Duration = ms(2000);
pub const SHRINK_TINY: Duration = ms(5000);
/// An input that overflows a stack or runs out of time is likely to be large for good reason.
pub const SHRINK_LARGE_HANG: Duration = ms(2500);
pub const SHRINK_LARGE: Duration = ms(8000);
/// How long a run that has begun may go on when that time is up.
pub const SHRINK_GRACE: Duration = ms(500);
/// A simpler input that takes this many times as long has met another fault.
pub const SHRINK_RUN_FACTOR: u32 = 3;
/// Candidates handed out at once for each worker: enough that none waits for the slowest.
pub const SHRINK_BATCH: usize = 4;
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
/// Crashes, with no pass, before a solution is asked whether it is for this problem at all.
pub const ALWAYS_CRASHES: usize = 5;
/// Fresh inputs for a clue about a hang, each of which may be a wait.
pub const HANG_CLUE_INPUTS: usize = 4;
/// The facts in a clue. A longer list hides the one that matters.
pub const CLUE_FACTS: usize = 3;
