//! A programming task. Run uses the teacher's own marker, so the student sees what the teacher will.

use super::program_task::statement;
use super::question::{Mode, QuestionProps, title};
use super::text;
use crate::browser::file_jobs::FileJobs;
use crate::browser::incoming::{self, Files};
use crate::browser::job::WorkerJob;
use crate::components::editor::{self, Editor, Library};
use crate::components::{
    Choosing, Icon, Sentence, Tone, file_button, labelled_button, select, status, text_button,
};
use crate::link::{Link, View};
use crate::views::practice::{EXERCISE_ID, code_text, console};
use crate::views::source::{Source, proven_edit};
use assignment::{Answer, Doubt, Finding, Help, Mark, Paper, Work};
use homework::{SetTask, Status, TaskReport};
use messages::marks as say;
use program::{Language, limits};
use protocol::{MarkRequest, Reply, Request};
use solver::engine::Target;
use std::rc::Rc;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

/// A change of more bytes than this at once is a paste.
const PASTE_BYTES: usize = 100;

#[derive(PartialEq, Properties)]
pub struct ProgramCardProps {
    pub task: SetTask,
    pub languages: Vec<Language>,
    pub asked: QuestionProps,
}

#[derive(Default)]
pub struct ProgramCard {
    library: Option<Library>,
    /// Each run has its own worker, since one that is marking hears nothing else.
    job: Option<WorkerJob>,
    /// On the source as it stands.
    mark: Option<Rc<Mark>>,
    is_refused: bool,
    decoder: FileJobs,
}

pub enum Message {
    Loaded(Library),
    Typed(String),
    Language(Language),
    Chosen(Files),
    Opened(Option<Language>, Option<String>),
    Run { wants_diagnosis: bool },
    Replied,
}

impl ProgramCardProps {
    fn source(&self) -> (Language, &str) {
        match (&self.asked.answer, &self.asked.mode) {
            (Answer::Source(language, source), _) => (*language, source),
            (_, Mode::Reviewing(Some(mark))) if let Some((language, source, _)) = &mark.run => {
                (*language, source)
            }
            _ => (self.languages[0], ""),
        }
    }
}

impl Component for ProgramCard {
    type Message = Message;
    type Properties = ProgramCardProps;

    fn create(context: &Context<Self>) -> Self {
        if context.props().asked.is_open() {
            editor::load(context.link().callback(Message::Loaded));
        }
        Self::default()
    }

