//! Carries messages between standard input and output and the service.
//!
//! tower-lsp's own loop ends at the first message that it cannot parse, outlives `exit`, and serves
//! only four requests at a time. Here a bad message or a panic costs one request.

use std::future::{pending, poll_fn};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::panic::AssertUnwindSafe;
use std::process::ExitCode;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use async_task::Runnable;
use futures::{FutureExt, SinkExt, StreamExt};
use parking_lot::Mutex;
use serde::Serialize;
use serde_json::Value;
use tokio::runtime::Builder;
use tower::Service;
use tower_lsp::jsonrpc::{Error, Id, Request, Response};
use tower_lsp::{ClientSocket, LanguageServer, LspService};

const SLOW: Duration = Duration::from_secs(1);

/// Reads and handles messages on this thread, in their order. The runtime's own thread has the timers.
pub fn serve<S: LanguageServer>(
    mut service: LspService<S>,
    socket: ClientSocket,
    input: impl Read,
    output: impl Write + Send + 'static,
) -> io::Result<ExitCode> {
    let runtime = Builder::new_current_thread().enable_time().thread_stack_size(8 << 20).build()?;
    let handle = runtime.handle().clone();
    thread::Builder::new().spawn(move || runtime.block_on(pending::<()>()))?;
    let _context = handle.enter();
    let (mut input, output) = (BufReader::new(input), Output(Arc::new(Mutex::new(output))));
    let (requests, mut responses) = socket.split();
    let to_client = output.clone();
    tokio::spawn(requests.map(move |request| to_client.write(&request)).count());

    let mut has_shut_down = false;
    while let Ok(Some(body)) = read_frame(&mut input) {
        let request = match parse(&body) {
            Incoming::Request(request) => request,
            Incoming::Response(response) => {
                _ = handle.block_on(responses.send(response));
                continue;
            }
            Incoming::Malformed(id, error) => {
                output.write(&Response::from_error(id, error));
                continue;
            }
        };
        match request.method() {
            "exit" => break,
            method => has_shut_down |= method == "shutdown",
        }
        _ = handle.block_on(poll_fn(|context| service.poll_ready(context)));
        let (method, id, started) = (request.method().to_owned(), request.id().cloned(), Instant::now());
        let handling = AssertUnwindSafe(service.call(request)).catch_unwind();
        // A notification, such as an edit, takes effect before the next message is read.
        let Some(id) = id else {
            _ = handle.block_on(handling);
            continue;
        };
        let output = output.clone();
        run_where_woken(async move {
            let response = match handling.await {
                Ok(Ok(Some(response))) => response,
                // tower-lsp keeps silent about an unknown request that begins with `$/`.
                Ok(Ok(None)) => Response::from_error(id, Error::method_not_found()),
                _ => Response::from_error(id, Error::internal_error()),
            };
            let (ms, error) = (started.elapsed().as_millis(), response.error().map(|error| error.code.code()));
            if started.elapsed() > SLOW {
                tracing::info!(method, ms, error, "answered slowly");
            } else {
                tracing::debug!(method, ms, error, "answered");
            }
            output.write(&response);
        });
    }
    Ok(ExitCode::from(u8::from(!has_shut_down)))
}

/// Starts a task at once, and resumes it on whichever thread wakes it. So the thread that has worked out an answer also
/// sends it, since waking another would be much of a short file's time.
fn run_where_woken(task: impl Future<Output = ()> + Send + 'static) {
    let (runnable, task) = async_task::spawn(task, |runnable: Runnable| _ = runnable.run());
    task.detach();
    runnable.run();
}

enum Incoming {
    Request(Request),
    Response(Response),
    Malformed(Id, Error),
}

fn parse(body: &[u8]) -> Incoming {
    let Ok(mut value) = serde_json::from_slice::<Value>(body)
        .or_else(|_| serde_json::from_str(&without_lone_surrogates(&String::from_utf8_lossy(body))))
    else {
        return Incoming::Malformed(Id::Null, Error::parse_error());
    };
    // Some clients give empty parameters to a request that takes none.
    if let Some(fields) =
        value.as_object_mut().filter(|fields| fields.get("method").is_some_and(|method| method == "shutdown"))
    {
        fields.remove("params");
    }
    let id = value.get("id").and_then(|id| serde_json::from_value(id.clone()).ok()).unwrap_or(Id::Null);
    let parsed = if value.get("method").is_some() {
        serde_json::from_value(value).map(Incoming::Request)
    } else {
        serde_json::from_value(value).map(Incoming::Response)
    };
    parsed.unwrap_or_else(|_| Incoming::Malformed(id, Error::invalid_request()))
}

