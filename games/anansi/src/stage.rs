use crate::ship::{SECOND_COLORS, SHEETS};
use crate::{AREA, Boss, CANNON, ENEMIES, Enemy, FIELD, Foe, Gift, LEVELS, Label, LevelPlan};
use crate::{PLAYERS, Pilot, Seeker, Ship, Wreck, layer, sparks};
use playfield::{Error, prelude::*};

/// What a sprite can be.
#[state]
#[derive(Behaviour)]
#[allow(missing_docs, reason = "each variant is the sum of its layers")]
pub enum Actor {
    Ship(Ship),
    Missile(Seeker, Drift, RemoveWhenGone, Health),
    Foe(Foe),
    Boss(Boss, Drift, Health),
    Wreck(Wreck, Drift),
    Gift(Gift, Drift, RemoveWhenGone),
    Label(Label, Drift),
}

/// How far a stage has got.
#[state]
#[derive(Copy, Debug, PartialEq, Eq)]
pub enum Act {
    /// The formations come.
    Waves,
    /// The boss is announced.
    Warning,
    /// This boss fights.
    Boss(Id),
    /// The boss is dead.
    Cleared,
    /// No ship is left.
    Lost,
}

/// One stage in play.
#[state]
pub struct Stage {
    /// The sky and what is in it.
    pub field: Playfield<Actor>,
    /// Its place in [`LEVELS`], or `None` for `practice`.
    pub level: Option<u8>,
    /// The players.
    pub pilots: Vec<Pilot>,
    /// The score, which two players share.
    pub score: u32,
    /// How far it has got.
    pub act: Act,
    /// For how long it has been there.
    pub act_ticks: u32,
    /// The ships' bullets.
    pub shots: BulletKind,
    /// What the enemies' bullets turn into.
    pub cowries: BulletKind,
}

const PATTERNS: &str = "patterns.ron";
const WARNING_TICKS: u32 = 180;
/// For how long a ship that replaces a lost one can't be hurt.
const FRESH_TICKS: u16 = 180;

impl Stage {
    /// An empty sky with the bullets loaded, which each stage [starts](Self::started) from.
    pub(crate) fn empty(setup: &mut Setup) -> playfield::Result<Self> {
        for (first, second) in SHEETS[0].into_iter().zip(SHEETS[1]) {
            setup.recolor(first, second, &SECOND_COLORS)?;
        }
        let mut field = Playfield::new(setup, AREA);
        let bullet = BulletStyle { layer: layer::BULLETS, hits: PLAYERS, ..BulletStyle::default() };
        // The enemies' bullets come last, to be drawn over these.
        let look = Look::new("shot").tinted(Color::WHITE.with_alpha(190));
        let shots =
            field.bullets.add_kind(BulletStyle { look, hits: ENEMIES, margin: 4.0, ..bullet });
        let cowries = field.bullets.add_kind(BulletStyle {
            look: Look::new("cowrie"),
            radius: 10.0,
            damage: 0,
            margin: 64.0,
            accel: 0.08,
            max_speed: 7.0,
            homing: Angle::degrees(25.0),
            ..bullet
        });
        field.bullets.load(&setup.patterns(PATTERNS)?, BulletStyle { graze: 12.0, ..bullet })?;

        let attacks = LEVELS.iter().flat_map(|level| level.boss.attacks).map(|it| it.0.to_owned());
        let guns = Enemy::ALL.into_iter().flat_map(|it| [it.pattern(false), it.pattern(true)]);
        if let Some(name) = attacks.chain(guns).find(|it| !field.bullets.has_pattern(it.as_str())) {
            return Err(Error::new(format!("the game needs a pattern {name:?}")).in_file(PATTERNS));
        }
        let (level, pilots, score, act_ticks) = Default::default();
        Ok(Self { field, level, pilots, score, act: Act::Waves, act_ticks, shots, cowries })
    }

    /// The start of a level, in which each pilot has a new ship.
    pub(crate) fn started(&self, level: Option<u8>, pilots: &[Pilot], score: u32) -> Self {
        let mut stage = Self { level, score, ..self.clone() };
        for (player, pilot) in (0..).zip(pilots) {
            let mut pilot =
                Pilot { lives: pilot.lives.max(1), bullets: pilot.bullets, ..Pilot::default() };
            pilot.launch(&mut stage.field, player, pilots.len());
            stage.pilots.push(pilot);
        }
        stage
    }

