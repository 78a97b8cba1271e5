//! What ends a run early. All but the wall clock are counts, so every machine gives the same answer.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// Function calls and loop passes, ours included.
pub const STEPS: u64 = 25_000_000;
/// So many steps in one turn take a time that may be of any length.
pub const HEAVY_STEPS: u64 = 2_000_000;
/// The passes or calls after which quiet work is stepped over: in a file known to have heavy work, and in an entry.
pub const PASSES_IF_HEAVY: u32 = 1000;
pub const PASSES_IN_ENTRY: u32 = 10_000;
/// Microtasks and ticks.
pub const JOBS: u64 = 500_000;
pub const TASKS: u64 = 150_000;
/// Repeats of all intervals together, or frames.
pub const REPEATS: u64 = 10_000;
pub const LOGS: usize = 250_000;
pub const OUTPUT_BYTES: usize = 16 << 20;
/// A longer log is cut.
pub const LOG_BYTES: usize = 10_000;
pub const MEMORY_BYTES: usize = 256 << 20;
/// Past this, a job gets fewer steps, unless so many tasks are waiting that the memory may be theirs.
pub const SLOW_MEMORY_BYTES: usize = 96 << 20;
pub const MANY_TASKS: usize = 1000;
pub const STACK_BYTES: usize = 6 << 20;
/// The engine looks for garbage cycles only past this, which most runs never reach.
pub const FIRST_COLLECTION_BYTES: usize = 64 << 20;
pub const WALL_CLOCK: Duration = Duration::from_millis(1400);

/// Imported code: for one file or one package with all that it needs, and for one run. A module past these is unknown.
pub const MODULE_BYTES: usize = 2 << 20;
pub const IMPORTED_BYTES: usize = 5 << 20;

/// How many runs of a console call its hint shows.
pub const RUNS_SHOWN: usize = 3;

/// Callbacks and jobs whose causes are recorded, for hover and for the timeline.
pub const RECORDED_FOR_HOVER: usize = 10_000;
pub const RECORDED_FOR_TIMELINE: usize = 4000;

/// Orders tried for one file, and the work they may take together (about a microsecond a unit).
pub const ORDERS: usize = 200;
pub const EXPLORATION_WORK: u64 = 400_000;
/// Paths tried for the main run or for one entry, and the work that all of a file's entries share.
pub const PATHS: usize = 400;
pub const ENTRIES_WORK: u64 = 600_000;
/// In the search for starvation: the paths for one cycle, the work for one path and for one cycle, and the code that is run.
pub const PATHS_FOR_WITNESS: u64 = 60;
pub const EXTRA_PATHS_FOR_WITNESS: u64 = 10;
/// Until a cycle has gone round once.
pub const PATHS_FOR_FIRST_LAP: u64 = 16;
/// The other values for attributes that one path may suggest.
pub const WORDS_FOR_WITNESS: usize = 6;
pub const WITNESS_WORK_OF_PATH: u64 = 400_000;
/// A path ends sooner if it takes this much without going round.
pub const WITNESS_WORK_OF_LAP: u64 = 100_000;
pub const WITNESS_WORK: u64 = 30_000;
pub const WITNESS_IMPORTED_BYTES: usize = 100 << 10;
pub const WITNESS_SMALL_FILE_BYTES: usize = 4 << 10;
/// Questions recorded on one path.
pub const QUESTIONS: usize = 200;
/// The work, after its first question or handover, at which a run is suspected of waiting for something unknown.
pub const PATIENCE: u64 = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Limit {
    Steps,
    /// The step limit, used up mostly by one stretch of synchronous code.
    LongTask,
    Jobs,
    /// The job limit, used up mostly without a task in between.
    MicrotaskStorm,
    Tasks,
    Repeats,
    /// It only repeated itself, and no hint could gain from more.
    Repetition,
    /// A cycle went round and round with no task in between, and made no progress.
    Starved,
    Output,
    Memory,
    Stack,
    Blocked,
    WallClock,
}

impl Limit {
    /// Completes "stopped: …".
    pub fn describe(self) -> &'static str {
        match self {
            Limit::Steps | Limit::LongTask => "step limit",
            Limit::Jobs | Limit::MicrotaskStorm | Limit::Starved => "job limit",
            Limit::Tasks => "limit on turns of the loop",
            Limit::Repeats | Limit::Repetition => "repeat limit",
            Limit::Output => "output limit",
            Limit::Memory => "memory limit",
            Limit::Stack => "stack overflow",
            Limit::Blocked => "blocked forever",
            Limit::WallClock => "time limit",
        }
    }
}
