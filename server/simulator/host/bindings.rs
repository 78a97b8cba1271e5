//! The functions that the prelude can call. `prelude/host.d.ts` documents each.

use std::rc::Rc;

use rquickjs::function::Opt;
use rquickjs::{Ctx, Exception, Function, Object, Result, Value, promise::PromiseState};
use serde::de::{DeserializeOwned, IntoDeserializer};

use super::super::driver::Driver;
use super::super::engine::{class_of, copy_iterator, throw_uncatchable};
use super::super::library::prelude;
use super::super::limits::{Limit, WORDS_FOR_WITNESS};
use super::super::path::{Need, Reach};
use super::super::recorder::Text;
use super::super::{Callback, Detail, End, Fate, GapKind, Origin, Remark, Thrown};
use super::Host;
use super::frames::{self, DEPTH_TRACED, depth, line_in_stack};
use crate::event_loop::{MS, Micros, Queue, Request, Source, Ticket};
use crate::syntax::rewrite::FIRING_METHODS;
use crate::syntax::{SiteId, SiteKind, Takes};

/// Defines `object[name]` as a closure over `host`.
macro_rules! bind_all {
    ($object:ident, $host:ident: $($name:literal => $closure:expr;)*) => {$({
        let $host = $host.clone();
        $object.set($name, Function::new($object.ctx().clone(), $closure)?)?;
    })*};
}
pub(super) use bind_all;

/// Returns the object that the prelude knows as `host.js`.
pub fn bind<'js>(ctx: &Ctx<'js>, host: &Rc<Host>) -> Result<Object<'js>> {
    let object = Object::new(ctx.clone())?;
    bind_scheduling(&object, host)?;
    bind_reports(&object, host)?;
    bind_unknowns(&object, host)?;
    bind_world(&object, host)?;
    super::modules::bind(&object, host)?;
    super::platform::bind(&object)?;
    Ok(object)
}

fn variant<T: DeserializeOwned>(ctx: &Ctx, name: &str) -> Result<T> {
    T::deserialize(name.into_deserializer())
        .map_err(|error: serde::de::value::Error| Exception::throw_internal(ctx, &error.to_string()))
}

fn micros(milliseconds: f64) -> Micros {
    (milliseconds.clamp(0.0, f64::from(u32::MAX)) * MS as f64) as Micros
}

impl Host {
    pub fn exclude(&self) {
        if !self.is_stopped() {
            self.state().outcome.is_excluded = true;
            self.stop(End::Idle);
        }
    }

    /// Unwinds the program if the run has been stopped.
    fn proceed(&self, ctx: &Ctx) -> Result<()> {
        if self.is_stopped() { Err(throw_uncatchable(ctx)) } else { Ok(()) }
    }

    /// The timeline needs to know between which two events a microtask was queued.
    fn mark_for_timeline(&self, ctx: &Ctx) {
        if self.with(|state| state.program.detail == Detail::Timeline && state.recorder.is_recording()) {
            self.mark(ctx);
        }
    }

    fn register(&self, ctx: &Ctx, api: &str, queue: Queue, site: f64, functions: [f64; 2]) -> Ticket {
        self.mark_for_timeline(ctx);
        let site = self.site_on_stack(ctx, api, site);
        let recorder = &mut self.state().recorder;
        recorder.register(api, queue, site, functions.map(|function| recorder.site(function)))
    }
}

