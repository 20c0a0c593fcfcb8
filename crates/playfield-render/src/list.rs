use bytemuck::{Pod, Zeroable};
use playfield_core::{IVec2, Rect};

/// One texel in the fixed-point numbers of a [`Stamp`].
pub(crate) const TEXEL: i32 = 1 << 16;

/// A rectangle of pixels that each take one texel of a picture. `draw.wgsl` reads this layout.
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Stamp {
    pub size: [u16; 2],
    /// The part of the picture. A pixel whose texel lies outside it is not drawn.
    pub source_pos: [u16; 2],
    pub source_size: [u16; 2],
    /// Multiplies each texel. It is packed, and with no alpha it adds light.
    pub tint: u32,
    /// The texel of the top-left pixel, from the source's corner.
    pub start: [i32; 2],
    pub picture: u32,
    /// On the GPU, the atlas page.
    pub page: u16,
    /// With 1, each texel is white but for its alpha.
    pub flat: u16,
    /// How the texel changes with each pixel to the right, and with each pixel down.
    pub right: [i32; 2],
    pub down: [i32; 2],
}

impl Stamp {
    /// `source` as it is. It lies within the picture.
    #[inline]
    pub fn plain(picture: u32, source: Rect, tint: u32) -> Self {
        Self {
            size: narrow(source.size()),
            source_pos: narrow(source.pos()),
            source_size: narrow(source.size()),
            tint,
            start: [TEXEL / 2; 2],
            picture,
            page: 0,
            flat: 0,
            right: [TEXEL, 0],
            down: [0, TEXEL],
        }
    }

    /// A plain stamp, mirrored along x, y, both or neither.
    #[inline]
    pub fn flipped(mut self, flip: [bool; 2]) -> Self {
        for (axis, step) in [&mut self.right, &mut self.down].into_iter().enumerate() {
            if flip[axis] {
                self.start[axis] = i32::from(self.size[axis]) * TEXEL - TEXEL / 2;
                step[axis] = -TEXEL;
            }
        }
        self
    }

    /// Whether it is its source as it is, but for the tint.
    #[inline]
    pub fn is_plain(&self) -> bool {
        // Comparing the arrays whole would go through memory, and stall.
        let ([x, y], [right_x, right_y], [down_x, down_y]) = (self.start, self.right, self.down);
        let (placed, scaled) =
            ((x ^ (TEXEL / 2)) | (y ^ (TEXEL / 2)), (right_x ^ TEXEL) | (down_y ^ TEXEL));
        (self.size == self.source_size)
            & (placed | scaled | right_y | down_x | i32::from(self.flat) == 0)
    }
}

#[inline]
pub(crate) fn narrow(vector: IVec2) -> [u16; 2] {
    [vector.x as u16, vector.y as u16]
}

/// A stamp, put down with its top-left corner on a pixel of the view.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(8))]
pub(crate) struct Mark {
    pub pos: [i16; 2],
    pub stamp: u32,
}

/// All that a renderer gets of a frame.
#[derive(Default)]
pub(crate) struct DrawList {
    pub size: IVec2,
    /// Packed.
    pub background: u32,
    pub stamps: Vec<Stamp>,
    /// Back to front, once sorted.
    pub marks: Vec<Mark>,
    /// Each stretch of marks at one depth.
    runs: Vec<Run>,
    spare: Vec<Mark>,
    /// A hash table of this frame's shared stamps: each one's key, and its index.
    known: Vec<([u32; 3], u32)>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Run {
    depth: (i16, i16),
    start: u32,
    end: u32,
}

impl DrawList {
    pub fn clear(&mut self) {
        self.stamps.clear();
        self.marks.clear();
        self.runs.clear();
        self.known.clear();
        self.known.resize(256, ([u32::MAX; 3], 0));
    }

    /// Puts the marks that follow on this layer, at this index.
    #[inline]
    pub fn set_depth(&mut self, depth: (i16, i16)) {
        let len = self.marks.len() as u32;
        match self.runs.last_mut() {
            Some(run) if run.depth == depth => return,
            Some(run) if run.start == len => return run.depth = depth,
            Some(run) => run.end = len,
            None => {}
        }
        self.runs.push(Run { depth, start: len, end: len });
    }

