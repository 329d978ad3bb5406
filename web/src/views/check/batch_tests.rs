use super::*;
use crate::link::Link;
use crate::state::tests::Memory;
use crate::views::check::form::Field;
use crate::views::check::table;
use homework::Status;

const RIGHT: &str = "1 3 0 2\n2 0 3 1\n";
const WRONG: &str = "1 3 0 2\n0 1 2 3\n";

fn drop_files(batch: &mut Batch, files: &[(&str, &str)]) {
    let file = |&(name, text): &(&str, &str)| (name.into(), Content::Text(Rc::new(text.into())));
    batch.add(files.iter().map(file).collect());
}

/// Does the page's part, and gives each row's name and status.
fn run(batch: &mut Batch, form: &Form) -> Vec<(String, Status)> {
    let (locale, link) = (Locale::default(), Link::new(Default::default()));
    batch.use_task(form, &form.task().options(locale, &link), "", locale);
    while let Some((turn, Content::Text(text))) = batch.next() {
        batch.recognise(turn.id, Ok(&text));
        if let Some(entry) = batch.entry(turn.id) {
            let options = form.with_answers(&entry.answers).options(locale, &link);
            batch.settle(turn, locale, Outcome::Output(homework::check(&text, &options).report()));
        }
    }
    let lines = table::lines(batch, locale).into_iter();
    lines.map(|line| (line.cells[0].clone(), line.status.unwrap())).collect()
}

fn load(memory: &Memory) -> (Batch, Form) {
    Batch::load(Rc::new(memory.clone()))
}

#[test]
fn namesakes_are_numbered_and_a_file_dropped_again_adds_no_row() {
    let (mut batch, form) = load(&Memory::default());
    drop_files(&mut batch, &[("a", RIGHT), ("a", RIGHT)]);
    run(&mut batch, &form);
    drop_files(&mut batch, &[("a", RIGHT), ("a", WRONG)]);
    let rows = [("a (1)", Status::Right), ("a (2)", Status::Right), ("a (3)", Status::Wrong)];
    assert_eq!(run(&mut batch, &form), rows.map(|(name, status)| (name.to_owned(), status)));
    assert_eq!(batch.repeated, 1);
}

#[test]
fn an_answer_and_an_edit_change_one_row_and_outlast_a_reload() {
    let memory = Memory::default();
    let (mut batch, mut form) = load(&memory);
    drop_files(&mut batch, &[("bare", "92"), ("four", RIGHT), ("slip", WRONG)]);
    assert_eq!(run(&mut batch, &form)[0].1, Status::Undecided);
    batch.opened = Some(0);
    form.set(Field::Size, "8".into());
    batch.answer(&form);
    batch.opened = Some(2);
    batch.edit(RIGHT.into());
    let rows = ["bare", "four", "slip (edited)"].map(|name| (name.to_owned(), Status::Right));
    assert_eq!(run(&mut batch, &form), rows);
    let (mut batch, form) = load(&memory);
    assert_eq!(run(&mut batch, &form), rows);
    batch.close();
    assert!(load(&memory).0.is_empty());
}

#[test]
fn a_result_for_an_earlier_answer_is_dropped() {
    let (mut batch, mut form) = load(&Memory::default());
    drop_files(&mut batch, &[("bare", "92")]);
    let (turn, _) = batch.next().unwrap();
    batch.opened = Some(0);
    form.set(Field::Size, "8".into());
    batch.answer(&form);
    batch.settle(turn, Locale::default(), Outcome::Output(&homework::Report::default()));
    assert_eq!(batch.waiting(), 1);
}

#[test]
fn a_row_whose_text_did_not_fit_holds_for_its_own_task_only() {
    let memory = Memory::default();
    let long = format!("{RIGHT}{}", " ".repeat(2_000_000));
    let (mut batch, form) = load(&memory);
    drop_files(&mut batch, &[("long", &long)]);
    run(&mut batch, &form);
    let (mut batch, mut form) = load(&memory);
    assert_eq!(run(&mut batch, &form)[0].1, Status::Right);
    form.set(Field::TaskSize, "5".into());
    assert_eq!(run(&mut batch, &form)[0].1, Status::Undecided);
    drop_files(&mut batch, &[("long", &long)]);
    form.set(Field::TaskSize, "4".into());
    assert_eq!(run(&mut batch, &form), [("long".to_owned(), Status::Right)]);
}

#[test]
fn a_table_kept_by_version_1_is_read() {
    let memory = Memory::default();
    memory.set("backtrack-lab:check-table:v1", "wanted=5&next=2");
    memory.set("backtrack-lab:check-table:v1:1", "size=8&name=a+b.txt&digest=7");
    memory.set("backtrack-lab:check-table:v1:1:text", "92");
    let (mut batch, form) = load(&memory);
    assert_eq!(form.typed(Field::Wanted), "5");
    assert_eq!(run(&mut batch, &form), [("a b.txt".to_owned(), Status::Right)]);
}
