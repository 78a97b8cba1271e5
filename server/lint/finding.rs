//! What the lint reports, and how a comment silences it.

use serde::Deserialize;

use crate::syntax::{Language, Source, Span};

const DIRECTIVE: &str = "looplens-disable-next-line";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    MicrotaskStarvation,
    PossibleStarvation,
    LongTask,
}

impl Rule {
    pub fn name(self) -> &'static str {
        match self {
            Rule::MicrotaskStarvation => "microtask-starvation",
            Rule::PossibleStarvation => "possible-starvation",
            Rule::LongTask => "long-task",
        }
    }

    pub fn summary(self) -> &'static str {
        match self {
            Rule::MicrotaskStarvation => "A cycle that waits for no task, and that no microtask can end.",
            Rule::PossibleStarvation => {
                "A cycle that waits for no task on some path, or that only code out of sight could end."
            }
            Rule::LongTask => "Synchronous work so long that nothing is painted and no input is handled.",
        }
    }

    pub fn default_severity(self) -> Severity {
        if self == Rule::MicrotaskStarvation { Severity::Warning } else { Severity::Note }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Note,
    Warning,
}

impl Severity {
    pub fn name(self) -> &'static str {
        if self == Severity::Warning { "warning" } else { "note" }
    }
}

#[derive(Clone, Debug)]
pub struct Finding {
    pub rule: Rule,
    pub severity: Severity,
    pub span: Span,
    /// Its last sentence is the repair.
    pub message: String,
    pub steps: Vec<(Span, String)>,
    /// All the code that the cycle runs through.
    pub extent: Vec<Span>,
    pub fix: Option<Fix>,
}

impl Finding {
    pub fn new(rule: Rule, span: Span, message: String) -> Finding {
        Finding {
            rule,
            severity: rule.default_severity(),
            span,
            message,
            steps: Vec::new(),
            extent: Vec::new(),
            fix: None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Fix {
    pub title: String,
    pub edits: Vec<(Span, String)>,
}

/// A comment on the line above names the rule, or no rule at all. A reason may follow `--`.
pub fn is_suppressed(source: &Source, finding: &Finding) -> bool {
    let line = source.line(finding.span.start);
    let above = if line > 1 { source.slice(source.line_span(line - 1)) } else { "" };
    let Some((before, after)) = above.split_once(DIRECTIVE) else { return false };
    let is_comment = before.trim_end().ends_with("//") || before.trim_end().ends_with("/*");
    let rules = after.split("*/").next().and_then(|rules| rules.split("--").next()).unwrap_or("");
    is_comment && (rules.trim().is_empty() || rules.split([',', ' ', '\t']).any(|rule| rule == finding.rule.name()))
}

pub fn suppression(source: &Source, finding: &Finding) -> Fix {
    let line = source.line_span(source.line(finding.span.start));
    let text = source.slice(line);
    let start = line.start + (text.len() - text.trim_start_matches('\u{feff}').len()) as u32;
    // A line that begins with a tag is among JSX children, where `//` would be text.
    let in_markup = source.language != Language::TypeScript && text.trim_start().starts_with('<');
    let (open, close) = if in_markup { ("{/*", " */}") } else { ("//", "") };
    let comment = format!(
        "{}{open} {DIRECTIVE} {}{close}{}",
        source.indentation(start),
        finding.rule.name(),
        source.line_break()
    );
    Fix {
        title: format!("Suppress {} for this line", finding.rule.name()),
        edits: vec![(Span::new(start, start), comment)],
    }
}
