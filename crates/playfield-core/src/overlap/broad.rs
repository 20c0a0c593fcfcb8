use super::radix::Radix;
use crate::Rect;
use crate::with_simd;
use fearless_simd::{i32x8, prelude::*};
use glam::IVec2;

/// Lists the overlapping pairs among many boxes, in time that grows with the boxes and the pairs.
///
/// A playfield has one of its own. Use this for boxes that are not sprites.
///
/// ```
/// # use playfield_core::{BroadPhase, Rect};
/// let boxes = [Rect::new(0, 0, 9, 9), Rect::new(50, 0, 9, 9), Rect::new(8, 8, 9, 9)];
/// assert_eq!(BroadPhase::default().pairs(&boxes), [[0, 2]]);
/// ```
// A box has an entry in each horizontal band that it reaches. Entries are sorted by band and x,
// and each is tested against those after it, eight at a time.
#[derive(Default)]
pub struct BroadPhase {
    /// The key in the high half; the box's index and `CONTINUED` in the low one.
    entries: Vec<u64>,
    radix: Radix,
    /// The sorted entries: key, index, left, right, top, bottom.
    columns: [Vec<i32>; 6],
    /// The first and the second of each pair. They only grow; the rest is spare room.
    halves: [Vec<i32>; 2],
    pairs: Vec<[u32; 2]>,
}

const LANES: usize = 8;
/// Marks the entry of a box that began in a higher band. Two such were paired there already.
const CONTINUED: u64 = 1 << 31;

impl BroadPhase {
    /// Each pair of `boxes` that overlap, once, by index, in an order that depends only on them.
    pub fn pairs(&mut self, boxes: &[Rect]) -> &[[u32; 2]] {
        self.pairs_but(boxes, |_| false)
    }

    /// The same, but for the pairs in which both boxes are `passive`.
    pub(super) fn pairs_but(
        &mut self,
        boxes: &[Rect],
        passive: impl Fn(usize) -> bool,
    ) -> &[[u32; 2]] {
        if boxes.len() < 2 {
            return &[];
        }
        with_simd!(simd => {
            let keys = Keys::new(boxes);
            let used = self.list_entries(boxes, &keys, passive);
            self.radix.sort(&mut self.entries, 32..64 - used.leading_zeros());
            self.fill_columns(boxes);
            let found = self.sweep(simd, &keys);
            let both = self.halves[0][..found].iter().zip(&self.halves[1][..found]);
            self.pairs.clear();
            self.pairs.extend(both.map(|(a, b)| [(a & i32::MAX) as u32, (b & i32::MAX) as u32]));
        });
        &self.pairs
    }

    /// Returns the bits that a key can have.
    #[inline(always)]
    fn list_entries(
        &mut self,
        boxes: &[Rect],
        keys: &Keys,
        passive: impl Fn(usize) -> bool,
    ) -> u32 {
        // As a local, its address and length stay in registers.
        let (mut entries, mut len, mut used) = (std::mem::take(&mut self.entries), 0, 0);
        entries.resize(entries.len().max(2 * boxes.len()), 0);
        for (i, rect) in boxes.iter().enumerate().filter(|(_, rect)| !rect.is_empty()) {
            let (first, side) = (keys.band(rect.y), if passive(i) { keys.passive } else { 0 });
            let (more, key) =
                ((keys.band(rect.bottom() - 1) - first) as usize, side | keys.key(first, rect.x));
            let entry = |below: usize| {
                (u64::from(key) + ((below as u64) << keys.column_bits)) << 32 | i as u64
            };
            if more > 1 {
                entries.resize(entries.len().max(len + more + 2 * (boxes.len() - i)), 0);
                (2..=more).for_each(|below| entries[len + below] = entry(below) | CONTINUED);
            }
            // The second is written either way: a branch on it would often be mispredicted.
            entries[len..len + 2].copy_from_slice(&[entry(0), entry(1) | CONTINUED]);
            (len, used) = (len + 1 + more, used | side);
        }
        entries.truncate(len);
        self.entries = entries;
        used | (keys.passive - 1)
    }

    #[inline(always)]
    fn fill_columns(&mut self, boxes: &[Rect]) {
        let len = self.entries.len();
        for column in &mut self.columns {
            column.resize(len + LANES, 0);
            column[len..].fill(i32::MAX);
        }
        // Sliced one by one, the columns are known to be equally long.
        let [key, index, left, right, top, bottom] = &mut self.columns;
        let (left, right, top, bottom) =
            (&mut left[..len], &mut right[..len], &mut top[..len], &mut bottom[..len]);
        for (i, &entry) in self.entries.iter().enumerate() {
            Rect { x: left[i], y: top[i], w: right[i], h: bottom[i] } =
                boxes[(entry & (CONTINUED - 1)) as usize];
        }
        for (ends, starts) in [(right, left), (bottom, top)] {
            ends.iter_mut().zip(starts).for_each(|(end, start)| *end = start.saturating_add(*end));
        }
        for ((key, index), &entry) in key.iter_mut().zip(index).zip(&self.entries) {
            (*key, *index) = ((entry >> 32) as i32, entry as i32);
        }
    }

