//! Between our plain data, with byte offsets, and the protocol's types, with UTF-16 positions.

use pulldown_cmark::{CowStr, Event, Parser, Tag, TagEnd};
use serde_json::json;
use tower_lsp::lsp_types::*;

use crate::analysis;
use crate::lint::{Finding, Fix, Severity};
use crate::syntax::{Source, Span};
use crate::workspace::entries;
use crate::workspace::settings::Problem;

const SOURCE_NAME: &str = "looplens";

pub fn offset(source: &Source, position: Position) -> u32 {
    source.offset(position.line, position.character)
}

pub fn span(source: &Source, range: Range) -> Span {
    let start = offset(source, range.start);
    Span::new(start, offset(source, range.end).max(start))
}

pub fn position(source: &Source, offset: u32) -> Position {
    let (line, character) = source.position(offset);
    Position { line, character }
}

fn range(source: &Source, span: Span) -> Range {
    Range { start: position(source, span.start), end: position(source, span.end) }
}

pub fn inlay_hint(source: &Source, hint: analysis::Hint) -> InlayHint {
    let ends_line =
        source.written()[hint.offset as usize..].chars().next().is_none_or(|next| next == '\n' || next == '\r');
    InlayHint {
        position: position(source, hint.offset),
        label: InlayHintLabel::String(hint.label),
        kind: None,
        text_edits: None,
        tooltip: hint.tooltip.map(InlayHintTooltip::String),
        padding_left: ends_line.then_some(true),
        padding_right: (!ends_line).then_some(true),
        data: Some(json!({ "queue": hint.queue })),
    }
}

pub fn hover(source: &Source, hover: analysis::Hover, kind: MarkupKind) -> Hover {
    let value = if kind == MarkupKind::Markdown { hover.markdown } else { plain_text(&hover.markdown) };
    Hover { contents: HoverContents::Markup(MarkupContent { kind, value }), range: Some(range(source, hover.span)) }
}

fn plain_text(markdown: &str) -> String {
    let text = |event| match event {
        Event::Text(text) | Event::Code(text) | Event::InlineHtml(text) => text,
        Event::Start(Tag::Item) => "- ".into(),
        Event::SoftBreak | Event::End(TagEnd::Item | TagEnd::List(_)) => "\n".into(),
        Event::End(TagEnd::Paragraph) => "\n\n".into(),
        _ => "".into(),
    };
    Parser::new(markdown).map(text).map(CowStr::into_string).collect::<String>().trim_end().to_owned()
}

pub fn settings_problem(problem: &Problem) -> Diagnostic {
    let range = problem.source.as_ref().map(|(source, span)| range(source, *span));
    error_at(range.unwrap_or_default(), &problem.message)
}

pub fn diagnostic(source: &Source, uri: &Url, finding: &Finding) -> Diagnostic {
    let step = |(number, (span, message)): (u32, &(Span, String))| DiagnosticRelatedInformation {
        location: Location { uri: uri.clone(), range: range(source, *span) },
        message: format!("{number}. {message}"),
    };
    Diagnostic {
        range: range(source, finding.span),
        severity: Some(if finding.severity == Severity::Warning {
            DiagnosticSeverity::WARNING
        } else {
            DiagnosticSeverity::INFORMATION
        }),
        code: Some(NumberOrString::String(finding.rule.name().to_owned())),
        source: Some(SOURCE_NAME.to_owned()),
        message: finding.message.clone(),
        related_information: Some((1..).zip(&finding.steps).map(step).collect()),
        ..Diagnostic::default()
    }
}

pub fn error(source: &Source, span: Span, message: &str) -> Diagnostic {
    error_at(range(source, span), message)
}

fn error_at(range: Range, message: &str) -> Diagnostic {
    Diagnostic {
        range,
        severity: Some(DiagnosticSeverity::ERROR),
        source: Some(SOURCE_NAME.to_owned()),
        message: message.to_owned(),
        ..Diagnostic::default()
    }
}

/// Says why a file gets nothing from us.
pub fn refusal(cause: &str) -> Diagnostic {
    let message = format!("looplens cannot analyse this file: {cause}.");
    Diagnostic {
        severity: Some(DiagnosticSeverity::INFORMATION),
        source: Some(SOURCE_NAME.to_owned()),
        message,
        ..Diagnostic::default()
    }
}

pub fn code_actions(
    source: &Source,
    uri: &Url,
    finding: &Finding,
    suppression: Option<Fix>,
) -> Vec<CodeActionOrCommand> {
    let action = |fix: &Fix, is_preferred| {
        let edits =
            fix.edits.iter().map(|(span, text)| TextEdit { range: range(source, *span), new_text: text.clone() });
        CodeActionOrCommand::CodeAction(CodeAction {
            title: fix.title.clone(),
            kind: Some(CodeActionKind::QUICKFIX),
            diagnostics: Some(vec![diagnostic(source, uri, finding)]),
            edit: Some(WorkspaceEdit::new([(uri.clone(), edits.collect())].into())),
            is_preferred: Some(is_preferred),
            ..CodeAction::default()
        })
    };
    let timeline = || {
        let (title, entry) =
            ("Step through this cycle in the timeline".to_owned(), entries::of_cycle(source, finding.span));
        let arguments = Some(vec![json!({ "uri": uri, "entry": entry })]);
        CodeActionOrCommand::CodeAction(CodeAction {
            command: Some(Command { title: title.clone(), command: "looplens.showCycle".to_owned(), arguments }),
            title,
            kind: Some(CodeActionKind::QUICKFIX),
            diagnostics: Some(vec![diagnostic(source, uri, finding)]),
            ..CodeAction::default()
        })
    };
    let fixes = finding.fix.iter().map(|fix| action(fix, true)).chain(suppression.iter().map(|fix| action(fix, false)));
    fixes.chain(finding.is_witnessed.then(timeline)).collect()
}
