// The code editor. It is large, so it is only ever loaded through a dynamic import.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const THEME = EditorView.theme({
  "&": { height: "100%", color: "var(--ink)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "inherit", lineHeight: "1.55" },
  ".cm-content": { padding: "10px 0", caretColor: "var(--ink)" },
  ".cm-gutters": { color: "var(--muted)", background: "var(--surface)", border: "none" },
  ".cm-lineNumbers .cm-gutterElement": { padding: "0 8px 0 12px" },
  "&.cm-focused .cm-matchingBracket": { background: "var(--accent-soft)" },
  ".fault": { background: "var(--warm-soft)", boxShadow: "inset 3px 0 var(--warm)" },
});
const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--accent)" },
  { tag: [tags.comment, tags.string], color: "var(--muted)", fontStyle: "italic" },
  { tag: tags.function(tags.definition(tags.variableName)), fontWeight: "700" },
]);

/** @type {import("@codemirror/state").StateEffectType<number>} */
const markLine = StateEffect.define();
const faultyLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const line = effects.find((effect) => effect.is(markLine))?.value;
    if (line === undefined) return docChanged ? Decoration.none : marks;
    if (line < 1 || line > newDoc.lines) return Decoration.none;
    return Decoration.set(Decoration.line({ class: "fault" }).range(newDoc.line(line).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

// When Chromium itself types over a selection it adds inline styles, which the page's policy reports.
const typeOverSelection = EditorView.domEventHandlers({
  beforeinput({ inputType, data, cancelable }, view) {
    if (inputType !== "insertText" || !data || !cancelable || view.state.selection.main.empty) return false;
    view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
    return true;
  },
});

/**
 * @param {HTMLElement} host @param {string} source
 * @param {(source: string) => void} changed @param {() => void} submitted
 */
export function makeEditor(host, source, changed, submitted) {
  // In a shadow root CodeMirror adopts its styles. Elsewhere it adds a <style>, which the page's policy refuses.
  const root = host.attachShadow({ mode: "open" });
  const submit = () => {
    submitted();
    return true;
  };
  const view = new EditorView({
    doc: source,
    root,
    parent: root,
    extensions: [
      lineNumbers(),
      history(),
      pythonLanguage,
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      syntaxHighlighting(COLOURS),
      faultyLine,
      typeOverSelection,
      THEME,
      keymap.of([{ key: "Mod-Enter", run: submit }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({ "aria-label": host.dataset.label ?? "", tabindex: "0" }),
      EditorView.updateListener.of((update) => update.docChanged && changed(update.state.doc.toString())),
    ],
  });
  // From outside, the shadow root hides that this is a text field, and the page's shortcuts would fire.
  for (const type of ["keydown", "paste", "drop"])
    host.addEventListener(type, (event) => event.stopPropagation());

  return {
    /** One step of the editor's history, so Undo brings the old code back. @param {string} text */
    replace(text) {
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text }, scrollIntoView: true });
    },
    /** @param {number} line Counted from 1; 0 for none. */
    mark(line) {
      /** @type {StateEffect<unknown>[]} */
      const effects = [markLine.of(line)];
      if (line >= 1 && line <= view.state.doc.lines) {
        effects.push(EditorView.scrollIntoView(view.state.doc.line(line).from));
      }
      view.dispatch({ effects });
    },
  };
}
