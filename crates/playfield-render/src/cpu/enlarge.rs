//! From the view to the window, with the arithmetic of `present.wgsl`.

use playfield_core::{IVec2, Rect};

#[derive(Default)]
pub(super) struct Enlarger {
    columns: Vec<Cover>,
    /// A line of the view and the next, each as wide as the viewport.
    lines: [Vec<u32>; 2],
}

/// What a pixel of the viewport covers of the view, along one axis.
#[derive(Clone, Copy)]
struct Cover {
    first: u32,
    /// How much of it lies beyond `first`, in 256ths.
    beyond: u32,
}

impl Cover {
    fn new(at: i32, view: i32, port: i32) -> Self {
        let first = at * view / port;
        let beyond = ((at + 1) * view - (first + 1) * port).max(0) * 256 / view;
        Self { first: first as u32, beyond: beyond as u32 }
    }
}

impl Enlarger {
    /// Draws `picture`, whose size is `view`, over `port` of the window, and black around it.
    pub fn draw<'a>(
        &mut self,
        picture: &[u32],
        view: IVec2,
        port: Rect,
        window: impl Iterator<Item = &'a mut [u32]>,
    ) {
        let Self { columns, lines: [upper, lower] } = self;
        columns.clear();
        columns.extend((0..port.w).map(|x| Cover::new(x, view.x, port.w)));
        let widen = |line: u32, wide: &mut Vec<u32>| {
            let line = &picture[(line as i32 * view.x) as usize..];
            let rgb = |column: u32| line[column as usize].swap_bytes() >> 8;
            wide.clear();
            wide.extend(columns.iter().map(|&Cover { first, beyond }| match beyond {
                0 => rgb(first),
                _ => mix(rgb(first), rgb(first + 1), beyond),
            }));
        };
        let (mut in_upper, mut in_lower) = (None, None);
        for (y, row) in (-port.y..).zip(window) {
            if !(0..port.h).contains(&y) {
                row.fill(0);
                continue;
            }
            let (left, row) = row.split_at_mut(port.x as usize);
            let (row, right) = row.split_at_mut(port.w as usize);
            left.fill(0);
            right.fill(0);

            let Cover { first, beyond } = Cover::new(y, view.y, port.h);
            if in_lower.take() == Some(first) {
                std::mem::swap(upper, lower);
            } else if in_upper != Some(first) {
                widen(first, upper);
            }
            in_upper = Some(first);
            if beyond == 0 {
                row.copy_from_slice(upper);
                continue;
            }
            widen(*in_lower.insert(first + 1), lower);
            for (pixel, (&upper, &lower)) in row.iter_mut().zip(upper.iter().zip(&*lower)) {
                *pixel = mix(upper, lower, beyond);
            }
        }
    }
}

/// Two `0x00RRGGBB` colours, with `share` 256ths of the second.
#[inline]
fn mix(first: u32, second: u32, share: u32) -> u32 {
    let channels = |mask: u32| {
        ((first & mask) * (256 - share) + (second & mask) * share + (0x80_8080 & mask)) >> 8 & mask
    };
    channels(0xff_00ff) | channels(0x00_ff00)
}
