use crate::motion::Indexes;
use crate::state::clone_in_place;
use crate::{Body, Rect};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use std::num::NonZeroU64;
use std::ops::{Index, IndexMut};

/// Names one sprite of one playfield, and never another. Ids sort in the order of spawning.
///
/// ```
/// # use playfield_core::*;
/// # let mut field = Playfield::new(&Kit::default(), Rect::new(0, 0, 320, 180));
/// let coin = field.spawn(Body::new(Rect::new(0, 0, 8, 8)), ());
/// field[coin].pos.x += 16;
/// field.remove(coin);
/// assert!(field.body(coin).is_none());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Id(NonZeroU64);

/// All bodies in the order of spawning. A removed one keeps its place until the next tick.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Bodies {
    pub ids: Vec<Id>,
    pub list: Vec<Body>,
    spawned: u64,
    /// True only if it is certain that none has been removed.
    #[serde(skip)]
    none_removed: bool,
    #[serde(skip)]
    pub indexes: Indexes,
}

clone_in_place!(Bodies { ids, list, spawned, none_removed, indexes });

impl Bodies {
    pub fn push(&mut self, mut body: Body) -> Id {
        let id = Id(NonZeroU64::MIN.saturating_add(self.spawned));
        self.spawned += 1;
        self.ids.push(id);
        (body.removed, body.previous, body.carrier) = (false, None, None);
        self.list.push(body);
        self.indexes.changed(self.list.len() - 1, body.solid);
        id
    }

    #[inline]
    pub fn remove(&mut self, at: usize) {
        (self.list[at].removed, self.none_removed) = (true, false);
    }

    /// The place of `id`, also if it was removed since the last tick began.
    #[inline]
    pub fn find(&self, id: Id) -> Option<usize> {
        // Ids rise by at least one, which bounds the search from both ends.
        let after_first = id.0.get().checked_sub(self.ids.first()?.0.get())?;
        let before_last = self.ids.last()?.0.get().checked_sub(id.0.get())?;
        let last = self.ids.len() as u64 - 1;
        let (low, high) = (last.saturating_sub(before_last) as usize, last.min(after_first));
        Some(low + self.ids.get(low..=high as usize)?.binary_search(&id).ok()?)
    }

    #[inline]
    pub fn find_live(&self, id: Id) -> Option<usize> {
        self.find(id).filter(|&i| !self.is_gone(&self.list[i]))
    }

    /// Whether the body, or any that it hangs from, has been removed.
    #[inline]
    pub fn is_gone(&self, body: &Body) -> bool {
        body.removed || body.parent.is_some() && self.is_orphan(body)
    }

    fn is_orphan<'a>(&'a self, mut body: &'a Body) -> bool {
        // The count ends a chain that a game has closed into a ring.
        for _ in 0..self.list.len() {
            let Some(parent) = body.parent() else { break };
            match self.find(parent).map(|at| &self.list[at]) {
                Some(parent) if !parent.removed => body = parent,
                _ => return true,
            }
        }
        false
    }

    /// The places, in order, of the solids whose hitboxes overlap `area`.
    pub fn solids_in(&self, area: Rect) -> SmallVec<[u32; 16]> {
        let mut found = self.indexes.solids_in(&self.list, area);
        // What hangs from a removed body is only marked as removed later in the tick.
        found.retain(|at| !self.is_gone(&self.list[*at as usize]));
        found
    }

    /// Visits the bodies whose hitboxes overlap `area`, in any order and maybe more than once.
    /// `visit` must not search for bodies itself.
    #[inline]
    pub fn visit_in(&self, area: Rect, mut visit: impl FnMut(usize, &Body)) {
        self.indexes.visit_in(&self.list, area, |at| {
            if !self.is_gone(&self.list[at]) {
                visit(at, &self.list[at]);
            }
        });
    }

    /// The places, in order, of the `wanted` bodies whose hitboxes overlap `area`.
    pub fn all_in(&self, area: Rect, wanted: impl Fn(usize, &Body) -> bool) -> SmallVec<[u32; 32]> {
        let mut found = SmallVec::new();
        self.visit_in(area, |at, body| found.extend(wanted(at, body).then_some(at as u32)));
        found.sort_unstable();
        found.dedup();
        found
    }

    /// Drops removed bodies and all that hangs from them, with their entries of `stacks`.
    /// The rest keep their order.
    pub fn compact<B>(&mut self, stacks: &mut Vec<B>) {
        if std::mem::replace(&mut self.none_removed, true) {
            return;
        }
        for at in 0..self.list.len() {
            self.list[at].removed = self.is_gone(&self.list[at]);
        }
        let mut bodies = self.list.iter();
        stacks.retain(|_| bodies.next().is_some_and(|body| !body.removed));
        let mut bodies = self.list.iter();
        self.ids.retain(|_| bodies.next().is_some_and(|body| !body.removed));
        self.list.retain(|body| !body.removed);
    }
}

impl Index<usize> for Bodies {
    type Output = Body;

    #[inline]
    fn index(&self, i: usize) -> &Body {
        &self.list[i]
    }
}

impl IndexMut<usize> for Bodies {
    #[inline]
    fn index_mut(&mut self, i: usize) -> &mut Body {
        &mut self.list[i]
    }
}
