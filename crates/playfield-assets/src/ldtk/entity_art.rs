//! How an entity's tile fills its box, in each of LDtk's render modes.

use super::schema::{Entity, EntityDef, RenderMode};
use crate::limits::{self, Budget};
use crate::parse::nearest;
use playfield_core::{IVec2, Rect, Result, Vec2};

/// The parts of the tile at `source` that are drawn, each with the box that it fills.
pub fn pieces(
    entity: &Entity,
    def: Option<&EntityDef>,
    source: Rect,
    memory: &mut Budget,
) -> Result<Vec<(Rect, Rect)>> {
    let room = entity.rect()?;
    if room.is_empty() || source.is_empty() {
        return Ok(Vec::new());
    }
    let stretch = room.size().as_vec2() / source.size().as_vec2();
    let cropped = |size: IVec2| {
        let size = size.min(source.size()).max(IVec2::ONE);
        let share = Vec2::from(entity.pivot).clamp(Vec2::ZERO, Vec2::ONE);
        Rect::at(source.pos() + nearest((source.size() - size).as_vec2() * share), size)
    };
    let piece = match def.map(|def| def.tile_render_mode).unwrap_or_default() {
        RenderMode::Stretch => (source, room),
        RenderMode::FitInside => {
            (source, entity.about_pivot(nearest(source.size().as_vec2() * stretch.min_element()))?)
        }
        RenderMode::Cover => {
            (cropped(nearest(room.size().as_vec2() / stretch.max_element())), room)
        }
        RenderMode::FullSizeUncropped => (source, entity.about_pivot(source.size())?),
        RenderMode::FullSizeCropped => {
            let source = cropped(room.size());
            (source, entity.about_pivot(source.size())?)
        }
        RenderMode::Repeat => return repeated(source, room, [0; 4], memory),
        RenderMode::NineSlice => {
            let borders = def.and_then(|def| def.nine_slice_borders.first_chunk().copied());
            return repeated(source, room, borders.unwrap_or_default(), memory);
        }
    };
    Ok(vec![piece])
}

/// Fills `room` with the middle of `source` over and over, inside its borders.
fn repeated(
    source: Rect,
    room: Rect,
    borders: [u16; 4],
    memory: &mut Budget,
) -> Result<Vec<(Rect, Rect)>> {
    let [up, right, down, left] = borders.map(i32::from);
    let columns = runs(source.w, room.w, left, right);
    let rows = runs(source.h, room.h, up, down);
    let count = limits::area(IVec2::new(columns.len() as i32, rows.len() as i32));
    memory.spend(128 * count)?;
    let piece = |x: &Run, y: &Run| {
        let from = Rect::new(x.from, y.from, x.length, y.length).moved(source.pos());
        (from, Rect::new(x.to, y.to, x.length, y.length).moved(room.pos()))
    };
    Ok(rows.iter().flat_map(|y| columns.iter().map(move |x| piece(x, y))).collect())
}

/// Pixels along one axis that are copied together.
struct Run {
    from: i32,
    to: i32,
    length: i32,
}

fn runs(source: i32, room: i32, head: i32, tail: i32) -> Vec<Run> {
    // Borders leave the source a middle, and do not overlap in the room.
    let head = head.min(source - 1).min(room);
    let tail = tail.min(source - 1 - head).min(room - head);
    let (middle, end) = (source - head - tail, room - tail);
    let starts = (head..end).step_by(middle as usize);
    let middles = starts.map(|to| Run { from: head, to, length: middle.min(end - to) });
    let ends =
        [Run { from: 0, to: 0, length: head }, Run { from: source - tail, to: end, length: tail }];
    middles.chain(ends).filter(|run| run.length > 0).collect()
}
