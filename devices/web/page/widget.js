// What the driver's skills ask about one widget while they work it. Nothing here changes the app's state.

const OPTIONS_IN_VIEW = 'input[type="radio"], [role="radio"], [role="tab"], [role="option"], [role="row"][aria-selected], [aria-pressed], input[type="checkbox"]';
const PART_NAMES = {
  day: /\b(day|dd|tag|tt|jour|jj|d[ií]a|giorno)\b/i, month: /\b(month|mm|monat|mois|mes|mese)\b/i,
  year: /\b(year|yyyy|jahr|jjjj|ann[ée]e|aaaa|año|anno)\b/i, hour: /\b(hours?|hh|stunde|heure)\b/i, minute: /\b(minutes?|min)\b/i,
};

function itemHolding(node, items) {
  const element = elementOf(node);
  const live = items.filter((item) => !item.dropped);
  return live.find((item) => item.node === node || item.input === node || (item.kind !== "stepper" && item.parts?.includes(node)))
    ?? live.findLast((item) => (isEntry(item) || item.kind === "tree") && contains(item.framed ? item.proxy : item.node, element))
    ?? live.findLast((item) => item.tappable && contains(item.node, element))
    ?? live.find((item) => contains(element, item.node));
}

// A caption stands for the field that it names, and a tree's item for the tree.
function widgetBehind(item, items) {
  if (item.kind === "tree_item") return items.findLast((other) => other.kind === "tree" && contains(other.node, item.node)) ?? item;
  if (item.role !== "Text" || item.kind === "cell") return item;
  const named = items.find((other) => !other.dropped && other.role !== "Text" && other.label === item.label && (isEntry(other) || other.kind === "tree"));
  const next = items.slice(items.indexOf(item) + 1).find((other) => !other.dropped);
  return named ?? (isInLabel(item) && next && isEntry(next) ? next : item);
}

// The choices that follow a caption and are always in view: radio buttons, segments or a list box.
function groupAfter(item, items) {
  const isOption = (other) => other.node.nodeType === 1 && matches(other.node, OPTIONS_IN_VIEW);
  const first = isOption(item) ? item : item.role === "Text" && items.slice(items.indexOf(item) + 1).find((other) => !other.dropped && other.tappable);
  if (!first || !isOption(first)) return null;
  for (let place = first.place; place.element; place = place.parent) {
    if (items.slice(place.start, place.end).filter((other) => !other.dropped && isOption(other)).length > 1) return place.element;
  }
  return null;
}

function stateOfWidget(item, items) {
  const { node } = item;
  const element = elementOf(node);
  const input = item.input ?? (item.role === "TextField" && !item.parts?.length || item.node.localName === "input" ? node : null);
  noteProxy(item);
  return {
    ref: refOf(node), kind: item.kind ?? "", name: item.label, native: item.native, range: item.range,
    value: item.role === "Text" ? item.label : isEntry(item) || item.kind === "tree" || item.kind === "file" ? valueOf(item) : item.text ?? "",
    members: item.members, displayed: item.displayed, parts: item.parts?.map(refOf),
    input: input && refOf(input), typed: input?.localName === "input" || item.native === "combobox" ? input && typedIn(input) : undefined, is_drawn: Boolean(item.track) && item.track !== node, writable: item.native === "group" ? isWritable(item.parts[0]) : Boolean(input) && isWritable(input) && (input.localName !== "span" || input.isContentEditable),
    pattern: input?.localName === "input" ? patternOf({ ...item, node: input }) : "", locale: languageOf(element),
    disabled: Boolean(closest(element, '[aria-disabled="true"]')) || matches(input ?? element, ":disabled"),
    editable: isEditable(item), invalid: Boolean(closest(element, '[aria-invalid="true"]')),
    opens: Boolean(closest(element, '[aria-haspopup]:not([aria-haspopup="false"]), [aria-expanded]')) || ARROW.test(item.text ?? "") || Boolean(item.submenu),
    group: item.kind === "tree" ? refOf(node) : (item.group = groupAfter(item, items)) && refOf(item.group),
    opener: openerOf(item, items), is_search: Boolean(closest(element, 'search, [role="search"]')) || /\b(search|find|filter)\b/i.test(item.label),
  };
}

