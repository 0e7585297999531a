import "monaco-editor/esm/vs/basic-languages/javascript/javascript.contribution.js";
import * as monaco from "monaco-editor/esm/vs/editor/edcore.main.js";
import { mount, place, report } from "./common/plain.js";

window.MonacoEnvironment = { getWorker: () => new Worker("monaco.worker.js") };

function edit(options) {
  const box = place(`<label>Script</label><div id="field" style="height: 240px; border: 1px solid #bbb"></div>`);
  const editor = monaco.editor.create(box, { value: "// Write your script here\nlet total = 0;", language: "javascript", ...options });
  editor.onDidChangeModelContent(() => report(editor.getValue()));
}

mount({ editor: () => edit(), "read-only": () => edit({ readOnly: true }) });
