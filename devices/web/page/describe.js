// Gives each item its label, value, state, hint and context.

const MAX_TEXT = 1000;
const MAX_VALUE = 20000; // a text that is edited has to be read whole
const MAX_CONTEXT = 200;
const ON_CLASS = /(^|[\s_-])(active|selected|current|chosen|checked|on)(\s|$)/i;
const OPENED_TO_SET = new Set(["select", "multi_select", "date", "date_range", "time", "stepper"]);
const ROW = 'tr, li, article, [role="row"], [role="listitem"]';
const HELP_CLASS = /(^|[\s_-])(help(er)?(text)?|hint|form-text)([\s_-]|$)/i;
const CARET = /\s*([▾▼⌄▿▽˅⏷]|\b(arrow_drop_down|expand_more|keyboard_arrow_down))$/; // the words are ligatures of icon fonts

const isField = (item) => /^(TextField|Checkbox|Toggle|Slider)$/.test(item.role) || /^(select|combobox)$/.test(item.native);

const [FIELDS, CONTROLS] = [/^(select|textarea)$/, /^(select|textarea|button)$/];
const textWithin = (node) => textOf(node, () => true);

function textOf(node, counts, leftOut = CONTROLS) {
  if (node.nodeType === 3) return node.data;
  if (node.nodeType !== 1 || SKIPPED.has(node.localName) || leftOut.test(node.localName)) return "";
  const text = counts(node) ? [...childrenOf(node)].map((child) => textOf(child, counts, leftOut)).join("") : "";
  return /^(b|i|em|strong|u|mark)$/.test(node.localName) ? text : ` ${text} `;
}

// What the pictures in a label or a control are called, for one that has no words.
function pictureName(element) {
  const nameOf = (picture) => tidy(picture.localName === "title" ? picture.textContent : picture.getAttribute("alt") || picture.getAttribute("title") || picture.getAttribute("aria-label"));
  return [...element.querySelectorAll('img, svg title, [role="img"]')].map(nameOf).find(Boolean) ?? "";
}

// The words of a field's labels. Help that is written inside them is no part of the name, and goes to the hint.
function wordsOfLabels(labels, item, counts = () => true) {
  const described = item.node.getAttribute("aria-describedby")?.split(/\s+/) ?? [];
  const isAside = (part) => part.localName === "small" && tidy(part.textContent).split(" ").length > 3;
  const isHelp = (part) => !contains(part, item.node) && ((part.id && described.includes(part.id)) || HELP_CLASS.test(part.getAttribute("class") ?? "") || isAside(part));
  const help = [];
  const isName = (part) => counts(part) && !(isHelp(part) && help.push(textWithin(part)));
  const name = tidy(labels.map((label) => textOf(label, isName)).join(" "));
  if (name && help.length) item.help = tidy(help.join(" "));
  return name || tidy(help.join(" ")) || labels.map(pictureName).find(Boolean) || "";
}

// The name of a group that holds nothing but this widget.
function groupLabel(item) {
  for (let place = item.place, up = 0; place.element && up < 4 && place.end - place.start < item.place.end - item.place.start + 12; place = place.parent, up++) {
    const { element } = place;
    if (place !== item.place && element.querySelectorAll("input, select, textarea").length > Math.max(item.parts?.length ?? 1, item.place.element.querySelectorAll("input").length)) break;
    const source = element.localName === "fieldset" ? element.querySelector("legend") : element.getRootNode().getElementById(element.getAttribute("aria-labelledby"));
    const name = source && !contains(item.node, source) ? tidy(textWithin(source)) : tidy(element.getAttribute("aria-label"));
    if (name && element !== item.parts?.[0] && element.localName !== "form") return name;
  }
  return "";
}

// A label may also point at an element that the browser does not take for a field.
const labelsOf = (field) => [...(field?.labels ?? (field?.id ? field.getRootNode().querySelectorAll(`label[for="${CSS.escape(field.id)}"]`) : []))];

