//! Findings as workflow commands, which GitHub Actions shows on the lines of a pull request.

use super::{Report, findings};
use crate::lint::Severity;

pub fn render(reports: &[Report]) -> String {
    let mut output = String::new();
    for (report, finding) in findings(reports) {
        let level = if finding.severity == Severity::Warning { "warning" } else { "notice" };
        let [line, column, end_line, end_column] = report.region(finding.span);
        let step = |(number, (span, message)): (u32, &(_, String))| {
            format!("\n{number}. Line {}: {message}", report.region(*span)[0])
        };
        let message = finding.message.clone() + &(1..).zip(&finding.steps).map(step).collect::<String>();
        let file = escape(&report.name).replace(':', "%3A").replace(',', "%2C");
        let place = format!("file={file},line={line},col={column},endLine={end_line},endColumn={end_column}");
        output += &format!("::{level} {place},title={}::{}\n", finding.rule.name(), escape(&message));
    }
    output
}

fn escape(text: &str) -> String {
    text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A").replace(char::is_control, "\u{fffd}")
}
