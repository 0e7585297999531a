import { Editor } from "@tiptap/core";
import StarterKit from "@tiptap/starter-kit";
import { mount, place, report } from "./common/plain.js";

mount({
  editor: () => new Editor({
    element: place(`<label>Message</label><div id="field" style="border: 1px solid #bbb"></div>`),
    extensions: [StarterKit],
    content: "<p>An <strong>old</strong> draft</p><p>of two lines</p>",
    onUpdate: ({ editor }) => report(editor.getText({ blockSeparator: "\n" })),
  }),
});
