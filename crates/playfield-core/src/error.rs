use std::fmt;

/// The result of anything that reads a file or starts a game.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong, and in which file and where if that is known.
///
/// ```
/// # use playfield_core::Error;
/// let error = Error::new("unknown cell 'x'").at_line(3, 7).in_file("cave.txt");
/// assert_eq!(error.to_string(), "cave.txt: line 3, column 7: unknown cell 'x'");
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Error {
    file: Option<String>,
    place: Option<String>,
    cause: String,
}

impl Error {
    /// An error with a cause and, so far, no file or place.
    pub fn new(cause: impl fmt::Display) -> Self {
        Self { file: None, place: None, cause: cause.to_string() }
    }

    /// Names the file, unless one is named already: the innermost file is the one to fix.
    pub fn in_file(mut self, file: impl fmt::Display) -> Self {
        self.file.get_or_insert_with(|| file.to_string());
        self
    }

    /// Names the place, such as `object 7 "Door"`, unless a place or a file is named already.
    pub fn at(mut self, place: impl fmt::Display) -> Self {
        if self.file.is_none() {
            self.place.get_or_insert_with(|| place.to_string());
        }
        self
    }

    /// Names the place by line and column, both counted from 1.
    pub fn at_line(self, line: usize, column: usize) -> Self {
        self.at(format_args!("line {line}, column {column}"))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for part in [&self.file, &self.place].into_iter().flatten() {
            write!(f, "{part}: ")?;
        }
        f.write_str(&self.cause)
    }
}

// `main` and `unwrap` print an error with `Debug`, and people read what they print.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}
