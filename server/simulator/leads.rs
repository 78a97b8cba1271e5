//! Which code may lead to some console calls, going by names. No number rests on it.

use crate::syntax::{SiteId, Sites, Span};

/// The places of those calls, and of the names of the functions that hold them, each with the function that it is in.
pub struct Leads(Vec<(u32, SiteId)>);

impl Leads {
    /// Goes outward from `calls`, through the functions that `is_passed` lets by.
    pub fn new(sites: &Sites, calls: impl Iterator<Item = SiteId>, is_passed: impl Fn(SiteId) -> bool) -> Leads {
        Leads::outward(sites, calls.map(|call| (sites[call].span.start, sites[call].function)).collect(), is_passed)
    }

    pub fn of_function(sites: &Sites, function: SiteId) -> Leads {
        Leads::outward(sites, vec![(sites[function].span.start, function)], |_| true)
    }

    pub fn of_places(sites: &Sites, offsets: impl Iterator<Item = u32>) -> Leads {
        let functions = Vec::from_iter(sites.iter().filter(|(_, site)| site.facts().is_some()));
        let around = |offset: u32| {
            functions.iter().rfind(|(_, it)| it.span.contains(Span::new(offset, offset))).map_or(0, |it| it.0)
        };
        Leads::outward(sites, offsets.map(|offset| (offset, around(offset))).collect(), |_| true)
    }

    fn outward(sites: &Sites, mut places: Vec<(u32, SiteId)>, is_passed: impl Fn(SiteId) -> bool) -> Leads {
        let (mut seen, mut next) = (rustc_hash::FxHashSet::default(), 0);
        while let Some(&(_, function)) = places.get(next) {
            next += 1;
            if let Some(facts) = sites[function].facts().filter(|_| is_passed(function) && seen.insert(function)) {
                places.extend(&facts.mentions);
                places.push((sites[function].span.start, sites[function].function));
            }
        }
        places.sort_unstable();
        Leads(places)
    }

    pub fn is_in(&self, span: Span) -> bool {
        self.0.get(self.0.partition_point(|place| place.0 < span.start)).is_some_and(|place| place.0 < span.end)
    }

    pub fn places(&self) -> &[(u32, SiteId)] {
        &self.0
    }

    pub fn functions(&self) -> impl Iterator<Item = SiteId> {
        self.0.iter().map(|place| place.1)
    }
}
