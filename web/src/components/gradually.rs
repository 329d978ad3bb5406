//! Draws a long list a few items at a time, so that the page never stands still for all of them.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

/// Long enough for the browser to lay out and paint what it has.
const PAUSE_MS: u32 = 20;

#[derive(PartialEq, Properties)]
pub struct GraduallyProps {
    pub items: Vec<Html>,
    pub at_a_time: usize,
}

pub struct Gradually {
    shown: usize,
    timer: Option<Timeout>,
}

impl Component for Gradually {
    type Message = ();
    type Properties = GraduallyProps;

    fn create(context: &Context<Self>) -> Self {
        Self { shown: context.props().at_a_time, timer: None }
    }

    fn update(&mut self, context: &Context<Self>, (): ()) -> bool {
        self.shown += context.props().at_a_time;
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        context.props().items.iter().take(self.shown).cloned().collect()
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        if self.shown < context.props().items.len() {
            let more = context.link().callback(|()| ());
            self.timer = Some(Timeout::new(PAUSE_MS, move || more.emit(())));
        }
    }
}
