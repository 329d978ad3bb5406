//! The buttons and the timeline that move through a program's run.

use super::{Message, ProgramWatch, Stride, text};
use crate::components::text::motion;
use crate::components::{Icon, button, icon, icon_button, named_button, stat, text_button};
use messages::{Grouped, Locale};
use program::Motion;
use web_sys::HtmlInputElement;
use yew::prelude::*;

impl ProgramWatch {
    fn action(
        &self,
        send: &Callback<Message>,
        stride: Stride,
        is_forward: bool,
    ) -> Option<Callback<()>> {
        let moment = self.moment.as_ref()?;
        let is_possible = if is_forward { moment.ending.is_none() } else { moment.step > 1 };
        is_possible.then(|| send.reform(move |()| Message::Step { stride, is_forward }))
    }

    pub(super) fn main_buttons(&self, locale: Locale, send: &Callback<Message>) -> Html {
        let action = |stride, is_forward| self.action(send, stride, is_forward);
        let step = self.moment.as_ref().map_or(1, |moment| moment.step);
        let (first, last) = match self.breakpoints.is_empty() {
            true => (text::first_step(locale), text::last_step(locale)),
            false => (text::previous_breakpoint(locale), text::next_breakpoint(locale)),
        };
        let (symbol, name) = if self.timer.is_some() {
            (Icon::Pause, text::pause(locale))
        } else {
            (Icon::Play, text::play(locale))
        };
        let play = action(Stride::Into, true).map(|_step| send.reform(|()| Message::PlayOrPause));
        html! {
                <div class="row main-buttons" data-say-first={motion(locale, self.is_under_way())}>
                    { icon_button(Icon::Restart, first, action(Stride::Run, false)) }
                    { button("", html! { <>{ icon(Icon::Back) }{ text::back(locale) }</> }, action(Stride::Into, false)) }
                    if self.travelled.is_some() {
                        { text_button(text::stop(locale), Some(send.reform(move |()| Message::Go(Motion::To(step))))) }
                    } else {
                        { button("primary step", html! { <>{ text::step(locale) }{ icon(Icon::Forward) }</> }, action(Stride::Into, true)) }
                    }
                    { icon_button(symbol, name, play) }
                    { icon_button(Icon::End, last, action(Stride::Run, true)) }
                </div>
        }
    }

    pub(super) fn transport(&self, locale: Locale, send: &Callback<Message>) -> Html {
        let Some(moment) = &self.moment else { return Html::default() };
        let step = moment.step;
        let action = |stride, is_forward| self.action(send, stride, is_forward);
        let both_ways = |stride: Stride, label: &str, [back, forward]: [&str; 2]| {
            html! {
                <span class="joined">
                    { icon_button(Icon::Back, back, action(stride, false)) }
                    { named_button("", Some(forward), label.into(), action(stride, true)) }
                </span>
            }
        };
        let oninput = send.reform(|event: InputEvent| {
            Message::Go(Motion::To(
                event.target_unchecked_into::<HtmlInputElement>().value_as_number() as u64,
            ))
        });
        let reach =
            format!(" / {}{}", Grouped(moment.reach), if moment.is_complete { "" } else { "+" });
        html! {
            <div class="transport">
                { self.main_buttons(locale, send) }
                <div class="row strides">
                    { both_ways(Stride::Over, text::over(locale), [text::over_back(locale), text::over_why(locale)]) }
                    { both_ways(Stride::Out, text::out(locale), [text::out_back(locale), text::out_why(locale)]) }
                </div>
                <div class="scrubber">
                    <input type="range" min="1" max={moment.reach.to_string()} value={self.step.min(moment.reach).to_string()} aria-label={text::timeline(locale)} {oninput} />
                    <p class="note">{ text::step_number(locale) }{ stat("step", step) }{ reach }</p>
                </div>
            </div>
        }
    }
}
