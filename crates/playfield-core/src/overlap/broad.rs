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
    /// Pairs laid end to end. It only grows; the rest is spare room.
    pairs: Vec<i32>,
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
        let found = with_simd!(simd => {
            let keys = Keys::new(boxes);
            let used = self.list_entries(boxes, &keys, passive);
            self.radix.sort(&mut self.entries, 32..64 - used.leading_zeros());
            self.fill_columns(boxes);
            self.sweep(simd, &keys)
        });
        bytemuck::cast_slice(&self.pairs[..found])
    }

    /// Returns the bits that a key can have.
    #[inline(always)]
    fn list_entries(
        &mut self,
        boxes: &[Rect],
        keys: &Keys,
        passive: impl Fn(usize) -> bool,
    ) -> u32 {
        let (mut len, mut used) = (0, 0);
        self.entries.resize(self.entries.len().max(2 * boxes.len()), 0);
        for (i, rect) in boxes.iter().enumerate().filter(|(_, rect)| !rect.is_empty()) {
            let (first, side) = (keys.band(rect.y), if passive(i) { keys.passive } else { 0 });
            let (more, key) =
                ((keys.band(rect.bottom() - 1) - first) as usize, side | keys.key(first, rect.x));
            let entry = |below: usize| {
                (u64::from(key) + ((below as u64) << keys.column_bits)) << 32 | i as u64
            };
            if more > 1 {
                self.entries.resize(self.entries.len().max(len + more + 2 * (boxes.len() - i)), 0);
                (2..=more).for_each(|below| self.entries[len + below] = entry(below) | CONTINUED);
            }
            // The second is written either way: a branch on it would often be mispredicted.
            self.entries[len..len + 2].copy_from_slice(&[entry(0), entry(1) | CONTINUED]);
            (len, used) = (len + 1 + more, used | side);
        }
        self.entries.truncate(len);
        used | (keys.passive - 1)
    }

    #[inline(always)]
    fn fill_columns(&mut self, boxes: &[Rect]) {
        let len = self.entries.len();
        let [key, index, left, right, top, bottom] = self.columns.each_mut().map(|column| {
            column.resize(len + LANES, 0);
            column[len..].fill(i32::MAX);
            &mut column[..len]
        });
        for (i, &entry) in self.entries.iter().enumerate() {
            let rect = boxes[(entry & (CONTINUED - 1)) as usize];
            (key[i], index[i]) = ((entry >> 32) as i32, entry as i32);
            (left[i], right[i], top[i], bottom[i]) = (rect.x, rect.right(), rect.y, rect.bottom());
        }
    }

    #[inline(always)]
    fn sweep<S: Simd>(&mut self, simd: S, keys: &Keys) -> usize {
        let (len, passive) = (self.entries.len(), keys.passive as i32);
        let columns = self.columns.each_ref().map(|column| &column[..len + LANES]);
        let [key, _, _, right, ..] = columns;
        let mut out = Pairs { pairs: &mut self.pairs, len: 0 };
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
        out.len
    }
}

struct Pairs<'a> {
    pairs: &'a mut Vec<i32>,
    len: usize,
}

impl Pairs<'_> {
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
        loop {
            if self.pairs.len() < self.len + 2 * LANES {
                self.pairs.resize(2 * self.len + 2 * LANES, 0);
            }
            let load = |column: &[i32]| i32x8::from_slice(simd, &column[from..from + LANES]);
            let others = load(index);
            let hit = load(key).simd_le(last_key)
                & (others & index[i]).simd_ge(0)
                & load(left).simd_lt(right[i])
                & load(right).simd_gt(left[i])
                & load(top).simd_lt(bottom[i])
                & load(bottom).simd_gt(top[i]);
            let me = i32x8::splat(simd, index[i] & i32::MAX);
            let (low, high) = me.interleave((others & i32::MAX).compress(hit));
            let room = &mut self.pairs[self.len..self.len + 2 * LANES];
            low.store_slice(&mut room[..LANES]);
            high.store_slice(&mut room[LANES..]);
            self.len += 2 * hit.to_bitmask().count_ones() as usize;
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
