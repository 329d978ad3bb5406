//! Play for queens: the picture, the sentence and the options.

mod array;
mod game;
mod hints;
mod text;
mod typed;
mod typing;

use crate::browser::job::use_job;
use crate::components::board::{Board, Mark, Picture, Standing};
use crate::components::{Sentence, Tone, checkbox, text_button, worker_failure};
use crate::link::{Link, Listing, Lock, View};
use crate::puzzle_api::play::{Aid, LessonBoard, Outcome, PlayUi, Table, TableProps, Turn};
use crate::puzzle_api::square_boards;
use crate::puzzles::queens::{QUEEN, QueensUi, ask, givens_of, queens_picture};
use crate::state::App;
use array::Array;
use game::{Move, Refusal};
use hints::{Hints, Stage};
use messages::Locale;
use messages::board::{conflict, pair};
use solver::puzzles::queens::{Advice, Answer, Conflict, Question, Way, conflicts};
use yew::prelude::*;

impl PlayUi for QueensUi {
    fn table(&self, props: TableProps) -> Html {
        html! { <QueensTable ..props /> }
    }

    fn lesson_board(
        &self,
        locale: Locale,
        link: &Link,
        outcome: &Outcome,
        on_turn: &Callback<Turn>,
    ) -> LessonBoard {
        LessonBoard::on_grid(
            locale,
            picture(link, outcome, true),
            sentence(locale, link, outcome, false),
            on_turn.reform(|square| Move::ToggleQueen(square).turn()),
        )
    }

    fn aids(&self) -> Vec<Aid> {
        vec![
            Aid { label: text::shade, setting: |settings| &mut settings.shade, is_hint: false },
            Aid { label: text::strict, setting: |settings| &mut settings.strict, is_hint: false },
            Aid { label: text::heat, setting: |settings| &mut settings.heat, is_hint: true },
        ]
    }
}

#[component]
fn QueensTable(props: &TableProps) -> Html {
    let is_blocking = use_state(|| false);
    let TableProps { app, outcome, on_turn } = props;
    let (link, locale, n) = (&app.link, app.locale, app.link.instance.size.rows);
    let shade = app.settings.shade.unwrap_or_default();
    let with_heat = app.settings.heat.unwrap_or_default();
    let job = use_job(link.hints.then(|| {
        let (givens, placed) = (givens_of(link), link.position.placed.clone());
        ask(&Question::Advise { givens, placed, with_heat })
    }));
    let answer = job.decoded();
    let advice = match &answer {
        Some(Answer::Advice(advice)) => advice,
        _ => &Advice::default(),
    };
    // A hint holds only for the position that it was asked in.
    let asked = use_state(|| None);
    let now = (givens_of(link), link.position.placed.clone());
    let stage = match &*asked {
        Some((then, stage)) if link.hints && now.eq(then) => *stage,
        _ => Stage::Unasked,
    };
    let hints = Hints { link, locale, advice, is_final: job.is_done, stage };
    // Any move ends a hint, even one that is refused.
    let (forward, set_asked) = (on_turn.reform(Move::turn), asked.setter());
    let on_move = Callback::from(move |next| {
        set_asked.set(None);
        forward.emit(next);
    });

    let mut picture = picture(link, outcome, shade);
    hints.draw(&mut picture, with_heat);
    let sentence =
        hints.sentence().unwrap_or_else(|| sentence(locale, link, outcome, *is_blocking));
    let ask_hint = Callback::from(move |stage| asked.set(Some((now.clone(), stage))));
    let help = match link.hints {
        false => Html::default(),
        true if job.has_failed => worker_failure(locale),
        true => help(app, &hints, with_heat, &ask_hint, &on_move),
    };
    let on_pick =
        on_move.reform(if *is_blocking { Move::ToggleBlocked } else { Move::ToggleQueen });
    let on_drag = on_move.reform(|(from, to)| Move::DragQueen(from, to));
    let class = classes!((sentence.tone == Tone::Success).then_some("won"));
    let strict = app.settings.strict.unwrap_or_default();
    let set_blocking = is_blocking.setter();
    Table {
        task: text::queens_task(locale, &text::queens(locale, n.into())),
        board_controls: square_boards(app),
        board: html! {
            <>
                <Board {picture} {locale} {class} {on_pick} on_move={on_drag} />
                <Array {n} queens={link.pieces()} fixed={link.instance.fixed.clone()} {locale} {on_move} />
            </>
        },
        sentence,
        help,
        options: html! {
            if link.allows(Lock::Options) {
                if link.hints {
                    { checkbox(text::heat(locale), with_heat, app.prefer(|settings| &mut settings.heat)) }
                }
                { checkbox(text::shade(locale), shade, app.prefer(|settings| &mut settings.shade)) }
                { checkbox(text::strict(locale), strict, app.prefer(|settings| &mut settings.strict)) }
                { checkbox(text::block_tool(locale), *is_blocking, (move |on| set_blocking.set(on)).into()) }
            }
        },
        keys: text::queens_keys(locale),
        can_continue: link.rules().is_sound(&link.instance, &link.position),
    }
    .draw(props)
}