    #[inline(always)]
    fn sweep<S: Simd>(&mut self, simd: S, keys: &Keys) -> usize {
        let (len, passive) = (self.entries.len(), keys.passive as i32);
        let ([a, b, c, d, e, f], end) = (&self.columns, len + LANES);
        let columns = [&a[..end], &b[..end], &c[..end], &d[..end], &e[..end], &f[..end]];
        let [key, _, _, right, ..] = columns;
        let mut out = Pairs { halves: std::mem::take(&mut self.halves), len: 0 };
        let last_key = |i: usize| keys.key(keys.band_of(key[i] as u32), right[i] - 1) as i32;
        let actives = key.partition_point(|&key| key < passive);
        for i in 0..actives {
            out.test(simd, columns, i, i + 1, last_key(i));
        }
        if actives < len && actives > 0 {
            let mut from = actives;
            for i in 0..actives {
                from += key[from..].iter().take_while(|&&other| other < key[i] | passive).count();
                out.test(simd, columns, i, from, last_key(i) | passive);
            }
            from = 0;
            for i in actives..len {
                from += key[from..].iter().take_while(|&&other| other <= key[i] - passive).count();
                out.test(simd, columns, i, from, last_key(i));
            }
        }
        self.halves = out.halves;
        out.len
    }
}

struct Pairs {
    halves: [Vec<i32>; 2],
    len: usize,
}

#[cold]
fn grown(mut halves: [Vec<i32>; 2], len: usize) -> [Vec<i32>; 2] {
    halves.iter_mut().for_each(|half| half.resize(2 * len + LANES, 0));
    halves
}

impl Pairs {
    /// Pairs entry `i` with those from `from` up to `last_key` that it overlaps.
    #[inline(always)]
    fn test<S: Simd>(
        &mut self,
        simd: S,
        columns: [&[i32]; 6],
        i: usize,
        mut from: usize,
        last_key: i32,
    ) {
        let [key, index, left, right, top, bottom] = columns;
        let splat = |value: i32| i32x8::splat(simd, value);
        let (me, my_left, my_right, my_top, my_bottom) =
            (splat(index[i]), splat(left[i]), splat(right[i]), splat(top[i]), splat(bottom[i]));
        loop {
            if self.halves[0].len() < self.len + LANES {
                self.halves = grown(std::mem::take(&mut self.halves), self.len);
            }
            let load = |column: &[i32]| i32x8::from_slice(simd, &column[from..from + LANES]);
            let others = load(index);
            let hit = load(key).simd_le(last_key)
                & (others & me).simd_ge(0)
                & load(left).simd_lt(my_right)
                & load(right).simd_gt(my_left)
                & load(top).simd_lt(my_bottom)
                & load(bottom).simd_gt(my_top);
            me.store_slice(&mut self.halves[0][self.len..self.len + LANES]);
            others.compress(hit).store_slice(&mut self.halves[1][self.len..self.len + LANES]);
            self.len += hit.to_bitmask().count_ones() as usize;
            from += LANES;
            if key[from - 1] > last_key {
                return;
            }
        }
    }
}

/// How a place becomes a sort key: the passive bit, then the band, then the column.
struct Keys {
    origin: IVec2,
    band_shift: u32,
    column_shift: u32,
    column_bits: u32,
    passive: u32,
}

impl Keys {
    #[inline(always)]
    fn new(boxes: &[Rect]) -> Self {
        // Lane by lane over x, y, width and height, which the compiler makes SIMD.
        let (mut least, mut most, mut sums) = ([i32::MAX; 4], [i32::MIN; 4], [0_u64; 4]);
        for &Rect { x, y, w, h } in boxes {
            for (lane, value) in [x, y, w, h].into_iter().enumerate() {
                (least[lane], most[lane]) = (least[lane].min(value), most[lane].max(value));
                sums[lane] += value.max(0) as u64;
            }
        }
        let (min, [_, _, widths, heights]) = (IVec2::new(least[0], least[1]), sums);
        let max = IVec2::new(most[0], most[1])
            .saturating_add(IVec2::new(most[2], most[3]).max(IVec2::ZERO));
        let bits = |extent: u64| u64::BITS - extent.leading_zeros();
        let [wide, tall] = [0, 1].map(|axis| bits(max[axis].abs_diff(min[axis]).into()));
        // Bands of a few boxes' height keep the entries near one for each box.
        let band_shift = bits(3 * heights / boxes.len() as u64).clamp(tall.saturating_sub(15), 31);
        let band_bits = tall.saturating_sub(band_shift);
        let column_shift = bits(widths / boxes.len() as u64 / 3);
        let column_shift = column_shift.clamp(wide.saturating_sub(29 - band_bits), 31);
        let column_bits = wide.saturating_sub(column_shift);
        let passive = 1 << (band_bits + column_bits);
        Self { origin: min, band_shift, column_shift, column_bits, passive }
    }

    #[inline]
    fn band(&self, y: i32) -> u32 {
        y.wrapping_sub(self.origin.y) as u32 >> self.band_shift
    }

    #[inline]
    fn band_of(&self, key: u32) -> u32 {
        (key & (self.passive - 1)) >> self.column_bits
    }

    #[inline]
    fn key(&self, band: u32, x: i32) -> u32 {
        band << self.column_bits | x.wrapping_sub(self.origin.x) as u32 >> self.column_shift
    }
}
