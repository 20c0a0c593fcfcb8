use crate::Bundled;
use playfield::solve::{Budget, Progress, Solution, Solvable, Verdict, solve};
use playfield::{App, Result};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

#[derive(clap::Args)]
#[command(
    after_help = "Exit status: 0 with a route, 3 where it gave up, 4 where it proved that there is none."
)]
pub struct Request {
    /// robot or platformer
    game: Bundled,
    /// A level file or a built-in level's name
    #[arg(long, value_name = "L")]
    level: String,
    /// Write the route here as an input script, and not to standard output
    #[arg(long, value_name = "FILE")]
    save_inputs: Option<PathBuf>,
    /// Give up after so many seconds
    #[arg(long, value_name = "N", default_value_t = 60)]
    seconds: u32,
    /// Give up at so many MiB
    #[arg(long, value_name = "N", default_value_t = 1024)]
    memory: u32,
}

const GAVE_UP: u8 = 3;
const NO_ROUTE: u8 = 4;

impl Request {
    pub fn run(&self) -> Result<ExitCode> {
        match self.game {
            Bundled::Robot => self.solve(robot::stage()),
            Bundled::Platformer => self.solve(platformer::trail()),
            _ => crate::bad_usage("only robot and platformer have levels to solve"),
        }
    }

    fn solve<G: Solvable>(&self, app: App<G>) -> Result<ExitCode> {
        let runner = app.start(Some(&self.level), 0)?;
        runner.warnings().iter().for_each(|warning| eprintln!("warning: {warning}"));
        let claim = |path| runner.files_in_use().claim(path);
        let file = self.save_inputs.as_deref().map(claim).transpose()?;
        let budget = Budget {
            time: Duration::from_secs(self.seconds.into()),
            memory: (self.memory as usize).saturating_mul(1 << 20),
        };
        let report = |&Progress { states, open, pickups_left, memory, time }: &Progress| {
            eprintln!(
                "{} s: {states} states, {open} to go on from, {pickups_left} pickups to find, {} MiB",
                time.as_secs(),
                memory >> 20
            );
        };
        let Solution { verdict, unreached, progress } = solve(&runner.game, budget, report);

        let searched =
            format!("{} states in {:.2} s", progress.states, progress.time.as_secs_f32());
        let (mut text, status) = match &verdict {
            Verdict::Route(route) => {
                (format!("# A route of {} ticks, found among {searched}\n", route.ticks()), 0)
            }
            Verdict::Impossible => {
                (format!("There is no route: it tried all {searched}.\n"), NO_ROUTE)
            }
            Verdict::OutOfTime => {
                (format!("It gave up after {searched}; --seconds gives it longer.\n"), GAVE_UP)
            }
            Verdict::OutOfMemory => {
                (format!("It gave up after {searched}; --memory gives it more.\n"), GAVE_UP)
            }
        };
        let unreached_is = if status == NO_ROUTE { "can't be reached" } else { "was not reached" };
        text.extend(
            unreached.iter().map(|(_, at)| {
                format!("The pickup at pixel ({}, {}) {unreached_is}.\n", at.x, at.y)
            }),
        );
        if let Verdict::Route(route) = verdict {
            let script = route.to_text(&G::controls());
            match file {
                Some(file) => file.save(script.as_bytes())?,
                None => text += &script,
            }
        }
        crate::print(&text).map(|()| status.into())
    }
}
