//! Sorts what came back into the rows of the marks table. Every submission ends up in some row.

use crate::sender::{Sender, Senders};
use crate::{
    Answer, Assignment, Content, Corrections, HandIn, Paper, Roster, Student, Submission, Trouble,
    Work,
};
use program::Language;
use solver::keys::digest;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

#[derive(Debug, Default)]
pub struct Class {
    pub rows: Vec<Row>,
}

#[derive(Debug)]
pub struct Row {
    /// The teacher's corrections are stored under it, so it stays the same as more comes in.
    pub id: String,
    pub student: Student,
    pub standing: Standing,
    pub remarks: Vec<Remark>,
    /// The places of its submissions in the list.
    pub sources: Vec<usize>,
    pub changed_at: Option<u64>,
    /// For each question, whatever may answer it. Empty in a row that has no work.
    pub papers: Vec<Vec<Rc<Paper>>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Standing {
    Counted,
    /// Another hand-in with this number counts.
    Superseded,
    Missing,
    OtherAssignment,
    /// All that came from this student is someone else's hand-in.
    CodeOf(Student),
    Unreadable(Trouble),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    /// There are this many different hand-ins with its number.
    HandIns(usize),
    NotOnRoster,
    /// The roster has this name for its number.
    RosterName(String),
    /// It came in another student's file or row.
    SentBy(Student),
    /// This submission could not be read.
    Unread(usize, Trouble),
    /// This many other students gave the same program for this question, but for spaces.
    SameProgram {
        question: usize,
        others: usize,
    },
}

struct Gathering<'a> {
    assignment: &'a Assignment,
    submissions: &'a [Submission],
    rows: Vec<Row>,
    by_id: HashMap<String, usize>,
    /// The row that counts for each student, by [`identity`].
    counted: HashMap<String, usize>,
    /// Who wrote the hand-in in a folder. `None` if it holds several students'.
    authors: HashMap<&'a str, Option<&'a Student>>,
}

impl Class {
    pub fn gather(
        assignment: &Assignment,
        submissions: &[Submission],
        roster: &Roster,
        corrections: &Corrections,
    ) -> Self {
        let hand_ins = submissions.iter().filter_map(hand_in_of);
        let known: Vec<&Student> =
            roster.students.iter().chain(hand_ins.map(|hand_in| &hand_in.student)).collect();
        let (senders, listed) =
            (Senders::new(&known, submissions), Senders::new(&known[..roster.students.len()], &[]));
        let sent: Vec<(Sender, &str)> =
            submissions.iter().map(|submission| senders.of(submission)).collect();
        let mut gathering = Gathering {
            assignment,
            submissions,
            rows: Vec::new(),
            by_id: HashMap::new(),
            counted: HashMap::new(),
            authors: HashMap::new(),
        };
        gathering.add_hand_ins(&sent);
        gathering.choose_counted(&listed, corrections);
        gathering.check_senders(&sent);
        gathering.add_files(&sent);
        gathering.compare_programs();
        gathering.call_roll(roster, &listed);
        Self { rows: gathering.rows }
    }
}

fn hand_in_of(submission: &Submission) -> Option<&HandIn> {
    match &submission.content {
        Content::HandIn(hand_in) => Some(hand_in),
        _ => None,
    }
}

fn identity(student: &Student) -> String {
    if student.key().is_empty() { student.name_key() } else { student.key() }
}

impl<'a> Gathering<'a> {
    /// The place of the row with this id, which is made if it is new.
    fn row(&mut self, id: String, student: &Student, standing: Standing) -> usize {
        *self.by_id.entry(id).or_insert_with_key(|id| {
            let (id, student) = (id.clone(), student.clone());
            self.rows.push(Row {
                id,
                student,
                standing,
                remarks: Vec::new(),
                sources: Vec::new(),
                changed_at: None,
                papers: Vec::new(),
            });
            self.rows.len() - 1
        })
    }

