//! Hints, hover, notes and the timeline, as plain data. All are views of one prediction, so they
//! cannot disagree.

mod hints;
mod hover;
mod notes;
mod outputs;
mod timeline;
mod witness;
pub mod wording;

pub use hints::{Hint, hints};
pub use hover::{Context, Hover, hover, may_explain};
pub use notes::notes;
pub use outputs::{Output, completeness, outputs};
pub use timeline::timeline;
pub use witness::note as witness;

use crate::simulator::{Log, Place, Prediction, Simulation, Trace};
use crate::syntax::environment::Environment;
use crate::syntax::{Site, SiteId, Sites, Source};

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

    /// Every log in the main run, with its place if it is numbered.
    pub fn logs(&self) -> impl Iterator<Item = (&'a Log, Option<&'a Place>)> + use<'a> {
        let mut places = self.prediction.places.iter();
        self.trace.logs.iter().map(move |log| (log, log.is_numbered().then(|| places.next()).flatten()))
    }

    /// The line of a site, from 1. For a call at the end of a chain, that of its name.
    pub fn line(&self, site: SiteId) -> u32 {
        self.source.line(self.sites[site].anchor)
    }

    /// Whether the main run makes this call, and not only a path aside.
    pub fn runs_in_main(&self, call: SiteId) -> bool {
        self.prediction.calls.get(&call).is_some_and(|runs| runs.aside.is_none())
    }

    fn find_site(&self, matches: impl Fn(&Site) -> bool) -> Option<SiteId> {
        self.sites.iter().find(|(_, site)| matches(site)).map(|(id, _)| id)
    }
}

/// The view that a call takes its label from: the main run, else the first entry that reaches it, else a path aside.
fn view_of_call<'v, 'a>(views: &'v [View<'a>], call: SiteId) -> Option<&'v View<'a>> {
    let aside = || views.iter().find(|view| view.prediction.calls.contains_key(&call));
    // A callback is run by itself only for want of anything that leads to it.
    let in_main = views.iter().filter(|view| view.runs_in_main(call));
    let is_in_event = |function: &SiteId| {
        views.iter().any(|view| view.prediction.name.is_some() && view.prediction.reached.contains(function))
    };
    let is_alone = |&&View { prediction, .. }: &&View| {
        prediction.name.is_none() && (prediction.is_callback || is_in_event(&prediction.entry))
    };
    in_main.min_by_key(is_alone).or_else(aside)
}
