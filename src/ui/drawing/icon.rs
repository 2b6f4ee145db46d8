use leptos::prelude::*;
use noughts_state::view::Glyph;

#[component]
pub fn Icon(glyph: Glyph) -> impl IntoView {
    // These follow the direction of reading.
    let is_pointing = matches!(
        glyph,
        Glyph::Left | Glyph::Right | Glyph::First | Glyph::Last | Glyph::Undo | Glyph::Redo
    );
    view! {
        <svg class="icon" class:pointing=is_pointing viewBox="0 0 24 24" aria-hidden="true">
            <path d=strokes(glyph) />
        </svg>
    }
}

fn strokes(glyph: Glyph) -> &'static str {
    match glyph {
        Glyph::Again => "M19.5 13A7.5 7.5 0 1 1 17.5 6.9L19.5 9M19.5 4v5h-5",
        Glyph::Branch => "M7 4v16M7 15c0-5 10-3 10-8M14.5 8.5L17 6l2.5 2.5",
        Glyph::Bulb => "M9.5 17c0-3-3.5-3.5-3.5-7.5a6 6 0 0 1 12 0c0 4-3.5 4.5-3.5 7.5zM10 20.5h4",
        Glyph::Calendar => {
            "M6 5.5h12a2 2 0 0 1 2 2V18a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7.5a2 2 0 0 1 2-2zM4 10.5h16M8.5 3.5v3M15.5 3.5v3"
        }
        Glyph::Clock => "M12 3.5a8.5 8.5 0 0 0 0 17 8.5 8.5 0 0 0 0-17M12 7.5V12l3 2",
        Glyph::Close => "M6.5 6.5l11 11M17.5 6.5l-11 11",
        Glyph::Down => "M7 10l5 5 5-5",
        Glyph::Download => "M12 4v11M8 11l4 4 4-4M5 20h14",
        Glyph::Equals => "M5 9h14M5 15h14",
        Glyph::First => "M6 5v14M18 5l-7 7 7 7",
        Glyph::Flag => "M6 21V4M6 5h12l-3 4 3 4H6",
        Glyph::Globe => {
            "M12 3.5a8.5 8.5 0 0 0 0 17 8.5 8.5 0 0 0 0-17c-5 4-5 13 0 17 5-4 5-13 0-17M3.5 12h17"
        }
        Glyph::Grid => "M9 4v16M15 4v16M4 9h16M4 15h16",
        Glyph::Keyboard => {
            "M5 6h14a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V8a2 2 0 0 1 2-2zM7.5 10h.1M12 10h.1M16.5 10h.1M8.5 14.5h7"
        }
        Glyph::Last => "M18 5v14M6 5l7 7-7 7",
        Glyph::Left => "M15 5l-7 7 7 7",
        Glyph::Magnifier => "M10.5 4a6.5 6.5 0 0 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5L20 20",
        Glyph::Minus => "M6 12h12",
        Glyph::Mirror => "M12 3v18M8.5 7L3 17h5.5zM15.5 7L21 17h-5.5z",
        Glyph::Paste => "M9 5H6v15h12V5h-3M9 3.5h6V7H9zM9.5 12h5M9.5 16h5",
        Glyph::Pause => "M9 6v12M15 6v12",
        Glyph::Pencil => "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
        Glyph::People => {
            "M9 5a3.2 3.2 0 0 0 0 6.4A3.2 3.2 0 0 0 9 5M3 19.5c0-6.5 12-6.5 12 0M15.5 5.2a3.2 3.2 0 0 1 0 6M17.5 14.8c2 .6 3.5 2.2 3.5 4.7"
        }
        Glyph::Play => "M8 5.5v13L18.5 12z",
        Glyph::Plus => "M12 5v14M5 12h14",
        Glyph::Question => "M8.5 9a3.5 3.5 0 1 1 5.2 3c-1.2.7-1.7 1.3-1.7 2.5M12 18.4v.1",
        Glyph::Redo => "M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3",
        Glyph::Right => "M9 5l7 7-7 7",
        Glyph::Robot => {
            "M7.5 8h9a3 3 0 0 1 3 3v5.5a3 3 0 0 1-3 3h-9a3 3 0 0 1-3-3V11a3 3 0 0 1 3-3zM12 8V4.5M9 12.5v1M15 12.5v1M10.5 16.5h3"
        }
        Glyph::Share => "M12 15V4M8 8l4-4 4 4M5 13v6h14v-6",
        Glyph::Signal => {
            "M12 11.9v.2M8.5 8.5a5 5 0 0 0 0 7M15.5 8.5a5 5 0 0 1 0 7M5.5 5.5a9.2 9.2 0 0 0 0 13M18.5 5.5a9.2 9.2 0 0 1 0 13"
        }
        Glyph::Smile => {
            "M12 3.5a8.5 8.5 0 0 0 0 17 8.5 8.5 0 0 0 0-17M9 9.5v1M15 9.5v1M8.5 14c1.5 3 5.5 3 7 0"
        }
        Glyph::Sliders => {
            "M4 7h9m4 0h3M4 17h3m4 0h9M13 7a2 2 0 1 0 4 0 2 2 0 1 0-4 0M7 17a2 2 0 1 0 4 0 2 2 0 1 0-4 0"
        }
        Glyph::Speaker => {
            "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9a4.2 4.2 0 0 1 0 6M18 6a8.2 8.2 0 0 1 0 12"
        }
        Glyph::Star => "M12 3.5l2.6 5.5 6 .8-4.4 4.2 1.1 6L12 17.1 6.7 20l1.1-6-4.4-4.2 6-.8z",
        Glyph::Tick => "M5 13l5 5 9-11",
        Glyph::Trash => "M5 7h14M10 7V4.5h4V7M7 7l.8 12.5h8.4L17 7M10.5 11v5M13.5 11v5",
        Glyph::Trophy => {
            "M7.5 4h9v5.5a4.5 4.5 0 0 1-9 0zM7.5 6H4c0 3.5 1.5 5 3.8 5M16.5 6H20c0 3.5-1.5 5-3.8 5M12 14v6M8.5 20h7"
        }
        Glyph::Undo => "M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
        Glyph::Upload => "M12 15V4M8 8l4-4 4 4M5 20h14",
    }
}
