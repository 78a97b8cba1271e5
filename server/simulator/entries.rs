//! Which functions are entries: those that can print, and that nothing in sight calls.

use super::Prediction;
use crate::syntax::{Calling, SiteId, Sites};

/// What the runs so far have shown of the file's functions.
#[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize)]
pub struct Coverage {
    /// Functions that a run has called, started from, or shown never to run.
    settled: std::collections::BTreeSet<SiteId>,
    handed_over: std::collections::BTreeSet<SiteId>,
    /// Whether a search was cut short, and so may have missed a call.
    has_gaps: bool,
}

impl Coverage {
    pub fn add(&mut self, prediction: &Prediction) {
        let stranded = prediction.stranded.iter().map(|stranded| stranded.site);
        self.settled.extend(prediction.reached.iter().copied().chain(stranded).chain([prediction.entry]));
        self.handed_over.extend(&prediction.handed_over);
        self.has_gaps |= !prediction.is_complete();
    }

    pub fn is_handed_over(&self, sites: &Sites, function: SiteId) -> bool {
        self.handed_over.contains(&function) || sites[function].facts().is_some_and(|facts| facts.is_passed_on)
    }

    /// Functions that nothing names go first, so that the helpers and listeners they reach are counted with them.
    pub fn next_entry(&self, sites: &Sites) -> Option<SiteId> {
        let rank = |id: SiteId| {
            let facts = sites[id].facts().filter(|facts| facts.may_print && !self.settled.contains(&id))?;
            match facts.calling {
                Calling::Never if !facts.is_passed_on => Some(0),
                Calling::Never => Some(1),
                _ if self.handed_over.contains(&id) => Some(1),
                Calling::ByName if facts.is_shared => Some(2),
                Calling::ByName if self.has_gaps => Some(3),
                _ => None,
            }
        };
        sites.iter().filter_map(|(id, _)| Some((rank(id)?, id))).min().map(|(_, id)| id)
    }
}
