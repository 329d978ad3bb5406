//! Seeded expressions, conversions and format strings, each printed here and by the real compiler.
//! `SEED=N` gives other ones.

use crate::real::assert_agrees;
use program::Language;
use solver::Random;

const CASES: usize = 400;

struct Maker(Random);

impl Maker {
    fn new() -> Self {
        Self(Random::new(std::env::var("SEED").map_or(1, |seed| seed.parse().unwrap())))
    }

    /// One of the choices, which are separated by `;`.
    fn pick(&mut self, choices: &'static str) -> &'static str {
        self.0.pick(&choices.split(';').collect::<Vec<_>>()).unwrap()
    }

    /// Fills each `#` of one of the `forms` with another expression.
    fn expression(&mut self, depth: usize, leaves: &'static str, forms: &'static str) -> String {
        if depth == 0 || self.0.below(6) == 0 {
            return self.pick(leaves).to_owned();
        }
        let mut parts = self.pick(forms).split('#');
        let first = parts.next().unwrap().to_owned();
        format!(
            "({})",
            parts.fold(first, |whole, part| whole
                + &self.expression(depth - 1, leaves, forms)
                + part)
        )
    }

    fn conversion(&mut self, flags: &'static str, precisions: &'static str) -> String {
        format!("%{}{}{}", self.pick(flags), self.pick(";;1;7;14"), self.pick(precisions))
    }

    /// Each line begins with its own code, so that a difference says where it is.
    fn lines(&mut self, line: impl Fn(&mut Self) -> (String, String)) -> String {
        let numbered = |_| {
            let (label, code) = line(self);
            code.replace('@', &format!("{:?}", format!("{label} => ")))
        };
        (0..CASES).map(numbered).collect::<Vec<_>>().join("\n")
    }
}

const C_VARIABLES: &str = "char c = -100; unsigned char b = 200; short s = -30000; int i = 2147483647, j = -17; unsigned u = 4000000000u;
    long long l = -9000000000000000000; unsigned long z = 18000000000000000000ul; float f = 0.1f; double d = -2.5, e = 123456.789;";
const C_INTEGERS: &str = "c;b;s;i;j;u;l;z;0;1;7;'a';0xffffffff;3000000000;5u;-1l";
/// Nothing here is undefined: divisors are above 1, and shifts are short.
const C_FORMS: &str = "# + #;# - #;# * #;# / (# & 15 | 2);# % (# & 15 | 2);# & #;# | #;# ^ #;# << (# & 15);# >> (# & 15);-#;~#;!#;# < #;# == #;\
    # >= #;# && #;# || #;# ? # : #;(char) #;(unsigned char) #;(short) #;(int) #;(unsigned) #;(long) #;(int) (# % 100 * d)";
const REALS: &str = "f;d;e;j;c;3;0.5;1e-5;2.5f;1e15;l";
const REAL_FORMS: &str =
    "# + d;# - f;# * # * 1.0;# / 3.0;# / 7.0f;-#;(float) #;(double) #;# < # ? # : #";

#[test]
fn c_computes_and_formats_the_same() {
    let lines = Maker::new().lines(|maker| {
        let (format, value) = match maker.0.below(4) {
            0 => (
                maker.conversion(";-;+; ;0;#;+0", ";;.0;.2;.12") + maker.pick("f;e;g;G"),
                format!("(double) {}", maker.expression(2, REALS, REAL_FORMS)),
            ),
            1 => (
                maker.conversion(";-;+; ;0;#;-+", ";;.0;.5") + maker.pick("d;u;x;X;o;hd;hhu"),
                format!("(int) {}", maker.expression(2, C_INTEGERS, C_FORMS)),
            ),
            _ => {
                let value = maker.expression(3, C_INTEGERS, C_FORMS);
                ("%lld %zu".to_owned(), format!("(long long) {value}, sizeof(+{value})"))
            }
        };
        (format!("{format} {value}"), format!("printf(\"%s[{format}]\\n\", @, {value});"))
    });
    assert_agrees(
        Language::C,
        &format!("#include <stdio.h>\nint main() {{ {C_VARIABLES}\n{lines}\n}}"),
        "",
    );
}

#[test]
fn cpp_streams_print_each_type_the_same() {
    let lines = Maker::new().lines(|maker| {
        let value = if maker.0.below(2) == 0 { maker.expression(2, REALS, REAL_FORMS) } else { maker.expression(2, C_INTEGERS, C_FORMS) };
        let change = maker.pick("setw(9);setw(2);left;right;setfill('*');setprecision(3);setprecision(11);fixed;scientific;boolalpha");
        let reset = maker.pick(";;cout.unsetf(ios::floatfield);cout.unsetf(ios::boolalpha)");
        (format!("{change} {value}"), format!("cout << @ << {change} << {value} << endl; {reset};"))
    });
    let source = format!(
        "#include <iostream>\n#include <iomanip>\nusing namespace std;\nint main() {{ {C_VARIABLES}\n{lines}\n}}"
    );
    assert_agrees(Language::Cpp, &source, "");
}

#[test]
fn java_computes_and_formats_the_same() {
    const INTEGERS: &str = "c;b;s;i;j;l;0;1;7;'a';0xffffffff;3000000000L";
    const FORMS: &str = "# + #;# - #;# * #;# / (# | 1);# % (# | 1);# & #;# | #;# ^ #;# << #;# >> #;# >>> #;-#;~#;# < # ? # : #;\
        # == # ? # : #;(byte) #;(short) #;(int) #;(long) #;(int) (# * d);(long) (# * f);Math.abs(#);Math.max(#, #);b += #;j *= #;s++;c ^= # & 1";
    let lines = Maker::new().lines(|maker| {
        let real = maker.expression(2, "f;d;e;j;3;0.5;1e-5;2.5f;1e7;0.125", REAL_FORMS);
        let value = match maker.0.below(5) {
            0 => format!(
                "String.format(\"%{}9{}\", (double) {real})",
                maker.pick(";-;+;0; "),
                maker.pick("f;.0f;.2f;.9f;e;.1e")
            ),
            1 => format!(
                "String.format(\"%{}\", {} + 0)",
                maker.pick("d;7d;-7d;07d;+d;,d;x;5s;o"),
                maker.expression(2, INTEGERS, FORMS)
            ),
            2 => real,
            _ => maker.expression(3, INTEGERS, FORMS),
        };
        (value.clone(), format!("System.out.println(@ + {value});"))
    });
    let variables = "char c = 'x'; byte b = -100; short s = 32700; int i = 2147483647, j = -17; long l = -9000000000000000000L;
        float f = 0.1f; double d = -2.5, e = 123456.789;";
    assert_agrees(
        Language::Java,
        &format!("class A {{ public static void main(String[] a) {{ {variables}\n{lines}\n}} }}"),
        "",
    );
}

#[test]
fn python_computes_formats_and_orders_sets_the_same() {
    const NUMBERS: &str =
        "0;1;7;-17;True;2.5;-0.125;1e-5;123456.789;(2 ** 63);(-10 ** 20);9223372036854775807;255";
    const FORMS: &str = "# + #;# - #;# * #;# / #;# // #;# % #;# & #;# | #;# ^ #;# << 40;# >> 3;# ** 2;-#;~#;not #;# < # <= #;# == #;# and #;\
        # or #;abs(#);int(#);float(#);round(#);round(#, 2);min(#, #)";
    const SETS: &str = "set(range(12));{3, 70, 16, 8, 41};{k * 29 % 101 for k in range(9)};{64, 0};set([-1, -9, 512, 5, 7, 23]);set()";
    let lines = Maker::new().lines(|maker| {
        let number = maker.expression(2, NUMBERS, FORMS);
        let value = match maker.0.below(7) {
            0 => format!("'{}{}' % ({number},)", maker.conversion(";-;+; ;0", ";;.0;.3"), maker.pick("d;f;e;g;s;x")),
            1 => format!("format({number}, '{}{}{}')", maker.pick(";;<;*^;+;0;=+"), maker.pick(";9;12"), maker.pick(";d;,;.2f;,.1f;.3;.0%;#x;b;e;g")),
            2 => format!("list(range(7))[{}:{}:{}]", maker.pick(";0;2;-3;9;-9"), maker.pick(";0;5;-1;9;-9"), maker.pick(";1;2;-1;-3")),
            3 => maker.expression(3, SETS, "# | #;# & #;# - #;# ^ #;#.copy();set(list(#));{(k, k % 3) for k in #} and #;#.union(range(30, 34))"),
            _ => maker.expression(3, NUMBERS, FORMS),
        };
        (value.clone(), format!("try: print(@, {value})\nexcept Exception as error: print(@, type(error).__name__)"))
    });
    assert_agrees(Language::Python, &lines, "");
}
