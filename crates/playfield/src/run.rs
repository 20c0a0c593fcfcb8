//! One run of a game from its command line: where its input comes from, and what is written of it.

use crate::load::Origin;
use crate::outputs::Outputs;
use crate::platform::{HAS_DISK, fresh_seed, say};
use crate::store::{Saves, Store};
use crate::time::{Playback, Step, SyncCheck};
use crate::{App, Canvas, Flags, Game, Input, Output, Result, Runner, Script, Settings};

pub(crate) struct Run<G: Game> {
    pub runner: Runner<G>,
    source: Source<G>,
    outputs: Outputs,
    checker: Option<SyncCheck<G>>,
    end: u64,
    has_begun: bool,
}

enum Source<G> {
    Devices,
    Script(Script),
    Replay(Playback),
    #[cfg(feature = "netplay")]
    Net(Box<crate::net::Match<G>>, Option<Script>),
    #[cfg(not(feature = "netplay"))]
    #[expect(dead_code, reason = "it stands where netplay would")]
    Net(std::convert::Infallible, std::marker::PhantomData<G>),
}

impl<G: Game> Run<G> {
    pub fn open(app: &App<G>, flags: &Flags, script: Option<Script>) -> Result<Self> {
        let script = script.filter(|_| flags.replay.is_none());
        let script_end = script.as_ref().map(Script::ticks);
        let end = match flags.headless {
            true => script_end.into_iter().chain(flags.ticks).min(),
            false => flags.ticks.or(script_end),
        };
        let fresh = || if flags.headless { 0 } else { fresh_seed() };
        let origin = Origin::new(flags.level.as_deref(), flags.seed.unwrap_or_else(fresh));
        let settings = app.store(!flags.headless);
        let (mut runner, source) = if let Some(path) = &flags.replay {
            if flags.level.is_some() || flags.seed.is_some() || flags.inputs.is_some() {
                say("warning: a replay has its own level, seed and input, and those are used");
            }
            let (runner, playback) = Playback::open(path, app, settings)?;
            (runner, Source::Replay(playback))
        } else if flags.host.is_some() || flags.join.is_some() {
            Self::connect(app, flags, origin, settings, script)?
        } else {
            let saves = Saves::new(app.store(!flags.headless && script.is_none()));
            (app.begin(origin, saves, settings)?, script.map_or(Source::Devices, Source::Script))
        };
        runner.warnings().iter().for_each(|warning| say(format_args!("warning: {warning}")));
        let needs_history = match &source {
            Source::Replay(playback) => playback.seeks(),
            Source::Devices | Source::Script(_) => !flags.headless,
            Source::Net(..) => false,
        };
        if needs_history {
            runner.keep_history();
        }
        let in_use = || if HAS_DISK { runner.files_in_use() } else { Default::default() };
        let outputs = Outputs::open(flags, in_use)?;
        let mut checker = flags.check_sync.then(SyncCheck::default);
        checker.iter_mut().try_for_each(|checker| checker.check(0, None, &runner.game))?;
        Ok(Self {
            runner,
            source,
            outputs,
            checker,
            end: end.unwrap_or(u64::MAX),
            has_begun: false,
        })
    }

    /// Starts to write the outputs. Call it last, so that a run that can't start leaves them alone.
    pub fn begin(&mut self) -> Result<()> {
        self.has_begun = true;
        self.outputs.record(&mut self.runner)
    }

    #[cfg(feature = "netplay")]
    fn connect(
        app: &App<G>,
        flags: &Flags,
        origin: Origin,
        settings: Store,
        script: Option<Script>,
    ) -> Result<(Runner<G>, Source<G>)> {
        let start = |seed| {
            app.begin(
                Origin { seed, players: 2, ..origin.clone() },
                Saves::default(),
                settings.clone(),
            )
        };
        let (runner, net) = crate::net::Match::open(flags, origin.seed, start)?;
        Ok((runner, Source::Net(Box::new(net), script)))
    }

    #[cfg(not(feature = "netplay"))]
    fn connect(
        _: &App<G>,
        _: &Flags,
        _: Origin,
        _: Store,
        _: Option<Script>,
    ) -> Result<(Runner<G>, Source<G>)> {
        Err(crate::Error::new("this game was built without the `netplay` feature"))
    }

    pub fn is_over(&self) -> bool {
        let has_quit = match &self.source {
            Source::Replay(playback) => playback.is_over(),
            _ => self.runner.has_quit(),
        };
        has_quit || self.runner.ticks() >= self.end || !self.outputs.is_wanted()
    }