fn bind_scheduling<'js>(object: &Object<'js>, host: &Rc<Host>) -> Result<()> {
    bind_all! { object, host:
        "register" => move |ctx: Ctx, api: String, queue: String, site: f64, first: f64, second: f64| -> Result<Ticket> {
            let queue = variant(&ctx, &queue)?;
            let is_recording = host.state().recorder.is_recording();
            Ok(if is_recording { host.register(&ctx, &api, queue, site, [first, second]) } else { 0 })
        };
        "isRecording" => move || host.state().recorder.is_recording();
        "tick" => move |ctx: Ctx, api: String, site: f64, function: f64| {
            let ticket = host.register(&ctx, &api, Queue::NextTick, site, [function, 0.0]);
            host.state().ticks.push_back(ticket);
            ticket
        };
        "schedule" => move |ctx: Ctx, api: String, source: String, delay: f64, site: f64, function: f64| -> Result<Ticket> {
            let (source, delay) = (variant(&ctx, &source)?, micros(delay));
            let queue = if source == Source::Frame { Queue::Render } else { Queue::Task };
            let ticket = host.register(&ctx, &api, queue, site, [function, 0.0]);
            let state = &mut *host.state();
            state.clock.note_progress();
            state.note_task(ticket, source);
            state.repeats += u64::from(matches!(source, Source::Repeat | Source::Frame));
            let request = Request { ticket, source, delay, from_microtask: state.recorder.queue == Queue::Microtask };
            let due = state.event_loop.schedule(&mut state.clock, request);
            if let Some(callback) = state.recorder.callback_mut(ticket) {
                (callback.delay, callback.due) = (source.is_timer().then_some(delay), Some(due));
                let io_stamp = (source == Source::Io).then_some(callback.stamp);
                state.recorder.trace.first_io = state.recorder.trace.first_io.or(io_stamp);
            }
            Ok(ticket)
        };
        "cancel" => move |ticket: Ticket, site: f64| host.with(|state| {
            state.event_loop.cancel(ticket);
            state.waiting.remove(&ticket);
            state.recorder.cancel(ticket, state.recorder.site(site));
        });
        "move" => move |ctx: Ctx, ticket: Ticket, source: String| -> Result<()> {
            let request = Request { ticket, source: variant(&ctx, &source)?, delay: 0, from_microtask: false };
            let state = &mut *host.state();
            state.event_loop.cancel(ticket);
            state.event_loop.schedule(&mut state.clock, request);
            Ok(())
        };
        "setReferenced" => move |ticket: Ticket, referenced: bool| host.state().event_loop.set_referenced(ticket, referenced);
        "setHeld" => move |is_held: bool| host.state().event_loop.set_held(is_held);
        "identify" => move |ticket: Ticket, passes_through: bool| host.state().recorder.identify(ticket, passes_through);
        "hideJob" => move |ticket: Ticket| host.state().recorder.hide_job(ticket);
        "currentQueue" => move || host.state().recorder.queue.to_string();
        "startJob" => move |ctx: Ctx, queue: String, ticket: Ticket| -> Result<()> {
            host.mark(&ctx);
            let state = &mut *host.state();
            state.recorder.start_job(variant(&ctx, &queue)?, state.clock.now(), None);
            state.recorder.identify(ticket, false);
            Ok(())
        };
        "checkpoint" => move |ctx: Ctx| {
            host.mark(&ctx);
            Driver::new(&ctx, &host).checkpoint();
            host.proceed(&ctx)
        };
        "takesOtherWay" => move |ctx: Ctx, race: String| -> Result<bool> {
            let race = variant(&ctx, &race)?;
            Ok(host.state().takes_other_way(race))
        };
    }
    Ok(())
}