fn help(
    app: &App,
    hints: &Hints,
    with_heat: bool,
    ask: &Callback<Stage>,
    on_move: &Callback<Move>,
) -> Html {
    let (locale, (label, next)) = (app.locale, hints.next());
    let ask =
        if !app.link.is_solved() { next } else { None }.map(|next| ask.reform(move |()| next));
    let take_back = hints.take_back().map(|advice| {
        let queens = advice.queens.clone();
        on_move.reform(move |()| Move::TakeBack(queens.clone()))
    });
    let list = app.edit(|link, ()| {
        link.listing = Listing { through: link.position.placed.clone(), ..Listing::default() };
        link.view = View::Solutions;
    });
    let second = if take_back.is_none() && app.link.allows(Lock::View) {
        text_button(
            text::list_them(locale),
            matches!(hints.advice.way, Some(Way::On(_))).then_some(list),
        )
    } else {
        text_button(text::take_back(locale), take_back)
    };
    html! { <>{ hints.outlook(with_heat) }<div class="row fill">{ text_button(label, ask) }{ second }</div></> }
}

fn picture(link: &Link, outcome: &Outcome, shade: bool) -> Picture {
    let queens = link.pieces();
    let mut picture = queens_picture(link.instance.size.rows, &queens);
    picture
        .pieces
        .iter_mut()
        .take(link.instance.fixed.len())
        .for_each(|piece| piece.standing = Standing::Fixed);
    for square in link.instance.size.squares().filter(|square| shade && !queens.contains(square)) {
        if queens.iter().any(|&queen| Conflict::between(square, queen).is_some()) {
            picture.mark(&[square], Mark::Attacked);
        }
    }
    picture.mark(&link.position.blocked, Mark::Blocked);
    if let Outcome::Refused(why) = outcome
        && let Some(Refusal::Attacked(refused)) = why.decode()
    {
        picture.add_piece(&QUEEN, u16::MAX, refused.a, Standing::Ghost);
        picture.add_clash(refused.a, refused.b);
    }
    picture
}

fn sentence(locale: Locale, link: &Link, outcome: &Outcome, is_blocking: bool) -> Sentence {
    let (queens, n) = (link.pieces(), link.instance.size.rows);
    let lead = match outcome {
        Outcome::Refused(why) if let Some(refusal) = why.decode() => {
            return text::refusal(locale, n, refusal);
        }
        Outcome::Placed(square) => {
            let mut attacks = queens.iter().filter_map(|&queen| Conflict::between(*square, queen));
            if let Some(first) = attacks.next() {
                let others = match attacks.count() as u64 {
                    0 => String::new(),
                    more => text::also_attacked(locale, &text::queens(locale, more)),
                };
                let attacked = Tone::Conflict.says(conflict(locale, first));
                return attacked.then(locale, &others).then(locale, text::move_one(locale));
            }
            text::safe(locale, &pair(locale, *square))
        }
        other => text::outcome(locale, other),
    };
    let left = usize::from(n).saturating_sub(queens.len()) as u64;
    let state = match conflicts(&queens).last() {
        Some(clash) => Tone::Conflict.says(conflict(locale, clash)),
        None if left == 0 && !outcome.is_students_own() => {
            let queens = text::queens(locale, n.into());
            return Tone::Plain.says(text::a_solution(locale, &queens)).then(locale, &lead);
        }
        None if left == 0 => {
            return Tone::Success.says(text::solved(locale, &text::queens(locale, n.into())));
        }
        None if is_blocking => Tone::Plain.says(text::blocking(locale)),
        None if n == 2 => Tone::Plain.says(text::no_solution_2(locale)),
        None if n == 3 => Tone::Plain.says(text::no_solution_3(locale)),
        None if queens.is_empty() => Tone::Plain.says(text::first_queen(locale)),
        None => Tone::Plain.says(text::to_go(locale, &text::queens(locale, left))),
    };
    state.tone.says(lead).then(locale, &state.text)
}