    /// Whether its time can be turned back, and its files reloaded.
    pub fn can_seek(&self) -> bool {
        matches!(self.source, Source::Devices | Source::Script(_))
    }

    /// Whether its time can be held and slowed.
    pub fn is_local(&self) -> bool {
        !matches!(self.source, Source::Net(..))
    }

    /// Runs a tick, unless it must wait for a peer. `devices` makes the input after the last.
    pub fn tick(&mut self, devices: impl FnOnce(Input) -> Input) -> Result<()> {
        let last = self.runner.input();
        let step = match &mut self.source {
            Source::Devices => self.runner.decide(devices(last)),
            Source::Script(script) => self.runner.decide(script.tick(last)),
            Source::Replay(playback) => playback.next_step(),
            #[cfg(feature = "netplay")]
            Source::Net(net, script) => {
                // Both peers can be given one script, in which the second player's actions have `2:`.
                let pad = if script.as_ref().is_some_and(|script| script.is_for_two()) {
                    net.player
                } else {
                    0
                };
                net.advance(pad, |last| match script {
                    Some(script) => script.tick(last),
                    None => devices(last),
                })?;
                while let Source::Net(net, _) = &mut self.source
                    && self.runner.ticks() < self.end
                    && !self.runner.has_quit()
                    && let Some(input) = net.next_confirmed()
                {
                    self.apply(Step::Play(input))?;
                }
                return Ok(());
            }
            #[cfg(not(feature = "netplay"))]
            Source::Net(never, _) => match *never {},
        };
        self.apply(step)?;
        match &mut self.source {
            Source::Replay(playback) => playback.check(&self.runner),
            _ => Ok(()),
        }
    }

    pub fn apply(&mut self, step: Step) -> Result<()> {
        self.runner.apply(step);
        match self.source {
            Source::Devices | Source::Script(_) => self.runner.heed_requests(),
            // Both peers get to this tick, so both quit. A match can't stand still for the options.
            Source::Net(..) => self.runner.heed_quit(),
            Source::Replay(_) => {}
        }
        self.outputs.record(&mut self.runner)?;
        let (runner, was_played) = (&self.runner, matches!(step, Step::Play(_)));
        self.checker.iter_mut().try_for_each(|checker| {
            checker.check(runner.ticks(), was_played.then_some(runner.played), &runner.game)
        })
    }

    /// What is to be heard now and how loud, and which player has the first gamepad.
    pub fn heard(&mut self) -> (&Settings, &mut Output, usize) {
        let settings = &self.runner.options.settings;
        match &mut self.source {
            #[cfg(feature = "netplay")]
            Source::Net(net, _) => (settings, &mut net.output, net.player),
            _ => (settings, &mut self.runner.output, 0),
        }
    }

    pub fn draw(&mut self, blend: f32, overlay: impl FnOnce(&mut Canvas)) -> &Canvas {
        match &self.source {
            #[cfg(feature = "netplay")]
            Source::Net(net, _) => self.runner.draw_instead(Some(&net.predicted), blend, overlay),
            _ => self.runner.draw(blend, overlay),
        }
    }

    /// What is done ten times a second. Says whether files were reloaded.
    pub fn tend(&mut self) -> Result<bool> {
        self.runner.store_changes();
        let reloads = HAS_DISK && self.can_seek() && self.runner.reload_if_saved();
        if reloads {
            self.runner.trouble().into_iter().for_each(say);
            self.checker.iter_mut().for_each(|checker| *checker = SyncCheck::default());
            self.outputs.reloaded(&mut self.runner)?;
        }
        self.outputs.flush()?;
        Ok(reloads)
    }

    pub fn finish(&mut self) -> Result<()> {
        if !self.has_begun {
            return Ok(());
        }
        self.runner.store_changes();
        if let Source::Replay(playback) = &self.source {
            playback.report(self.runner.ticks());
        }
        self.outputs.finish(&mut self.runner)
    }
}

impl<G: Game> Drop for Run<G> {
    fn drop(&mut self) {
        let is_recorded = self.has_begun && !matches!(self.source, Source::Replay(_));
        if HAS_DISK && std::thread::panicking() && is_recorded {
            match self.outputs.write_crash(&mut self.runner) {
                Ok(path) => {
                    say(format_args!("This replay reproduces the panic: {}", path.display()))
                }
                Err(error) => {
                    say(format_args!("error: no replay of the panic was written: {error}"))
                }
            }
        }
    }
}
