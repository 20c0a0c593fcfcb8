//! Patterns, compiled. Each step knows how long it lasts, so the only cursor is a count of ticks.

use super::{BulletKind, BulletStyle, Bullets, Pattern, Patterns};
use crate::{Angle, Error, Groups, Name, Result, Shared};
use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Program {
    pub steps: Vec<Step>,
    pub patterns: BTreeMap<Name, u16>,
    kinds: BTreeMap<Name, BulletKind>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Step {
    pub op: Op,
    /// Each step within, and after how many ticks it starts.
    pub inner: Vec<(u32, u16)>,
    /// The last tick, counted from 0, in which it can fire; or [`ENDLESS`].
    pub ticks: u32,
    /// How many steps it is, and how deep they nest, with each `Use` written out.
    size: u32,
    depth: u32,
    /// About how many steps one tick of it visits, with each copy counted.
    work: u32,
}

pub(super) const ENDLESS: u32 = u32::MAX;
const MOST_STEPS: u32 = u16::MAX as u32;
const DEEPEST: u32 = 64;
const MOST_WORK: u32 = 2 * Bullets::CAP;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) enum Op {
    Shot {
        kind: BulletKind,
        speed: f32,
        carries: Option<u16>,
    },
    Laser {
        kind: BulletKind,
        length: f32,
        warning: u32,
    },
    /// Copies of what it holds, which differ from one to the next by `turn`, `faster` and `period`.
    Copies {
        count: u32,
        first: Angle,
        turn: Angle,
        faster: f32,
        period: u32,
    },
    Aimed(Groups),
    Random {
        arc: f32,
        faster: f32,
    },
    /// All that it holds, from this far away.
    All(Vec2),
}

impl Program {
    pub fn is_over(&self, step: u16, tick: u32) -> bool {
        tick > self.steps[usize::from(step)].ticks
    }

    /// Drops the steps that neither a pattern nor `carried` leads to, so that reloading does not
    /// use them up. Returns the new place of each step that is kept.
    fn sweep(&mut self, carried: impl Iterator<Item = u16>) -> Vec<u16> {
        let mut used = vec![false; self.steps.len()];
        let mut open: Vec<_> = self.patterns.values().copied().chain(carried).collect();
        while let Some(step) = open.pop().map(usize::from) {
            if !std::mem::replace(&mut used[step], true) {
                open.extend(self.steps[step].links().map(|link| *link));
            }
        }
        let place = |kept: &mut u16, &used| Some(std::mem::replace(kept, *kept + u16::from(used)));
        let places: Vec<_> = used.iter().scan(0, place).collect();
        let mut used = used.into_iter();
        self.steps.retain(|_| used.next() == Some(true));
        for link in self.steps.iter_mut().flat_map(Step::links).chain(self.patterns.values_mut()) {
            *link = places[usize::from(*link)];
        }
        places
    }
}

impl Step {
    /// The steps that it holds or carries.
    fn links(&mut self) -> impl Iterator<Item = &mut u16> {
        let carries =
            if let Op::Shot { carries, .. } = &mut self.op { carries.as_mut() } else { None };
        self.inner.iter_mut().map(|(_, step)| step).chain(carries)
    }
}

impl Bullets {
    /// Adds the kinds of bullet and the patterns, or replaces those of the same names. Each kind
    /// is `base` but for what its spec says. If there is a mistake in them, nothing changes.
    pub fn load(&mut self, patterns: &Patterns, base: BulletStyle) -> Result<()> {
        let mut program = Program::clone(&self.program);
        for name in patterns.patterns.keys() {
            program.patterns.remove(&Name::new(name));
        }
        let lives = self.batches.iter().flat_map(|batch| &batch.lives);
        let places = program.sweep(lives.filter_map(|life| life.carries));
        let mut styles: Vec<_> = self.batches.iter().map(|batch| batch.style).collect();
        for (name, spec) in &patterns.bullets {
            let kind = *program.kinds.entry(Name::new(name)).or_insert_with(|| {
                styles.push(base);
                BulletKind(styles.len() as u32 - 1)
            });
            styles[kind.index()] = spec.over(base);
        }
        let (done, open, carried) = Default::default();
        let compiler = Compiler { source: patterns, hits: base.hits, program, done, open, carried };
        let program = compiler.run().map_err(|error| match patterns.file.as_str() {
            "" => error,
            file => error.in_file(file),
        })?;
        self.program = Shared::new(program);
        for life in self.batches.iter_mut().flat_map(|batch| &mut batch.lives) {
            life.carries = life.carries.map(|step| places[usize::from(step)]);
        }
        for (i, style) in styles.into_iter().enumerate() {
            match self.batches.get_mut(i) {
                Some(batch) => batch.style = style,
                None => _ = self.add_kind(style),
            }
        }
        Ok(())
    }

