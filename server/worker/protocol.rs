//! The messages between a server and its workers. Both ends are the same binary.

use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::simulator::{Request, Resolved, Simulation, Way};
use crate::syntax::{Refusal, Source};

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
