//! Lines that give squares in words: a logged move, the knight's start, or where a queen stands.

use super::sheet::{Family, Sheet};
use super::tokens::{Kind, Token, symbol};
use super::words::{PROMPTS, has, starts, wording};

const STARTS: &str = "start|initial|begin|起点|起始|初始|出发";
const PLACES: &str = " place | placed | placing | put | push | visit | 放";
const REMOVES: &str =
    " remove | removed | removing | undo | pop | unplace | backtrack| 撤| 移除| 回溯| 拿";
const ARRIVALS: &str = " to | at | visit |到";
const QUEEN_NAMES: [&str; 6] = ["q", "x", "queen", "row", "皇后", "行"];

/// The index of each number in a line that has words too.
fn numbers_in(tokens: &[Token]) -> Vec<usize> {
    if !tokens.iter().any(Token::is_word) {
        return Vec::new();
    }
    (0..tokens.len()).filter(|&at| tokens[at].number().is_some()).collect()
}

fn value(token: Token) -> i32 {
    token.number().map_or(0, |number| number.clamp(-9999, 9999) as i32)
}

/// Whether the line states or asks for the knight's start. Its numbers are then no data.
pub(super) fn read_start(sheet: &mut Sheet, line: &[char], tokens: &mut [Token]) -> bool {
    let at = numbers_in(tokens);
    let [.., first, second] = at[..] else { return false };
    let whole = wording(line, tokens);
    let is_size = matches!(tokens[first + 1].text(line), ['x' | '*' | '×']) && second == first + 2;
    if !has(&whole, STARTS) || at.len() > 6 || second - first > 5 || has(&whole, "→") || is_size {
        return false;
    }
    // A prompt may show a range or an example before its colon, and get no echo after it.
    let ends_in_colon = (second..tokens.len()).any(|index| symbol(tokens, index) == Some(':'));
    let is_example = ends_in_colon && has(&whole, &format!("{PROMPTS}| e . g | quit | exit |如"));
    let is_range = matches!(symbol(tokens, first + 1), Some('-' | '~' | '<' | '.'));
    let between = wording(line, &tokens[first..second]);
    let is_one_square =
        !tokens[first..second].iter().any(Token::is_word) || has(&between, " col| y | c | j |行");
    if is_one_square && !is_example && !is_range && !has(&whole, " time |时间") {
        sheet.notes.starts.push((sheet.line, [value(tokens[first]), value(tokens[second])]));
    }
    tokens[first].kind = Kind::Measure;
    tokens[second].kind = Kind::Measure;
    true
}

/// Whether the line is a logged move, or gives squares in words, and nothing more.
pub(super) fn read_squares(sheet: &mut Sheet, line: &[char], tokens: &[Token]) -> bool {
    let at = numbers_in(tokens);
    if at.len() == 1 && tokens.len() == 2 && has(&wording(line, tokens), " place | remove ") {
        sheet.moves.halves.push(sheet.line);
    }
    if at.len() < 2 {
        return false;
    }
    let whole = wording(line, tokens);
    read_move(sheet, tokens, &at, &whole) || read_pairs(sheet, line, tokens, &at, &whole)
}

/// Notes a move. Whether the line can be nothing else.
fn read_move(sheet: &mut Sheet, tokens: &[Token], at: &[usize], whole: &str) -> bool {
    let is_placing = starts(whole, PLACES);
    if at.len() > 3 || !(is_placing || starts(whole, REMOVES)) {
        return false;
    }
    let mut values = vec![is_placing.into()];
    values.extend(at.iter().map(|&index| value(tokens[index])));
    // Of three numbers, the two with no word between them are the square.
    if let [a, b, c] = *at {
        let are_together = |from: usize, to: usize| !tokens[from..to].iter().any(Token::is_word);
        match (are_together(a, b), are_together(b, c)) {
            (true, false) => _ = values.remove(3),
            (false, true) => _ = values.remove(1),
            _ => {}
        }
    }
    sheet.moves.rows.push(sheet.line, &values);
    let words = tokens.iter().filter(|token| token.is_word()).count();
    // A path may be printed as a list of visits, which is no log.
    let is_plain = (words == 1 || (words == 3 && has(whole, "="))) && !starts(whole, " visit ");
    sheet.moves.has_plain_one |= is_plain;
    is_plain
}

fn read_pairs(
    sheet: &mut Sheet,
    line: &[char],
    tokens: &[Token],
    at: &[usize],
    whole: &str,
) -> bool {
    // `Q1=2 Q2=4`, or `Queen 1: 2`.
    let is_named = |pair: &[usize]| {
        let name = wording(line, &tokens[pair[0].saturating_sub(1)..pair[0]]);
        QUEEN_NAMES.contains(&name.trim_matches(' '))
            && pair[1] == pair[0] + 2
            && matches!(tokens[pair[0] + 1].kind, Kind::Symbol('=' | ':' | '→'))
    };
    // `x[1]=2`
    let is_element = |pair: &[usize]| {
        pair[1] == pair[0] + 3 && wording(line, &tokens[pair[0]..pair[1]]) == " ] = "
    };
    let indexed = at.rchunks_exact(2).take_while(|pair| is_element(pair) || is_named(pair)).count();
    // A serial number may come first, and before a whole answer a time as well.
    let is_indexed = at.len() - 2 * indexed <= if indexed < 4 { 1 } else { 3 };
    let names_column = has(whole, " col | column |列| y = | y : ")
        || (has(whole, " c ") && has(whole, " r | row "));
    let is_worded = at.windows(2).all(|two| tokens[two[0]..two[1]].iter().any(Token::is_word));
    let is_arrival = at.len() == 2 && at[1] == at[0] + 1 && has(whole, ARRIVALS);
    if !(is_indexed || is_arrival || (names_column && is_worded))
        || has(whole, "enter|input|size|输入|棋盘|rows|solutions|total|共")
    {
        return false;
    }
    let is_column_first = whole.find(" col").zip(whole.find(" row")).is_some_and(|(c, r)| c < r);
    let labels = if is_indexed { at.len() - 2 * indexed } else { at.len() % 2 };
    for pair in at[labels..].chunks_exact(2) {
        let (a, b) = (value(tokens[pair[0]]), value(tokens[pair[1]]));
        sheet.extend(Family::Pairs, &if is_column_first { [b, a] } else { [a, b] });
    }
    true
}
