//! The prediction as one JSON object. `docs/commands.md` lists its fields.

use serde_json::{Value, json};

use super::{Report, locate};
use crate::analysis::wording::{self, quote};
use crate::analysis::{Output, outputs};
use crate::event_loop::MS;
use crate::simulator::End;

pub fn json(Report { view, name, entries, .. }: &Report) -> Value {
    let logs = view.logs().map(|(log, place)| {
        let (file, line) = locate(view, log, name);
        let mut entry = json!({ "text": log.text, "queue": log.queue, "file": file, "line": line, "time": log.time / MS, "number": place.map(|place| place.number) });
        if let Some(place) = place.filter(|place| place.is_race()) {
            entry["range"] = json!([place.lowest, place.highest]);
            entry["race"] = json!(place.rival.map(|rival| wording::race(rival.race).0));
        }
        if let Some(doubt) = place.and_then(|place| place.doubt) {
            entry["assumed"] = json!(true);
            entry["assumption"] = json!(wording::doubt(view, doubt, quote));
        }
        entry
    });
    let (outcome, crash) = match &view.trace.end {
        End::Idle => ("idle", None),
        End::Exited { .. } => ("exited", None),
        End::Uncaught(error) => ("uncaught", Some(error)),
        End::Limit { .. } => ("limit", None),
    };
    let errors = view
        .trace
        .errors
        .iter()
        .chain(crash)
        .map(|error| json!({ "text": error.text, "line": error.line, "rejection": error.is_rejection }));
    json!({
        "runtime": view.environment.runtime,
        "module": view.environment.is_module,
        "outcome": outcome,
        "ending": wording::ending(view),
        "errors": errors.collect::<Vec<_>>(),
        "logs": logs.collect::<Vec<_>>(),
        "outputs": Vec::from_iter(outputs(view, quote).iter().map(output)),
        "moreOutputs": view.prediction.outputs_left_out,
        "complete": view.prediction.has_all_outputs && view.prediction.outputs_left_out == 0,
        "entries": entries,
    })
}

fn output(Output { when, trace }: &Output) -> Value {
    let mut output = json!({ "logs": Vec::from_iter(trace.logs.iter().map(|log| &log.text)), "when": when });
    if trace.second_start.is_some() {
        output["starts"] = trace.logs.iter().map(|log| 1 + u8::from(trace.is_of_second_start(log.job))).collect();
    }
    output
}
