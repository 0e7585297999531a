// Says what an item is, more finely than its role: its kind, and whether it can be dragged or edited.

const KINDS = {
  heading: "heading", link: "link", tab: "tab", option: "option", treeitem: "tree_item", tree: "tree", radio: "radio", switch: "switch",
  menuitem: "menu_item", menuitemradio: "radio", menuitemcheckbox: "checkbox", checkbox: "checkbox", file: "file", password: "password",
  search: "search", searchbox: "search", number: "number", spinbutton: "number", time: "time",
  date: "date", "datetime-local": "date", month: "date", week: "date",
};
const DATE_PATTERN = /(?<!\p{L})(\p{L})\1{0,3}([-./ ] ?)(?!\1)(\p{L})\3{0,3}\2(?!\1|\3)(\p{L})\4{1,3}(?!\p{L})/iu;
const TIME_PATTERN = /(?<!\p{L})hh?:mm(:ss)?( ?(aa?|am|pm|am\/pm)\b)?/iu;
const A_DATE = /\b\d{4}[-./]\d\d?[-./]\d\d?\b|\b\d\d?[-./]\d\d?[-./]\d{4}\b|\d\d?\.? \p{L}{3,}\.?,? \d{4}|\p{L}{3,}\.? \d\d?, \d{4}/gu;
const A_TIME = /^\d\d?:\d\d(:\d\d)?( ?[ap]m)?$/i;
const OF_DATES = /\b(dates?|birthday|deadline|check.?(in|out))\b|datum\b|\bfecha\b/i;
const OF_TAGS = /\b(tags?|labels?|keywords?|topics?|skills?)\b/i;
const GRABS = /^(grab|move|all-scroll|ns-resize)$/;

// How a date or a time is to be written, such as DD.MM.YYYY, wherever the page says so.
function patternOf(item) {
  const { node } = item;
  const described = (node.getAttribute("aria-describedby")?.split(/\s+/) ?? []).map((id) => node.getRootNode().getElementById(id)?.textContent);
  const around = node.parentElement?.querySelectorAll("input").length === 1 ? node.parentElement.textContent.slice(0, 300) : "";
  for (const text of [placeholderOf(node), node.value, item.label, node.title, ...described, around]) {
    const found = [DATE_PATTERN, TIME_PATTERN].map((pattern) => pattern.exec(text ?? "")?.[0]).filter(Boolean);
    if (found.length) return found.join(" ");
  }
  return "";
}

function kindOfField(item) {
  const { node } = item;
  const [value, placeholder] = [item.value ?? node.value, placeholderOf(node)];
  const opens = !isWritable(node) || /dialog|grid/.test(node.getAttribute("aria-haspopup") ?? "");
  const dates = value.length < 60 ? value.match(A_DATE) ?? [] : [];
  const isOnlyDates = dates.length && value.replace(A_DATE, "").length < 12;
  if (item.kind && !/dialog|grid/.test(node.getAttribute("aria-haspopup") ?? "")) return item.kind;
  const pattern = node.localName === "input" ? patternOf(item) : "";
  if (isOnlyDates || DATE_PATTERN.test(pattern) || (opens && OF_DATES.test(`${item.label} ${placeholder}`))) {
    return dates.length > 1 || /\b(dates|range)\b/i.test(`${item.label} ${placeholder}`) ? "date_range" : "date";
  }
  if (A_TIME.test(value) || pattern || (opens && /\btime$/i.test(item.label))) return "time";
  if (item.kind) return item.kind;
  if (node.autocomplete === "one-time-code") return "code";
  if (node.inputMode === "decimal" || node.role === "spinbutton" || /^\D{0,3}0[.,]00\D{0,4}$/.test(placeholder)) return "number";
  const asksForTags = OF_TAGS.test(placeholder) && /\b(add|enter)\b/i.test(placeholder) && !/comma/i.test(placeholder);
  return asksForTags || (item.hasFrame && OF_TAGS.test(item.label) && !value) ? "tags" : "text";
}

function kindOf(item) {
  const { native, role, node } = item;
  if (role === "Text") return item.place.gridCell ? "cell" : native === "heading" ? native : undefined;
  if (native === "select") return node.multiple ? "multi_select" : "select";
  const isPlain = node.localName === "input" && (native === "text" || native === "combobox");
  const suggests = /^(select|typeahead)$/.test(item.kind) || (native === "search" && node.hasAttribute("aria-autocomplete"));
  if (role === "TextField" && suggests && /^(add )?(tags|labels|keywords|topics|skills)\b/i.test(item.label)) return "multi_select";
  if (item.kind === "select" && !item.input && item.value.match(A_DATE) && node.role !== "combobox") return item.value.match(A_DATE).length > 1 ? "date_range" : "date";
  if (isPlain && (!item.kind || item.kind === "select" || item.kind === "typeahead")) return kindOfField(item);
  if (item.kind ?? KINDS[native]) return item.kind ?? KINDS[native];
  if (role === "TextField") return "text";
  return native === "clickable" && item.place.gridCell === node ? "cell" : item.tappable ? "button" : undefined;
}

// The element that a drag of this place would move, which may be a row or a card around it.
function draggedWith(place) {
  if (place.dragged === undefined) {
    const { element, parent } = place;
    const says = () => hasAttributes(element) && (element.getAttribute("draggable") === "true" || /sortable|draggable/i.test(element.getAttribute("aria-roledescription") ?? ""));
    const isListed = () => dropping.has(parent.element) && listening.has(parent.element) && parent.depth > 3 && !parent.element.isContentEditable
      && !parent.element.querySelector('input[type="file"], textarea');
    const grabs = () => GRABS.test(place.cursor) && !GRABS.test(parent.cursor);
    place.dragged = !element ? null : says() || grabs() || isListed() ? element : draggedWith(parent);
  }
  return place.dragged;
}

function isEditable({ place, role, native, text }) {
  if (role !== "Text" && !(native === "clickable" && (text || place.gridCell === place.element))) return false;
  if (place.cursor === "text") return true;
  for (let at = place, up = 0; at.element && up < 3; at = at.parent, up++) {
    const { element } = at;
    at.invitesEdit ??= doubleClicked.has(element) || Boolean(element.ondblclick) || (hasAttributes(element) && /click to (edit|rename)/i.test(element.title));
    if (at.invitesEdit) return true;
  }
  const cell = place.gridCell;
  if (!cell || !hasAttributes(cell) || cell.role !== "gridcell" || !cell.hasAttribute("tabindex")) return false;
  return closest(cell, "[aria-readonly]")?.getAttribute("aria-readonly") !== "true";
}
