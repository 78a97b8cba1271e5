//! Points in real time, known only within bounds.
//!
//! Each moment lies some bounded time after its parent. Two moments are compared from their nearest
//! common ancestor, so that lateness they share cancels out: two timers set by one late callback
//! are both late, and still run in deadline order.

use super::clock::Micros;

/// They are ordered by when they were made, not by time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment(u32);

#[derive(Clone, Copy, Default)]
struct Link {
    parent: Moment,
    /// A far ancestor, placed so that any ancestor is a logarithmic number of hops away.
    jump: Moment,
    depth: u32,
    earliest: Micros,
    latest: Micros,
}

#[derive(Clone)]
pub struct Moments(Vec<Link>);

impl Default for Moments {
    fn default() -> Self {
        Moments(vec![Link::default()])
    }
}

impl Moments {
    pub fn after(&mut self, parent: Moment, least: Micros, most: Micros) -> Moment {
        let above = self.link(parent);
        let far = self.link(above.jump);
        let evenly_spaced = above.depth - far.depth == far.depth - self.link(far.jump).depth;
        self.0.push(Link {
            parent,
            jump: if evenly_spaced { far.jump } else { parent },
            depth: above.depth + 1,
            earliest: above.earliest.saturating_add(least),
            latest: above.latest.saturating_add(most),
        });
        Moment(self.0.len() as u32 - 1)
    }

    /// The moment that will be made next.
    pub fn next(&self) -> Moment {
        Moment(self.0.len() as u32)
    }

    /// The greatest possible value of `to - from`. It is negative if `to` surely comes first.
    pub fn longest_gap(&self, from: Moment, to: Moment) -> Micros {
        let shared = self.link(self.common_ancestor(from, to));
        (self.link(to).latest - shared.latest) - (self.link(from).earliest - shared.earliest)
    }

    /// Whether the chain that leads to `a` parted from the one that leads to `b` by being started first.
    pub fn branches_first(&self, a: Moment, b: Moment) -> bool {
        let depth = self.link(self.common_ancestor(a, b)).depth + 1;
        self.ancestor_at(depth, a).0 < self.ancestor_at(depth, b).0
    }

    fn ancestor_at(&self, depth: u32, mut moment: Moment) -> Moment {
        while self.link(moment).depth > depth {
            let Link { parent, jump, .. } = self.link(moment);
            moment = if self.link(jump).depth >= depth { jump } else { parent };
        }
        moment
    }

    fn common_ancestor(&self, mut a: Moment, mut b: Moment) -> Moment {
        while a != b {
            let (left, right) = (self.link(a), self.link(b));
            if left.depth < right.depth {
                (a, b) = (b, a);
            } else if left.depth > right.depth {
                a = if self.link(left.jump).depth >= right.depth { left.jump } else { left.parent };
            } else if left.jump == right.jump {
                (a, b) = (left.parent, right.parent);
            } else {
                (a, b) = (left.jump, right.jump);
            }
        }
        a
    }

    fn link(&self, moment: Moment) -> Link {
        self.0[moment.0 as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shared_lateness_cancels_and_separate_lateness_adds_up() {
        let mut moments = Moments::default();
        let mut chain = |from, length| (0..length).fold(from, |at, _| moments.after(at, 10, 12));
        let fork = chain(Moment::default(), 100);
        let (short, long) = (chain(fork, 5), chain(fork, 37));
        assert_eq!(moments.longest_gap(short, long), 37 * 12 - 5 * 10);
        assert_eq!(moments.longest_gap(long, short), 5 * 12 - 37 * 10);
        assert!(moments.branches_first(short, long) && !moments.branches_first(long, short));
    }
}
