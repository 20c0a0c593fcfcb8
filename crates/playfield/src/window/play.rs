use super::overlay::Overlay;
use crate::output::Outputs;
use crate::{Canvas, Clock, Game, Keyboard, Result, Runner, Script};
use std::time::{Duration, Instant};

/// A game played in real time.
pub(super) struct Play<G> {
    pub runner: Runner<G>,
    pub keyboard: Keyboard,
    script: Option<Script>,
    outputs: Outputs,
    end: u64,
    clock: Clock,
    overlay: Overlay,
    last_frame: Option<Instant>,
    last_poll: Instant,
}

const POLL: Duration = Duration::from_millis(100);

impl<G: Game> Play<G> {
    pub fn new(
        mut runner: Runner<G>,
        mut outputs: Outputs,
        script: Option<Script>,
        end: u64,
    ) -> Result<Self> {
        outputs.record(&mut runner)?;
        let (keyboard, clock, overlay) =
            (Keyboard::new(G::controls()), Clock::default(), Overlay::default());
        let last_poll = Instant::now();
        Ok(Self {
            runner,
            keyboard,
            script,
            outputs,
            end,
            clock,
            overlay,
            last_frame: None,
            last_poll,
        })
    }

    /// Runs the ticks that are due, and draws.
    pub fn frame(&mut self, renderer: &str) -> Result<&Canvas> {
        let now = Instant::now();
        let elapsed = self.last_frame.replace(now).map_or(Duration::ZERO, |last| now - last);
        self.overlay.frame.add(elapsed);
        if now - self.last_poll >= POLL {
            self.last_poll = now;
            if self.runner.reload_if_saved() {
                self.runner.trouble().into_iter().for_each(|trouble| eprintln!("{trouble}"));
            }
        }

        let due = u64::from(self.clock.advance(elapsed)).min(self.end - self.runner.ticks());
        for _ in 0..due {
            let (start, last) = (Instant::now(), self.runner.input());
            self.runner.tick(match &mut self.script {
                Some(script) => script.tick(last),
                None => self.keyboard.tick(last),
            });
            self.overlay.tick.add(start.elapsed());
            self.outputs.record(&mut self.runner)?;
        }
        self.outputs.flush()?;

        let ticks = self.runner.ticks();
        Ok(self.runner.draw(self.clock.blend(), |canvas| {
            if canvas.shows_hitboxes {
                self.overlay.draw(canvas, ticks, renderer);
            }
        }))
    }

    pub fn is_over(&self) -> bool {
        self.runner.ticks() >= self.end
    }

    pub fn finish(mut self) -> Result<()> {
        self.outputs.finish(&mut self.runner)
    }
}