// A wordless button on a field's line, in or just beside it, such as a calendar's icon.
function openerOf(item, items) {
  const index = items.indexOf(item);
  const beside = (other) => other.tappable && !other.dropped && !isEntry(other) && !hasWords(other.text) && shareLine(other.box, item.box)
    && other.box.left - item.box.right < 24 && !/clear|remove|delete/i.test(other.label) && other.native !== "submit";
  const found = isEntry(item) && items.slice(index + 1, index + 16).find(beside);
  return found ? refOf(found.node) : undefined;
}

// The widget that a node is a part of. From here on, whatever is shown counts as having appeared.
function widgetAt(target) {
  const node = typeof target === "string" ? nodeOf(target) : target;
  const { items } = survey();
  remember(items);
  const item = node && itemHolding(node, items);
  return item ? stateOfWidget(widgetBehind(item, items), items) : null;
}

function widgetState(ref) {
  const node = nodeOf(ref);
  const items = node ? survey().items : [];
  const item = node && itemHolding(node, items);
  return item ? stateOfWidget(item, items) : null;
}

function textAt(ref) {
  const element = elementOf(nodeOf(ref));
  return element ? typedIn(element) : null;
}

function boxAt(ref) {
  const node = nodeOf(ref);
  if (node?.nodeType === 3) range.selectNode(node);
  const box = node && boxOf(node.nodeType === 3 ? range : node);
  return box && toShown([box.left, box.top, box.right, box.bottom]);
}

// The text field that has the focus, if one has.
function focusedField() {
  const field = focusedElement();
  const takesText = field?.isContentEditable || field?.editContext || field?.localName === "textarea"
    || (field?.localName === "input" && !INPUT_ROLES[field.type] && field.type !== "file");
  const isNewList = field && matches(field, 'select, [role="combobox"]') && !wasKnown(field);
  if (!isNewList && (!takesText || !isWritable(field))) return null;
  return { ref: refOf(field), text: typedIn(field), multiline: !isNewList && field.localName !== "input" };
}

// Whether the focused field is a plain one, and no script would learn of a key pressed in it.
function isDeafToKeys() {
  const field = focusedElement();
  const hears = (node) => hearingKeys.has(node) || KEY_EVENTS.some((name) => node[`on${name}`]);
  if (cameLate || !/^(text|search|email|url|tel|password|textarea)$/.test(field?.type) || hears(window)) return false;
  for (let node = field; node; node = node.parentNode) if (hears(node) || node.host || shadowOf(node)) return false;
  return true;
}

// Where a click does nothing but take the focus away: the bare background of something that holds the widget.
function blankPoint(ref) {
  const element = elementOf(nodeOf(ref));
  if (!element) return null;
  const frame = proxies.get(element) ?? element;
  const box = boxOf(frame);
  const middle = (box.top + box.bottom) / 2;
  const points = [12, 40, 120].flatMap((gap) => [[box.right + gap, middle], [box.left - gap, middle], [box.right - 4, box.top - gap]]);
  const isBlank = (hit) => hit && isWithin(element, hit) && !isWithin(hit, frame) && getComputedStyle(hit).cursor === "auto"
    && !hit.onclick && (!listening.has(hit) || hit.clientHeight > 200) && !closest(hit, 'a, button, label, dialog, li, tr, [role="row"]')
    && (!closest(element, '[role$="dialog"]') || contains(closest(element, '[role$="dialog"]'), hit));
  const point = points.find((point) => isBlank(hitAt(...point)));
  return point ? toShown(point) : null;
}

// Enter commits a tag or a cell. If the page does not take it for that, it must not send the form instead.
let holdingSubmits = false;
const holdSubmits = (holding) => void (holdingSubmits = holding);
for (const name of ["click", "submit"]) {
  window.addEventListener(name, (event) => {
    const sendsForm = name === "submit" || (event.detail === 0 && event.composedPath()[0].type === "submit");
    if (!holdingSubmits || !sendsForm) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }, true);
}