    /// The kind that [`load`](Self::load) made of the bullet of this name.
    pub fn kind(&self, name: impl Into<Name>) -> Option<BulletKind> {
        self.program.kinds.get(&name.into()).copied()
    }

    /// Whether a pattern of this name has been [loaded](Self::load).
    pub fn has_pattern(&self, name: impl Into<Name>) -> bool {
        self.program.patterns.contains_key(&name.into())
    }
}

struct Compiler<'a> {
    source: &'a Patterns,
    hits: Groups,
    program: Program,
    done: BTreeMap<&'a str, u16>,
    /// The patterns being compiled, outermost first.
    open: Vec<&'a str>,
    /// What each carrier fires. It is compiled last, so that it can use the pattern it is in.
    carried: Vec<(&'a str, u16, &'a Pattern)>,
}

impl<'a> Compiler<'a> {
    fn run(mut self) -> Result<Program> {
        distinct(self.source.bullets.keys())?;
        distinct(self.source.patterns.keys())?;
        for (name, spec) in &self.source.bullets {
            finite(spec.numbers()).map_err(|error| error.at(format_args!("bullet {name:?}")))?;
        }
        for name in self.source.patterns.keys() {
            let step = self.named(name, 0)?;
            self.program.patterns.insert(Name::new(name), step);
        }
        while let Some((name, carrier, pattern)) = self.carried.pop() {
            let step = self.within(name, pattern, 0)?;
            if let Op::Shot { carries, .. } = &mut self.program.steps[usize::from(carrier)].op {
                *carries = Some(step);
            }
        }
        Ok(self.program)
    }

    fn named(&mut self, name: &'a str, depth: u32) -> Result<u16> {
        if let Some(&step) = self.done.get(name) {
            return Ok(step);
        }
        if self.open.contains(&name) {
            return Err(Error::new(format!("it uses {name:?} without end; only a Carrier can")));
        }
        let pattern = self.source.patterns.get(name);
        let pattern =
            pattern.ok_or_else(|| unknown("pattern", name, self.source.patterns.keys()))?;
        let step = self.within(name, pattern, depth)?;
        self.done.insert(name, step);
        Ok(step)
    }

    fn within(&mut self, name: &'a str, pattern: &'a Pattern, depth: u32) -> Result<u16> {
        self.open.push(name);
        let step =
            self.step(pattern, depth).map_err(|error| error.at(format_args!("pattern {name:?}")));
        self.open.pop();
        step
    }

    fn kind(&self, name: &str) -> Result<BulletKind> {
        let kind = self.program.kinds.get(&Name::new(name)).copied();
        kind.ok_or_else(|| unknown("bullet", name, self.source.bullets.keys()))
    }

