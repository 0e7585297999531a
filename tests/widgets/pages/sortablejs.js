import Sortable from "sortablejs";
import * as data from "./common/data.js";
import { mount, place, report } from "./common/plain.js";

const cards = (names, handle = "") => names.map((name) => `<li class="card" data-id="${name}">${handle}<span>${name}</span></li>`).join("");

function sort(options, handle) {
  const list = place(`<h3>Steps</h3><ul id="field" class="cards">${cards(data.TASKS, handle)}</ul>`);
  const sortable = Sortable.create(list, { animation: 150, onSort: () => report(sortable.toArray()), ...options });
}

/** The state is the column of each card that has left its own. */
function board(options) {
  const column = ([title, names]) => `<div class="column"><h3>${title}</h3><ul class="cards" data-column="${title}">${cards(names)}</ul></div>`;
  const onAdd = ({ item, to }) => report({ ...window.state, [item.dataset.id]: to.dataset.column });
  for (const list of place(`<div id="field" class="board">${Object.entries(data.BOARD).map(column).join("")}</div>`).querySelectorAll("ul"))
    Sortable.create(list, { group: "board", animation: 150, onAdd, ...options });
}

// SortableJS drags by HTML5 events, or by pointer events with `forceFallback`.
mount({
  sort: () => sort(),
  "sort-pointer": () => sort({ forceFallback: true }),
  "sort-handle": () => sort({ handle: ".handle" }, `<span class="handle">☰</span>`),
  board: () => board(),
  "board-pointer": () => board({ forceFallback: true }),
});
