//! Play for the knight: the picture, the sentence, and hints from the worker.

mod game;
mod text;

use crate::browser::job::use_job;
use crate::components::board::{Board, Mark, Picture, StrokeKind};
use crate::components::{self, ReformSome, Sentence, Tone, checkbox, text_button, worker_failure};
use crate::link::{Link, Lock};
use crate::puzzle_api::PuzzleUi;
use crate::puzzle_api::play::text::quoted;
use crate::puzzle_api::play::{Aid, LessonBoard, Outcome, PlayUi, Table, TableProps, Turn, typed};
use crate::puzzles::knight::{KNIGHT, KnightUi, ask, walk_of};
use game::{Move, Refusal};
use messages::Locale;
use messages::board::{illegal_move, no_tour, pair};
use solver::puzzles::knight::{Answer, Finding, Illegal, NoTour, Question, Walk, WayBack};
use solver::{Size, Square};
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Wish {
    Hint,
    WholeTour,
}

impl PlayUi for KnightUi {
    fn table(&self, props: TableProps) -> Html {
        html! { <KnightTable ..props /> }
    }

    fn lesson_board(
        &self,
        locale: Locale,
        link: &Link,
        outcome: &Outcome,
        on_turn: &Callback<Turn>,
    ) -> LessonBoard {
        let walk = walk_of(link);
        LessonBoard::on_grid(
            locale,
            picture(&walk, outcome, false),
            sentence(locale, link, outcome),
            on_turn.reform(move |square| pick(&walk, square).turn()),
        )
    }

    fn aids(&self) -> Vec<Aid> {
        vec![Aid { label: text::onward, setting: |settings| &mut settings.onward, is_hint: true }]
    }
}