/// An editor's buffer can hold half a surrogate pair. U+FFFD takes its place, and keeps every column.
fn without_lone_surrogates(json: &str) -> String {
    let surrogate = |text: &str| {
        Some(u16::from_str_radix(text.strip_prefix("\\u")?.get(..4)?, 16).ok()? & 0xfc00)
            .filter(|half| half & 0xf800 == 0xd800)
    };
    let (mut repaired, mut rest) = (String::new(), json);
    while let Some(at) = rest.find('\\') {
        repaired += &rest[..at];
        rest = &rest[at..];
        let (kept, taken) = match surrogate(rest) {
            Some(0xd800) if surrogate(&rest[6..]) == Some(0xdc00) => (&rest[..12], 12),
            Some(_) => ("\\ufffd", 6),
            None if rest.starts_with("\\\\") => ("\\\\", 2),
            None => ("\\", 1),
        };
        repaired += kept;
        rest = &rest[taken..];
    }
    repaired + rest
}

/// Returns `None` at the end of input. Lines that are not the header we need are skipped.
fn read_frame(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut length = None;
    loop {
        let mut line = Vec::new();
        if input.read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        let line = String::from_utf8_lossy(&line).to_ascii_lowercase();
        match (line.split_once("content-length:"), length) {
            (Some((_, value)), _) => length = value.trim().parse::<u64>().ok(),
            (None, Some(length)) if line.trim().is_empty() => {
                let mut body = Vec::new();
                input.take(length).read_to_end(&mut body)?;
                return Ok(Some(body));
            }
            _ => {}
        }
    }
}

#[derive(Clone)]
struct Output(Arc<Mutex<dyn Write + Send>>);

impl Output {
    fn write(&self, message: &impl Serialize) {
        // Standard output is buffered by lines, so without a last line break each message takes two writes.
        let body = serde_json::to_string(message).expect("protocol types are JSON") + "\n";
        let mut output = self.0.lock();
        // If the client has gone, input ends too.
        _ = output.write_all(frame(&body).as_bytes()).and_then(|()| output.flush());
    }
}

fn frame(body: &str) -> String {
    format!("Content-Length: {}\r\n\r\n{body}", body.len())
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use tower_lsp::jsonrpc::Result;
    use tower_lsp::lsp_types::{InitializeParams, InitializeResult, InitializedParams};

    use super::*;

    struct Faulty;

    #[tower_lsp::async_trait]
    impl LanguageServer for Faulty {
        async fn initialize(&self, _: InitializeParams) -> Result<InitializeResult> {
            Ok(InitializeResult::default())
        }

        async fn initialized(&self, _: InitializedParams) {
            panic!("in a notification");
        }

        async fn shutdown(&self) -> Result<()> {
            Ok(())
        }
    }

    impl Faulty {
        async fn fail(&self) -> Result<()> {
            panic!("in a request");
        }
    }

    #[test]
    fn a_panic_costs_one_request() {
        let ((input, mut to_server), (from_server, output)) = (io::pipe().unwrap(), io::pipe().unwrap());
        thread::spawn(|| {
            let (service, socket) = LspService::build(|_| Faulty).custom_method("fail", Faulty::fail).finish();
            serve(service, socket, input, output)
        });
        let mut from_server = BufReader::new(from_server);
        let mut send = |mut message: Value| {
            message["jsonrpc"] = json!("2.0");
            to_server.write_all(frame(&message.to_string()).as_bytes()).unwrap();
        };
        let mut receive = || serde_json::from_slice::<Value>(&read_frame(&mut from_server).unwrap().unwrap()).unwrap();

        send(json!({ "id": 1, "method": "initialize", "params": { "capabilities": {} } }));
        assert!(receive()["result"].is_object());
        send(json!({ "method": "initialized", "params": {} }));
        send(json!({ "id": 2, "method": "fail" }));
        assert_eq!(receive()["error"]["code"], -32603);
        send(json!({ "id": 3, "method": "shutdown" }));
        assert_eq!(receive(), json!({ "jsonrpc": "2.0", "id": 3, "result": null }));
    }
}
