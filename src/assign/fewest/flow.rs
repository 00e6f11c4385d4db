//! The cheapest maximum flow through a network: Dinic's algorithm along shortest paths.

use std::collections::VecDeque;

pub(super) const SOURCE: usize = 0;
pub(super) const SINK: usize = 1;
pub(super) const UNLIMITED: u64 = u64::MAX;

const UNREACHED: i32 = i32::MAX;

struct Arc {
    head: usize,
    room: u64,
    cost: i32,
}

/// Arcs come in pairs: `arc ^ 1` is the way back, with as much room as `arc` has flow.
pub(super) struct Network {
    arcs: Vec<Arc>,
    /// By node.
    leaving: Vec<Vec<usize>>,
}

#[derive(Default)]
pub(super) struct Flow {
    pub amount: u64,
    pub cost: u64,
}

impl Network {
    pub fn new(nodes: usize) -> Self {
        Self {
            arcs: Vec::new(),
            leaving: vec![Vec::new(); nodes],
        }
    }

    pub fn connect(&mut self, from: usize, to: usize, room: u64, cost: u8) {
        let cost = i32::from(cost);
        for (tail, head, room, cost) in [(from, to, room, cost), (to, from, 0, -cost)] {
            self.leaving[tail].push(self.arcs.len());
            self.arcs.push(Arc { head, room, cost });
        }
    }

    /// Sends as much more as will fit, as cheaply as it can.
    pub fn fill(&mut self) -> Flow {
        let mut flow = Flow::default();
        loop {
            let prices = self.prices();
            if prices[SINK] == UNREACHED {
                return flow;
            }
            while let Some(depths) = self.depths(&prices) {
                let amount = self.block(&prices, &depths);
                flow.amount += amount;
                flow.cost += amount * u64::from(prices[SINK].unsigned_abs());
            }
        }
    }

    /// By node, whether the source can still reach it. After [`Self::fill`] this is a minimum cut.
    pub fn reachable(&self) -> Vec<bool> {
        let prices = self.prices();
        prices.iter().map(|&price| price != UNREACHED).collect()
    }

    /// By node, the cost of the cheapest path to it (Bellman–Ford).
    fn prices(&self) -> Vec<i32> {
        let mut prices = vec![UNREACHED; self.leaving.len()];
        let mut queued = vec![false; self.leaving.len()];
        let mut queue = VecDeque::from([SOURCE]);
        prices[SOURCE] = 0;
        while let Some(node) = queue.pop_front() {
            queued[node] = false;
            for &arc in &self.leaving[node] {
                let Arc { head, room, cost } = self.arcs[arc];
                if room > 0 && prices[node] + cost < prices[head] {
                    prices[head] = prices[node] + cost;
                    if !std::mem::replace(&mut queued[head], true) {
                        queue.push_back(head);
                    }
                }
            }
        }
        prices
    }

    /// Where the arc leads, if it has room and lies on a cheapest path.
    fn follow(&self, node: usize, arc: usize, prices: &[i32]) -> Option<usize> {
        let Arc { head, room, cost } = self.arcs[arc];
        (room > 0 && prices[node] + cost == prices[head]).then_some(head)
    }

    /// By node, the fewest arcs on a cheapest path to it; `None` if there is none to the sink.
    fn depths(&self, prices: &[i32]) -> Option<Vec<i32>> {
        let mut depths = vec![UNREACHED; self.leaving.len()];
        let mut queue = VecDeque::from([SOURCE]);
        depths[SOURCE] = 0;
        while let Some(node) = queue.pop_front() {
            let arcs = self.leaving[node].iter();
            for head in arcs.filter_map(|&arc| self.follow(node, arc, prices)) {
                if depths[head] == UNREACHED {
                    depths[head] = depths[node] + 1;
                    queue.push_back(head);
                }
            }
        }
        (depths[SINK] != UNREACHED).then_some(depths)
    }

    /// Sends flow until every path that goes one deeper at each arc is blocked. The search keeps
    /// its own stack, because a path can pass through every node.
    fn block(&mut self, prices: &[i32], depths: &[i32]) -> u64 {
        let mut tried = vec![0; self.leaving.len()];
        let mut path: Vec<usize> = Vec::new();
        let mut sent = 0;
        loop {
            let node = path.last().map_or(SOURCE, |&arc| self.arcs[arc].head);
            if node == SINK {
                sent += self.send(&path);
                path.clear();
            } else if let Some(&arc) = self.leaving[node].get(tried[node]) {
                match self.follow(node, arc, prices) {
                    Some(head) if depths[head] == depths[node] + 1 => path.push(arc),
                    _ => tried[node] += 1,
                }
            } else if let Some(dead_end) = path.pop() {
                tried[self.arcs[dead_end ^ 1].head] += 1;
            } else {
                return sent;
            }
        }
    }

    fn send(&mut self, path: &[usize]) -> u64 {
        let rooms = path.iter().map(|&arc| self.arcs[arc].room);
        let amount = rooms.fold(UNLIMITED, u64::min);
        for &arc in path {
            self.arcs[arc].room -= amount;
            self.arcs[arc ^ 1].room += amount;
        }
        amount
    }
}
