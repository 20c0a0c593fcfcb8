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
    pub page: u32,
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
            right: [TEXEL, 0],
            down: [0, TEXEL],
        }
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
