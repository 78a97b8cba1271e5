//! Which functions are entries: those that can print, and that nothing in sight calls.

use std::collections::BTreeSet;

use super::Prediction;
use super::leads::Leads;
use crate::syntax::{Calling, SiteId, Sites};

/// What the runs so far have shown of the file's functions.
#[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize)]
pub struct Coverage {
    /// Functions that a run has called, started from, or shown never to run.
    settled: BTreeSet<SiteId>,
    entries: BTreeSet<SiteId>,
    /// Functions that a request has been aimed at or has reached, and those that a test runner passes over.
    requested: BTreeSet<SiteId>,
    skipped: BTreeSet<SiteId>,
    numbered: BTreeSet<SiteId>,
    in_main_runs: BTreeSet<SiteId>,
    handed_over: BTreeSet<SiteId>,
    /// Whether a search was cut short, and so may have missed a call.
    has_gaps: bool,
}

impl Coverage {
    pub fn add(&mut self, prediction: &Prediction) {
        let stranded = prediction.stranded.iter().map(|stranded| stranded.site);
        self.settled.extend(prediction.reached.iter().copied().chain(stranded).chain([prediction.entry]));
        if prediction.name.is_some() {
            self.requested.extend(prediction.reached.iter().chain([&prediction.entry]));
        } else {
            self.entries.insert(prediction.entry);
        }
        self.skipped.extend(&prediction.skipped);
        self.numbered.extend(prediction.calls.keys());
        self.in_main_runs
            .extend(prediction.calls.iter().filter(|(_, runs)| runs.aside.is_none()).map(|(call, _)| call));
        self.handed_over.extend(&prediction.handed_over);
        self.has_gaps |= !prediction.is_complete();
    }

    pub fn may_be_request(&self, function: SiteId) -> bool {
        !self.requested.contains(&function)
    }

    fn is_skipped(&self, sites: &Sites, call: SiteId) -> bool {
        sites.functions_around(call).any(|function| self.skipped.contains(&function))
    }

    pub fn is_handed_over(&self, sites: &Sites, function: SiteId) -> bool {
        let is_passed_on = |function: SiteId| sites[function].facts().is_some_and(|facts| facts.is_passed_on);
        // Whoever calls a callback gets the function that it returns.
        let is_result =
            sites[function].facts().is_some_and(|facts| facts.is_returned) && is_passed_on(sites[function].function);
        self.handed_over.contains(&function) || is_passed_on(function) || is_result
    }

    /// Functions that nothing names go first, so that the helpers and listeners they reach are counted with them.
    pub fn next_entry(&self, sites: &Sites) -> Option<SiteId> {
        // An entry's label comes before an `or`, so only the calls of a main run are done with.
        let open = sites
            .iter()
            .filter(|(id, site)| site.prints() && !self.in_main_runs.contains(id) && !self.is_skipped(sites, *id));
        let is_useful: BTreeSet<SiteId> = Leads::new(sites, open.map(|(id, _)| id), |_| true).functions().collect();
        let rank = |id: SiteId| {
            let facts = sites[id]
                .facts()
                .filter(|facts| facts.may_print && !self.settled.contains(&id) && !self.skipped.contains(&id))?;
            match facts.calling {
                _ if !is_useful.contains(&id) => None,
                Calling::Never if !facts.is_passed_on || facts.is_component => Some(0),
                Calling::Never => Some(1),
                _ if self.handed_over.contains(&id) => Some(1),
                Calling::ByName if facts.is_shared => Some(2),
                Calling::ByName if self.has_gaps => Some(3),
                _ => None,
            }
        };
        // A component is mounted as part of the one that renders it.
        let is_child = |id: SiteId| {
            sites.functions_around(id).chain([id]).any(|it| sites[it].facts().is_some_and(|it| it.is_rendered_here))
        };
        let first = sites.iter().filter_map(|(id, _)| rank(id).map(|rank| (is_child(id), rank, id))).min();
        first.map(|(.., id)| id).or_else(|| self.owner_of_missed_call(sites))
    }

    /// A run may have called a function and missed a call in it, if its search was cut short or others can call it too.
    fn owner_of_missed_call(&self, sites: &Sites) -> Option<SiteId> {
        let missed = sites
            .iter()
            .filter(|(id, site)| site.prints() && !self.numbered.contains(id) && !self.is_skipped(sites, *id));
        let is_own = |&function: &SiteId| sites[function].facts().is_some_and(|facts| !facts.is_step());
        let mut owners = missed.filter_map(|(call, _)| sites.functions_around(call).find(is_own));
        let may_differ = |owner: SiteId| {
            self.has_gaps
                || self.requested.contains(&owner)
                || self.handed_over.contains(&owner)
                || sites[owner].facts().is_some_and(|facts| facts.is_exported)
        };
        owners.find(|&owner| !self.entries.contains(&owner) && may_differ(owner))
    }
}