function statedLabel(item) {
  const element = item.node;
  const ids = element.getAttribute("aria-labelledby")?.split(/\s+/) ?? [];
  const isItsValue = (source) => item.native === "combobox" && contains(element, source);
  const sources = ids.map((id) => element.getRootNode().getElementById(id)).filter((source) => source && !isItsValue(source));
  const spoken = isField(item) && !sources.includes(element) ? wordsOfLabels(sources, item)
    : tidy(sources.map((source) => (source === element && source.getAttribute("aria-label")) || textWithin(source)).join(" "));
  const stated = spoken || tidy(element.getAttribute("aria-label"));
  if (item.givenLabel) return item.givenLabel;
  if (item.role === "Container" && item.native === "tree") return stated;
  if (isField(item)) {
    const labels = [...new Set([element, item.input, item.list].flatMap(labelsOf))];
    const tied = wordsOfLabels(labels, item, (part) => part !== item.proxy || !item.framed);
    if (item.namedByGroup) return groupLabel(item) || (/\d/.test(tied) ? "" : tied);
    const isNoName = stated === item.value || (!sources.length && stated.split(" ").length > 6 && !stated.includes(tied));
    if (tied && stated && isNoName) return tied; // it calls itself by its value, or gives an instruction
    item.captions = sources.length ? sources : labels;
    item.captioned = sources.length > 0 || !stated;
    item.onlySpoken = Boolean(item.kind) && !sources.length;
    return stated || tied || (item.kind ? item.innerCaption || groupLabel(item) : item.text);
  }
  const shown = element.localName === "input" ? element.value || element.alt || (element.type === "image" && element.title) || element.type : item.text;
  if (/[\p{L}\p{N}]/u.test(shown ?? "")) {
    item.unshown = stated === shown ? "" : stated;
    const name = item.cell?.at[3] ? shown : shown.replace(CARET, ""); // in a column's header, it tells the order
    return hasWords(name) ? name : shown;
  }
  if (item.role === "Button") item.role = "Icon";
  const inner = item.tappable || element.localName === "svg" ? element.querySelector("img[alt], svg title, [aria-label], [title]") : null;
  const named = (e) => e && (e.getAttribute("aria-label") || e.getAttribute("alt") || e.getAttribute("title"));
  return stated || tidy(named(element) || named(inner) || (inner?.localName === "title" ? inner.textContent : "")) || (item.tappable && pictureName(element)) || shown;
}

const isInLabel = (text) => (text.isInLabel ??= Boolean(closest(text.place.element, "label")));

// The text that a person would read as a field's label: beside it on its line, or just above it.
function nearbyLabel(item, texts) {
  const box = item.boxWithToolbar ?? item.box;
  const ticks = item.role === "Checkbox" || item.role === "Toggle";
  // A placeholder names the field well enough, and yields only to text that is plainly there for this field.
  const named = tidy(item.node.getAttribute("placeholder") || item.node.getAttribute("data-placeholder"));
  let group = item.place;
  while (group.parent && group.end - group.start < 2) group = group.parent;
  const isOwn = (text) => text.native !== "heading" && group.end - group.start === 2 && contains(group.element, text.node);
  let best = null;
  let least = named ? 160 : 420;
  for (const text of texts) {
    if (named && !isInLabel(text) && !(isOwn(text) && !/^(header|nav|body)$/.test(group.element.localName))) continue;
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
    if (isInLabel(text)) cost -= 15;
    const holder = text.node.parentElement?.parentElement;
    if (holder && contains(holder, item.node)) cost -= 15;
    if (cost < least) [best, least] = [text, cost];
  }
  return best;
}

const cellBefore = ({ cell, place }) => cell?.cells?.[cell.cells.indexOf(place.gridCell) - 1];
const followsColon = (item) => Boolean(cellBefore(item)?.textContent.trim().endsWith(":"));

