use crate::ui::{
    node::{Node, fixed},
    store::Store,
    words,
};

pub fn body(store: Store) -> Vec<Node> {
    let goal = words::goal(store.peek().game().ruleset());
    vec![
        fixed("h3", "Rules"),
        fixed(
            "p",
            &format!(
                "Take turns to mark an empty square. X starts. {goal}: across, down or diagonally. A full board with no winner is a draw."
            ),
        ),
        fixed(
            "p",
            "Settings has bigger boards. Under the exact rule, a line that is too long does not win.",
        ),
        fixed("h3", "Keys"),
        fixed(
            "p",
            "The arrow keys move, and Enter or Space plays. On 3×3, the keys 1–9 play too, in the order shown in the squares.",
        ),
        fixed("h3", "Touch"),
        fixed("p", "Where the squares are small, tap once to aim and again to play."),
        fixed("h3", "Learning"),
        fixed(
            "p",
            "Hint shows a good move and says why. After a game, Review finds the move that lost it: the left and right keys step through.",
        ),
        fixed("h3", "Far apart"),
        fixed(
            "p",
            "Make a move, then Share the link. Your friend opens it, moves, and sends a new one back.",
        ),
    ]
}
