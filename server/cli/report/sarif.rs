//! Findings as SARIF 2.1.0.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use super::{Report, Summary};
use crate::lint::{Finding, Rule};
use crate::syntax::Span;

const RULES: [Rule; 3] = [Rule::MicrotaskStarvation, Rule::PossibleStarvation, Rule::FakeYield];
const CONSEQUENCE: &str =
    "While microtasks keep coming, no timer fires, no I/O or input is handled, and nothing is painted.";
const NOT_IN_PATH: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');

pub fn log(reports: &[Report], summary: &Summary) -> Value {
    let rules = RULES.map(|rule| {
        json!({
            "id": rule.name(),
            "shortDescription": { "text": rule.summary() },
            "fullDescription": { "text": format!("{} {}", rule.summary(), CONSEQUENCE) },
            "help": { "text": rule.manual(), "markdown": rule.manual() },
            "defaultConfiguration": { "level": rule.default_severity().name() },
        })
    });
    let mut results = Vec::new();
    for report in reports {
        let uri = uri_of(&report.name);
        results.extend(report.findings.iter().map(|finding| result(report, &uri, finding)));
    }
    let notify = |level: &'static str| move |text: &String| json!({ "level": level, "message": message(text) });
    let errors = summary.failures.iter().chain(&summary.errors).map(notify("error"));
    let notifications: Value = errors.chain(summary.unfinished.iter().map(notify("note"))).collect();
    let has_succeeded = summary.failures.is_empty() && summary.errors.is_empty();
    json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{
            "tool": { "driver": { "name": "looplens", "version": env!("CARGO_PKG_VERSION"), "rules": rules } },
            "invocations": [{ "executionSuccessful": has_succeeded, "toolExecutionNotifications": notifications }],
            "columnKind": "utf16CodeUnits",
            "results": results,
        }],
    })
}

fn result(report: &Report, uri: &str, finding: &Finding) -> Value {
    let step = |(span, text): &(Span, String)| json!({ "physicalLocation": location(report, uri, *span), "message": message(text) });
    let related = (1..).zip(&finding.steps).map(|(id, it): (u32, _)| {
        let mut related = step(it);
        related["id"] = json!(id);
        related
    });
    let mut result = json!({
        "ruleId": finding.rule.name(),
        "ruleIndex": RULES.iter().position(|rule| *rule == finding.rule),
        "level": finding.severity.name(),
        "message": message(&finding.message),
        "locations": [{ "physicalLocation": location(report, uri, finding.span) }],
        "relatedLocations": related.collect::<Value>(),
    });
    if !finding.steps.is_empty() {
        let lap: Value = finding.steps.iter().map(|it| json!({ "location": step(it) })).collect();
        result["codeFlows"] = json!([{ "threadFlows": [{ "locations": lap }] }]);
    }
    result
}

fn uri_of(name: &str) -> String {
    url::Url::from_file_path(name).map_or_else(|()| utf8_percent_encode(name, NOT_IN_PATH).to_string(), String::from)
}

/// In a message, square brackets make links and braces make placeholders.
fn message(text: &str) -> Value {
    json!({ "text": text.replace('\\', "\\\\").replace('[', "\\[").replace(']', "\\]").replace('{', "{{").replace('}', "}}") })
}

fn location(report: &Report, uri: &str, span: Span) -> Value {
    let [line, column, end_line, end_column] = report.region(span);
    json!({
        "artifactLocation": { "uri": uri },
        "region": { "startLine": line, "startColumn": column, "endLine": end_line, "endColumn": end_column },
    })
}
