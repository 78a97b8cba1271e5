//! looplens numbers console calls in event-loop order, and warns of microtask starvation.
//!
//! Each module uses only those listed after it. `docs/architecture.md` says what each must not know.

pub mod cli;

mod lsp;

mod workspace;

mod worker;

mod analysis;

mod simulator;

mod lint;

mod syntax;

mod event_loop;
