//! The marks on the dial, and Buddy's place on it.

use noughts_rules::{
    Level, Ruleset, Strength,
    Value::{self, Draw, Loss, Win},
    buddy::{GAMES_REMEMBERED, next_strength},
};
use noughts_testkit::variants::boards;

/// Returns Buddy's strength in each game of Classic with these results, and in the one after.
fn strengths(results: &[Value]) -> Vec<u8> {
    let mut games = Vec::new();
    for &result in results {
        games.push((next_strength(Ruleset::CLASSIC, &games), result));
    }
    let played = games.iter().map(|&(strength, _)| strength);
    played.chain([next_strength(Ruleset::CLASSIC, &games)]).map(Strength::get).collect()
}

#[test]
fn the_marks_rise_from_above_zero_to_best_in_every_game() {
    for ruleset in boards(&[[3, 3, 3], [7, 7, 4], [15, 15, 5]]) {
        let marks = Level::FIXED.map(|level| Strength::of(level, ruleset));
        assert!(marks[0].get() > 0 && marks.is_sorted_by(|a, b| a < b), "{ruleset:?}");
        assert_eq!(marks[4], Strength::BEST);
        assert!(next_strength(ruleset, &[]) < marks[0], "Buddy starts gently");
    }
}

#[test]
fn a_number_past_the_end_of_the_dial_is_best() {
    assert_eq!(Strength::from(200), Strength::BEST);
    assert_eq!(serde_json::from_str::<Strength>("200").unwrap(), Strength::BEST);
    assert_eq!(serde_json::to_string(&Strength::from(35)).unwrap(), "35");
}

#[test]
fn buddy_rises_after_a_win_stays_after_a_draw_and_falls_after_a_loss() {
    let [start, won, drawn, lost] = strengths(&[Win, Draw, Loss])[..] else { panic!() };
    assert!(won > start && drawn == won && lost < drawn);
}

#[test]
fn a_run_of_results_soon_takes_buddy_to_either_end() {
    assert_eq!(strengths(&[Win; 6]).last(), Some(&100));
    assert_eq!(strengths(&[[Win; 20], [Loss; 20]].concat())[27..], [0; 14]);
}

#[test]
fn buddy_settles_when_the_results_are_even() {
    let steps = strengths(&[Win, Loss].repeat(10));
    assert!(steps[10..].windows(2).all(|pair| pair[0].abs_diff(pair[1]) <= 5), "{steps:?}");
}

#[test]
fn buddy_goes_by_the_latest_games_only() {
    let latest = [(Strength::from(40), Draw); GAMES_REMEMBERED - 1];
    let latest = [&latest[..], &[(40.into(), Win)]].concat();
    let all = [&[(10.into(), Win); 5], &latest[..]].concat();
    assert_eq!(next_strength(Ruleset::CLASSIC, &all), next_strength(Ruleset::CLASSIC, &latest));
}
