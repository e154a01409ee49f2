//! How a problem's judge calls a program. Whichever it is, a case is a plain input and an output.

/// How a problem's judge calls a program.
#[derive(Clone, Copy)]
pub enum Call {
    /// It reads standard input and writes standard output.
    Streams,
    /// The input's words are its arguments.
    Arguments {
        /// The exit code that a right program gives for an input.
        exit_code: fn(&[u8]) -> i32,
    },
    /// The program is one function, and the input is its argument.
    Function(Function),
}

/// A function that a judge calls.
#[derive(Clone, Copy)]
pub struct Function {
    /// Its name in every language but Rust.
    pub name: &'static str,
    /// What it gives back.
    pub returns: Returns,
    /// Whether what one test leaves in a global variable is still there in the next.
    pub tests_share_a_process: bool,
}

/// What a function gives back. The output of a case is that value as compact JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Returns {
    /// A number.
    Count,
    /// For each solution, a list of its rows as text.
    Boards,
    /// For each solution, a list of its columns.
    Columns,
    /// The number of lines that it has printed, which are the output. It takes no argument.
    LinesPrinted,
}

impl Function {
    /// Its name in Rust: `solveNQueens` is `solve_n_queens`.
    pub fn rust_name(&self) -> String {
        let mut name = String::new();
        for letter in self.name.chars() {
            if letter.is_ascii_uppercase() {
                name.push('_');
            }
            name.push(letter.to_ascii_lowercase());
        }
        name
    }
}
