//! Rollback for two players, on ggrs.
//!
//! The runner gets only input that both peers have, so its trace and its replay are final. What is
//! seen and heard is a second copy of the game, which runs ahead on guesses.

mod handshake;
mod link;

use crate::effects::Cue;
use crate::input::{CLICK, Mouse, Pad};
use crate::{Error, Flags, Game, Input, Output, Result, Runner, checksum};
use ggrs::{
    DesyncDetection, GgrsEvent, GgrsRequest, P2PSession, PlayerType, SessionBuilder, SessionState,
};
use link::{Fingerprint, Link, Packet, Socket};
use std::collections::VecDeque;
use std::rc::Rc;
use std::thread::sleep;
use std::time::{Duration, Instant};

struct Config;

impl ggrs::Config for Config {
    type Input = (Pad, Mouse);
    type InputPredictor = ggrs::PredictRepeatLast;
    /// Snapshots stay in a ring of our own, where they keep their buffers.
    type State = ();
    type Address = ();
}

/// How far it runs ahead of the peer's input, and how late a player's own takes effect, in ticks.
const PREDICTION: usize = 12;
const DELAY: usize = 2;
const CHECK_EVERY: u32 = 30;
const PATIENCE: Duration = Duration::from_secs(5);

pub(crate) struct Match<G> {
    pub predicted: G,
    /// What is to be heard, and has not been.
    pub output: Output,
    /// 0 for the host.
    pub player: usize,
    session: P2PSession<Config>,
    link: Rc<Link>,
    headless: bool,
    /// The predicted game's tick and input, and by tick, what it was before each of its last.
    tick: u64,
    played: Input,
    snapshots: Vec<(G, Input)>,
    /// From the runner's tick on: each one's input, and the cues that it has been heard to make.
    ahead: VecDeque<(Input, Vec<Cue>)>,
    taken: u64,
    confirmed: u64,
    /// The devices' last input, and whether it is still to be used.
    local: (Input, bool),
    ticks_to_skip: u32,
    last_progress: Instant,
}

impl<G: Game> Match<G> {
    /// Waits for the peer. `start` makes the game of a seed.
    pub fn open(
        flags: &Flags,
        seed: u64,
        start: impl Fn(u64) -> Result<Runner<G>>,
    ) -> Result<(Runner<G>, Self)> {
        let ours = Fingerprint::of(start(0)?);
        let (link, seed) = match (flags.host, flags.join.as_deref().unwrap_or_default()) {
            (Some(address), _) => (handshake::host(address, ours, seed, flags.headless)?, seed),
            (None, address) => handshake::join(address, ours).map_err(|error| error.at(address))?,
        };
        let (runner, link, player) =
            (start(seed)?, Rc::new(link), usize::from(flags.host.is_none()));
        let session = SessionBuilder::new()
            .with_max_prediction_window(PREDICTION)
            .with_input_delay(DELAY)
            .with_disconnect_timeout(PATIENCE)
            .with_desync_detection_mode(DesyncDetection::On { interval: CHECK_EVERY })
            .add_player(PlayerType::Local, player)
            .and_then(|builder| builder.add_player(PlayerType::Remote(()), 1 - player))
            .and_then(|builder| builder.start_p2p_session(Socket(Rc::clone(&link))))
            .map_err(Error::new)?;
        let (output, tick, played, ahead, taken, confirmed, local, ticks_to_skip) =
            Default::default();
        let (predicted, snapshots) =
            (runner.game.clone(), vec![(runner.game.clone(), played); PREDICTION + 2]);
        let (headless, last_progress) = (flags.headless, Instant::now());
        let net = Self {
            predicted,
            output,
            player,
            session,
            link,
            headless,
            tick,
            played,
            snapshots,
            ahead,
            taken,
            confirmed,
            local,
            ticks_to_skip,
            last_progress,
        };
        Ok((runner, net))
    }

