//! Composing an assignment.

use super::inputs::{Form, group, note, row, warning};
use super::{first_assignment as fresh, text};
use crate::browser::incoming::Files;
use crate::components::{
    Choosing, Icon, ReformSome, checkbox, file_button, labelled_button, select, stepper,
    text_button,
};
use crate::link::Link;
use crate::puzzles;
use crate::state::{Action, App};
use crate::views::assignment::text as asking;
use crate::views::{marks, names};
use assignment::outlook::Outlook;
use assignment::{Assignment, Board, Help, Item, MAX_ITEMS, MAX_MARKS, Question};
use homework::{Asked, SetTask};
use messages::board::capitalised;
use messages::phrases;
use program::Language;
use protocol::Reply;
use solver::puzzle_api::{Instance, Kind};
use solver::puzzles::Puzzle;
use std::rc::Rc;
use yew::prelude::*;

impl Form<'_> {
    pub fn assignment(&self) -> Html {
        let (locale, Some(assignment)) = (self.app.locale, &self.draft.link.assignment) else {
            return Html::default();
        };
        let items = assignment
            .items
            .iter()
            .enumerate()
            .map(|(index, item)| self.item(index, item, assignment.items.len()));
        let add = |label: &str, item: Item| {
            let add = self.change(move |assignment, ()| assignment.items.push(item.clone()));
            labelled_button(Icon::Plus, label, (assignment.items.len() < MAX_ITEMS).then_some(add))
        };
        let (link, helps) = (&self.draft.link, help_levels(locale).split('|').collect::<Vec<_>>());
        let reopen = self.edit(Rc::new(|draft, exported| draft.reopen(exported)));
        let on_chosen = Callback::from(move |files: Files| {
            if let Some((_, Some(file))) = files.first() {
                marks::open_exported(file, reopen.clone());
            }
        });
        let parts = vec![
            html! { <div class="share-items">{ for items }</div> },
            row(vec![
                add(add_exercise(locale), fresh::exercise(link, Kind::Finish)),
                add(add_board(locale), fresh::board(link)),
                add(add_program(locale), fresh::program(link)),
            ]),
            self.choice(
                help(locale),
                &helps,
                Some(assignment.help as usize),
                Rc::new(|draft, index| {
                    draft.edit_assignment(&|assignment| assignment.help = Help::ALL[index])
                }),
            ),
            row(vec![
                file_button("share-reopen", open_earlier(locale), Choosing::File, on_chosen),
                text_button(
                    text::reseed(locale),
                    Some(self.change(|assignment, ()| {
                        assignment.seed = assignment.seed.wrapping_add(1)
                    })),
                ),
            ]),
            if self.draft.has_refused_file {
                warning(no_assignment(locale))
            } else {
                Html::default()
            },
        ];
        group(&questions(locale, &asking::marks(locale, assignment.full_marks())), parts)
    }

    fn change<T: Clone + 'static>(
        &self,
        change: impl Fn(&mut Assignment, T) + 'static,
    ) -> Callback<T> {
        self.edit(Rc::new(move |draft, value: T| {
            draft.edit_assignment(&|assignment| change(assignment, value.clone()))
        }))
    }

    fn item(&self, index: usize, item: &Item, count: usize) -> Html {
        let (locale, number) = (self.app.locale, index + 1);
        let set =
            self.change(move |assignment, question| assignment.items[index].question = question);
        let (kind, fields) = match &item.question {
            Question::Exercise(exercise) => (
                add_exercise(locale),
                self.exercise(number, *exercise, set.reform(Question::Exercise)),
            ),
            Question::Board { board, varies } => {
                (asking::solve_board(locale), self.board_fields(number, board, *varies, &set))
            }
            Question::Program { task, languages } => {
                (asking::write_program(locale), self.program_fields(number, task, languages, &set))
            }
        };
        let set_marks = self.change(move |assignment, marks| assignment.items[index].marks = marks);
        let remove = self.change(move |assignment, ()| drop(assignment.items.remove(index)));
        html! {
            <div role="group" aria-label={asking::numbered(locale, &number)}>
                <div class="row">
                    <b>{ number }{ ". " }{ kind }</b>
                    { stepper(locale, &marks_of(locale, &number), item.marks, 0..=MAX_MARKS, unit(locale).to_owned(), &set_marks) }
                    { self.remove_button(number, (count > 1).then_some(remove)) }
                </div>
                <div class="row">{ fields }</div>
                { self.outlook(index, &item.question) }
            </div>
        }
    }

    fn board_fields(
        &self,
        number: usize,
        board: &Board,
        varies: bool,
        set: &Callback<Question>,
    ) -> Html {
        let own = board.clone();
        let vary = set.reform(move |varies| Question::Board { board: own.clone(), varies });
        html! {
            <>
                { self.board_choice(number, board.puzzle, &board.instance, set.reform(move |board| Question::Board { board, varies })) }
                { checkbox(own_board(self.app.locale), varies, vary) }
            </>
        }
    }

    fn program_fields(
        &self,
        number: usize,
        task: &SetTask,
        languages: &[Language],
        set: &Callback<Question>,
    ) -> Html {
        let (locale, allowed, own) = (self.app.locale, languages.to_vec(), task.clone());
        let set_task =
            set.reform(move |task| Question::Program { task, languages: allowed.clone() });
        let (asked, old_puzzle) = (task.asked, task.puzzle);
        let set_board = set_task.reform(move |Board { puzzle, instance }| {
            let instance = Instance { fixed: Vec::new(), ..instance };
            SetTask {
                puzzle,
                instance,
                asked: if puzzle == old_puzzle { asked } else { Asked::offered(puzzle)[0] },
            }
        });
        let named = |asked| (asked, capitalised(asking::asked(locale, asked)).into());
        let choices: Vec<(Asked, AttrValue)> =
            Asked::offered(task.puzzle).into_iter().map(named).collect();
        let language = |language: Language| {
            let toggled: Vec<Language> = Language::ALL
                .into_iter()
                .filter(|other| languages.contains(other) != (*other == language))
                .collect();
            // With none ticked, nobody could answer, so that means any.
            let languages = if toggled.is_empty() { Language::ALL.to_vec() } else { toggled };
            let question = Question::Program { task: task.clone(), languages };
            (language, set.reform(move |_: bool| question.clone()))
        };
        html! {
            <>
                { self.board_choice(number, task.puzzle, &task.instance, set_board) }
                { select(&to_print(locale, &number), &choices, asked, &set_task.reform(move |asked| SetTask { asked, ..own.clone() })) }
                <span class="row">{ for Language::ALL.map(language).map(|(language, toggle)| checkbox(language.name(), languages.contains(&language), toggle)) }</span>
            </>
        }
    }

    /// The puzzle, and the page's own controls for its board.
    fn board_choice(
        &self,
        number: usize,
        puzzle: Puzzle,
        instance: &Instance,
        set: Callback<Board>,
    ) -> Html {
        let (locale, page) = (self.app.locale, self.draft.link.clone());
        let puzzles: Vec<(Puzzle, AttrValue)> = Puzzle::ALL
            .iter()
            .map(|&puzzle| (puzzle, names::puzzle(locale, puzzle).into()))
            .collect();
        let set_puzzle = set.reform(move |puzzle| Board {
            puzzle,
            instance: if puzzle == page.puzzle {
                page.instance.clone()
            } else {
                Link::new(puzzle).instance
            },
        });
        let dispatch = set.reform_some(move |action| match action {
            Action::Open(link) => Some(Board { puzzle, instance: link.instance.clone() }),
            Action::ChangeBoard(instance) => Some(Board { puzzle, instance }),
            _ => None,
        });
        let app = App {
            link: Rc::new(Link { instance: instance.clone(), ..Link::new(puzzle) }),
            dispatch,
            ..self.app.clone()
        };
        html! { <>{ select(&puzzle_of(locale, &number), &puzzles, puzzle, &set_puzzle) }{ puzzles::ui(puzzle).board_controls(&app) }</> }
    }

    fn outlook(&self, index: usize, question: &Question) -> Html {
        let (locale, Some(Reply::Outlooks(outlooks))) =
            (self.app.locale, self.outlooks.reply.as_deref())
        else {
            return Html::default();
        };
        let caution = |said: &str| html! { <p class="note flagged">{ said }</p> };
        match outlooks.get(index) {
            None | Some(Outlook::Varied) => Html::default(),
            Some(Outlook::FitsOneIn(_)) if question.is_program() => note(same_task(locale)),
            Some(Outlook::FitsOneIn(1)) => caution(fits_all(locale)),
            Some(Outlook::FitsOneIn(count)) => caution(&fits_some(locale, count)),
            Some(Outlook::NoSolution) => caution(no_solution(locale)),
            Some(Outlook::TooLong) => caution(too_long(locale)),
        }
    }
}

