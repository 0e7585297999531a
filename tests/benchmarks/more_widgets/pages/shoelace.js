// These components draw only Shoelace's built-in icons, which are in the bundle.
import "@shoelace-style/shoelace/dist/components/option/option.js";
import "@shoelace-style/shoelace/dist/components/range/range.js";
import "@shoelace-style/shoelace/dist/components/rating/rating.js";
import "@shoelace-style/shoelace/dist/components/select/select.js";
import "@shoelace-style/shoelace/dist/components/tree-item/tree-item.js";
import "@shoelace-style/shoelace/dist/components/tree/tree.js";
import "@shoelace-style/shoelace/dist/themes/light.css";
import { data, mount, place, report } from "./common/plain.js";

// An option's value may hold no spaces.
const OPTIONS = data.COUNTRY_OPTIONS.map((o) => `<sl-option value="${o.value.replaceAll(" ", "_")}" ${o.disabled ? "disabled" : ""}>${o.label}</sl-option>`).join("");
const items = (nodes = []) => nodes.map((node) => `<sl-tree-item data-name="${node.value}">${node.label}${items(node.children)}</sl-tree-item>`).join("");
const watch = (html, read = (value) => value) => place(html).addEventListener("sl-change", (event) => report(read(event.target.value)));

mount({
  select: () => watch(`<sl-select id="field" label="Country">${OPTIONS}</sl-select>`),
  multiple: () => watch(`<sl-select id="field" label="Countries" multiple clearable>${OPTIONS}</sl-select>`, (names) => names.toSorted()),
  slider: () => watch(`<sl-range id="field" label="Volume" min="0" max="100" value="10"></sl-range>`),
  rating: () => watch(`<sl-rating id="field" label="Quality" value="2"></sl-rating>`),
  tree: () => place(`<label>Office</label><sl-tree id="field" selection="leaf">${items(data.PLACES)}</sl-tree>`)
    .addEventListener("sl-selection-change", (event) => report(event.detail.selection[0].dataset.name)),
});
