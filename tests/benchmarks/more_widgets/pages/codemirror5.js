import CodeMirror from "codemirror";
import "codemirror/addon/edit/closebrackets.js";
import "codemirror/lib/codemirror.css";
import "codemirror/mode/javascript/javascript.js";
import { mount, OLD_SCRIPT, place, report } from "./common/plain.js";

mount({
  editor() {
    const field = place(`<label for="field">Script</label><textarea id="field">${OLD_SCRIPT}</textarea>`);
    const editor = CodeMirror.fromTextArea(field, { mode: "javascript", lineNumbers: true, autoCloseBrackets: true });
    editor.on("change", () => report(editor.getValue()));
  },
});
