//! Every tick's checksum, folded into one number that is the same in every build and on every
//! processor. A change to one of these numbers is a change to how stored replays play.

use playfield::prelude::*;
use playfield::{Script, checksum};

fn folded<G: Game>(app: App<G>, script: &str) -> String {
    let (mut runner, mut script) =
        (app.start(None, 0).unwrap(), Script::parse(script, &G::controls()).unwrap());
    let sum = (0..script.ticks()).fold(0, |sum, _| {
        runner.tick(script.tick(runner.input()));
        checksum(&(sum, checksum(&runner.game)))
    });
    format!("{sum:016x}")
}

#[test]
fn robot() {
    assert_eq!(
        folded(robot::app(), include_str!("../../../games/robot/tests/campaign.inputs")),
        "981f87ab28676a34"
    );
}

#[test]
fn anansi() {
    assert_eq!(
        folded(anansi::app(), include_str!("../../../games/anansi/tests/campaign.inputs")),
        "d4e9da09678bdf02"
    );
}

#[test]
fn platformer() {
    let script =
        concat!("1 confirm\n12\n", include_str!("../../../games/platformer/tests/trail.inputs"));
    assert_eq!(folded(platformer::app(), script), "2a8d6827de7dbd27");
}

const SHIPS: Groups = Groups::custom(0);

#[state]
#[derive(Behaviour)]
enum Actor {
    Gun(Emitter),
    Ship(Path),
}

#[state]
struct Storm(Playfield<Actor>);

impl Game for Storm {
    fn tick(&mut self, input: &Input) {
        self.0.tick(input);
        assert!(
            self.0.ticks() < 300 || self.0.bullets.len() >= 10_000,
            "{} bullets",
            self.0.bullets.len()
        );
    }

    fn draw(&self, _: &mut Canvas) {}
}

#[test]
fn ten_thousand_aimed_and_curving_bullets_for_ten_minutes() {
    let app = App::new(|setup| {
        let petal = BulletSpec { curve: Some(0.7), accel: Some(0.003), ..Default::default() };
        let seeker = BulletSpec { homing: Some(0.4), ..Default::default() };
        let volley = vec![
            Pattern::shot("petal", 1.1).ring(37).random(20.0, 0.5),
            Pattern::shot("seeker", 1.7).fan(5, 300.0),
        ];
        let storm = Pattern::Together(volley).aimed().then_wait(1).forever();
        let patterns = Patterns::default()
            .bullet("petal", petal)
            .bullet("seeker", seeker)
            .pattern("storm", storm);
        let mut field = Playfield::new(setup, Rect::new(0, 0, 1280, 720));
        field.bullets.load(
            &patterns,
            BulletStyle { hits: SHIPS, lifetime: Some(280), ..Default::default() },
        )?;
        field.spawn(Body::new(Rect::new(640, 360, 8, 8)), Actor::Gun(Emitter::new("storm")));
        let path = Path::round([ivec2(700, 90), ivec2(300, 411)], 2.3);
        field.spawn(Body::new(Rect::new(300, 150, 8, 8)).in_groups(SHIPS), Actor::Ship(path));
        Ok(Storm(field))
    });
    assert_eq!(folded(app, "36000"), "e2c82684a2051c6b");
}