function handlesOf(ref) {
  const item = itemHolding(nodeOf(ref), survey().items);
  const track = boxOf(item.track);
  const handles = item.parts.map((node, index) => ({
    ref: refOf(node), thumb: refOf(item.thumbs[index]), readout: item.readout && refOf(item.readout.place.element), is_track: node === item.track, range: rangeOf(node),
  }));
  return { handles, track: toShown([track.left, track.top, track.right, track.bottom]) };
}

// The day, month, year, hour, minute and half of the day of a field's spin buttons.
function sectionsOf(refs) {
  const most = refs.map((ref) => numberIn(nodeOf(ref).getAttribute("aria-valuemax")));
  return refs.map((ref, index) => {
    const text = tidy(nodeOf(ref).textContent.replace(/[\u2066-\u2069\u200e\u200f]/g, ""));
    const isHour = most[index] === 23 || most[index] === 24 || (most[index] === 12 && most[index + 1] === 59);
    const unit = most[index] > 999 ? "year" : /^(am|pm|aa)$/i.test(text) || most[index] === null ? "meridiem" : isHour ? "hour"
      : most[index] === 59 ? (most[index - 1] === 59 ? "second" : "minute") : most[index] >= 28 ? "day" : "month";
    return { ref, unit, text, number: numberIn(nodeOf(ref).getAttribute("aria-valuenow")) };
  });
}

// The separate fields of one date or time that this field, or the fields after this caption, make up.
function siblingParts(ref) {
  const { items } = survey();
  const start = itemHolding(nodeOf(ref), items);
  const unitOf = ({ label, node }) => Object.keys(PART_NAMES).find((unit) =>
    [label, node.placeholder, node.name?.replace(/[_\W]/g, " ")].some((name) => name?.length < 30 && PART_NAMES[unit].test(name)));
  const first = isEntry(start) ? start : items.slice(items.indexOf(start) + 1).find((item) => !item.dropped && item.tappable);
  if (!first || !isEntry(first) || !unitOf(first)) return [];
  for (let place = first.place.parent, up = 0; place.element && up < 4; place = place.parent, up++) {
    const fields = items.slice(place.start, place.end).filter((item) => !item.dropped && isEntry(item) && shareLine(item.box, first.box) && unitOf(item));
    const parts = fields.map((item) => ({ ref: refOf(item.node), unit: unitOf(item), options: item.node.options && [...item.node.options].map((o) => tidy(o.label)) }));
    if (parts.length > 1) return new Set(parts.map((part) => part.unit)).size === parts.length ? parts : [];
  }
  return [];
}

// A paste as the editor sees one, without touching the user's clipboard. True if the editor took it.
function pasteText(text) {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  return !focusedElement().dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true, composed: true }));
}

// What a copy of the selection would hold. An editor draws only the lines in view, and gives all of them this way.
function copiedText() {
  const clipboardData = new DataTransfer();
  focusedElement().dispatchEvent(new ClipboardEvent("copy", { clipboardData, bubbles: true, cancelable: true, composed: true }));
  return clipboardData.getData("text/plain");
}

// A pencil beside a text.
function editButtonOf(ref) {
  const { items } = survey();
  const text = itemHolding(nodeOf(ref), items);
  const index = items.indexOf(text);
  const edits = (item) => item.tappable && !item.dropped && shareLine(item.box, text.box) && item.box.left - text.box.right < 60
    && /\b(edit|rename)\b|[✎✏]/i.test(`${item.label} ${item.node.title}`);
  const found = items.slice(index + 1, index + 4).find(edits);
  return found ? refOf(found.node) : null;
}

// The only file input in a drop zone, or behind a button.
function uploadInputOf(node) {
  for (let at = elementOf(node), up = 0; at && up < 4 && !matches(at, "form, body"); at = at.parentElement, up++) {
    const inputs = at.querySelectorAll('input[type="file"]');
    if (inputs.length) return inputs.length === 1 ? inputs[0] : null;
  }
  return null;
}

// Whether the page wanted what was last dragged over it.
let lastDragOver = null;
window.addEventListener("dragover", (event) => (lastDragOver = event), true);
const acceptsDrop = () => Boolean(lastDragOver?.defaultPrevented);
