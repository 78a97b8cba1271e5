//! Says which queue something runs on, and why it runs when it does.
//!
//! The first queue name in the text is always the answer.

mod story;
mod unreached;

use super::hints::{label, never_run, queue_of, why_never};
use super::wording::{self, code};
use super::{View, view_of_call};
use crate::event_loop::api::{self, Api};
use crate::event_loop::{Queue, Runtime};
use crate::lint::{Finding, Wait};
use crate::simulator::{Call, Callback, Fate, JobId, Log, Origin, Place};
use crate::syntax::environment::Environment;
use crate::syntax::outline::{Target, TargetKind};
use crate::syntax::{SiteId, SiteKind, Span};

const LOGS_SHOWN: usize = 4;

pub struct Hover {
    pub span: Span,
    pub markdown: String,
}

/// What hover needs besides the runs. The costly parts are asked for only when used.
pub struct Context<'a> {
    runtime: Runtime,
    environment: Option<&'a Environment>,
    findings: &'a [Finding],
    alternative: &'a dyn Fn() -> Option<View<'a>>,
    /// What the text alone says of the hovered `await`.
    wait: &'a dyn Fn() -> Wait,
}

impl<'a> Context<'a> {
    pub fn with_run(
        environment: &'a Environment,
        findings: &'a [Finding],
        alternative: &'a dyn Fn() -> Option<View<'a>>,
        wait: &'a dyn Fn() -> Wait,
    ) -> Self {
        Context { runtime: environment.runtime, environment: Some(environment), findings, alternative, wait }
    }

    pub fn without_run(runtime: Runtime, wait: &'a dyn Fn() -> Wait) -> Self {
        Context { runtime, environment: None, findings: &[], alternative: &|| None, wait }
    }
}

/// False where no run could add a hover, so that none is started.
pub fn may_explain(target: &Target, prints: bool) -> bool {
    prints
        || !matches!(
            target.kind,
            TargetKind::Callee { api: None, .. } | TargetKind::Callback { function: None, api: None, .. }
        )
}

#[derive(Default)]
struct Text {
    title: String,
    reason: String,
    points: Vec<String>,
}

pub fn hover<'a>(target: &Target, views: &[View], context: &Context<'a>) -> Option<Hover> {
    // A console call is explained by the run that gives it its label.
    let labelling =
        views.first().and_then(|main| console_site(main, target)).and_then(|call| view_of_call(views, call));
    let from_run =
        labelling.into_iter().chain(views).find_map(|view| Some((explain_run(view, target, context.findings)?, view)));
    let (mut text, view) = match from_run {
        Some((text, view)) => (text, Some(view)),
        None => (explain_unreached(target, views, context)?, None),
    };
    if let Some(view) = view.filter(|view| view.prediction.entry != 0) {
        text.points.push(match &view.prediction.name {
            Some(name) if view.environment.runtime == Runtime::Node => {
                format!("The numbers are within one request, {}, with an unknown body and headers.", code(name))
            }
            Some(name) if name.starts_with('<') => {
                format!("The numbers are within one mount of {}, with unknown props and context.", code(name))
            }
            Some(name) => format!(
                "The numbers are within one real {} event. Microtasks run after each of its listeners, since the stack is then empty. An event from code, such as `.click()`, runs all the listeners first.",
                code(name)
            ),
            None => format!(
                "Nothing in the main run calls the function on line {}, so the numbers are within one call of it, with unknown arguments.",
                view.line(view.prediction.entry)
            ),
        });
    }
    text.points.extend(view.or(views.first()).into_iter().flat_map(|view| wording::unknown_packages(view, code)));
    let mut markdown = format!("{}\n\n{}\n", text.title, text.reason);
    markdown.extend(text.points.iter().map(|point| format!("\n- {point}")));
    markdown += &format!("\n\n{}", footer(views.first(), context));
    Some(Hover { span: target.span, markdown })
}

fn call_at(view: &View, span: Span) -> Option<SiteId> {
    view.find_site(|site| {
        site.span.end == span.end
            && site.facts().is_none()
            && !matches!(site.kind, SiteKind::Branch | SiteKind::File | SiteKind::Loop)
            && span.contains(site.span)
    })
}

fn console_site(view: &View, target: &Target) -> Option<SiteId> {
    let passed_on = view.find_site(|site| site.kind == SiteKind::ConsoleReference && site.span.contains(target.span));
    passed_on.or_else(|| match target.kind {
        TargetKind::Callee { call, .. } => call_at(view, call).filter(|&site| view.sites[site].prints()),
        _ => None,
    })
}