fn bind_reports<'js>(object: &Object<'js>, host: &Rc<Host>) -> Result<()> {
    bind_all! { object, host:
        "enter" => move |ctx: Ctx, function: f64, caller: f64| {
            let state = &mut *host.state();
            let (function, caller) = (state.recorder.site(function), state.recorder.site(caller));
            state.pass(caller);
            state.recorder.enter(function, caller, state.clock.now(), || depth(&ctx, DEPTH_TRACED))
        };
        "step" => move |ctx: Ctx, site: f64| {
            host.mark_for_timeline(&ctx);
            let recorder = &mut host.state().recorder;
            recorder.step(recorder.site(site), || depth(&ctx, 100))
        };
        "remark" => move |ctx: Ctx<'js>, kind: String, text: String, site: f64, ticket: Ticket, place: Value<'js>| {
            host.mark_for_timeline(&ctx);
            let stack = place.as_string().and_then(|stack| stack.to_string().ok());
            let state = &mut *host.state();
            let in_stack = stack.and_then(|stack| line_in_stack(&stack, &state.program));
            let line = in_stack.or(place.as_number().map(|line| line as u32));
            let (site, depth, time) = (state.recorder.site(site), depth(&ctx, 100), state.clock.now());
            state.recorder.remark(Remark { kind, text, site, line, depth, time, ..Remark::default() }, ticket);
        };
        "log" => move |ctx: Ctx, text: String, method: String, site: f64, reference: f64, shows_unknown: bool| {
            host.proceed(&ctx)?;
            host.mark_for_timeline(&ctx);
            let place = host.with(|state| state.recorder.attribute(&method, state.recorder.site(site), state.recorder.site(reference)));
            host.log(place, Text { text, shows_unknown });
            host.proceed(&ctx)
        };
        "logInImport" => move |ctx: Ctx, text: String, module: u32, line: u32| {
            host.proceed(&ctx)?;
            let origin = host.library.borrow().path(module).map(|path| Origin::Import { path, line });
            host.log((origin.unwrap_or(Origin::Untraced), Vec::new()), Text { text, shows_unknown: false });
            host.proceed(&ctx)
        };
        "isAnyWaiting" => move |apis: Opt<Vec<String>>| {
            let can_be_cancelled = |callback: &Callback| callback.queue != Queue::Microtask && callback.api != "unknown promise";
            let is_meant = |callback: &Callback| apis.0.as_ref().map_or(can_be_cancelled(callback), |apis| apis.contains(&callback.api));
            let trace = &host.state().recorder.trace;
            trace.recorded_until.is_some() || trace.callbacks.iter().any(|callback| callback.fate == Fate::Waiting && is_meant(callback))
        };
        "uncaught" => move |ctx: Ctx, text: String, stack: String, site: f64, is_rejection: bool, is_fatal: bool| {
            let (thrown, is_main) = host.with(|state| {
                let (program, site) = (state.program.clone(), state.recorder.site(site));
                let at_site = (site != 0).then(|| program.source.line(program.sites[site].anchor));
                let is_throw = program.sites[site].name == "throw" && !is_rejection;
                let line = at_site.filter(|_| is_throw).or(line_in_stack(&stack, &program)).or(at_site);
                let precedes_choices = state.is_certain_so_far();
                (Thrown { precedes_choices, ..state.recorder.thrown(text, line, is_rejection) }, state.plan.entry == 0)
            });
            if host.is_stopped() {
                // With no memory left for an error, the engine throws `null`.
            } else if thrown.text.starts_with("RangeError: Maximum call stack") {
                // Where a real stack overflows is not ours to say.
                host.stop_at(Limit::Stack);
            } else if thrown.text.starts_with("RangeError: BigInt is too large") {
                // V8 allows a thousand times the bits.
                host.stop_at(Limit::Memory);
            } else if is_main && is_fatal {
                host.stop(End::Uncaught(thrown));
            } else if is_main {
                host.state().recorder.survive(thrown);
            }
            host.proceed(&ctx)
        };
        "exit" => move |ctx: Ctx, code: f64, site: f64| {
            let (site, is_setup) = host.with(|state| (state.recorder.site(site), state.is_setup));
            if !is_setup {
                host.stop(End::Exited { code: code as i32, site });
            }
            Err::<(), _>(throw_uncatchable(&ctx))
        };
    }
    Ok(())
}

