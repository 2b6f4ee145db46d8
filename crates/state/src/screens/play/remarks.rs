//! The remark under the play screen's headline.

use super::Play;
use crate::{
    Card, Feedback, Library, Lineup, Swap2Stage, Unscored,
    screens::Screen,
    words::{Text, coach, names, records, say},
};
use noughts_rules::{Level, Player};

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
    let name = |side: Player| names::seat(&lineup, side);
    if let Some(end) = play.early_end() {
        let after = play
            .record()
            .unscored
            .and_then(why_unscored)
            .or_else(|| on_match(play, &lineup, library));
        return Some(Text::joined([records::early_end(end, name)].into_iter().chain(after)));
    }
    play.draw_offer
        .map(|_| say!("draw-offered"))
        .or_else(|| on_swap2(play, &lineup, stones, is_thinking))
        .or_else(|| {
            (is_too_long && play.actor().is_some())
                .then(|| say!("too-long", length = game.ruleset().length()))
        })
        .or_else(|| on_link(play, stones))
        .or_else(|| coach::on_values(game, feedback))
        .or_else(|| game.position().is_dead().then(|| say!("nobody-can-win")))
        .or_else(|| play.record().unscored.and_then(why_unscored))
        .or_else(|| on_match(play, &lineup, library))
        .or_else(|| on_opening(play, &lineup, stones))
}

/// The step of Swap2 that is due, or the sides that it has just settled.
fn on_swap2(play: &Play, lineup: &Lineup, stones: bool, is_thinking: bool) -> Option<Text> {
    let (moves, name) = (play.game().moves().len(), |side| names::side(side, stones));
    let Some(stage) = play.swap2_stage() else {
        let [first, second] = Player::BOTH.map(|side| names::seat(lineup, side));
        let settled = say!(
            "swap2-settled",
            first = first,
            x = name(Player::X),
            second = second,
            o = name(Player::O)
        );
        // A computer that takes the side to move plays at once, before its choice could be read.
        let chose_and_moved = |before: usize| {
            let side = play.game().side_after(before);
            (play.record().chose_sides_at(before) && lineup[side].level().is_some()).then_some(side)
        };
        let Some(mover) = moves.checked_sub(1).and_then(chose_and_moved) else {
            return play.record().chose_sides_at(moves).then_some(settled);
        };
        // After three stones the choice is the second player's, and after five the opener's.
        let is_opener = lineup.card(mover) == play.record().opener();
        let chose = say!("swap2-chose", name = names::seat(lineup, mover), side = name(mover));
        return Some(if is_opener == (moves > 4) { chose } else { settled });
    };
    let (number, side) = (moves + 1, name(play.game().position().to_play()));
    Some(match stage {
        _ if is_thinking && stage.is_choice() => say!("swap2-choosing"),
        _ if is_thinking => say!("swap2-opening"),
        Swap2Stage::PlaceThree => say!("swap2-place-three", number = number, side = side),
        Swap2Stage::ChooseOrAdd => say!("swap2-choose-or-add", side = side),
        Swap2Stage::PlaceTwo => say!("swap2-place-two", number = number, side = side),
        Swap2Stage::Choose => say!("swap2-choose", side = side),
    })
}

fn on_link(play: &Play, stones: bool) -> Option<Text> {
    let own = Player::BOTH.into_iter().find(|side| play.is_remote(side.other()))?;
    let side = names::side(own, stones);
    Some(match (play.awaits_friend(), play.is_sent(), play.actor()) {
        _ if play.open.is_looking_back() => say!("link-looking-back"),
        (true, false, None) => say!("link-send-result"),
        (_, _, None) => return None,
        (true, false, _) if play.game().moves().is_empty() => {
            say!("link-send-invitation", side = side)
        }
        (true, false, _) => say!("link-send", side = side),
        (true, true, _) => say!("link-waiting", side = side),
        (false, ..) => say!("link-move", side = side),
    })
}

fn why_unscored(reason: Unscored) -> Option<Text> {
    match reason {
        Unscored::Trial => Some(say!("not-scored-copy")),
        Unscored::SetUp | Unscored::FromLink => Some(say!("not-scored-link")),
        Unscored::PlayersChanged => Some(say!("not-scored-players")),
        // Nobody expects a point for looking at a finished game.
        Unscored::PlayedElsewhere => None,
    }
}

/// How the match ended, or after a game, who is one win from taking it.
fn on_match(play: &Play, lineup: &Lineup, library: &Library) -> Option<Text> {
    if play.has_just_won_match(library) {
        return Some(say!("match-won"));
    }
    if let Some(card) = library.match_winner(lineup.players()) {
        return Some(names::wins_match(lineup, lineup.mark(card)));
    }
    let needed =
        library.current_match(lineup.players()).first_to.filter(|_| play.actor().is_none())?;
    let side = match Card::BOTH.map(|card| play.tally(library).wins(card) + 1 == needed) {
        [true, true] => return Some(say!("next-win-decides")),
        [false, false] => return None,
        [true, false] => lineup.mark(Card::First),
        [false, true] => lineup.mark(Card::Second),
    };
    Some(match names::is_you(lineup, side) {
        true => say!("your-match-point"),
        false => say!("match-point", name = names::seat(lineup, side)),
    })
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
