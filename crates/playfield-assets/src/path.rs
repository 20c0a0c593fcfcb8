//! Paths as text, so that they mean the same on every platform and in every store.

use crate::limits;
use playfield_core::Result;

const SEPARATORS: [char; 2] = ['/', '\\'];

/// The path of what the file at `referrer` calls `reference`.
pub fn resolve(referrer: &str, reference: &str) -> Result<String> {
    limits::PATH.check(reference.len())?;
    let has_drive = matches!(reference.as_bytes(), [_, b':', b'/' | b'\\', ..]);
    if has_drive || reference.starts_with(SEPARATORS) {
        return Ok(normalize(reference));
    }
    let folder = &referrer[..referrer.len() - file_name(referrer).len()];
    Ok(normalize(&format!("{folder}{reference}")))
}

/// The same path with `/` between its parts, no `.`, and `..` only at its start.
pub fn normalize(path: &str) -> String {
    let relative = path.trim_start_matches(SEPARATORS);
    let mut parts = Vec::new();
    for part in relative.split(SEPARATORS) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    // A Windows network path starts with two separators.
    "/".repeat((path.len() - relative.len()).min(2)) + &parts.join("/")
}

/// The path up to the last dot of its file name, and what follows that dot.
pub fn split_extension(path: &str) -> (&str, &str) {
    match file_name(path).rsplit_once('.') {
        Some((_, extension)) => (&path[..path.len() - extension.len() - 1], extension),
        None => (path, ""),
    }
}

/// The extension in lower case.
pub fn extension(path: &str) -> String {
    split_extension(path).1.to_ascii_lowercase()
}

/// The file's name without folder and extension.
pub fn stem(path: &str) -> &str {
    split_extension(file_name(path)).0
}

fn file_name(path: &str) -> &str {
    path.rsplit(SEPARATORS).next().unwrap_or(path)
}

#[cfg(test)]
mod tests {
    fn resolve(referrer: &str, reference: &str) -> String {
        super::resolve(referrer, reference).unwrap()
    }

    #[test]
    fn references_start_from_the_folder_of_the_referring_file() {
        assert_eq!(resolve("maps/a.tmx", "../sets/./t.tsx"), "sets/t.tsx");
        assert_eq!(resolve("a.tmx", "../../t.tsx"), "../../t.tsx");
        assert_eq!(resolve("/game/a.tmx", r"art\t.png"), "/game/art/t.png");
        assert_eq!(resolve(r"C:\game\a.tmx", "t.png"), "C:/game/t.png");
    }

    #[test]
    fn absolute_references_stand_alone() {
        assert_eq!(resolve("maps/a.tmx", "/art/t.png"), "/art/t.png");
        assert_eq!(resolve("maps/a.tmx", r"D:\art\t.png"), "D:/art/t.png");
    }
}
