//! Four players on keys and gamepads, an action of the game's own, rumble, and the mouse.

use playfield::prelude::*;

const DASH: Action = Action::custom(0);
const COLORS: [u32; 4] = [0x5fdde0, 0xf58a3c, 0x9bd355, 0xff7ab8];

#[state]
struct Player(u8);

impl Behaviour for Player {
    fn tick(&mut self, me: &mut Me) {
        let pad = me.pad(self.0);
        me.glide(pad.steer() * if pad.held(DASH) { 4.0 } else { 1.5 });
        if pad.pressed(DASH) {
            me.effects().rumble(self.0, 0.6, 8);
        }
        if pad.pressed(CLICK) {
            let place = me.mouse().world - me.size() / 2;
            me.teleport(place);
        }
    }
}

#[state]
struct Party(Playfield<(Player, KeepInField)>);

impl Game for Party {
    fn tick(&mut self, input: &Input) {
        self.0.tick(input);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.field(&self.0);
        canvas.controls(ivec2(4, 4), Color::WHITE);
    }

    fn output(&self, output: &mut Output) {
        output.field(&self.0);
    }

    /// Each gamepad goes to the first player who has none. Players can rebind all this.
    fn controls() -> Controls {
        let shared = Controls::of([LEFT, RIGHT, UP, DOWN]).with(DASH, "dash", [Key::Space]);
        let second = [
            (LEFT, Key::KeyJ),
            (RIGHT, Key::KeyL),
            (UP, Key::KeyI),
            (DOWN, Key::KeyK),
            (DASH, Key::KeyM),
        ];
        second.into_iter().fold(shared.bind_pads(DASH, [PadButton::South]), |all, (action, key)| {
            all.bind(1, action, [key])
        })
    }
}

fn main() -> playfield::Result<()> {
    playfield::run(|setup| {
        let mut field = Playfield::new(setup, Rect::new(0, 0, 320, 180));
        for (player, color) in (0..).zip(COLORS) {
            let body = Body::new(Rect::new(80 + 48 * i32::from(player), 84, 16, 16));
            field.spawn(
                body.showing(Look::default().tinted(Color::hex(color))),
                (Player(player), KeepInField::Whole),
            );
        }
        Ok(Party(field))
    })
}
