//! The games to start from. Their code is compiled in here too, so that the replay and the picture
//! in a new game's tests are those of this very engine.

#[path = "../../templates/platformer/game.rs"]
mod platformer_game;
#[path = "../../templates/shooter/game.rs"]
mod shooter_game;

use super::Engine;
use playfield::files::{Files, encode_png, load_art};
use playfield::{App, Assets, Flags, Game, Result, json};
use std::path::Path;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Template {
    /// Run and jump through a level that is a text file
    Platformer,
    /// Shoot down waves whose bullet patterns are a RON file
    Shooter,
}

const INPUTS: &str = "tests/route.inputs";
/// What [`Template::record`] writes.
pub const RECORDED: [&str; 2] = ["tests/route.replay", "tests/route.png"];

/// Pairs of a path in the new game and the text of a file in `templates`.
macro_rules! texts {
    ($($path:expr => $file:literal),* $(,)?) => {
        &[$(($path, include_str!(concat!("../../templates/", $file)))),*]
    };
}

const SHARED: &[(&str, &str)] = texts! {
    ".gitignore" => "gitignore",
    "Cargo.toml" => "Cargo.toml.in",
    "README.md" => "README.md",
    "clippy.toml" => "clippy.toml",
    "rustfmt.toml" => "rustfmt.toml",
    "src/main.rs" => "main.rs",
    "src/tests.rs" => "tests.rs",
};

struct Parts {
    texts: &'static [(&'static str, &'static str)],
    /// A bundled game's assets, and those that it lends. The first is the icon too.
    lender: Assets,
    lent: &'static str,
}

impl Template {
    fn parts(self) -> Parts {
        match self {
            Self::Platformer => Parts {
                texts: texts! {
                    "src/game.rs" => "platformer/game.rs",
                    "assets/level.txt" => "platformer/level.txt",
                    INPUTS => "platformer/route.inputs",
                },
                lender: platformer::assets(),
                lent: "hero.json hero.png meadow.json meadow.png sky.png hills.png jump.wav coin.wav ouch.wav",
            },
            Self::Shooter => Parts {
                texts: texts! {
                    "src/game.rs" => "shooter/game.rs",
                    "assets/patterns.ron" => "shooter/patterns.ron",
                    INPUTS => "shooter/route.inputs",
                },
                lender: anansi::assets(),
                lent: "ship.json ship.png beetle.json beetle.png shot.json shot.png orb.json orb.png \
                       explosion.json explosion.png ground.png shot.wav boom.wav",
            },
        }
    }

    /// The path and bytes of each file of a new game, but for those that are recorded.
    pub fn files(self, name: &str, title: &str, engine: &Engine) -> Result<Vec<(String, Vec<u8>)>> {
        let Parts { texts, lender, lent } = self.parts();
        let fill = |text: &str| -> String {
            let parts = text.split("%%").map(|part| match part {
                "NAME" => name.into(),
                "TITLE" => title.into(),
                "RUST_TITLE" => format!("{title:?}"),
                "TOML_TITLE" => json!(title).to_string(),
                "ENGINE" => engine.keys(),
                "PATCHES" => engine.patches(),
                "EDIT" => texts[1].0.into(),
                _ => String::from(part),
            });
            parts.collect()
        };
        let mut files: Vec<_> = SHARED
            .iter()
            .chain(texts)
            .map(|&(path, text)| (path.into(), fill(text).into()))
            .collect();
        let lent: Vec<_> = lent.split_whitespace().collect();
        for path in &lent {
            files.push((format!("assets/{path}"), lender.read(path)?));
        }
        let art = load_art(&lender, lent[0])?.art;
        let icon = crate::icon::square(&art.image, art.cuts[0].rect, 64);
        files.push(("assets/icon.png".into(), encode_png(&icon)));
        Ok(files)
    }

    /// Plays the route of the game in `dir`.
    pub fn record(self, dir: &Path, title: &str) -> Result<()> {
        fn play<G: Game>(app: App<G>, dir: &Path, title: &str) -> Result<()> {
            let [record, screenshot] = RECORDED.map(|path| Some(dir.join(path)));
            let inputs = Some(dir.join(INPUTS).to_string_lossy().into());
            let flags = Flags { headless: true, inputs, record, screenshot, ..Flags::default() };
            app.title(title).assets(Assets::folder(dir.join("assets"))).run_with(&flags)
        }
        match self {
            Self::Platformer => play(App::new(platformer_game::World::new), dir, title),
            Self::Shooter => play(App::new(shooter_game::World::new), dir, title),
        }
    }
}
