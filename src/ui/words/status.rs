//! The headline and the remark beside the board.

use super::{alerts, coach, lessons, matches, moves, names, t};
use noughts_rules::{Keypad, Level, Outcome, Player};
use noughts_state::{Attempt, Card, Control, Notice, State};

pub fn headline(state: &State) -> String {
    if let Some(headline) = lessons::headline(state) {
        return headline;
    }
    if let Some(card) = state.match_winner().filter(|_| state.has_just_won_match()) {
        return matches::winner(state, card);
    }
    let name = |side: Player| names::isolated(names::on_card(state, side));
    let is_you = |side: Player| names::is_you_on_card(state, side);
    let to_play = state.actor().unwrap_or(Player::X);
    match state.game().position().outcome() {
        None if state.is_paused() => t!("paused"),
        None if state.is_thinking() => t!("thinking", name = name(to_play)),
        None if is_you(to_play) => t!("your-turn"),
        None => t!("turn", name = name(to_play)),
        Some(Outcome::Won(winner)) if is_you(winner) => t!("you-win"),
        Some(Outcome::Won(winner)) => t!("wins", name = name(winner)),
        Some(Outcome::Draw) => t!("draw"),
    }
}

/// What faces each person in table mode.
pub fn signal(state: &State, card: Card) -> String {
    match state.game().position().outcome() {
        _ if !state.is_at_table() => String::new(),
        None if state.actor() == Some(state.mark(card)) => t!("your-turn"),
        None => String::new(),
        Some(Outcome::Won(winner)) if winner == state.mark(card) => t!("you-win"),
        Some(Outcome::Won(_)) => t!("good-game"),
        Some(Outcome::Draw) => t!("draw-short"),
    }
}

/// For screen readers, who cannot see a mark appear or where the coach points.
pub fn spoken(state: &State) -> String {
    moves::spoken(state.game()).fold(spoken_event(state), joined)
}

fn joined(first: String, second: String) -> String {
    t!("sentences", first = first, second = second)
}

fn spoken_event(state: &State) -> String {
    let side = |side: Player| names::side(side, state.shows_stones());
    let to_play = state.game().position().to_play();
    let better = state.reviewing().and_then(|reviewing| reviewing.better());
    match (state.notice, state.hint(), state.game().moves().last()) {
        (Some(Notice::Refused(point, _)), ..) => t!("spoken-cell", cell = point.to_string()),
        (Some(Notice::Toggled(point)), ..) => {
            let content =
                state.game().position().mark(point).map_or_else(|| t!("cell-empty"), side);
            t!("list", list = point.to_string(), item = content)
        }
        (_, Some(hint), _) => t!("spoken-hint", cell = hint.cell.to_string()),
        (.., None) if !state.game().setup().is_default() => {
            t!("side-to-play", side = side(to_play))
        }
        (.., None) => t!("spoken-empty", side = side(to_play)),
        (.., Some(last)) => match better {
            Some(better) => {
                t!(
                    "spoken-better",
                    side = side(to_play.other()),
                    cell = last.to_string(),
                    better = better.to_string()
                )
            }
            None => t!("spoken-move", side = side(to_play.other()), cell = last.to_string()),
        },
    }
}

pub fn remark(state: &State) -> String {
    let notice = state.notice.and_then(|notice| on_notice(state, notice));
    let in_context = || if state.is_playing() { on_game(state) } else { lessons::remark(state) };
    // A review or a study has no room to spare, and a finished puzzle takes no move.
    let is_reminded = state.reviewing().is_none()
        && !state.is_on_study_board()
        && !state.attempt().is_some_and(Attempt::is_over);
    let with_rules = || {
        let rule = moves::ending(state)
            .or_else(|| moves::reminder(state))
            .filter(|_| is_reminded || state.turn().is_none());
        rule.into_iter().chain(in_context()).reduce(joined)
    };
    notice.or_else(|| coach::on_hint(state)).or_else(with_rules).unwrap_or_default()
}