    #[inline]
    pub fn add_stamp(&mut self, stamp: Stamp) -> u32 {
        if self.stamps.last() != Some(&stamp) {
            self.stamps.push(stamp);
        }
        self.stamps.len() as u32 - 1
    }

    /// Puts down `stamp`, which reaches into the view from `pos`.
    #[inline]
    pub fn put(&mut self, stamp: Stamp, pos: IVec2) {
        let stamp = self.add_stamp(stamp);
        self.marks.push(Mark { pos: [pos.x as i16, pos.y as i16], stamp });
    }

    /// Puts down the stamp that `make` gives, which is the same for the same `key`: a picture,
    /// a number for its frame, and a tint.
    #[inline]
    pub fn put_shared(&mut self, key: [u32; 3], make: impl FnOnce() -> Stamp, pos: IVec2) {
        let slot = key[0].wrapping_mul(61).wrapping_add(key[1]) as usize % 256;
        let stamp = match self.known.get(slot) {
            Some(&(known, stamp)) if known == key => stamp,
            _ => {
                self.stamps.push(make());
                let stamp = self.stamps.len() as u32 - 1;
                self.known.get_mut(slot).into_iter().for_each(|known| *known = (key, stamp));
                stamp
            }
        };
        self.marks.push(Mark { pos: [pos.x as i16, pos.y as i16], stamp });
    }

    /// Enlarges the marks from `first` on about the view's corner. Edges that met still meet.
    pub fn zoom(&mut self, first: usize, zoom: f32) {
        let (view, zoom) = (Rect::at(IVec2::ZERO, self.size), f64::from(zoom));
        let edge = |at: IVec2| at.map(|it| (f64::from(it) * zoom - 0.5).ceil() as i32);
        for i in first..self.marks.len() {
            let Mark { pos, stamp } = self.marks[i];
            let (pos, old) = (IVec2::from(pos.map(i32::from)), self.stamps[stamp as usize]);
            let rect = Rect::between(edge(pos), edge(pos + IVec2::from(old.size.map(i32::from))))
                .intersection(view);
            let rect = if rect.is_empty() { Rect::default() } else { rect };
            let [x, y] = [0, 1].map(|axis| {
                let within = |pixel: i32| (f64::from(pixel) + 0.5) / zoom - f64::from(pos[axis]);
                // The nudge keeps a first pixel whose middle is just on an edge within the
                // picture, and must not push the last one out.
                let room = f64::from(old.size[axis]) - within(rect.end()[axis] - 1);
                within(rect.pos()[axis]) - 0.5 + (room / 2.0).min(0.001)
            });
            let start = [0, 1].map(|it| {
                let (right, down) = (f64::from(old.right[it]), f64::from(old.down[it]));
                let way = right * x + down * y;
                // A flipped picture starts just short of its far edge.
                let way = if right + down < 0.0 { way.ceil() - 1.0 } else { way.floor() };
                old.start[it].wrapping_add(way as i32)
            });
            let [right, down] =
                [old.right, old.down].map(|step| step.map(|it| (f64::from(it) / zoom) as i32));
            let stamp =
                self.add_stamp(Stamp { size: narrow(rect.size()), start, right, down, ..old });
            self.marks[i] = Mark { pos: [rect.x as i16, rect.y as i16], stamp };
        }
    }

    /// Orders the marks by depth, and within one as they were drawn.
    pub fn sort(&mut self) {
        let len = self.marks.len() as u32;
        if let Some(run) = self.runs.last_mut() {
            run.end = len;
        }
        self.runs.retain(|run| run.start < run.end);
        if !self.runs.is_sorted() {
            self.runs.sort_unstable();
            self.spare.clear();
            for run in &self.runs {
                self.spare.extend_from_slice(&self.marks[run.start as usize..run.end as usize]);
            }
            std::mem::swap(&mut self.marks, &mut self.spare);
        }
    }
}
