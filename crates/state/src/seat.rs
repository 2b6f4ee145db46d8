use noughts_rules::Level;

/// Who plays one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Seat {
    Human,
    Computer(Level),
}

impl Seat {
    pub fn key(self) -> &'static str {
        self.level().map_or("human", Level::key)
    }

    pub fn from_key(key: &str) -> Option<Self> {
        if key == "human" { Some(Self::Human) } else { key.parse().ok().map(Self::Computer) }
    }

    pub fn level(self) -> Option<Level> {
        match self {
            Self::Human => None,
            Self::Computer(level) => Some(level),
        }
    }
}
