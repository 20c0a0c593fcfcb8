use anansi::{Act, Actor, Anansi, Enemy, Route, Ship, Stage};
use playfield::prelude::*;
use playfield::{Runner, Value};

/// A game, with short ways to play it and reach into it.
pub struct Run(pub Runner<Anansi>);

impl Run {
    pub fn title() -> Self {
        Self(anansi::app().start(None, 0).unwrap())
    }

    pub fn level(name: &str) -> Self {
        Self(anansi::app().start(Some(name), 0).unwrap())
    }

    pub fn practice() -> Self {
        Self::level("practice")
    }

    pub fn play(&mut self, script: &str) -> Value {
        self.0.play(script).unwrap();
        self.0.trace()
    }

    pub fn stage(&mut self) -> &mut Stage {
        self.0.game.stage_mut().expect("a stage is in play")
    }

    pub fn body(&mut self, player: usize) -> &mut Body {
        let stage = self.stage();
        &mut stage.field[stage.pilots[player].ship.unwrap()]
    }

    pub fn ship(&mut self) -> &mut Ship {
        let stage = self.stage();
        match stage.field.stack_mut(stage.pilots[0].ship.unwrap()) {
            Some(Actor::Ship(ship)) => ship,
            _ => panic!("the first player has no ship"),
        }
    }

    /// Adds an enemy so far from the first ship.
    pub fn enemy(&mut self, enemy: Enemy, offset: Vec2) -> Id {
        let at = self.body(0).centre() + offset;
        enemy.spawn(&mut self.stage().field, at, Route::Dive)
    }

    /// Adds a falling enemy bullet so far from a ship.
    pub fn orb(&mut self, player: usize, offset: Vec2) {
        let at = self.body(player).centre() + offset;
        let bullets = &mut self.stage().field.bullets;
        bullets.spawn(bullets.kind("orb").unwrap(), at, vec2(0.0, 2.0));
    }

    /// How many bullets and lasers there are that can hurt a ship.
    pub fn threats(&mut self) -> usize {
        let Stage { field, shots, cowries, .. } = self.stage();
        field.bullets.len() - field.bullets.of(*shots).len() - field.bullets.of(*cowries).len()
    }

    /// Destroys a player's last ship.
    pub fn knock_out(&mut self, player: usize) {
        self.stage().pilots[player].lives = 1;
        self.body(player).health = 0;
    }

    /// Skips to the boss, and waits until it has entered.
    pub fn meet_boss(&mut self) -> Id {
        self.stage().begin(Act::Warning);
        self.play("320");
        let Act::Boss(boss) = self.stage().act else { panic!("no boss came") };
        boss
    }
}

/// The sideways speed of each bullet that a trace says was fired.
pub fn spread(trace: &Value) -> Vec<f64> {
    trace["fired"].as_array().unwrap().iter().map(|it| it["dx"].as_f64().unwrap()).collect()
}

pub fn place(picture: &Value) -> [i64; 2] {
    ["x", "y"].map(|axis| picture[axis].as_i64().unwrap())
}
