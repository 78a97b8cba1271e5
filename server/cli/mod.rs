//! The command line.

mod check;
mod report;
mod run;
mod supervisor;

use std::io;
use std::path::Path;
use std::process::ExitCode;

use anstyle::{AnsiColor, Style};
use clap::{Parser, Subcommand};

use crate::analysis::wording::printable;
use crate::{lsp, worker};

/// The exit status of a command that could not do its job.
const FAILED: u8 = 2;

/// Numbers console calls in event-loop order, and finds microtask starvation.
#[derive(Parser)]
#[command(name = "looplens", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Predict the order in which a file's console calls run, without really running it
    Run(run::Arguments),
    /// Find loops that starve the event loop; exits 1 if there are warnings, and 2 if a file could not be checked
    Check(check::Arguments),
    /// Start the language server
    Lsp {
        /// Talk over standard input and output (the default, and the only way)
        #[arg(long)]
        stdio: bool,
        /// The editor's process. The server ends with its input, so it needs none
        #[arg(long = "clientProcessId", value_name = "PID")]
        client_process_id: Option<u32>,
    },
    #[command(hide = true)]
    Worker,
}

pub fn main() -> ExitCode {
    let result = match Arguments::parse().command {
        Command::Run(arguments) => run::main(arguments),
        Command::Check(arguments) => check::main(arguments),
        Command::Lsp { .. } => lsp::serve(),
        Command::Worker => worker::serve().map(|()| ExitCode::SUCCESS).map_err(Into::into),
    };
    result.unwrap_or_else(|error| {
        complain(&format!("{error:#}"));
        ExitCode::from(FAILED)
    })
}

/// No line begins with the user's text, which a CI runner could take for a command.
fn complain(message: &str) {
    let red = Style::new().bold().fg_color(Some(AnsiColor::Red.into()));
    anstream::eprintln!(
        "{red}error:{red:#} {}",
        message.trim_end().lines().map(printable).collect::<Vec<_>>().join("\n     | ")
    );
}

/// Writes to standard output, in colour only where that suits. A reader that leaves early, as `head` does, is no error.
fn print(text: &str) -> io::Result<()> {
    let mut output = anstream::stdout();
    match io::Write::write_all(&mut output, text.as_bytes()).and_then(|()| io::Write::flush(&mut output)) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

/// JSON leaves DEL and the C1 controls bare, and a terminal would act on them.
fn to_json(value: &serde_json::Value) -> String {
    let (text, is_bare_control) = (format!("{value:#}\n"), |c: char| ('\u{7f}'..='\u{9f}').contains(&c));
    let escape = |c: char| if is_bare_control(c) { format!("\\u{:04x}", c as u32) } else { c.to_string() };
    if text.contains(is_bare_control) { text.chars().map(escape).collect() } else { text }
}

/// A path as the user would type it from here.
fn display_path(path: &Path) -> String {
    let relative = std::env::current_dir().ok().and_then(|here| path.strip_prefix(here).ok().map(Path::to_owned));
    let path = relative.as_deref().unwrap_or(path);
    path.strip_prefix(".").unwrap_or(path).to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}
