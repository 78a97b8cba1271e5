//! The hints and the hover for a file.

use std::time::Instant;

use super::{Snapshot, time_left};
use crate::analysis::wording::UNFINISHED;
use crate::analysis::{self, Hint, Hover, View};
use crate::event_loop::Runtime;
use crate::lint::{self, Finding};
use crate::simulator::{Detail, Simulation};
use crate::syntax::Refusal;
use crate::syntax::environment::Environment;
use crate::syntax::outline::Outline;
use crate::worker::Failure;

impl Snapshot {
    /// `None` while the file does not parse.
    pub fn hints(&self) -> Option<Vec<Hint>> {
        let started = Instant::now();
        let top_level = match self.prints().then(|| self.top_level()) {
            Some(Ok(top_level)) => top_level,
            Some(Err(Failure::Refused(Refusal::Syntax { .. }))) => return None,
            _ => return Some(Vec::new()),
        };
        let findings = self.findings_behind(top_level);
        Some(self.with_views(top_level, started, |views| analysis::hints(views, findings)))
    }

    /// The lint can show that a run which was cut short would never have ended.
    fn findings_behind(&self, top_level: &Simulation) -> &[Finding] {
        if top_level.predictions[0].trace.ends_in_storm() { self.proven() } else { &[] }
    }

    pub fn hover(&self, offset: u32) -> Option<Hover> {
        let explained = self.explain(offset);
        let Some(cycle) = self.unfinished_at(offset) else { return explained };
        let remark = format!("Starvation: {UNFINISHED}.");
        Some(match explained {
            Some(hover) => Hover { markdown: format!("{}\n\n{remark}", hover.markdown), ..hover },
            None => Hover { span: cycle, markdown: remark },
        })
    }

    fn explain(&self, offset: u32) -> Option<Hover> {
        let started = Instant::now();
        let outline = || self.parse_here(|| Outline::parse(self.source.clone())).ok()?;
        let target = self.outline.get_or_init(outline).as_ref()?.target_at(offset)?;
        if !analysis::may_explain(&target, self.prints()) {
            return None;
        }
        let find_wait = || self.with_project(|project| lint::await_wait(&self.source, project, target.span.start));
        let wait = || self.parse_here(find_wait).unwrap_or(lint::Wait::Unknown);
        let Ok(top_level) = self.top_level() else {
            return analysis::hover(
                &target,
                &[],
                &analysis::Context::without_run(Environment::guess(&self.source, self.preferences()), &wait),
            );
        };
        self.with_views(top_level, started, |views| {
            let alternative = || {
                let alternative = self.alternative.get_or_init(|| self.simulate_alternative(top_level, started));
                alternative.as_ref().map(|simulation| View::new(&self.source, simulation, &simulation.predictions[0]))
            };
            analysis::hover(
                &target,
                views,
                &analysis::Context::with_run(
                    &top_level.environment,
                    self.findings_behind(top_level),
                    &alternative,
                    &wait,
                ),
            )
        })
    }

    /// The same file in the other runtime, or as the other kind of module, if it could be either.
    fn simulate_alternative(&self, top_level: &Simulation, started: Instant) -> Option<Simulation> {
        let mut request = self.request(Detail::Hints);
        match &top_level.environment {
            _ if top_level.predictions[0].calls.is_empty() || top_level.predictions[0].trace.end.limit().is_some() => {
                return None;
            }
            environment if environment.suits_both_runtimes => request.preferences.runtime = Some(Runtime::Node),
            environment if environment.suits_both_module_kinds => {
                request.preferences.build.package_is_module = Some(true)
            }
            _ => return None,
        }
        self.send(request, time_left(started)?).ok()
    }

    /// Whether asking again would give more.
    pub fn has_more_hints(&self) -> bool {
        matches!(self.top_level.get(), Some(Ok(top_level)) if self.has_more_entries(top_level))
    }
}
