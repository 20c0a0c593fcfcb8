use super::overlay::Overlay;
use crate::devices::{Devices, Gamepads, PadEvent};
use crate::effects::Cue;
use crate::platform::say;
use crate::run::Run;
use crate::sound::Mixer;
use crate::time::Step;
use crate::{Button, Canvas, Clock, Game, Key, MouseButton, Result, TICKS_PER_SECOND};
use std::time::Duration;
use web_time::Instant;

/// A game played in real time.
pub(super) struct Play<G: Game> {
    pub run: Run<G>,
    pub devices: Devices,
    pub overlay: Overlay,
    /// Whether the legend of the keys is left out.
    pub has_no_keys: bool,
    gamepads: Gamepads,
    mixer: Option<Mixer>,
    clock: Clock,
    last_frame: Option<Instant>,
    last_tended: Instant,
}

/// A key that has gone down, repeats or has come up.
#[cfg_attr(target_arch = "wasm32", derive(serde::Deserialize))]
pub(super) struct KeyChange {
    pub key: Key,
    pub down: bool,
    pub repeat: bool,
    /// It was down already when the window got the focus.
    #[cfg_attr(target_arch = "wasm32", serde(skip))]
    pub held_from_elsewhere: bool,
    pub alt: bool,
    pub shift: bool,
}

const TEND_EVERY: Duration = Duration::from_millis(100);

impl<G: Game> Play<G> {
    pub fn new(run: Run<G>) -> Self {
        let (devices, gamepads, mixer) = (
            Devices::new(run.runner.controls().clone()),
            Gamepads::new(),
            Mixer::on_default_device(),
        );
        let (overlay, clock, last_frame) = Default::default();
        let mut play = Self {
            run,
            devices,
            overlay,
            has_no_keys: false,
            gamepads,
            mixer,
            clock,
            last_frame,
            last_tended: Instant::now(),
        };
        play.load_sounds();
        play
    }

    /// Says whether the key is one of the engine's own, which no game hears of.
    pub fn key(&mut self, change: KeyChange) -> bool {
        let KeyChange { key, down, repeat, held_from_elsewhere, alt, shift } = change;
        let (runner, fresh) = (&mut self.run.runner, down && !repeat && !held_from_elsewhere);
        if key == Key::F11 || key == Key::Enter && alt && down {
            runner.change_settings(|settings| settings.full_screen ^= fresh);
        } else if key == Key::F3 {
            runner.canvas.shows_hitboxes ^= fresh;
        } else if !(down && runner.canvas.shows_hitboxes && self.overlay.key(key, shift)) {
            if !repeat {
                self.button(key.into(), down);
            }
            return false;
        }
        true
    }

    /// A key or a mouse button went down or came up.
    pub fn button(&mut self, button: Button, down: bool) {
        let runner = &mut self.run.runner;
        if button == MouseButton::Left.into() {
            let on_timeline =
                Overlay::timeline(runner.game.view()).grown(3).contains(self.devices.mouse.screen);
            self.overlay.scrubs = down && on_timeline && runner.canvas.shows_hitboxes;
            self.overlay.held |= self.overlay.scrubs;
        }
        if !(down && (self.overlay.scrubs || runner.offer(button))) {
            self.devices.set(button, down);
        }
    }

    /// Runs the ticks that are due, and draws.
    pub fn frame(&mut self, renderer: &str) -> Result<&Canvas> {
        let now = Instant::now();
        let elapsed = self.last_frame.replace(now).map_or(Duration::ZERO, |last| now - last);
        self.overlay.frame.add(elapsed);
        if now - self.last_tended >= TEND_EVERY {
            self.last_tended = now;
            if self.run.tend()? {
                self.load_sounds();
            }
        }
        self.gamepads.poll(|id, event| match event {
            PadEvent::Button(button, true) if self.run.runner.offer(button.into()) => {}
            event => self.devices.gamepad(id, event),
        });

        let shows = self.run.runner.canvas.shows_hitboxes;
        if !shows || !self.run.is_local() {
            (self.overlay.held, self.overlay.steps, self.overlay.slowness) = (false, 0, 0);
        }
        let due = if self.overlay.held {
            self.travel()?
        } else {
            self.clock.advance(elapsed / (1 << self.overlay.slowness))
        };
        for _ in 0..due {
            if !self.run.is_over() {
                self.tick()?;
            }
        }

        if self.has_no_keys {
            self.run.runner.canvas.legend.clear();
        }
        let runner = &self.run.runner;
        let time =
            runner.history.as_ref().map_or((runner.ticks(), 0..=runner.ticks()), |history| {
                (history.now(), history.range())
            });
        let resumes_at = runner.resumes_at();
        Ok(self.run.draw(if self.overlay.held { 1.0 } else { self.clock.blend() }, |canvas| {
            if shows {
                self.overlay.draw(canvas, renderer, time, resumes_at);
            }
        }))
    }

    fn tick(&mut self) -> Result<()> {
        let start = Instant::now();
        self.devices.rebind(self.run.runner.controls());
        self.devices.mouse.world =
            self.run.runner.canvas.census().world_at(self.devices.mouse.screen);
        self.run.tick(|last| self.devices.tick(last))?;
        self.overlay.tick.add(start.elapsed());

        let (settings, output, first_player) = self.run.heard();
        if let Some(mixer) = &mut self.mixer {
            mixer.play(settings, output.music, output.cues.iter().filter_map(Cue::sound));
        }
        for cue in output.cues.drain(..) {
            if let Cue::Rumble { player, strength, ticks } = cue {
                let is_theirs = |id| {
                    self.devices.player_of(id).map(|pad| pad + first_player) == Some(player.into())
                };
                self.gamepads.rumble(
                    is_theirs,
                    strength.clamp(0.0, 1.0),
                    ticks.saturating_mul(1000) / TICKS_PER_SECOND,
                );
            }
        }
        Ok(())
    }

    /// Goes where the overlay has been asked to, and returns how many new ticks that takes.
    fn travel(&mut self) -> Result<u32> {
        let (runner, steps) = (&self.run.runner, std::mem::take(&mut self.overlay.steps));
        // A replay says itself where its time goes.
        let Some(history) = runner.history.as_ref().filter(|_| self.run.can_seek()) else {
            return Ok(steps.max(0) as u32);
        };
        let (now, (first, last)) = (history.now(), history.range().into_inner());
        let line = Overlay::timeline(runner.game.view());
        let goal = match (self.devices.mouse.screen.x - line.x).clamp(0, line.w.max(1)) as u64 {
            along if self.overlay.scrubs => first + (last - first) * along / line.w.max(1) as u64,
            _ => now.saturating_add_signed(steps).max(first),
        };
        if goal.min(last) != now {
            self.run.apply(Step::Seek(goal.min(last)))?;
        }
        Ok(goal.saturating_sub(last) as u32)
    }

    fn load_sounds(&mut self) {
        if let Some(Err(error)) = self.mixer.as_mut().map(|mixer| mixer.load(&self.run.runner)) {
            say(format_args!("warning: {error}"));
        }
    }
}
