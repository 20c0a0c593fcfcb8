use std::ops::Range;

/// A sort that takes linear time, with the buffers that it needs.
#[derive(Default)]
pub(super) struct Radix {
    spare: Vec<u64>,
    starts: Vec<u32>,
}

impl Radix {
    /// Sorts `items`, which have no bit set above `bits`, by those bits. Equal ones keep their
    /// order if that is also the order of their lower bits.
    pub fn sort(&mut self, items: &mut Vec<u64>, bits: Range<u32>) {
        if items.len() < 64 {
            return items.sort_unstable();
        }
        let widest = (items.len().ilog2() + 2).min(17);
        let digit =
            (bits.len() as u32).div_ceil((bits.len() as u32).div_ceil(widest).max(1)).max(1);
        self.spare.resize(items.len(), 0);
        for shift in bits.step_by(digit as usize) {
            self.starts.clear();
            self.starts.resize(1 << digit, 0);
            let (starts, spare) = (&mut self.starts[..], &mut self.spare[..]);
            let last = starts.len() - 1;
            let bucket = |item: u64| (item >> shift) as usize & last;
            items.iter().for_each(|&item| starts[bucket(item)] += 1);
            let mut total = 0;
            starts.iter_mut().for_each(|start| total += std::mem::replace(start, total));
            for &item in items.iter() {
                let start = &mut starts[bucket(item)];
                spare[*start as usize] = item;
                *start += 1;
            }
            std::mem::swap(items, &mut self.spare);
        }
    }
}
