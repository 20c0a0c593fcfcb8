use crate::render::Census;
use crate::{Canvas, Color, Rect, ivec2};
use std::time::Duration;

/// The figures that the debug overlay shows.
#[derive(Default)]
pub(super) struct Overlay {
    pub frame: Average,
    pub tick: Average,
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

impl Overlay {
    pub fn draw(&self, canvas: &mut Canvas, ticks: u64, renderer: &str) {
        let (Census { sprites, bullets, .. }, drawn) = (canvas.census(), canvas.len());
        let (frame, tick, top) = (self.frame.0, self.tick.0, canvas.size().y - 23);
        canvas.rect(Rect::new(0, top, canvas.size().x, 23), Color::BLACK.with_alpha(176));
        let text = format_args!(
            "{renderer}  frame {frame:.1} ms  tick {tick:.2} ms  #{ticks}\n\
             {sprites} sprites  {bullets} bullets  {drawn} drawn"
        );
        canvas.text(ivec2(3, top + 3), Color::hex(0x50ff70), text);
    }
}
