//! What the lint reports.

use serde::Deserialize;

use crate::syntax::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    MicrotaskStarvation,
    PossibleStarvation,
    FakeYield,
    LongTask,
}

impl Rule {
    pub const ALL: [Rule; 4] = [Rule::MicrotaskStarvation, Rule::PossibleStarvation, Rule::FakeYield, Rule::LongTask];

    pub fn name(self) -> &'static str {
        match self {
            Rule::MicrotaskStarvation => "microtask-starvation",
            Rule::PossibleStarvation => "possible-starvation",
            Rule::FakeYield => "fake-yield",
            Rule::LongTask => "long-task",
        }
    }

    pub fn summary(self) -> &'static str {
        match self {
            Rule::MicrotaskStarvation => "A cycle that waits for no task, and that no microtask can end.",
            Rule::PossibleStarvation => {
                "A cycle that waits for no task on some path, or that only code out of sight could end."
            }
            Rule::FakeYield => "Long work that pauses now and then for something that lets no task in.",
            Rule::LongTask => "Synchronous work so long that nothing is painted and no input is handled.",
        }
    }

    /// Its page of the manual, as Markdown.
    pub fn manual(self) -> &'static str {
        match self {
            Rule::MicrotaskStarvation => include_str!("../../docs/rules/microtask-starvation.md"),
            Rule::PossibleStarvation => include_str!("../../docs/rules/possible-starvation.md"),
            Rule::FakeYield => include_str!("../../docs/rules/fake-yield.md"),
            Rule::LongTask => include_str!("../../docs/rules/long-task.md"),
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
    /// Whether a run showed it, which the timeline can then step through.
    pub is_witnessed: bool,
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
            is_witnessed: false,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Fix {
    pub title: String,
    pub edits: Vec<(Span, String)>,
}