fn explain_run(view: &View, target: &Target, findings: &[Finding]) -> Option<Text> {
    let function_at = |span: Span| {
        view.find_site(|site| site.facts().is_some() && site.span.end == span.end && span.start <= site.span.start)
    };
    let call_at = |span: Span| call_at(view, span);
    let registered_at =
        |site: SiteId| view.trace.callbacks.iter().filter(move |callback| callback.site == site && site != 0);
    if let Some(call) = console_site(view, target) {
        return console_call(view, call, findings);
    }
    match target.kind {
        TargetKind::Await => {
            let is_hovered = |site: &crate::syntax::Site| {
                site.kind == SiteKind::Await
                    && site.span.contains(target.span)
                    && view.source.slice(Span::new(site.span.start, target.span.start)).trim().len() <= "for".len()
            };
            let site = view.sites.iter().filter(|(_, site)| is_hovered(site)).last()?.0;
            let awaits: Vec<&Callback> = registered_at(site).filter(|callback| callback.api == "await").collect();
            let mut text = scheduled(view, awaits.first()?, "the code after `await`", awaits.len());
            text.points.insert(0, story::while_awaiting(view, &awaits).to_owned());
            Some(text)
        }
        TargetKind::Callee { call, api, .. } => {
            let (site, api) = (call_at(call)?, api?);
            let mut callbacks: Vec<&Callback> = registered_at(site)
                .filter(|callback| callback.queue == api.queue && story::is_programs(callback))
                .collect();
            // A frame is registered beside the callbacks that run in it.
            if callbacks.iter().any(|callback| callback.functions != [0; 2]) {
                callbacks.retain(|callback| callback.functions != [0; 2]);
            }
            Some(scheduled(view, callbacks.first()?, &code(api.name.trim_start_matches('.')), callbacks.len()))
        }
        TargetKind::Callback { function, call, api } => {
            let (function, call) = (function.and_then(function_at), call.and_then(call_at));
            let holds_it = |callback: &&Callback| {
                function.map_or(api.is_some(), |function| callback.functions.contains(&function))
            };
            let mut callbacks: Vec<&Callback> = view.trace.callbacks.iter().filter(holds_it).collect();
            // A named function can be passed in several places, and called directly too.
            let is_inline = function.is_some_and(|function| view.sites[function].span.contains(target.span));
            if !is_inline {
                callbacks.retain(|callback| Some(callback.site) == call && story::is_programs(callback));
            }
            callbacks.sort_by_key(|callback| if let Fate::Ran(Some(job)) = callback.fate { job } else { JobId::MAX });
            let is_it = |entry: &&Call| {
                Some(entry.function) == function
                    && (is_inline || Some(entry.caller) == call || (api.is_none() && !entry.is_nested()))
            };
            match (callbacks.first(), view.trace.calls.iter().find(is_it)) {
                (Some(first), Some(entry)) if is_inline && entry.is_nested() && is_before(entry, first) => {
                    let mut text = entered(view, entry, None);
                    text.points.push(format!(
                        "It is also a {}. {}",
                        story::subject(first),
                        story::registration(view, first)
                    ));
                    Some(text)
                }
                (Some(first), _) => Some(scheduled(view, first, &story::subject(first), callbacks.len())),
                (None, Some(entry)) if entry.function == view.prediction.entry => call
                    .map(|_| Text {
                        title: "**Run by code out of sight**".to_owned(),
                        reason: "looplens cannot tell when this callback is called, or whether it is.".to_owned(),
                        points: Vec::new(),
                    })
                    .filter(|_| api.is_none()),
                (None, Some(entry)) if call.is_some() || !entry.is_nested() && entry.queue != Queue::Sync => {
                    Some(entered(view, entry, api))
                }
                _ => None,
            }
        }
    }
}

fn is_before(call: &Call, callback: &Callback) -> bool {
    !matches!(callback.fate, Fate::Ran(job) if job <= call.job)
}