    /// The plan of its level; `practice` has none.
    pub fn plan(&self) -> Option<&'static LevelPlan> {
        LEVELS.get(usize::from(self.level?))
    }

    /// The body of a player's ship, while it flies.
    pub fn ship(&self, player: usize) -> Option<&Body> {
        self.field.body(self.pilots.get(player)?.ship?)
    }

    /// The boss, while it fights.
    pub fn boss(&self) -> Option<(&Body, &Boss)> {
        let Act::Boss(id) = self.act else { return None };
        let Actor::Boss(boss, ..) = self.field.stack(id)? else { return None };
        Some((&self.field[id], boss))
    }

    /// Goes on to an act.
    pub fn begin(&mut self, act: Act) {
        (self.act, self.act_ticks) = (act, 0);
    }

    /// Lets the second player in at the first press.
    pub(crate) fn admit(&mut self, input: &Input) {
        if self.pilots.len() == 1
            && self.act != Act::Lost
            && input.pad(1).actions().next().is_some()
        {
            let mut pilot = Pilot::default();
            pilot.launch(&mut self.field, 1, 2);
            self.pilots.push(pilot);
        }
    }

    /// Lets a tick pass.
    pub fn tick(&mut self, input: &Input) {
        self.field.tick(input);
        if self.field.is_frozen() {
            return;
        }
        (0..self.pilots.len() as u8).for_each(|player| self.look_after(player));
        while let Some(event) = self.field.next_event() {
            self.handle(event);
        }
        self.direct();
    }

    /// Shows a ship's hurts, and replaces it when it is lost.
    fn look_after(&mut self, player: u8) {
        let players = self.pilots.len();
        let pilot = &mut self.pilots[usize::from(player)];
        if pilot.wait.tick() && pilot.lives > 0 {
            let ship = pilot.launch(&mut self.field, player, players);
            self.field[ship].invulnerable = FRESH_TICKS;
        }
        let Some(ship) = pilot.ship else { return };
        let Some((&body, _)) = self.field.remains(ship) else { return };
        let was_hurt = body.health < std::mem::replace(&mut pilot.health, body.health);
        pilot.picture = Ship::picture(&body);
        if self.field.body(ship).is_none() {
            pilot.lose_ship();
            sparks::blast(self.field.effects(), body.centre()).rumble(player, 1.0, 30);
            self.hit_stop(8);
        } else if was_hurt {
            let effects = self.field.effects().burst(body.centre(), &sparks::GLITTER).shake(5.0);
            effects.flash(ship, Color::hex(0xe8444f), 12).rumble(player, 0.7, 12).sound("hurt");
            self.hit_stop(3);
        }
    }

    /// Sends the waves, the warning and the boss, each in its time.
    fn direct(&mut self) {
        self.act_ticks = self.act_ticks.saturating_add(1);
        let (Some(level), Some(plan)) = (self.level, self.plan()) else {
            return self.end_if_lost();
        };
        match self.act {
            Act::Waves if self.act_ticks >= plan.ticks => self.begin(Act::Warning),
            Act::Waves => plan.waves.iter().for_each(|it| it.send(&mut self.field, self.act_ticks)),
            Act::Warning if self.act_ticks >= WARNING_TICKS => {
                let (body, boss) = Boss::enter(level, self.pilots.len());
                let boss = self.field.spawn(body, Actor::Boss(boss, Drift, Health));
                self.begin(Act::Boss(boss));
            }
            Act::Warning if self.act_ticks % 90 == 1 => _ = self.field.effects().sound("warning"),
            _ => {}
        }
        self.end_if_lost();
    }

    fn end_if_lost(&mut self) {
        if !matches!(self.act, Act::Cleared | Act::Lost) && self.pilots.iter().all(Pilot::is_out) {
            self.begin(Act::Lost);
        }
    }

    pub(crate) fn music(&self) -> &'static str {
        match self.act {
            Act::Waves => self.plan().unwrap_or(&LEVELS[0]).name,
            Act::Boss(_) => "boss",
            Act::Warning | Act::Cleared | Act::Lost => "",
        }
    }

    pub(crate) fn trace(&self) -> playfield::Value {
        // The shortest digits of an `f32`: 0.6, where an `f64` of it has 0.6000000238418579.
        let short = |number: f32| number.to_string().parse::<f64>().ok();
        let second = self.pilots.get(1);
        let is_first =
            |by| matches!(self.field.remains(by), Some((_, Actor::Ship(it))) if it.player() == 0);
        let fired = self.field.events().iter().filter_map(|event| match *event {
            Event::Fired { weapon: CANNON, by, at, vel } if is_first(by) => Some(json!({
                "x": short(at.x), "y": short(at.y), "dx": short(vel.x), "dy": short(vel.y),
            })),
            _ => None,
        });
        json!({
            "field": { "w": FIELD.x, "h": FIELD.y },
            "player": self.pilots[0].picture,
            "fired": fired.collect::<Vec<_>>(),
            "score": self.score,
            "second": second.map(|pilot| pilot.picture),
            "lives": self.pilots[0].lives,
            "health": self.ship(0).map_or(0, |ship| ship.health),
            "boss": self.boss().map(|(body, boss)| json!({ "health": body.health, "phase": boss.phase })),
        })
    }
}
