//! Checks against real files saved by other people, which keep their own licences and so lie
//! outside this repository, in the folder that `PLAYFIELD_CORPUS` names.

use crate::promises::{assert_sound_art, assert_sound_level};
use crate::support::pixels;
use playfield_assets::{Disk, FileKind, decode_png, inspect, kind_of, load_art, load_world};
use serde_json::{Map, Value};
use std::fs;

fn corpus() -> String {
    std::env::var("PLAYFIELD_CORPUS").expect("PLAYFIELD_CORPUS should name the corpus's folder")
}

/// Each file's full path, with what one of the corpus's JSON files says about it.
fn listing(name: &str) -> Vec<(String, Value)> {
    let bytes = fs::read(format!("{}/{name}", corpus())).unwrap();
    let entries: Map<String, Value> = serde_json::from_slice(&bytes).unwrap();
    assert!(!entries.is_empty());
    entries.into_iter().map(|(path, entry)| (format!("{}/{path}", corpus()), entry)).collect()
}

#[test]
#[ignore = "needs the corpus"]
fn inspect_reports_the_facts_of_every_file() {
    for (path, facts) in listing("facts.json") {
        let report = serde_json::to_value(inspect(&Disk, &path).unwrap()).unwrap();
        for field in ["width", "height", "tiles", "objects", "frames", "tags", "durations"] {
            assert_eq!(report.get(field), facts.get(field), "{field} of {path}");
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn every_file_loads_but_the_maps_that_are_not_orthogonal() {
    let references = listing("refs.json");
    for (path, _) in listing("facts.json") {
        let reference = references.iter().find(|(map, _)| *map == path);
        if reference.is_some_and(|(_, reference)| reference["skipped"] == "not orthogonal") {
            assert!(load_world(&Disk, &path).unwrap_err().to_string().contains("orthogonal"));
        } else if kind_of(&Disk, &path).unwrap() == FileKind::Art {
            assert_sound_art(&load_art(&Disk, &path).unwrap().art);
        } else {
            load_world(&Disk, &path).unwrap().levels.iter().for_each(assert_sound_level);
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn one_frame_sprites_match_the_pictures_that_aseprite_exported() {
    let visible = |pixel: [u8; 4]| if pixel[3] == 0 { [0; 4] } else { pixel };
    let mut compared = 0;
    for (path, facts) in listing("facts.json") {
        let has_picture = path.contains("alpine-alpaca") && !path.ends_with("/tileset.aseprite");
        let picture = fs::read(path.replace(".aseprite", ".png"));
        let (true, Ok(picture)) = (has_picture && facts["frames"] == 1, picture) else { continue };
        let (expected, sprite) = (decode_png(&picture).unwrap(), load_art(&Disk, &path).unwrap());
        assert_eq!(sprite.art.sheet.size, expected.size, "{path}");
        let found = pixels(&sprite, 0).into_iter().map(visible);
        assert!(found.eq(expected.pixels.into_iter().map(visible)), "{path}");
        compared += 1;
    }
    assert!(compared > 0);
}
