//! An editor, as far as the server can tell.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

/// Only so that a hung server fails the test instead of hanging it.
const PATIENCE: Duration = Duration::from_secs(300);

pub struct Editor {
    pub server: Child,
    pub folder: TempDir,
    messages: Receiver<Value>,
    unread: VecDeque<Value>,
    counter: i64,
}

impl Drop for Editor {
    fn drop(&mut self) {
        _ = self.server.kill();
        _ = self.server.wait();
    }
}

impl Editor {
    pub fn start(files: &[(&str, &str)]) -> Editor {
        Editor::start_with(super::command(), files, json!({}))
    }

    /// With a time limit, for programs that nothing else stops.
    pub fn start_timed(files: &[(&str, &str)]) -> Editor {
        Editor::start_with(super::timed_command(), files, json!({}))
    }

    pub fn start_with(command: Command, files: &[(&str, &str)], options: Value) -> Editor {
        Editor::start_as(command, files, options, json!({ "workspace": { "inlayHint": { "refreshSupport": true } } }))
    }

    pub fn start_as(mut command: Command, files: &[(&str, &str)], options: Value, capabilities: Value) -> Editor {
        let mut server = command.arg("lsp").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut output = BufReader::new(server.stdout.take().unwrap());
        let (sender, messages) = mpsc::channel();
        std::thread::spawn(move || {
            let mut header = String::new();
            while output.read_line(&mut header).unwrap() > 0 && output.read_line(&mut header).unwrap() > 0 {
                let mut body = vec![0; header.trim().trim_start_matches("Content-Length: ").parse().unwrap()];
                if output.read_exact(&mut body).is_err() || sender.send(serde_json::from_slice(&body).unwrap()).is_err()
                {
                    break;
                }
                header.clear();
            }
        });
        let mut editor =
            Editor { server, folder: super::project(files), messages, unread: VecDeque::new(), counter: 0 };
        editor.request(
            "initialize",
            json!({ "capabilities": capabilities, "rootUri": editor.uri(""), "initializationOptions": options }),
        );
        editor.notify("initialized", json!({}));
        editor
    }

    pub fn uri(&self, name: &str) -> String {
        if name.contains(':') {
            name.to_owned()
        } else {
            url::Url::from_file_path(self.folder.path().join(name)).unwrap().into()
        }
    }

    pub fn send_raw(&mut self, body: &str) {
        write!(self.server.stdin.as_mut().unwrap(), "Content-Length: {}\r\n\r\n{body}", body.len()).unwrap();
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        self.send_raw(&json!({ "jsonrpc": "2.0", "method": method, "params": params }).to_string());
    }

    pub fn ask(&mut self, method: &str, params: Value) -> i64 {
        self.counter += 1;
        self.send_raw(&json!({ "jsonrpc": "2.0", "id": self.counter, "method": method, "params": params }).to_string());
        self.counter
    }