    /// Runs ahead by a tick, unless that is too far. `devices` makes the input after the last,
    /// whose `pad` is this player's.
    pub fn advance(&mut self, pad: usize, devices: impl FnOnce(Input) -> Input) -> Result<()> {
        let (before, waits) = (self.tick, self.ticks_to_skip > 0 && !self.headless);
        self.session.poll_remote_clients();
        self.ticks_to_skip = self.ticks_to_skip.saturating_sub(1);
        self.heed_events().map_err(|error| error.at(format_args!("tick {}", self.taken)))?;
        if self.session.current_state() == SessionState::Running && !waits {
            let input = if self.local.1 { self.local.0 } else { devices(self.local.0) };
            let (mut held, mut mouse) = (input.pads[pad], input.mouse);
            if self.player != 0 {
                // There is one pointer, the host's, and the guest's click would land there.
                let actions = held.actions().filter(|&action| action != CLICK);
                (held, mouse) = (held.then(actions).with_sticks(held.sticks()), Mouse::default());
            }
            self.session
                .add_local_input(self.player, (held.since(Pad::default()), mouse))
                .map_err(Error::new)?;
            for request in self.session.advance_frame().map_err(Error::new)? {
                self.serve(request);
            }
            // ggrs makes up the input of a peer that it has given up on, and that must not count.
            self.heed_events().map_err(|error| error.at(format_args!("tick {}", self.taken)))?;
            self.confirmed = self.tick.min((self.session.confirmed_frame() + 1) as u64);
            self.local = (input, self.tick == before);
        }
        if self.tick > before {
            self.last_progress = Instant::now();
        } else if self.headless {
            sleep(Duration::from_micros(200));
        }
        Ok(())
    }

    /// The input of the runner's next tick, if both players' is in.
    pub fn next_confirmed(&mut self) -> Option<Input> {
        let (input, _) = self.ahead.pop_front_if(|_| self.taken < self.confirmed)?;
        self.taken += 1;
        Some(input)
    }

    fn heed_events(&mut self) -> Result<()> {
        let lost = || {
            Error::new(format!(
                "the connection to the other player, at {}, was lost",
                self.link.peer
            ))
        };
        for event in self.session.events() {
            match event {
                GgrsEvent::WaitRecommendation { skip_frames } => self.ticks_to_skip = skip_frames,
                GgrsEvent::Disconnected { .. } => return Err(lost()),
                GgrsEvent::DesyncDetected { frame, .. } => {
                    return Err(Error::new(format!(
                        "desync: the two games differ after tick {frame}; `--check-sync` may say why"
                    )));
                }
                _ => {}
            }
        }
        // A peer that stops for a desync says goodbye too, so its checksums get time to arrive.
        let stalled = self.last_progress.elapsed();
        match self.link.left_at.get() {
            Some(ticks) if stalled > PATIENCE / 10 && self.taken >= ticks => {
                Err(Error::new(format!("the other player left after tick {ticks}")))
            }
            _ if stalled > 2 * PATIENCE => Err(lost()),
            _ => Ok(()),
        }
    }

    fn serve(&mut self, request: GgrsRequest<Config>) {
        let slot = |frame: i32| frame as usize % (PREDICTION + 2);
        match request {
            GgrsRequest::SaveGameState { cell, frame } => {
                let (game, input) = &mut self.snapshots[slot(frame)];
                game.clone_from(&self.predicted);
                *input = self.played;
                cell.save(
                    frame,
                    Some(()),
                    (frame as u32).is_multiple_of(CHECK_EVERY).then(|| checksum(game).into()),
                );
            }
            GgrsRequest::LoadGameState { frame, .. } => {
                let (game, input) = &self.snapshots[slot(frame)];
                self.predicted.clone_from(game);
                (self.tick, self.played) = (frame as u64, *input);
            }
            GgrsRequest::AdvanceFrame { inputs } => {
                let mut input = Input { mouse: inputs[0].0.1, ..Input::default() };
                input.pads.iter_mut().zip(inputs).for_each(|(pad, ((held, _), _))| *pad = held);
                self.run_tick(input);
            }
        }
    }

    /// A tick that is run again is heard only where it differs.
    fn run_tick(&mut self, input: Input) {
        self.played = input.since(&self.played);
        self.predicted.tick(&self.played);
        let mut unheard = std::mem::take(&mut self.output.cues);
        self.output.listen(&self.predicted);
        if let Some(at) = self.tick.checked_sub(self.taken).map(|at| at as usize) {
            self.ahead.resize(self.ahead.len().max(at + 1), Default::default());
            let (kept, heard) = &mut self.ahead[at];
            let alike = |a: &Cue, b: &Cue| {
                a == b || a.sound().zip(b.sound()).is_some_and(|(a, b)| a.name == b.name)
            };
            self.output.cues.retain(|cue| !heard.iter().any(|old| alike(old, cue)));
            unheard.extend(self.output.cues.iter().filter(|_| !self.headless));
            heard.extend(&self.output.cues);
            *kept = input;
        }
        (self.output.cues, self.tick) = (unheard, self.tick + 1);
    }
}

/// Stays until the peer has stopped too, as it may still lack some of our input.
impl<G> Drop for Match<G> {
    fn drop(&mut self) {
        let began = Instant::now();
        loop {
            self.link.send(&Packet::Bye(self.taken));
            if self.link.left_at.get().is_some() || began.elapsed() > PATIENCE / 3 {
                break;
            }
            sleep(Duration::from_millis(10));
            self.session.poll_remote_clients();
        }
    }
}
