//! How the players feel about the game: their faces, the celebration and the sound of the end.

use super::{Sound, View};
use crate::{Avatar, Lineup, words::Text};
use noughts_rules::{ByPlayer, DIRECTIONS, Game, Outcome, Player, Point, Variant};

/// A face reacts only to what has happened, so that it never gives a move away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Mood {
    #[default]
    Calm,
    Thinking,
    Pleased,
    Surprised,
    GoodLoser,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Celebration {
    /// Around the winner's face, for a game.
    Burst,
    /// Over the whole page, for a match, a champion or a puzzle.
    Confetti,
}

impl Mood {
    /// The value of `data-mood`.
    pub fn key(self) -> &'static str {
        self.into()
    }
}

impl View {
    pub(super) fn moods(&self, actor: Option<Player>) -> ByPlayer<Mood> {
        let game = &self.board.game;
        let is_setback = is_setback(game);
        ByPlayer::from_fn(|side| match self.outcome {
            Some(Outcome::Won(winner)) if winner != side => Mood::GoodLoser,
            Some(_) => Mood::Pleased,
            None if is_setback && game.position().to_play() == side => Mood::Surprised,
            None if is_setback => Mood::Pleased,
            None if actor == Some(side) && !game.moves().is_empty() => Mood::Thinking,
            None => Mood::Calm,
        })
    }

    /// The fanfare is for someone at this device. Anyone else's win sounds gentle.
    pub(super) fn celebrate_win(&mut self, lineup: &Lineup) {
        match self.outcome {
            Some(Outcome::Won(side)) if lineup[side].person().is_some() => {
                self.celebration = Some(Celebration::Burst)
            }
            Some(Outcome::Won(_)) => self.sound = Some(Sound::Lost),
            _ => {}
        }
    }

    /// Gives the cup to whoever has taken a match or a group's table.
    pub(crate) fn crown(&mut self, headline: Text, winner: Option<Avatar>, is_here: bool) {
        (self.status.headline, self.status.has_trophy) = (headline, true);
        (self.status.portrait, self.status.mood) = (winner, Mood::Pleased);
        if is_here {
            (self.celebration, self.sound) = (Some(Celebration::Confetti), Some(Sound::MatchWon));
        }
    }

    /// Stones stay stones, and two players with one face keep X and O.
    pub(crate) fn use_faces_as_marks(&mut self) {
        let Some([first, second]) = &self.cards else { return };
        let face = |side| if first.mark == side { first } else { second }.seat.avatar();
        let faces = ByPlayer::from_fn(face);
        self.board.faces = (!self.board.stones && faces.x != faces.o).then_some(faces);
    }

    /// With faces for marks, each card keeps its colour when the sides swap.
    pub fn swaps_colours(&self) -> bool {
        self.board.faces.is_some()
            && self.cards.as_ref().is_some_and(|[first, _]| first.mark == Player::O)
    }
}

/// Whether the last move took a small board, or the cell that the other side needed for a line.
fn is_setback(game: &Game) -> bool {
    let (Some(&last), position) = (game.moves().last(), game.position()) else { return false };
    match game.ruleset().variant() {
        Variant::Misere => false,
        Variant::Ultimate => position
            .small_boards()
            .iter()
            .any(|board| board.contains(last) && matches!(board.outcome, Some(Outcome::Won(_)))),
        _ => DIRECTIONS.into_iter().any(|direction| {
            let marks: usize =
                [1, -1].map(|sign| run_from(game, last, direction, sign)).iter().sum();
            marks + 1 >= game.ruleset().length()
        }),
    }
}

/// How many marks of the side to move lie in a row next to `from`.
fn run_from(game: &Game, from: Point, direction: (i32, i32), sign: i32) -> usize {
    let position = game.position();
    let points = (1..).map_while(|times| game.ruleset().step(from, direction, sign * times));
    points.take_while(|&point| position.mark(point) == Some(position.to_play())).count()
}
