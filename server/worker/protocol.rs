//! The messages between a server and its workers. Both ends must be the same version.

use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::simulator::{Request, Resolved, Simulation, Way};
use crate::syntax::{Refusal, Source};

/// A worker's first message, whose form never changes.
pub const GREETING: &str = concat!("looplens ", env!("CARGO_PKG_VERSION"));

#[derive(Serialize, Deserialize)]
pub enum ToWorker {
    Simulate(Box<Request>),
    /// Only to see that it can be done.
    Parse(Arc<Source>),
    Resolved(Option<Resolved>),
    Text(Option<Arc<Source>>),
    /// End the simulation at the engine's next poll.
    Stop,
    /// The engine is not polling: send the logs so far, and exit.
    Abandon,
}

#[derive(Serialize, Deserialize)]
pub enum FromWorker {
    Ready { is_sandboxed: bool },
    Resolve { from: PathBuf, specifier: String, way: Way },
    Read(PathBuf),
    Done { result: Result<Simulation, Refusal>, is_reusable: bool },
    Parsed,
    Failed(String),
}

pub fn send(output: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    let mut frame = postcard::to_extend(message, vec![0; 4]).map_err(io::Error::other)?;
    // Standard output is buffered by lines, and would send what follows the last one in a write of its own.
    frame.push(b'\n');
    let length = frame.len() as u32 - 4;
    frame[..4].copy_from_slice(&length.to_le_bytes());
    output.write_all(&frame)?;
    output.flush()
}

pub fn receive<T: DeserializeOwned>(input: &mut impl Read) -> io::Result<T> {
    let mut length = [0; 4];
    input.read_exact(&mut length)?;
    let mut frame = Vec::new();
    input.take(u32::from_le_bytes(length).into()).read_to_end(&mut frame)?;
    postcard::from_bytes(&frame).map_err(io::Error::other)
}

pub fn expect_greeting(input: &mut impl Read) -> io::Result<()> {
    match receive::<String>(input) {
        Ok(greeting) if greeting == GREETING => Ok(()),
        _ => Err(io::Error::other("it is not the server's version, as after an upgrade; restart the server")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_worker_of_another_version_is_refused() {
        let greets = |message: &dyn Fn(&mut Vec<u8>) -> io::Result<()>| {
            let mut bytes = Vec::new();
            message(&mut bytes).unwrap();
            expect_greeting(&mut &bytes[..]).is_ok()
        };
        assert!(greets(&|bytes| send(bytes, &GREETING)));
        assert!(!greets(&|bytes| send(bytes, &"looplens 99.0.0")));
        assert!(!greets(&|bytes| send(bytes, &FromWorker::Ready { is_sandboxed: true })));
    }
}