#[component]
fn KnightTable(props: &TableProps) -> Html {
    let TableProps { app, outcome, on_turn } = props;
    let on_move = on_turn.reform(Move::turn);
    let (locale, walk) = (app.locale, walk_of(&app.link));
    // A wish holds only for the position that it was made in.
    let wished = use_state(|| None::<(Walk, Wish)>);
    let wish = wished.as_ref().filter(|(made_in, _)| *made_in == walk).map(|(_, wish)| *wish);
    let job = use_job(wish.map(|_| ask(&Question::Tour(walk.clone()))));
    let answer = job.decoded();
    let finding = match &answer {
        Some(Answer::Tour(finding)) => Some(finding),
        _ => None,
    };
    let tour = match finding {
        Some(Finding::Tour(tour)) => Some(tour.clone()),
        _ => None,
    };
    let hint = tour.as_ref().and_then(|tour| tour.get(walk.path().len()).copied());
    let has_way_back = finding == Some(&Finding::Impossible) && NoTour::of(&walk).is_none();
    let retreat = use_job(has_way_back.then(|| ask(&Question::WayBack(walk.clone()))));
    let way_back = match retreat.decoded() {
        Some(Answer::WayBack(way_back)) => Some(way_back),
        _ => None,
    };
    let (follow, set_wish) = (on_move.clone(), wished.setter());
    let to_follow = if wish == Some(Wish::WholeTour) { tour } else { None };
    use_effect_with(to_follow, move |tour| {
        if let Some(tour) = tour {
            set_wish.set(None);
            follow.emit(Move::Follow(tour.clone()));
        }
    });
    let wish_for = |wish: Wish| {
        let (wished, walk) = (wished.clone(), walk.clone());
        (!walk.is_tour()).then(|| Callback::from(move |()| wished.set(Some((walk.clone(), wish)))))
    };

    let show_onward = app.link.hints && app.settings.onward.unwrap_or_default();
    let mut picture = picture(&walk, outcome, show_onward);
    picture.mark(hint.as_slice(), Mark::Hint);
    if let Some(WayBack { keep: keep @ 1.., .. }) = way_back {
        picture.mark(&[walk.path()[keep - 1]], Mark::Hint);
    }
    let sentence = match (finding, hint) {
        (_, Some(square)) => Tone::Plain.says(text::hint_move(locale, &pair(locale, square))),
        (Some(Finding::Unknown), _) => Tone::Plain.says(text::hint_unknown(locale)),
        (Some(_), _) => match NoTour::of(&walk) {
            Some(reason) => Tone::Conflict.says(no_tour(locale, reason)),
            None => Tone::Conflict
                .says(text::no_tour_from_here(locale))
                .then(locale, &way_back_advice(locale, &walk, way_back)),
        },
        (None, _) if wish.is_some() && !job.has_failed => Tone::Plain.says(text::looking(locale)),
        (None, _) => sentence(locale, &app.link, outcome),
    };
    // Any move ends a wish, even one that is refused.
    let (forward, set_wish) = (on_move.clone(), wished.setter());
    let on_move = Callback::from(move |next| {
        set_wish.set(None);
        forward.emit(next);
    });
    let picked = walk.clone();
    let on_pick = on_move.reform(move |square| pick(&picked, square));
    let on_drag = on_move.reform_some(|(_, to): (Square, Option<Square>)| to.map(Move::Jump));
    let class = classes!((sentence.tone == Tone::Success).then_some("won"));
    let entry = use_node_ref();
    Table {
        task: if walk.closed() { text::closed_task(locale) } else { text::knight_task(locale) }.to_owned(),
        board_controls: KnightUi.board_controls(app),
        board: html! { <Board {picture} {locale} {class} {on_pick} on_move={on_drag} /> },
        sentence,
        help: html! {
            <>
                if app.link.hints {
                    <div class="row fill">
                        { text_button(text::hint(locale), wish_for(Wish::Hint)) }
                        { text_button(text::find_tour(locale), wish_for(Wish::WholeTour)) }
                    </div>
                }
                if job.has_failed || retreat.has_failed {
                    { worker_failure(locale) }
                }
            </>
        },
        options: html! {
            <>
                if app.link.hints && app.link.allows(Lock::Options) {
                    { checkbox(text::onward(locale), show_onward, app.prefer(|settings| &mut settings.onward)) }
                }
                { typed_move(locale, &walk, entry, &on_move) }
            </>
        },
        keys: text::knight_keys(locale),
        can_continue: true,
    }
    .draw(props)
}

fn way_back_advice(locale: Locale, walk: &Walk, way_back: Option<WayBack>) -> String {
    match way_back {
        None => text::looking_back(locale).to_owned(),
        Some(WayBack { keep: 0, is_longest: true }) => text::no_tour_from_start(locale).to_owned(),
        Some(WayBack { keep: 0, .. }) => text::no_way_back_found(locale).to_owned(),
        Some(WayBack { keep, is_longest }) => {
            let advise = if is_longest { text::go_back_to } else { text::going_back_is_enough };
            advise(locale, &keep, &pair(locale, walk.path()[keep - 1]))
        }
    }
}

/// Picking an earlier step goes back to it, and picking the knight takes its move back. Dragging
/// or typing always means a move, so there a visited square is refused.
fn pick(walk: &Walk, square: Square) -> Move {
    match walk.step_at(square) {
        Some(step) if Some(square) == walk.head() => Move::BackTo(step - 1),
        Some(step) => Move::BackTo(step),
        None => Move::Jump(square),
    }
}

fn typed_move(locale: Locale, walk: &Walk, entry: NodeRef, on_move: &Callback<Move>) -> Html {
    let (size, input) = (walk.size(), entry.clone());
    // Not a form's submit event, which a sandbox without `allow-forms` never fires.
    let submit = on_move.reform_some(move |()| {
        let input = input.cast::<HtmlInputElement>()?;
        input.select();
        let text = input.value();
        Some(typed::square(locale, size, &text).map_or(Move::Unreadable(text), Move::Jump))
    });
    let onkeydown =
        submit.reform_some(|event: KeyboardEvent| (event.key() == "Enter").then_some(()));
    html! {
        <div class="row typed">
            <label>
                { text::type_move(locale) }
                <input ref={entry} {onkeydown} size="6" placeholder="2, 1" autocomplete="off" />
            </label>
            { text_button(text::go(locale), Some(submit)) }
        </div>
    }
}

