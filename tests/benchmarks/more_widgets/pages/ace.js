import { load, mount, OLD_SCRIPT, place, report } from "./common/plain.js";

function edit(options) {
  // Ace would look for these beside this bundle, which has its name.
  for (const path of ["modePath", "workerPath"]) ace.config.set(path, `${location.origin}/node_modules/ace-builds/src-min-noconflict`);
  const box = place(`<label>Script</label><div id="field" style="height: 240px">${OLD_SCRIPT}</div>`);
  const editor = ace.edit(box, { mode: "ace/mode/javascript", ...options });
  editor.session.on("change", () => report(editor.getValue()));
}

load("ace-builds/src-min-noconflict/ace.js").then(() => mount({ editor: () => edit(), "read-only": () => edit({ readOnly: true }) }));
