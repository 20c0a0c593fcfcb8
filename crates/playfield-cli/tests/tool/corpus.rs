//! Real maps, which lie outside this repository, in the folder that `PLAYFIELD_CORPUS` names.

use crate::{Desk, Ran};
use playfield::art::Image;
use playfield::{IVec2, Rect, Value};

fn corpus(path: &str) -> String {
    format!(
        "{}/{path}",
        std::env::var("PLAYFIELD_CORPUS")
            .expect("PLAYFIELD_CORPUS should name the corpus's folder")
    )
}

/// The size and the premultiplied pixels of the part that is not transparent.
fn cropped(image: &Image) -> (IVec2, Vec<u32>) {
    let inked = Rect::at(IVec2::ZERO, image.size).points().filter(|&at| image.pixel(at)[3] > 0);
    let part = inked.map(|at| Rect::at(at, IVec2::ONE)).reduce(Rect::union).unwrap_or_default();
    let premultiplied =
        |[r, g, b, a]: [u32; 4]| [r, g, b, 255].map(|channel| (channel * a + 127) / 255);
    (
        part.size(),
        part.points().flat_map(|at| premultiplied(image.pixel(at).map(u32::from))).collect(),
    )
}

#[test]
#[ignore = "needs the corpus"]
fn render_matches_tileds_own_pictures() {
    let references: serde_json::Map<String, Value> =
        serde_json::from_slice(&std::fs::read(corpus("refs.json")).unwrap()).unwrap();
    let (desk, mut wrong, mut compared) = (Desk::with(&[]), Vec::new(), 0);
    for (map, _) in references.iter().filter(|(_, reference)| reference.get("skipped").is_none()) {
        Ran::of(desk.command("render -o out.png --no-objects").arg(corpus(map)).output().unwrap())
            .ended(0, &[]);
        let [ours, theirs] = ["out.png", &corpus(&format!("{map}.ref.png"))]
            .map(|path| cropped(&desk.picture(path)));
        let off = ours.1.iter().zip(&theirs.1).filter(|(a, b)| a.abs_diff(**b) > 3).count();
        wrong.extend(
            (ours.0 != theirs.0 || off > 0)
                .then(|| format!("{map}: {} against {}, {off} channels off", ours.0, theirs.0)),
        );
        compared += 1;
    }
    assert!(compared > 50 && wrong.is_empty(), "of {compared}: {wrong:#?}");
}

#[test]
#[ignore = "needs the corpus"]
fn the_games_get_about_in_other_peoples_levels() {
    let desk = Desk::with(&[
        ("robot", "200\n15 left\n60\n20 up"),
        ("platformer", "200\n15 left\n60\n10 jump"),
    ]);
    let ldtk = "ldtk/deepnight+ldtk/app/extraFiles/samples/Typical_2D_platformer_example.ldtk";
    for level in ["tiled/adrien-bon+bevy_ecs_tiled/assets/demo_platformer/demo.tmx", ldtk] {
        for (game, stands) in [("robot", "standing"), ("platformer", "grounded")] {
            let mut command =
                desk.command(&format!("play {game} --inputs {game} --headless --trace - --level"));
            let trace = Ran::of(command.arg(corpus(level)).output().unwrap()).json();
            let [landed, walked, risen] =
                [200, 275, trace.len() - 1].map(|tick| &trace[tick]["game"]["player"]);
            let less = |a: &Value, b: &Value, axis| {
                a[axis].as_i64().unwrap() + 8 < b[axis].as_i64().unwrap()
            };
            assert!(
                landed[stands] == true && less(walked, landed, "x") && less(risen, walked, "y"),
                "{game} in {level}"
            );
        }
    }
}