phrases! {
    questions(marks): "Questions ({marks})", "题目（共 {marks}）";
    add_exercise: "Exercise", "练习题";
    add_board: "Board", "动手题";
    add_program: "Program", "编程题";
    marks_of(number): "Marks for question {number}", "第 {number} 题的分值";
    unit: "marks", "分";
    puzzle_of(number): "Puzzle of question {number}", "第 {number} 题的问题";
    to_print(number): "What program {number} prints", "第 {number} 题要求输出什么";
    own_board: "A board like it for each student", "每人一道同类的题";
    help: "Before handing in, a student is told", "交作业之前，学生可以看到";
    help_levels:
        "Nothing about right or wrong|Whether an answer is right|Also where it goes wrong|Also the edit that mends a program",
        "不提示对错|答案对不对|对错，以及错在哪里|对错、错处，以及程序的改法";
    open_earlier: "Reopen an assignment…", "打开已导出的作业…";
    no_assignment: "That file holds no assignment. Choose an HTML file that was exported here.", "这个文件里没有作业。请选择从这里导出的 HTML 文件。";
    same_task: "Everyone gets this same task. The marks table points out identical programs.", "这道题所有人相同。成绩表会标出完全相同的程序。";
    fits_all: "Too few variants: a classmate’s answer fits nearly everyone.", "变化太少：同学的答案几乎对谁都适用。";
    fits_some(count):
        "Few variants: a classmate’s answer fits about one student in {count}. Try another level, size or kind.",
        "变化较少：大约每 {count} 人就有 1 人能直接用同学的答案。可以换一个难度、大小或题型。";
    no_solution: "This board has no solution, so nobody can earn these marks.", "这道题无解，没有人能得到这些分。";
    too_long: "This search is so long that a right program may be stopped before it ends. Make it smaller.", "这道题的搜索量太大，正确的程序也可能没跑完就被中止。请把规模改小。";
}
