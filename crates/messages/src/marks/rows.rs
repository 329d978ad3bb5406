//! What is said of a row of the marks table.

use crate::{Grouped, Locale, phrases};
use assignment::{Class, Gradebook, Remark, Row, Standing, Student, Submission, Trouble, limits};
use std::collections::BTreeMap;

/// Those that count and the missing come first, each by number and then by name.
pub fn in_order(class: &Class) -> Vec<&Row> {
    let mut sorted = BTreeMap::new();
    for (row, place) in class.rows.iter().zip(0..) {
        let (is_aside, key) =
            (!matches!(row.standing, Standing::Counted | Standing::Missing), row.student.key());
        sorted.insert((is_aside, key.is_empty(), key.len(), key, &row.student.name, place), row);
    }
    sorted.into_values().collect()
}

/// Hundredths of a mark, with no needless zeros.
pub fn amount(hundredths: u32) -> String {
    format!("{}.{:02}", hundredths / 100, hundredths % 100)
        .trim_end_matches('0')
        .trim_end_matches('.')
        .to_owned()
}

pub fn person(student: &Student) -> String {
    format!("{} {}", student.number, student.name).trim().to_owned()
}

pub fn place(locale: Locale, submission: &Submission) -> String {
    match &submission.row {
        Some((row, _)) => in_row(locale, &submission.path, row),
        None if submission.path.is_empty() => pasted(locale).to_owned(),
        None => submission.path.clone(),
    }
}

/// Its standing, unless the teacher has yet to decide on it.
pub fn status(locale: Locale, book: Gradebook, row: &Row) -> &'static str {
    if book.needs_a_look(row) { needs_a_look(locale) } else { standing(locale, &row.standing) }
}

pub fn standing(locale: Locale, standing: &Standing) -> &'static str {
    match standing {
        Standing::Counted => counted(locale),
        Standing::Superseded => superseded(locale),
        Standing::Missing => missing(locale),
        Standing::OtherAssignment => other_assignment(locale),
        Standing::CodeOf(_) => not_own(locale),
        Standing::Unreadable(Trouble::Damaged) => damaged_code(locale),
        Standing::Unreadable(Trouble::NoCode) => without_code(locale),
        Standing::Unreadable(_) => unreadable(locale),
    }
}

pub fn remarks(locale: Locale, row: &Row, submissions: &[Submission]) -> Vec<String> {
    let mut remarks = Vec::new();
    match &row.standing {
        Standing::CodeOf(author) => remarks.push(code_of(locale, &person(author))),
        Standing::Unreadable(why) => remarks.push(trouble(locale, *why)),
        _ => {}
    }
    remarks.extend(row.remarks.iter().map(|remark| match remark {
        Remark::HandIns(count) => hand_ins(locale, count),
        Remark::NotOnRoster => not_on_roster(locale).to_owned(),
        Remark::RosterName(name) => roster_name(locale, name),
        Remark::SentBy(sender) => sent_by(locale, &person(sender)),
        Remark::Unread(source, why) => {
            let place = place(locale, &submissions[*source]);
            about_file(
                locale,
                &place.rsplit('/').next().unwrap_or_default(),
                &trouble(locale, *why),
            )
        }
        Remark::SameProgram { question, others } => {
            same_program(locale, &(question + 1), &(others + 1))
        }
    }));
    remarks
}

pub fn trouble(locale: Locale, trouble: Trouble) -> String {
    let megabytes = |bytes: u64| bytes / 1_000_000;
    let said = match trouble {
        Trouble::Damaged => damaged(locale),
        Trouble::Newer => newer(locale),
        Trouble::NoCode => no_code(locale),
        Trouble::Empty => empty(locale),
        Trouble::NotText => not_text(locale),
        Trouble::OtherArchive => other_archive(locale),
        Trouble::Encrypted => encrypted(locale),
        Trouble::Broken => broken(locale),
        Trouble::ThePage => the_page(locale),
        Trouble::WebTable => web_table(locale),
        Trouble::NotOpened => not_opened(locale),
        Trouble::TooMany => return too_many(locale, &Grouped(limits::ENTRIES as u64)),
        Trouble::TooDeep => return too_deep(locale, &limits::DEPTH),
        Trouble::TooLarge => {
            let [file, unpacked, text] =
                [limits::FILE_BYTES, limits::UNPACKED_BYTES, limits::TEXT_BYTES as u64]
                    .map(megabytes);
            return too_large(locale, &file, &unpacked, &text);
        }
    };
    said.to_owned()
}