// Whether a text in another cell of the row is there for a field other than this one.
function isForAnotherField(text, item) {
  const { cells } = item.cell;
  const [from, own] = [cells.indexOf(text.place.gridCell), cells.indexOf(item.place.gridCell)];
  if (from === own) return false;
  if (from > own && text.label.endsWith(":")) return true;
  if (from < 0) return Boolean(text.place.gridCell) && holdsField(text.place.gridCell);
  return cells.slice(Math.min(from, own), Math.max(from, own) + 1).some((cell) => cell !== item.place.gridCell && holdsField(cell));
}

// In a table, its column names a field that has no text of its own. It also names each of a row's several boxes.
function labelInTable(item, near, above) {
  const { caption, cells } = item.cell;
  const ticks = item.role === "Checkbox";
  const isOneOfSeveral = () => ticks && near.place.gridCell !== item.place.gridCell && cells.filter((cell) => cell.querySelector(TICK)).length > 1;
  const isOwn = near && !isForAnotherField(near, item);
  const before = cellBefore(item);
  const isPair = cells.length === 2 && before && !holdsField(before) && !cells.includes(near?.place.gridCell);
  const isHeaded = before?.localName === "th" && near?.place.gridCell !== item.place.gridCell;
  if (!ticks && (isPair || isHeaded) && cellText(before)) return cellText(before);
  if (caption && !(isOwn && !isOneOfSeveral())) return caption;
  return isOwn ? near.label : (!before?.textContent.trim() && above?.label) || (ticks ? "" : near?.label);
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
  const words = [item.unshown, item.help];
  if (!item.unshown && item.role === "Button" && !hasAttributes(element)) return "";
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
  if (item.value !== undefined) return item.value;
  if (item.native === "tree") return [...element.querySelectorAll('[aria-selected="true"]')].map((node) => tidy(node.innerText.split("\n")[0])).join(", ");
  if (item.native === "select") return [...element.selectedOptions].map((option) => tidy(option.label)).join(", ");
  if (item.native === "file") return [...element.files].map((file) => file.name).join(", ");
  if (item.native === "password") return "•".repeat(Math.min(element.value.length, 8));
  if (item.role === "Container") {
    const room = element.scrollHeight - element.clientHeight;
    const share = room > 4 ? element.scrollTop / room : element.scrollLeft / (element.scrollWidth - element.clientWidth);
    return `${Math.round(100 * share)}%`;
  }
  return item.role === "TextField" ? String(element.value ?? element.getAttribute("aria-valuenow") ?? element.innerText?.trim() ?? "") : "";
}

function stateOf(item, focused) {
  const element = item.node;
  const state = item.wrapper ? stateOf(item.wrapper, focused) : [];
  if (item.place.scrollable && item.role !== "Text") state.push("scrollable");
  if (item.submenu && !element.hasAttribute?.("aria-expanded")) state.push("collapsed");
  if (!item.tappable || item.role === "Text") return state;
  const native = element.localName === "input" && (item.role === "Checkbox" || item.role === "Toggle");
  const checked = native ? String(element.checked) : element.getAttribute("aria-checked") ?? element.getAttribute("aria-pressed");
  if (checked) state.push(checked === "true" ? "checked" : "unchecked");
  const open = item.native === "summary" ? String(element.parentElement?.open) : element.getAttribute("aria-expanded");
  if (open) state.push(open === "true" ? "expanded" : "collapsed");
  const current = element.getAttribute("aria-selected") ?? element.getAttribute("aria-current");
  if (current ? current !== "false" : !isField(item) && ON_CLASS.test(element.getAttribute("class") ?? "")) state.push("selected");
  if (matches(element, ':disabled, [aria-disabled="true"]')) state.push("disabled");
  if (element.readOnly && !OPENED_TO_SET.has(item.kind)) state.push("readonly");
  if (element.required) state.push("required");
  if (item.native === "password") state.push("password");
  if (element === focused || item.input === focused || (item.kind !== "stepper" && item.parts?.includes(focused))) state.push("focused");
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
    const row = (place.isRow ??= matches(place.element, ROW)) && (!twin || items.slice(place.start, place.end).some(says));
    if (place.start <= before || place.end > after || size > (twin ? 60 : row ? 16 : 6)) break;
    const worded = row || items.slice(place.start, place.end).some((other) => other.role === "Text" && says(other));
    if (twin || worded) group = place;
    if (row || (worded && !twin)) break;
  }
  return group ? items.slice(group.start, group.end).filter(says) : [];
}

