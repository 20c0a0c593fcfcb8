use crate::{Act, FIELD, HighScores, Initials, LEVELS, MIDDLE, Pilot, Stage, controls, screens};
use playfield::{Shared, prelude::*};

/// The whole state of the game.
#[state]
pub struct Anansi {
    /// What shows.
    pub scenes: Scenes<Screen>,
    /// What is saved.
    pub scores: Shared<HighScores>,
    /// How it is being played.
    pub mode: Mode,
    pub(crate) ticks: u64,
    empty: Shared<Stage>,
}

/// What can show.
#[state]
pub enum Screen {
    /// The title and its menu.
    Title(Menu),
    /// A stage.
    Play(Box<Stage>),
    /// What follows the last stage.
    Ending {
        /// The final score.
        score: u32,
        /// For how long it has shown.
        ticks: u32,
    },
    /// A high score is being signed.
    Initials(Initials),
    /// The table, and the row that is new.
    Scores(Option<u8>),
}

/// How the game is being played.
#[state]
#[derive(Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// The campaign, by one.
    Alone,
    /// The campaign, by two at one keyboard.
    Together,
    /// The campaign, by two on a machine each.
    Netplay,
    /// The stage of `--level`, which is never left and saves no score.
    Single,
}

/// For how long the ending shows before a press can leave it, as `confirm`
/// shares its buttons with `fire`.
pub(crate) const DEAF_TICKS: u32 = 150;
pub(crate) const CLEARED_TICKS: u32 = 330;
const LOST_TICKS: u32 = 200;

impl Anansi {
    /// The title, or the stage of `--level`.
    pub fn new(setup: &mut Setup) -> playfield::Result<Self> {
        let names = [&["practice"][..], &LEVELS.map(|level| level.name)].concat();
        let (chosen, empty) = (setup.level_among(&names)?, Stage::empty(setup)?);
        let (mode, first, scores) = match chosen {
            Some(name) => {
                let level = (0..).zip(&LEVELS).find(|it| it.1.name == name).map(|it| it.0);
                let stage = empty.started(level, &crew(setup.players().into()), 0);
                (Mode::Single, Screen::Play(stage.into()), HighScores::default())
            }
            None if setup.players() == 2 => (Mode::Netplay, title(), setup.save()),
            None => (Mode::Alone, title(), setup.save()),
        };
        let (scores, empty) = (Shared::new(scores), Shared::new(empty));
        Ok(Self { scenes: Scenes::new(first), scores, mode, ticks: 0, empty })
    }

    /// Whether the title shows.
    pub fn is_at_title(&self) -> bool {
        matches!(self.scenes.top(), Screen::Title(_))
    }

    /// The stage in play.
    pub fn stage(&self) -> Option<&Stage> {
        if let Screen::Play(stage) = self.scenes.top() { Some(stage) } else { None }
    }

    /// The same, to change.
    pub fn stage_mut(&mut self) -> Option<&mut Stage> {
        if let Screen::Play(stage) = self.scenes.top_mut() { Some(stage) } else { None }
    }

