// The editor for students' programs: CodeMirror, behind the few calls that components/editor.rs makes.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { StreamLanguage, bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { c, cpp, java } from "@codemirror/legacy-modes/mode/clike";
import { python } from "@codemirror/legacy-modes/mode/python";
import { Compartment, EditorState } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

const MODES = { c, cpp, java, python };

/**
 * @param {Element} parent
 * @param {string} text
 * @param {(text: string) => void} onChange
 */
export function create(parent, text, onChange) {
  const [mode, mark, label] = [new Compartment(), new Compartment(), new Compartment()];
  let shown = { text, language: "", line: 0, name: "" };
  const view = new EditorView({
    parent,
    doc: text,
    extensions: [
      lineNumbers(),
      history(),
      indentOnInput(),
      bracketMatching(),
      indentUnit.of("    "),
      EditorState.tabSize.of(4),
      syntaxHighlighting(classHighlighter),
      keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
      // A dropped file is Check's to open, since it may not be in UTF-8.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.updateListener.of((update) => {
        if (!update.docChanged || update.state.doc.toString() === shown.text) return;
        shown.text = update.state.doc.toString();
        onChange(shown.text);
      }),
      ...[mode, mark, label].map((part) => part.of([])),
    ],
  });

  /** @param {number} line */
  const startOf = (line) => view.state.doc.line(Math.min(line, view.state.doc.lines)).from;

  return {
    /**
     * @param {string} text
     * @param {keyof typeof MODES} language
     * @param {number} line the one to mark, or 0
     * @param {string} name what a screen reader calls the editor
     */
    show(text, language, line, name) {
      const before = shown;
      shown = { text, language, line, name };
      if (text !== before.text) view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text } });
      if (language !== before.language) {
        view.dispatch({ effects: mode.reconfigure(StreamLanguage.define(MODES[language])) });
      }
      if (name !== before.name) {
        view.dispatch({
          effects: label.reconfigure(EditorView.contentAttributes.of({ "aria-label": name, tabindex: "0" })),
        });
      }
      if (line !== before.line || (line && text !== before.text)) {
        const marks = line ? [Decoration.line({ class: "marked" }).range(startOf(line))] : [];
        view.dispatch({ effects: mark.reconfigure(EditorView.decorations.of(Decoration.set(marks))) });
        // Only the editor scrolls, and never under the student's hands.
        if (line && !view.hasFocus) view.scrollDOM.scrollTop = view.lineBlockAt(startOf(line)).top - 60;
      }
    },
    /** @param {number} line from 1, or 0 for the end of the text */
    focus(line) {
      const anchor = line ? startOf(line) : view.state.doc.length;
      view.focus();
      view.dispatch({ selection: { anchor }, scrollIntoView: line > 0 });
    },
    destroy: () => view.destroy(),
  };
}
