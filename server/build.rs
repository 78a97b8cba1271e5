//! Compiles the prelude, which would otherwise take each worker longer than most files do.

#[expect(dead_code, reason = "only the simulator runs what is compiled")]
#[path = "simulator/bytecode.rs"]
mod bytecode;

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use walkdir::WalkDir;

const PRELUDE: &str = "server/simulator/prelude";
const STACK_BYTES: usize = 512 << 10;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={PRELUDE}");
    let (compiler, output) = (bytecode::Compiler::new(STACK_BYTES, 0), PathBuf::from(env::var("OUT_DIR")?));
    let mut table = String::new();
    for (index, entry) in WalkDir::new(PRELUDE).sort_by_file_name().into_iter().enumerate() {
        let path = entry?.into_path();
        if path.extension().is_none_or(|extension| extension != "js") {
            continue;
        }
        let name = path.strip_prefix(PRELUDE)?.to_string_lossy().replace('\\', "/");
        let code = format!(
            "(function(require,module){{'use strict';{}\n}})",
            anchor_requires(&name, &fs::read_to_string(&path)?)
        );
        let compiled = compiler.compile(&code, &name, false).map_err(|error| error.message + &error.stack)?;
        let file = output.join(index.to_string());
        fs::write(&file, compiled.0)?;
        table += &format!("({name:?}, include_bytes!({file:?})),");
    }
    Ok(fs::write(output.join("prelude.rs"), format!("[{table}]"))?)
}

/// Makes each `require("../x.js")` in a prelude file relative to the prelude's root.
fn anchor_requires(name: &str, text: &str) -> String {
    let mut pieces = text.split("require(\".");
    let mut anchored = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let mut folder: Vec<&str> = name.split('/').collect();
        folder.pop();
        let relative = format!(".{piece}");
        let mut rest = relative.trim_start_matches("./");
        while let Some(above) = rest.strip_prefix("../") {
            folder.pop();
            rest = above;
        }
        folder.push(rest);
        anchored = anchored + "require(\"" + &folder.join("/");
    }
    anchored
}
