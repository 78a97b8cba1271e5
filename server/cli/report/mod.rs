//! The same findings, in each format that `check` can print.

mod github;
mod sarif;
mod text;

use std::fmt;
use std::path::{MAIN_SEPARATOR, Path};
use std::sync::Arc;

use serde_json::{Value, json};

use super::{display_path, to_json};
use crate::analysis::wording::{UNFINISHED, count};
use crate::lint::{Finding, Severity};
use crate::syntax::{Source, Span};
use crate::workspace::repository_of;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    Text,
    Json,
    Sarif,
    /// Annotations for GitHub Actions
    Github,
}

impl Format {
    /// CI names a file by its path from the root of its repository.
    pub fn name_of(self, path: &Path) -> String {
        let root = path.parent().filter(|_| matches!(self, Format::Sarif | Format::Github)).and_then(repository_of);
        let inside = root.and_then(|root| path.strip_prefix(root).ok());
        inside.map_or_else(|| display_path(path), |path| path.to_string_lossy().replace(MAIN_SEPARATOR, "/"))
    }
}

pub struct Report {
    pub name: String,
    pub source: Arc<Source>,
    pub findings: Vec<Finding>,
    /// Comments that name no rule.
    pub errors: Vec<(Span, String)>,
    /// The cycles whose search ran out of budget.
    pub unfinished: Vec<Span>,
}

impl Report {
    fn locate(&self, span: Span, message: &str) -> String {
        let [line, column, ..] = self.region(span);
        format!("{}:{line}:{column}: {message}", self.name)
    }

    /// The start line and column, then the end's: from 1, with columns in UTF-16 units.
    fn region(&self, span: Span) -> [u32; 4] {
        let ((line, column), (end_line, end_column)) =
            (self.source.position(span.start), self.source.position(span.end));
        [line, column, end_line, end_column].map(|index| index + 1)
    }
}

fn findings(reports: &[Report]) -> impl Iterator<Item = (&Report, &Finding)> {
    reports.iter().flat_map(|report| report.findings.iter().map(move |finding| (report, finding)))
}

#[derive(Default)]
pub struct Summary {
    pub checked: usize,
    pub warnings: usize,
    pub notes: usize,
    /// Each file that could not be checked, and why.
    pub failures: Vec<String>,
    pub errors: Vec<String>,
    pub unfinished: Vec<String>,
}

impl Summary {
    pub fn count(&mut self, reports: &[Report]) {
        self.warnings = findings(reports).filter(|(_, finding)| finding.severity == Severity::Warning).count();
        self.notes = findings(reports).count() - self.warnings;
        for report in reports {
            self.errors.extend(report.errors.iter().map(|(span, message)| report.locate(*span, message)));
            self.unfinished.extend(report.unfinished.iter().map(|&span| report.locate(span, UNFINISHED)));
        }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "Checked {}: {}, {}.",
            count(self.checked, "file"),
            count(self.warnings, "warning"),
            count(self.notes, "note")
        )?;
        if !self.unfinished.is_empty() {
            write!(f, " {} could not be followed to the end.", count(self.unfinished.len(), "cycle"))?;
        }
        if !self.errors.is_empty() {
            write!(f, " There is an error in {}.", count(self.errors.len(), "comment"))?;
        }
        match self.failures.len() {
            0 => Ok(()),
            failed => write!(
                f,
                " {} could not be checked. To leave one out, add it to `exclude` in looplens.toml.",
                count(failed, "file")
            ),
        }
    }
}

pub fn render(format: Format, reports: &[Report], summary: &Summary) -> String {
    match format {
        Format::Text => text::render(reports, summary),
        Format::Json => to_json(&findings(reports).map(|(report, finding)| json_finding(report, finding)).collect()),
        Format::Sarif => to_json(&sarif::log(reports, summary)),
        Format::Github => github::render(reports),
    }
}

fn json_finding(report: &Report, finding: &Finding) -> Value {
    let place = |span| {
        let [line, column, end_line, end_column] = report.region(span);
        json!({ "line": line, "column": column, "endLine": end_line, "endColumn": end_column })
    };
    let with_message = |span, message: &str| {
        let mut entry = place(span);
        entry["message"] = json!(message);
        entry
    };
    let mut entry = with_message(finding.span, &finding.message);
    entry["rule"] = json!(finding.rule.name());
    entry["severity"] = json!(finding.severity.name());
    entry["file"] = json!(report.name);
    entry["steps"] = finding.steps.iter().map(|(span, message)| with_message(*span, message)).collect();
    entry
}
