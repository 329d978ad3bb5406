//! The controls that a beginner can do without.

use super::animation::Animation;
use super::playback::Control;
use super::{Message, Watch, breakpoints, extras, text, toolbar};
use crate::components::{named_button, text_button};
use crate::link::{Lock, Pane};
use crate::puzzles;
use crate::state::App;
use crate::views::pictures::{Subject, save_buttons};
use solver::engine::Target;
use yew::html::Scope;
use yew::prelude::*;

impl Watch {
    /// The button, and its panel while that is open.
    pub(super) fn more(&self, app: &App, scope: &Scope<Self>) -> Html {
        let (is_open, count) = (self.shows_more, app.link.breakpoints.count());
        html! {
            <>
                <button type="button" class="more-button" aria-expanded={is_open.to_string()} onclick={scope.callback(move |_| Message::ShowMore(!is_open))}>
                    { text::more(app.locale) }
                    if count > 0 { <span class="badge">{ count }</span> }
                </button>
                if is_open {
                    <section class="card more" aria-label={text::more(app.locale)}>
                        { toolbar::further_choices(app) }
                        { self.jumps(app) }
                        if app.link.allows(Lock::Options) { { self.breakpoints(app) } }
                        { self.saving(app) }
                        <p class="note keys">{ text::keys(app.locale) }</p>
                    </section>
                }
            </>
        }
    }

    fn jumps(&self, app: &App) -> Html {
        let locale = app.locale;
        let act = |action: Control| self.send.control.reform(move |()| action.clone());
        let onward = |action| (!self.playback.is_at_end()).then(|| act(action));
        html! {
            <div class="row">
                { named_button("", Some(text::step_over(locale)), text::over(locale).into(), onward(Control::Over)) }
                { named_button("", Some(text::step_out(locale)), text::out(locale).into(), onward(Control::Out)) }
                if puzzles::ui(app.link.puzzle).extras(locale, app.link.algo).has_first_button {
                    { text_button(text::first_solution(locale), Some(act(Control::Seek(Target::Solution(1))))) }
                }
            </div>
        }
    }

    fn breakpoints(&self, app: &App) -> Html {
        html! {
            <breakpoints::Panel
                set={app.link.breakpoints.clone()}
                deepest={app.link.rules().deepest(app.link.instance.size)}
                has_squares={!extras(app.locale, app.link.puzzle).has_no_squares}
                is_comparing={self.playback.lanes.len() > 1}
                locale={app.locale}
                control={&self.send.control}
                on_change={&self.send.set_breakpoints}
            />
        }
    }

    fn saving(&self, app: &App) -> Html {
        let (locale, playback) = (app.locale, &self.playback);
        let has_tree = playback.lanes.len() == 1 && app.link.activity.panes.contains(&Pane::Tree);
        let is_settled = !playback.is_travelling() && self.shown == self.wanted;
        html! {
            <div class="saving">
                { save_buttons(locale, Subject::Board) }
                if has_tree { { save_buttons(locale, Subject::Tree) } }
                <Animation
                    {locale}
                    step={is_settled.then(|| playback.position())}
                    first_step={*playback.steps.start()}
                    is_at_end={playback.is_at_end()}
                    {has_tree}
                    on_seek={&self.send.seek}
                />
            </div>
        }
    }
}