    /// What the title offers.
    pub fn title_items(&self) -> &'static [&'static str] {
        match self.mode {
            Mode::Netplay => &["Play"],
            _ => &["1 player", "2 players", "High scores", "Options", "Quit"],
        }
    }

    fn play(&self, level: Option<u8>, pilots: &[Pilot], score: u32) -> Screen {
        Screen::Play(self.empty.started(level, pilots, score).into())
    }

    /// Runs the screen, and returns the one that follows it if it is over.
    fn run(&mut self, input: &Input) -> Option<Screen> {
        let items = self.title_items().len();
        let goes_on = [CONFIRM, BACK, CLICK].into_iter().any(|it| input.pressed(it));
        match self.scenes.tick()? {
            Screen::Title(menu) => match menu.tick(input, items)? {
                Pick::Item(item @ (0 | 1)) => {
                    if self.mode != Mode::Netplay {
                        self.mode = [Mode::Alone, Mode::Together][item];
                    }
                    let players = if self.mode == Mode::Alone { 1 } else { 2 };
                    return Some(self.play(Some(0), &crew(players), 0));
                }
                Pick::Item(2) => return Some(Screen::Scores(None)),
                Pick::Item(3) => _ = menu.effects.show_options(),
                Pick::Item(_) => _ = menu.effects.quit(),
                _ => {}
            },
            Screen::Play(stage) if self.mode == Mode::Single => {
                let is_over = matches!(stage.act, Act::Cleared | Act::Lost);
                if is_over && stage.act_ticks >= CLEARED_TICKS && input.pressed(CONFIRM) {
                    **stage = self.empty.started(stage.level, &crew(stage.pilots.len()), 0);
                }
                stage.admit(input);
                stage.tick(input);
                if input.pressed(QUIT) {
                    stage.field.effects().quit();
                }
            }
            Screen::Play(_) if input.pressed(QUIT) => return Some(title()),
            Screen::Play(stage) => {
                stage.tick(input);
                return self.after_stage();
            }
            Screen::Ending { score, ticks } => {
                *ticks = ticks.saturating_add(1);
                let score = *score;
                return (*ticks > DEAF_TICKS && goes_on)
                    .then(|| self.reckon(score, LEVELS.len() as u8));
            }
            Screen::Initials(initials) => {
                let entry = initials.tick(input)?;
                return Some(Screen::Scores(self.scores.make_mut().add(entry)));
            }
            Screen::Scores(_) => return goes_on.then(title),
        }
        None
    }

    fn after_stage(&self) -> Option<Screen> {
        let stage = self.stage()?;
        let (level, score) = (stage.level?, stage.score);
        match (stage.act, stage.act_ticks) {
            (Act::Lost, LOST_TICKS..) => Some(self.reckon(score, level)),
            (Act::Cleared, CLEARED_TICKS..) if usize::from(level) + 1 == LEVELS.len() => {
                Some(Screen::Ending { score, ticks: 0 })
            }
            (Act::Cleared, CLEARED_TICKS..) => {
                let mut pilots = stage.pilots.clone();
                pilots.iter_mut().for_each(|pilot| pilot.lives += 1);
                Some(self.play(Some(level + 1), &pilots, score))
            }
            _ => None,
        }
    }

    fn reckon(&self, score: u32, bosses: u8) -> Screen {
        match self.scores.row_for(score) {
            Some(_) => Screen::Initials(Initials::new(score, bosses)),
            None => Screen::Scores(None),
        }
    }
}

fn title() -> Screen {
    Screen::Title(Menu::new(ivec2(MIDDLE, 156), 124))
}

fn crew(players: usize) -> Vec<Pilot> {
    vec![Pilot::default(); players.clamp(1, 2)]
}

impl Game for Anansi {
    fn tick(&mut self, input: &Input) {
        self.ticks += 1;
        if let Some(next) = self.run(input) {
            let is_stage = matches!(next, Screen::Play(_));
            self.scenes.replace(next, if is_stage { Transition::Wipe } else { Transition::Fade });
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.scenes.draw(canvas, |screen, canvas| screens::draw(self, screen, canvas));
    }

    fn output(&self, output: &mut Output) {
        output.save(&*self.scores);
        output.music(self.stage().map_or("anansi-title", Stage::music));
        match self.scenes.top() {
            Screen::Title(menu) => output.effects(&menu.effects),
            Screen::Initials(initials) => output.effects(&initials.effects),
            Screen::Play(stage) => output.field(&stage.field),
            _ => {}
        }
        if self.mode == Mode::Together && self.stage().is_some() {
            output.controls(controls::for_two);
        }
    }

    fn view(&self) -> IVec2 {
        FIELD
    }

    fn controls() -> Controls {
        controls::for_one()
    }

    fn is_playing(&self) -> bool {
        self.stage().is_some() && !self.scenes.is_changing()
    }

    fn trace(&self) -> impl Serialize {
        let mut trace = self.stage().map_or(json!({}), Stage::trace);
        trace["screen"] = json!(match self.scenes.top() {
            Screen::Title(_) => "title",
            Screen::Play(stage) => stage.plan().map_or("practice", |plan| plan.name),
            Screen::Ending { .. } => "ending",
            Screen::Initials(_) => "initials",
            Screen::Scores(_) => "scores",
        });
        trace
    }

    fn reloaded(&mut self, old: &Self) {
        (self.mode, self.scores) = (old.mode, old.scores.clone());
        let Some(was) = old.stage() else { return self.scenes.clone_from(&old.scenes) };
        let mut stage = self.empty.started(was.level, &was.pilots, was.score);
        // Whoever is tuning a boss's patterns should not have to fly the stage again.
        if matches!(was.act, Act::Warning | Act::Boss(_)) {
            stage.begin(Act::Warning);
        }
        self.scenes = Scenes::new(Screen::Play(stage.into()));
    }
}