fn scheduled(view: &View, callback: &Callback, subject: &str, times: usize) -> Text {
    let mut text = Text {
        title: format!("**{}** · {subject}", callback.queue),
        reason: story::reason(callback),
        points: Vec::new(),
    };
    match callback.fate {
        Fate::Ran(Some(job)) if view.trace.jobs[job as usize].passes_through => {
            text.points.push("Not called in this run: the promise settled the other way, and that outcome is passed on one tick later.".to_owned());
        }
        Fate::Ran(Some(job)) => {
            text.title += &story::when(view, Some(job));
            text.points = story::of_job(view, job);
            add_logs(&mut text, view, |log| log.job == Some(job));
        }
        Fate::Ran(None) => text.points.push(story::registration(view, callback)),
        Fate::Waiting if view.trace.is_open || !view.prediction.has_all_worlds || view.trace.end.limit().is_some() => {
            text.points.extend([
                story::registration(view, callback),
                "It was still waiting when the simulation ended.".to_owned(),
            ]);
            text.points.extend(view.trace.end.limit().map(|_| wording::ending(view)));
        }
        _ => text
            .points
            .extend([story::registration(view, callback), format!("It does not run. {}", why_never(view, callback))]),
    }
    if times > 1 {
        let more =
            if view.trace.recorded_until.is_some() || view.trace.end.limit().is_some() { "at least " } else { "" };
        text.points.push(format!("This happens {more}{times} times; the above is the first."));
    }
    text
}

/// A function that ran without being registered with the loop itself: a listener, or one passed to other code.
fn entered(view: &View, entry: &Call, api: Option<&Api>) -> Text {
    let mut text = Text::default();
    let during = entry.job.map_or(format!("a {}", entry.queue), |job| story::name(view, job));
    if entry.is_nested() || entry.queue == Queue::Sync {
        let caller = if entry.caller == 0 {
            "Its caller".to_owned()
        } else {
            format!("The call on line {}", view.line(entry.caller))
        };
        text.title = "**sync** · runs at once".to_owned();
        text.reason = api
            .filter(|api| api.queue == Queue::Sync)
            .map_or(format!("{caller} runs it before returning, so it is not queued."), |api| api.reason.to_owned());
        text.points.push(format!("It runs as part of {during}, at {}.", wording::time(entry.time)));
    } else {
        text.title = format!("**{}** · callback{}", entry.queue, story::when(view, entry.job));
        text.reason = format!("It is called from {during}.");
        text.points = entry.job.map(|job| story::of_job(view, job)).unwrap_or_default();
    }
    let span = view.sites[entry.function].span;
    add_logs(&mut text, view, |log| {
        log.job == entry.job && log.sites().any(|site| span.contains(view.sites[site].span))
    });
    text
}

fn console_call(view: &View, site: SiteId, findings: &[Finding]) -> Option<Text> {
    let Some(runs) = view.prediction.calls.get(&site) else {
        let (_, callback) = never_run(view, findings).into_iter().find(|never| never.0 == site)?;
        return Some(Text {
            title: format!("**{}** · never runs", callback.queue),
            reason: why_never(view, callback),
            points: vec![story::registration(view, callback)],
        });
    };
    let (log, place) = runs.first.first()?;
    let queue = queue_of(view, log, place);
    let title = queue.map_or("**Console call**".to_owned(), |queue| format!("**{queue}** · console call"));
    let mut text = Text { title: title + &story::when(view, log.job), ..Text::default() };
    let is_listener = |job: JobId| view.trace.callback_of(job).and_then(story::process_event).is_some();
    let job = log.job.filter(|&job| log.queue != Queue::Sync || is_listener(job));
    text.reason = match (job, job.and_then(|job| view.trace.callback_of(job))) {
        _ if queue.is_none() && !place.queue_varies => {
            "It runs during the callback itself. Code out of sight calls that, so its queue is not known.".to_owned()
        }
        _ if queue.is_none() => "Its number is the same on every path, but its queue may not be.".to_owned(),
        _ if runs.aside.is_some() => format!("On the path that reaches it, it runs from the {} queue.", log.queue),
        (Some(job), Some(callback)) => format!("It runs in {}. {}", story::name(view, job), story::reason(callback)),
        _ if log.queue == Queue::Sync && view.prediction.entry != 0 => {
            "It runs during the call itself, before anything that is queued.".to_owned()
        }
        _ if log.queue == Queue::Sync => {
            "It runs in the script's own first run, before anything that is queued.".to_owned()
        }
        _ => format!("It runs from the {} queue, at {}.", log.queue, wording::time(log.time)),
    };
    text.points = job.filter(|_| queue.is_some()).map(|job| story::of_job(view, job)).unwrap_or_default();
    let when = |path| format!("**Not in the main run.** It is reached if {}.", wording::condition(view, path, code));
    text.points.extend(runs.aside.map(when));
    describe_logs(&mut text, view, runs.first.iter().map(|(log, place)| (log, place)).collect());
    text.points
        .extend((runs.count > 1).then(|| {
            format!("It runs more than once, as {}; the above explains the first.", code(&label(view, runs)))
        }));
    Some(text)
}

