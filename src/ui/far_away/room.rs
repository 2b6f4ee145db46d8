use super::ways::Ways;
use crate::ui::{effects::send_to_friend, store::use_store, widgets::Button, words::t};
use leptos::prelude::*;
use noughts_state::{Action, Dialog, Way, screens::far_away::RoomAction, view::Glyph};

/// How the open room's moves travel, and the ways out of it.
#[component]
pub fn RoomOptions() -> impl IntoView {
    let store = use_store();
    let (id, panel) = store.peek(|state| Some((state.far_away()?.id(), state.room_panel()?)))?;
    let way = panel.way;
    let choose = move |chosen: Way| match way {
        Some(_) => store.send(RoomAction::Choose(chosen)),
        None => store.send(RoomAction::InviteAgain(chosen)),
    };
    let standing = match way {
        Some(_) if panel.is_by_link => t!("room-is-by-link"),
        Some(_) => t!("room-is-live"),
        None => t!("new-invitation-help"),
    };
    let send = move || {
        store.send(Action::CloseDialog);
        send_to_friend(store);
    };
    let while_in_use = way.map(|way| {
        view! {
            <Button icon=Glyph::Share label=t!("send-a-link") on_press=send />
            <p class="aside">{t!("new-invitation-help")}</p>
            <Button icon=Glyph::Plus label=t!("new-invitation") on_press=store.sender(RoomAction::InviteAgain(way)) />
        }
    });
    Some(view! {
        <p>{standing}</p>
        <Ways live=t!("play-live") current=way on_choose=choose />
        {while_in_use}
        <Button icon=Glyph::Trash label=t!("leave-room") on_press=store.sender(Action::Show(Dialog::LeaveRoom(id))) />
    })
}
