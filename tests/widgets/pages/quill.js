import Quill from "quill";
import "quill/dist/quill.snow.css";
import { mount, place, report } from "./common/plain.js";

function edit(html) {
  const box = place(`<label>Message</label><div id="field" style="height: 160px">${html}</div>`);
  const quill = new Quill(box, { theme: "snow", placeholder: "Write something..." });
  quill.on("text-change", () => report(quill.getText().slice(0, -1))); // Quill's text always ends in a line break
}

mount({ empty: () => edit(""), editor: () => edit("<p>An <strong>old</strong> draft</p><p>of two lines</p>") });
