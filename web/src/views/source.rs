//! The student's source, with the line that runs next marked.

use crate::components::button;
use crate::components::listing::{coloured, reveal_current_line};
use crate::components::text::on_line;
use crate::link::{Lock, View};
use crate::state::App;
use gloo_render::request_animation_frame;
use listings::Token;
use messages::Locale;
use program::diagnosis::{DiffLine, Fix, LineChange};
use program::{Language, Launch};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct SourceProps {
    pub launch: Rc<Launch>,
    pub locale: Locale,
    /// In place of "Your program".
    #[prop_or_default]
    pub title: Option<&'static str>,
    pub line: Option<u32>,
    /// The line that a call has just returned to, and its value.
    #[prop_or_default]
    pub landing: Option<(u32, String)>,
    /// The lines whose calls have yet to return.
    #[prop_or_default]
    pub waiting: Vec<u32>,
    pub is_wrong: bool,
    pub breakpoints: Vec<u32>,
    pub on_break: Option<Callback<u32>>,
    /// The buttons of its heading.
    pub children: Html,
}

#[component]
pub fn Source(props: &SourceProps) -> Html {
    let (locale, body) = (props.locale, use_node_ref());
    let lines = use_memo(props.launch.clone(), |launch| coloured_lines(launch));
    let scrolled = body.clone();
    use_effect_with(props.line, move |_| {
        let frame = request_animation_frame(move |_| reveal_current_line(&scrolled));
        || drop(frame)
    });
    let line = |((text, code), number): (&(String, Html), u32)| {
        let is_current = props.line == Some(number);
        let landing = props.landing.as_ref().filter(|landing| landing.0 == number);
        let class = classes!(
            (is_current && props.is_wrong).then_some("conflict"),
            props.waiting.contains(&number).then_some("waiting"),
            landing.map(|_| "landing"),
        );
        let said = is_current.then(|| on_line(locale, &number, &text.trim()));
        html! {
            <div {class} aria-current={is_current.then_some("step")} data-say-after={said}>
                if let Some(on_break) = &props.on_break {
                    <button class="gutter" aria-label={break_on(locale, &number)} aria-pressed={props.breakpoints.contains(&number).to_string()} onclick={on_break.reform(move |_| number)}>
                        { number }
                    </button>
                } else {
                    <span class="gutter">{ number }</span>
                }
                { code.clone() }
                if let Some((_, value)) = landing { <em>{ "↩ " }{ value }</em> }
            </div>
        }
    };
    html! {
        <section class="card pane code source">
            <div class="pane-head">
                <h2>{ props.title.map_or_else(|| your_program(locale, &props.launch.language.name()), str::to_owned) }</h2>
                { props.children.clone() }
            </div>
            <div class="pane-body" ref={body} tabindex="0" role="group" aria-label={source(locale)}>
                <div class="listing">{ for lines.iter().zip(1..).map(line) }</div>
            </div>
        </section>
    }
}

/// The way back to the editor, unless the source on show is a copy.
pub fn edit_button(app: &App) -> Html {
    if !app.link.allows(Lock::View) || app.link.program_view.is_copy {
        return Html::default();
    }
    button("quiet", edit(app.locale).into(), Some(app.edit(|link, ()| link.view = View::Check)))
}

/// The edit as a diff, and what proves it.
pub fn proven_edit(locale: Locale, fix: &Fix) -> Html {
    let indent_of = |line: &DiffLine| line.text.len() - line.text.trim_ascii_start().len();
    let indent = fix
        .diff
        .iter()
        .filter(|line| !line.text.trim().is_empty())
        .map(indent_of)
        .min()
        .unwrap_or(0);
    let line = |line: &DiffLine| {
        let code = line.text.get(indent..).unwrap_or_default();
        match line.change {
            LineChange::Kept => {
                html! { <div><span>{ line.number }</span><code>{ code }</code></div> }
            }
            LineChange::Removed => {
                html! { <del data-say-after={take_out(locale, &code)}><span role="img" aria-label={removed(locale)}>{ "−" }</span><code>{ code }</code></del> }
            }
            LineChange::Added => {
                html! { <ins data-say-after={put_in(locale, &code)}><span role="img" aria-label={added(locale)}>{ "+" }</span><code>{ code }</code></ins> }
            }
        }
    };
    html! {
        <>
            <div class="diff" data-line={fix.line.to_string()}>{ for fix.diff.iter().map(line) }</div>
            <p class="note">{ messages::program::diagnosis::proof(locale, fix) }</p>
        </>
    }
}

/// Each line as text and in colour. Lines are counted as the runner counts them, whatever ends them.
fn coloured_lines(launch: &Launch) -> Vec<(String, Html)> {
    let language = if launch.language == Language::Python {
        listings::Language::Python
    } else {
        listings::Language::Cpp
    };
    let piece = |(token, text): &(Token, String)| coloured(*token, text);
    let in_colour =
        |line| html! { <code>{ for listings::tokens(line, language).iter().map(piece) }</code> };
    let source = launch.source.replace("\r\n", "\n").replace('\r', "\n");
    source.lines().map(|line| (line.to_owned(), in_colour(line))).collect()
}

messages::phrases! {
    removed: "removed", "删去";
    take_out(code): "Take out: {code}", "删去：{code}";
    put_in(code): "Put in: {code}", "加上：{code}";
    added: "added", "加上";
    your_program(language): "Your program ({language})", "你的程序（{language}）";
    source: "Source", "源代码";
    edit: "Edit and run", "修改并运行";
    break_on(line): "Breakpoint on line {line}", "在第 {line} 行设断点";
}
