//! The remark under the play screen's headline.

use super::Play;
use crate::{
    Card, Feedback, Library, Lineup, Unscored,
    screens::Screen,
    words::{Text, coach, matches, names, records, say, swap2},
};
use noughts_rules::{Level, Player, Value};

/// The one thing most worth saying about the game just now.
pub(super) fn on_game(
    play: &Play,
    library: &Library,
    feedback: &Feedback,
    is_thinking: bool,
) -> Option<Text> {
    let (game, lineup) = (play.game(), play.lineup(library));
    let stones = library.settings().shows_stones(game.ruleset());
    let is_too_long =
        game.moves().last().is_some_and(|&last| game.position().is_in_overlong_run(last));
    if let Some(end) = play.early_end() {
        let after = play
            .record()
            .unscored
            .and_then(why_unscored)
            .or_else(|| on_match(play, &lineup, library));
        return Some(Text::joined([records::early_end(end, &lineup)].into_iter().chain(after)));
    }
    play.draw_offer
        .map(|_| say!("draw-offered"))
        .or_else(|| swap2::remark(play.record(), game, &lineup, stones, is_thinking))
        .or_else(|| {
            (is_too_long && play.actor().is_some())
                .then(|| say!("too-long", length = game.ruleset().length()))
        })
        .or_else(|| coach::on_values(game, feedback))
        .or_else(|| game.position().is_dead().then(|| say!("nobody-can-win")))
        .or_else(|| play.record().unscored.and_then(why_unscored))
        .or_else(|| on_match(play, &lineup, library))
        .or_else(|| on_opening(play, &lineup, stones))
}

fn why_unscored(reason: Unscored) -> Option<Text> {
    match reason {
        Unscored::Trial => Some(say!("not-scored-copy")),
        Unscored::SetUp | Unscored::FromLink => Some(say!("not-scored-link")),
        Unscored::PlayersChanged => Some(say!("not-scored-players")),
        // Nobody expects a point for looking at a finished game.
        Unscored::PlayedElsewhere | Unscored::FarAway => None,
    }
}

/// Who is up next, how the match ended, another level to try, or who is one win from the match.
fn on_match(play: &Play, lineup: &Lineup, library: &Library) -> Option<Text> {
    if let Some(group) = play.group_at_board() {
        return group.who_is_up_next(library);
    }
    if let Some((level, run)) = play.level_to_offer(library) {
        return Some(match run {
            Value::Win => say!("offer-stronger", level = names::level(level)),
            _ => say!("offer-gentler", level = names::level(level)),
        });
    }
    let (current, tally) = (library.current_match(lineup.players()), play.tally(library));
    match current.winner(tally) {
        Some(card) if !play.has_just_won_match(library) => {
            Some(names::wins_match(lineup, lineup.mark(card)))
        }
        _ => matches::after_game(lineup, current, tally).filter(|_| play.actor().is_none()),
    }
}

fn on_opening(play: &Play, lineup: &Lineup, stones: bool) -> Option<Text> {
    let game = play.game();
    // Proved for the empty 3×3 board, by a test of every line of play, and claimed nowhere else.
    let faces_unbeatable = play.can_play()
        && lineup[game.position().to_play().other()].level() == Some(Level::Best)
        && game.ruleset().is_three_by_three()
        && game.ruleset().line_rule().is_some()
        && game.moves().len() <= 1;
    if faces_unbeatable {
        return Some(say!("unbeatable"));
    }
    let second_card_starts = game.moves().is_empty() && lineup.mark(Card::First) == Player::O;
    second_card_starts.then(|| {
        say!("starts", name = names::seat(lineup, Player::X), side = names::side(Player::X, stones))
    })
}
