//! A statement that is missing, too many, or in the wrong place.

use super::Editor;
use crate::outline::Kind;
use program::diagnosis::Idea;

impl Editor<'_> {
    pub(super) fn change_statement(&mut self, index: usize) {
        let outline = self.outline;
        let is_inside = outline.function_of(index).is_some() || outline.is_python();
        match outline.statements[index].kind {
            _ if !is_inside => {}
            Kind::Simple => {
                self.change_exit(index);
                self.reset_next_row(index);
                self.reset_total(index);
                self.change_call(index);
                self.move_about(index);
            }
            Kind::If | Kind::Loop => {
                self.change_block(index);
                self.change_call(index);
                self.move_about(index);
            }
            Kind::Else => self.change_else(index),
            Kind::Function => self.end_with_return(index),
            Kind::Other => {}
        }
    }

    fn returns(&self) -> [String; 3] {
        [
            "return".to_owned(),
            format!("return {}", self.truth(true)),
            format!("return {}", self.truth(false)),
        ]
        .map(|text| self.as_statement(&text))
    }

    fn change_exit(&mut self, index: usize) {
        let (outline, statement) = (self.outline, &self.outline.statements[index]);
        let (word, at) = (outline.first_word(index), statement.tokens.start);
        if word == ";" {
            // `if (…);` and `for (…);`
            return self.replace(Idea::Semicolon, 1, &statement.tokens, "");
        }
        let is_exit = ["return", "break", "continue"].contains(&word);
        if word == "return" || word == "break" {
            self.replace(Idea::LeavesEarly, 3, &statement.tokens, &self.as_statement("continue"));
        }
        if word == "break" || word == "continue" {
            for exit in self.returns() {
                self.replace(Idea::MissingReturn, 3, &statement.tokens, &exit);
            }
        }
        if word == "return" && statement.tokens.len() <= 2 - usize::from(outline.is_python()) {
            self.replace(Idea::MissingReturn, 3, &statement.tokens, &self.returns()[1]);
        }
        let prints = statement
            .head
            .clone()
            .any(|at| outline.text(at).contains("print") || outline.text(at) == "cout");
        if !prints {
            self.add(
                if is_exit { Idea::LeavesEarly } else { Idea::ExtraStatement },
                if is_exit { 3 } else { 4 },
                at,
                vec![self.remove(index)],
            );
        }
    }

    /// A search that is started again and again needs its total and its list back at nothing.
    fn reset_total(&mut self, index: usize) {
        let (outline, head) = (self.outline, self.outline.statements[index].head.clone());
        let is_in_loop =
            outline.outwards(index).any(|outer| outline.statements[outer].kind == Kind::Loop);
        let Some(call) = head
            .clone()
            .find(|&at| outline.text(at + 1) == "(" && outline.is_declared_here(outline.text(at)))
        else {
            return;
        };
        if !is_in_loop || self.outline.is_recursive(index) {
            return;
        }
        for at in outline.places().filter(|&at| {
            outline.is_variable(at)
                && (outline.before(at) == "++"
                    || outline
                        .statement_at(at)
                        .is_some_and(|own| outline.statements[own].head.start == at))
        }) {
            let reset = match (outline.text(at + 1), outline.text(at + 2)) {
                ("++" | "+=" | ";", _) => format!("{} = 0", outline.text(at)),
                (".", "append" | "add" | "push_back") => format!("{}.clear()", outline.text(at)),
                _ => continue,
            };
            self.add(
                Idea::FirstValue,
                2,
                head.start,
                self.insert(index, false, &self.as_statement(&reset)),
            );
        }
        // Python makes a default list once, and not for each call.
        if outline.is_python() && outline.source.contains("=[]") {
            let close = outline.closing(call + 1);
            self.replace(Idea::FirstValue, 2, &(close..close + 1), ", [])");
        }
    }

    /// A search without recursion starts each row that it goes down to afresh.
    fn reset_next_row(&mut self, index: usize) {
        let (outline, head) = (self.outline, self.outline.statements[index].head.clone());
        let Some(row) = head.clone().find(|&at| outline.is_variable(at)).map(|at| outline.text(at))
        else {
            return;
        };
        if head.len() > 6 || !head.clone().any(|at| ["++", "+=", "+"].contains(&outline.text(at))) {
            return;
        }
        let indexed = self
            .variables_near(head.start, true)
            .into_iter()
            .map(|array| format!("{array}[{row}]"))
            .filter(|cell| outline.source.contains(cell));
        for target in indexed.chain(
            self.variables_near(head.start, false).into_iter().filter(|name| name != row).take(3),
        ) {
            for value in ["0", "-1", "1"] {
                self.add(
                    Idea::FirstValue,
                    4,
                    head.start,
                    self.insert(index, true, &self.as_statement(&format!("{target} = {value}"))),
                );
            }
        }
    }

    /// What a recursive call returns has to be passed on, but only when it has succeeded.
    fn change_call(&mut self, index: usize) {
        let (outline, statement) = (self.outline, &self.outline.statements[index]);
        if !self.outline.is_recursive(index) {
            return;
        }
        let is_returned = outline.first_word(index) == "return";
        let call = outline.spelling(&match outline.condition(statement) {
            Some(condition) => condition,
            None => {
                statement.head.start + usize::from(is_returned)
                    ..statement.head.end - usize::from(!outline.is_python())
            }
        });
        let passed_on = if outline.is_python() {
            format!("if {call}: return True")
        } else {
            format!("if ({call}) return {};", self.truth(true))
        };
        if statement.kind == Kind::Simple {
            self.replace(
                if is_returned { Idea::LeavesEarly } else { Idea::ResultIgnored },
                2,
                &statement.tokens,
                &passed_on,
            );
        }
        if is_returned || statement.kind == Kind::If {
            self.replace(Idea::LeavesEarly, 3, &statement.tokens, &self.as_statement(call));
        }
        if statement.kind == Kind::Simple && outline.is_python() {
            self.replace(Idea::ResultIgnored, 3, &statement.tokens, &format!("yield from {call}"));
        }
        if statement.kind == Kind::Simple && outline.is_python() {
            let line = format!("{}{}", self.newline(), self.indent(statement.tokens.start));
            self.replace(
                Idea::ResultIgnored,
                3,
                &statement.tokens,
                &format!("result = {call}{line}if result: return result"),
            );
        }
        // A flag says that the search is over, and nothing looks at it.
        let is_set = |&at: &usize| {
            outline.text(at + 1) == "="
                && ["true", "True", "1"].contains(&outline.text(at + 2))
                && outline.is_variable(at)
                && outline.before(at) != "int"
        };
        for flag in
            outline.places().filter(is_set).take(3).filter(|_flag| statement.kind == Kind::Simple)
        {
            let flag = outline
                .spelling(&(if outline.before(flag) == "." { flag - 2 } else { flag }..flag + 1));
            let stop = if outline.is_python() {
                format!("if {flag}: return")
            } else {
                format!("if ({flag}) return;")
            };
            self.add(Idea::MissingReturn, 3, statement.head.start, self.insert(index, true, &stop));
            if let Some(&undo) =
                outline.function_of(index).and_then(|function| function.body.last())
            {
                self.add(
                    Idea::MissingReturn,
                    3,
                    outline.statements[undo].head.start,
                    self.insert(undo, false, &stop),
                );
            }
        }
        for counter in self
            .variables_near(statement.head.start, false)
            .iter()
            .take(6)
            .filter(|_counter| statement.kind == Kind::Simple)
        {
            self.replace(
                Idea::ResultIgnored,
                4,
                &statement.tokens,
                &self.as_statement(&format!("{counter} += {call}")),
            );
            self.replace(
                Idea::ResultIgnored,
                4,
                &statement.tokens,
                &self.as_statement(&format!("{counter} = {call}")),
            );
        }
    }

    fn change_block(&mut self, index: usize) {
        let (outline, statement) = (self.outline, &self.outline.statements[index]);
        let Some(&last) = statement.body.last() else { return };
        let end = statement.tokens.end - 1;
        if statement.kind == Kind::If
            && !["return", "break", "continue"].contains(&outline.first_word(last))
        {
            for (exit, cost) in self
                .returns()
                .into_iter()
                .zip([1, 2, 3])
                .chain([(self.as_statement("continue"), 4), (self.as_statement("break"), 4)])
            {
                self.add(Idea::MissingReturn, cost, end, self.insert(last, true, &exit));
            }
        }
        // Braces were forgotten around the statements that are indented like the first.
        let indent = outline.tokens[outline.statements[last].tokens.start].indent;
        let later = outline.siblings(index).into_iter().filter(|&other| other > index);
        let is_meant_inside = |&other: &usize| {
            outline.tokens[outline.statements[other].tokens.start].indent.is_none_or(|own| {
                Some(own) == indent && indent != outline.tokens[statement.tokens.start].indent
            })
        };
        if let Some(meant_last) =
            later.take_while(is_meant_inside).last().filter(|_last| self.is_bare_body(last))
        {
            self.add(
                Idea::Misplaced,
                1,
                statement.tokens.start,
                vec![self.opening_brace(index), self.closing_brace(index, meant_last)],
            );
        }
        if statement.kind == Kind::If && outline.text(statement.head.start) == "if" {
            self.replace(
                Idea::Misplaced,
                5,
                &(statement.head.start..statement.head.start + 1),
                "while",
            );
            self.replace(
                Idea::Else,
                5,
                &(statement.head.start..statement.head.start + 1),
                self.word("elif", "else if"),
            );
            self.add(Idea::ExtraTest, 5, statement.head.start, vec![self.remove(index)]);
        }
    }

    fn change_else(&mut self, index: usize) {
        let (outline, statement) = (self.outline, &self.outline.statements[index]);
        let at = statement.head.start;
        self.add(Idea::Else, 2, at, vec![self.remove(index)]);
        let dropped = move |index: usize| {
            let at = outline.statements[index].head.start;
            if outline.is_python() {
                (outline.bytes(&(at..at + 1)), "if".to_owned())
            } else {
                (
                    outline.bytes(&(at..at + 1)).start..outline.bytes(&(at + 1..at + 2)).start,
                    String::new(),
                )
            }
        };
        if outline.text(at) != "else" || !outline.is_python() {
            let last = self.end_of_chain(index);
            let chain =
                outline.siblings(index).into_iter().filter(|other| (index..=last).contains(other));
            self.add(Idea::Else, 2, at, vec![dropped(index)]);
            self.add(Idea::Else, 2, at, chain.map(dropped).collect());
        }
        // What the `else` does was meant for after the loop.
        if let (Some(parent), [only]) = (statement.parent, &statement.body[..]) {
            let changes = [
                vec![self.remove(index)],
                self.insert(parent, true, &self.moved_text(*only, parent)),
            ]
            .concat();
            self.add(Idea::Misplaced, 2, outline.statements[*only].head.start, changes);
        }
        if let Some(&last) = statement.body.last() {
            self.add(
                Idea::MissingReturn,
                4,
                statement.tokens.end - 1,
                self.insert(last, true, &self.returns()[0]),
            );
        }
    }

    fn end_with_return(&mut self, index: usize) {
        let statement = &self.outline.statements[index];
        let Some(&last) =
            statement.body.last().filter(|&&last| self.outline.first_word(last) != "return")
        else {
            return;
        };
        let variables = self
            .variables_near(statement.tokens.end - 1, false)
            .into_iter()
            .take(4)
            .map(|name| self.as_statement(&format!("return {name}")));
        let exits: Vec<String> = self.returns().into_iter().skip(1).chain(variables).collect();
        for exit in exits {
            self.add(
                Idea::MissingReturn,
                2,
                statement.tokens.end - 1,
                self.insert(last, true, &exit),
            );
        }
    }

    /// Out of its block, into the block before it, or past its neighbour.
    fn move_about(&mut self, index: usize) {
        let (outline, statement) = (self.outline, &self.outline.statements[index]);
        if self.end_of_chain(index) != index {
            return;
        }
        let siblings = outline.siblings(index);
        let place = siblings.iter().position(|&other| other == index).unwrap_or(0);
        let (previous, next) =
            (place.checked_sub(1).map(|before| siblings[before]), siblings.get(place + 1).copied());
        let parent = statement.parent.filter(|&parent| {
            !matches!(outline.statements[parent].kind, Kind::Function | Kind::Other)
        });
        let mut targets: Vec<(usize, bool, u32)> = Vec::new();
        targets.extend(
            parent.map(|parent| {
                (self.end_of_chain(parent), true, if next.is_none() { 2 } else { 4 })
            }),
        );
        targets.extend(
            parent
                .filter(|&parent| outline.statements[parent].kind != Kind::Else)
                .map(|parent| (parent, false, 4)),
        );
        let inner_ends = std::iter::successors(previous, |&outer| {
            outline.statements[outer].body.last().copied()
        })
        .skip(1);
        targets.extend(inner_ends.map(|last| (last, true, 3)));
        targets.extend(
            next.and_then(|next| outline.statements[next].body.first())
                .map(|&first| (first, false, 3)),
        );
        targets.extend(
            siblings
                .iter()
                .skip(place + 1)
                .take(3)
                .map(|&later| (self.end_of_chain(later), true, 3)),
        );
        targets.extend(
            siblings[..place].iter().rev().skip(1).take(2).map(|&earlier| (earlier, false, 4)),
        );
        for (beside, is_after, cost) in targets {
            let changes = [
                vec![self.remove(index)],
                self.insert(beside, is_after, &self.moved_text(index, beside)),
            ]
            .concat();
            let is_early = outline.first_word(index) == "return" && cost == 2;
            self.add(
                if is_early { Idea::LeavesEarly } else { Idea::Misplaced },
                cost,
                statement.tokens.start,
                changes,
            );
        }
        // The rest of a block has slipped in or out with it.
        let rest = &siblings[place..];
        for beside in parent
            .map(|parent| self.end_of_chain(parent))
            .into_iter()
            .chain(previous.and_then(|previous| outline.statements[previous].body.last().copied()))
        {
            for count in (2..=rest.len().min(5))
                .filter(|&count| count == rest.len() || Some(beside) != parent)
            {
                let between = format!(
                    "{}{}",
                    self.newline(),
                    self.indent(outline.statements[beside].tokens.start)
                );
                let text: Vec<String> =
                    rest[..count].iter().map(|&moved| self.moved_text(moved, beside)).collect();
                let removed = rest[..count].iter().map(|&moved| self.remove(moved)).collect();
                self.add(
                    Idea::Misplaced,
                    4,
                    statement.tokens.start,
                    [removed, self.insert(beside, true, &text.join(&between))].concat(),
                );
            }
        }
    }
}
