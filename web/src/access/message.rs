//! What a figure has to say, read from its elements.
//!
//! A figure is the widest part of the page that has one sentence (`role="status"`). It adds to that
//! with `data-say-first` and `data-say-after`, whose value is the words, or empty for the element's own.
//! While the sentence has `data-quiet`, only the first parts count.

use crate::browser::dom;
use web_sys::Element;

#[derive(Clone, Default, PartialEq)]
pub struct Message {
    pub parts: Vec<String>,
    /// Whether a part is about to change again.
    pub is_busy: bool,
}

impl Message {
    /// Of the figure that the reader acted in. `ancestry` leads outward from the control used.
    pub fn of_figure(ancestry: &[Element]) -> Self {
        let Some((figure, sentence)) = figure(ancestry) else { return Self::default() };
        let mut message = Self::default();
        message.add_marked(&figure, "data-say-first");
        if !sentence.has_attribute("data-quiet") {
            message.parts.extend(sentence.text_content());
            message.add_marked(&figure, "data-say-after");
        }
        message
    }

    fn add_marked(&mut self, figure: &Element, mark: &str) {
        for element in dom::find_all(figure, &format!("[{mark}]")) {
            if element.has_attribute("aria-busy") {
                self.is_busy = true;
            } else {
                let given = element.get_attribute(mark).filter(|words| !words.is_empty());
                self.parts.extend(given.or(element.text_content()));
            }
        }
    }

    /// Only what the reader has not just heard.
    pub fn news_since(&self, earlier: &Self) -> String {
        let mut news = String::new();
        for part in self.parts.iter().filter(|part| !earlier.parts.contains(part)) {
            // A verdict on one board already holds that board's reason.
            if !news.contains(part.trim()) {
                news = [&news, " ", part.trim()].concat();
            }
        }
        news.trim().to_owned()
    }
}

fn figure(ancestry: &[Element]) -> Option<(Element, Element)> {
    let mut widest = None;
    for element in ancestry.iter().filter(|element| element.is_connected()) {
        // A lesson's figures arrive one by one, and none speaks for the lesson.
        if element.matches(".lesson, :has(.lesson)").unwrap_or(false) {
            break;
        }
        match &dom::find_all(element, "[role=status]")[..] {
            [] => {}
            [sentence] => widest = Some((element.clone(), sentence.clone())),
            _ => break,
        }
    }
    widest
}

#[test]
fn only_the_parts_that_changed_are_news() {
    let message = |parts: &[&str]| Message {
        parts: parts.iter().map(|&part| part.to_owned()).collect(),
        is_busy: false,
    };
    let before = message(&["Paused.", "Step 1.", "Safe.", "Line 6."]);
    assert_eq!(
        message(&["Paused.", "Step 2.", " No.", "Line 6."]).news_since(&before),
        "Step 2. No."
    );
    assert_eq!(message(&["No. Why.", "Why."]).news_since(&before), "No. Why.");
    assert_eq!(before.news_since(&before), "");
}