fn bind_unknowns<'js>(object: &Object<'js>, host: &Rc<Host>) -> Result<()> {
    bind_all! { object, host:
        "needGuards" => move |ctx: Ctx| {
            if !host.with(|state| state.program.rewritten.is_guarded) {
                host.need(Need::Guards);
            }
            host.proceed(&ctx)
        };
        "needSummaries" => move |ctx: Ctx| {
            if !host.with(|state| state.program.rewritten.has_summaries) {
                host.need(Need::Summaries);
            }
            host.proceed(&ctx)
        };
        "noteUnknowns" => move || host.state().has_unknowns = true;
        "ask" => move |ctx: Ctx, count: usize, site: f64| host.with(|state| {
            if state.has_started && state.outcome.asking_package.is_none() && state.loaded.len() > 1 {
                state.outcome.asking_package = state.package_to_blame(&ctx);
            }
            state.ask(count.max(1), state.recorder.site(site))
        });
        "pickScene" => move |count: usize| host.with(|state| {
            state.outcome.scene_choices.push(state.chooser.choices.len());
            state.ask(count.max(1), 0)
        });
        "sceneOfSamples" => move || host.with(|state| {
            state.outcome.wants_samples |= state.has_started;
            if state.has_started { state.plan.samples } else { 0 }
        });
        "suggestWord" => move |attribute: String, value: String| host.with(|state| {
            let (words, word) = (&mut state.outcome.words, (attribute, value));
            words.extend((words.len() < WORDS_FOR_WITNESS && !words.contains(&word)).then_some(word));
        });
        "wordFor" => move |attribute: String| host.state().plan.words.iter().find(|it| it.0 == attribute).map(|it| it.1.clone());
        "pickInstance" => move |count: usize, site: f64| host.with(|state| state.pick_instance(count.max(1), state.recorder.site(site)));
        "depart" => move |ctx: Ctx, answer: String, subject: String| -> Result<()> {
            let answer = variant(&ctx, &answer)?;
            host.state().depart(answer, subject);
            Ok(())
        };
        "noteGap" => move |ctx: Ctx, kind: String, subject: String, site: f64| -> Result<()> {
            let kind: GapKind = variant(&ctx, &kind)?;
            let state = &mut *host.state();
            state.note_package(&ctx, &subject);
            state.note_gap(kind, subject, state.recorder.site(site));
            Ok(())
        };
        "countJobs" => move || host.state().jobs as f64;
        "noteProgress" => move || host.with(|state| state.repetition.note_news(state.work()));
        "countLogs" => move || host.state().recorder.numbered_logs;
        "noteGapAfter" => move |logs: usize, subject: String, site: f64| host.with(|state| {
            state.note_gap(GapKind::Model, subject, state.recorder.site(site));
            state.recorder.trace.gap.iter_mut().for_each(|gap| gap.logs_before = gap.logs_before.min(logs));
            state.outcome.passed_at_gap = 0;
        });
        "stepOver" => move |site: f64| host.with(|state| {
            state.recorder.trace.stepped_over = Some(state.recorder.site(site)).filter(|&site| site != 0).or(state.recorder.trace.stepped_over).or(Some(0));
            state.has_unknowns = true;
            state.work_hard();
        });
        "lap" => move |ctx: Ctx, site: f64, questions: f64, approaches: f64| {
            let site = host.state().recorder.site(site);
            let follows_task = host.with(|state| state.laps.is_past(state.tasks));
            host.note_lap(site, questions as u64, approaches as u64);
            host.proceed(&ctx).map(|()| follows_task)
        };
        "noteMadeUnknown" => move || host.state().outcome.has_made_unknown = true;
        "noteChange" => move || host.with(|state| _ = state.outcome.first_change.get_or_insert(state.recorder.numbered_logs));
        "noteQuietBranch" => move || host.state().outcome.has_quiet_branches = true;
        "noteReach" => move |functions: Vec<f64>, is_whole: bool| host.with(|state| {
            let reach = state.outcome.reach.get_or_insert(Reach { functions: Vec::new(), is_whole });
            reach.functions.extend(functions.into_iter().map(|site| state.recorder.site(site)));
            reach.is_whole &= is_whole;
        });
        "noteHandedOver" => move |function: f64| host.with(|state| state.outcome.handed_over.push(state.recorder.site(function)));
        "nameEntry" => move |name: String| host.state().outcome.name = Some(name);
        "noteSkipped" => move |function: f64| host.with(|state| state.outcome.skipped.extend(Some(state.recorder.site(function)).filter(|&site| site != 0)));
        "noteGuests" => move |functions: Vec<SiteId>| host.state().outcome.guests = functions;
        "noteUnknownPackage" => move |name: String, reason: String| host.state().outcome.unknown_packages.push((name, reason));
        "leaveOpen" => move || host.state().recorder.trace.is_open = true;
        "exclude" => move |ctx: Ctx| {
            host.exclude();
            host.proceed(&ctx)
        };
    }
    object.set(
        "firesEvents",
        Function::new(object.ctx().clone(), |method: String| FIRING_METHODS.contains(&method.as_str()))?,
    )?;
    object.set("classOf", Function::new(object.ctx().clone(), |value: Value| class_of(&value))?)?;
    object.set("isProgramCalling", Function::new(object.ctx().clone(), frames::is_program_calling)?)?;
    object.set("isPackageCalling", Function::new(object.ctx().clone(), frames::is_package_calling)?)
}

