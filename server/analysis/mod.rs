//! Hints, hover, notes and the timeline, as plain data. All are views of one prediction, so they
//! cannot disagree.

mod hints;
mod hover;
mod notes;
mod timeline;
pub mod wording;

pub use hints::{Hint, hints};
pub use hover::{Context, Hover, hover, may_explain};
pub use notes::notes;
pub use timeline::timeline;

use crate::simulator::limits::Limit;
use crate::simulator::{Log, Place, Prediction, Simulation, Trace};
use crate::syntax::environment::Environment;
use crate::syntax::{Site, SiteId, Sites, Source, Span};

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub source: &'a Source,
    pub environment: &'a Environment,
    pub sites: &'a Sites,
    pub prediction: &'a Prediction,
    pub trace: &'a Trace,
}

impl<'a> View<'a> {
    pub fn new(source: &'a Source, simulation: &'a Simulation, prediction: &'a Prediction) -> View<'a> {
        View {
            source,
            environment: &simulation.environment,
            sites: &simulation.sites,
            prediction,
            trace: &prediction.trace,
        }
    }

    /// Every log in the likeliest order, with its place if it is numbered.
    pub fn logs(&self) -> impl Iterator<Item = (&'a Log, Option<&'a Place>)> + use<'a> {
        let mut places = self.prediction.places.iter();
        self.trace.logs.iter().map(move |log| (log, log.is_numbered().then(|| places.next()).flatten()))
    }

    /// The line of a site, from 1. For a call at the end of a chain, that of its name.
    pub fn line(&self, site: SiteId) -> u32 {
        self.source.line(self.sites[site].anchor)
    }

    /// The code that this view's numbers belong to.
    fn scope(&self) -> Span {
        self.sites[self.prediction.function].span
    }

    fn find_site(&self, matches: impl Fn(&Site) -> bool) -> Option<SiteId> {
        self.sites.iter().find(|(_, site)| matches(site)).map(|(id, _)| id)
    }

    /// The functions overlapping `range` that are worth a run of their own, outermost first.
    pub fn uncalled_functions(&self, range: Span) -> impl Iterator<Item = Span> + use<'a> {
        let View { sites, prediction, .. } = *self;
        // Each such run begins with the top level, so that must come to rest.
        let can_set_up = self.trace.end.limit().is_none_or(|limit| matches!(limit, Limit::Repeats | Limit::Tasks));
        let is_uncalled = move |id: SiteId| {
            prediction.reached.binary_search(&id).is_err()
                && prediction.stranded.iter().all(|stranded| stranded.site != id)
        };
        let is_wanted = move |site: &Site| {
            site.facts().is_some_and(|facts| facts.stands_alone)
                && site.span.start <= range.end
                && range.start <= site.span.end
        };
        sites
            .iter()
            .filter(move |&(id, site)| can_set_up && is_wanted(site) && is_uncalled(id))
            .map(|(_, site)| site.span)
    }
}
