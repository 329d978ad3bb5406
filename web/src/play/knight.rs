//! Play for the knight: the picture, the sentence, and hints from the worker.

use super::game::{Move, Outcome, Refusal};
use super::{Table, TableProps, text, typed};
use crate::browser::job::use_job;
use crate::components::board::{Board, Mark, Picture, StrokeKind};
use crate::components::{self, ReformSome, Sentence, Tone, checkbox, text_button, worker_failure};
use crate::link::{Link, Lock};
use messages::Voice;
use messages::board::{no_tour, pair};
use protocol::{Reply, Request};
use solver::Square;
use solver::knight::{Finding, Illegal, NoTour, Walk, WayBack};
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Wish {
    Hint,
    WholeTour,
}

#[component]
pub fn KnightTable(props: &TableProps) -> Html {
    let TableProps { app, outcome, on_move, .. } = props;
    let (voice, walk) = (app.voice, app.link.walk());
    // A wish holds only for the position that it was made in.
    let wished = use_state(|| None::<(Walk, Wish)>);
    let wish = wished.as_ref().filter(|(made_in, _)| *made_in == walk).map(|(_, wish)| *wish);
    let job = use_job(wish.map(|_| Request::FindTour(walk.clone())));
    let finding = match job.reply.as_deref() {
        Some(Reply::Tour(finding)) => Some(finding),
        _ => None,
    };
    let tour = match finding {
        Some(Finding::Tour(tour)) => Some(tour.clone()),
        _ => None,
    };
    let hint = tour.as_ref().and_then(|tour| tour.get(walk.path().len()).copied());
    let has_way_back = finding == Some(&Finding::Impossible) && NoTour::of(&walk).is_none();
    let retreat = use_job(has_way_back.then(|| Request::FindWayBack(walk.clone())));
    let way_back = match retreat.reply.as_deref() {
        Some(Reply::WayBack(way_back)) => Some(*way_back),
        _ => None,
    };
    let (follow, set_wish) = (on_move.clone(), wished.setter());
    use_effect_with(tour.filter(|_| wish == Some(Wish::WholeTour)), move |tour| {
        if let Some(tour) = tour {
            set_wish.set(None);
            follow.emit(Move::Follow(tour.clone()));
        }
    });
    let ask = |wish: Wish| {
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
        (_, Some(square)) => Tone::Plain.says(text::hint_move(voice, &pair(voice, square))),
        (Some(Finding::Unknown), _) => Tone::Plain.says(text::hint_unknown(voice)),
        (Some(_), _) => match NoTour::of(&walk) {
            Some(reason) => Tone::Conflict.says(no_tour(voice, reason)),
            None => Tone::Conflict
                .says(text::no_tour_from_here(voice))
                .then(voice, &way_back_advice(voice, &walk, way_back)),
        },
        (None, _) if wish.is_some() && !job.has_failed => Tone::Plain.says(text::looking(voice)),
        (None, _) => sentence(voice, &app.link, outcome),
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
        task: if walk.closed() { text::closed_task(voice) } else { text::knight_task(voice) }.to_owned(),
        board: html! { <Board {picture} {voice} {class} {on_pick} on_move={on_drag} /> },
        sentence,
        help: html! {
            <>
                if app.link.hints {
                    <div class="row fill">
                        { text_button(text::hint(voice), ask(Wish::Hint)) }
                        { text_button(text::find_tour(voice), ask(Wish::WholeTour)) }
                    </div>
                }
                if job.has_failed || retreat.has_failed {
                    { worker_failure(voice) }
                }
            </>
        },
        options: html! {
            <>
                if app.link.hints && app.link.allows(Lock::Options) {
                    { checkbox(text::onward(voice), show_onward, app.prefer(|settings| &mut settings.onward)) }
                }
                { typed_move(voice, &walk, entry, &on_move) }
            </>
        },
        keys: text::knight_keys(voice),
        can_continue: true,
    }
    .draw(props)
}

