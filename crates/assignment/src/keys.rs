//! An assignment as the keys of a link: `assignment=1:SEED&q1.marks=2&q1.exercise=trace:1:0:scan`.

use crate::{Assignment, Board, Help, Item, MAX_ITEMS, MAX_MARKS, Question};
use homework::{Asked, SetTask};
use program::Language;
use solver::exercise::Exercise;
use solver::keys::{Reader, Value, Writer, digest};
use solver::puzzle_api::Instance;
use solver::puzzles::Puzzle;

const KEY: &str = "assignment";
const VERSION: &str = "1";

solver::named!(Help { "none" => Help::None, "result" => Help::Result, "mistake" => Help::Mistake, "edit" => Help::Edit });

impl Assignment {
    /// It is read whole or not at all, since a part of it would ask other questions.
    pub fn read(reader: &mut Reader) -> Option<Self> {
        reader.text(KEY)?;
        let assignment = read_whole(reader);
        if assignment.is_none() {
            reader.reject(KEY);
        }
        assignment
    }

    pub fn write(&self, writer: &mut Writer) {
        writer.put(KEY, &format!("{VERSION}:{}:{}", self.seed, self.id()));
        writer.put("feedback", &self.help);
        for (item, number) in self.items.iter().zip(1..) {
            writer.put(&format!("q{number}.marks"), &item.marks);
            for (key, value) in Reader::new(&write_question(&item.question)).pairs() {
                writer.put(&format!("q{number}.{key}"), value);
            }
        }
    }

    /// Names the questions. The title, the marks and the help can change without disowning a hand-in.
    pub fn id(&self) -> u32 {
        let questions: Vec<String> =
            self.items.iter().map(|item| write_question(&item.question)).collect();
        digest(&format!("{}|{}", self.seed, questions.join("|"))) as u32
    }
}

/// The link's keys in an exported file, if the text is one.
pub fn exported_keys(html: &str) -> Option<&str> {
    let (_, rest) = html.split_once("id=\"activity\">")?;
    Some(rest.split_once('<')?.0.trim())
}

fn read_whole(reader: &Reader) -> Option<Assignment> {
    let mut parts = reader.text(KEY)?.split(':');
    if parts.next()? != VERSION {
        return None;
    }
    let seed = parts.next()?.parse().ok()?;
    let help = reader.text("feedback").map_or(Some(Help::Result), Help::parse)?;
    let mut items = Vec::new();
    while let Some(mut own) = keys_under(reader, &format!("q{}.", items.len() + 1)) {
        let marks = own.read_if("marks", |&marks| marks <= MAX_MARKS).unwrap_or(1);
        items.push(Item { marks, question: read_question(&mut own)? });
        if !own.bad.is_empty() || items.len() > MAX_ITEMS {
            return None;
        }
    }
    let assignment = Assignment { seed, help, items };
    // The id shows up a link that a chat app has cut short. One that was written by hand has none.
    let is_whole = parts.next().is_none_or(|id| id == assignment.id().to_string());
    (is_whole && !assignment.items.is_empty()).then_some(assignment)
}

fn keys_under(reader: &Reader, prefix: &str) -> Option<Reader> {
    let mut writer = Writer::default();
    for (key, value) in reader.pairs() {
        if let Some(own) = key.strip_prefix(prefix) {
            writer.put(own, value);
        }
    }
    let text = writer.finish();
    (!text.is_empty()).then(|| Reader::new(&text))
}

fn read_question(reader: &mut Reader) -> Option<Question> {
    if let Some(exercise) = reader.read::<Exercise>("exercise") {
        return Some(Question::Exercise(exercise));
    }
    if let Some(puzzle) = reader.read::<Puzzle>("board") {
        let board = Board { puzzle, instance: puzzle.rules().read_instance(reader) };
        return Some(Question::Board { board, varies: reader.read("varies").unwrap_or(true) });
    }
    let puzzle: Puzzle = reader.read("program")?;
    let offered = Asked::offered(puzzle);
    let asked = reader.read_if("print", |asked| offered.contains(asked)).unwrap_or(offered[0]);
    let languages = match reader.read::<String>("languages") {
        Some(ids) if !ids.is_empty() => {
            ids.split_terminator([';', ',']).map(Language::of_id).collect::<Option<_>>()?
        }
        _ => Language::ALL.to_vec(),
    };
    let task = SetTask { puzzle, instance: puzzle.rules().read_instance(reader), asked };
    Some(Question::Program { task, languages })
}

/// Hand-ins hold a hash of this text, so it never changes.
fn write_question(question: &Question) -> String {
    let mut writer = Writer::default();
    match question {
        Question::Exercise(exercise) => writer.put("exercise", &Exercise { seed: 0, ..*exercise }),
        Question::Board { board, varies } => {
            writer.put("board", &board.puzzle);
            writer.put_unless("varies", varies, &true);
            write_instance(board.puzzle, &board.instance, &mut writer);
        }
        Question::Program { task, languages } => {
            writer.put("program", &task.puzzle);
            writer.put("print", &task.asked);
            let ids: Vec<String> =
                languages.iter().map(|language| language.id().to_owned()).collect();
            writer.put("languages", &ids);
            write_instance(task.puzzle, &task.instance, &mut writer);
        }
    }
    writer.finish()
}

fn write_instance(puzzle: Puzzle, instance: &Instance, writer: &mut Writer) {
    puzzle.rules().write_size(instance.size, writer);
    instance.terms.write(writer);
    writer.put_some("start", &instance.start);
    writer.put_unless("fixed", &instance.fixed, &Vec::new());
}
