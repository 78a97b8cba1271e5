//! Promises and the microtask queue.

use oxc::semantic::NodeId;

use super::value::{Input, Kind, Value};
use super::{Abrupt, Flow, Link, LinkKind, Machine, Pending};
use crate::lint::Wait;

const MOST_JOBS: usize = 200;

#[derive(Clone)]
enum State {
    /// With what it would be waiting for, if nothing settles it within the lap.
    Open(Pending),
    /// It follows another promise.
    Locked(Pending),
    Settled(Result<Value, Value>),
}

pub struct Promise {
    state: State,
    reactions: Vec<Job>,
}

#[derive(Clone)]
pub struct Job {
    work: Work,
    trail: Vec<Link>,
    link: Option<Link>,
}

#[derive(Clone)]
enum Work {
    Call(Value, Vec<Value>),
    /// Passes the outcome of `source` through a handler, if there is one for it, to `target`.
    React {
        source: usize,
        handlers: [Option<Value>; 2],
        is_finally: bool,
        target: usize,
    },
}

impl<'a> Machine<'_, '_, 'a> {
    fn new_promise(&mut self, state: State) -> (usize, Value) {
        self.promises.push(Promise { state, reactions: Vec::new() });
        (self.promises.len() - 1, self.fresh(Kind::Promise(self.promises.len() - 1)))
    }

    pub(super) fn pending_promise(&mut self, pending: Pending) -> Value {
        self.new_promise(State::Locked(pending)).1
    }

    pub(super) fn settled_promise(&mut self, outcome: Result<Value, Value>) -> Value {
        self.new_promise(State::Settled(outcome)).1
    }

    pub(super) fn is_settled(&self, promise: usize) -> bool {
        matches!(self.promises[promise].state, State::Settled(_))
    }

    /// Whether some callback is left waiting for a task, or for something out of sight.
    pub(super) fn has_waiting_reaction(&self) -> bool {
        let is_root = |id: usize| {
            !self
                .promises
                .iter()
                .flat_map(|other| &other.reactions)
                .any(|job| matches!(job.work, Work::React { target, .. } if target == id))
        };
        (0..self.promises.len())
            .any(|id| !self.promises[id].reactions.is_empty() && self.pending_of(id) != Pending::NextLap && is_root(id))
    }

    fn pending_of(&self, promise: usize) -> Pending {
        match self.promises[promise].state {
            State::Open(pending) | State::Locked(pending) => pending,
            State::Settled(_) => Pending::On(Wait::Unknown),
        }
    }

