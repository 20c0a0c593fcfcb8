//! Counts each press of `jump` in its save, asks for sounds before any input, loads a
//! map from memory, and panics on `fire`.

use playfield::art::Image;
use playfield::files::{Memory, encode_png, load_world};
use playfield::prelude::*;

const MAP: &str = r#"<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16">
<tileset firstgid="1" source="../sets/t.tsx"/>
<layer name="a" width="1" height="1"><data encoding="csv">1</data></layer></map>"#;
const TILESET: &str = r#"<tileset name="t" tilewidth="16" tileheight="16" tilecount="1" columns="1">
<image source="img/t.png" width="16" height="16"/></tileset>"#;

/// The names of the map's pictures, or its error, if the store lacks the file `without`.
fn load_map(without: &str) -> Result<Vec<String>, String> {
    let png = encode_png(&Image::from_fn(ivec2(16, 16), |_| [255; 4]));
    let files =
        [("maps/a.tmx", MAP.into()), ("sets/t.tsx", TILESET.into()), ("sets/img/t.png", png)];
    let files: Memory = files.into_iter().filter(|file| file.0 != without).collect();
    let world = load_world(&files, "maps/a.tmx").map_err(|error| error.to_string())?;
    Ok(world.pictures.into_iter().map(|(name, _)| name).collect())
}

#[state]
#[derive(Default)]
struct Counter(u32);

impl Save for Counter {}

#[state]
struct Probe {
    ticks: u32,
    counter: Counter,
    effects: Effects,
    maps: [Result<Vec<String>, String>; 2],
}

impl Game for Probe {
    fn tick(&mut self, input: &Input) {
        assert!(!input.pressed(FIRE), "<b>fired</b>");
        self.ticks += 1;
        self.counter.0 += u32::from(input.pressed(JUMP));
        let sounds = if input.pressed(UP) { 100 } else { u32::from(self.ticks <= 50) };
        (0..sounds).for_each(|_| _ = self.effects.sound(Sound::MENU_MOVE));
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.text(ivec2(8, 8), Color::WHITE, self.counter.0);
    }

    fn output(&self, output: &mut Output) {
        output.music("loop");
        output.effects(&self.effects);
        output.save(&self.counter);
    }

    fn trace(&self) -> impl Serialize {
        json!({ "counter": self.counter, "maps": self.maps })
    }
}

fn main() -> playfield::Result<()> {
    let music = include_bytes!("../../../../crates/playfield/examples/assets/loop.ogg");
    let new = |setup: &mut Setup| {
        let maps = ["", "sets/t.tsx"].map(load_map);
        Ok(Probe { ticks: 0, counter: setup.save(), effects: Effects::default(), maps })
    };
    App::new(new).assets([("loop.ogg", music)].into_iter().collect()).run()
}
