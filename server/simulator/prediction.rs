//! What is known about a file once all its orders have been tried.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{CallbackId, Log, Trace};
use crate::event_loop::Race;
use crate::syntax::environment::Environment;
use crate::syntax::{SiteId, Sites};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Simulation {
    pub environment: Environment,
    pub sites: Arc<Sites>,
    /// One for the top level, or one for each function that was run alone.
    pub predictions: Vec<Prediction>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Prediction {
    /// The function that was run, or 0 for the top level.
    pub function: SiteId,
    /// The likeliest order.
    pub trace: Trace,
    /// The place of each numbered log of `trace`.
    pub places: Vec<Place>,
    pub calls: BTreeMap<SiteId, CallRuns>,
    pub stranded: Vec<Stranded>,
    /// For the timeline: a few orders that print differently, and why each is possible.
    pub other_orders: Vec<(Race, Trace)>,
    /// Functions that some order enters.
    pub reached: Vec<SiteId>,
    pub is_exhaustive: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct CallRuns {
    pub first: Vec<(Log, Place)>,
    pub count: usize,
    pub count_varies: bool,
    pub may_run_more: bool,
    /// Whether a later run is on another queue than the last of the first few.
    pub changes_queue: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// In the likeliest order, from 1.
    pub number: u32,
    pub lowest: u32,
    pub highest: u32,
    pub doubt: Option<Doubt>,
    pub rival: Option<Rival>,
}

impl Place {
    pub fn at(number: u32) -> Place {
        Place { number, lowest: number, highest: number, doubt: None, rival: None }
    }

    pub fn is_race(&self) -> bool {
        self.lowest != self.highest
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Doubt {
    /// See [`Trace::assumption`].
    Assumption,
    /// `Math.random`, first called at this site, moves it.
    Random(SiteId),
    Clock(SiteId),
    /// A race decides whether it runs, or on which queue.
    SomeOrders,
    /// The run was cut short before other orders could be compared this far.
    Unchecked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rival {
    /// A console call that it may swap with, or 0.
    pub site: SiteId,
    pub race: Race,
}

/// Code that was registered to run, and ran in no order.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Stranded {
    /// A function, a console method passed on, or an `await` that never resumes.
    pub site: SiteId,
    pub callback: CallbackId,
}
