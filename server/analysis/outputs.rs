//! Each output that a program can have, and its cause in plain words.

use super::View;
use super::wording::{self, on_line};
use crate::event_loop::Race;
use crate::simulator::{Contender, Trace, Upset};

pub struct Output<'a> {
    /// A clause that can follow "if". It is empty for the main run.
    pub when: String,
    pub trace: &'a Trace,
}

/// The main run, then the others, nearest first. `quote` sets off the user's own text.
pub fn outputs<'a>(view: &View<'a>, quote: fn(&str) -> String) -> Vec<Output<'a>> {
    let other = |trace: &'a Trace| {
        let answers = trace.departures.iter().map(|step| wording::departure(view, step, quote));
        let races = trace.upsets.iter().map(|upset| describe(view, upset, quote));
        Output { when: wording::join_conditions(answers.chain(races).collect()), trace }
    };
    let main = Output { when: String::new(), trace: &view.prediction.trace };
    [main].into_iter().chain(view.prediction.outputs.iter().map(other)).collect()
}

fn describe(view: &View, upset: &Upset, quote: fn(&str) -> String) -> String {
    let name = |task: &Contender| name(view, task, quote);
    let verb = |task: &Contender| if upset.race == Race::Io && !task.is_timer { "answers" } else { "runs" };
    match (&upset.winner, &upset.loser, upset.race) {
        (Some(winner), Some(Contender { api, site, ordinal: Some(ordinal), is_of_second_start: None, .. }), _)
            if (api, site) == (&winner.api, &winner.site) =>
        {
            format!("{} {} before the {}", name(winner), verb(winner), wording::ordinal(*ordinal))
        }
        (Some(winner), Some(loser), _) => format!("{} {} before {}", name(winner), verb(winner), name(loser)),
        (Some(winner), None, Race::ProcessEnd) => format!("{} runs before the process ends", name(winner)),
        (None, Some(loser), Race::ProcessEnd) => format!("the process ends before {} runs", name(loser)),
        (_, _, Race::UnknownPromise) => "an awaited value is ready sooner".to_owned(),
        (_, _, Race::NodeVersions) => "it runs on an older Node that the project allows".to_owned(),
        (_, _, Race::Io) => "some I/O takes more or less time".to_owned(),
        (_, _, race) => format!("a race goes the other way ({})", wording::race(race).0),
    }
}

fn name(view: &View, task: &Contender, quote: fn(&str) -> String) -> String {
    let whose = match (task.is_of_second_start, task.ordinal) {
        (Some(false), _) => "the first start's".to_owned(),
        (Some(true), _) => "the second start's".to_owned(),
        (None, Some(ordinal)) => format!("the {}", wording::ordinal(ordinal)),
        (None, None) => "the".to_owned(),
    };
    let what = if task.api == "unknown promise" { "awaited value".to_owned() } else { quote(&task.api) };
    format!("{whose} {what}{}", on_line(view, task.site))
}

/// Whether the list is whole, as a sentence. `unlisted` of the kept outputs are not shown.
pub fn completeness(view: &View, unlisted: usize) -> String {
    let prediction = view.prediction;
    let more = match unlisted + prediction.outputs_left_out {
        0 => String::new(),
        more => format!("{} not shown. ", wording::count(more, "more output") + if more == 1 { " is" } else { " are" }),
    };
    more + match (prediction.has_all_outputs, prediction.outputs.is_empty()) {
        (true, true) => "Every path and order was tried, and none prints anything else.",
        (true, false) => "Every path and order was tried.",
        (false, true) => "No other output was found, but not every path and order could be tried.",
        (false, false) => "Not every path and order could be tried, so there may be others.",
    }
}
