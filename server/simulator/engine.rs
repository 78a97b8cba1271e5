//! The calls into QuickJS that `rquickjs` has no safe form of.

use std::cell::Cell;
use std::ffi::c_int;
use std::ptr;

use rquickjs::{Ctx, Error, Value, qjs};

use super::bytecode::checked;

thread_local! {
    static MARKER_RAN: Cell<bool> = const { Cell::new(false) };
}

pub fn has_jobs(ctx: &Ctx) -> bool {
    // SAFETY: the context, and so its runtime, is alive.
    unsafe { qjs::JS_IsJobPending(qjs::JS_GetRuntime(ctx.as_raw().as_ptr())) }
}

/// Queues a job that does nothing. The engine has no hook for queueing, so markers date the jobs around them.
pub fn queue_marker(ctx: &Ctx) -> bool {
    extern "C" fn marker(_: *mut qjs::JSContext, _: c_int, _: *mut qjs::JSValue) -> qjs::JSValue {
        MARKER_RAN.set(true);
        qjs::JS_UNDEFINED
    }
    // SAFETY: the job takes no arguments.
    unsafe { qjs::JS_EnqueueJob(ctx.as_raw().as_ptr(), Some(marker), 0, ptr::null_mut()) == 0 }
}

/// Runs the oldest job, and says whether it was a marker.
pub fn run_job(ctx: &Ctx) -> bool {
    let mut job_context = ptr::null_mut();
    // SAFETY: the runtime is alive, and has only this context.
    if unsafe { qjs::JS_ExecutePendingJob(qjs::JS_GetRuntime(ctx.as_raw().as_ptr()), &mut job_context) } < 0 {
        ctx.catch();
    }
    MARKER_RAN.replace(false)
}

/// A handle that can stop the engine from inside its own callbacks.
#[derive(Clone, Copy)]
pub struct Brake(*mut qjs::JSRuntime);

impl Brake {
    /// The brake must be dropped with the runtime, as the callbacks that hold it are.
    pub fn of(ctx: &Ctx) -> Brake {
        // SAFETY: the context is alive.
        Brake(unsafe { qjs::JS_GetRuntime(ctx.as_raw().as_ptr()) })
    }

    /// Makes every further call fail. Promise executors swallow the interrupt, but cannot start again.
    pub fn apply(self) {
        // SAFETY: only code that the runtime is running, or its owner, holds a brake.
        unsafe { qjs::JS_SetMaxStackSize(self.0, 1) }
    }
}

/// Throws an error that no `catch` or `finally` sees.
pub fn throw_uncatchable(ctx: &Ctx) -> Error {
    let raw = ctx.as_raw().as_ptr();
    // SAFETY: `JS_NewError` returns an owned value of this context.
    match unsafe { checked(ctx, qjs::JS_NewError(raw)) } {
        Ok(error) => {
            // SAFETY: the value is an Error object.
            unsafe { qjs::JS_SetUncatchableError(raw, error.as_raw()) };
            ctx.throw(error)
        }
        Err(error) => error,
    }
}

/// Tells the engine's kinds of object apart, such as a promise's `resolve` from its `reject`.
pub fn class_of(value: &Value) -> u32 {
    // SAFETY: the value is alive, and the call only reads it.
    unsafe { qjs::JS_GetClassID(value.as_raw()) }
}

/// `JSMapIteratorData` in quickjs.c. No function of the engine's reads it, which is why its version is pinned.
#[repr(C)]
struct CollectionIterator {
    collection: qjs::JSValue,
    kind: c_int,
    /// The last record given, which begins with a count of the iterators at it.
    record: *mut u32,
}

/// Makes `spare` a twin of `iterator`, and says whether they give entries. `None` unless both iterate a map, or both a set.
pub fn copy_iterator<'js>(ctx: Ctx<'js>, iterator: Value<'js>, spare: Value<'js>) -> Option<bool> {
    const KEY_AND_VALUE: c_int = 2;
    let (raw, mut class) = (ctx.as_raw().as_ptr(), class_of(&iterator));
    // SAFETY: no program can change a class's name, and objects of these two hold that structure.
    unsafe {
        let name = qjs::JS_GetClassName(qjs::JS_GetRuntime(raw), class);
        let text = checked(&ctx, qjs::JS_AtomToString(raw, name));
        qjs::JS_FreeAtom(raw, name);
        let is_iterator = matches!(text.ok()?.get::<String>().ok()?.as_str(), "Map Iterator" | "Set Iterator");
        if !is_iterator || class_of(&spare) != class || iterator == spare {
            return None;
        }
        let [from, to] =
            [&iterator, &spare].map(|it| qjs::JS_GetAnyOpaque(it.as_raw(), &mut class).cast::<CollectionIterator>());
        let (from, to) = (from.as_ref()?, to.as_mut().filter(|to| to.record.is_null())?);
        qjs::JS_FreeValue(raw, std::mem::replace(&mut to.collection, qjs::JS_DupValue(raw, from.collection)));
        (to.kind, to.record) = (from.kind, from.record);
        to.record.as_mut().into_iter().for_each(|count| *count += 1);
        Some(from.kind == KEY_AND_VALUE)
    }
}