    fn step(&mut self, pattern: &'a Pattern, depth: u32) -> Result<u16> {
        use Pattern::*;
        let too_deep = || Error::new(format!("it nests more than {DEEPEST} deep"));
        if depth >= DEEPEST {
            return Err(too_deep());
        }
        finite(pattern.numbers())?;
        let held: &[Pattern] = match pattern {
            Use(name) => return self.named(name, depth + 1),
            Shot(..) | Carrier(..) | Laser(..) | Wait(_) => &[],
            Sequence(all) | Together(all) => all,
            Ring(_, one)
            | Fan(.., one)
            | Line(.., one)
            | Spiral(.., one)
            | Aimed(one)
            | Random(.., one)
            | Turn(_, one)
            | Offset(.., one)
            | Repeat(_, one)
            | Forever(one) => std::slice::from_ref(one),
        };
        let mut step = Step {
            op: Op::All(Vec2::ZERO),
            inner: Vec::new(),
            ticks: 0,
            size: 1,
            depth: 1,
            work: 0,
        };
        for one in held {
            let index = self.step(one, depth + 1)?;
            let one = &self.program.steps[usize::from(index)];
            let start = if matches!(pattern, Sequence(_)) { step.ticks } else { 0 };
            step.inner.push((start, index));
            step.ticks = step.ticks.max(start.saturating_add(one.ticks));
            (step.size, step.depth) =
                (step.size.saturating_add(one.size), step.depth.max(one.depth + 1));
            step.work = step.work.saturating_add(one.work);
        }
        step.op = self.op(pattern, step.ticks)?;
        step.ticks = match (pattern, step.op) {
            (&Wait(ticks), _) => ticks,
            (Forever(_), _) => ENDLESS,
            (_, Op::Copies { count: 0, .. }) => 0,
            (_, Op::Copies { count, period, .. }) => {
                period.saturating_mul(count - 1).saturating_add(step.ticks)
            }
            _ => step.ticks,
        };
        let at_once = if let Op::Copies { count, period: 0, .. } = step.op { count } else { 1 };
        step.work = step.work.saturating_mul(at_once).saturating_add(1);

        if step.work > MOST_WORK {
            let cause = format!("its counts multiply to more than {MOST_WORK} steps in one tick");
            return Err(Error::new(cause));
        }
        let index = self.program.steps.len();
        if step.size.max(index as u32) >= MOST_STEPS {
            return Err(Error::new(format!("there are more than {MOST_STEPS} steps")));
        }
        if step.depth > DEEPEST {
            return Err(too_deep());
        }
        if let (Carrier(.., fired), Some(name)) = (pattern, self.open.last()) {
            self.carried.push((name, index as u16, fired));
        }
        self.program.steps.push(step);
        Ok(index as u16)
    }

    /// What `pattern` does itself, if what it holds lasts `ticks`.
    fn op(&self, pattern: &Pattern, ticks: u32) -> Result<Op> {
        use Pattern::*;
        let copies = |count, first, turn, faster, period| {
            let [first, turn] = [first, turn].map(Angle::degrees);
            Op::Copies { count, first, turn, faster, period }
        };
        Ok(match *pattern {
            Shot(ref bullet, speed) | Carrier(ref bullet, speed, _) => {
                Op::Shot { kind: self.kind(bullet)?, speed, carries: None }
            }
            Laser(ref bullet, length, warning) => {
                Op::Laser { kind: self.kind(bullet)?, length, warning }
            }
            Ring(count, _) => copies(count, 0.0, 360.0 / count.max(1) as f32, 0.0, 0),
            Fan(count @ 0..2, ..) => copies(count, 0.0, 0.0, 0.0, 0),
            Fan(count, arc, _) => copies(count, -arc / 2.0, arc / (count - 1) as f32, 0.0, 0),
            Line(count, faster, _) => copies(count, 0.0, 0.0, faster, 0),
            Spiral(count, turn, _) => copies(count, 0.0, turn, 0.0, ticks),
            Turn(turn, _) => copies(1, turn, 0.0, 0.0, 0),
            Repeat(count, _) => copies(count, 0.0, 0.0, 0.0, ticks),
            Forever(_) => copies(u32::MAX, 0.0, 0.0, 0.0, ticks.max(1)),
            Aimed(_) => Op::Aimed(self.hits),
            Random(arc, faster, _) => Op::Random { arc, faster },
            Offset(x, y, _) => Op::All(vec2(x, y)),
            Wait(_) | Sequence(_) | Together(_) | Use(_) => Op::All(Vec2::ZERO),
        })
    }
}

fn finite(numbers: impl IntoIterator<Item = f32>) -> Result<()> {
    match numbers.into_iter().find(|number| !number.is_finite()) {
        Some(number) => Err(Error::new(format!("{number} is not a finite number"))),
        None => Ok(()),
    }
}

fn distinct<'a>(names: impl Iterator<Item = &'a String>) -> Result<()> {
    let mut seen = BTreeMap::new();
    for name in names {
        if let Some(other) = seen.insert(Name::new(name), name) {
            return Err(Error::new(format!("{other:?} and {name:?} have one hash; rename either")));
        }
    }
    Ok(())
}

fn unknown<'a>(what: &str, name: &str, known: impl Iterator<Item = &'a String>) -> Error {
    let known: Vec<_> = known.map(String::as_str).collect();
    Error::new(format!("no {what} is named {name:?}; there are: {}", known.join(", ")))
}
