//! Comparing names as their authors would: whatever the case, the separators and a plural.

use serde_json::Value;

/// No word that we look for is near this long, and names are compared again and again.
const LONGEST_NAME: usize = 100;

/// A whole name as one word: `One-Ways` is `oneway`.
pub fn simplify(name: &str) -> String {
    let letters = name.chars().take(LONGEST_NAME).filter(|c| !matches!(c, '-' | '_' | ' '));
    let mut word = letters.collect::<String>().to_lowercase();
    if word.ends_with('s') && !word.ends_with("ss") {
        word.pop();
    }
    word
}

/// The simplified words of a name, without its numbers: `playerStart_2` is `player`, `start`.
pub fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    for letter in name.chars().take(LONGEST_NAME) {
        if letter.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(if letter.is_alphabetic() { letter } else { ' ' });
    }
    spaced.split_whitespace().map(simplify).collect()
}

/// A property as yes or no. Before Tiled had types, all properties were strings.
pub fn flag(value: &Value) -> Option<bool> {
    value.as_bool().or_else(|| value.as_str()?.parse().ok())
}
