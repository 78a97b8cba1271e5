//! The comment that silences a finding: `// looplens-disable-next-line RULE -- reason`.

use std::sync::LazyLock;

use memchr::memmem::Finder;
use oxc::ast::AstKind;

use super::module::Module;
use super::{Finding, Fix, Rule};
use crate::syntax::{Source, Span};

const DIRECTIVE: &str = "looplens-disable-next-line";
/// Comments of other tools that apply to the line after them.
const OTHER_DIRECTIVES: &[&str] = &["-disable-next-line", "@ts-expect-error", "@ts-ignore", "-ignore", " ignore next"];

static FINDER: LazyLock<Finder> = LazyLock::new(|| Finder::new(DIRECTIVE));

pub fn may_be_in(source: &Source) -> bool {
    FINDER.find(source.text.as_bytes()).is_some()
}

/// The rules that a comment names. None stands for all.
fn rules_in(comment: &str) -> Option<impl Iterator<Item = &str>> {
    let at = FINDER.find(comment.as_bytes())?;
    let (before, after) = (&comment[..at], &comment[at + DIRECTIVE.len()..]);
    let rules = after.split("*/").next()?.split("--").next()?;
    (before.trim_end().ends_with("//") || before.trim_end().ends_with("/*"))
        .then(|| rules.split([',', ' ', '\t']).filter(|rule| !rule.is_empty()))
}

/// Each rule that a comment names and that does not exist, with the message.
pub fn unknown_rules(module: &Module) -> Vec<(Span, String)> {
    let unknown = |span: oxc::span::Span| {
        let name = rules_in(module.text(span))?.find(|name| Rule::ALL.iter().all(|rule| rule.name() != *name))?;
        let rules = Rule::ALL.map(Rule::name).join(", ");
        Some((span.into(), format!("there is no rule called `{name}`; the rules are {rules}")))
    };
    module.semantic.comments().iter().filter_map(|comment| unknown(comment.span)).collect()
}

fn is_for_other_tool(line: &str) -> bool {
    let is_comment = ["//", "/*", "{/*"].iter().any(|start| line.trim_start().starts_with(start));
    is_comment && !line.contains(DIRECTIVE) && OTHER_DIRECTIVES.iter().any(|directive| line.contains(directive))
}

/// The line that a comment about `line` goes above, which is before those of other tools.
fn anchor(source: &Source, line: u32) -> u32 {
    (1..=line)
        .rev()
        .find(|&line| line == 1 || !is_for_other_tool(source.slice(source.line_span(line - 1))))
        .unwrap_or(1)
}

pub fn is_suppressed(source: &Source, finding: &Finding) -> bool {
    let line = source.line(finding.span.start);
    let silences = |line: u32| {
        let rules = (line > 1).then(|| rules_in(source.slice(source.line_span(line - 1)))).flatten();
        rules.map(Vec::from_iter).is_some_and(|rules| rules.is_empty() || rules.contains(&finding.rule.name()))
    };
    silences(line) || silences(anchor(source, line))
}

/// The stretches of a file in which a line cannot be given a `//` comment, each with whether `{/* */}` will do.
pub fn text_spans(module: &Module) -> Vec<(Span, bool)> {
    let texts = module.semantic.nodes().iter().filter_map(|node| match node.kind() {
        AstKind::TemplateElement(text) => Some((text.span.into(), false)),
        AstKind::StringLiteral(text) => Some((text.span.into(), false)),
        AstKind::JSXText(text) => Some((text.span.into(), true)),
        _ => None,
    });
    let comments = module.semantic.comments().iter().map(|comment| (comment.span.into(), false));
    texts.chain(comments).filter(|(span, _): &(Span, _)| module.source.slice(*span).contains('\n')).collect()
}

/// `None` if the line begins inside a template literal, a comment or markup.
pub fn suppression(source: &Source, texts: &[(Span, bool)], finding: &Finding) -> Option<Fix> {
    let line = source.line_span(anchor(source, source.line(finding.span.start)));
    let text = source.slice(line);
    let start = line.start + (text.len() - text.trim_start_matches('\u{feff}').len()) as u32;
    let (open, close) = match texts.iter().find(|(span, _)| span.start < start && start <= span.end) {
        _ if source.written()[line.range()] != *text => return None,
        Some((_, false)) => return None,
        Some((_, true)) => ("{/*", " */}"),
        None => ("//", ""),
    };
    let rule = finding.rule.name();
    let comment = format!("{}{open} {DIRECTIVE} {rule}{close}{}", source.indentation(start), source.line_break());
    Some(Fix { title: format!("Suppress {rule} for this line"), edits: vec![(Span::new(start, start), comment)] })
}