fn add_logs(text: &mut Text, view: &View, belongs: impl Fn(&Log) -> bool) {
    describe_logs(
        text,
        view,
        view.logs().filter(|(log, _)| belongs(log)).filter_map(|(log, place)| Some((log, place?))).collect(),
    );
}

fn describe_logs(text: &mut Text, view: &View, logs: Vec<(&Log, &Place)>) {
    if !logs.is_empty() {
        text.points.push(format!("Prints {}.", story::list_logs(&logs, LOGS_SHOWN)));
    }
    if let Some(rival) = logs.iter().find_map(|(_, place)| place.rival.filter(|_| place.is_race())) {
        let (why, repair) = wording::race(rival.race);
        let against = match rival.site {
            0 => String::new(),
            site if logs.iter().any(|(log, _)| log.origin == Origin::Site(site)) => {
                " between runs of this call".to_owned()
            }
            site => {
                format!(" with {} on line {}", code(&view.source.excerpt(view.sites[site].span, 40)), view.line(site))
            }
        };
        text.points.push(format!("**Race**{against}: {why}. To fix the order, {repair}."));
        if !view.prediction.has_all_orders {
            text.points.push(
                "There are too many orders to try them all, so the range may be wider than it need be.".to_owned(),
            );
        }
    }
    if let Some(doubt) = logs.iter().find_map(|(_, place)| place.doubt) {
        text.points.push(format!("**Not certain.** {}", wording::doubt(view, doubt, code)));
    }
}

fn explain_unreached(target: &Target, views: &[View], context: &Context) -> Option<Text> {
    let (api, subject) = match target.kind {
        TargetKind::Callee { is_console: true, api, .. } => {
            let points = Vec::from_iter(unreached::why_unreached(
                views,
                views.first().and_then(|main| console_site(main, target)),
            ));
            return Some(match api {
                Some(api) => {
                    Text { title: format!("**{}** · console call", api.queue), reason: api.reason.to_owned(), points }
                }
                None => {
                    Text { title: "**Not reached**".to_owned(), reason: points.into_iter().next()?, points: Vec::new() }
                }
            });
        }
        TargetKind::Await => (api::find("await")?, "the code after `await`".to_owned()),
        TargetKind::Callee { api, .. } => (api?, code(api?.name.trim_start_matches('.'))),
        TargetKind::Callback { api, .. } => (api?, format!("{} callback", code(api?.name.trim_start_matches('.')))),
    };
    let mut points = Vec::new();
    if matches!(target.kind, TargetKind::Await) {
        points.push(story::describe_wait((context.wait)()).to_owned());
    }
    if api.runtime.is_some_and(|runtime| runtime != context.runtime) {
        points.push(format!(
            "Only {} has this API.",
            if context.runtime == Runtime::Node { "the browser" } else { "Node" }
        ));
    }
    Some(Text { title: format!("**{}** · {subject}", api.queue), reason: api.reason.to_owned(), points })
}

fn footer<'a>(view: Option<&View>, context: &Context<'a>) -> String {
    let Some((view, environment)) = view.zip(context.environment) else {
        return "*looplens has no run of this text, so this follows from the API alone.*".to_owned();
    };
    let mut footer = format!("*Assuming {}: {}.*", environment.describe(), environment.reason);
    let Some(other) = (context.alternative)() else { return footer };
    let labels = |view: &View| -> Vec<(Span, String)> {
        view.prediction.calls.iter().map(|(&site, runs)| (view.sites[site].span, label(view, runs))).collect()
    };
    let (here, there) = (labels(view), labels(&other));
    if let Some((span, ours)) = here.iter().find(|call| !there.contains(call)) {
        let theirs = there
            .iter()
            .find(|call| call.0 == *span)
            .map_or("does not run".to_owned(), |call| format!("is {}", code(&call.1)));
        let line = view.source.line(span.start);
        footer += &format!(
            "\n\n**The order differs in {}:** the call on line {line} {theirs} there, and {} here.",
            other.environment.describe(),
            code(ours)
        );
    }
    footer
}