fn way_back_advice(voice: Voice, walk: &Walk, way_back: Option<WayBack>) -> String {
    match way_back {
        None => text::looking_back(voice).to_owned(),
        Some(WayBack { keep: 0, is_longest: true }) => text::no_tour_from_start(voice).to_owned(),
        Some(WayBack { keep: 0, .. }) => text::no_way_back_found(voice).to_owned(),
        Some(WayBack { keep, is_longest }) => {
            let advise = if is_longest { text::go_back_to } else { text::going_back_is_enough };
            advise(voice, &keep, &pair(voice, walk.path()[keep - 1]))
        }
    }
}

/// Picking an earlier step goes back to it, and picking the knight takes its move back. Dragging
/// or typing always means a move, so there a visited square is refused.
pub fn pick(walk: &Walk, square: Square) -> Move {
    match walk.step_at(square) {
        Some(step) if Some(square) == walk.head() => Move::BackTo(step - 1),
        Some(step) => Move::BackTo(step),
        None => Move::Jump(square),
    }
}

fn typed_move(voice: Voice, walk: &Walk, entry: NodeRef, on_move: &Callback<Move>) -> Html {
    let (size, input) = (walk.size(), entry.clone());
    // Not a form's submit event, which a sandbox without `allow-forms` never fires.
    let submit = on_move.reform_some(move |()| {
        let input = input.cast::<HtmlInputElement>()?;
        input.select();
        Some(typed::jump(voice, size, &input.value()))
    });
    let onkeydown =
        submit.reform_some(|event: KeyboardEvent| (event.key() == "Enter").then_some(()));
    html! {
        <div class="row typed">
            <label>
                { text::type_move(voice) }
                <input ref={entry} {onkeydown} size="6" placeholder="2, 1" autocomplete="off" />
            </label>
            { text_button(text::go(voice), Some(submit)) }
        </div>
    }
}

pub fn picture(walk: &Walk, outcome: &Outcome, show_onward: bool) -> Picture {
    let mut picture = Picture::of_path(walk.size(), walk.path());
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
    if let Outcome::Refused(Refusal::Knight(
        Illegal::NotAKnightMove { to, .. } | Illegal::Visited { square: to, .. },
    )) = *outcome
    {
        picture.add_stroke(StrokeKind::Attack, &[head, to]);
    }
    picture
}

pub fn sentence(voice: Voice, link: &Link, outcome: &Outcome) -> Sentence {
    let walk = link.walk();
    let step = walk.path().len();
    let lead = match outcome {
        Outcome::Refused(refusal) => return text::refusal(voice, link, refusal),
        Outcome::Placed(square) => text::stepped(voice, &step, &pair(voice, *square)),
        Outcome::WentBack if let Some(head) = walk.head() => {
            text::went_back(voice, &pair(voice, head), &step)
        }
        other => text::outcome(voice, other),
    };
    let squares = |count: usize| components::text::squares(voice, count as u64);
    let (left, cut_off) = (squares(walk.size().area() - step), walk.cut_off());
    let closes = if walk.is_tour() && walk.closes() { text::tour_closes(voice) } else { "" };
    let state = match (walk.head(), NoTour::of(&walk)) {
        _ if walk.is_tour() && !outcome.is_students_own() => {
            let tour = Tone::Plain.says(text::a_tour(voice, &squares(step)));
            return tour.then(voice, closes).then(voice, &lead);
        }
        _ if walk.is_tour() => {
            return Tone::Success.says(text::toured(voice, &squares(step))).then(voice, closes);
        }
        _ if walk.is_full() => Tone::Conflict.says(text::does_not_close(voice)),
        (_, Some(reason)) => Tone::Plain.says(no_tour(voice, reason)),
        (None, _) => Tone::Plain.says(text::choose_start(voice)),
        (Some(head), _) if walk.onward(head).next().is_none() => {
            Tone::Conflict.says(text::dead_end(voice, &left))
        }
        _ if !cut_off.is_empty() => {
            Tone::Conflict.says(text::cut_off(voice, &pair(voice, cut_off[0])))
        }
        _ if walk.closed() && walk.onward(walk.path()[0]).next().is_none() => {
            Tone::Conflict.says(text::no_way_home(voice))
        }
        _ => Tone::Plain.says(text::squares_to_go(voice, &left)),
    };
    state.tone.says(lead).then(voice, &state.text)
}
