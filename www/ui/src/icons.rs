//! Line icons on a 16-pixel grid.

use yew::prelude::*;

#[derive(Clone, Copy)]
pub enum Icon {
    Back,
    Close,
    Down,
    Download,
    Edit,
    Forward,
    Globe,
    Help,
    More,
    Notes,
    Pause,
    Play,
    Plus,
    Replay,
    Skip,
    Theme,
    Undo,
    Up,
}

pub fn icon(shape: Icon) -> Html {
    let outline = match shape {
        Icon::Back => "M10 3 5 8l5 5",
        Icon::Close => "m4 4 8 8m0-8-8 8",
        Icon::Down => "m3 6 5 5 5-5",
        Icon::Download => "M8 2v8M4.5 7 8 10.5 11.5 7M3 13.5h10",
        Icon::Edit => "m3 13 .7-3L11 2.7 13.3 5 6 12.3zM9.5 4.2l2.3 2.3",
        Icon::Notes => "M3.5 2.5h9v11h-9zM6 6h4M6 9h4",
        Icon::Up => "m3 10 5-5 5 5",
        Icon::Forward => "m6 3 5 5-5 5",
        Icon::Globe => {
            "M2 8a6 6 0 1 0 12 0A6 6 0 1 0 2 8h12M8 2C4.7 5 4.7 11 8 14c3.3-3 3.3-9 0-12"
        }
        Icon::Help => "M5.4 5.6a2.7 2.7 0 1 1 3.9 2.4C8.5 8.5 8 9 8 10m0 3v.1",
        Icon::More => "M3 7.7v.6m5-.6v.6m5-.6v.6",
        Icon::Pause => "M5 3v10m6-10v10",
        Icon::Play => "M4.5 3v10l8.5-5z",
        Icon::Plus => "M8 3v10M3 8h10",
        Icon::Replay => "M3 8a5 5 0 1 0 1.8-3.8L3 6m0-3.5V6h3.5",
        Icon::Skip => "M3.5 3.5v9L10 8zM12.5 3v10",
        Icon::Theme => "M13.5 9.5a5.8 5.8 0 1 1-7-7 4.6 4.6 0 0 0 7 7z",
        Icon::Undo => "M6 3 3 6l3 3M3 6h6.5a3.5 3.5 0 0 1 0 7H7",
    };
    html! { <svg class="glyph" viewBox="0 0 16 16" aria-hidden="true"><path d={outline} /></svg> }
}
