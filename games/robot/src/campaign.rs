use crate::{Stage, VIEW, screens};
use playfield::{Shared, prelude::*};
use std::collections::BTreeMap;

/// The built-in levels, in the order that they are played.
pub const LEVELS: [&str; 6] = ["liftoff", "hangar", "foundry", "gauntlet", "pistons", "patrol"];
pub(crate) const TITLE_ITEMS: [&str; 4] = ["Play", "Levels", "Options", "Quit"];

/// The whole state of the game.
#[state]
pub struct RobotGame {
    /// What shows.
    pub scenes: Scenes<Screen>,
    /// What is saved.
    pub best: BestTimes,
    /// Each level as it starts.
    stages: Shared<Vec<Stage>>,
    pub(crate) ticks: u64,
}

/// What can show.
#[state]
pub enum Screen {
    /// The title and its menu.
    Title(Menu),
    /// The levels, with their best times.
    Levels(Menu),
    /// A level of the campaign.
    Play {
        /// Its place in [`LEVELS`].
        number: u8,
        /// The level.
        stage: Box<Stage>,
        /// For how long it has been won, and whether in a best time.
        cleared: Option<(u32, bool)>,
    },
    /// The level of `--level`, which goes on when it is won.
    Single(Box<Stage>),
    /// What follows the last level.
    Ending,
}

/// The fewest ticks in which each level has been won, by its name.
#[state]
#[derive(Default)]
pub struct BestTimes(pub BTreeMap<String, u32>);

impl Save for BestTimes {
    const NAME: &'static str = "robot times";
}

impl BestTimes {
    /// That of the level at this place in [`LEVELS`].
    pub fn of(&self, number: usize) -> Option<u32> {
        self.0.get(LEVELS[number]).copied()
    }

    /// Whether the level can be chosen: the one before it has been won.
    pub(crate) fn is_open(&self, number: usize) -> bool {
        number == 0 || self.of(number - 1).is_some()
    }
}

/// How long a won level shows before a press can leave it, and before it goes by itself.
const CLEARED_TICKS: [u32; 2] = [30, 180];

impl RobotGame {
    /// The title, or the level of `--level`.
    pub fn new(setup: &mut Setup) -> playfield::Result<Self> {
        let mut stages = Vec::new();
        let (first, best) = if setup.has_level() {
            (Screen::Single(Box::new(Stage::chosen(setup)?)), BestTimes::default())
        } else {
            for name in LEVELS {
                let levels = setup.levels(&format!("{name}.tmx"))?;
                stages.push(Stage::new(setup, &levels[0])?);
            }
            (Self::title(), setup.save())
        };
        Ok(Self { scenes: Scenes::new(first), best, stages: Shared::new(stages), ticks: 0 })
    }

    /// Whether the title shows.
    pub fn is_at_title(&self) -> bool {
        matches!(self.scenes.top(), Screen::Title(_))
    }

    /// The level in play.
    pub fn stage(&self) -> Option<&Stage> {
        match self.scenes.top() {
            Screen::Play { stage, .. } | Screen::Single(stage) => Some(stage),
            _ => None,
        }
    }

    fn title() -> Screen {
        Screen::Title(Menu::new(ivec2(VIEW.x / 2, 128), 110))
    }

    fn level(&self, number: usize) -> Screen {
        let start = |stage: &Stage| Screen::Play {
            number: number as u8,
            stage: Box::new(stage.clone()),
            cleared: None,
        };
        self.stages.get(number).map_or(Screen::Ending, start)
    }

    /// Runs the screen, and returns the one that follows it if it is over.
    fn run(&mut self, input: &Input) -> Option<Screen> {
        match self.scenes.tick()? {
            Screen::Title(menu) => match menu.tick(input, TITLE_ITEMS.len())? {
                Pick::Item(0) => {
                    return Some(self.level(
                        (0..LEVELS.len()).find(|&it| self.best.of(it).is_none()).unwrap_or(0),
                    ));
                }
                Pick::Item(1) => {
                    return Some(Screen::Levels(Menu::new(ivec2(VIEW.x / 2, 76), 190)));
                }
                Pick::Item(2) => _ = menu.effects.show_options(),
                Pick::Item(_) => _ = menu.effects.quit(),
                _ => {}
            },
            Screen::Levels(menu) => match menu.tick(input, LEVELS.len() + 1)? {
                Pick::Item(number) if number < LEVELS.len() => {
                    return self.best.is_open(number).then(|| self.level(number));
                }
                Pick::Item(_) | Pick::Back => return Some(Self::title()),
                Pick::Nudge(..) => {}
            },
            Screen::Play { .. } if input.pressed(QUIT) => return Some(Self::title()),
            Screen::Play { number, stage, cleared: cleared @ None } => {
                stage.tick(input);
                if stage.course.won {
                    let best =
                        self.best.0.entry(LEVELS[usize::from(*number)].into()).or_insert(u32::MAX);
                    *cleared = Some((0, stage.time < *best));
                    *best = stage.time.min(*best);
                }
            }
            Screen::Play { number, stage, cleared: Some((ticks, _)) } => {
                stage.tick(&Input::default());
                *ticks += 1;
                let next = usize::from(*number) + 1;
                if *ticks >= CLEARED_TICKS[usize::from(!input.pressed(CONFIRM))] {
                    return Some(self.level(next));
                }
            }
            Screen::Single(stage) => {
                stage.tick(input);
                if input.pressed(QUIT) {
                    stage.field.effects().quit();
                }
            }
            Screen::Ending => {
                return [CONFIRM, BACK, CLICK]
                    .into_iter()
                    .any(|it| input.pressed(it))
                    .then(Self::title);
            }
        }
        None
    }
}

impl Game for RobotGame {
    fn tick(&mut self, input: &Input) {
        self.ticks += 1;
        if let Some(next) = self.run(input) {
            let transition = if matches!(next, Screen::Play { .. }) {
                Transition::Wipe
            } else {
                Transition::Fade
            };
            self.scenes.replace(next, transition);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.scenes.draw(canvas, |screen, canvas| screens::draw(self, screen, canvas));
    }

    fn output(&self, output: &mut Output) {
        output.save(&self.best);
        self.stage().into_iter().for_each(|stage| stage.output(output));
        if let Screen::Title(menu) | Screen::Levels(menu) = self.scenes.top() {
            output.effects(&menu.effects);
        }
        output.music(match self.scenes.top() {
            Screen::Play { number: 3.., .. } => "robot-deep",
            Screen::Play { .. } | Screen::Single(_) => "robot-theme",
            _ => "robot-title",
        });
    }

    fn view(&self) -> IVec2 {
        VIEW
    }

    fn controls() -> Controls {
        Stage::controls()
    }

    fn is_playing(&self) -> bool {
        matches!(self.scenes.top(), Screen::Single(_) | Screen::Play { cleared: None, .. })
            && !self.scenes.is_changing()
    }

    fn trace(&self) -> impl Serialize {
        let mut trace = self.stage().map_or(json!({}), |stage| json!(stage.trace()));
        trace["screen"] = json!(match self.scenes.top() {
            Screen::Title(_) => "title",
            Screen::Levels(_) => "levels",
            Screen::Play { number, .. } => LEVELS[usize::from(*number)],
            Screen::Single(_) => "level",
            Screen::Ending => "ending",
        });
        trace
    }

    fn reloaded(&mut self, old: &Self) {
        if let Screen::Play { number, .. } = *old.scenes.top() {
            self.scenes = Scenes::new(self.level(number.into()));
        }
    }
}
