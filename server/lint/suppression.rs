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
/// How many lines such a comment may have, and how many of them a line.
const LONGEST_DIRECTIVE: usize = 10;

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

/// Where the comment starts that ends on a line, if it is a tool's word about the next one.
fn directive_ending_on(source: &Source, line: u32) -> Option<u32> {
    let text = |line: u32| source.slice(source.line_span(line));
    let ends_block = text(line).trim_end().ends_with("*/");
    let first =
        if ends_block { (1..=line).rev().take(LONGEST_DIRECTIVE).find(|&it| text(it).contains("/*"))? } else { line };
    let (code, comment) = text(first).split_at(["//", "/*"].iter().filter_map(|it| text(first).find(it)).min()?);
    let is_directive = match comment.contains(DIRECTIVE) {
        // After code, ours would be taken to be about that code too.
        true => matches!(code.trim(), "" | "{"),
        false => OTHER_DIRECTIVES.iter().any(|directive| comment.contains(directive)),
    };
    is_directive.then_some(first)
}

/// The line that a comment about `line` goes above, which is before all the others about it.
fn anchor(source: &Source, line: u32) -> u32 {
    let above = |&line: &u32| directive_ending_on(source, Some(line - 1).filter(|&it| it > 0)?);
    std::iter::successors(Some(line), above).take(LONGEST_DIRECTIVE).last().unwrap_or(line)
}

pub fn is_suppressed(source: &Source, finding: &Finding) -> bool {
    let line = source.line(finding.span.start);
    let silences = |line: u32| {
        let rules = rules_in(source.slice(source.line_span(line))).map(Vec::from_iter);
        rules.is_some_and(|rules| rules.is_empty() || rules.contains(&finding.rule.name()))
    };
    (anchor(source, line).min(line - 1).max(1)..line).any(silences)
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
