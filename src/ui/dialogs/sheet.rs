//! What each dialog holds: its title, its body and the buttons in its head.

use super::{
    custom_board, games, gomoku_rules, how_to_play, keys, language, past_games, settings, text,
};
use crate::ui::{
    effects::Message, far_away, learn, panels::Alerts, play, store::use_store, study,
    widgets::Button, words::t,
};
use leptos::prelude::*;
use noughts_state::{Action, Card, Dialog, State, view::Glyph, words};

#[component]
pub fn Sheet(dialog: Dialog) -> impl IntoView {
    let store = use_store();
    // In table mode, the class `far` turns a dialog to the second player, and `personal` turns it
    // to whoever the page faces.
    let (title, class, body) = match dialog {
        Dialog::Games => (t!("pick-a-game"), "wide", view! { <games::Games /> }.into_any()),
        Dialog::CustomBoard => {
            (t!("game-custom"), "medium", view! { <custom_board::CustomBoard /> }.into_any())
        }
        Dialog::GomokuRules => {
            (t!("gomoku-rules"), "", view! { <gomoku_rules::GomokuRules /> }.into_any())
        }
        Dialog::PlayFromHere => {
            (t!("play-from-here"), "", view! { <study::PlayFromHere /> }.into_any())
        }
        Dialog::Annotate => (t!("annotate"), "", view! { <study::Annotate /> }.into_any()),
        Dialog::Resign => {
            (t!("resign"), "personal", view! { <play::Resign is_leaving=false /> }.into_any())
        }
        Dialog::LeaveGame => {
            (t!("leave-game"), "personal", view! { <play::Resign is_leaving=true /> }.into_any())
        }
        Dialog::Files => (t!("file"), "", view! { <study::Files /> }.into_any()),
        Dialog::HowToPlay(ruleset) => {
            (t!("how-to-play"), "", view! { <how_to_play::HowToPlay ruleset /> }.into_any())
        }
        Dialog::Learn => {
            let game = words::games::name(store.peek(State::subject_to_learn));
            (t!("learn-game", game = game), "wide learning", view! { <learn::Learn /> }.into_any())
        }
        Dialog::PastGames => {
            (t!("past-games"), "wide listing", view! { <past_games::PastGames /> }.into_any())
        }
        Dialog::Paste => (t!("paste-a-game"), "", view! { <text::Paste /> }.into_any()),
        Dialog::Link => (
            t!("link-to-game"),
            "",
            view! { <text::LinkText message=Message::of_board /> }.into_any(),
        ),
        Dialog::Letter => (
            t!("link-to-game"),
            "",
            view! { <text::LinkText message=Message::for_friend /> }.into_any(),
        ),
        Dialog::FarAway => (t!("far-away"), "", view! { <far_away::FarAway /> }.into_any()),
        Dialog::LeaveRoom(id) => {
            (t!("leave-room"), "", view! { <far_away::LeaveRoom id /> }.into_any())
        }
        Dialog::Invitation => (t!("play-live"), "", view! { <far_away::Invitation /> }.into_any()),
        Dialog::Join => (t!("play-live"), "", view! { <far_away::Join /> }.into_any()),
        Dialog::Room => (t!("this-room"), "", view! { <far_away::RoomOptions /> }.into_any()),
        Dialog::Profile => {
            (t!("your-name-and-face"), "", view! { <far_away::OwnProfile /> }.into_any())
        }
        Dialog::Reactions => (t!("react"), "", view! { <far_away::Reactions /> }.into_any()),
        Dialog::Seat(card) => (
            t!("who-plays"),
            if card == Card::Second { "medium far" } else { "medium" },
            view! { <play::SeatChoice card /> }.into_any(),
        ),
        Dialog::Person { id, card, is_new } => {
            let class = if card == Some(Card::Second) { "far" } else { "" };
            let done = if card.is_some() { Action::CloseDialog } else { Action::Back };
            (t!("name-and-face"), class, view! { <play::PersonEditor id is_new done /> }.into_any())
        }
        Dialog::Group => (t!("group"), "medium personal", view! { <play::Group /> }.into_any()),
        Dialog::Keys => (t!("keys"), "", view! { <keys::KeyList /> }.into_any()),
        Dialog::Match => (t!("match"), "", view! { <play::MatchOptions /> }.into_any()),
        Dialog::Finish => (t!("thanks"), "personal", view! { <play::Finish /> }.into_any()),
        Dialog::Language => (t!("language"), "", view! { <language::LanguageList /> }.into_any()),
        Dialog::Settings => {
            (t!("settings"), "medium", view! { <settings::SettingsForm /> }.into_any())
        }
    };
    let back = dialog.parent().map(|_| {
        view! {
            <Button
                class="icon-only quiet"
                icon=Glyph::Left
                label=t!("back")
                on_press=store.sender(Action::Back)
            />
        }
    });
    // It is at the top, where someone who cannot read this language will see it.
    let globe = (dialog == Dialog::Settings).then(|| {
        view! {
            <Button
                class="icon-only quiet"
                icon=Glyph::Globe
                label=t!("language")
                on_press=store.sender(Action::Show(Dialog::Language))
            />
        }
    });
    let learner = (dialog == Dialog::Learn).then(|| view! { <learn::LearnerChoice /> });
    view! {
        <div class=format!("sheet {class}")>
            <div class="sheet-head">
                {back} <h2 id="dialog-title" tabindex="-1">
                    {title}
                </h2>
                {globe}
                {learner}
                <Button
                    class="icon-only quiet"
                    icon=Glyph::Close
                    label=t!("close")
                    on_press=store.sender(Action::CloseDialog)
                /> <Alerts />
            </div>
            <div class="sheet-body">{body}</div>
        </div>
    }
}