fn on_notice(state: &State, notice: Notice) -> Option<String> {
    Some(match notice {
        Notice::Refused(point, cause) => moves::refusal(state, point, cause),
        Notice::Aimed(point) => moves::aimed(state.game().position(), point),
        Notice::FriendsTurn if state.is_looking_back() => return None,
        Notice::FriendsTurn => t!("friends-turn"),
        Notice::Shared { .. } if state.swap2_stage().is_some() => t!("swap2-not-in-link"),
        Notice::Shared { copied: true, holds_name: true } => t!("copied-with-name"),
        Notice::Shared { copied: true, holds_name: false } => t!("copied"),
        Notice::Shared { holds_name: true, .. } => t!("link-holds-name"),
        Notice::BadSetup(cause) => alerts::bad_setup(cause, state.shows_stones()),
        Notice::Removed => t!("variation-removed"),
        Notice::NewMatch => t!("new-match-begun"),
        Notice::TryAnotherGame => t!("three-draws"),
        Notice::KeyReminder if state.turn().is_none() => t!("keys-game-over"),
        Notice::KeyReminder => match state.digit_keys().and(state.game().position().keypad()) {
            Some(Keypad::Square(_)) => t!("keys-digits"),
            Some(Keypad::Columns) => t!("keys-columns"),
            None => t!("keys-arrows"),
        },
        Notice::Shared { .. } | Notice::Restored(_) | Notice::Toggled(_) => return None,
    })
}

fn on_game(state: &State) -> Option<String> {
    if let Some(prompt) = moves::swap2(state) {
        return Some(prompt);
    }
    let (record, game) = (&state.tab.record, state.game());
    let is_too_long =
        game.moves().last().is_some_and(|&last| game.position().is_in_overlong_run(last));
    if state.turn().is_some() && is_too_long {
        return Some(t!("too-long", length = game.ruleset().length()));
    }
    if let Some(remark) = on_link(state).or_else(|| coach::on_values(state)) {
        return Some(remark);
    }
    let starter = || names::isolated(names::on_card(state, Player::X));
    Some(match state.turn() {
        _ if game.position().is_dead() => t!("nobody-can-win"),
        _ if record.is_copy => t!("not-scored-copy"),
        _ if !record.is_fair() && record.is_from_link() => t!("not-scored-link"),
        _ if !record.is_fair() => t!("not-scored-players"),
        None if state.has_just_won_match() => t!("match-won"),
        None => return matches::match_point(state),
        Some(_) if faces_unbeatable(state) => t!("unbeatable"),
        Some(_) if !game.setup().is_default() => return None,
        Some(_) if game.moves().is_empty() && record.mark(Card::First) == Player::O => {
            t!("starts", name = starter(), side = names::side(Player::X, state.shows_stones()))
        }
        Some(_) => return None,
    })
}

fn on_link(state: &State) -> Option<String> {
    let own = Player::BOTH.into_iter().find(|side| state.control(side.other()) == Control::Link)?;
    let side = names::side(own, state.shows_stones());
    Some(match (state.awaits_friend(), state.is_sent(), state.turn()) {
        _ if state.is_looking_back() => t!("link-looking-back"),
        (true, false, None) => t!("link-send-result"),
        (_, _, None) => return None,
        (true, false, _) if state.game().moves().is_empty() => {
            t!("link-send-invitation", side = side)
        }
        (true, false, _) => t!("link-send", side = side),
        (true, true, _) => t!("link-waiting", side = side),
        (false, ..) => t!("link-move", side = side),
    })
}

/// Proved for the empty 3×3 board, by a test of every line of play, and claimed nowhere else.
fn faces_unbeatable(state: &State) -> bool {
    let (game, to_play) = (state.game(), state.game().position().to_play());
    state.can_play()
        && state.control(to_play.other()) == Control::Computer(Level::Best)
        && game.ruleset().is_three_by_three()
        && game.ruleset().line_rule().is_some()
        && game.setup().is_default()
        && game.moves().len() <= 1
}
