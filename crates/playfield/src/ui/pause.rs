//! The pause menu and the options. They belong to the runner, so every game has them, and no
//! replay holds them.

use super::{Menu, Pick};
use crate::input::{Action, PAUSE};
use crate::{
    Align, Button, Canvas, Color, Controls, Effects, IVec2, Input, Key, Name, Rect, Settings,
    Sound, TextStyle, ivec2,
};

const SHADE: Color = Color::hex(0x14121d);

pub(crate) struct PauseMenu {
    page: Page,
    /// Whether the game itself opened it, at the options.
    options_only: bool,
    menu: Menu,
    /// Whose buttons are shown, and the action that waits for one.
    player: u8,
    binding: Option<Action>,
    /// Whether buttons are ignored until all are up, as one has just been bound.
    settling: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Paused,
    Options,
    Buttons,
}

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Resume,
    Open(Page),
    Quit,
    Music,
    Sounds,
    FullScreen,
    Shake,
    Player,
    Bind(Action, &'static str),
    Reset,
    Back,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Closed {
    Resume,
    Quit,
}

impl PauseMenu {
    pub fn new(options_only: bool) -> Self {
        let (page, menu) =
            (if options_only { Page::Options } else { Page::Paused }, Menu::new(IVec2::ZERO, 0));
        Self { page, options_only, menu, player: 0, binding: None, settling: false }
    }

    pub fn effects(&self) -> &Effects {
        &self.menu.effects
    }

    fn items(&self, controls: &Controls) -> Vec<Item> {
        use Item::*;
        match self.page {
            Page::Paused => vec![Resume, Open(Page::Options), Quit],
            Page::Options => vec![Music, Sounds, FullScreen, Shake, Open(Page::Buttons), Back],
            Page::Buttons => {
                let actions = controls.own_actions().map(|(action, name)| Bind(action, name));
                [Player].into_iter().chain(actions).chain([Reset, Back]).collect()
            }
        }
    }

    /// The menu, placed in the middle of the view.
    fn placed(&self, view: IVec2, count: usize) -> Menu {
        let mut menu = self.menu.clone();
        (menu.width, menu.rows) =
            ([120, 180, 250][self.page as usize].min(view.x), ((view.y - 56) / 13).max(3) as u32);
        menu.top = ivec2(view.x / 2, (view.y - menu.rect(count).h) / 2 + 6);
        menu
    }

    pub fn tick(
        &mut self,
        input: &Input,
        settings: &mut Settings,
        controls: &Controls,
        view: IVec2,
    ) -> Option<Closed> {
        self.settling &= input.pads.iter().any(|pad| pad.actions().next().is_some());
        if self.binding.is_some() || self.settling {
            // Only a script gets here with a press: a real button is offered first.
            self.binding.take_if(|_| input.pressed(crate::input::BACK));
            return None;
        }
        let items = self.items(controls);
        self.menu = self.placed(view, items.len());
        let (item, way) = match self.menu.tick(input, items.len()) {
            None if input.pressed(PAUSE) => return Some(Closed::Resume),
            None => return None,
            Some(Pick::Back) => (Item::Back, None),
            Some(Pick::Item(index)) => (items[index], None),
            Some(Pick::Nudge(index, way)) => (items[index], Some(way)),
        };
        let stepped = |value: u8, end: i32| match way {
            Some(way) => (i32::from(value) + way).clamp(0, end - 1) as u8,
            None => ((i32::from(value) + 1) % end) as u8,
        };
        match item {
            Item::Music => settings.music = stepped(settings.music, 11),
            Item::Sounds => settings.sounds = stepped(settings.sounds, 11),
            Item::FullScreen => settings.full_screen ^= true,
            Item::Shake => settings.shake ^= true,
            Item::Player => self.player = stepped(self.player, Input::PLAYERS as i32),
            _ if way.is_some() => return None,
            Item::Resume => return Some(Closed::Resume),
            Item::Quit => return Some(Closed::Quit),
            Item::Open(page) => (self.page, self.menu.chosen) = (page, 0),
            Item::Bind(action, _) => self.binding = Some(action),
            Item::Reset => settings.bindings.clear(),
            Item::Back => match self.page {
                Page::Buttons => (self.page, self.menu.chosen) = (Page::Options, 4),
                Page::Options if !self.options_only => {
                    (self.page, self.menu.chosen) = (Page::Paused, 1)
                }
                _ => return Some(Closed::Resume),
            },
        }
        if way.is_some() {
            self.menu.effects.sound(Sound::MENU_MOVE);
        }
        None
    }

    pub fn offer(&mut self, button: Button, settings: &mut Settings, controls: &Controls) -> bool {
        let Some(action) = self.binding.take() else { return false };
        // A button that opens this menu can't do anything else.
        if button != Key::Escape.into() && !controls.buttons(0, PAUSE).any(|it| it == button) {
            settings.rebind(controls, self.player, action, button);
        }
        self.settling = true;
        true
    }

    pub fn draw(&self, canvas: &mut Canvas, panel: Name, settings: &Settings, controls: &Controls) {
        let (view, items) = (canvas.size(), self.items(controls));
        let (menu, text) = (
            self.placed(view, items.len()),
            TextStyle::new(Color::WHITE).aligned(Align::Centre).shadowed(),
        );
        // A title would only clutter the options, but a game in play is worth seeing.
        let shade = SHADE.with_alpha(if self.options_only { 255 } else { 170 });
        canvas.rect(Rect::at(IVec2::ZERO, view), shade);
        // Darker toward the menu, so that the game's own text can't be mixed up with it.
        let rect = menu.rect(items.len());
        let band = Rect::new(0, rect.y - 22, view.x, rect.h + 50);
        (0..12).for_each(|step| canvas.rect(band.grown(step), SHADE.with_alpha(64)));

        canvas.text(
            menu.top - ivec2(0, 19),
            text.scaled(2),
            ["PAUSED", "OPTIONS", "CONTROLS"][self.page as usize],
        );
        menu.draw(canvas, panel, items.iter().map(|&item| self.label(item, settings, controls)));
        let below = ivec2(view.x / 2, rect.bottom() + 6);
        if self.page == Page::Paused {
            canvas.controls(below, text.wrapped(view.x - 8));
        } else if self.binding.is_some() {
            canvas.text(below, text, "Esc cancels");
        }
    }

    fn label(&self, item: Item, settings: &Settings, controls: &Controls) -> String {
        let switch = |on| if on { "on" } else { "off" };
        match item {
            Item::Resume => "Resume".into(),
            Item::Open(Page::Buttons) => "Controls".into(),
            Item::Open(_) => "Options".into(),
            Item::Quit => "Quit".into(),
            Item::Music => format!("Music\t◀ {:>2} ▶", settings.music),
            Item::Sounds => format!("Sounds\t◀ {:>2} ▶", settings.sounds),
            Item::FullScreen => format!("Full screen\t{}", switch(settings.full_screen)),
            Item::Shake => format!("Screen shake\t{}", switch(settings.shake)),
            Item::Player => format!("Player\t◀ {} ▶", self.player + 1),
            Item::Bind(action, name) if self.binding == Some(action) => {
                format!("{}\tpress a key or button", capitalised(name))
            }
            Item::Bind(action, name) => {
                let on = |pad, count| {
                    controls
                        .buttons(self.player, action)
                        .filter(move |it| it.is_on_pad() == pad)
                        .take(count)
                };
                let buttons: Vec<_> =
                    on(false, 2).chain(on(true, 1)).map(|button| button.to_string()).collect();
                format!("{}\t{}", capitalised(name), buttons.join(", "))
            }
            Item::Reset => "Reset all".into(),
            Item::Back => "Back".into(),
        }
    }
}

fn capitalised(name: &str) -> String {
    let mut letters = name.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
