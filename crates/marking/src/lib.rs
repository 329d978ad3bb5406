//! Marks one answer of an assignment. The question is made again from the student's seed, and nothing that the
//! student's page said is trusted. Limits are counted in lines run and never in time, so every machine gives the same mark.

mod programs;
mod report;

use assignment::{Answer, Finding, Mark, Paper, Question, Work};
use program::{Ending, Launch, SourceEdit};
use solver::Square;
use solver::exercise::{Exercise, MAX_ANSWER};

/// Called often during long work, so that a worker can show that it is alive.
pub type Pulse<'a> = &'a mut dyn FnMut();

/// `question` is as the teacher set it. With `wants_diagnosis`, a wrong program's bug is looked for too.
pub fn mark(question: &Question, paper: &Paper, wants_diagnosis: bool, pulse: Pulse) -> Mark {
    let finding = match (question.with_seed(paper.seed), &paper.work) {
        (Question::Program { task, languages }, work) => {
            let mut mark = programs::mark(&task, &languages, work, pulse);
            if wants_diagnosis && mark.awaits_diagnosis() {
                mark.diagnosis = Some(programs::diagnose(&task, &mark, pulse).into());
            }
            return mark;
        }
        (Question::Exercise(exercise), Work::Answer(Answer::Edit(edit)))
            if exercise.kind.is_in_code() =>
        {
            in_code(exercise, edit, pulse)
        }
        (Question::Exercise(exercise), Work::Answer(Answer::Choices(answer)))
            if !exercise.kind.is_in_code() =>
        {
            on_board(exercise, answer)
        }
        (Question::Board { board, .. }, Work::Answer(Answer::Choices(answer))) => {
            match board.position(answer) {
                None => Finding::DoesNotFit,
                Some(_) if board.is_solved_by(answer) => Finding::Right,
                Some(_) => Finding::NotSolved,
            }
        }
        _ => Finding::DoesNotFit,
    };
    Mark::of(finding)
}

fn on_board(exercise: Exercise, answer: &[Square]) -> Finding {
    let task = exercise.generate();
    if answer.len() > MAX_ANSWER || !task.fits(answer) {
        return Finding::DoesNotFit;
    }
    task.mistake(answer).map_or(Finding::Right, Finding::Mistake)
}

fn in_code(exercise: Exercise, edit: &SourceEdit, pulse: Pulse) -> Finding {
    let task = program::exercise::task(exercise, edit.language);
    let launch = Launch::new(&edit.apply(&task.given), edit.language, "");
    match runner::mismatch(&launch, &task.right, &task.inputs, pulse)
        .map(|mismatch| mismatch.ending)
    {
        None => Finding::Right,
        Some(None | Some(Ending::Normally)) => Finding::Mismatch,
        Some(Some(ending)) => Finding::Stopped(edit.language, ending),
    }
}
