import { javascript } from "@codemirror/lang-javascript";
import { basicSetup, EditorView } from "codemirror";
import { mount, place, report } from "./common/plain.js";

mount({
  editor: () => new EditorView({
    doc: "// Write your script here\nlet total = 0;",
    extensions: [basicSetup, javascript(), EditorView.updateListener.of((update) => update.docChanged && report(update.state.doc.toString()))],
    parent: place(`<label>Script</label><div id="field" style="border: 1px solid #bbb"></div>`),
  }),
});
