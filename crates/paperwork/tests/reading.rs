//! Files as platforms and students make them.

use assignment::{Content, HandIn, Sheet, Student, Submission, Trouble, Value, code, limits};
use calamine::{Data, Reader, Xlsx};
use std::io::{Cursor, Write};
use zip::write::SimpleFileOptions;

fn hand_in() -> HandIn {
    HandIn {
        assignment: 1,
        student: Student::new("0021", "张三"),
        changed_at: 1,
        answers: Vec::new(),
    }
}

fn read(path: &str, bytes: &[u8]) -> Vec<(String, Content)> {
    paperwork::read(path, bytes, &mut || {})
        .into_iter()
        .map(|found| (found.path, found.content))
        .collect()
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(name, SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn replaced(mut bytes: Vec<u8>, old: &[u8], new: &[u8]) -> Vec<u8> {
    while let Some(at) = bytes.windows(old.len()).position(|window| window == old) {
        bytes[at..at + old.len()].copy_from_slice(new);
    }
    bytes
}

fn gbk(text: &str) -> Vec<u8> {
    encoding_rs::GBK.encode(text).0.into_owned()
}

fn refused(path: &str, trouble: Trouble) -> Vec<(String, Content)> {
    vec![(path.into(), Content::Trouble(trouble))]
}

#[test]
fn a_zip_of_zips_keeps_chinese_names_and_mentions_every_file() {
    let body = r#"<w:document><w:p><w:pPr><w:tabs><w:tab/></w:tabs></w:pPr><w:r><w:t>if a </w:t></w:r><w:r><w:t>&lt; b:</w:t><w:br/><w:tab/><w:t>好</w:t></w:r><w:del><w:r><w:delText>old</w:delText></w:r></w:del></w:p></w:document>"#;
    let inner = zip(&[
        ("报告.docx", &zip(&[("word/document.xml", body.as_bytes())])),
        ("a.png", b"\x89PNG"),
        ("e.txt", b" "),
    ]);
    let outer = zip(&[
        ("NAMEHERE.zip", &inner),
        ("b\\out.txt", &gbk("共 92 个解")),
        ("__MACOSX/._b", b"\0"),
        ("c.rar", b"Rar!"),
        ("d.zip", b"PK\x03\x04"),
    ]);
    let expected = [
        ("all.zip/欧阳娜娜.zip/报告.docx", Content::Report("if a < b:\n\t好\n".into())),
        ("all.zip/欧阳娜娜.zip/a.png", Content::Trouble(Trouble::NotText)),
        ("all.zip/欧阳娜娜.zip/e.txt", Content::Trouble(Trouble::Empty)),
        ("all.zip/b/out.txt", Content::Text("共 92 个解".into())),
        ("all.zip/c.rar", Content::Trouble(Trouble::OtherArchive)),
        ("all.zip/d.zip", Content::Trouble(Trouble::Broken)),
    ];
    assert_eq!(
        read("all.zip", &replaced(outer, b"NAMEHERE", &gbk("欧阳娜娜"))),
        expected.map(|(path, content)| (path.to_owned(), content))
    );
}

#[test]
fn archives_past_a_limit_are_refused_whole() {
    let mut nested = zip(&[("a.txt", b"92")]);
    for _ in 1..limits::DEPTH {
        nested = zip(&[("z", &nested)]);
    }
    assert_eq!(read("z", &nested), [("z/z/z/a.txt".into(), Content::Text("92".into()))]);
    assert_eq!(read("z", &zip(&[("z", &nested)])), refused("z/z/z/z", Trouble::TooDeep));

    let many: Vec<(String, String)> =
        (0..=limits::ENTRIES).map(|number| (number.to_string(), String::new())).collect();
    assert_eq!(
        read("z", &zip(&[("a.txt", b"92"), ("z", &paperwork::zip(&many).unwrap())])),
        refused("z", Trouble::TooMany)
    );

    // The size that an archive states may be too large, or a lie.
    let (archive, size) = (zip(&[("a.txt", &[b'7'; 0x12345])]), 0x12345u32.to_le_bytes());
    assert_eq!(
        read("z", &replaced(archive.clone(), &size, &600_000_000u32.to_le_bytes())),
        refused("z", Trouble::TooLarge)
    );
    assert_eq!(
        read("z", &replaced(archive, &size, &10u32.to_le_bytes())),
        refused("z/a.txt", Trouble::Broken)
    );
}

#[test]
fn a_sheet_gives_the_same_in_every_format() {
    let code = code::write(&hand_in());
    let broken = format!("答：{}\n{}", &code[..20], &code[20..]);
    let rows = [
        ["第三次作业", "", ""],
        ["姓名", "答案", "学号"],
        ["张三", &broken, "0021"],
        ["李四", "不会", "0022"],
    ];
    let separated = |separator: &str| {
        rows.map(|row| row.map(|cell| format!("\"{cell}\"")).join(separator)).join("\r\n")
    };
    let sheet = Sheet {
        name: "a".into(),
        rows: rows.map(|row| row.map(|cell| Value::Text(cell.into())).to_vec()).to_vec(),
    };
    let utf16: Vec<u8> = ("\u{feff}".to_owned() + &separated("\t"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for (path, bytes) in [
        ("a.csv", gbk(&separated(","))),
        ("a.CSV", separated(";").into()),
        ("a.tsv", utf16),
        ("a.xlsx", paperwork::xlsx(&[sheet]).unwrap()),
    ] {
        let row = |row, number, name, content| Submission {
            path: path.into(),
            row: Some((row, Student::new(number, name))),
            content,
        };
        let expected = [
            row(3, "0021", "张三", Content::HandIn(hand_in())),
            row(4, "0022", "李四", Content::Trouble(Trouble::NoCode)),
        ];
        assert_eq!(paperwork::read(path, &bytes, &mut || {}), expected);
        let roster = assignment::Roster::read(&paperwork::roster_text(&bytes).unwrap());
        assert_eq!(roster.students[0], hand_in().student, "{path}");
    }
}

#[test]
fn a_damaged_code_in_a_chat_is_named_by_its_sender() {
    let code = code::write(&hand_in());
    let found = paperwork::read_pasted(&format!("张三 9:01\n{code}\n李四 9:02\n{}", &code[..30]));
    assert_eq!(found.iter().map(|found| &*found.path).collect::<Vec<_>>(), ["", "李四 9:02"]);
}

#[test]
fn saved_text_stays_text() {
    let row = vec![
        Value::Text("0021".into()),
        Value::Text("=1+1".into()),
        Value::Number(1.5),
        Value::Text("a\u{1}<&".into()),
    ];
    let bytes = paperwork::xlsx(&[Sheet { name: "成绩".into(), rows: vec![row] }]).unwrap();
    let range = Xlsx::new(Cursor::new(bytes)).unwrap().worksheet_range("成绩").unwrap();
    let text = |text: &str| Data::String(text.into());
    assert_eq!(
        range.rows().next().unwrap(),
        [text("0021"), text("=1+1"), Data::Float(1.5), text("a\u{1}<&")]
    );
}