fn picture(walk: &Walk, outcome: &Outcome, show_onward: bool) -> Picture {
    let mut picture = Picture::of_path(&KNIGHT, walk.size(), walk.path());
    let Some(head) = walk.head() else {
        return picture;
    };
    picture.mark(&walk.cut_off(), Mark::Trouble);
    for square in walk.onward(head) {
        picture.mark(&[square], Mark::Legal);
        picture.cell(square).count = show_onward.then(|| walk.onward(square).count() as u64);
    }
    if walk.is_full() && walk.closes() {
        picture.add_stroke(StrokeKind::Guide, &[head, walk.path()[0]]);
    }
    if let Outcome::Refused(why) = outcome
        && let Some(Refusal::Illegal(
            Illegal::NotAKnightMove { to, .. } | Illegal::Visited { square: to, .. },
        )) = why.decode()
    {
        picture.add_stroke(StrokeKind::Attack, &[head, to]);
    }
    picture
}

fn refusal(locale: Locale, size: Size, refusal: Refusal) -> Sentence {
    match refusal {
        Refusal::Illegal(illegal) => Tone::Conflict
            .says(illegal_move(locale, illegal))
            .then(locale, text::pick_marked(locale)),
        Refusal::Unreadable(typed) => {
            let [first, last_row, last_col] =
                [0, size.rows - 1, size.cols - 1].map(|index| locale.index(index));
            Tone::Conflict.says(text::not_a_square(
                locale,
                &quoted(&typed),
                &first,
                &last_row,
                &last_col,
            ))
        }
    }
}

fn sentence(locale: Locale, link: &Link, outcome: &Outcome) -> Sentence {
    let walk = walk_of(link);
    let step = walk.path().len();
    let lead = match outcome {
        Outcome::Refused(why) if let Some(why) = why.decode() => {
            return refusal(locale, walk.size(), why);
        }
        Outcome::Placed(square) => text::stepped(locale, &step, &pair(locale, *square)),
        Outcome::WentBack if let Some(head) = walk.head() => {
            text::went_back(locale, &pair(locale, head), &step)
        }
        other => text::outcome_on_grid(locale, other),
    };
    let squares = |count: usize| components::text::squares(locale, count as u64);
    let (left, cut_off) = (squares(walk.size().area() - step), walk.cut_off());
    let closes = if walk.is_tour() && walk.closes() { text::tour_closes(locale) } else { "" };
    let state = match (walk.head(), NoTour::of(&walk)) {
        _ if walk.is_tour() && !outcome.is_students_own() => {
            let tour = Tone::Plain.says(text::a_tour(locale, &squares(step)));
            return tour.then(locale, closes).then(locale, &lead);
        }
        _ if walk.is_tour() => {
            return Tone::Success.says(text::toured(locale, &squares(step))).then(locale, closes);
        }
        _ if walk.is_full() => Tone::Conflict.says(text::does_not_close(locale)),
        (_, Some(reason)) => Tone::Plain.says(no_tour(locale, reason)),
        (None, _) => Tone::Plain.says(text::choose_start(locale)),
        (Some(head), _) if walk.onward(head).next().is_none() => {
            Tone::Conflict.says(text::dead_end(locale, &left))
        }
        _ if !cut_off.is_empty() => {
            Tone::Conflict.says(text::cut_off(locale, &pair(locale, cut_off[0])))
        }
        _ if walk.closed() && walk.onward(walk.path()[0]).next().is_none() => {
            Tone::Conflict.says(text::no_way_home(locale))
        }
        _ => Tone::Plain.says(text::squares_to_go(locale, &left)),
    };
    state.tone.says(lead).then(locale, &state.text)
}
