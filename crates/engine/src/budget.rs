//! Limits on time and work, which every search checks as it goes.

/// A clock gives the milliseconds since any fixed moment.
pub type Clock<'a> = &'a dyn Fn() -> f64;

/// Says whether to stop now, given the number of nodes so far.
pub type Interrupt<'a> = &'a dyn Fn(u64) -> bool;

/// The budget ran out before there was an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spent;

/// How much work may still be done, in nodes and in time.
pub struct Budget<'a> {
    clock: Clock<'a>,
    interrupt: Interrupt<'a>,
    /// The nodes that the whole had spent when this portion of it began.
    earlier_nodes: u64,
    deadline: f64,
    /// When the answer is due. A portion keeps that of the whole.
    due: f64,
    /// The clock's latest reading.
    now: f64,
    node_limit: u64,
    nodes: u64,
    /// Work since the clock was last read, in nodes.
    unclocked: u32,
}

impl<'a> Budget<'a> {
    pub fn time(ms: f64, clock: Clock<'a>) -> Self {
        let now = clock();
        let deadline = now + ms;
        Self {
            clock,
            interrupt: &|_| false,
            earlier_nodes: 0,
            deadline,
            due: deadline,
            now,
            node_limit: u64::MAX,
            nodes: 0,
            unclocked: 0,
        }
    }

    /// A budget that no clock affects, so that its results repeat on every machine.
    pub fn work(nodes: u64) -> Self {
        Self::watched(nodes, &|| 0.0)
    }

    /// Like [`Self::work`], but it reads `clock` as it goes, so that its owner can see progress.
    pub fn watched(nodes: u64, clock: Clock<'a>) -> Self {
        Self { node_limit: nodes, ..Self::time(f64::INFINITY, clock) }
    }

    /// The same budget, which also ends when `interrupt` says. That is asked as often as the clock is read.
    #[must_use]
    pub fn until(self, interrupt: Interrupt<'a>) -> Self {
        Self { interrupt, ..self }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Whether `ms` of work that cannot be interrupted would end before the answer is due.
    pub(crate) fn has_time_for(&self, ms: f64) -> bool {
        self.now + ms < self.due
    }

    /// Counts one node.
    #[inline]
    pub(crate) fn spend(&mut self) -> Result<(), Spent> {
        self.spend_slow(1)
    }

    /// Counts one node that takes as long as `weight` usual ones, so the clock is read sooner.
    #[inline]
    pub(crate) fn spend_slow(&mut self, weight: u32) -> Result<(), Spent> {
        const NODES_PER_CLOCK_READING: u32 = 512;
        if self.nodes >= self.node_limit {
            return Err(Spent);
        }
        self.nodes += 1;
        self.unclocked += weight;
        if self.unclocked >= NODES_PER_CLOCK_READING {
            self.unclocked = 0;
            self.now = (self.clock)();
            if self.is_over_at(self.now) {
                self.node_limit = self.nodes;
            }
        }
        Ok(())
    }

    /// Runs `task` on at most this share of what is left, and at most this many nodes.
    pub fn portion<T>(
        &mut self,
        share: f64,
        most_nodes: u64,
        task: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let now = (self.clock)();
        let left =
            if self.is_over_at(now) { 0 } else { self.node_limit.saturating_sub(self.nodes) };
        let mut part = Self {
            clock: self.clock,
            interrupt: self.interrupt,
            earlier_nodes: self.earlier_nodes + self.nodes,
            deadline: now + (self.deadline - now) * share,
            due: self.due,
            now,
            node_limit: ((left as f64 * share) as u64).min(most_nodes),
            nodes: 0,
            unclocked: 0,
        };
        let result = task(&mut part);
        self.nodes += part.nodes;
        self.now = part.now;
        result
    }

    fn is_over_at(&self, now: f64) -> bool {
        now >= self.deadline || (self.interrupt)(self.earlier_nodes + self.nodes)
    }

    /// Allows at most this many more nodes.
    pub fn tighten(&mut self, nodes: u64) {
        self.node_limit = self.node_limit.min(self.nodes.saturating_add(nodes));
    }

    /// Runs `task` on up to this many nodes, whatever is left here, and counts those that it used.
    pub(crate) fn with_own_limit<T>(&mut self, nodes: u64, task: impl FnOnce(&mut Self) -> T) -> T {
        let mut work = Self::work(nodes);
        let result = task(&mut work);
        self.add(work.nodes());
        result
    }

    /// Records work that was done on another budget.
    pub(crate) fn add(&mut self, nodes: u64) {
        self.nodes += nodes;
    }
}
