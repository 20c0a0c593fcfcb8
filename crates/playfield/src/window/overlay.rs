use crate::render::Census;
use crate::{Canvas, Color, IVec2, Key, Rect, ivec2};
use std::ops::RangeInclusive;
use std::time::Duration;

/// The debug overlay: its figures, and its hold on time.
#[derive(Default)]
pub(super) struct Overlay {
    pub frame: Average,
    pub tick: Average,
    /// Whether time stands still, and how many ticks it has been asked to step meanwhile.
    pub held: bool,
    pub steps: i64,
    /// How many times time has been halved.
    pub slowness: u32,
    /// Whether the mouse has hold of the timeline.
    pub scrubs: bool,
}

/// Milliseconds, smoothed enough to read.
#[derive(Default)]
pub(super) struct Average(f32);

impl Average {
    pub fn add(&mut self, time: Duration) {
        let millis = time.as_secs_f32() * 1000.0;
        self.0 = if self.0 == 0.0 { millis } else { self.0 + (millis - self.0) / 16.0 };
    }
}

const HEIGHT: i32 = 41;
const GREEN: Color = Color::hex(0x50ff70);

impl Overlay {
    /// Takes a key that went down or repeats, and says whether it is one of the overlay's.
    pub fn key(&mut self, key: Key, shift: bool) -> bool {
        let stride = if shift { 30 } else { 1 };
        match key {
            Key::F5 => self.held ^= true,
            Key::F6 => (self.held, self.steps) = (true, self.steps - stride),
            Key::F7 => (self.held, self.steps) = (true, self.steps + stride),
            Key::F8 => self.slowness = (self.slowness + 1) % 4,
            _ => return false,
        }
        true
    }

    pub fn timeline(view: IVec2) -> Rect {
        Rect::new(3, view.y - 8, view.x - 6, 6)
    }

    /// `time` is the game's tick among those that it can go to. Play goes on from there, or else
    /// from `resumes_at`.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        renderer: &str,
        time: (u64, RangeInclusive<u64>),
        resumes_at: Option<u64>,
    ) {
        let (Census { sprites, bullets, .. }, drawn, view) =
            (canvas.census(), canvas.len(), canvas.size());
        let (frame, tick, (now, range)) = (self.frame.0, self.tick.0, time);
        let (hold, speed) = (
            if self.held { "play" } else { "hold" },
            ["1", "1/2", "1/4", "1/8"][self.slowness as usize],
        );
        let resumes = resumes_at.map_or(String::new(), |tick| format!(" #{tick}"));
        canvas.rect(Rect::new(0, view.y - HEIGHT, view.x, HEIGHT), Color::BLACK.with_alpha(176));
        let text = format_args!(
            "{renderer}  frame {frame:.1} ms  tick {tick:.2} ms  #{now}\n\
             {sprites} sprites  {bullets} bullets  {drawn} drawn\n\
             F5 {hold}{resumes}  F6 back  F7 forth  F8 speed {speed}"
        );
        canvas.text(ivec2(3, view.y - HEIGHT + 3), GREEN, text);
        canvas.bar(
            Self::timeline(view),
            (now - range.start()) as f32 / (range.end() - range.start()).max(1) as f32,
            GREEN,
        );
    }
}
