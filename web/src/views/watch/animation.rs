//! Saves a range of steps as a GIF, by going to each step and copying what is on show.

use crate::browser::job::WorkerJob;
use crate::browser::{dom, files, picture_file, svg_copy};
use crate::components::{self, input_text, select, text_button};
use crate::views::pictures::{Subject, in_sight};
use gloo_timers::callback::Timeout;
use messages::{Locale, phrases};
use protocol::{GifFrame, Reply, Request};
use web_sys::CanvasRenderingContext2d;
use yew::prelude::*;

const MOST_FRAMES: u64 = 200;
const USUAL_FRAMES: u64 = 20;
/// The longer side.
const PIXELS: f64 = 900.0;
/// Time for the tree to scroll to its node.
const SETTLE_MS: u32 = 40;

#[derive(PartialEq, Properties)]
pub struct AnimationProps {
    pub locale: Locale,
    /// The step on show, unless the search is on its way to another.
    pub step: Option<u64>,
    pub first_step: u64,
    pub is_at_end: bool,
    pub has_tree: bool,
    pub on_seek: Callback<u64>,
}

pub struct Animation {
    subject: Subject,
    /// As typed.
    range: [String; 2],
    recording: Option<Recording>,
    complaint: Option<String>,
    encoder: WorkerJob,
}

struct Recording {
    /// The step to go back to afterwards.
    home: Option<u64>,
    first: u64,
    next: u64,
    last: u64,
    /// Of the first frame.
    size: Option<(u32, u32)>,
    file: Vec<u8>,
    /// Set from the arrival at `next` until its frame is in the file.
    copying: Option<Timeout>,
}

impl Drop for Recording {
    fn drop(&mut self) {
        gloo_utils::document_element().remove_attribute(svg_copy::STILL_ATTRIBUTE).ok();
    }
}

pub enum Input {
    Subject(Subject),
    Type(usize, String),
    Start,
    Cancel,
    Settled,
    Painted(Option<CanvasRenderingContext2d>),
    Encoded,
}

impl Component for Animation {
    type Message = Input;
    type Properties = AnimationProps;

    fn create(context: &Context<Self>) -> Self {
        let props = context.props();
        let first = props.step.filter(|_step| !props.is_at_end).unwrap_or(props.first_step);
        Self {
            subject: Subject::Board,
            range: [first, first.saturating_add(USUAL_FRAMES)].map(|step| step.to_string()),
            recording: None,
            complaint: None,
            encoder: WorkerJob::new(context.link().callback(|()| Input::Encoded)),
        }
    }

    fn changed(&mut self, context: &Context<Self>, _: &AnimationProps) -> bool {
        self.go_on(context);
        true
    }

    fn update(&mut self, context: &Context<Self>, input: Input) -> bool {
        let props = context.props();
        let home = self.recording.as_ref().and_then(|recording| recording.home);
        let outcome = match input {
            Input::Subject(subject) => {
                self.subject = subject;
                Some(())
            }
            Input::Type(end, text) => {
                self.range[end] = text;
                Some(())
            }
            Input::Start => {
                self.start(props);
                Some(())
            }
            Input::Cancel => {
                self.recording = None;
                self.encoder.ask(None);
                Some(())
            }
            _ if self.recording.is_none() => return false,
            Input::Settled => self.copy(context),
            Input::Painted(pen) => pen.and_then(|pen| self.encode(&pen)),
            Input::Encoded => self.append(),
        };
        if outcome.is_none() {
            self.give_up(failed(props.locale).to_owned());
        }
        self.go_on(context);
        if let (Some(home), None) = (home, &self.recording) {
            props.on_seek.emit(home);
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (AnimationProps { locale, has_tree, .. }, scope) = (context.props(), context.link());
        let locale = *locale;
        let subjects =
            [Subject::Board, Subject::Tree].map(|subject| (subject, subject.name(locale).into()));
        let end = |end: usize, name: &'static str| {
            let oninput =
                scope.callback(move |event: InputEvent| Input::Type(end, input_text(&event)));
            html! { <input type="number" min="0" aria-label={name} value={self.range[end].clone()} {oninput} /> }
        };
        let (label, action) = match &self.recording {
            Some(Recording { first, next, last, .. }) => (
                format!(
                    "{} ({} / {})",
                    components::text::cancel(locale),
                    next - first,
                    last - first + 1
                ),
                scope.callback(|()| Input::Cancel),
            ),
            None => (save(locale).to_owned(), scope.callback(|()| Input::Start)),
        };
        html! {
            <div class="row animation">
                <span>{ steps(locale) }</span>
                { end(0, first_step(locale)) }{ "–" }{ end(1, last_step(locale)) }
                if *has_tree {
                    <span class="save-tree">{ select(subject(locale), &subjects, self.subject, &scope.callback(Input::Subject)) }</span>
                }
                { text_button(&label, Some(action)) }
                if let Some(complaint) = &self.complaint {
                    <p class="notice" role="alert">{ complaint }</p>
                }
            </div>
        }
    }
}

