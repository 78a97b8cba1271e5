//! A log on standard error, which editors keep. It never holds the user's text.

use std::{env, io, panic};

use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

pub fn start() {
    let level = env::var("LOOPLENS_LOG").ok().and_then(|level| level.parse().ok()).unwrap_or(LevelFilter::INFO);
    let output = tracing_subscriber::fmt::layer().with_writer(io::stderr).with_target(false);
    tracing_subscriber::registry().with(output.with_filter(Targets::new().with_target("looplens", level))).init();
    // The message of a panic may quote the text that was being sliced.
    panic::set_hook(Box::new(|panic| tracing::error!(at = panic.location().map(ToString::to_string), "panicked")));
    tracing::info!(version = env!("CARGO_PKG_VERSION"), os = env::consts::OS, arch = env::consts::ARCH, "started");
}