fn bind_world<'js>(object: &Object<'js>, host: &Rc<Host>) -> Result<()> {
    bind_all! { object, host:
        "readClock" => move |site: f64| host.with(|state| {
            state.outcome.clock.get_or_insert((state.recorder.site(site), state.recorder.numbered_logs));
            state.steps_at_pause = state.steps;
            let (site, before) = (state.recorder.site(site), state.clock.now());
            let time = state.clock.read();
            state.recorder.note_wait("clock", site, before, state.clock.now());
            time as f64 / MS as f64
        });
        "peekClock" => move || host.state().clock.now() as f64 / MS as f64;
        "block" => move |ctx: Ctx, duration: f64| {
            if duration.is_finite() {
                let state = &mut *host.state();
                let before = state.clock.now();
                state.clock.wait(micros(duration));
                state.recorder.note_wait("block", 0, before, state.clock.now());
            } else {
                host.stop_at(Limit::Blocked);
            }
            host.proceed(&ctx)
        };
        "blockAWhile" => move |longest: Opt<f64>| host.state().clock.wait_at_most(longest.0.map(micros));
        "isComponent" => move |site: f64| host.with(|state| state.program.sites[state.recorder.site(site)].facts().is_some_and(|facts| facts.is_component));
        "wasCalled" => move |site: f64| host.with(|state| state.recorder.trace.calls.iter().any(|call| call.function == state.recorder.site(site)));
        "takes" => move |site: f64, index: usize| host.with(|state| {
            match state.program.sites[state.recorder.site(site)].facts()?.takes.get(index)? {
                Takes::Anything => None,
                Takes::Nothing => Some(vec!["nothing".to_owned()]),
                Takes::Options => Some(vec!["options".to_owned()]),
                Takes::Instance(class) | Takes::Made(class) => Some(vec!["instance".to_owned(), class.clone()]),
            }
        });
        "wiringOf" => move |site: f64, index: usize| host.with(|state| {
            let function = state.program.sites[state.recorder.site(site)].span;
            let wirings = state.program.cycles.wirings.iter().filter(|it| (it.function, it.index) == (function, index));
            let kind = |is_made: bool| if is_made { "maker" } else { "object" }.to_owned();
            Vec::from_iter(wirings.map(|it| vec![it.key.clone().unwrap_or_default(), it.file.clone(), it.export.clone(), kind(it.is_made), it.maker.clone()]))
        });
        "switches" => move || Vec::from_iter(host.state().program.cycles.switches.iter().cloned());
        "siteText" => move |site: f64| host.with(|state| {
            let site = &state.program.sites[state.recorder.site(site)];
            (site.kind != SiteKind::File).then(|| state.program.source.slice(site.span).to_owned())
        });
    }
    let load_prelude = |ctx: Ctx<'js>, name: String| {
        prelude(&name)
            .ok_or_else(|| Exception::throw_internal(&ctx, &format!("no prelude file {name}")))?
            .evaluate(&ctx)
    };
    object.set("loadPrelude", Function::new(object.ctx().clone(), load_prelude)?)?;
    object.set("copyIterator", Function::new(object.ctx().clone(), copy_iterator)?)?;
    object.set("inspectPromise", Function::new(object.ctx().clone(), inspect_promise)?)
}

fn inspect_promise<'js>(ctx: Ctx<'js>, value: Value<'js>) -> Result<Option<Object<'js>>> {
    let Some(promise) = value.as_promise() else { return Ok(None) };
    let found = Object::new(ctx.clone())?;
    found.set("isRejected", promise.state() == PromiseState::Rejected)?;
    if let Some(result) = promise.result::<Value>() {
        found.set("value", result.unwrap_or_else(|_| ctx.catch()))?;
    }
    Ok(Some(found))
}