impl Animation {
    fn start(&mut self, props: &AnimationProps) {
        self.complaint = None;
        match self.range.each_ref().map(|typed| typed.parse::<u64>()) {
            [Ok(first), Ok(last)]
                if first <= last && last - first < MOST_FRAMES && last >= props.first_step =>
            {
                let first = first.max(props.first_step);
                self.recording = Some(Recording {
                    home: props.step,
                    first,
                    next: first,
                    last,
                    size: None,
                    file: Vec::new(),
                    copying: None,
                });
                dom::set_root_attribute(svg_copy::STILL_ATTRIBUTE, "");
            }
            _ => self.give_up(bad_range(props.locale, &MOST_FRAMES)),
        }
    }

    fn give_up(&mut self, why: String) {
        self.recording = None;
        self.complaint = Some(why);
    }

    fn go_on(&mut self, context: &Context<Self>) {
        let props = context.props();
        let (Some(recording), Some(step)) = (&mut self.recording, props.step) else { return };
        if recording.copying.is_some() {
            return;
        }
        if step == recording.next {
            if props.is_at_end {
                recording.last = step;
            }
            let settled = context.link().callback(|()| Input::Settled);
            recording.copying = Some(Timeout::new(SETTLE_MS, move || settled.emit(())));
        } else if step < recording.next && props.is_at_end {
            self.give_up(past_the_end(props.locale, &step));
        } else {
            props.on_seek.emit(recording.next);
        }
    }

    fn copy(&self, context: &Context<Self>) -> Option<()> {
        let shows_tree = self.subject == Subject::Tree && context.props().has_tree;
        let part = in_sight(if shows_tree { "[role=tree]" } else { ".stages" })?;
        let painted = context.link().callback(Input::Painted);
        picture_file::paint(
            &svg_copy::copy(&part, PIXELS),
            self.recording.as_ref()?.size,
            Box::new(move |pen| painted.emit(pen)),
        );
        Some(())
    }

    fn encode(&mut self, pen: &CanvasRenderingContext2d) -> Option<()> {
        let (recording, canvas) = (self.recording.as_mut()?, pen.canvas()?);
        let (width, height) = *recording.size.insert((canvas.width(), canvas.height()));
        let pixels = pen.get_image_data(0.0, 0.0, width.into(), height.into()).ok()?;
        self.encoder.ask(None);
        self.encoder.ask(Some(Request::GifFrame(GifFrame {
            number: recording.next - recording.first,
            is_last: recording.next == recording.last,
            width: width as u16,
            height: height as u16,
            rgba: pixels.data().0,
        })));
        Some(())
    }

    fn append(&mut self) -> Option<()> {
        let (recording, reply) = (self.recording.as_mut()?, self.encoder.job().reply?);
        let Reply::Gif(Some(bytes)) = &*reply else { return None };
        recording.file.extend(bytes);
        if recording.next == recording.last {
            files::download(&self.subject.file_name("gif"), "image/gif", &recording.file);
            self.recording = None;
        } else {
            recording.next += 1;
            recording.copying = None;
        }
        Some(())
    }
}

phrases! {
    steps: "Animate steps", "动图的步数范围";
    first_step: "First step of the animation", "动图从第几步开始";
    last_step: "Last step of the animation", "动图到第几步结束";
    subject: "What to animate", "动图的内容";
    save: "Save as GIF", "保存为 GIF";
    bad_range(most): "Give a first step and a later last step. An animation holds up to {most} steps.", "请填写开始和结束的步数，结束不能早于开始。一张动图最多 {most} 步。";
    past_the_end(step): "The search ends at step {step}. Choose earlier steps.", "搜索到第 {step} 步就结束了，请选更早的步数。";
    failed: "The animation could not be made. Keep what it shows on the screen, and try again.", "动图没能生成。请让要录的内容保持显示，再试一次。";
}
