//! The games. Each is a file that answers [`Rules`], and a line in the list below.

mod gravity;
mod in_a_row;
mod interface;
mod misere;
mod renju;
mod ultimate;
mod vanishing;

pub(super) use interface::Rules;
pub use interface::{Boards, Size};
pub use ultimate::SmallBoard;

/// Makes the enum, its list and its dispatch from one line for each game.
macro_rules! variants {
    ($($(#[$doc:meta])* $name:ident => $rules:expr,)*) => {
        /// Which game is played. Later releases may add more.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Variant {
            $($(#[$doc])* $name,)*
        }

        impl Variant {
            /// Every game.
            pub const ALL: &[Self] = &[$(Self::$name),*];

            pub(super) fn rules(self) -> &'static dyn Rules {
                match self {
                    $(Self::$name => &$rules,)*
                }
            }
        }
    };
}

variants! {
    /// A line of the winning length or longer wins.
    Free => in_a_row::InARow(super::Rule::Free),
    /// Only a line of exactly the winning length wins.
    Exact => in_a_row::InARow(super::Rule::Exact),
    /// A mark falls to the lowest free cell of its column.
    Gravity => gravity::Gravity,
    /// A player's fourth mark removes their oldest.
    Vanishing => vanishing::Vanishing,
    /// Nine small boards, of which three in a row win.
    Ultimate => ultimate::Ultimate,
    /// Whoever completes a line loses.
    Misere => misere::Misere,
    /// Five in a row, where X may not make an overline, a double four or a double three.
    Renju => renju::Renju,
}

impl Variant {
    /// Its name after `rule=`.
    pub fn key(self) -> &'static str {
        self.rules().key()
    }

    /// The game with this [`Self::key`].
    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|variant| variant.key() == key)
    }

    /// Every key, for a message: `free, exact, gravity`.
    pub fn keys() -> String {
        Self::ALL.iter().map(|variant| variant.key()).collect::<Vec<_>>().join(", ")
    }

    /// The boards that it is played on.
    pub fn boards(self) -> Boards {
        self.rules().boards()
    }

    /// Whether gomoku is played by this rule: free, exactly five or Renju.
    pub fn is_gomoku_rule(self) -> bool {
        matches!(self, Self::Free | Self::Exact | Self::Renju)
    }

    /// Whether marks may be placed before the first move.
    pub fn can_be_set_up(self) -> bool {
        self.rules().can_be_set_up()
    }
}
