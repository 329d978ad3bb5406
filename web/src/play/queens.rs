//! Play for queens: the picture, the sentence and the options.

use super::array::Array;
use super::game::{Move, Outcome, Refusal};
use super::hints::{Hints, Stage};
use super::{Table, TableProps, text};
use crate::browser::job::use_job;
use crate::components::board::{Board, Mark, Picture, Standing};
use crate::components::{self, Sentence, Tone, checkbox, text_button, worker_failure};
use crate::link::{Link, Listing, Lock, View};
use crate::state::App;
use messages::Voice;
use messages::board::{conflict, pair};
use protocol::{Advice, Answer, Query, Request, Way};
use solver::queens::{Conflict, conflicts};
use yew::prelude::*;

#[component]
pub fn QueensTable(props: &TableProps) -> Html {
    let is_blocking = use_state(|| false);
    let TableProps { app, outcome, on_move, .. } = props;
    let (link, voice, n) = (&app.link, app.voice, app.link.size.rows);
    let shade = app.settings.shade.unwrap_or_default();
    let with_heat = app.settings.heat.unwrap_or_default();
    let job = use_job(link.hints.then(|| {
        let (givens, placed) = (link.puzzle_givens(), link.position.queens.clone());
        Request::Solutions(Query::Advise { givens, placed, with_heat })
    }));
    let advice = match job.answer() {
        Some(Answer::Advice(advice)) => advice,
        _ => &Advice::default(),
    };
    // A hint holds only for the position that it was asked in.
    let asked = use_state(|| None);
    let now = (link.puzzle_givens(), link.position.queens.clone());
    let stage = match &*asked {
        Some((then, stage)) if link.hints && now.eq(then) => *stage,
        _ => Stage::Unasked,
    };
    let hints = Hints { link, voice, advice, is_final: job.is_done, stage };
    // Any move ends a hint, even one that is refused.
    let (forward, set_asked) = (on_move.clone(), asked.setter());
    let on_move = Callback::from(move |next| {
        set_asked.set(None);
        forward.emit(next);
    });

    let mut picture = picture(link, outcome, shade);
    hints.draw(&mut picture, with_heat);
    let sentence = hints.sentence().unwrap_or_else(|| sentence(voice, link, outcome, *is_blocking));
    let ask = Callback::from(move |stage| asked.set(Some((now.clone(), stage))));
    let help = match link.hints {
        false => Html::default(),
        true if job.has_failed => worker_failure(voice),
        true => help(app, &hints, with_heat, &ask, &on_move),
    };
    let on_pick =
        on_move.reform(if *is_blocking { Move::ToggleBlocked } else { Move::ToggleQueen });
    let on_drag = on_move.reform(|(from, to)| Move::DragQueen(from, to));
    let class = classes!((sentence.tone == Tone::Success).then_some("won"));
    let strict = app.settings.strict.unwrap_or_default();
    let set_blocking = is_blocking.setter();
    Table {
        task: text::queens_task(voice, &components::text::queens(voice, n.into())),
        board: html! {
            <>
                <Board {picture} {voice} {class} {on_pick} on_move={on_drag} />
                <Array {n} queens={link.queens()} fixed={link.fixed.clone()} {voice} {on_move} />
            </>
        },
        sentence,
        help,
        options: html! {
            if link.allows(Lock::Options) {
                if link.hints {
                    { checkbox(text::heat(voice), with_heat, app.prefer(|settings| &mut settings.heat)) }
                }
                { checkbox(text::shade(voice), shade, app.prefer(|settings| &mut settings.shade)) }
                { checkbox(text::strict(voice), strict, app.prefer(|settings| &mut settings.strict)) }
                { checkbox(text::block_tool(voice), *is_blocking, (move |on| set_blocking.set(on)).into()) }
            }
        },
        keys: text::queens_keys(voice),
        can_continue: link.givens().is_ok(),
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
    let (voice, (label, next)) = (app.voice, hints.next());
    let ask = next.filter(|_| !app.link.is_solved()).map(|next| ask.reform(move |()| next));
    let take_back = hints.take_back().map(|advice| {
        let queens = advice.queens.clone();
        on_move.reform(move |()| Move::TakeBack(queens.clone()))
    });
    let list = app.edit(|link, ()| {
        link.listing = Listing { through: link.position.queens.clone(), ..Listing::default() };
        link.view = View::Solutions;
    });
    let second = if take_back.is_none() && app.link.allows(Lock::View) {
        text_button(
            text::list_them(voice),
            matches!(hints.advice.way, Some(Way::On(_))).then_some(list),
        )
    } else {
        text_button(text::take_back(voice), take_back)
    };
    html! { <>{ hints.outlook(with_heat) }<div class="row fill">{ text_button(label, ask) }{ second }</div></> }
}

pub fn picture(link: &Link, outcome: &Outcome, shade: bool) -> Picture {
    let queens = link.queens();
    let mut picture = Picture::of_queens(link.size.rows, &queens);
    picture
        .pieces
        .iter_mut()
        .take(link.fixed.len())
        .for_each(|piece| piece.standing = Standing::Fixed);
    for square in link.size.squares().filter(|square| shade && !queens.contains(square)) {
        if queens.iter().any(|&queen| Conflict::between(square, queen).is_some()) {
            picture.mark(&[square], Mark::Attacked);
        }
    }
    picture.mark(&link.position.blocked, Mark::Blocked);
    if let Outcome::Refused(Refusal::Attacked(refused)) = *outcome {
        picture.add_queen(u16::MAX, refused.a, Standing::Ghost);
        picture.add_conflict(refused);
    }
    picture
}

pub fn sentence(voice: Voice, link: &Link, outcome: &Outcome, is_blocking: bool) -> Sentence {
    let (queens, n) = (link.queens(), link.size.rows);
    let lead = match outcome {
        Outcome::Refused(refusal) => return text::refusal(voice, link, refusal),
        Outcome::Placed(square) => {
            let mut attacks = queens.iter().filter_map(|&queen| Conflict::between(*square, queen));
            if let Some(first) = attacks.next() {
                let others = match attacks.count() as u64 {
                    0 => String::new(),
                    more => text::also_attacked(voice, &components::text::queens(voice, more)),
                };
                let attacked = Tone::Conflict.says(conflict(voice, first));
                return attacked.then(voice, &others).then(voice, text::move_one(voice));
            }
            text::safe(voice, &pair(voice, *square))
        }
        other => text::outcome(voice, other),
    };
    let left = usize::from(n).saturating_sub(queens.len()) as u64;
    let state = match conflicts(&queens).last() {
        Some(clash) => Tone::Conflict.says(conflict(voice, clash)),
        None if left == 0 && !outcome.is_students_own() => {
            let queens = components::text::queens(voice, n.into());
            return Tone::Plain.says(text::a_solution(voice, &queens)).then(voice, &lead);
        }
        None if left == 0 => {
            return Tone::Success
                .says(text::solved(voice, &components::text::queens(voice, n.into())));
        }
        None if is_blocking => Tone::Plain.says(text::blocking(voice)),
        None if n == 2 => Tone::Plain.says(text::no_solution_2(voice)),
        None if n == 3 => Tone::Plain.says(text::no_solution_3(voice)),
        None if queens.is_empty() => Tone::Plain.says(text::first_queen(voice)),
        None => Tone::Plain.says(text::to_go(voice, &components::text::queens(voice, left))),
    };
    state.tone.says(lead).then(voice, &state.text)
}
