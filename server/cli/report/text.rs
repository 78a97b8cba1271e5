//! Findings with source excerpts, in the manner of rustc.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use super::{Report, Summary, findings};
use crate::analysis::wording::printable;
use crate::lint::Severity;

pub fn render(reports: &[Report], summary: &Summary) -> String {
    let mut output = String::new();
    for (report, finding) in findings(reports) {
        let level = if finding.severity == Severity::Warning { Level::WARNING } else { Level::NOTE };
        let step = |(number, (span, message)): (u32, &(crate::syntax::Span, String))| {
            let kind = if *span == finding.span { AnnotationKind::Primary } else { AnnotationKind::Context };
            kind.span(span.range()).label(format!("{number}. {}", printable(message)))
        };
        let mut snippet = Snippet::source(report.source.written())
            .path(printable(&report.name))
            .annotations((1..).zip(&finding.steps).map(step));
        if finding.steps.iter().all(|(span, _)| *span != finding.span) {
            snippet = snippet.annotation(AnnotationKind::Primary.span(finding.span.range()));
        }
        let message = printable(&finding.message);
        let (problem, repair) = message.rsplit_once(". ").unwrap_or((&message, ""));
        let group =
            level.primary_title(problem).id(finding.rule.name()).element(snippet).element(Level::HELP.message(repair));
        output += &format!("{}\n\n", Renderer::styled().render(&[group]));
    }
    format!("{output}{summary}\n")
}
