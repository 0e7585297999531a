// Gives each item its label, value, state, hint, context and cell, and says what a person can read of it.

const MAX_TEXT = 1000;
const MAX_CONTEXT = 200;
const ON_CLASS = /(^|[\s_-])(active|selected|current|chosen|checked|on)(\s|$)/i;
const ROW = 'tr, li, article, [role="row"], [role="listitem"]';

const isField = (item) => /^(TextField|Checkbox|Toggle|Slider)$/.test(item.role) || /^(select|combobox)$/.test(item.native);

const textWithin = (node) => textOf(node, () => true);

function textOf(node, counts) {
  if (node.nodeType === 3) return node.data;
  if (node.nodeType !== 1 || SKIPPED.has(node.localName) || /^(select|textarea|button)$/.test(node.localName)) return "";
  const text = counts(node) ? [...childrenOf(node)].map((child) => textOf(child, counts)).join("") : "";
  return /^(b|i|em|strong|u|mark)$/.test(node.localName) ? text : ` ${text} `;
}

function statedLabel(item) {
  const element = item.node;
  const ids = element.getAttribute("aria-labelledby")?.split(/\s+/) ?? [];
  const sources = ids.map((id) => element.getRootNode().getElementById(id)).filter(Boolean);
  const stated = tidy(sources.map(textWithin).join(" ")) || tidy(element.getAttribute("aria-label"));
  if (isField(item)) {
    const tied = tidy([...(element.labels ?? [])].map(textWithin).join(" "));
    item.captions = sources.length ? sources : [...(element.labels ?? [])];
    item.captioned = sources.length > 0 || !stated;
    return stated || tied || (item.native === "combobox" ? "" : item.text);
  }
  const shown = element.localName === "input" ? element.value || element.alt || element.type : item.text;
  if (/[\p{L}\p{N}]/u.test(shown ?? "")) {
    item.unshown = stated === shown ? "" : stated;
    return shown;
  }
  if (item.role === "Button") item.role = "Icon";
  const inner = item.tappable || element.localName === "svg" ? element.querySelector("img[alt], svg title, [aria-label], [title]") : null;
  const named = (e) => e && (e.getAttribute("aria-label") || e.getAttribute("alt") || e.getAttribute("title"));
  return stated || tidy(named(element) || named(inner) || (inner?.localName === "title" ? inner.textContent : "")) || shown;
}

// The text that a person would read as a field's label: beside it on its line, or just above it.
function nearbyLabel(item, texts) {
  const box = item.box;
  const ticks = item.role === "Checkbox" || item.role === "Toggle";
  // A placeholder names the field well enough, and yields only to text that is plainly there for this field.
  const named = tidy(item.node.getAttribute("placeholder") || item.node.getAttribute("data-placeholder"));
  let group = item.place;
  while (group.parent && group.end - group.start < 2) group = group.parent;
  const isOwn = (text) => text.native !== "heading" && group.end - group.start === 2 && contains(group.element, text.node);
  let best = null;
  let least = named ? 160 : 420;
  for (const text of texts) {
    if (named && text.place.element.localName !== "label" && !(isOwn(text) && !/^(header|nav|body)$/.test(group.element.localName))) continue;
    if (text.label.length > 90 || Boolean(text.place.floating) !== Boolean(item.place.floating)) continue;
    const other = text.box;
    const sameLine = Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top) > 4;
    const above = box.top - other.bottom;
    let cost = Infinity;
    if (sameLine && other.right <= box.left + 4) cost = (box.left - other.right) * (ticks ? 0.3 : 0.4) + (ticks ? 30 : 0);
    else if (sameLine && other.left >= box.left) cost = Math.max(other.left - box.right, 0) * 2 + (ticks ? 0 : 330);
    else if (above > -5 && above < 45 && other.left < box.right && other.right > box.left) {
      cost = 20 + above * 3 + Math.abs(other.left - box.left) * 0.3 + (ticks ? 200 : 0);
    }
    if (text.native === "heading") cost += 200;
    if (text.place.element.localName === "label") cost -= 15;
    const holder = text.node.parentElement?.parentElement;
    if (holder && contains(holder, item.node)) cost -= 15;
    if (cost < least) [best, least] = [text, cost];
  }
  return best;
}

