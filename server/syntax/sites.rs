//! The places in the open file that a run can report.

use std::ops::Index;

use serde::{Deserialize, Serialize};

use super::{Source, Span};

/// An index into [`Sites`]. 0 is the file itself, and so also "no particular place".
pub type SiteId = u32;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Site {
    pub kind: SiteKind,
    pub span: Span,
    /// The offset that best stands for it: in a chain of calls, all begin at the same place.
    pub anchor: u32,
    /// The callee's last name, the function's name, or the alias that a console method is given.
    pub name: String,
    /// The function it is in.
    pub function: SiteId,
    /// For a console call: whether its function has surely paused at an `await` before it.
    pub follows_await: bool,
    /// For a function or the file: whether its own code has a condition, a `catch`, or a call that may hide one.
    pub has_branch: bool,
    /// For a loop: whether it cannot end once it has made a pass.
    pub is_endless: bool,
    /// The rest is known only in guarded code. The statement that it is in, and the `catch` that would take its error.
    pub statement: Span,
    pub handler: Span,
    /// For a console call: whether it is in the value of a field, and what cannot run after it in its function.
    pub is_in_field: bool,
    pub excludes: Vec<Span>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum SiteKind {
    #[default]
    File,
    ConsoleCall,
    /// `console.log`, passed on instead of called.
    ConsoleReference,
    /// A call of a thin wrapper or an alias of a console method.
    WrapperCall,
    /// Any other call, `new`, `throw` or assignment to a property.
    Call,
    Await,
    Loop,
    /// A value that decides where control goes.
    Branch,
    Function(FunctionFacts),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FunctionFacts {
    pub is_wrapper: bool,
    /// Whether it holds a console call, or names a function that may print. This only picks entries.
    pub may_print: bool,
    /// If it may print: where its name is used, and in which function.
    pub mentions: Vec<(u32, SiteId)>,
    pub calling: Calling,
    /// Whether it is an argument or an attribute, and whether it is exported or otherwise used as a value.
    pub is_passed_on: bool,
    pub is_returned: bool,
    pub is_shared: bool,
    /// Whether importers may call it: it is exported by name, or is a member in a file with exports.
    pub is_exported: bool,
    /// Whether the file does anything with it but call it by name, schedule it or export it.
    pub is_loose: bool,
    /// Whether it is called at most once each time that it is made, and whether always from one queue.
    pub is_one_shot: bool,
    pub has_one_queue: bool,
    pub is_hoisted: bool,
    pub is_async: bool,
    pub is_generator: bool,
    /// Whether it is a member that only its class can use.
    pub is_private: bool,
    /// Whether React can render it, and whether the file uses it as a tag.
    pub is_component: bool,
    pub is_rendered_here: bool,
    /// Whether it only assigns, and is all that waits for the I/O which it is written into.
    pub is_inert: bool,
    /// For a method of instances: where its class starts.
    pub class: Option<u32>,
    pub parameters: Vec<String>,
    /// In the search for starvation: what each parameter takes.
    pub takes: Vec<Takes>,
    /// What to call it in a hint, even if it has no name.
    pub label: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Takes {
    Anything,
    /// Its default is a number, such as the start of a count, or options of which one is a number.
    Nothing,
    /// It is taken apart at once, so its members are as good as parameters.
    Options,
    /// Its type or its default names this, which may be a class.
    Instance(String),
    /// It is used as what this class or factory makes.
    Made(String),
}

/// How the file's own text calls a function.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Calling {
    #[default]
    Never,
    ByName,
    /// It is written as the callback of a timer, a promise or the like.
    Scheduled,
    /// It is called where it is written, or by a method of arrays.
    InPlace,
}

impl FunctionFacts {
    /// Whether it is only a step of the code around it.
    pub fn is_step(&self) -> bool {
        matches!(self.calling, Calling::Scheduled | Calling::InPlace)
    }

    pub fn may_be_entry(&self) -> bool {
        self.may_print && !self.is_step()
    }
}

impl Site {
    pub fn prints(&self) -> bool {
        matches!(self.kind, SiteKind::ConsoleCall | SiteKind::ConsoleReference | SiteKind::WrapperCall)
    }

    pub fn facts(&self) -> Option<&FunctionFacts> {
        match &self.kind {
            SiteKind::Function(facts) => Some(facts),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Sites(pub(super) Vec<Site>);

impl Sites {
    pub fn of_file(source: &Source) -> Sites {
        Sites(vec![Site { span: Span::new(0, source.text.len() as u32), ..Site::default() }])
    }

    pub fn get(&self, id: SiteId) -> Option<&Site> {
        self.0.get(id as usize)
    }

    pub fn iter(&self) -> impl Iterator<Item = (SiteId, &Site)> {
        (0..).zip(&self.0)
    }

    /// The functions around a site, innermost first.
    pub fn functions_around(&self, id: SiteId) -> impl Iterator<Item = SiteId> {
        std::iter::successors(Some(self[id].function), |&id| Some(self[id].function)).take_while(|&id| id != 0)
    }
}

impl Index<SiteId> for Sites {
    type Output = Site;

    fn index(&self, id: SiteId) -> &Site {
        &self.0[id as usize]
    }
}
