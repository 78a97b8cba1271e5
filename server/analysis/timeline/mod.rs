//! The timeline: one self-contained page, with the trace as data and the scripts of `page/` to step through it.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::{Output, View, outputs, wording};
use crate::simulator::{Log, Origin, Place, Trace};
use crate::syntax::{SiteId, SiteKind};

/// Logs kept from each end of a long run.
const FIRST_LOGS: usize = 2500;
const LAST_LOGS: usize = 50;
const LOG_LENGTH: usize = 200;
/// The first few logs that span lines, such as tables, get more room.
const LONG_LOGS: usize = 50;
const LONG_LOG_LENGTH: usize = 4000;
const LINE_LENGTH: usize = 400;
const SOURCE_BYTES: usize = 800_000;
/// The page has the nearest outputs, as far as their runs are short, and the one that was asked for.
const OUTPUTS: usize = 12;
const JOBS_OF_OTHER_OUTPUT: usize = 500;

#[derive(rust_embed::Embed)]
#[folder = "server/analysis/timeline/page"]
struct Page;

/// `selected` is the index of the output to show first.
pub fn timeline(view: &View, selected: usize) -> String {
    let asset = |name: &str| {
        Page::get(name).map(|file| String::from_utf8_lossy(&file.data).replace("\r\n", "\n")).unwrap_or_default()
    };
    let hash = |text: &str| format!("'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(text)));
    let joined = |extension: &str| {
        let mut names: Vec<_> = Page::iter().filter(|name| name.ends_with(extension)).collect();
        names.sort_by_key(|name| (name == "main.js", name.clone()));
        names.iter().map(|name| asset(name)).collect::<Vec<_>>().join("\n")
    };
    let (style, script) = (joined(".css"), format!("\"use strict\";\n{}", joined(".js")));
    let policy = format!(
        "default-src 'none'; base-uri 'none'; form-action 'none'; style-src {}; script-src {}",
        hash(&style),
        hash(&script)
    );
    // With no `<`, the user's text cannot end the element that holds it.
    let data = data(view, selected).to_string().replace('<', "\\u003c");
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"{policy}\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>looplens timeline</title>\n<style>{style}</style>\n</head>\n<body>\n{}\
         <script type=\"application/json\" id=\"data\">{data}</script>\n<script>{script}</script>\n</body>\n</html>\n",
        asset("body.html")
    )
}

fn data(view: &View, selected: usize) -> Value {
    let mut budget = SOURCE_BYTES;
    let lines = view.source.written().lines().map(|line| wording::shorten(line, LINE_LENGTH)).take_while(|line| {
        budget = budget.saturating_sub(line.len() + line.matches('<').count() * 5 + 3);
        budget > 0
    });
    let all = outputs(view, wording::quote);
    let (count, selected) = (all.len(), if selected < all.len() { selected } else { 0 });
    let is_shown = |(index, Output { trace, .. }): &(usize, Output)| {
        [0, selected].contains(index)
            || (*index < OUTPUTS && trace.jobs.len() + trace.steps.len() / 2 <= JOBS_OF_OTHER_OUTPUT)
    };
    let shown: Vec<(usize, Output)> = all.into_iter().enumerate().filter(is_shown).collect();
    let mut used: Vec<SiteId> = shown.iter().flat_map(|(_, output)| sites_in(output.trace)).collect();
    used.extend(used.clone().into_iter().map(|site| view.sites[site].function));
    json!({
        "file": view.source.path.file_name().map(|name| name.to_string_lossy()),
        "runtime": view.environment.runtime,
        "environment": view.environment.describe(),
        "lines": lines.collect::<Vec<_>>(),
        "sites": used.into_iter().collect::<std::collections::BTreeSet<_>>().into_iter().map(|id| (id.to_string(), site(view, id))).collect::<serde_json::Map<_, _>>(),
        "selected": shown.iter().position(|(index, _)| *index == selected),
        "entry": wording::entry(view),
        "complete": view.prediction.has_all_outputs,
        "moreOutputs": count - shown.len() + view.prediction.outputs_left_out,
        "orders": shown.iter().map(|(_, Output { when, trace })| order(&View { trace, ..*view }, when)).collect::<Vec<_>>(),
    })
}

fn sites_in(trace: &Trace) -> impl Iterator<Item = SiteId> {
    let callbacks =
        trace.callbacks.iter().flat_map(|callback| [callback.site, callback.functions[0], callback.functions[1]]);
    callbacks.chain(trace.steps.iter().map(|step| step.site)).chain(trace.remarks.iter().map(|remark| remark.site))
}

fn site(view: &View, id: SiteId) -> Value {
    let site = &view.sites[id];
    let kind = match site.kind {
        SiteKind::File => "file",
        SiteKind::Function(_) => "function",
        SiteKind::Await => "await",
        _ if site.prints() => "console",
        // A call of a method by this name is anchored at the name.
        _ if site.name == "throw" && site.anchor == site.span.start => "throw",
        _ => "call",
    };
    let excerpt = view.source.excerpt(
        crate::syntax::Span::new(site.span.start.max(if site.prints() { 0 } else { site.anchor }), site.span.end),
        48,
    );
    json!({
        "kind": kind,
        "name": wording::shorten(&site.name, 48),
        "line": view.line(id),
        "lastLine": view.source.line(site.span.end),
        "isAsync": site.facts().is_some_and(|facts| facts.is_async),
        "function": site.function,
        "excerpt": excerpt,
    })
}

fn order(view: &View, when: &str) -> Value {
    let Trace { callbacks, jobs, steps, remarks, recorded_until, steps_until, errors, end, total_jobs, .. } =
        view.trace;
    let (mut number, mut long_logs) = (0, 0);
    let mut logs: Vec<Value> = Vec::new();
    let skipped = FIRST_LOGS..view.trace.logs.len().saturating_sub(LAST_LOGS);
    for (index, (log, place)) in view.logs().enumerate() {
        number += u32::from(log.is_numbered());
        // Ranges and doubts were worked out for the likeliest order.
        let place = log.is_numbered().then(|| place.filter(|_| when.is_empty()).copied().unwrap_or(Place::at(number)));
        long_logs += usize::from(log.text.contains('\n'));
        let length = if log.text.contains('\n') && long_logs <= LONG_LOGS { LONG_LOG_LENGTH } else { LOG_LENGTH };
        logs.extend((!skipped.contains(&index)).then(|| self::log(view, log, place, length)));
    }
    json!({
        "when": when,
        "callbacks": callbacks,
        "jobs": jobs,
        "steps": steps,
        "remarks": remarks,
        "logs": logs,
        "skippedAt": skipped.start,
        "skippedLogs": skipped.len(),
        "recordedUntil": recorded_until,
        "stepsUntil": steps_until,
        "endTime": view.trace.end_time,
        "totalJobs": total_jobs,
        "errors": errors,
        "end": end,
        "ending": wording::ending(view),
    })
}

fn log(view: &View, log: &Log, place: Option<Place>, length: usize) -> Value {
    json!({
        "text": wording::shorten(&log.text, length),
        "label": place.as_ref().map(wording::number),
        "doubt": place.and_then(|place| place.doubt).map(|doubt| wording::doubt(view, doubt, wording::code)),
        "line": log.sites().last().map(|site| view.line(site)),
        "file": if let Origin::Import { path, .. } = &log.origin { path.file_name().map(|name| name.to_string_lossy()) } else { None },
        "queue": log.queue,
        "stamp": log.stamp,
    })
}
