//! Whose each submission is, and that none is dropped.

use assignment::{
    Answer, Assignment, Class, Content, Correction, Corrections, HandIn, Remark, Roster, Standing,
    Student, Submission, Trouble,
};
use solver::keys::Reader;

fn assignment() -> Assignment {
    Assignment::read(&mut Reader::new(
        "assignment=1:7&q1.exercise=trace:1:0:scan&q2.program=queens",
    ))
    .unwrap()
}

fn file(path: &str, content: Content) -> Submission {
    Submission { path: path.into(), row: None, content }
}

fn code(number: &str, name: &str, changed_at: u64) -> Content {
    Content::HandIn(HandIn {
        assignment: assignment().id(),
        student: Student::new(number, name),
        changed_at,
        answers: vec![Answer::Blank],
    })
}

fn gather(submissions: &[Submission], roster: &str) -> Class {
    let class =
        Class::gather(&assignment(), submissions, &Roster::read(roster), &Corrections::new());
    for (source, submission) in submissions.iter().enumerate() {
        assert!(class.rows.iter().any(|row| row.sources.contains(&source)), "{submission:?}");
    }
    class
}

fn person(student: &Student) -> String {
    format!("{}/{}", student.number, student.name)
}

#[test]
fn a_roster_is_read_as_teachers_keep_one() {
    for text in [
        "0021 张三\n0022 李四光",
        "序号\t姓名\t电话\t学号\r\n1\t张三\t13800000001\t0021\r\n2\t李四光\t13800000002\t0022\r\n",
        "\u{feff}计科 1 班名单\n学号，姓名\n００２１，张三\n\n\"0022\",\"李四光\"",
        "1 张 三 0021 男\r2 李四光 0022 女",
        "0021张三\n李四光0022",
        "学号,姓名,学号,姓名\n0021,张三,0022,李四光\n合计,2 人",
        "名,姓,学号\n三,张,0021\n四光,李,0022",
        "Name;Student ID\n张三;0021\n李四光;0022",
    ] {
        let roster = Roster::read(text);
        assert_eq!(
            roster.students.iter().map(person).collect::<Vec<_>>(),
            ["0021/张三", "0022/李四光"],
            "{text}"
        );
        assert_eq!(roster.unread, [0u64; 0]);
    }
    let roster = Roster::read("id name\ns1001 Ana María Ruiz\nabsent\nS1001 Again");
    assert_eq!(
        (person(&roster.students[0]), roster.unread),
        ("s1001/Ana María Ruiz".into(), vec![3, 4])
    );
    assert_eq!(person(&Roster::read("1 计科2401 20240101 张三").students[0]), "20240101/张三");
    assert_eq!(Roster::read("张三\n李四").students.len(), 2);
}

#[test]
fn a_path_names_its_student() {
    let cases: [(&str, &[&str], &[&str]); 12] = [
        ("", &["20241012作业/孙七.c", "20241012作业/周八.c"], &["/孙七.c", "/周八.c"]),
        ("", &["20241012/main.c", "20241012/output.txt"], &["20241012/"]),
        ("", &["计科2401-20240108-李明.zip/main.c"], &["20240108/李明"]),
        (
            "20240102 李四\n20240103 王五",
            &["20240102王五.c"],
            &["/20240102王五.c", "20240102/李四", "20240103/王五"],
        ),
        (
            "",
            &[
                "作业20261231.zip/2021001-张三.zip/main.cpp",
                "作业20261231.zip/李四_2021002_实验三.cpp",
            ],
            &["2021001/张三", "2021002/李四"],
        ),
        (
            "",
            &[
                "2021001张三.zip/main.cpp",
                "2021001张三.zip/截图2026123101.png",
                "2021001张三.zip/out.txt",
            ],
            &["2021001/张三"],
        ),
        (
            "",
            &[
                "all/Ann Lee_88123_assignsubmission_file_/output.txt",
                "all/Bo Wu_88124_assignsubmission_file_/output.txt",
            ],
            &["/Ann Lee", "/Bo Wu"],
        ),
        (
            "88124 Lee, Ann\n5 Bo Wu",
            &[
                "all/Ann Lee_88123_assignsubmission_file_/output.txt",
                "all/Bo Wu_88124_assignsubmission_file_/output.txt",
            ],
            &["88124/Lee Ann", "5/Bo Wu"],
        ),
        (
            "",
            &[
                "class.zip/class/ann/src/Main.java",
                "class.zip/class/ann/out.txt",
                "class.zip/class/bo/src/Main.java",
            ],
            &["/ann", "/bo"],
        ),
        ("0021001 张三", &["张三的作业/张三作业.py", "21001.txt"], &["0021001/张三"]),
        (
            "2021001 张三",
            &["张三丰.py", "2021009张三.py"],
            &["/张三丰.py", "2021009/张三", "2021001/张三"],
        ),
        ("", &["hw3_zhangsan2021001.c"], &["2021001/"]),
    ];
    for (roster, paths, students) in cases {
        let submissions: Vec<Submission> =
            paths.iter().map(|path| file(path, Content::Text((*path).into()))).collect();
        let found: Vec<String> =
            gather(&submissions, roster).rows.iter().map(|row| person(&row.student)).collect();
        assert_eq!(found, students, "{paths:?}");
    }
}