    pub fn wait_for(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            if let Some(index) = self.unread.iter().position(&is_wanted) {
                return self.unread.remove(index).unwrap();
            }
            self.unread.push_back(
                self.messages
                    .recv_timeout(PATIENCE)
                    .unwrap_or_else(|error| panic!("{error}; unread: {:?}", self.unread)),
            );
        }
    }

    pub fn answer(&mut self, id: i64) -> Value {
        self.wait_for(|message| message["id"] == id && message.get("method").is_none())
    }

    pub fn request(&mut self, method: &str, params: Value) -> Value {
        let id = self.ask(method, params);
        let answer = self.answer(id);
        answer.get("result").unwrap_or_else(|| panic!("{method} failed: {answer}")).clone()
    }

    pub fn open(&mut self, name: &str, text: &str) -> String {
        let uri = self.uri(name);
        self.notify(
            "textDocument/didOpen",
            json!({ "textDocument": { "uri": uri, "languageId": "javascript", "version": 0, "text": text } }),
        );
        uri
    }

    pub fn change(&mut self, uri: &str, changes: Value) {
        self.counter += 1;
        self.notify(
            "textDocument/didChange",
            json!({ "textDocument": { "uri": uri, "version": self.counter }, "contentChanges": changes }),
        );
    }

    pub fn replace(&mut self, uri: &str, text: &str) {
        self.change(uri, json!([{ "text": text }]));
    }

    pub fn whole(uri: &str) -> Value {
        let range = json!({ "start": { "line": 0, "character": 0 }, "end": { "line": 1_000_000, "character": 0 } });
        json!({ "textDocument": { "uri": uri }, "range": range, "context": { "diagnostics": [] } })
    }

    pub fn hints(&mut self, uri: &str) -> Vec<Value> {
        self.request("textDocument/inlayHint", Editor::whole(uri)).as_array().unwrap().clone()
    }

    pub fn labels(&mut self, uri: &str) -> Vec<String> {
        self.hints(uri).iter().map(|hint| hint["label"].as_str().unwrap().to_owned()).collect()
    }

    /// `text` with each hint written in at its place.
    pub fn annotate(&mut self, uri: &str, text: &str) -> String {
        let edit = |hint: &Value| json!({ "range": { "start": hint["position"], "end": hint["position"] }, "newText": format!("«{}»", hint["label"].as_str().unwrap()) });
        apply_edits(text, &self.hints(uri).iter().map(edit).collect::<Vec<_>>())
    }

    /// The hover at the start of the first `needle` in `text`.
    pub fn hover(&mut self, uri: &str, text: &str, needle: &str) -> Option<String> {
        let position = position_of(text, text.find(needle).unwrap());
        let hover = self.request("textDocument/hover", json!({ "textDocument": { "uri": uri }, "position": position }));
        hover["contents"]["value"].as_str().map(str::to_owned)
    }

    /// Waits until some are published.
    pub fn diagnostics(&mut self, uri: &str) -> Vec<Value> {
        let has_some =
            |message: &Value| message["params"]["uri"] == uri && message["params"]["diagnostics"][0].is_object();
        self.wait_for(has_some)["params"]["diagnostics"].as_array().unwrap().clone()
    }

    /// `text` after the code action whose title starts so, if there is one.
    pub fn apply_action(&mut self, uri: &str, text: &str, title: &str) -> Option<String> {
        let actions = self.request("textDocument/codeAction", Editor::whole(uri));
        let action =
            actions.as_array().unwrap().iter().find(|action| action["title"].as_str().unwrap().starts_with(title))?;
        Some(apply_edits(text, action["edit"]["changes"][uri].as_array().unwrap()))
    }

    #[cfg(target_os = "linux")]
    pub fn workers(&self) -> Vec<i32> {
        let threads = std::fs::read_dir(format!("/proc/{}/task", self.server.id())).unwrap();
        let children: Vec<String> =
            threads.filter_map(|thread| std::fs::read_to_string(thread.ok()?.path().join("children")).ok()).collect();
        children.join(" ").split_whitespace().map(|id| id.parse().unwrap()).collect()
    }
}

pub fn position_of(text: &str, offset: usize) -> Value {
    let before = text[..offset].replace("\r\n", "\n");
    let lines: Vec<&str> = before.split(['\n', '\r']).collect();
    json!({ "line": lines.len() - 1, "character": lines[lines.len() - 1].encode_utf16().count() })
}

fn apply_edits(text: &str, edits: &[Value]) -> String {
    let offset = |position: &Value| {
        (0..=text.len()).rfind(|&at| text.is_char_boundary(at) && position_of(text, at) == *position).unwrap()
    };
    let mut edits: Vec<_> = edits
        .iter()
        .map(|edit| (offset(&edit["range"]["start"]), offset(&edit["range"]["end"]), &edit["newText"]))
        .collect();
    edits.sort_by_key(|edit| edit.0);
    let mut result = text.to_owned();
    for (start, end, new) in edits.into_iter().rev() {
        result.replace_range(start..end, new.as_str().unwrap());
    }
    result
}
