//! Lines that give squares in words: a logged move, the knight's start, or where a queen stands.

use super::tokens::{Kind, Token};
use super::words::{has, starts, wording};
use super::{Family, Scanner};

const STARTS: &str = "start|initial|begin|起点|起始|初始|出发";
const PLACES: &str = " place | placed | placing | put | push | visit | 放";
const REMOVES: &str =
    " remove | removed | removing | undo | pop | unplace | backtrack| 撤| 移除| 回溯| 拿";
const ARRIVALS: &str = " to | at | visit |到";
const QUEEN_NAMES: [&str; 6] = ["q", "x", "queen", "row", "皇后", "行"];

impl Scanner {
    /// A line that gives a move, the start, or one square in words. Whether that is all it gives.
    pub(super) fn read_statement(&mut self, line: &[char], tokens: &mut [Token]) -> bool {
        if !tokens.iter().any(Token::is_word) {
            return false;
        }
        let at: Vec<usize> =
            (0..tokens.len()).filter(|&at| tokens[at].number().is_some()).collect();
        if at.len() == 1 && tokens.len() == 2 && has(&wording(line, tokens), " place | remove ") {
            self.sheet.half_moves.push(self.line);
        }
        let [.., first, second] = at[..] else { return false };
        let value =
            |index: usize| tokens[index].number().map_or(0, |n| n.clamp(-9999, 9999) as i32);
        let (row, col) = (value(first), value(second));
        let whole = wording(line, tokens);
        let is_placing = starts(&whole, PLACES);
        if at.len() <= 3 && (is_placing || starts(&whole, REMOVES)) {
            let are_together =
                |from: usize, to: usize| !tokens[from..to].iter().any(Token::is_word);
            let values = [is_placing.into(), value(at[0]), row, col];
            match (are_together(at[0], first), are_together(first, second)) {
                (true, false) if at.len() == 3 => self.sheet.moves.push(self.line, &values[..3]),
                (a, b) if at.len() == 3 && a == b => self.sheet.moves.push(self.line, &values),
                _ => self.sheet.moves.push(self.line, &[values[0], row, col]),
            }
            let words = tokens.iter().filter(|token| token.is_word()).count();
            // A path may be printed as a list of visits, which is no log.
            if (words == 1 || (words == 3 && has(&whole, "="))) && !starts(&whole, " visit ") {
                self.sheet.has_plain_move = true;
                return true;
            }
        }
        if has(&whole, STARTS) && at.len() <= 5 && second - first <= 4 && !has(&whole, "→") {
            let is_size = matches!(tokens[first + 1].text(line), ['x' | '*' | '×']);
            if !is_size {
                self.sheet.start = Some((row, col));
                tokens[first].kind = Kind::Measure;
                tokens[second].kind = Kind::Measure;
                self.read_prose(line, tokens, false);
                return true;
            }
        }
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
        let indexed =
            at.rchunks_exact(2).take_while(|pair| is_element(pair) || is_named(pair)).count();
        // A serial number may come first, and before a whole answer a time as well.
        let is_indexed = at.len() - 2 * indexed <= if indexed < 4 { 1 } else { 3 };
        let names_column = has(&whole, " col | column |列| y = | y : ")
            || (has(&whole, " c ") && has(&whole, " r | row "));
        let is_worded = at.windows(2).all(|two| tokens[two[0]..two[1]].iter().any(Token::is_word));
        let is_arrival = at.len() == 2 && second == first + 1 && has(&whole, ARRIVALS);
        if !(is_indexed || is_arrival || (names_column && is_worded))
            || has(&whole, "enter|input|size|输入|棋盘|rows|solutions|total|共")
        {
            return false;
        }
        let is_column_first =
            whole.find(" col").zip(whole.find(" row")).is_some_and(|(c, r)| c < r);
        let labels = if is_indexed { at.len() - 2 * indexed } else { at.len() % 2 };
        for pair in at[labels..].chunks_exact(2) {
            let (a, b) = (value(pair[0]), value(pair[1]));
            self.push(Family::Pairs, &if is_column_first { [b, a] } else { [a, b] });
        }
        true
    }
}
