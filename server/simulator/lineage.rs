//! Tells a job by what led to it, which stays the same in whatever order the jobs run.

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;

use super::{JobId, Trace};
use crate::event_loop::Queue;

fn hash(value: impl Hash) -> u64 {
    FxBuildHasher.hash_one(value)
}

impl Trace {
    fn parent_of(&self, job: JobId) -> Option<JobId> {
        let registering = self.callback_of(job).and_then(|callback| callback.registered_by);
        let queueing = || Some(self.jobs.get(job as usize)?.queued_by?.0);
        // A task's later steps have no callback of their own.
        let is_task = |&job: &JobId| self.jobs.get(job as usize).is_some_and(|job| job.queue == Queue::Task);
        let earlier_step = || (0..job).rfind(is_task).filter(|_| is_task(&job) && self.callback_of(job).is_none());
        registering.or_else(queueing).or_else(earlier_step).filter(|&parent| parent < job)
    }

    /// Whether a job stems from the second start of the entry.
    pub fn is_of_second_start(&self, job: Option<JobId>) -> bool {
        let mut line = std::iter::successors(job, |&job| self.parent_of(job));
        self.second_start.is_some_and(|second| line.any(|job| job == second))
    }

    pub(super) fn lineages(&self) -> Vec<u64> {
        let mut registered = vec![0_u32; self.jobs.len()];
        let mut ordinal = |job: Option<JobId>| {
            let count = registered.get_mut(job? as usize)?;
            *count += 1;
            Some(*count)
        };
        let ordinals: Vec<_> = self.callbacks.iter().map(|callback| ordinal(callback.registered_by)).collect();
        let mut lineages: Vec<u64> = Vec::with_capacity(self.jobs.len());
        for (id, job) in (0..).zip(&self.jobs) {
            let parent = self.parent_of(id).map(|parent| lineages[parent as usize]);
            let ordinal = job.callback.and_then(|callback| *ordinals.get(callback as usize)?);
            lineages.push(if self.second_start == Some(id) { 1 } else { hash((parent, ordinal)) });
        }
        lineages
    }

    /// A number for what each log prints. Two logs that show an unknown value may print different things, so those
    /// are equal only if the same thing led to them.
    pub fn text_keys(&self) -> impl Iterator<Item = u64> {
        let lineages = if self.logs.iter().any(|log| log.shows_unknown) { self.lineages() } else { Vec::new() };
        self.logs.iter().map(move |log| {
            let lineage = log.job.filter(|_| log.shows_unknown).and_then(|job| lineages.get(job as usize));
            hash((&log.text, lineage))
        })
    }
}
