//! Refuses text that would overflow the stack of a recursive parser, before any parser sees it.

use super::Refusal;

pub const MAX_FILE_BYTES: usize = 10 << 20;
pub const MAX_BRACKETS: usize = 1000;
/// Tokens in one unbroken chain such as `a + b + …` or `if … else if …`.
pub const MAX_CHAIN: usize = 100_000;

const STACK_BASE: usize = 1 << 20;
const STACK_PER_BRACKET: usize = 16 << 10;
const STACK_PER_TOKEN: usize = 2 << 10;
/// With so much stack, most files need no scan. Pages that are never touched cost nothing.
pub const AMPLE_STACK: usize = 2 * STACK_BASE + MAX_BRACKETS * STACK_PER_BRACKET + MAX_CHAIN * STACK_PER_TOKEN;

/// Whether `text` is within the limits at a glance, and this thread has the stack for it. Nesting can hide from this, as from the scan.
pub fn plainly_fits(text: &str) -> bool {
    let needed = STACK_BASE + MAX_BRACKETS * STACK_PER_BRACKET + text.len().min(MAX_CHAIN) * STACK_PER_TOKEN;
    let ends_chains = text.as_bytes().chunks_exact(MAX_CHAIN / 4).all(|block| block.contains(&b','));
    if text.len() > MAX_FILE_BYTES || !ends_chains || stacker::remaining_stack().is_none_or(|room| room < needed) {
        return false;
    }
    // Strings and comments count too, so there is room to spare. Whole blocks let the compiler use vectors.
    let mut depth = 0usize;
    text.as_bytes().chunks(128).all(|block| {
        let count =
            |[a, b, c]: [u8; 3]| block.iter().map(|&it| u8::from((it == a) | (it == b) | (it == c))).sum::<u8>();
        depth = (depth + usize::from(count(*b"([{"))).saturating_sub(count(*b")]}").into());
        depth < MAX_BRACKETS / 4
    })
}

/// Returns the bytes of stack that parsing and walking `text` may need.
pub fn stack_needed(text: &str) -> Result<usize, Refusal> {
    if text.len() > MAX_FILE_BYTES {
        return Err(Refusal::TooLarge);
    }
    let mut scanner = Scanner { bytes: text.as_bytes(), ..Scanner::default() };
    let (mut brackets, mut chain) = (0, 0);
    while scanner.at < text.len() {
        scanner.token();
        brackets = scanner.open.len().max(brackets);
        chain = scanner.chain.max(chain);
        if brackets > MAX_BRACKETS || chain > MAX_CHAIN {
            return Err(Refusal::TooDeep);
        }
    }
    Ok(STACK_BASE + brackets * STACK_PER_BRACKET + chain * STACK_PER_TOKEN)
}

/// The brackets that would close all those that `text` leaves open.
pub fn missing_closers(text: &str) -> String {
    let mut scanner = Scanner { bytes: text.as_bytes(), ..Scanner::default() };
    while scanner.at < text.len() {
        scanner.token();
    }
    let closer = |open: &(u8, usize, After)| match open.0 {
        b'(' => ")",
        b'[' => "]",
        b'{' => "}",
        _ => "}`",
    };
    scanner.open.iter().rev().map(closer).collect()
}

#[derive(Clone, Copy, Default, PartialEq)]
enum After {
    #[default]
    Operator,
    Value,
    /// `if`, `while` and the like, whose parentheses do not end a statement.
    Control,
    Block,
    Semicolon,
}

/// A rough lexer. It may misread a regular expression or JSX text, but only to the end of that line.
#[derive(Default)]
struct Scanner<'a> {
    bytes: &'a [u8],
    at: usize,
    /// Each open bracket, with the chain length and the token before it.
    open: Vec<(u8, usize, After)>,
    chain: usize,
    after: After,
    on_new_line: bool,
    unclosed: usize,
}