function describeItems(items) {
  const texts = items.filter((item) => item.role === "Text" && !item.dropped && !isTiny(item.box));
  const unlabelled = [];
  const claimed = new Set();
  const captions = new Set();
  const lastInColumn = new Map();
  const grids = { count: 0, cells: new Map() };
  for (const item of items) {
    if (item.dropped) continue;
    item.cell = item.place.gridCell && cellOf(item.place.gridCell, grids);
    if (item.role === "Text") continue;
    item.label = statedLabel(item) || item.impliedName || (isField(item) && item.role !== "Checkbox" && !followsColon(item) && item.cell?.columnHeader) || "";
    const [caption] = item.captions ?? [];
    if (caption && (item.kind || caption.localName === "label") && caption.control !== item.node) captions.add(caption);
    if (item.onlySpoken || (!item.label && (isField(item) || item.role === "Container"))) unlabelled.push(item);
  }
  for (const item of captions.size ? items : []) { // these are listed as their field's label
    item.dropped ||= /^(text|clickable)$/.test(item.native) && captions.has(item.place.element);
  }
  for (const item of unlabelled.slice(0, Math.ceil(500000 / (texts.length + 1)))) {
    const own = (name) => tidy(item.node.getAttribute(name));
    const outside = item.role === "Container" ? texts.filter((text) => !contains(item.node, text.node)) : texts;
    const near = nearbyLabel(item, outside);
    if (item.label) { // a caption that people see outranks a name that the library gave
      if (near && isInLabel(near) && !item.captions.length && !claimed.has(near)) [item.unshown, item.label] = [item.label, near.label];
      if (near?.label === item.label && item.kind) near.dropped ||= isInLabel(near);
      continue;
    }
    const shared = item.native === "password" && claimed.has(near); // a form's title, or the label of the name field
    const column = item.cell && item.role !== "Checkbox" && `${item.cell.at[0]} ${item.cell.at[2]} ${item.native}`;
    const beside = item.cell?.cells && isField(item) && (near || !own("placeholder")) ? labelInTable(item, near, lastInColumn.get(column)) : near?.label;
    if (column) lastInColumn.set(column, item);
    item.label = (!shared && beside) || own("placeholder") || own("data-placeholder") || item.prompt || own("title") || impliedLabel(item, items);
    claimed.add(near);
    if (item.kind && near?.label === item.label && isInLabel(near)) near.dropped = true;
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
  items.forEach((item, index) => {
    while (headings.length && headings.at(-1).place.scope.end <= index) headings.pop();
    if (!item.dropped) {
      const heading = headings.at(-1);
      const applies = heading && Boolean(heading.place.floating) === Boolean(item.place.floating) && item.native !== "heading";
      const group = groupOf(items, index, ...twins[index]);
      const titles = item.tappable ? group.filter((other) => other.native === "heading") : []; // a card's may follow its buttons
      const title = titles.length === 1 ? titles[0] : applies ? heading : null;
      item.section = item.cell?.columnHeader || (title?.label.slice(0, 80) ?? "");
      item.kind = kindOf(item);
      item.context = [...new Set(group.map((other) => other.label))].join(" · ").slice(0, MAX_CONTEXT);
    }
    if (item.native === "heading" && !item.dropped) headings.push(item);
  });
}