phrases! {
    in_row(path, row): "{path}, row {row}", "{path} 第 {row} 行";
    pasted: "Pasted", "粘贴的内容";
    counted: "Handed in", "已交";
    needs_a_look: "Needs a look", "待确认";
    superseded: "Second hand-in", "重复提交";
    missing: "Missing", "未交";
    other_assignment: "Another assignment", "不是这份作业";
    not_own: "Someone else’s code", "交了别人的提交码";
    damaged_code: "Damaged code", "提交码已损坏";
    without_code: "No code", "没有提交码";
    unreadable: "Unreadable", "无法读取";

    code_of(author): "The code is that of {author}.", "这个提交码是 {author} 的。";
    hand_ins(count): "This number has {count} different hand-ins, and this one counts.", "这个学号有 {count} 份不同的提交，按这一份计分。";
    not_on_roster: "Not on the roster.", "不在名单上。";
    roster_name(name): "On the roster, this number is {name}.", "名单上这个学号是{name}。";
    sent_by(sender): "This code also came in the row or file of {sender}.", "这份提交码也出现在 {sender} 的那一行或文件里。";
    about_file(name, trouble): "{name}: {trouble}", "{name}：{trouble}";
    same_program(question, count): "Question {question}: {count} students have this same program.", "第 {question} 题：有 {count} 名学生的程序完全相同。";

    damaged: "A part of the code is missing or changed. Ask the student to copy it again.", "提交码不完整或被改动过，请让学生重新复制一次。";
    newer: "The code is from a newer Backtrack Lab. Mark it with that one.", "提交码来自更新版本的回溯实验室，请用新版批改。";
    no_code: "It holds no hand-in code. A code begins with BTLAB.", "里面没有提交码。提交码以 BTLAB 开头。";
    empty: "It is empty.", "内容是空的。";
    not_text: "Pictures, PDFs, old .doc files and compiled programs are not read.", "图片、PDF、旧版 .doc 和编译后的程序无法读取。";
    web_table: "This .xls is really a web page. Open it in Excel or WPS, save it as .xlsx, and add that.", "这个 .xls 其实是网页。请用 Excel 或 WPS 打开，另存为 .xlsx 后再添加。";
    other_archive: "Only zip archives are opened. Unpack it, and add the folder.", "只能打开 zip 压缩包。请先解压，再添加文件夹。";
    encrypted: "It has a password. Unpack it, and add the folder.", "文件有密码。请先解压，再添加文件夹。";
    broken: "The file is cut short or damaged. Download it again.", "文件不完整或已损坏，请重新下载。";
    the_page: "This is the assignment’s own file, which holds no answers.", "这是作业文件本身，里面没有答案。";
    not_opened: "The file cannot be opened. Check its name and permissions.", "文件打不开，请检查文件名和权限。";
    too_many(limit): "It holds more than {limit} files or rows. Add it in parts.", "里面的文件或行超过了 {limit} 个，请分批添加。";
    too_deep(limit): "Archives are opened only {limit} deep. Unpack the outer ones.", "压缩包最多嵌套 {limit} 层，请先解开外层。";
    too_large(file, unpacked, text):
        "It is too large. The limits are {file} MB for a file, {unpacked} MB unpacked, and {text} MB for a program or its output.",
        "文件太大。单个文件最多 {file} MB，解压后最多 {unpacked} MB，一份程序或输出最多 {text} MB。";
}
