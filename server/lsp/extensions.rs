//! The requests that only our own plugins make. `docs/architecture.md` lists them.

use serde::Deserialize;
use serde_json::{Value, json};
use tower_lsp::jsonrpc::{Error, ErrorCode, Result};
use tower_lsp::lsp_types::{Position, TextDocumentIdentifier};

use super::{Server, convert};
use crate::analysis::{self, Output, View, wording};
use crate::simulator::{Detail, Log, Simulation, Start};
use crate::syntax::Refusal;
use crate::syntax::environment::Environment;
use crate::worker::Failure;
use crate::workspace::{Snapshot, entries};

/// The protocol's `RequestFailed`.
const REQUEST_FAILED: ErrorCode = ErrorCode::ServerError(-32803);
/// A list of outputs has the beginning of each.
const LOGS_OF_OUTPUT: usize = 50;
const LOG_LENGTH: usize = 80;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Params {
    text_document: TextDocumentIdentifier,
    /// What to run in place of the top level: the entry of this name, or else the one at this position.
    entry: Option<String>,
    position: Option<Position>,
    #[serde(default)]
    twice: bool,
    /// The index of the output that the timeline shows first.
    #[serde(default)]
    output: usize,
}

/// Why there is no answer, in words.
struct Cause(String);

impl Cause {
    fn of(snapshot: &Snapshot, failure: &Failure) -> Cause {
        Cause(match failure {
            Failure::Refused(refusal @ Refusal::Syntax { .. }) => {
                format!("line {}", refusal.describe(&snapshot.source))
            }
            _ => failure.to_string(),
        })
    }
}

type Answer<T> = std::result::Result<T, Cause>;

/// One run with all its steps.
struct Run {
    simulation: Simulation,
    entry: Option<String>,
    /// The entry that `twice` would start.
    repeatable: Option<String>,
}

impl Run {
    fn new(snapshot: &Snapshot, params: &Params) -> Answer<Run> {
        let explain = |failure: &Failure| Cause::of(snapshot, failure);
        if let Some(witness) = params.entry.as_ref().and_then(|name| snapshot.run_cycle(name, Detail::Timeline)) {
            let simulation = witness.map_err(|failure| explain(&failure))?;
            return Ok(Run { simulation, entry: params.entry.clone(), repeatable: None });
        }
        let offset = params.position.map(|position| convert::offset(&snapshot.source, position));
        let needs_entries = params.entry.is_some() || offset.is_some();
        let all = if needs_entries { snapshot.all_entries(snapshot.top_level().map_err(explain)?) } else { Vec::new() };
        let named = params.entry.as_ref().map(|name| entries::named(&all, name).map_err(Cause)).transpose()?;
        let shown = named.or_else(|| entries::around(&all, offset?, |entry| entry.is_shown));
        let repeatable = shown.or_else(|| entries::around(&all, offset?, |_| true));
        let entry = if params.twice {
            Some(repeatable.ok_or_else(|| Cause("the cursor is in no function that prints".to_owned()))?)
        } else {
            shown
        };
        let start = entry.map(|entry| Start { is_twice: params.twice, ..entry.start });
        let simulation = snapshot.simulate(Detail::Timeline, start).map_err(|failure| explain(&failure))?;
        let [entry, repeatable] = [entry, repeatable].map(|entry| entry.map(|entry| entry.name.clone()));
        Ok(Run { simulation, entry, repeatable })
    }

    fn view<'a>(&'a self, snapshot: &'a Snapshot) -> View<'a> {
        View::new(&snapshot.source, &self.simulation, &self.simulation.predictions[0])
    }
}

impl Server {
    async fn answer(&self, params: Params, work: fn(&Snapshot, &Params) -> Answer<Value>) -> Result<Value> {
        let uri = params.text_document.uri.clone();
        let answer = self.with_snapshot(&uri, move |snapshot| work(snapshot, &params)).await?;
        let answer = answer.unwrap_or_else(|| Err(Cause("the document is not open".to_owned())));
        answer.map_err(|Cause(message)| Error { code: REQUEST_FAILED, message: message.into(), data: None })
    }

    pub async fn status(&self, params: Params) -> Result<Value> {
        self.answer(params, |snapshot, _| {
            let (runtime, is_module, reason) = match snapshot.environment() {
                Ok(environment) => (environment.runtime, environment.is_module, environment.reason),
                Err(_) => (
                    Environment::guess(&snapshot.source, snapshot.preferences()),
                    false,
                    "a guess, while the file does not parse".to_owned(),
                ),
            };
            let simulation_off =
                snapshot.simulation_off().map(|failure| failure.to_string()).or_else(|| snapshot.trouble());
            Ok(json!({ "runtime": runtime, "module": is_module, "reason": reason.replace('`', ""), "simulationOff": simulation_off }))
        })
        .await
    }

    pub async fn order(&self, params: Params) -> Result<Value> {
        self.answer(params, |snapshot, _| {
            let simulation = snapshot.top_level().map_err(|failure| Cause::of(snapshot, failure))?;
            let view = View::new(&snapshot.source, simulation, &simulation.predictions[0]);
            let rows = view.logs().filter_map(|(log, place)| {
                let position = convert::position(view.source, view.sites[log.sites().next()?].span.start);
                Some(json!({ "label": format!("{} {}", wording::number(place?), log.queue), "text": wording::printable(&log.text), "position": position }))
            });
            Ok(rows.collect())
        })
        .await
    }

    pub async fn outputs(&self, params: Params) -> Result<Value> {
        self.answer(params, |snapshot, params| {
            let run = Run::new(snapshot, params)?;
            let (view, line) =
                (run.view(snapshot), |text: &str| wording::printable(&wording::shorten(text, LOG_LENGTH)));
            let outputs = analysis::outputs(&view, wording::quote).into_iter().map(|Output { when, trace }| {
                let start = |log: &Log| {
                    trace.second_start.map_or("", |_| if trace.is_of_second_start(log.job) { "2nd: " } else { "1st: " })
                };
                let logs =
                    trace.logs.iter().take(LOGS_OF_OUTPUT).map(|log| format!("{}{}", start(log), line(&log.text)));
                json!({ "when": wording::printable(&when), "logs": Vec::from_iter(logs) })
            });
            let (outputs, summary) = (Vec::from_iter(outputs), analysis::completeness(&view, 0));
            Ok(json!({ "entry": run.entry, "repeatable": run.repeatable, "outputs": outputs, "summary": summary }))
        })
        .await
    }

    pub async fn timeline(&self, params: Params) -> Result<Value> {
        self.answer(params, |snapshot, params| {
            Ok(json!({ "html": analysis::timeline(&Run::new(snapshot, params)?.view(snapshot), params.output) }))
        })
        .await
    }
}
