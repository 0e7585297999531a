import { choosePage } from "./page.js";
import "./plain.css";

export const report = (state) => void (window.state = state);

/** Put this HTML into the form, and return the element in it whose id is `field`. */
export function place(html) {
  document.getElementById("widget").innerHTML = html;
  return document.getElementById("field");
}

export function mount(pages) {
  document.getElementById("app").innerHTML = `
    <form class="plain">
      <div><label for="reference">Reference</label><input id="reference" type="text"></div>
      <div id="widget"></div>
      <button type="submit">Submit</button>
    </form>`;
  window.state = null;
  choosePage(pages)();
}
