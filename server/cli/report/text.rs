//! Findings with source excerpts, in the manner of rustc.

use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};

use super::{Report, Summary, findings};
use crate::analysis::wording::printable;
use crate::lint::Severity;
use crate::syntax::Span;
use crate::workspace::entries;

/// A longer one is minified: nobody reads it, and it would be laid out again for each of its findings.
const LONGEST_LINE: usize = 2000;

pub fn render(reports: &[Report], summary: &Summary) -> String {
    let mut output = String::new();
    for (report, finding) in findings(reports) {
        let level = if finding.severity == Severity::Warning { Level::WARNING } else { Level::NOTE };
        let (source, spans) = (&report.source, || finding.steps.iter().map(|step| step.0).chain([finding.span]));
        // The renderer looks at every line that it is given.
        let first_line = spans().map(|span| source.line(span.start)).min().unwrap_or(1);
        let last_line = spans().map(|span| source.line(span.end)).max().unwrap_or(1);
        let start = source.line_span(first_line).start as usize;
        let end = spans().map(|span| span.end).chain([source.line_span(last_line).end]).max().unwrap_or(0) as usize;
        let within = |span: Span| span.start as usize - start..span.end as usize - start;
        let step = |(number, (span, message)): (u32, &(Span, String))| {
            let kind = if *span == finding.span { AnnotationKind::Primary } else { AnnotationKind::Context };
            kind.span(within(*span)).label(format!("{number}. {}", printable(message)))
        };
        let mut snippet = Snippet::source(&source.written()[start..end])
            .line_start(first_line as usize)
            .path(printable(&report.name))
            .annotations((1..).zip(&finding.steps).map(step));
        if finding.steps.iter().all(|(span, _)| *span != finding.span) {
            snippet = snippet.annotation(AnnotationKind::Primary.span(within(finding.span)));
        }
        let message = printable(&finding.message);
        let (problem, repair) = message.rsplit_once(". ").unwrap_or((&message, ""));
        let title = level.primary_title(problem).id(finding.rule.name());
        let [line, column, ..] = report.region(finding.span).map(|it| it as usize);
        let group = match spans().any(|span| source.line_span(source.line(span.start)).range().len() > LONGEST_LINE) {
            true => title.element(Origin::path(printable(&report.name)).line(line).char_column(column)),
            false => title.element(snippet),
        };
        let group = group.element(Level::HELP.message(repair));
        let (name, cycle) = (printable(&report.name), entries::of_cycle(source, finding.span));
        let timeline = format!("For its timeline: looplens run {name} --entry {cycle} --format html");
        let group = group.elements(finding.is_witnessed.then(|| Level::HELP.message(timeline)));
        output += &format!("{}\n\n", Renderer::styled().render(&[group]));
    }
    format!("{output}{summary}\n")
}
