//! A window on a desktop.

use super::play::{KeyChange, Play};
use super::screen::Screen;
use crate::files::{Files, decode_png};
use crate::run::Run;
use crate::{App, Error, Flags, Game, IVec2, Renderer, Result, Script, Vec2, ivec2};
use std::sync::Arc;
use std::time::Duration;
use web_time::Instant;
use winit::application::ApplicationHandler;
use winit::dpi::PhysicalSize;
use winit::event::{KeyEvent, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::{ModifiersState, PhysicalKey};
use winit::window::{Fullscreen, Icon, Window, WindowId};

thread_local! {
    /// A process gets one event loop, so one that was made only to look is kept for use.
    static EVENT_LOOP: std::cell::Cell<Option<Result<EventLoop<()>>>> = const { std::cell::Cell::new(None) };
}

fn event_loop() -> Result<EventLoop<()>> {
    let no_display =
        |_| Error::new("there is no display to open a window on; `--headless` needs none");
    EVENT_LOOP.take().unwrap_or_else(|| EventLoop::new().map_err(no_display))
}

/// Whether a window can be opened. Call it on the main thread.
pub fn has_display() -> bool {
    let event_loop = event_loop();
    let found = event_loop.is_ok();
    EVENT_LOOP.set(Some(event_loop));
    found
}

/// Plays until the window is closed or the run is over.
pub(crate) fn open<G: Game>(app: App<G>, flags: &Flags, script: Option<Script>) -> Result<()> {
    // A fault in the files is the more useful one to hear of.
    let run = Run::open(&app, flags, script)?;
    let event_loop = event_loop()?;
    let (renderer, next_frame, modifiers) = (flags.renderer, Instant::now(), Default::default());
    let mut shell = Shell {
        play: Play::new(run),
        app,
        renderer,
        open: None,
        modifiers,
        next_frame,
        result: Ok(()),
    };
    run_loop(event_loop, &mut shell)?;
    shell.result.and(shell.play.run.finish())
}

/// It is not generic, so that winit's loop is compiled here and not again with each edit of a game.
#[inline(never)]
fn run_loop(event_loop: EventLoop<()>, mut shell: &mut dyn ApplicationHandler) -> Result<()> {
    event_loop.run_app(&mut shell).map_err(Error::new)
}

struct Shell<G: Game> {
    play: Play<G>,
    app: App<G>,
    renderer: Option<Renderer>,
    open: Option<Open>,
    modifiers: ModifiersState,
    next_frame: Instant,
    result: Result<()>,
}

struct Open {
    screen: Screen,
    window: Arc<Window>,
    /// How long the monitor shows a frame.
    period: Duration,
    full_screen: bool,
}

impl<G: Game> ApplicationHandler for Shell<G> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.open.is_none() {
            let opened = self.open_window(event_loop).map(|open| self.open = Some(open));
            let begun = opened.and_then(|()| self.play.run.begin());
            self.check(event_loop, begun);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Focused(false) => self.play.devices.release_all(),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::CursorMoved { position, .. } => {
                self.point(Vec2::new(position.x as f32, position.y as f32))
            }
            WindowEvent::MouseInput { button, state, .. } => {
                self.play.button(button.into(), state.is_pressed())
            }
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => {
                self.key(&event, is_synthetic)
            }
            WindowEvent::Moved(_) | WindowEvent::Resized(_) => {
                self.open.iter_mut().for_each(|open| open.period = period(&open.window));
            }
            WindowEvent::RedrawRequested if !event_loop.exiting() => {
                let shown = self.frame();
                self.check(event_loop, shown);
            }
            _ => {}
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let Some(open) = &self.open else { return };
        if Instant::now() >= self.next_frame {
            // A GPU waits for the monitor itself, so this only has to keep a hidden window calm.
            self.next_frame =
                Instant::now() + open.period.mul_f32(if open.screen.waits() { 0.5 } else { 0.95 });
            open.window.request_redraw();
        }
        event_loop.set_control_flow(ControlFlow::WaitUntil(self.next_frame));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // A surface must go before the connection to the display does.
        self.open = None;
    }
}

impl<G: Game> Shell<G> {
    fn open_window(&self, event_loop: &ActiveEventLoop) -> Result<Open> {
        let monitor =
            event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        let scale = monitor.as_ref().map_or(1.0, |monitor| monitor.scale_factor() as f32);
        let screen =
            monitor.map(|monitor| pixels(monitor.size())).filter(|size| size.min_element() > 0);
        let room =
            (ivec2(1280, 720).as_vec2() * scale).as_ivec2().min(screen.unwrap_or(IVec2::MAX));
        let size = self.app.fit.viewport(self.play.run.runner.game.view(), room).size();
        let attributes = Window::default_attributes().with_title(&self.app.title);
        let attributes = attributes.with_inner_size(PhysicalSize::new(size.x, size.y));
        let attributes = attributes.with_window_icon(self.icon());
        let window = Arc::new(event_loop.create_window(attributes).map_err(Error::new)?);
        let screen = Screen::new(&window, self.renderer, self.app.shader.as_deref())?;
        Ok(Open { screen, period: period(&window), window, full_screen: false })
    }

    fn key(&mut self, event: &KeyEvent, held_from_elsewhere: bool) {
        let PhysicalKey::Code(key) = event.physical_key else { return };
        let (alt, shift) = (self.modifiers.alt_key(), self.modifiers.shift_key());
        let (down, repeat) = (event.state.is_pressed(), event.repeat);
        self.play.key(KeyChange { key, down, repeat, held_from_elsewhere, alt, shift });
    }

    fn icon(&self) -> Option<Icon> {
        let image = decode_png(&self.app.assets.read("icon.png").ok()?).ok()?;
        Icon::from_rgba(image.pixels.into_flattened(), image.size.x as u32, image.size.y as u32)
            .ok()
    }

    /// The pointer is at this pixel of the window.
    fn point(&mut self, at: Vec2) {
        let Some(open) = &self.open else { return };
        let view = self.play.run.runner.game.view();
        let port = self.app.fit.viewport(view, pixels(open.window.inner_size()));
        self.play.devices.mouse.screen = ((at - port.pos().as_vec2()) * view.as_vec2()
            / port.size().as_vec2())
        .floor()
        .as_ivec2();
    }

    fn frame(&mut self) -> Result<()> {
        let Some(Open { screen, window, full_screen, .. }) = &mut self.open else { return Ok(()) };
        let runner = &self.play.run.runner;
        if *full_screen != runner.settings().full_screen {
            *full_screen ^= true;
            window.set_fullscreen(full_screen.then_some(Fullscreen::Borderless(None)));
        }
        let seconds = runner.ticks() as f32 / crate::TICKS_PER_SECOND as f32;
        let canvas = self.play.frame(screen.name())?;
        screen.show(canvas, self.app.fit, window, seconds)
    }

    fn check(&mut self, event_loop: &ActiveEventLoop, result: Result<()>) {
        if result.is_err() || self.play.run.is_over() {
            self.result = result;
            event_loop.exit();
        }
    }
}

fn period(window: &Window) -> Duration {
    let rate = window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
    Duration::from_secs(1000) / rate.filter(|&rate| rate >= 20_000).unwrap_or(60_000)
}

pub(super) fn pixels(size: PhysicalSize<u32>) -> IVec2 {
    ivec2(size.width as i32, size.height as i32)
}
