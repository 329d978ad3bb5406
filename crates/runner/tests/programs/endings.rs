//! Faults, mistakes, refusals and limits: each is found, on its line.

use crate::{run, run_to_end};
use program::Language::{C, Cpp, Java, Python};
use program::{Ending, Language, Launch, Remark};

/// The source's statements stand in `main`, from line 2 on, unless it has a `main` of its own.
fn whole(language: Language, source: &str) -> String {
    match language {
        _ if language == Python || source.contains("main(") => format!("\n{source}"),
        Java => format!("class A {{ public static void main(String[] args) {{\n{source}\n}} }}"),
        _ => format!("int main() {{\n{source}\n}}"),
    }
}

/// Each case has the line of its ending, and a part of how that ending prints.
fn check(cases: &[(Language, &str, u32, &str)]) {
    let mut failures = Vec::new();
    for &(language, source, line, part) in cases {
        let ending = run(language, &whole(language, source), "").ending.unwrap();
        if ending.line().unwrap_or(0) != line
            || !format!("{ending:?}").replace('"', "").contains(part)
        {
            failures.push(format!("{source:.90} gave {ending:?}"));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn what_a_compiler_lets_through_stops_at_its_line() {
    check(&[
        (
            C,
            "int q[8];\nq[8] = 1;",
            3,
            "OutOfRange { name: q, index: 8, length: 8 }, can_run_on: true",
        ),
        (
            C,
            "int b[3][3] = {0}, r = 1;\nreturn b[r][-1];",
            3,
            "OutOfRange { name: b[r], index: -1, length: 3 }",
        ),
        (
            C,
            "int *p = malloc(2 * sizeof(int));\np[2] = 1;",
            3,
            "OutOfRange { name: p, index: 2, length: 2 }",
        ),
        (C, "char s[2];\nstrcpy(s, \"ab\");", 3, "index: 2, length: 2"),
        (C, "int total;\ntotal++;", 3, "Unset(total)"),
        (C, "int q[2], i = 1;\nif (q[i]) return 1;", 3, "Unset(q[i])"),
        (C, "struct P { int x; } *p = NULL;\np->x = 1;", 3, "Null(p)"),
        (C, "int *p = malloc(4);\nfree(p);\n*p = 1;", 4, "Dangling(p)"),
        (
            C,
            "int *f() { int x = 1; return &x; }\nint main() { int *p = f();\nreturn *p; }",
            4,
            "Dangling(p)",
        ),
        (
            C,
            "int *f() { int a[2] = {0}; return a; }\nint main() { int *p = f();\nreturn p[0]; }",
            4,
            "Dangling(p)",
        ),
        (C, "int ok(int k) { if (k) return 0;\n}\nint main() { return ok(0); }", 3, "NoReturn(ok)"),
        (C, "int n = 0;\nreturn 1 % n;", 3, "DivisionByZero"),
        (C, "void f(int k) {\nf(k + 1); }\nint main() { f(0); }", 3, "TooDeep { function: f"),
        (C, "printf(\"%d %d\", 1);", 2, "BadFormat(%d)"),
        (C, "int n = 0;\nsscanf(\"8\", \"%d\", n);", 3, "BadFormat(%d)"),
        (Cpp, "vector<int> v(2);\nv[2] = 1;", 3, "OutOfRange { name: v, index: 2, length: 2 }"),
        (Cpp, "stack<int> s;\ns.top();", 3, "Empty(s)"),
        (Cpp, "int n;\ncout << n;", 3, "Unset(n)"),
        (Cpp, "int *p = new int[2];\ndelete[] p;\ndelete[] p;", 4, "Dangling"),
        (
            Java,
            "int[] q = new int[8];\nq[8] = 1;",
            3,
            "OutOfRange { name: q, index: 8, length: 8 }, can_run_on: false",
        ),
        (
            Java,
            "java.util.List<Integer> l = new ArrayList<>();\nl.get(0);",
            3,
            "OutOfRange { name: l, index: 0, length: 0 }",
        ),
        (Java, "int[][] b = new int[2][];\nb[0][0] = 1;", 3, "Null(b[0])"),
        (Java, "Map<String, Integer> m = new HashMap<>();\nint n = m.get(\"a\");", 3, "Null"),
        (
            Java,
            "try {\nint n = 1 / args.length;\n} finally {\nSystem.out.println();\n}",
            3,
            "DivisionByZero",
        ),
        (Java, "new Scanner(System.in).nextInt();", 2, "class: NoSuchElementException"),
        (Python, "q = [0] * 8\nq[8] = 1", 3, "OutOfRange { name: q, index: 8, length: 8 }"),
        (Python, "count = 0\ndef f():\n  count += 1\nf()", 4, "Unset(count)"),
        (Python, "def f(k):\n  f(k)\nf(0)", 3, "TooDeep { function: f, depth: 1000 }"),
        (Python, "print('a' + 1)", 2, "class: TypeError"),
        (Python, "try:\n  {}[1]\nexcept ValueError:\n  pass", 3, "class: KeyError"),
    ]);
}

#[test]
fn what_would_not_compile_is_named_with_line_and_column() {
    check(&[
        (C, "int n = 8\nreturn n;", 2, "column: 10 }, mistake: Expected(;)"),
        (C, "int n = 8；", 2, "column: 10 }, mistake: FullWidth { found: '；', plain: ';' }"),
        (C, "puts(\"a”);", 2, "column: 8 }, mistake: FullWidth { found: '”'"),
        (C, "return m;", 2, "column: 8 }, mistake: Undeclared(m)"),
        (C, "if (1); puts(\"a\");\nelse puts(\"b\");", 3, "Misplaced(else)"),
        (C, "void f() {} /* main( */", 0, "NoMain"),
        (Cpp, "int n = \"8\";", 2, "Mismatch { from: char*, to: int }"),
        (Cpp, "int main() { f(); }\nvoid f() {}", 2, "Undeclared(f)"),
        (Cpp, "void f(int a) {}\nint main() { f(1, 2); }", 3, "NoMatchingCall(f(int, int))"),
        (Cpp, "const int n = 8;\nn = 4;", 3, "NotAssignable"),
        (Java, "int n = 1.5;", 2, "Mismatch { from: double, to: int }"),
        (Java, "int n = 1;\nif (n) {}", 3, "Mismatch { from: int, to: boolean }"),
        (
            Java,
            "class A { int n;\npublic static void main(String[] a) { n++; } }",
            3,
            "NeedsObject(n)",
        ),
        (
            Java,
            "class A { static int f(int k) { if (k > 0) return 1;\n} public static void main(String[] a) {} }",
            3,
            "MissingReturn(f)",
        ),
        (Java, "int[] q = {};\nint n = q.length();", 3, "NoMember"),
        (Python, "if True\n  pass", 2, "column: 8 }, mistake: Expected(:)"),
        (Python, "if True:\n    a = 1\n  b = 2", 4, "Indentation"),
        (Python, "print（1)", 2, "column: 6 }, mistake: FullWidth { found: '（', plain: '(' }"),
        (Python, "print 'a'", 2, "PrintStatement"),
        (Python, "a = [1,\nb = 2", 2, "Expected(])"),
    ]);
}

#[test]
fn what_we_lack_is_refused_by_name_and_is_never_a_mistake() {
    check(&[
        (C, "union { int a; } u;", 2, "Unsupported { line: 2, name: union }"),
        (C, "char s[] = \"a\";\nstrtok(s, \" \");", 3, "Unsupported { line: 3, name: strtok }"),
        (
            C,
            "#include <graphics.h>\nint main() { initgraph(1, 2); }",
            3,
            "name: initgraph (<graphics.h>)",
        ),
        (Cpp, "std::thread worker;", 2, "Unsupported { line: 2, name: std::thread }"),
        (Cpp, "vector<int> v;\nv.max_size();", 3, "name: vector<int>::max_size"),
        (Cpp, "struct A { ~A() { puts(\"bye\"); } };\nint main() {}", 2, "Unsupported"),
        (Java, "new JFrame();", 2, "Unsupported { line: 2, name: JFrame }"),
        (Java, "Integer a = 1000, b = 1000;\nSystem.out.println(a == b);", 3, "Unsupported"),
        (
            Python,
            "import numpy as np\nprint(1)\nnp.zeros(3)",
            4,
            "Unsupported { line: 4, name: numpy }",
        ),
        (Python, "import math\nmath.gamma(3)", 3, "name: math.gamma"),
        (Python, "exec('1')", 2, "Unsupported { line: 2, name: exec }"),
        (Python, "import numpy, tkinter", 0, "Normally"),
    ]);
}

#[test]
fn only_a_state_that_comes_back_is_called_endless() {
    check(&[
        (C, "int k = 0; while (k < 8) { printf(\"%d\", k); }", 2, "Never"),
        (Java, "while (true) { int[] fresh = new int[3]; }", 2, "Never"),
        (Python, "while True: row = [0] * 3", 2, "Never"),
        (C, "for (int k = 0; k < 300000; k++) {}", 0, "Normally"),
        (C, "while (clock() < 3000) {}", 0, "Normally"),
        (Python, "import random\nwhile random.random() > 1e-5: pass", 0, "Normally"),
    ]);
}

#[test]
fn each_limit_is_met_with_its_own_message() {
    let nested = format!("x = {}1{}", "(".repeat(5000), ")".repeat(5000));
    let doubling: String =
        (1..60).map(|k| format!("#define M{k} M{0} M{0}\n", k - 1)).collect::<String>()
            + "M59 main(";
    check(&[
        (Python, &"a = 1\n".repeat(40_000), 0, "Source"),
        (Python, &nested, 2, "Nesting"),
        (C, &nested, 2, "Nesting"),
        (Java, &nested, 2, "Nesting"),
        (C, &doubling, 61, "Nesting"),
        (Cpp, "template <class T> void f(T a) { f(&a); }\nint main() { f(1); }", 2, "Nesting"),
        (C, "static int a[100000][100000];", 2, "Memory"),
        (Java, "int[][] a = new int[100000][100000];", 2, "Memory"),
        (Python, "a = [0] * 10 ** 12", 2, "Memory"),
        (Python, "a = 9 ** 9 ** 9", 2, "Memory"),
        (Python, "a = []\nwhile True: a.append([0] * 10000)", 3, "Memory"),
        (Python, "for k in range(99): print('x' * 10 ** 6)", 2, "Output"),
    ]);
}

#[test]
fn running_on_reads_zero_and_says_so() {
    let launch = Launch::new(
        &whole(C, "int q[2] = {5, 6}, n;\nq[2] = 7;\nprintf(\"%d %d\", q[-1], n);"),
        C,
        "",
    );
    let outcome = run_to_end(&Launch { runs_on: true, ..launch });
    assert_eq!((outcome.output.as_str(), &outcome.remarks[..]), ("0 0", &[(3, Remark::RanOn)][..]));
}

#[test]
fn a_program_waits_for_input_that_it_lacks() {
    for (language, source) in [
        (C, "int a, b; scanf(\"%d\", &a); scanf(\"%d\", &b); printf(\"%d\\n\", a + b);"),
        (Cpp, "int a, b; cin >> a >> b; cout << a + b << endl;"),
        (
            Java,
            "Scanner in = new Scanner(System.in); System.out.println(in.nextInt() + in.nextInt());",
        ),
        (Python, "print(int(input()) + int(input()))"),
    ] {
        let with = |input| {
            run_to_end(&Launch {
                waits_for_input: true,
                ..Launch::new(&whole(language, source), language, input)
            })
        };
        assert_eq!(with("3").ending, Some(Ending::NeedsInput { line: 2 }), "{source}");
        assert_eq!(with("3\n4").output, "7\n", "{source}");
    }
}

#[test]
fn a_lax_compilers_habits_and_files_run_with_a_remark() {
    for (language, source, output, remark) in [
        (C, "main() { puts(\"a\"); }", "a\n", "Lax"),
        (C, "#include <iostream>\nint main() { std::cout << 1; }", "1", "Lax"),
        (Cpp, "void main() { printf(\"%c\", '* '); system(\"pause\"); return 0; }", " ", "Lax"),
        (C, "int show() { puts(\"a\"); }\nint main() { show(); }", "a\n", "NoReturn"),
        (
            C,
            "FILE *f = fopen(\"out.txt\", \"w\"); fprintf(f, \"%d\", 92); fclose(f);",
            "92",
            "File",
        ),
        (Python, "with open('out.txt', 'w') as f:\n  f.write('92')", "92", "File"),
        (Python, "print(len(list({'a', 'b'})))", "2\n", "HashOrder"),
    ] {
        let outcome = run(language, &whole(language, source), "");
        assert_eq!(
            (outcome.ending, outcome.output.as_str()),
            (Some(Ending::Normally), output),
            "{source}"
        );
        assert!(format!("{:?}", outcome.remarks).contains(remark), "{source}");
    }
}
