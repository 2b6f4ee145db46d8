use noughts_protocol::Judgement;
use noughts_rules::Value;

/// Whether the move between these two positions is proved worse than what could be had, or loses
/// a game that looked open.
pub fn is_flaw(before: Option<Judgement>, after: Option<Judgement>) -> bool {
    let Some((before, kept)) = before.zip(after.and_then(|after| after.value)) else {
        return false;
    };
    // In percent. Below this, the position may well have been lost already.
    const HOPEFUL: u32 = 35;
    let had =
        before.value.unwrap_or(if before.chance < HOPEFUL { Value::Loss } else { Value::Draw });
    kept.flipped() < had
}
