//! Each student's work in the browser's storage, apart from every other's. docs/assignments.md has the records.

use crate::state::Store;
use assignment::{Answer, HandIn, Student, code};
use solver::keys::Reader;

#[derive(Clone, Debug, PartialEq)]
pub struct Work {
    pub hand_in: HandIn,
    /// The question on show. One past the last is the code.
    pub at: usize,
}

impl Work {
    pub fn answer(&mut self, index: usize, answer: Answer, now: u64) {
        let answers = &mut self.hand_in.answers;
        answers.resize(answers.len().max(index + 1), Answer::Blank);
        answers[index] = answer;
        self.touch(now);
    }

    /// The later of two hand-ins counts, so this only ever goes up, whatever the clock does.
    fn touch(&mut self, now: u64) {
        self.hand_in.changed_at = now.max(self.hand_in.changed_at + 1);
    }

    fn record(&self) -> String {
        format!("work:{}:{}", self.hand_in.assignment, self.hand_in.student.key())
    }

    fn read(reader: &mut Reader) -> Option<Self> {
        let Some(Ok(hand_in)) = code::find(reader.text("code").unwrap_or_default()).pop() else {
            reader.reject("code");
            return None;
        };
        Some(Self { hand_in, at: reader.read("at").unwrap_or(0u16).into() })
    }
}

pub struct SavedWork {
    lasting: Store,
    /// Who is at work lasts only as long as the tab, so the next student at the computer is asked afresh.
    of_tab: Store,
    /// What storage would not take.
    unsaved: Vec<Work>,
    pub has_failed: bool,
}

impl SavedWork {
    pub fn new(lasting: Store, of_tab: Store) -> Self {
        Self { lasting, of_tab, unsaved: Vec::new(), has_failed: false }
    }

    pub fn student_of_this_tab(&mut self, assignment: u32) -> Option<Student> {
        let read = |reader: &mut Reader| {
            Student::new(
                reader.text("number").unwrap_or_default(),
                reader.text("name").unwrap_or_default(),
            )
        };
        self.of_tab
            .load(&format!("student:{assignment}"), read)
            .filter(|student| !student.key().is_empty())
    }

    pub fn sign_in(&mut self, assignment: u32, student: Student, now: u64) -> Work {
        self.note_student(assignment, &student);
        let mut work = Work {
            hand_in: HandIn {
                assignment,
                student: student.clone(),
                changed_at: 0,
                answers: Vec::new(),
            },
            at: 0,
        };
        if let Some(latest) = self.latest(&work) {
            work = latest;
        }
        self.change(&mut work, &|work| {
            if work.hand_in.student != student {
                work.hand_in.student = student.clone();
                work.touch(now);
            }
        });
        work
    }

    pub fn sign_out(&mut self, assignment: u32) {
        self.note_student(assignment, &Student::default());
    }

    /// Another tab's answers are taken in first, so that neither loses any.
    pub fn change(&mut self, work: &mut Work, change: &dyn Fn(&mut Work)) {
        if let Some(latest) = self.latest(work) {
            work.hand_in = latest.hand_in;
        }
        change(work);
        self.has_failed = !self.lasting.save(&work.record(), &|writer| {
            writer.put("at", &(work.at as u16));
            writer.put("code", &code::write(&work.hand_in));
        });
        self.unsaved.retain(|other| other.record() != work.record());
        if self.has_failed {
            self.unsaved.push(work.clone());
        }
    }

    fn latest(&mut self, work: &Work) -> Option<Work> {
        let unsaved = self.unsaved.iter().find(|other| other.record() == work.record());
        unsaved.cloned().or_else(|| self.lasting.load(&work.record(), Work::read)?)
    }

    fn note_student(&mut self, assignment: u32, student: &Student) {
        self.of_tab.save(&format!("student:{assignment}"), &|writer| {
            writer.put("number", &student.number);
            writer.put("name", &student.name);
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::state::tests::Memory;
    use solver::Square;
    use std::rc::Rc;

    fn tab(memory: &Memory) -> SavedWork {
        SavedWork::new(Store::new(Rc::new(memory.clone())), Store::new(Rc::new(Memory::default())))
    }

    fn choice(col: u16) -> Answer {
        Answer::Choices(vec![Square::new(0, col)])
    }

    #[test]
    fn two_tabs_lose_no_answer_and_two_students_share_none() {
        let (memory, student) = (Memory::default(), Student::new("007", "Li Lei"));
        let (mut first, mut second) = (tab(&memory), tab(&memory));
        let (mut a, mut b) =
            (first.sign_in(5, student.clone(), 100), second.sign_in(5, student.clone(), 100));
        first.change(&mut a, &|work| work.answer(0, choice(1), 200));
        second.change(&mut b, &|work| work.answer(1, choice(2), 50));
        assert_eq!(
            (&b.hand_in.answers[..], b.hand_in.changed_at),
            (&[choice(1), choice(2)][..], 201)
        );
        assert_eq!(tab(&memory).sign_in(5, student, 300).hand_in, b.hand_in);
        assert_eq!(first.sign_in(5, Student::new("8", "Li Lei"), 300).hand_in.answers, []);
        assert_eq!(first.student_of_this_tab(5), Some(Student::new("8", "Li Lei")));
        assert_eq!(tab(&memory).student_of_this_tab(5), None);
    }
}