    fn changed(&mut self, context: &Context<Self>, old: &ProgramCardProps) -> bool {
        if context.props().source() != old.source() || context.props().task != old.task {
            self.job = None;
            self.mark = None;
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let props = context.props();
        let (language, source) = props.source();
        match message {
            Message::Loaded(library) => self.library = Some(library),
            Message::Typed(typed) => {
                // The language is guessed again for a paste, and once enough is typed to tell it by.
                let is_new =
                    typed.len().abs_diff(source.len()) > PASTE_BYTES || !program::is_source(source);
                let language = if is_new && program::is_source(&typed) {
                    Language::detect(&typed)
                } else {
                    language
                };
                self.take(props, language, Some(typed));
            }
            Message::Language(language) => self.take(props, language, Some(source.to_owned())),
            Message::Chosen(files) => self.open(files, context.link().callback(|message| message)),
            Message::Opened(named, text) => {
                let text =
                    text.filter(|text| !homework::is_binary(text) && !text.trim().is_empty());
                self.take(
                    props,
                    named.unwrap_or_else(|| Language::detect(text.as_deref().unwrap_or_default())),
                    text,
                );
            }
            Message::Run { wants_diagnosis } => {
                let paper =
                    Paper { question: 0, seed: 0, work: Work::Answer(props.asked.answer.clone()) };
                let job = WorkerJob::new(context.link().callback(|()| Message::Replied));
                job.ask(Some(Request::Mark(
                    MarkRequest {
                        papers: vec![(props.asked.question.clone(), paper)],
                        wants_diagnosis,
                    }
                    .into(),
                )));
                self.job = Some(job);
                self.is_refused = false;
            }
            Message::Replied => {
                let job = self.job.as_ref().map(WorkerJob::job).unwrap_or_default();
                let mark = match job.reply.as_deref() {
                    Some(Reply::Marked(marks)) => marks[0].clone(),
                    _ if job.has_failed => Mark::of(Finding::Failed),
                    _ => return false,
                };
                self.mark = Some(mark.into());
                self.job = None;
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, send) = (context.props(), context.link().callback(|message| message));
        let (locale, title) =
            (props.asked.app.locale, title(props.asked.app.locale, &props.asked.question));
        let (help, mark, main) = match &props.asked.mode {
            Mode::Answering { help, .. } => {
                (*help, self.mark.as_deref(), self.editor(props, &send))
            }
            Mode::Reviewing(mark) => (Help::Edit, mark.as_deref(), listing(props, mark.as_deref())),
        };
        let fix = mark
            .and_then(|mark| mark.diagnosis.as_ref()?.fix.as_ref())
            .filter(|_fix| help == Help::Edit);
        html! {
            <section id={EXERCISE_ID} class="card exercise code-exercise program-task" tabindex="-1" aria-label={title.clone()}>
                <div>
                    <div class="exercise-question"><h2>{ title }</h2>if props.asked.is_open() { { statement(locale, &props.task, &props.languages) } }</div>
                    { main }
                    <div class="beside-board">
                        { buttons(props, mark, &send) }
                        { status(&self.sentence(props, help, mark), false) }
                        { fix.map(|fix| proven_edit(locale, fix)).unwrap_or_default() }
                        { mark.and_then(|mark| mark.run.as_ref()).map(|(.., printed)| console(locale, "", printed)).unwrap_or_default() }
                    </div>
                </div>
            </section>
        }
    }
}

impl ProgramCard {
    fn take(&mut self, props: &ProgramCardProps, language: Language, source: Option<String>) {
        let source = source.filter(|source| source.len() <= limits::SOURCE_BYTES);
        self.is_refused = source.is_none();
        match source {
            Some(source) if source.is_empty() => props.asked.change(Answer::Blank),
            Some(source) => props
                .asked
                .change(Answer::Source(language, source.replace("\r\n", "\n").replace('\r', "\n"))),
            None => {}
        }
    }

    fn open(&self, files: Files, send: Callback<Message>) {
        let Some((name, Some(file))) = files.into_iter().next() else { return };
        let (decoder, done) = (
            self.decoder.clone(),
            send.reform(move |text| Message::Opened(Language::of_file_name(&name), text)),
        );
        // UTF-16 takes twice the room.
        if file.size() > 2.0 * limits::SOURCE_BYTES as f64 {
            return done.emit(None);
        }
        incoming::read(
            &file,
            Callback::from(move |bytes| match bytes {
                Some(bytes) => decoder.decode(bytes, done.clone()),
                None => done.emit(None),
            }),
        );
    }

    fn editor(&self, props: &ProgramCardProps, send: &Callback<Message>) -> Html {
        let ((language, source), name) =
            (props.source(), code_text::program(props.asked.app.locale));
        let marked_line = self.mark.as_deref().and_then(suspect_line);
        let oninput = send.reform(|event: InputEvent| {
            Message::Typed(event.target_unchecked_into::<HtmlTextAreaElement>().value())
        });
        match self.library.clone() {
            Some(library) => {
                html! { <Editor {library} text={source.to_owned()} {language} {name} {marked_line} focus_count={0} on_change={send.reform(Message::Typed)} /> }
            }
            None => {
                html! { <textarea class="handed-in" aria-label={name} value={source.to_owned()} spellcheck="false" {oninput} /> }
            }
        }
    }

    fn sentence(&self, props: &ProgramCardProps, help: Help, mark: Option<&Mark>) -> Sentence {
        let locale = props.asked.app.locale;
        let mark = match mark {
            _ if self.is_refused => {
                return Tone::Conflict
                    .says(text::not_a_source(locale, &(limits::SOURCE_BYTES / 1000)));
            }
            _ if self.job.is_some() => return Tone::Plain.says(text::running(locale)),
            None => return Tone::Plain.says(text::write_here(locale)),
            Some(mark) => mark,
        };
        // Even with no help, a student learns that a program did not run, or that its output cannot be read.
        if help == Help::None
            && !matches!(mark.finding, Finding::Stopped(..))
            && mark.finding.status() != Status::Undecided
        {
            return Tone::Plain.says(match mark.doubt {
                Some(Doubt::Language(_)) => text::in_languages(locale, &props.languages),
                _ => text::has_run(locale).to_owned(),
            });
        }
        // The reader's own words would give the right total away.
        if help <= Help::Result && matches!(mark.finding, Finding::Printed(TaskReport::Read(_))) {
            match mark.finding.status() {
                Status::Wrong => return Tone::Conflict.says(text::wrong_output(locale)),
                Status::Undecided => return Tone::Plain.says(text::unread_output(locale)),
                Status::Right => {}
            }
        }
        let tone = match mark.status() {
            Status::Right => Tone::Success,
            Status::Wrong => Tone::Conflict,
            Status::Undecided => Tone::Plain,
        };
        let mut advice = say::advice(locale, mark);
        if mark.diagnosis.is_some() && advice.is_empty() {
            advice.push(text::no_bug_found(locale).to_owned());
        }
        advice.iter().fold(tone.says(say::verdict(locale, mark)), |sentence, advice| {
            sentence.then(locale, advice)
        })
    }
}

fn buttons(props: &ProgramCardProps, mark: Option<&Mark>, send: &Callback<Message>) -> Html {
    let (app, (language, source)) = (&props.asked.app, props.source());
    let (locale, has_source) = (app.locale, !source.trim().is_empty());
    let program = Some(props.task.launch(language, source).into());
    let mut watch = Link {
        view: View::Watch,
        at: Target::Step(1),
        program,
        ..app.link.on_instance(props.task.puzzle, props.task.instance.clone())
    };
    // Edits are made here, so Watch must not offer Check's editor.
    watch.program_view.is_copy = true;
    let step = text_button(
        text::step_through(locale),
        has_source.then(|| app.detour(watch, EXERCISE_ID.to_owned())),
    );
    let Mode::Answering { help, onward, .. } = &props.asked.mode else {
        return html! { <div class="row fill">{ step }</div> };
    };
    let run = |wants_diagnosis| {
        has_source.then(|| send.reform(move |()| Message::Run { wants_diagnosis }))
    };
    let is_wrong = mark.is_some_and(|mark| mark.status() == Status::Wrong);
    let offered = Language::ALL
        .into_iter()
        .filter(|other| *other == language || props.languages.contains(other));
    let languages: Vec<(Language, AttrValue)> =
        offered.map(|language| (language, language.name().into())).collect();
    html! {
        <>
            <div class="row fill">{ labelled_button(Icon::Play, code_text::run(locale), run(false)) }{ onward.clone() }</div>
            if mark.is_some() {
                <div class="row fill">
                    if is_wrong && *help >= Help::Mistake { { text_button(text::find_bug(locale), run(true)) } }
                    { step }
                </div>
            }
            <div class="row fill">
                { file_button("task-file", text::open_file(locale), Choosing::File, send.reform(Message::Chosen)) }
                if has_source { { select(code_text::language(locale), &languages, language, &send.reform(Message::Language)) } }
            </div>
        </>
    }
}

fn suspect_line(mark: &Mark) -> Option<u32> {
    match &mark.finding {
        _ if let Some(suspect) =
            mark.diagnosis.as_ref().and_then(|diagnosis| diagnosis.suspects.first()) =>
        {
            Some(suspect.line)
        }
        Finding::Stopped(_, ending) => ending.line(),
        _ => None,
    }
}

fn listing(props: &ProgramCardProps, mark: Option<&Mark>) -> Html {
    let ((language, source), locale) = (props.source(), props.asked.app.locale);
    let launch = Rc::new(props.task.launch(language, source));
    html! { <Source {launch} {locale} title={language.name()} line={mark.and_then(suspect_line)} is_wrong=true breakpoints={Vec::new()} on_break={None::<Callback<u32>>}>{ Html::default() }</Source> }
}
