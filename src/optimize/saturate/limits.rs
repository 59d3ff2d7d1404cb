//! The size of the search at each level of effort.

/// How many levels of ops around a match belong to its window.
#[derive(Clone, Copy)]
pub(super) struct Radius {
    pub producers: u8,
    pub users: u8,
}

#[derive(Clone, Copy)]
pub(super) struct Limits {
    /// That of a short match. `None` takes in all ops.
    pub radius: Option<Radius>,
    pub window_ops: usize,
    /// How many turns the `~>` rules get.
    pub iterations: usize,
    /// The most nodes that rules may add for each op of the window, beside [`SPARE_NODES`].
    pub nodes_per_op: usize,
    /// The steps of exact search that extraction may take.
    pub search_steps: usize,
    /// How often to look again at what the last round changed.
    pub rounds: usize,
}

/// The nodes that rules may add to even the smallest window.
pub(super) const SPARE_NODES: usize = 32;

impl Limits {
    pub const NORMAL: Self = Self {
        radius: Some(Radius { producers: 2, users: 4 }),
        window_ops: 96,
        iterations: 2,
        nodes_per_op: 2,
        search_steps: 0,
        rounds: 1,
    };

    pub const HIGH: Self = Self {
        radius: None,
        window_ops: 512,
        iterations: 24,
        nodes_per_op: 16,
        search_steps: 20_000,
        rounds: 3,
    };
}
