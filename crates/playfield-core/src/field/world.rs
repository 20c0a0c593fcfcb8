use super::Kit;
use crate::art::Sheets;
use crate::bullets::Volley;
use crate::level::Terrain;
use crate::motion::Contact;
use crate::sprite::{Bodies, bounded};
use crate::state::{Scratch, clone_in_place};
use crate::{Dir, Effects, Event, Input, Rect, Rng};
use glam::IVec2;
use serde::{Deserialize, Serialize};

/// The part of a playfield that has no type parameters, and that behaviours and tiles reach.
#[derive(Serialize, Deserialize)]
pub(crate) struct World {
    pub ticks: u64,
    pub rng: Rng,
    pub bodies: Bodies,
    pub area: Rect,
    /// No mover leaves this, but into an opening.
    pub walls: Rect,
    pub openings: Vec<Rect>,
    pub sheets: Sheets,
    /// Events are state, because a game may take them in the tick after.
    pub events: Vec<Event>,
    pub events_taken: u32,
    /// For how many more ticks nothing moves, and the input of the last tick in which it did.
    pub frozen: u32,
    pub thaw_from: Option<Input>,
    pub effects: Effects,
    /// The patterns that sprites have fired since bullets last moved.
    pub volleys: Vec<Volley>,
    /// What has stopped the sprite whose turn it is.
    #[serde(skip)]
    pub contacts: Scratch<Vec<(Dir, Contact)>>,
    /// Where it has been in the middle of moves that were longer than itself.
    #[serde(skip)]
    pub passage: Scratch<Vec<Rect>>,
    /// The solids that are in the middle of moving others.
    #[serde(skip)]
    pub busy: Scratch<Vec<usize>>,
}

clone_in_place!(World {
    ticks,
    rng,
    bodies,
    area,
    walls,
    openings,
    sheets,
    events,
    events_taken,
    frozen,
    thaw_from,
    effects,
    volleys,
    contacts,
    passage,
    busy
});

impl World {
    pub fn new(kit: &Kit, area: Rect) -> Self {
        Self {
            ticks: 0,
            rng: Rng::new(kit.seed),
            bodies: Bodies::default(),
            area,
            walls: Rect::default().grown(Terrain::MAX_COORDINATE),
            openings: Vec::new(),
            sheets: kit.sheets.clone(),
            events: Vec::new(),
            events_taken: 0,
            frozen: 0,
            thaw_from: None,
            effects: Effects::default(),
            volleys: Vec::new(),
            contacts: Scratch::default(),
            passage: Scratch::default(),
            busy: Scratch::default(),
        }
    }

    /// Puts an attached body where it belongs on its parent, or removes it with its parent.
    pub fn follow_parent(&mut self, at: usize) {
        let Some((parent, offset)) = self.bodies[at].parent else { return };
        let Some(parent) = self.bodies.find_live(parent).map(|parent| self.bodies[parent]) else {
            self.bodies.remove(at);
            return;
        };
        let body = &mut self.bodies[at];
        let spare = parent.size() - body.size();
        let inset = (spare >> 1_i32) + offset;
        let flipped = glam::bvec2(parent.look.flip_x, parent.look.flip_y);
        body.pos = bounded(parent.hitbox().pos() + IVec2::select(flipped, spare - inset, inset));
        body.rem = if parent.solid { glam::Vec2::ZERO } else { parent.rem };
        // It is drawn moving just as its parent is, even in the tick that the parent turns.
        let apart = body.pos.wrapping_sub(parent.pos);
        body.previous = parent
            .previous
            .map(|(pos, rem)| (pos.wrapping_add(apart), if parent.solid { body.rem } else { rem }));
        let solid = body.solid;
        self.bodies.indexes.changed(at, solid);
    }

    /// Moves a body's animation on to the frame that is due.
    #[inline(never)]
    pub fn turn_frames(&mut self, at: usize) {
        let (id, look) = (self.bodies.ids[at], &mut self.bodies.list[at].look);
        if let Some(sheet) = self.sheets.get(look.sheet()) {
            look.turn_frames(sheet, |name| self.events.push(Event::Cue { id, name }));
            self.events.extend(look.finished().then(|| Event::Finished { id, clip: look.clip() }));
        }
    }
}
