use crate::{
    board::BoardView,
    words::{Text, coach, names::Subject, say},
};
use noughts_protocol::Judgement;
use noughts_rules::Player;

/// Who was winning after each move of a review or a study.
#[derive(Clone, Debug, PartialEq)]
pub struct Graph {
    /// One for each position, where it has been judged.
    pub bars: Vec<Option<Bar>>,
    /// The positions that a flawed move led to.
    pub flaws: Vec<usize>,
    /// The number of moves on the board.
    pub shown: usize,
    pub stones: bool,
    /// The position shown, for screen readers.
    pub spoken: Text,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bar {
    /// How far X's chance of winning is above even, from -50 to 50 percent.
    pub lead: i32,
    pub is_proved: bool,
}

impl Graph {
    pub(crate) fn new(
        board: &BoardView,
        judgements: Vec<Option<Judgement>>,
        flaws: Vec<usize>,
        subject: impl Fn(Player) -> Subject,
    ) -> Self {
        let (game, shown) = (&board.game, board.game.moves().len());
        let bar = |(moves, judged): (usize, &Option<Judgement>)| {
            let sign = if game.side_after(moves) == Player::X { 1 } else { -1 };
            judged.map(|judged| Bar {
                lead: sign * (judged.chance as i32 - 50),
                is_proved: judged.value.is_some(),
            })
        };
        let spoken = judgements.get(shown).copied().flatten().map(|judged| {
            say!("standing", number = shown, outlook = coach::outlook(game, judged, subject))
        });
        let bars = judgements.iter().enumerate().map(bar).collect();
        Self { bars, flaws, shown, stones: board.stones, spoken: spoken.unwrap_or_default() }
    }

    /// What is said of the move with this number, if it is flawed. It is as certain as the proofs.
    pub fn verdict(&self, number: usize) -> Option<Text> {
        let is_proved = |moves: usize| self.bars[moves].is_some_and(|bar| bar.is_proved);
        self.flaws.contains(&number).then(|| match is_proved(number - 1) && is_proved(number) {
            true => say!("mistake"),
            false => say!("mistake-probably"),
        })
    }
}
