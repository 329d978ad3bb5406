//! Line icons on a 24 × 24 grid.

use yew::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Icon {
    Back,
    Clear,
    Close,
    Copy,
    Download,
    End,
    Fit,
    Forward,
    Minus,
    Pause,
    Play,
    Plus,
    Redo,
    Restart,
    Screen,
    Share,
    Sliders,
    Undo,
    ZoomIn,
    ZoomOut,
}

pub fn icon(icon: Icon) -> Html {
    let outline = match icon {
        Icon::Back => "M14 6l-6 6 6 6",
        Icon::Clear => "M5 7h14M10 4h4M7 7l1 13h8l1-13",
        Icon::Close => "M6 6l12 12M18 6L6 18",
        Icon::Copy => "M9 9h11v11H9zM5 15H4V4h11v1",
        Icon::Download => "M12 4v11M7 11l5 5 5-5M5 20h14",
        Icon::End => "M7 6l7 6-7 6M18 6v12",
        Icon::Fit => "M3 12h18M7 8l-4 4 4 4M17 8l4 4-4 4",
        Icon::Forward => "M10 6l6 6-6 6",
        Icon::Minus => "M6 12h12",
        Icon::Screen => "M3 5h18v11H3zM12 16v4M8 20h8",
        Icon::Pause => "M7 5h2v14H7zM15 5h2v14h-2z",
        Icon::Play => "M7 5l12 7-12 7z",
        Icon::Plus => "M12 6v12M6 12h12",
        Icon::Redo => "M15 5l5 5-5 5M20 10H9a5 5 0 000 10h3",
        Icon::Restart => "M17 6l-7 6 7 6M6 6v12",
        Icon::Share => "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
        Icon::Sliders => {
            "M4 7h8M18 7h2M4 17h2M12 17h8M15 4a3 3 0 100 6 3 3 0 000-6M9 14a3 3 0 100 6 3 3 0 000-6"
        }
        Icon::Undo => "M9 5l-5 5 5 5M4 10h11a5 5 0 010 10h-3",
        Icon::ZoomIn => "M10 3a7 7 0 100 14 7 7 0 000-14M15 15l6 6M7 10h6M10 7v6",
        Icon::ZoomOut => "M10 3a7 7 0 100 14 7 7 0 000-14M15 15l6 6M7 10h6",
    };
    let class = if matches!(icon, Icon::Play | Icon::Pause) { "icon solid" } else { "icon" };
    html! { <svg {class} viewBox="0 0 24 24" aria-hidden="true"><path d={outline} /></svg> }
}

/// The app's emblem, on a 100 × 100 square. It is relative, so one path can hold many.
pub const CROWN: &str = "m26 70l-10-35a6 6 0 1 1 5-2l13 18l2-25a6 6 0 1 1 5-1l9 23l9-23a6 6 0 1 1 5 1l2 25\
                 l13-18a6 6 0 1 1 5 2l-10 35zm1 6h46a4 4 0 0 1 0 9h-46a4 4 0 0 1 0-9z";
