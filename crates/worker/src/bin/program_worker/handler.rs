//! Keeps one program's timeline, and works on it in slices.

use homework::Clues;
use program::{Launch, Motion};
use protocol::{MarkRequest, ProgramRequest, ProgramTask, Reply, Report, Request};
use runner::Timeline;
use worker::{Handles, PROGRESS_MS, SLICE_MS};

/// How much of the output a report of progress carries.
const OUTPUT_SO_FAR: usize = 4000;
/// Nobody asked for steps beyond these, so they are run only on the way to one.
const STEPS_AHEAD: u64 = 200_000_000;

#[derive(Default)]
pub(crate) struct Handler {
    id: u32,
    kept: Option<(Launch, Timeline)>,
    /// What the kept run has taken so far.
    spent_ms: f64,
    reported_at: f64,
    work: Work,
}

#[derive(Default)]
enum Work {
    #[default]
    None,
    Cancelled,
    Run {
        seconds: u32,
    },
    Travel {
        then: Option<Motion>,
    },
    RunAhead,
    Whole(Box<ProgramRequest>),
    Mark(Box<MarkRequest>),
}

impl Handles for Handler {
    fn receive(&mut self, id: u32, request: Request) {
        self.id = id;
        self.work = Work::Cancelled;
        let request = match request {
            Request::Program(request) => request,
            Request::Mark(request) => return self.work = Work::Mark(request),
            _ => return,
        };
        if !matches!(request.task, ProgramTask::Run { .. } | ProgramTask::Show { .. }) {
            self.work = Work::Whole(request);
            return;
        }
        if self.kept.as_ref().is_none_or(|kept| kept.0 != request.launch) {
            // The old run's memory is given back before the new one takes any.
            self.kept = None;
            self.spent_ms = 0.0;
        }
        let (_, timeline) = self
            .kept
            .get_or_insert_with(|| (request.launch.clone(), Timeline::new(&request.launch)));
        self.work = match request.task {
            ProgramTask::Run { seconds } => Work::Run { seconds },
            ProgramTask::Show { step, then, marks } => {
                timeline.marks = marks;
                timeline.go(Motion::To(step));
                Work::Travel { then }
            }
            _ => Work::Cancelled,
        };
    }

    fn run_slice(&mut self, now: &dyn Fn() -> f64, send: &mut dyn FnMut(Report)) -> bool {
        let (id, started) = (self.id, now());
        let has_time = || (started..started + SLICE_MS).contains(&now());
        let is_due = !(self.reported_at..self.reported_at + PROGRESS_MS).contains(&started);
        let (reply, work) = match (std::mem::take(&mut self.work), &mut self.kept) {
            (Work::None, _) => return false,
            (Work::Whole(request), _) => {
                let mut report = |reply| send(Report { id, reply, busy: true });
                (
                    crate::whole_jobs::run(&request.launch, request.task, now, &mut report),
                    Work::None,
                )
            }
            (Work::Mark(request), _) => {
                let mut pulse = worker::pulse(id, now, send);
                let mut marks = Vec::new();
                for (question, paper) in &request.papers {
                    marks.push(marking::mark(question, paper, request.wants_diagnosis, &mut pulse));
                    pulse();
                }
                (Some(Reply::Marked(marks)), Work::None)
            }
            (Work::Cancelled, _) | (_, None) => (None, Work::None),
            (Work::Run { seconds }, Some((launch, timeline))) => {
                let is_out_of_time = self.spent_ms >= f64::from(seconds) * 1000.0;
                while !is_out_of_time && !timeline.run().work() && has_time() {}
                self.spent_ms += (now() - started).max(0.0);
                if is_out_of_time || timeline.run().ending().is_some() {
                    let outcome = timeline.run().outcome(usize::MAX);
                    let clues = diagnosis::clues(launch, &outcome);
                    (Some(Reply::Ran(outcome.into(), clues)), Work::None)
                } else {
                    (
                        is_due.then(|| {
                            Reply::Ran(
                                timeline.run().outcome(OUTPUT_SO_FAR).into(),
                                Clues::default(),
                            )
                        }),
                        Work::Run { seconds },
                    )
                }
            }
            (Work::Travel { mut then }, Some((_, timeline))) => loop {
                if !timeline.work() {
                    if !has_time() {
                        break (
                            is_due.then(|| Reply::Travelling(timeline.run().steps())),
                            Work::Travel { then },
                        );
                    }
                } else if let Some(motion) = then.take() {
                    timeline.go(motion);
                } else {
                    break (Some(moment(timeline)), ahead(timeline));
                }
            },
            (Work::RunAhead, Some((_, timeline))) => {
                while !timeline.run().work() && has_time() {}
                let work = ahead(timeline);
                ((is_due || matches!(work, Work::None)).then(|| moment(timeline)), work)
            }
        };
        self.work = work;
        let busy = !matches!(self.work, Work::None);
        if reply.is_some() || !busy {
            self.reported_at = started;
            send(Report { id, reply, busy });
        }
        busy
    }
}

/// A program that would not compile has no moments, only an outcome.
fn moment(timeline: &mut Timeline) -> Reply {
    timeline.moment().map_or_else(
        || Reply::Ran(timeline.run().outcome(0).into(), Clues::default()),
        |moment| Reply::Stepped(moment.into()),
    )
}

fn ahead(timeline: &mut Timeline) -> Work {
    if timeline.run().ending().is_none() && timeline.run().steps() < STEPS_AHEAD {
        Work::RunAhead
    } else {
        Work::None
    }
}
