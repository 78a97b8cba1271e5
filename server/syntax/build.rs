//! What a project's own tools do to a file before it runs.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Build {
    /// Whether the nearest `package.json` makes `.js` files modules, if it says.
    pub package_is_module: Option<bool>,
    /// Whether that file names a bundler or a framework for pages. `None` if there is no such file.
    pub is_for_pages: Option<bool>,
    /// Whether the bundler unwraps a default export of CommonJS even for a file that is declared a module.
    pub always_unwraps: bool,
    pub has_react: bool,
    pub runner: Option<Runner>,
    pub emit: Emit,
    /// The major and minor version of the oldest Node that `engines` or `.nvmrc` allows, if either says.
    pub oldest_node: Option<(u64, u64)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Runner {
    Node,
    Vitest,
    Jest,
    Mocha,
}

/// The runner's version, test script and configuration as text, and the folder that holds them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RunnerConfig {
    pub text: String,
    pub folder: String,
}

/// What `tsconfig.json` decides. The default leaves the code as it is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Emit {
    pub modules: Modules,
    /// The year of the `target`, unless that is the latest.
    pub target: Option<u16>,
    /// Whether fields become assignments in the constructor, which leaves out those with no value.
    pub assigns_fields: bool,
    /// Whether an import that brings in only types still runs its module.
    pub keeps_imports: bool,
    pub is_strict: bool,
    /// Whether a legacy decorator is told the types of what it decorates, which keeps their imports.
    pub has_metadata: bool,
    /// `None` if nothing says.
    pub has_legacy_decorators: Option<bool>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Modules {
    #[default]
    AsWritten,
    CommonJs,
    /// CommonJS unless the package says otherwise, but `import()` stays.
    Node,
}

impl Build {
    /// Whether Node loads a file as an ES module, if that does not follow from its syntax.
    pub fn declares_module(&self, extension: &str) -> Option<bool> {
        match extension {
            "mjs" | "mts" => Some(true),
            "cjs" | "cts" => Some(false),
            _ => self.package_is_module.or((self.emit.modules != Modules::AsWritten).then_some(false)),
        }
    }

    /// Whether TypeScript turns the file's imports into calls of `require`.
    pub fn emits_commonjs(&self, extension: &str) -> bool {
        self.emit.modules != Modules::AsWritten && self.declares_module(extension) == Some(false)
    }
}

impl Emit {
    pub fn is_older_than(&self, year: u16) -> bool {
        self.target.is_some_and(|target| target < year)
    }
}

impl Runner {
    pub fn of_module(specifier: &str) -> Option<Runner> {
        match specifier {
            "node:test" => Some(Runner::Node),
            "vitest" => Some(Runner::Vitest),
            "@jest/globals" => Some(Runner::Jest),
            "mocha" => Some(Runner::Mocha),
            _ => None,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Runner::Node => "node:test",
            Runner::Vitest => "Vitest",
            Runner::Jest => "Jest",
            Runner::Mocha => "Mocha",
        }
    }
}