// A field with no words of its own is named by its type, or by a search button that follows it on its line.
function impliedLabel(item, items) {
  if (item.role !== "TextField") return "";
  const type = { search: "Search", password: "Password", email: "Email" }[item.native];
  const next = items[item.place.end];
  const beside = next && /^(submit|button)$/.test(next.native) && Math.abs(next.box.top - item.box.top) < 12;
  return type ?? (beside && /search/i.test(next.label) ? "Search" : "");
}

function hintOf(item) {
  const element = item.node;
  const words = [item.unshown];
  for (const name of ["placeholder", "data-placeholder", "title", "name", "id", "data-testid"]) words.push(element.getAttribute(name));
  if (item.role === "Icon" || item.role === "Picture") {
    for (const part of [element, ...element.querySelectorAll("i, svg, use, img, span")].slice(0, 4)) {
      const source = part.localName === "a" ? "" : part.getAttribute("src") ?? part.getAttribute("href") ?? part.getAttribute("xlink:href");
      words.push(part.getAttribute("class"), part.getAttribute("data-icon"));
      if (source && !source.startsWith("data:")) words.push(source.split(/[/#]/).pop().replace(/\.\w+(\?.*)?$/, ""));
    }
  }
  return [...new Set(words.map(tidy).filter((word) => word && word !== item.label))].join(" ").slice(0, 120);
}

const placeholderOf = (field) => tidy(["placeholder", "data-placeholder", "aria-placeholder"].map((name) => field.getAttribute(name)).find(Boolean));

function valueOf(item) {
  const element = item.node;
  if (item.native === "select") return [...element.selectedOptions].map((option) => tidy(option.label)).join(", ");
  if (item.native === "file") return [...element.files].map((file) => file.name).join(", ");
  if (item.native === "password") return "•".repeat(Math.min(element.value.length, 8));
  if (item.role === "Container") {
    const room = element.scrollHeight - element.clientHeight;
    const share = room > 4 ? element.scrollTop / room : element.scrollLeft / (element.scrollWidth - element.clientWidth);
    return `${Math.round(100 * share)}%`;
  }
  if (item.role === "TextField" || item.role === "Slider") {
    return String(element.value ?? element.getAttribute("aria-valuenow") ?? element.innerText?.trim() ?? "");
  }
  return item.native === "combobox" ? item.text : "";
}

function stateOf(item, focused) {
  const element = item.node;
  const state = item.wrapper ? stateOf(item.wrapper, focused) : [];
  if (item.place.scrollable && item.role !== "Text") state.push("scrollable");
  if (item.submenu && !element.hasAttribute?.("aria-expanded")) state.push("collapsed");
  if (!item.tappable || item.role === "Text") return state;
  const native = element.localName === "input" && item.role !== "TextField" && isField(item) && item.role !== "Slider";
  const checked = native ? String(element.checked) : element.getAttribute("aria-checked") ?? element.getAttribute("aria-pressed");
  if (checked) state.push(checked === "true" ? "checked" : "unchecked");
  const open = item.native === "summary" ? String(element.parentElement?.open) : element.getAttribute("aria-expanded");
  if (open) state.push(open === "true" ? "expanded" : "collapsed");
  const current = element.getAttribute("aria-selected") ?? element.getAttribute("aria-current");
  if (current ? current !== "false" : !isField(item) && ON_CLASS.test(element.getAttribute("class") ?? "")) state.push("selected");
  if (matches(element, ':disabled, [aria-disabled="true"]')) state.push("disabled");
  if (element.readOnly) state.push("readonly");
  if (element.required) state.push("required");
  if (item.native === "password") state.push("password");
  if (element === focused) state.push("focused");
  return state;
}

// For a twin, the widest ancestor that holds no other twin: its row or card. Otherwise, its nearest small group.
function groupOf(items, index, before, after) {
  const item = items[index];
  const twin = before >= 0 || after < Infinity;
  const says = (other) => other !== item && !other.dropped && other.label && other.label !== item.label;
  let group = null;
  for (let place = item.place; place.parent; place = place.parent) {
    const size = place.end - place.start;
    if (size < 2) continue;
    const row = matches(place.element, ROW);
    if (place.start <= before || place.end > after || size > (twin ? 60 : row ? 16 : 6)) break;
    const worded = row || items.slice(place.start, place.end).some((other) => other.role === "Text" && says(other));
    if (twin || worded) group = place;
    if (row || (worded && !twin)) break;
  }
  return group ? items.slice(group.start, group.end).filter(says) : [];
}

// A table's, a grid's or a list of terms' rows, each as its cells.
function rowsOf(table) {
  if (table.localName === "table") return [...table.rows].map((row) => [...row.cells]);
  if (table.localName !== "dl") {
    const isCell = (cell) => CELL_ROLES.has(cell.getAttribute("role"));
    return [...table.querySelectorAll('[role="row"]')].map((row) => [...row.querySelectorAll("[role]")].filter(isCell));
  }
  const rows = [];
  for (const cell of table.querySelectorAll(":scope > :is(dt, dd), :scope > div > :is(dt, dd)")) {
    if (cell.localName === "dt" || !rows.length) rows.push([]);
    rows.at(-1).push(cell);
  }
  return rows;
}

// [table, row, column, whether it names its column, whether another follows]. Columns count the cells that span several.
function cellOf(cell, grids) {
  if (grids.cells.has(cell)) return grids.cells.get(cell);
  grids.cells.set(cell, undefined);
  const holder = /^d[td]$/.test(cell.localName) ? "dl" : /^t[dh]$/.test(cell.localName) ? "table" : '[role="table"], [role$="grid"]';
  const table = closest(cell, holder);
  const freeFrom = []; // by column, the first row that no cell above reaches into
  (table ? rowsOf(table) : []).forEach((cells, row) => {
    const heads = cells[0]?.parentElement.parentElement?.localName === "thead"
      || (row === 0 && cells.findLast((one) => one.textContent.trim())?.localName === "th");
    let column = 0;
    for (const one of cells) {
      while (freeFrom[column] > row) column++;
      const isHeader = heads || (table.localName !== "table" && one.getAttribute("role") === "columnheader");
      grids.cells.set(one, [grids.count, row, column, isHeader, one !== cells.at(-1)]);
      for (const end = column + (one.colSpan ?? 1); column < end; column++) freeFrom[column] = row + (one.rowSpan ?? 1);
    }
  });
  grids.count++;
  return grids.cells.get(cell);
}

function columnHeader(cell, headers, grids) {
  const table = cell.closest("table");
  if (!table) return "";
  if (!headers.has(table)) {
    const cells = [...(table.rows[0]?.cells ?? [])];
    const isHeader = cells.at(-1)?.localName === "th";
    headers.set(table, isHeader ? cells.flatMap((c) => Array(c.colSpan).fill(tidy(textWithin(c)))) : []);
  }
  return headers.get(table)[cellOf(cell, grids)?.[2]] ?? "";
}

function describeItems(items) {
  const texts = items.filter((item) => item.role === "Text" && !item.dropped && !isTiny(item.box));
  const unlabelled = [];
  const claimed = new Set();
  for (const item of items) {
    if (item.dropped || item.role === "Text") continue;
    item.label = statedLabel(item) ?? "";
    if (!item.label && (isField(item) || item.role === "Container")) unlabelled.push(item);
  }
  for (const item of unlabelled.slice(0, Math.ceil(500000 / (texts.length + 1)))) {
    const own = (name) => tidy(item.node.getAttribute(name));
    const outside = item.role === "Container" ? texts.filter((text) => !contains(item.node, text.node)) : texts;
    const near = nearbyLabel(item, outside);
    const shared = item.native === "password" && claimed.has(near); // a form's title, or the label of the name field
    item.label = (!shared && near?.label) || own("placeholder") || own("data-placeholder") || own("title") || impliedLabel(item, items);
    claimed.add(near);
  }

  const lastSeen = new Map();
  const twins = items.map(() => [-1, Infinity]);
  items.forEach((item, index) => {
    if (item.dropped) return;
    const key = `${item.role} ${item.label || `${item.node.classList?.[0]} ${item.node.innerHTML?.slice(0, 300)}`}`;
    if (lastSeen.has(key)) [twins[index][0], twins[lastSeen.get(key)][1]] = [lastSeen.get(key), index];
    lastSeen.set(key, index);
  });

  const headings = [];
  const headers = new Map();
  const grids = { count: 0, cells: new Map() };
  items.forEach((item, index) => {
    while (headings.length && headings.at(-1).place.scope.end <= index) headings.pop();
    if (!item.dropped) {
      const heading = headings.at(-1);
      const applies = heading && Boolean(heading.place.floating) === Boolean(item.place.floating) && item.native !== "heading";
      const group = groupOf(items, index, ...twins[index]);
      const titles = item.tappable ? group.filter((other) => other.native === "heading") : []; // a card's may follow its buttons
      const title = titles.length === 1 ? titles[0] : applies ? heading : null;
      item.section = (item.place.cell && columnHeader(item.place.cell, headers, grids)) || (title?.label.slice(0, 80) ?? "");
      item.cell = item.place.gridCell && cellOf(item.place.gridCell, grids);
      item.context = [...new Set(group.map((other) => other.label))].join(" · ").slice(0, MAX_CONTEXT);
    }
    if (item.native === "heading" && !item.dropped) headings.push(item);
  });
}

// A no-break space between digits stays, since it tells one number from two.
const NO_BREAK = /[\xa0\u2009\u202f]/;
const tidyShown = (text) => !NO_BREAK.test(text) ? tidy(text) : text.replace(/[\s\u200b]+/g, (space, at) =>
  (NO_BREAK.test(space) && /^\d.\d$/.test(text.slice(at - 1, at + 2)) ? space : " ")).trim();
const sizeOf = (piece) => parseFloat(piece.place.style.fontSize);
const isStruck = (piece) => piece.place.style.webkitTextDecorationsInEffect.includes("line-through");

// Transparent letters can still be drawn by a shadow, an outline or a background that is cut to them.
function hasInk(place, among) {
  const { style } = place;
  if (place.opacity < 0.05 || (among && parseFloat(style.fontSize) < 2)) return false;
  if (alphaOf(style.color) >= 0.05 || place.element instanceof SVGElement) return true;
  for (let at = place; at.style; at = at.parent) if (at.style.backgroundClip.includes("text")) return true;
  return style.textShadow !== "none" || parseFloat(style.webkitTextStrokeWidth) > 0 || alphaOf(style.webkitTextFillColor) >= 0.05;
}

// The words of a text node that lie within a box.
function wordsInside(node, reach) {
  const words = [...node.data.matchAll(/\S{1,30}/g)];
  const isInside = (word) => {
    range.setStart(node, word.index);
    range.setEnd(node, word.index + word[0].length);
    const box = range.getBoundingClientRect();
    const seen = overlap(box, reach);
    return seen.right - seen.left >= Math.min(box.width / 2, 30) && seen.bottom - seen.top >= Math.min(box.height / 2, 10);
  };
  if (!words.length) return node.data;
  const [first, last] = [isInside(words[0]), isInside(words.at(-1))];
  if (first === last) return first ? node.data : words.slice(0, 200).filter(isInside).join(" ");
  let [low, high] = [0, words.length - 1];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (isInside(words[middle]) === first) low = middle;
    else high = middle;
  }
  return first ? node.data.slice(0, words[high].index) : node.data.slice(words[high].index);
}

function seenPieces({ pieces, box, place }) {
  const inked = pieces.filter((piece) => hasInk(piece.place, pieces.length > 1));
  if (place.reach === EVERYWHERE || encloses(place.reach, box)) return inked;
  return isTiny(overlap(box, place.reach)) ? [] : inked.map((piece) => ({ ...piece, text: wordsInside(piece.node, place.reach) }));
}

function areCents(piece, before) {
  const raised = () => sizeOf(piece) < 0.9 * sizeOf(before) || /super|top/.test(piece.place.style.verticalAlign);
  return /^\s*\d\d(?![\d.,])/.test(piece.text) && /(?<![.,]\d?)\d$/.test(before.text.trimEnd()) && raised();
}

// The cents of a price get their point. Other raised digits stay raised, so that they join no number.
function joinPieces(pieces) {
  if (pieces.length === 1) return tidyShown(pieces[0].text);
  const isPrice = pieces.some((piece) => /\p{Sc}|\b[A-Z]{3}\b/u.test(piece.text));
  return tidyShown(pieces.reduce((text, piece, index) => {
    if (!index || !areCents(piece, pieces[index - 1])) return text + piece.text;
    const raised = piece.text.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[digit]);
    return isPrice ? `${text.trimEnd()}.${piece.text.trimStart()}` : text + raised;
  }, ""));
}

function gapBetween(left, right) {
  if (left.place.gridCell !== right.place.gridCell || left.place.control !== right.place.control) return Infinity;
  const sameLine = Math.min(left.box.bottom, right.box.bottom) - Math.max(left.box.top, right.box.top) > 2;
  return sameLine ? Math.abs(right.box.left - left.box.right) / Math.max(left.box.bottom - left.box.top, right.box.bottom - right.box.top) : Infinity;
}

// Whether a text goes on with the amount that `head` begins, as in <i>-</i><i>$</i><b>19</b><sup>99</sup>.
function continuesAmount(head, item, previous, beforeHead) {
  const gap = head.label.length < 20 && item.label.length < 20 ? gapBetween(previous, item) : Infinity;
  if (gap > 0.4 || isStruck(item.seen[0]) !== isStruck(head.seen.at(-1))) return false;
  const begun = joinPieces(head.seen);
  if (/^[-−–(]? ?([A-Z]{0,3}\p{Sc})?$/u.test(begun)) {
    const setsApart = gap > 0.1 && /^[-–]$/.test(begun) && beforeHead && gapBetween(beforeHead, head) < 0.6 && !beforeHead.label.endsWith(":");
    return !setsApart && /^([A-Z]{0,3}\p{Sc}|\d)/u.test(item.label);
  }
  if (!/^[-−–(]? ?[A-Z]{0,3}\p{Sc}? ?\d[\d.,\s]*$/u.test(begun)) return false;
  const unit = /^[kKM%)]$/.test(item.label) || (/^\p{Sc}$/u.test(item.label) && !/\p{Sc}/u.test(begun));
  const decimals = /^[.,](\d+ ?\p{Sc}?)?$/u.test(item.label) || (/[.,]$/.test(begun) && /^\d\d$/.test(item.label) && gap < 0.1);
  return unit || decimals || (/^\d\d ?\p{Sc}?$/u.test(item.label) && areCents(item.seen[0], head.seen.at(-1)));
}

function captionText(item) {
  const isSeen = (element) => !element.getClientRects().length ? getComputedStyle(element).display === "contents"
    : element.checkVisibility({ opacityProperty: true, visibilityProperty: true })
      && !(isTiny(element.getBoundingClientRect()) && getComputedStyle(element).overflow !== "visible");
  const seen = tidyShown(item.captions.map((caption) => textOf(caption, isSeen)).join(" "));
  return item.captioned || !seen ? seen : item.label.includes(seen) ? item.label : `${item.label} ${seen}`;
}

const readRuns = (runs) => runs.map(joinPieces).filter(Boolean).join(" ");
const isStruckFigure = (piece) => /\d/.test(piece.text) && isStruck(piece);

// Sets `shown`, `unseen` and `unstruck`. A control with no words to be seen keeps its name, as an icon does.
function readItems(items) {
  const texts = items.filter((item) => item.pieces && (item.seen = seenPieces(item)).length);
  for (let index = 1, head = 0; index < texts.length; index++) {
    if (continuesAmount(texts[head], texts[index], texts[index - 1], texts[head - 1])) {
      texts[head].seen.push(...texts[index].seen.splice(0));
    } else head = index;
  }
  for (const item of items) {
    if (item.dropped) continue;
    const { pieces, place } = item;
    const runs = pieces ? [item.seen] : item.label === item.text ? item.texts.map((text) => text.seen) : [];
    const text = item.captions?.length ? captionText(item) : runs.length === 1 ? joinPieces(runs[0]) : readRuns(runs);
    const outOfReach = place.ownReach !== EVERYWHERE && isTiny(overlap(item.box, place.ownReach));
    item.unseen = !pieces && !item.proxy && (place.opacity < 0.05 || outOfReach);
    item.shown = text || (pieces ? "" : item.label);
    if (runs.some((run) => run.some(isStruckFigure))) item.unstruck = readRuns(runs.map((run) => run.filter((piece) => !isStruck(piece))));
  }
}