    /// What `await value` waits on. What is stored may be a promise that needs a task.
    pub(super) fn promise_for_await(&mut self, value: &Value) -> Flow<'a> {
        match value.kind {
            Kind::Stored { .. } | Kind::Global => self.promise_for(&value.with_kind(Kind::Stored { promised: true })),
            _ => self.promise_for(value),
        }
    }

    /// `Promise.resolve(value)`.
    fn promise_for(&mut self, value: &Value) -> Flow<'a> {
        let is_settled = match &value.kind {
            Kind::Promise(_) => return Ok(value.clone()),
            Kind::Opaque => false,
            Kind::Stored { promised } => !promised,
            Kind::Object(Some(shape)) => {
                let module = self.program.module(shape.module);
                module.members().find(module, shape.node, "then").is_none()
            }
            _ => true,
        };
        Ok(match value.kind {
            _ if !is_settled => self.pending_promise(Pending::On(Wait::Unknown)),
            Kind::Stored { .. } => {
                self.effects.unwrapped.push(value.clone());
                self.settled_promise(Ok(value.with_inputs(&[Input::Unwrapped(value.term.clone())])))
            }
            _ => self.settled_promise(Ok(value.clone())),
        })
    }

    fn settle(&mut self, promise: usize, outcome: Result<Value, Value>) {
        self.promises[promise].state = State::Settled(outcome);
        let reactions = std::mem::take(&mut self.promises[promise].reactions);
        self.effects.jobs.extend(reactions);
    }

    fn resolve(&mut self, promise: usize, value: &Value) -> Flow<'a, ()> {
        let Kind::Promise(source) = self.promise_for(value)?.kind else { return Ok(()) };
        self.promises[promise].state = State::Locked(self.pending_of(source));
        self.subscribe(
            source,
            Work::React { source, handlers: [None, None], is_finally: false, target: promise },
            None,
        );
        Ok(())
    }

    pub(super) fn call_resolver(&mut self, promise: usize, rejects: bool, value: Value) -> Flow<'a, ()> {
        match self.promises[promise].state {
            State::Open(_) if rejects => self.settle(promise, Err(value)),
            State::Open(_) => self.resolve(promise, &value)?,
            _ => {}
        }
        Ok(())
    }

    fn subscribe(&mut self, promise: usize, work: Work, link: Option<Link>) {
        let job = Job { work, trail: self.effects.trail.clone(), link };
        if self.is_settled(promise) {
            self.effects.jobs.push_back(job)
        } else {
            self.promises[promise].reactions.push(job)
        }
    }

    pub(super) fn queue_call(&mut self, callback: Value, arguments: Vec<Value>, link: Link) {
        self.effects.has_ticks |= link.kind == LinkKind::Tick;
        self.effects.jobs.push_back(Job {
            work: Work::Call(callback, arguments),
            trail: self.effects.trail.clone(),
            link: Some(link),
        });
    }

    /// `then`, `catch` or `finally`.
    pub(super) fn react(&mut self, promise: &Value, method: &str, arguments: Vec<Value>, node: NodeId) -> Flow<'a> {
        let Kind::Promise(source) = promise.kind else { return Ok(self.volatile(Kind::Opaque)) };
        let handler = |index: usize| arguments.get(index).filter(|handler| handler.as_constant().is_none()).cloned();
        let handlers = match method {
            "then" => [handler(0), handler(1)],
            "catch" => [None, handler(0)],
            _ => [handler(0), handler(0)],
        };
        let (target, result) = self.new_promise(State::Locked(self.pending_of(source)));
        self.subscribe(
            source,
            Work::React { source, handlers, is_finally: method == "finally", target },
            Some(self.link(node, LinkKind::Reaction)),
        );
        Ok(result)
    }

    pub(super) fn run_jobs(&mut self) -> Flow<'a, ()> {
        for _ in 0..MOST_JOBS {
            let Some(Job { work, mut trail, link }) = self.effects.jobs.pop_front() else { return Ok(()) };
            trail.extend(link);
            self.effects.hops += 1;
            let outer = (
                std::mem::replace(&mut self.effects.trail, trail),
                std::mem::take(&mut self.catchers),
                std::mem::take(&mut self.stack),
            );
            let place = link.map_or(self.module.place(NodeId::ROOT), |link| link.place);
            let result = self.within(place.module, None, |this| this.nested(|this| this.run_job(work, place.node)));
            (self.effects.trail, self.catchers, self.stack) = outer;
            if let Err(stop @ Abrupt::Stop(_)) = result {
                return Err(stop);
            }
        }
        Err(Abrupt::Stop(super::Outcome::TooHard))
    }

    fn run_job(&mut self, work: Work, node: NodeId) -> Flow<'a, ()> {
        let (source, handlers, is_finally, target) = match work {
            Work::Call(callback, arguments) => {
                return self.call(&callback, Value::undefined(), arguments, node).map(drop);
            }
            Work::React { source, handlers, is_finally, target } => (source, handlers, is_finally, target),
        };
        let State::Settled(outcome) = self.promises[source].state.clone() else { return Ok(()) };
        let Some(handler) = &handlers[usize::from(outcome.is_err())] else {
            self.settle(target, outcome);
            return Ok(());
        };
        let (Ok(value) | Err(value)) = outcome.clone();
        self.catchers = usize::from(self.is_handled(target, 0));
        match self.call(handler, Value::undefined(), if is_finally { Vec::new() } else { vec![value] }, node) {
            Ok(result) if is_finally => match self.outcome_of(&result) {
                Ok(_) => self.settle(target, outcome),
                Err(abrupt) => self.conclude(target, Err(abrupt))?,
            },
            result => self.conclude(target, result)?,
        }
        Ok(())
    }

    /// Whether a rejection of `promise` would reach a handler.
    fn is_handled(&self, promise: usize, depth: usize) -> bool {
        let handles = |job: &Job| matches!(&job.work, Work::React { handlers, is_finally, target, .. } if (handlers[1].is_some() && !is_finally) || self.is_handled(*target, depth + 1));
        depth < MOST_JOBS && self.promises[promise].reactions.iter().any(handles)
    }

    fn conclude(&mut self, promise: usize, result: Flow<'a>) -> Flow<'a, ()> {
        match result {
            Ok(value) => self.resolve(promise, &value)?,
            Err(Abrupt::Throw(error)) => self.settle(promise, Err(error)),
            Err(Abrupt::Suspend(pending)) => self.promises[promise].state = State::Locked(pending),
            Err(other) => return Err(other),
        }
        Ok(())
    }

    pub(super) fn run_async(&mut self, body: impl FnOnce(&mut Self) -> Flow<'a>) -> Flow<'a> {
        let result = body(self);
        let (id, promise) = self.new_promise(State::Open(Pending::On(Wait::Unknown)));
        self.conclude(id, result)?;
        Ok(promise)
    }

    fn outcome_of(&mut self, value: &Value) -> Flow<'a> {
        let Kind::Promise(promise) = self.promise_for(value)?.kind else { return Ok(value.clone()) };
        if !self.is_settled(promise) {
            self.run_jobs()?;
        }
        match self.promises[promise].state.clone() {
            State::Settled(outcome) => outcome.map_err(Abrupt::Throw),
            State::Open(pending) | State::Locked(pending) => {
                self.effects.waits |= pending != Pending::NextLap;
                Err(Abrupt::Suspend(pending))
            }
        }
    }

    pub(super) fn wait_for(&mut self, value: &Value, node: NodeId) -> Flow<'a> {
        let promise = self.promise_for_await(value)?;
        self.effects.hops += 1;
        self.effects.trail.push(self.link(node, LinkKind::Await));
        self.outcome_of(&promise)
    }

    /// `new Promise` and the static functions. Returns nothing for any other global.
    pub(super) fn call_promise_function(
        &mut self,
        path: &str,
        arguments: &[Value],
        node: NodeId,
    ) -> Flow<'a, Option<Value>> {
        let first = arguments.first().cloned().unwrap_or_else(Value::undefined);
        Ok(Some(match path {
            "Promise" | "Promise.withResolvers" => {
                let (promise, value) = self.new_promise(State::Open(Pending::On(Wait::Unknown)));
                let [resolve, reject] = [false, true].map(|rejects| self.fresh(Kind::Resolver { promise, rejects }));
                if path != "Promise" {
                    let parts = self.fresh(Kind::Object(None));
                    [("promise", value), ("resolve", resolve), ("reject", reject)]
                        .into_iter()
                        .for_each(|(name, part)| self.set(&parts, name, part));
                    return Ok(Some(parts));
                }
                let tasks = self.effects.tasks;
                match self.call(&first, Value::undefined(), vec![resolve, reject], node) {
                    Err(Abrupt::Throw(error)) => self.call_resolver(promise, true, error)?,
                    result => drop(result?),
                }
                if let State::Open(pending) = &mut self.promises[promise].state
                    && self.effects.tasks > tasks
                {
                    *pending = Pending::On(Wait::Task);
                }
                value
            }
            "Promise.resolve" => self.promise_for(&first)?,
            "Promise.reject" => self.settled_promise(Err(first)),
            "Promise.try" => self.run_async(|this| {
                this.call(&first, Value::undefined(), arguments.iter().skip(1).cloned().collect(), node)
            })?,
            "Promise.all" | "Promise.allSettled" | "Promise.race" | "Promise.any" => {
                self.run_async(|this| this.combine(path, &first))?
            }
            _ => return Ok(None),
        }))
    }

    fn combine(&mut self, path: &str, list: &Value) -> Flow<'a> {
        let Kind::List(items) = &list.kind else { return Err(Abrupt::Suspend(Pending::On(Wait::Unknown))) };
        let mut first_failure = None;
        for item in items {
            let promise = self.promise_for_await(item)?;
            match (self.outcome_of(&promise), path) {
                (Err(stop @ Abrupt::Stop(_)), _) => return Err(stop),
                (settled @ (Ok(_) | Err(Abrupt::Throw(_))), "Promise.race")
                | (settled @ Ok(_), "Promise.any")
                | (settled @ Err(Abrupt::Throw(_)), "Promise.all") => return settled,
                (Ok(_), _) | (Err(Abrupt::Throw(_)), "Promise.allSettled") => {}
                (Err(failure), _) => first_failure = first_failure.or(Some(failure)),
            }
        }
        let is_endless = items.is_empty() && path == "Promise.race";
        first_failure
            .or(is_endless.then_some(Abrupt::Suspend(Pending::On(Wait::Unknown))))
            .map_or_else(|| Ok(self.volatile(Kind::Collection)), Err)
    }
}
