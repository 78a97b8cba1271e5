//! The requests that only our own plugins make. `docs/architecture.md` lists them.

use serde::Deserialize;
use serde_json::{Value, json};
use tower_lsp::jsonrpc::{Error, ErrorCode, Result};
use tower_lsp::lsp_types::TextDocumentIdentifier;

use super::{Server, convert};
use crate::analysis::{self, View, wording};
use crate::simulator::Detail;
use crate::syntax::Refusal;
use crate::syntax::environment::Environment;
use crate::worker::Failure;
use crate::workspace::Snapshot;

/// The protocol's `RequestFailed`.
const REQUEST_FAILED: ErrorCode = ErrorCode::ServerError(-32803);

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Params {
    text_document: TextDocumentIdentifier,
}

impl Server {
    async fn answer(
        &self,
        params: Params,
        work: fn(&Snapshot) -> std::result::Result<Value, Failure>,
    ) -> Result<Value> {
        let explained = move |snapshot: &Snapshot| {
            work(snapshot).map_err(|failure| match &failure {
                Failure::Refused(refusal @ Refusal::Syntax { .. }) => {
                    format!("line {}", refusal.describe(&snapshot.source))
                }
                _ => failure.to_string(),
            })
        };
        let answer = self
            .with_snapshot(&params.text_document.uri, explained)
            .await?
            .unwrap_or_else(|| Err("the document is not open".to_owned()));
        answer.map_err(|message| Error { code: REQUEST_FAILED, message: message.into(), data: None })
    }

    pub async fn status(&self, params: Params) -> Result<Value> {
        self.answer(params, |snapshot| {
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
        self.answer(params, |snapshot| {
            let simulation = snapshot.top_level().map_err(Failure::clone)?;
            let view = View::new(&snapshot.source, simulation, &simulation.predictions[0]);
            let rows = view.logs().filter_map(|(log, place)| {
                let position = convert::position(view.source, view.sites[log.sites().next()?].span.start);
                Some(json!({ "label": format!("{} {}", wording::number(place?), log.queue), "text": wording::printable(&log.text), "position": position }))
            });
            Ok(rows.collect())
        })
        .await
    }

    pub async fn timeline(&self, params: Params) -> Result<Value> {
        self.answer(params, |snapshot| {
            let simulation = snapshot.simulate(Detail::Timeline)?;
            Ok(json!({ "html": analysis::timeline(&View::new(&snapshot.source, &simulation, &simulation.predictions[0])) }))
        })
        .await
    }
}
