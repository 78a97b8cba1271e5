//! Findings as SARIF 2.1.0.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use super::{Report, Summary, findings};
use crate::lint::Rule;
use crate::syntax::Span;

const NOT_IN_PATH: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');

pub fn log(reports: &[Report], summary: &Summary) -> Value {
    let rules = [Rule::MicrotaskStarvation, Rule::PossibleStarvation].map(|rule| {
        json!({ "id": rule.name(), "shortDescription": { "text": rule.summary() }, "defaultConfiguration": { "level": rule.default_severity().name() } })
    });
    let results = findings(reports).map(|(report, finding)| {
        let step = |(id, (span, text)): (u32, &(Span, String))| json!({ "id": id, "physicalLocation": location(report, *span), "message": message(text) });
        json!({
            "ruleId": finding.rule.name(),
            "level": finding.severity.name(),
            "message": message(&finding.message),
            "locations": [{ "physicalLocation": location(report, finding.span) }],
            "relatedLocations": (1..).zip(&finding.steps).map(step).collect::<Value>(),
        })
    });
    let failures: Value =
        summary.failures.iter().map(|failure| json!({ "level": "error", "message": message(failure) })).collect();
    json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{
            "tool": { "driver": { "name": "looplens", "version": env!("CARGO_PKG_VERSION"), "rules": rules } },
            "invocations": [{ "executionSuccessful": true, "toolExecutionNotifications": failures }],
            "columnKind": "utf16CodeUnits",
            "results": results.collect::<Value>(),
        }],
    })
}

/// In a message, square brackets make links and braces make placeholders.
fn message(text: &str) -> Value {
    json!({ "text": text.replace('\\', "\\\\").replace('[', "\\[").replace(']', "\\]").replace('{', "{{").replace('}', "}}") })
}

fn location(report: &Report, span: Span) -> Value {
    let [line, column, end_line, end_column] = report.region(span);
    let uri = url::Url::from_file_path(&report.name)
        .map_or_else(|()| utf8_percent_encode(&report.name, NOT_IN_PATH).to_string(), String::from);
    json!({
        "artifactLocation": { "uri": uri },
        "region": { "startLine": line, "startColumn": column, "endLine": end_line, "endColumn": end_column },
    })
}
