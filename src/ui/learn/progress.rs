//! How the learner has done against the robots.

use crate::ui::{
    drawing::{Icon, PlayerFace},
    words::t,
};
use leptos::prelude::*;
use noughts_rules::{Level, Strength};
use noughts_state::{Avatar, learn::LearnView, view::Glyph, words::names};

#[component]
pub fn Robots(learn: Memo<LearnView>) -> impl IntoView {
    let robot = |(level, is_beaten): (Level, bool)| {
        let name = match is_beaten {
            true => t!("robot-beaten", name = names::level(level)),
            false => t!("robot-unbeaten", name = names::level(level)),
        };
        view! {
            <li class:beaten=is_beaten title=name.clone()>
                <PlayerFace avatar=Avatar::Robot(level) />
                {is_beaten.then(|| view! { <Icon glyph=Glyph::Tick /> })}
                <span class="spoken">{name.clone()}</span>
            </li>
        }
    };
    let robots = Memo::new(move |_| learn.read().robots);
    view! {
        <section>
            <h3>{t!("robots-beaten")}</h3>
            <ul class="robots-beaten">{move || robots.get().map(robot)}</ul>
        </section>
    }
}

/// A line of Buddy's strength from game to game, which rises as the learner gets better.
#[component]
pub fn BuddysDial(learn: Memo<LearnView>) -> impl IntoView {
    let dial = Memo::new(move |_| learn.read().dial.clone());
    let picture = move || match dial.get()[..] {
        [first, .., last] => {
            let [first, last] = [first, last].map(|strength| usize::from(strength.get()));
            view! {
                <svg
                    role="img"
                    aria-label=t!("buddy-dial-range", first = first, last = last)
                    viewBox="0 0 100 100"
                    preserveAspectRatio="none"
                >
                    <polyline points=points(&dial.read()) />
                </svg>
                <span class="score" aria-hidden="true">{last}</span>
            }
            .into_any()
        }
        _ => view! { <p class="aside">{t!("buddy-dial-empty")}</p> }.into_any(),
    };
    view! {
        <section>
            <h3>{t!("buddy-dial")}</h3>
            <div class="dial">
                <PlayerFace avatar=Avatar::Robot(Level::Buddy) />
                {picture}
            </div>
        </section>
    }
}

fn points(strengths: &[Strength]) -> String {
    let point = |(index, strength): (usize, &Strength)| {
        format!("{},{} ", 100 * index / (strengths.len() - 1), 100 - strength.get())
    };
    strengths.iter().enumerate().map(point).collect()
}
