//! Mistakes that are no error, and that a debug build says once.

use playfield::prelude::*;

#[state]
struct Sloppy {
    field: Playfield<()>,
    menu: Menu,
    /// Whether it passes on the effects of each.
    outputs: [bool; 2],
}

impl Game for Sloppy {
    fn tick(&mut self, input: &Input) {
        const SPARKS: Particles = Particles { sheet: Name::new("spakr"), ..Particles::PUFF };
        self.field.tick(input);
        self.menu.tick(input, 2);
        if input.pressed(FIRE) {
            self.field.effects().burst(Vec2::ZERO, &SPARKS);
        } else if input.pressed(JUMP) {
            self.field.effects().sound("jump");
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.field(&self.field);
        self.menu.draw(canvas, "", ["Play", "Quit"]);
    }

    fn output(&self, output: &mut Output) {
        if self.outputs[0] {
            output.field(&self.field);
        }
        if self.outputs[1] {
            output.effects(&self.menu.effects);
        }
    }
}

/// What is said when the script is played twice, with this drawn over the game.
fn warnings(outputs: [bool; 2], script: &str, overlay: fn(&mut Canvas)) -> Vec<String> {
    let app = App::new(move |setup| {
        let field = Playfield::new(setup, Rect::new(0, 0, 320, 180));
        Ok(Sloppy { field, menu: Menu::new(ivec2(160, 20), 80), outputs })
    });
    let mut runner = app.start(None, 0).unwrap();
    for _ in 0..2 {
        runner.play(&format!("1\n{script}")).unwrap();
        runner.draw(1.0, overlay);
    }
    runner.canvas.warnings().map(String::from).collect()
}

#[track_caller]
fn assert_one(warnings: Vec<String>, part: &str) {
    assert!(matches!(&warnings[..], [only] if only.contains(part)), "{warnings:?}");
}

#[test]
fn a_mistyped_font_is_named_with_its_text() {
    let overlay = |canvas: &mut Canvas| {
        canvas.text(IVec2::ZERO, TextStyle::new(Color::WHITE).in_font("tiyn"), "Score");
    };
    assert_one(warnings([true; 2], "1", overlay), r#"of "Score" was not added"#);
}

#[test]
fn a_mistyped_sheet_of_particles_is_said_to_be_theirs() {
    assert_one(warnings([true; 2], "1 fire", |_| {}), "of some `Particles`");
}

#[test]
fn sounds_that_are_left_out_of_the_output_are_reported() {
    assert_one(warnings([false, true], "1 jump", |_| {}), "`Game::output`");
    assert_one(warnings([true, false], "1 down", |_| {}), "`Game::output`");
    assert_eq!(warnings([true; 2], "1 jump down", |_| {}), [""; 0]);
    assert_eq!(warnings([false; 2], "1 left", |_| {}), [""; 0], "there is nothing to hear");
}
