//! Fires what a pattern has due in one tick.

use super::program::{Op, Program, Step};
use super::{Batch, Bullets, Laser};
use crate::motion::Scene;
use crate::{Angle, Event, Id, Name, Rng};
use glam::Vec2;
use serde::{Deserialize, Serialize};
use std::ops::Range;
use std::sync::Once;

/// One tick of a pattern that a sprite fires.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Volley {
    pub by: Id,
    pub pattern: Name,
    pub tick: u32,
    pub at: Vec2,
    pub aim: Angle,
}

/// A step, how long it has run, and how the steps around it make it fire.
#[derive(Clone, Copy)]
pub(super) struct Cursor {
    step: u16,
    tick: u32,
    at: Vec2,
    aim: Angle,
    faster: f32,
    by: Option<Id>,
}

impl Bullets {
    /// Fires what carriers, and then these volleys, have due.
    pub(crate) fn fire(
        &mut self,
        scene: Scene,
        rng: &mut Rng,
        volleys: &[Volley],
        events: &mut Vec<Event>,
    ) {
        if self.program.steps.is_empty() && volleys.is_empty() {
            return;
        }
        let room = (self.cap as usize).saturating_sub(self.len());
        let Self { batches, lasers, program, work, .. } = self;
        work.carried.clear();
        for batch in batches.iter() {
            for (i, life) in batch.lives.iter().enumerate() {
                if let Some(step) =
                    life.carries.filter(|&step| life.age > 0 && program.is_due(step, life.age - 1))
                {
                    let ((at, vel), tick) = (batch.get(i), life.age - 1);
                    work.carried.push(Cursor {
                        step,
                        tick,
                        at,
                        aim: Angle::of(vel),
                        faster: 0.0,
                        by: None,
                    });
                }
            }
        }
        let own = volleys.iter().filter_map(|&Volley { by, pattern, tick, at, aim }| {
            let Some(&step) = program.patterns.get(&pattern) else {
                static SAID: Once = Once::new();
                SAID.call_once(|| {
                    eprintln!("warning: a sprite fires the pattern {pattern}, which is not loaded")
                });
                return None;
            };
            program.is_due(step, tick).then_some(Cursor {
                step,
                tick,
                at,
                aim,
                faster: 0.0,
                by: Some(by),
            })
        });
        let mut gun = Gun { program, scene, rng, batches, lasers, room };
        if work.carried.iter().copied().chain(own).try_for_each(|cursor| gun.fire(cursor)).is_none()
        {
            static SAID: Once = Once::new();
            SAID.call_once(|| {
                eprintln!("warning: patterns have met the cap of {} bullets", self.cap)
            });
            events.push(Event::Capped);
        }
    }
}

impl Program {
    /// Whether the step fires anything in this tick.
    fn is_due(&self, step: u16, tick: u32) -> bool {
        let step = &self.steps[usize::from(step)];
        tick <= step.ticks
            && match step.op {
                Op::Shot { .. } | Op::Laser { .. } => true,
                // All that run at once are at one tick, but for one that ends as the next starts.
                Op::Copies { count, period, .. } => running(count, period, tick)
                    .take(1 + usize::from(period > 0))
                    .any(|copy| self.is_due(step.inner[0].1, tick - copy * period)),
                _ => self.due_within(step, tick).next().is_some(),
            }
    }

    fn due_within(&self, step: &Step, tick: u32) -> impl Iterator<Item = (u16, u32)> {
        let started = step
            .inner
            .iter()
            .filter_map(move |&(start, step)| Some((step, tick.checked_sub(start)?)));
        started.filter(|&(step, tick)| self.is_due(step, tick))
    }
}

/// Which of `count` copies, that start `period` ticks apart, are running.
fn running(count: u32, period: u32, tick: u32) -> Range<u32> {
    match tick.checked_div(period) {
        None => 0..count,
        Some(latest) => tick.saturating_sub(1) / period..latest.saturating_add(1).min(count),
    }
}

struct Gun<'a> {
    program: &'a Program,
    scene: Scene<'a>,
    rng: &'a mut Rng,
    batches: &'a mut [Batch],
    lasers: &'a mut Vec<Laser>,
    room: usize,
}

impl Gun<'_> {
    /// Fires a step that is due, until there is no more room.
    fn fire(&mut self, mut cursor: Cursor) -> Option<()> {
        let (program, Cursor { at, aim, by, .. }) = (self.program, cursor);
        let step = &program.steps[usize::from(cursor.step)];
        match step.op {
            Op::Shot { kind, speed, carries } => {
                self.room = self.room.checked_sub(1)?;
                let (batch, vel) =
                    (&mut self.batches[kind.index()], aim.unit() * (speed + cursor.faster));
                match carries {
                    Some(step) => batch.push_carrier(at, vel, step),
                    None => batch.push(at, vel),
                }
            }
            Op::Laser { kind, length, warning } => {
                self.room = self.room.checked_sub(1)?;
                let mut laser = Laser::new(kind, at, aim, length);
                let offset = |id| Some(at - self.scene.body(id)?.centre());
                (laser.warning, laser.holder) =
                    (warning, by.map(|id| (id, offset(id).unwrap_or_default())));
                self.lasers.push(laser);
            }
            Op::Copies { count, first, turn, faster, period } => {
                let step = step.inner[0].1;
                return running(count, period, cursor.tick).try_for_each(|copy| {
                    let (tick, times) = (cursor.tick - copy * period, copy as f32);
                    let (aim, faster) =
                        (aim + first + turn * times, cursor.faster + faster * times);
                    let is_due = period == 0 || program.is_due(step, tick);
                    if is_due {
                        self.fire(Cursor { step, tick, aim, faster, ..cursor })
                    } else {
                        Some(())
                    }
                });
            }
            Op::Aimed(groups) => {
                let target = self.scene.nearest(at, groups).and_then(|id| self.scene.body(id));
                cursor.aim = target.map_or(aim, |target| Angle::of(target.centre() - at));
            }
            Op::Random { arc, faster } => {
                cursor.aim += Angle::degrees(arc * self.rng.float(-0.5..0.5));
                cursor.faster += faster * self.rng.float(0.0..1.0);
            }
            Op::All(offset) => cursor.at += offset,
        }
        program
            .due_within(step, cursor.tick)
            .try_for_each(|(step, tick)| self.fire(Cursor { step, tick, ..cursor }))
    }
}
