//! The keys of Check's task.

use homework::{Task, Wanted};
use solver::keys::{Reader, Writer};

pub(super) fn read(reader: &mut Reader) -> Task {
    Task {
        wanted: reader.read("asked").unwrap_or_default(),
        fixed: reader.read("task-fixed").unwrap_or_default(),
        blocked: reader.read("task-blocked").unwrap_or_default(),
        start: reader.read("task-start"),
        closed: reader.read("task-closed").unwrap_or_default(),
    }
}

pub(super) fn write(task: &Task, writer: &mut Writer) {
    writer.put_unless("asked", &task.wanted, &Wanted::Unstated);
    writer.put_unless("task-fixed", &task.fixed, &Vec::new());
    writer.put_unless("task-blocked", &task.blocked, &Vec::new());
    writer.put_some("task-start", &task.start);
    writer.put_unless("task-closed", &task.closed, &false);
}
