//! Compiled code. The build script uses this file too, for the prelude.

use std::borrow::Cow;
use std::ffi::{CString, c_int};

use rquickjs::{Context, Ctx, Error, Exception, Result, Runtime, Value, qjs};

/// Turns a value that the C API returned into a result.
///
/// # Safety
/// `value` must be an owned reference that belongs to `ctx`.
pub unsafe fn checked<'js>(ctx: &Ctx<'js>, value: qjs::JSValue) -> Result<Value<'js>> {
    // SAFETY: the caller's promise.
    unsafe { if qjs::JS_IsException(value) { Err(Error::Exception) } else { Ok(Value::from_raw(ctx.clone(), value)) } }
}

/// A compiled script, which any context can run. Only the engine makes one.
pub struct Bytecode(pub Cow<'static, [u8]>);

/// Why the engine does not take some code.
pub struct CompileError {
    pub message: String,
    pub stack: String,
}

/// An engine that only compiles. That leaves much garbage, which in the engine that runs would be part of every snapshot.
pub struct Compiler(Context);

impl Compiler {
    pub fn new(stack_bytes: usize, memory_bytes: usize) -> Compiler {
        let engine = Runtime::new().expect("memory for an engine");
        engine.set_max_stack_size(stack_bytes);
        engine.set_memory_limit(memory_bytes);
        Compiler(Context::full(&engine).expect("memory for a context"))
    }

    /// Without its source, code loads faster and its functions look native.
    pub fn compile(
        &self,
        code: &str,
        file_name: &str,
        keeps_source: bool,
    ) -> std::result::Result<Bytecode, CompileError> {
        let parts = qjs::JS_WRITE_OBJ_BYTECODE | if keeps_source { 0 } else { qjs::JS_WRITE_OBJ_STRIP_SOURCE };
        self.0.with(|ctx| {
            Bytecode::write(&ctx, code, file_name, parts).map_err(|_| {
                let error = ctx.catch().into_exception();
                CompileError {
                    message: error.as_ref().and_then(Exception::message).unwrap_or_else(|| "out of memory".to_owned()),
                    stack: error.as_ref().and_then(Exception::stack).unwrap_or_default(),
                }
            })
        })
    }
}

impl Bytecode {
    fn write(ctx: &Ctx, code: &str, file_name: &str, parts: u32) -> Result<Bytecode> {
        let (text, file_name) = ([code.as_bytes(), b"\0"].concat(), CString::new(file_name)?);
        let flags = (qjs::JS_EVAL_TYPE_GLOBAL | qjs::JS_EVAL_FLAG_COMPILE_ONLY) as c_int;
        let raw = ctx.as_raw().as_ptr();
        // SAFETY: the text ends in NUL as QuickJS requires, and its buffer is copied before it is freed.
        unsafe {
            let function =
                checked(ctx, qjs::JS_Eval(raw, text.as_ptr().cast(), code.len() as _, file_name.as_ptr(), flags))?;
            let mut size = 0;
            let buffer = qjs::JS_WriteObject(raw, &mut size, function.as_raw(), parts as c_int);
            if buffer.is_null() {
                return Err(Error::Exception);
            }
            let bytes = std::slice::from_raw_parts(buffer, size as usize).to_vec();
            qjs::js_free(raw, buffer.cast());
            Ok(Bytecode(bytes.into()))
        }
    }

    pub fn evaluate<'js>(&self, ctx: &Ctx<'js>) -> Result<Value<'js>> {
        let raw = ctx.as_raw().as_ptr();
        // SAFETY: the bytes came from this engine's own writer, and `JS_EvalFunction` takes the function.
        unsafe {
            let function =
                qjs::JS_ReadObject(raw, self.0.as_ptr(), self.0.len() as _, qjs::JS_READ_OBJ_BYTECODE as c_int);
            checked(ctx, if qjs::JS_IsException(function) { function } else { qjs::JS_EvalFunction(raw, function) })
        }
    }
}
