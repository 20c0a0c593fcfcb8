//! Which sprites overlap, once all have moved.

mod broad;
mod figure;
mod radix;

pub use broad::BroadPhase;
pub(crate) use figure::{Figure, hurt_figures, line_entry, named_boxes};

use crate::art::{BoxRole, Sheets};
use crate::sprite::Bodies;
use crate::state::{Scratch, clone_in_place};
use crate::{Body, Event, Groups, Id, Phase, Rect};
use radix::Radix;
use serde::{Deserialize, Serialize};

/// The overlaps of the last tick, by which this tick's are new or lasting.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Overlaps {
    /// Who notices whom, sorted.
    pairs: Vec<(Id, Id)>,
    #[serde(skip)]
    work: Scratch<Work>,
}

clone_in_place!(Overlaps { pairs, work });

#[derive(Default)]
struct Work {
    colliders: Vec<Collider>,
    boxes: Vec<Rect>,
    broad: BroadPhase,
    /// The collider that notices and the one noticed, packed to sort by both.
    near: Vec<u64>,
    radix: Radix,
    before: Vec<(Id, Id)>,
}

#[derive(Clone, Copy)]
struct Collider {
    id: Id,
    at: u32,
    groups: Groups,
    mask: Groups,
    /// Whether the box in the broad phase is all there is to test.
    plain: bool,
    passive: bool,
}

impl Overlaps {
    /// Reports the overlaps and strikes among the bodies at `places`, which are in order.
    pub fn find(
        &mut self,
        bodies: &Bodies,
        places: &[u32],
        sheets: &Sheets,
        events: &mut Vec<Event>,
    ) {
        let work = &mut *self.work;
        work.gather(bodies, places, sheets);
        let bits = work.pair_up();
        std::mem::swap(&mut self.pairs, &mut work.before);
        self.pairs.clear();

        let mut before = work.before.iter().copied().peekable();
        let leave = |events: &mut Vec<Event>, (id, other)| {
            let noticer = bodies.find_live(id);
            events.extend(noticer.map(|_| Event::Overlap { id, other, phase: Phase::Leave }));
        };
        for near in &work.near {
            let [a, b] =
                [near >> bits, near & ((1 << bits) - 1)].map(|i| &work.colliders[i as usize]);
            let (pair, plain) = ((a.id, b.id), a.plain && b.plain);
            while let Some(ended) = before.next_if(|&old| old < pair) {
                leave(events, ended);
            }
            let body = |collider: &Collider| &bodies[collider.at as usize];
            if plain || Figure::of(body(a), sheets).overlaps(&Figure::of(body(b), sheets)) {
                let phase =
                    if before.next_if_eq(&pair).is_some() { Phase::Stay } else { Phase::Enter };
                events.push(Event::Overlap { id: a.id, other: b.id, phase });
                self.pairs.push(pair);
            }
            if !b.plain {
                events.extend(strike((a.id, body(a)), (b.id, body(b)), sheets));
            }
        }
        before.for_each(|ended| leave(events, ended));
    }
}

/// The first of the attacker's hit boxes that is on the victim.
fn strike(
    (id, victim): (Id, &Body),
    (by, attacker): (Id, &Body),
    sheets: &Sheets,
) -> Option<Event> {
    named_boxes(attacker, sheets).filter(|named| named.role == BoxRole::Hit).find_map(|hit| {
        let (hurt, _) =
            hurt_figures(victim, sheets).find(|(_, it)| it.overlaps(&Figure::Box(hit.rect)))?;
        Some(Event::Struck { id, by, hit: hit.name, hurt })
    })
}

impl Work {
    fn gather(&mut self, bodies: &Bodies, places: &[u32], sheets: &Sheets) {
        self.colliders.clear();
        self.boxes.clear();
        let live = places.iter().map(|&at| (at, &bodies[at as usize])).filter(|(_, b)| !b.removed);
        let all = (Groups::NONE, Groups::NONE);
        let (groups, masks) = live.clone().fold(all, |(g, m), (_, b)| (g | b.groups, m | b.mask));
        for (at, body) in live.filter(|(_, b)| b.mask.has(groups) || b.groups.has(masks)) {
            let (figure, Body { groups, mask, .. }) = (Figure::of(body, sheets), *body);
            let plain = matches!(figure, Figure::Box(_)) && !body.look.boxed;
            let id = bodies.ids[at as usize];
            self.colliders.push(Collider { id, at, groups, mask, plain, passive: false });
            let boxes = named_boxes(body, sheets).map(|named| named.rect);
            self.boxes.push(if plain {
                body.hitbox()
            } else {
                boxes.fold(figure.bounds(), Rect::union)
            });
        }
        self.mark_passive();
    }

    /// Marks as many colliders as it can of which no two notice each other, starting with the
    /// commonest kind. The broad phase never pairs those, so a dense swarm stays linear.
    fn mark_passive(&mut self) {
        let kinds = self.colliders.iter().map(|c| (c.groups, c.mask)).filter(|(g, m)| !g.has(*m));
        let vote = |(leader, lead): (_, u32), kind| match lead {
            0 => (kind, 1),
            _ => (leader, if kind == leader { lead + 1 } else { lead - 1 }),
        };
        let ((mut groups, mut masks), _) = kinds.fold(((Groups::NONE, Groups::NONE), 0), vote);
        for collider in &mut self.colliders {
            collider.passive = !(groups | collider.groups).has(masks | collider.mask);
            if collider.passive {
                (groups, masks) = (groups | collider.groups, masks | collider.mask);
            }
        }
    }

    /// Fills `near`, and returns how many low bits of an entry hold the collider noticed.
    fn pair_up(&mut self) -> u32 {
        let colliders = &self.colliders;
        let bits = usize::BITS - colliders.len().leading_zeros();
        let pairs = self.broad.pairs_but(&self.boxes, |i| colliders[i].passive);
        self.near.resize(2 * pairs.len(), 0);
        let (near, mut len) = (&mut self.near[..], 0);
        for &[a, b] in pairs {
            for (a, b) in [(a, b), (b, a)] {
                near[len] = u64::from(a) << bits | u64::from(b);
                len += usize::from(colliders[a as usize].mask.has(colliders[b as usize].groups));
            }
        }
        self.near.truncate(len);
        self.radix.sort(&mut self.near, 0..2 * bits);
        bits
    }
}
