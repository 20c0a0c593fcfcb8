//! Follows each tutorial as a reader would, and writes out the program at the end of each step.
//!
//! A `rust` block is added to the end of the file, and a `diff` block changes it.

use std::fmt::Write;
use std::{env, fs};

fn main() {
    let mut modules = String::new();
    for (tutorial, game) in [("robot", "robot"), ("ship", "anansi")] {
        let path = format!("../../docs/tutorial-{tutorial}.md");
        println!("cargo::rerun-if-changed={path}");
        let (page, mut program) =
            (fs::read_to_string(path).unwrap().replace('\r', ""), String::new());
        let steps = page
            .split("\n## ")
            .filter(|step| step.starts_with(|first: char| first.is_ascii_digit()));
        for (number, step) in (1..).zip(steps) {
            for block in step.split("```").skip(1).step_by(2) {
                match block.split_once('\n').unwrap() {
                    ("rust", code) => program += code,
                    ("diff", hunks) => {
                        hunks.split("@@\n").for_each(|hunk| apply(hunk, &mut program))
                    }
                    _ => {}
                }
            }
            let name = format!("{tutorial}-{number}");
            let program =
                program.replace("assets!()", &format!("assets!(\"../../games/{game}/assets\")"));
            let program = program.replace(
                ".run()",
                &format!(".start(None, 0).and_then(|it| crate::play(it, {name:?}))"),
            );
            writeln!(
                modules,
                "mod {tutorial}_{number} {{\n{}}}",
                program.replace("fn main()", "#[test]\nfn plays_as_pictured()")
            )
            .unwrap();
        }
    }
    fs::write(format!("{}/tutorials.rs", env::var("OUT_DIR").unwrap()), modules).unwrap();
}

fn apply(hunk: &str, program: &mut String) {
    let side = |other| {
        hunk.lines()
            .filter(|line| !line.starts_with(other))
            .map(|line| format!("{}\n", line.get(1..).unwrap_or("")))
            .collect()
    };
    let (before, after): (String, String) = (side('+'), side('-'));
    assert_eq!(
        program.matches(&before).count(),
        1,
        "this should be in the program once:\n{before}"
    );
    *program = program.replace(&before, &after);
}
