use super::Pointer;
use crate::input::{Action, BACK, CLICK, CONFIRM, DOWN, LEFT, RIGHT, UP};
use crate::{
    Align, Canvas, Color, Effects, IVec2, Input, Name, Rect, Sound, TextStyle, ivec2, state,
};

/// A list to pick from, by keys, any gamepad or the mouse.
///
/// ```
/// use playfield::prelude::*;
///
/// const ITEMS: [&str; 3] = ["Play", "Options", "Quit"];
/// let mut menu = Menu::new(ivec2(160, 90), 120);
/// let down = Input::default().then([DOWN]);
/// assert_eq!(menu.tick(&down, ITEMS.len()), None);
/// assert_eq!(menu.tick(&down.then([CONFIRM]), ITEMS.len()), Some(Pick::Item(1)));
/// # let canvas = &mut Canvas::default();
/// menu.draw(canvas, "panel", ITEMS);
/// ```
#[state]
pub struct Menu {
    /// The item that is lit, counted from 0.
    pub chosen: u32,
    /// The middle of its top edge.
    pub top: IVec2,
    /// Its width.
    pub width: i32,
    /// How many items it shows at once. It scrolls through the rest.
    pub rows: u32,
    /// Its sounds, for [`Output::effects`](crate::Output::effects): `menu-move` and `menu-pick`,
    /// which are built in unless the game has its own.
    pub effects: Effects,
    first: u32,
    pointer: Pointer,
    held_for: u32,
}

/// What a player did to a [`Menu`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    /// Confirmed or clicked this item.
    Item(usize),
    /// Pressed left (−1) or right (1) on this item, to change its value.
    Nudge(usize, i32),
    /// Went back.
    Back,
}

const ROW: i32 = 13;
const MARGIN: i32 = 8;
const LIT: Color = Color::hex(0xffd24f);

impl Menu {
    /// A menu with its first item lit.
    pub fn new(top: IVec2, width: i32) -> Self {
        Self {
            chosen: 0,
            top,
            width,
            rows: 12,
            effects: Effects::default(),
            first: 0,
            pointer: Pointer::default(),
            held_for: 0,
        }
    }

    /// Its box, if it has so many items.
    pub fn rect(&self, count: usize) -> Rect {
        let rows = count.min(self.rows as usize) as i32;
        Rect::new(self.top.x - self.width / 2, self.top.y, self.width, rows * ROW + 2 * MARGIN)
    }

    /// Takes a tick's input, for a menu of so many items.
    pub fn tick(&mut self, input: &Input, count: usize) -> Option<Pick> {
        let (before, total) = (self.chosen, count.max(1) as i64);
        let is_held = |action| input.pads.iter().any(|pad| pad.held(action));
        let ways = [LEFT, RIGHT, UP, DOWN];
        let goes_on =
            ways.into_iter().any(is_held) && !ways.into_iter().any(|way| input.pressed(way));
        self.held_for = if goes_on { self.held_for.wrapping_add(1) } else { 0 };
        let repeats = self.held_for >= 24 && self.held_for.is_multiple_of(6);
        let steps = |action: Action| i32::from(input.pressed(action) || repeats && is_held(action));
        self.chosen =
            (i64::from(self.chosen) + i64::from(steps(DOWN) - steps(UP))).rem_euclid(total) as u32;

        let (mouse, items) = (input.mouse.screen, self.rect(count).grown(-MARGIN));
        let has_moved = self.pointer.moved(input);
        let points = items.contains(mouse) && (has_moved || input.pressed(CLICK));
        if points {
            self.chosen = (self.first + ((mouse.y - items.y) / ROW) as u32).min(total as u32 - 1);
        }
        // One more item stays in view at each end, so that the mouse can scroll too.
        let rows = self.rows.max(1);
        let last_first = (total as u32).saturating_sub(rows);
        self.first = self
            .first
            .min(self.chosen.saturating_sub(1))
            .max((self.chosen + 2).saturating_sub(rows))
            .min(last_first)
            .min(self.chosen);

        let pick = match steps(RIGHT) - steps(LEFT) {
            _ if input.pressed(BACK) => Some(Pick::Back),
            _ if count == 0 => None,
            _ if input.pressed(CONFIRM) || points && input.pressed(CLICK) => {
                Some(Pick::Item(self.chosen as usize))
            }
            0 => None,
            way => Some(Pick::Nudge(self.chosen as usize, way)),
        };
        if matches!(pick, Some(Pick::Item(_))) {
            self.effects.sound(Sound::MENU_PICK);
        } else if self.chosen != before {
            self.effects.sound(Sound::MENU_MOVE);
        }
        pick
    }

    /// Draws it on the [nine-slice](Canvas::panel) `panel`, or with `""` on a plain one.
    /// What follows a tab in an item is its value, and goes to the right.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        panel: impl Into<Name>,
        items: impl IntoIterator<Item = impl AsRef<str>, IntoIter: ExactSizeIterator>,
    ) {
        let (items, panel) = (items.into_iter(), panel.into());
        let rect = self.rect(items.len());
        canvas.check_heard(self.effects.shown());
        if panel == Name::NONE {
            canvas.rect(rect, Color::hex(0x211e33));
            canvas.outline(rect.grown(-1), Color::hex(0x8a86b0));
        } else {
            canvas.panel(panel, rect);
        }
        let inside = rect.grown(-MARGIN);
        let shown = (0..).zip(items).skip(self.first as usize).take(self.rows as usize);
        for (row, (index, item)) in (0..).zip(shown) {
            let (line, lit) =
                (Rect { y: inside.y + row * ROW, h: ROW, ..inside }, index == self.chosen);
            let (text, top) = (
                TextStyle::new(if lit { LIT } else { Color::hex(0xdcdaee) }).shadowed(),
                line.y + 3,
            );
            if lit {
                canvas.rect(line, Color::WHITE.with_alpha(28));
                canvas.text(ivec2(line.x + 3, top), text, "▶");
            }
            let (label, value) = item.as_ref().split_once('\t').unwrap_or((item.as_ref(), ""));
            canvas.text(ivec2(line.x + 13, top), text, label);
            canvas.text(ivec2(line.right() - 4, top), text.aligned(Align::Right), value);
        }
    }
}