    fn add_hand_ins(&mut self, sent: &[(Sender, &'a str)]) {
        let own_id = self.assignment.id();
        for (source, submission) in self.submissions.iter().enumerate() {
            let Some(hand_in) = hand_in_of(submission) else { continue };
            let author = self.authors.entry(sent[source].1).or_insert(Some(&hand_in.student));
            author.take_if(|first| first.key() != hand_in.student.key());
            let is_own = hand_in.assignment == own_id;
            let standing = if is_own { Standing::Superseded } else { Standing::OtherAssignment };
            let at = self.row(hand_in_id(hand_in), &hand_in.student, standing);
            let row = &mut self.rows[at];
            row.sources.push(source);
            row.changed_at = Some(hand_in.changed_at);
            if is_own && row.papers.is_empty() {
                row.papers = papers_of(self.assignment, hand_in);
            }
        }
    }

    /// The teacher's choice counts, or else the latest that bears the roster's name.
    fn choose_counted(&mut self, listed: &Senders, corrections: &Corrections) {
        let mut rivals: HashMap<String, Vec<usize>> = HashMap::new();
        for (at, row) in
            self.rows.iter().enumerate().filter(|(_, row)| row.standing == Standing::Superseded)
        {
            rivals.entry(row.student.key()).or_default().push(at);
        }
        for (key, places) in rivals {
            let claim = |&at: &usize| {
                let row = &self.rows[at];
                let is_chosen =
                    corrections.get(&row.id).is_some_and(|correction| correction.is_chosen);
                (
                    is_chosen,
                    listed
                        .look_up(&row.student)
                        .is_some_and(|known| known.has_name_of(&row.student)),
                    row.changed_at,
                )
            };
            let Some(best) = places.iter().copied().max_by_key(claim) else { continue };
            self.rows[best].standing = Standing::Counted;
            if places.len() > 1 {
                self.rows[best].remarks.push(Remark::HandIns(places.len()));
            }
            self.counted.insert(key, best);
        }
    }

    /// A code that came under another student's name was probably copied.
    fn check_senders(&mut self, sent: &[(Sender, &'a str)]) {
        for (source, submission) in self.submissions.iter().enumerate() {
            let (Some(hand_in), (Sender::Known(sender) | Sender::Stated(sender), folder)) =
                (hand_in_of(submission), &sent[source])
            else {
                continue;
            };
            let author = &hand_in.student;
            // Whoever sends a file of everyone's codes has not copied them.
            let is_forwarded = submission.row.is_none() && self.authors[folder].is_none();
            let is_author = if sender.number.is_empty() {
                sender.has_name_of(author)
            } else {
                sender.key() == author.key()
            };
            if is_forwarded || is_author {
                continue;
            }
            self.rows[self.by_id[&hand_in_id(hand_in)]]
                .remarks
                .push(Remark::SentBy(sender.clone()));
            // A bare name may be the author's own in another script.
            if !sender.number.is_empty() && !sender.has_name_of(author) {
                self.authors.insert(folder, None);
                let at = self.row(
                    format!("sent:{}:{}", sender.key(), author.key()),
                    sender,
                    Standing::CodeOf(author.clone()),
                );
                self.rows[at].sources.push(source);
            }
        }
    }

    fn add_files(&mut self, sent: &[(Sender, &'a str)]) {
        let items = &self.assignment.items;
        let tasks: Vec<usize> =
            (0..items.len()).filter(|&index| items[index].question.is_program()).collect();
        let mut troubles = Vec::new();
        for (source, submission) in self.submissions.iter().enumerate() {
            let work = match &submission.content {
                Content::HandIn(_) => continue,
                Content::Trouble(trouble) => Err(*trouble),
                _ if tasks.is_empty() => Err(Trouble::NoCode),
                Content::Text(text) => {
                    Ok(Work::File(Language::of_file_name(&submission.path), text.clone()))
                }
                Content::Report(text) => Ok(Work::Report(text.clone())),
            };
            let (student, owner) = self.owner(submission, &sent[source]);
            let work = match work {
                Ok(work) => work,
                Err(trouble) => {
                    troubles.push((source, trouble, student, owner));
                    continue;
                }
            };
            let at = match self.counted.get(&owner) {
                Some(&at) => at,
                None => {
                    self.row(format!("file:{}", place(submission)), &student, Standing::Counted)
                }
            };
            self.counted.insert(owner, at);
            let row = &mut self.rows[at];
            row.sources.push(source);
            row.papers.resize(items.len(), Vec::new());
            for &question in &tasks {
                row.papers[question].push(Rc::new(Paper { question, seed: 0, work: work.clone() }));
            }
        }
        for (source, trouble, student, owner) in troubles {
            self.add_trouble(source, trouble, &student, &owner);
        }
    }

    /// Beside a student's work, a stray file is only a remark. A damaged code may be their last word, and gets a row.
    fn add_trouble(&mut self, source: usize, trouble: Trouble, student: &Student, owner: &str) {
        let is_code = matches!(trouble, Trouble::Damaged | Trouble::Newer);
        let at = match self.counted.get(owner) {
            Some(&at) if !is_code => at,
            _ if is_code => {
                self.row(format!("code:{source}"), student, Standing::Unreadable(trouble))
            }
            _ => self.row(format!("unread:{owner}"), student, Standing::Unreadable(trouble)),
        };
        let row = &mut self.rows[at];
        if !row.sources.is_empty() {
            row.remarks.push(Remark::Unread(source, trouble));
        }
        row.sources.push(source);
    }

    /// Whose a file is, and what tells them from every other.
    fn owner(
        &self,
        submission: &Submission,
        (sender, folder): &(Sender, &str),
    ) -> (Student, String) {
        let author = self
            .authors
            .get(folder)
            .copied()
            .flatten()
            .filter(|_author| *folder != submission.path && !folder.is_empty());
        let student = match (sender, author) {
            (Sender::Known(student), _) | (_, Some(student)) => Some(student),
            _ => sender.student(),
        };
        match student {
            Some(student) => (student.clone(), identity(student)),
            None if folder.is_empty() => (Student::default(), format!("/{}", place(submission))),
            None => (
                Student::new("", folder.rsplit('/').next().unwrap_or_default()),
                format!("/{folder}"),
            ),
        }
    }

    fn compare_programs(&mut self) {
        let mut users: HashMap<(usize, String), HashSet<usize>> = HashMap::new();
        for (at, row) in
            self.rows.iter().enumerate().filter(|(_, row)| row.standing == Standing::Counted)
        {
            for paper in row.papers.iter().flatten() {
                let source = match &paper.work {
                    Work::Answer(Answer::Source(_, source)) | Work::File(Some(_), source) => source,
                    _ => continue,
                };
                users
                    .entry((paper.question, source.split_whitespace().collect()))
                    .or_default()
                    .insert(at);
            }
        }
        for question in 0..self.assignment.items.len() {
            for (_, places) in
                users.iter().filter(|((own, _), places)| *own == question && places.len() > 1)
            {
                for &at in places {
                    self.rows[at]
                        .remarks
                        .push(Remark::SameProgram { question, others: places.len() - 1 });
                }
            }
        }
    }

    fn call_roll(&mut self, roster: &Roster, listed: &Senders) {
        let mut present = HashSet::new();
        for row in self.rows.iter_mut().filter(|row| row.student != Student::default()) {
            let Some(known) = listed.look_up(&row.student) else {
                row.remarks.extend(
                    (!roster.students.is_empty()
                        && (row.standing == Standing::Counted || row.student.has_number()))
                    .then_some(Remark::NotOnRoster),
                );
                continue;
            };
            if !known.name.is_empty() && !known.has_name_of(&row.student) {
                row.remarks.push(Remark::RosterName(known.name.clone()));
            }
            present.insert(identity(known));
        }
        for student in
            roster.students.iter().filter(|student| !present.contains(&identity(student)))
        {
            self.row(format!("missing:{}", identity(student)), student, Standing::Missing);
        }
    }
}

fn hand_in_id(hand_in: &HandIn) -> String {
    let bytes = postcard::to_allocvec(hand_in).unwrap_or_default();
    format!("{}:{}", hand_in.student.key(), digest(&data_encoding::HEXLOWER.encode(&bytes)))
}

fn place(submission: &Submission) -> String {
    match &submission.row {
        Some((row, _)) => format!("{}:{row}", submission.path),
        // Pasted texts have no name to tell them apart.
        None if let Content::Text(text) = &submission.content => {
            format!("{}:{}", submission.path, digest(text))
        }
        None => submission.path.clone(),
    }
}

fn papers_of(assignment: &Assignment, hand_in: &HandIn) -> Vec<Vec<Rc<Paper>>> {
    let papers = |question: usize| {
        let is_program = assignment.items[question].question.is_program();
        let seed = if is_program { 0 } else { assignment.seed_for(question, &hand_in.student) };
        match hand_in.answer(question) {
            Answer::Blank => Vec::new(),
            answer => vec![Rc::new(Paper { question, seed, work: Work::Answer(answer.clone()) })],
        }
    };
    (0..assignment.items.len()).map(papers).collect()
}
