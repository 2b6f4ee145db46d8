use crate::{
    browser,
    ui::{
        node::{Node, fixed},
        store::Store,
        widgets::dialog_button,
        words,
    },
};
use noughts::{protocol::Difficulty, state::Action};

pub fn body(store: Store) -> Vec<Node> {
    let (progress, today) = (store.peek().record.puzzles, browser::today());
    let entry = |label: String, action| dialog_button(store, "button.entry", &label, action);
    let streak = words::count(progress.streak as usize, "day");
    let daily = match today.saturating_sub(progress.last_daily) {
        0 => format!("Solved today · {streak} in a row"),
        1 => format!("Not solved yet · {streak} in a row"),
        _ => "The same for everyone today".into(),
    };
    let mut body = vec![entry(format!("Daily puzzle\n{daily}"), Action::DailyPuzzle(today))];
    for difficulty in Difficulty::ALL {
        let label = format!(
            "{}\nWin in {} · {} solved",
            words::difficulty(difficulty),
            difficulty.moves(),
            progress.solved(difficulty)
        );
        body.push(entry(label, Action::NewPuzzle(difficulty)));
    }
    body.push(fixed("p.aside", "Your game waits while you solve."));
    body
}