impl Scanner<'_> {
    #[inline(always)]
    fn token(&mut self) {
        let mut byte = self.bytes[self.at];
        self.at += 1;
        while (byte == b' ' || byte == b'\t')
            && let Some(&next) = self.bytes.get(self.at)
        {
            (byte, self.at) = (next, self.at + 1);
        }
        let rest = &self.bytes[self.at..];
        match byte {
            b'\n' => return self.on_new_line = true,
            b' ' | b'\t' | b'\r' => return,
            b'/' if rest.starts_with(b"/") => return self.at += memchr::memchr(b'\n', rest).unwrap_or(rest.len()),
            b'/' if rest.starts_with(b"*") => {
                return self.at += memchr::memmem::find(&rest[1..], b"*/").map_or(rest.len(), |end| end + 3);
            }
            b')' | b']' | b'}' => {}
            _ if self.after == After::Semicolon && !is_word(byte) => self.restart_chain(),
            _ => {}
        }
        let after = match byte {
            b'/' if self.after == After::Value => After::Operator,
            b'/' | b'"' | b'\'' => self.quoted(byte),
            b'`' => self.template(),
            b'(' | b'[' | b'{' => {
                self.open.push((byte, self.chain, self.after));
                After::Operator
            }
            b')' | b']' | b'}' => self.close(),
            b',' => {
                self.restart_chain();
                After::Operator
            }
            b';' => After::Semicolon,
            _ if is_word(byte) => self.word(),
            _ => After::Operator,
        };
        (self.after, self.on_new_line) = (after, false);
        self.chain += 1;
    }

    fn restart_chain(&mut self) {
        self.chain = self.open.last().map_or(0, |open| open.1);
    }

    fn close(&mut self) -> After {
        let Some((bracket, chain, before)) = self.open.pop() else { return After::Value };
        self.chain = chain;
        match bracket {
            b'`' => self.template(),
            b'{' => After::Block,
            _ if before == After::Control => After::Operator,
            _ => After::Value,
        }
    }

    #[inline(always)]
    fn word(&mut self) -> After {
        let start = self.at - 1;
        self.at += self.bytes[self.at..].iter().take_while(|&&byte| is_word(byte)).count();
        let after = match &self.bytes[start..self.at] {
            b"else" | b"in" | b"instanceof" | b"as" | b"satisfies" => return After::Operator,
            b"if" | b"while" | b"for" | b"with" => After::Control,
            b"return" | b"typeof" | b"void" | b"delete" | b"new" | b"await" | b"yield" | b"do" | b"case"
            | b"extends" | b"keyof" => After::Operator,
            _ => After::Value,
        };
        if matches!(self.after, After::Semicolon | After::Block) || (self.after == After::Value && self.on_new_line) {
            self.restart_chain();
        }
        after
    }

    /// Skips a string or a regular expression. An opener that its line never closes is an operator.
    fn quoted(&mut self, quote: u8) -> After {
        let (mut at, mut in_class) = (self.at, false);
        while let Some(&byte) = self.bytes.get(at).filter(|&&byte| byte != b'\n') {
            at += 1;
            match byte {
                b'\\' => at += 1,
                b'[' | b']' if quote == b'/' => in_class = byte == b'[',
                _ if byte == quote && !in_class => {
                    self.at = at;
                    return After::Value;
                }
                // Searching every line to its end from each slash or stray quote would be quadratic.
                _ if at - self.at > 1 << 14 && (quote == b'/' || self.unclosed > 100) => break,
                _ => {}
            }
        }
        self.unclosed += 1;
        After::Operator
    }

    fn template(&mut self) -> After {
        while let Some(&byte) = self.bytes.get(self.at) {
            self.at += 1;
            match byte {
                b'\\' => self.at += 1,
                b'`' => break,
                b'$' if self.bytes.get(self.at) == Some(&b'{') => {
                    self.at += 1;
                    self.open.push((b'`', self.chain, After::Operator));
                    return After::Operator;
                }
                _ => {}
            }
        }
        After::Value
    }
}

fn is_word(byte: u8) -> bool {
    const WORD: [bool; 256] = {
        let (mut table, mut byte) = ([true; 256], 0u8);
        while byte < 0x80 {
            table[byte as usize] = byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'$';
            byte += 1;
        }
        table
    };
    WORD[byte as usize]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn deep_nesting_is_refused_in_every_form() {
        for unit in ["(", "[", "{", "`${", "!", "a+", "a=>", "if(a)\n", "if(a);else ", "new\n", "a.", "a:", "<a>"] {
            assert_eq!(stack_needed(&unit.repeat(MAX_CHAIN + 1)), Err(Refusal::TooDeep), "{unit}");
        }
    }

    #[test]
    fn long_flat_code_is_accepted() {
        for unit in [
            "f(a);",
            "(f)();",
            "f(a)\n",
            "1,",
            "function f(){}",
            "'(';",
            "x=/[(]/;",
            "// (\n",
            "/* ( */",
            "`(${a}`;",
            ";",
        ] {
            assert!(stack_needed(&unit.repeat(MAX_CHAIN + 1)).unwrap() < 2 * STACK_BASE, "{unit}");
        }
    }
}
