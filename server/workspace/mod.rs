//! What all files share, and a [`Snapshot`] for each version of a file.

mod builds;
mod file_system;
mod importers;
mod pages;
mod project;
pub mod settings;
mod snapshot;

use std::path::PathBuf;
use std::sync::atomic::AtomicU64;
use std::sync::{Arc, LazyLock, OnceLock};
use std::time::Duration;

use parking_lot::Mutex;

pub use builds::NODE_VERSION_FILES;
pub use project::{Buffers, real_path, repository_of};
pub use snapshot::{Snapshot, entries};

use crate::simulator::limits::WALL_CLOCK;
use crate::syntax::{self, Language, Refusal, Source};
use crate::worker::{Cancel, Pool};

/// The time for one run, and the percentage of each budget to spend. `docs/settings.md` has the variables.
static TIME_LIMIT: LazyLock<Duration> =
    LazyLock::new(|| number_in("LOOPLENS_TIME_LIMIT").map_or(WALL_CLOCK, Duration::from_millis));
static EFFORT: LazyLock<u64> =
    LazyLock::new(|| number_in("LOOPLENS_EFFORT").map_or(100, |percent| percent.clamp(1, 100)));

fn number_in(variable: &str) -> Option<u64> {
    std::env::var(variable).ok()?.parse::<u32>().ok().map(u64::from)
}

/// A file up to this size cannot overflow a stack of that size, however it nests.
const SAFE_BYTES: usize = 8 << 10;
const PARSING_STACK: usize = 48 << 20;

/// What all files share.
pub struct Workspace {
    simulators: Pool,
    /// Apart from the simulators, which would lose their cached imports.
    parsers: Pool,
    pub buffers: Buffers,
    pub folders: Mutex<Vec<PathBuf>>,
    /// Goes up whenever an installed package may have changed.
    pub generation: AtomicU64,
    pub pages: Mutex<pages::Pages>,
    /// Set when only a sandboxed worker may run the files.
    pub is_untrusted: OnceLock<()>,
    /// Set when another process takes over if this one dies or hangs, so that no parse needs a trial.
    pub is_supervised: OnceLock<()>,
    lasting_disk: Option<Arc<project::Disk>>,
}

impl Default for Workspace {
    fn default() -> Workspace {
        let (buffers, folders, generation, pages, is_untrusted, is_supervised, lasting_disk) = Default::default();
        Workspace {
            simulators: Pool::keeping(2),
            parsers: Pool::keeping(1),
            buffers,
            folders,
            generation,
            pages,
            is_untrusted,
            is_supervised,
            lasting_disk,
        }
    }
}

impl Workspace {
    /// For one pass over files that do not change meanwhile, which can share what is learnt of the disk.
    pub fn for_one_pass() -> Workspace {
        Workspace { lasting_disk: Some(Arc::default()), simulators: Pool::keeping(usize::MAX), ..Workspace::default() }
    }

    fn disk(&self) -> Arc<project::Disk> {
        self.lasting_disk.clone().unwrap_or_default()
    }

    /// Nesting can be hidden from the scan for it, and some TypeScript takes exponential time. So a worker parses first.
    fn try_parsing(&self, source: &Arc<Source>, cancel: &Cancel) -> Result<(), Refusal> {
        match source.text.len() {
            _ if self.is_supervised.get().is_some() => Ok(()),
            ..=SAFE_BYTES if source.language == Language::JavaScript => Ok(()),
            ..=syntax::MAX_FILE_BYTES => self.parsers.try_parsing(source, cancel, *TIME_LIMIT * 5 / 7),
            _ => Err(Refusal::TooLarge),
        }
    }
}