#[test]
fn the_latest_hand_in_counts_until_the_teacher_chooses() {
    let submissions = [
        code("021", "张三", 9),
        code("21", "张三", 5),
        code("021", "张三", 9),
        code("21", "Someone", 99),
    ]
    .map(|content| file("", content));
    let standings = |class: &Class| {
        class.rows.iter().map(|row| row.standing == Standing::Counted).collect::<Vec<_>>()
    };
    assert_eq!(standings(&gather(&submissions, "")), [false, false, true]);
    let class = gather(&submissions, "21 张三");
    assert_eq!(
        (standings(&class), &class.rows[0].remarks[..]),
        (vec![true, false, false], &[Remark::HandIns(3)][..])
    );
    assert_eq!(class.rows[2].remarks, [Remark::RosterName("张三".into())]);
    let chosen = Corrections::from([(
        class.rows[1].id.clone(),
        Correction { is_chosen: true, ..Correction::default() },
    )]);
    assert_eq!(
        standings(&Class::gather(&assignment(), &submissions, &Roster::default(), &chosen)),
        [false, true, false]
    );
}

#[test]
fn what_cannot_be_marked_is_shown_as_what_it_is() {
    let in_row = |row, number, name, content| Submission {
        path: "export.xlsx".into(),
        row: Some((row, Student::new(number, name))),
        content,
    };
    let other = HandIn {
        assignment: 1,
        student: Student::new("1004", "D"),
        changed_at: 0,
        answers: Vec::new(),
    };
    let submissions = [
        in_row(2, "1001", "A", code("1001", "A", 1)),
        in_row(3, "1002", "B", code("1001", "A", 1)),
        in_row(4, "1003", "C", Content::Trouble(Trouble::Damaged)),
        file("", Content::HandIn(other)),
        file("1001/photo.jpg", Content::Trouble(Trouble::NotText)),
        file("x.rar", Content::Trouble(Trouble::OtherArchive)),
    ];
    let class = gather(&submissions, "1001 A\n1002 B\n1003 C\n1004 D\n1005 E");
    let rows: Vec<(&str, &Standing)> =
        class.rows.iter().map(|row| (&*row.student.name, &row.standing)).collect();
    let expected = [
        ("A", &Standing::Counted),
        ("D", &Standing::OtherAssignment),
        ("B", &Standing::CodeOf(Student::new("1001", "A"))),
        ("C", &Standing::Unreadable(Trouble::Damaged)),
        ("x.rar", &Standing::Unreadable(Trouble::OtherArchive)),
        ("E", &Standing::Missing),
    ];
    assert_eq!(rows, expected);
    assert_eq!(
        class.rows[0].remarks,
        [Remark::SentBy(Student::new("1002", "B")), Remark::Unread(4, Trouble::NotText)]
    );
}

#[test]
fn files_beside_a_hand_in_are_its_authors_and_copies_are_pointed_out() {
    let submissions = [
        file("all/a/code.txt", code("1001", "张三", 1)),
        file("all/a/main.py", Content::Text("x = 1".into())),
        file("all/b/main.py", Content::Text("x=1\n".into())),
    ];
    let class = gather(&submissions, "");
    assert_eq!(class.rows.iter().map(|row| row.sources.len()).collect::<Vec<_>>(), [2, 1]);
    assert!(
        class
            .rows
            .iter()
            .all(|row| row.remarks == [Remark::SameProgram { question: 1, others: 1 }])
    );
}
