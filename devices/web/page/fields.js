// Folds the parts of a field that a page draws itself into one item: selects, tags, code boxes, dates and editors.

const FRAME_LEVELS = 7;
const MAX_PARTS = 120;
const PROMPT = /^(select|choose|pick|please|search)\b|(…|\.\.\.)$/i;
const ARROW = /\s*[▾▼⌄▿▽˅⏷]$/;
const DATED = /\b(dates?|datum|fecha|start|end|from|to|check.?(in|out))\b|\d[-./]\d|([a-z])\3[-./]/i;

const hasWords = (text) => /[\p{L}\p{N}]/u.test(text ?? "");
const isEntry = (item) => item.role === "TextField" || item.role === "Slider" || item.native === "select" || item.native === "combobox";
const widthOf = (box) => box.right - box.left;
const heightOf = (box) => box.bottom - box.top;
const shareLine = (a, b) => Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 4;
const isWritable = (node) => !node.readOnly && node.inputMode !== "none" && node.getAttribute("aria-readonly") !== "true";
const typedIn = (field) => (matches(field, "input, textarea, select") ? field.value : tidy(field.innerText ?? field.textContent));
const isSqueezed = ({ box, place }) => isTiny(box) || place.opacity < 0.05 || (place.reach !== EVERYWHERE && isTiny(overlap(box, place.reach)));

function commonPlace(one, other) {
  while (one !== other) [one, other] = one.depth > other.depth ? [one.parent, other] : [one, other.parent];
  return one;
}

// The item now stands for all of a place: it has that box, and a click anywhere in it reaches the item.
function standFor(item, place, items) {
  Object.assign(item, { framed: true, proxy: place.element, box: boxOf(place.element), place });
  for (let at = place, up = 0; at.element && up < FRAME_LEVELS && at.end - at.start <= MAX_PARTS; at = at.parent, up++) {
    const wrapper = items[at.start];
    if (wrapper === item || wrapper.node !== at.element || wrapper.native !== "clickable") continue;
    if (wrapper.texts.every((text) => contains(place.element, text.node))) wrapper.dropped = true;
  }
}

const hasEdge = (style) => parseFloat(style.borderBottomWidth) > 0 || style.boxShadow !== "none";
const isTinted = ({ style }) => alphaOf(style.backgroundColor) > 0.02;

// Its border may also be a child or a pseudo-element that is laid over it.
function isDrawn(place) {
  if (hasEdge(place.style) || isTinted(place)) return true;
  if (place.position === "static") return false;
  const box = boxOf(place.element);
  const outlines = (child) => getComputedStyle(child).position === "absolute" && !matches(child, "input")
    && child.checkVisibility({ visibilityProperty: true }) && encloses(boxOf(child), box);
  return hasEdge(getComputedStyle(place.element, "::before")) || [...place.element.children].some(outlines);
}

// The box that a person takes for the field, where the input itself has no edge.
function frameOf(item, items, mayShare = () => false) {
  if (item.node.localName === "input" && hasEdge(item.place.style)) return null;
  for (let place = item.place.parent, up = 0; place.element && up < FRAME_LEVELS; place = place.parent, up++) {
    if (place.end - place.start > MAX_PARTS || /^(form|body|td|tr|fieldset)$/.test(place.element.localName)) return null;
    const others = items.slice(place.start, place.end).filter((other) => other !== item && !other.dropped);
    if (others.some((other) => isEntry(other) && !mayShare(other)) || others.some((other) => other.native === "heading")) return null;
    if (others.filter((other) => other.native === "link" && !chipOf(other, place)).length > 2) return null; // a navigation bar
    if (!isTiny(boxOf(place.element)) && isDrawn(place)) return heightOf(boxOf(place.element)) < 200 ? place : null;
  }
  return null;
}

function chipOf(text, frame) {
  const most = widthOf(boxOf(frame.element)) - 24;
  for (let place = text.place; place.depth > frame.depth; place = place.parent) {
    if ((isTinted(place) || hasEdge(place.style)) && widthOf(boxOf(place.element)) < most) return place;
  }
  return null;
}

function isPrompt(text, field) {
  const { element, style } = text.place;
  const described = field.getAttribute("aria-describedby")?.split(/\s+/) ?? [];
  if (PROMPT.test(text.label) || described.includes(element.id) || closest(element, "[data-placeholder]")) return true;
  const channels = style.color.match(/[\d.]+/g).slice(0, 3).map(Number);
  const faint = alphaOf(style.color) <= 0.5 || channels.every((channel) => channel >= 140 && channel <= 205);
  return faint && !matches(field, ':disabled, [aria-disabled="true"]');
}

// What a frame shows becomes the item's value. Only the buttons that take a chip away stay items of their own.
function takeContent(item, frame, items) {
  const inside = items.slice(frame.start, frame.end).filter((other) => other !== item && !isOpenList(other, frame));
  const texts = inside.filter((other) => other.role === "Text" && hasWords(other.label) && !isSqueezed(other));
  const wrapping = closest(frame.element, "label");
  const holdsItsCaption = wrapping && tidy(wrapping.textContent) === tidy(frame.element.textContent);
  const isCaption = (text, index) => (wrapping ? holdsItsCaption && index === 0 && !item.node.hasAttribute("aria-label") : closest(text.place.element, "label, legend"))
    || text.label === item.node.getAttribute("aria-label");
  const captions = texts.filter((text, index) => isCaption(text, index) && (wrapping || contains(frame.element, closest(text.place.element, "label, legend") ?? text.node)));
  const shown = texts.filter((text) => !captions.includes(text));
  const chips = new Map(shown.map((text) => [chipOf(text, frame), text]).filter(([chip]) => chip));
  for (const other of inside) {
    const [, chip] = [...chips].find(([place]) => contains(place.element, other.node)) ?? [];
    const acts = other.tappable && !other.dropped && other.role !== "Text" && !isEntry(other) && !contains(other.node, item.node);
    if (acts && chip && !hasWords(other.text)) {
      other.givenLabel = other.node.getAttribute("aria-label")?.includes(chip.label) ? "" : `Remove ${chip.label}`;
      removers.add(other.node);
    } else other.dropped ||= !(acts && !chip && other.native === "button" && !/^(open|close)$/i.test(other.node.title));
  }
  const box = boxOf(frame.element);
  for (const icon of items.slice(frame.end, frame.end + 4)) icon.dropped ||= icon.role === "Picture" && encloses(box, icon.box);
  const readOnlyBoxes = inside.filter((other) => other.native === "textbox" && !other.node.isContentEditable);
  const worded = [...shown, ...readOnlyBoxes.map((one) => ({ ...one, label: tidy(one.node.innerText.replace("×", "")) }))];
  const prompts = worded.filter((text) => ![...chips.values()].includes(text) && isPrompt(text, item.node));
  item.displayed = worded.map((text) => text.label.replace(ARROW, "").replace(/\s*[×✕✖]$/, ""));
  item.members = item.displayed.filter((_, index) => !prompts.includes(worded[index]));
  item.prompt = prompts[0]?.label;
  item.innerCaption = captions[0]?.label;
  return chips.size > 0;
}

// A list that is open may be a child of the field that it belongs to.
function isOpenList(item, frame) {
  for (let place = item.place; place.depth > frame.depth; place = place.parent) {
    if (isLaidOver(place.position) && place.end - place.start > 1 && !encloses(boxOf(frame.element), boxOf(place.element))) return true;
  }
  return false;
}

function foldSelect(item, items) {
  const isInput = item.role === "TextField";
  const isItsInput = (other) => !isInput && other.role === "TextField" && (contains(item.node, other.node) || !hasEdge(other.place.style));
  const frame = isInput || !isDrawn(item.place) ? frameOf(item, items, isItsInput) : item.place;
  const whole = frame ?? item.place;
  const inner = isInput ? item : items.slice(whole.start, whole.end).find(
    (other) => /^(input|textarea)$/.test(other.node.localName) && other.role === "TextField" && !isOpenList(other, whole),
  );
  const hasChips = (frame || !isInput) && takeContent(item, whole, items);
  if (frame) standFor(item, frame, items);
  item.input = inner?.node;
  const typed = inner ? typedIn(inner.node) : "";
  const writable = Boolean(inner) && isWritable(inner.node);
  const hidden = hiddenSelectOf(item);
  const many = hasChips || hidden?.multiple || item.node.getAttribute("aria-multiselectable") === "true";
  item.kind = many ? "multi_select" : writable && !item.displayed?.length ? "typeahead" : "select";
  item.value = item.members?.join(", ") || (many ? "" : typed);
  item.role = writable ? "TextField" : "Button";
  item.native = "combobox";
  item.list = hidden;
}

// Many libraries leave the page's own <select> in place, out of sight, just before what they draw.
function hiddenSelectOf(item) {
  for (let place = item.place, up = 0; place.element && up < 3; place = place.parent, up++) {
    const found = [place.element.previousElementSibling, place.element.nextElementSibling].find((e) => e?.localName === "select");
    const inside = up === 0 && place.element.querySelector("select");
    if (inside || found) return isBackingField(inside || found) ? inside || found : null;
  }
  return null;
}

function foldTextField(item, items) {
  const isEnd = (other) => other.node.localName === "input" && DATED.test(`${other.node.placeholder} ${other.node.value}`);
  const frame = frameOf(item, items, (other) => isEnd(item) && isEnd(other));
  const inside = frame ? items.slice(frame.start, frame.end).filter((other) => other !== item) : [];
  const ends = inside.filter((other) => isEntry(other) && !other.dropped);
  if (ends.length === 1 && shareLine(item.box, ends[0].box)) {
    takeContent(item, frame, items);
    standFor(item, frame, items);
    const parts = [item.node, ends[0].node];
    const value = parts.some((part) => part.value) ? parts.map((part) => part.value).join(" to ") : "";
    Object.assign(item, { kind: "date_range", parts, value, input: item.node });
  } else if (item.native === "combobox") {
    foldSelect(item, items);
  } else if (inside.some((other) => other.role === "Text" && comesBefore(other.node, item.node) && /\p{L}/u.test(other.label) && isChip(other, frame))) {
    takeContent(item, frame, items);
    standFor(item, frame, items);
    Object.assign(item, { kind: "tags", value: item.members.join(", "), input: item.node });
  } else if (frame) {
    item.hasFrame = true;
    for (const other of inside) other.dropped ||= other.role === "Text" && encloses(item.box, other.box) && (other.label === item.node.placeholder || item.node.value.includes(other.label));
  }
}

const comesBefore = (one, other) => Boolean(one.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING);

// A chip has room around it. A prefix such as "https://" touches the frame's edge.
function isChip(text, frame) {
  const chip = chipOf(text, frame);
  return Boolean(chip) && heightOf(boxOf(chip.element)) < heightOf(boxOf(frame.element)) - 3;
}

function isCodeBox({ node, box, dropped }) {
  const isSmall = widthOf(box) <= 76 && widthOf(box) <= 1.7 * heightOf(box) && !isTiny(box);
  return !dropped && node.localName === "input" && (node.maxLength === 1 || (isSmall && !(node.maxLength > 1 && node.maxLength < 4) && node.value.length < 2));
}

function foldCode(fields, index, items) {
  const first = fields[index];
  const nameOf = ({ node }) => tidy(node.getAttribute("aria-label") ?? (node === first.node ? "" : node.labels?.[0]?.textContent)).replace(/\d+/g, "");
  const boxes = [];
  for (let next; (next = fields[index + boxes.length]) && next.role === "TextField" && isCodeBox(next); boxes.push(next)) {
    if (!shareLine(first.box, next.box) || next.place.gridCell !== first.place.gridCell) break;
  }
  const names = new Set(boxes.slice(1).map(nameOf));
  if (boxes.length < 4 || (names.size > 1 && boxes.some(({ node }) => node.maxLength !== 1))) return false;
  const place = commonPlace(first.place, boxes.at(-1).place);
  const between = items.slice(first.place.start + 1, boxes.at(-1).place.end);
  for (const other of between) other.dropped = true;
  const box = { ...first.box, right: boxes.at(-1).box.right };
  if (place.end - place.start <= between.length + 2) standFor(first, place, items);
  const parts = boxes.map(({ node }) => node);
  const code = parts.map((part) => (part.type === "password" && part.value ? "•" : part.value)).join("");
  Object.assign(first, { kind: "code", parts, box, value: code, namedByGroup: true });
  return true;
}

// The day, month and year, or the hour and minute, as spin buttons in one group.
const SECTION = '[role="spinbutton"]:not(input)';

function foldSections(item, items) {
  const parts = [...item.node.querySelectorAll(SECTION)];
  for (const other of items.slice(item.place.start + 1, item.place.end)) other.dropped ||= other.native !== "button";
  range.setStartBefore(parts[0]);
  range.setEndAfter(parts.at(-1));
  const years = parts.filter((part) => Number(part.getAttribute("aria-valuemax")) > 999).length;
  const value = /\d/.test(range.toString()) ? tidy(range.toString().replace(/[\u2066-\u2069\u200e\u200f]/g, "")) : "";
  const hasDay = parts.some((part) => /^(28|29|30|31)$/.test(part.getAttribute("aria-valuemax")));
  Object.assign(item, { kind: years > 1 ? "date_range" : years || hasDay ? "date" : "time", parts, value });
}

const isMonospace = ({ style }) => /mono|courier|consolas|menlo|monaco/i.test(style.fontFamily);

// A code editor draws its lines itself, and takes keys through a text area that nobody sees.
function foldDrawnEditor(item, items) {
  for (let place = item.place.parent, up = 0; place.element && up < 4; place = place.parent, up++) {
    const box = boxOf(place.element);
    if (heightOf(box) < 18 || widthOf(box) < 100) continue;
    const inside = items.slice(place.start, place.end).filter((other) => other !== item);
    const texts = inside.filter((other) => other.role === "Text");
    if (!texts.length && inside.some((other) => other.native === "canvas")) break; // a grid's, for the cell that is selected
    if (!(texts.length ? texts.some((text) => isMonospace(text.place)) : isMonospace(place) || isMonospace(item.place))) break;
    if (inside.some((other) => isEntry(other) && !other.dropped && !isSqueezed(other))) break;
    const lines = new Set();
    for (const text of texts.filter((text) => isMonospace(text.place) && !isSqueezed(text))) {
      let line = text.place;
      while (line.style.display.startsWith("inline")) line = line.parent;
      lines.add(line.element);
    }
    const codeLeft = Math.max(item.box.left > box.right ? 0 : Math.min(item.box.left, box.left + 40), ...[...lines].map((line) => boxOf(line).left));
    for (const line of lines) if (/^\d+$/.test(line.textContent.trim()) && boxOf(line).left < codeLeft - 4) lines.delete(line);
    for (const other of inside) other.dropped = true;
    standFor(item, place, items);
    const inOrder = [...lines].sort((a, b) => boxOf(a).top - boxOf(b).top);
    const value = inOrder.map((line) => line.textContent.replaceAll("\xa0", " ").replaceAll("\u200b", "")).join("\n");
    return void Object.assign(item, { kind: "code_editor", native: "editor", value, input: item.node });
  }
  item.dropped = item.place.opacity < 0.05;
}

function foldEditor(item, items) {
  item.kind = isMonospace(item.place) ? "code_editor" : "rich_text";
  const isTool = (other) => other.dropped || (other.tappable && other.role !== "TextField" && item.box.top - other.box.top < 130 && other.box.bottom <= item.box.top + 2);
  const before = items.slice(Math.max(items.indexOf(item) - 150, 0), items.indexOf(item));
  const tools = before.slice(before.findLastIndex((other) => !isTool(other)) + 1).filter((other) => !other.dropped);
  if (tools.length > 1) item.boxWithToolbar = { ...item.box, top: Math.min(...tools.map((tool) => tool.box.top)) - 8 };
  if (item.kind !== "code_editor") return;
  const { start, end } = item.place.parent;
  const gutter = items.slice(start, end).filter((other) => other.role === "Text" && other.box.right <= item.box.left + 1);
  for (const other of gutter) other.dropped ||= !/\p{L}/u.test(other.label);
}

// Without ARIA, a select is a box that one can click, after a label. After any other caption it must end in an arrow.
function markDrawnSelects(items) {
  items.filter((item) => !item.dropped).forEach((item, index, live) => {
    const caption = live[index - 1];
    if (caption?.native !== "text" || !(item.native === "clickable" || item.native === "button")) return;
    const isCaptioned = !caption.tappable && caption.label.length < 40 && item.box.top - caption.box.bottom < 30 && caption.box.left < item.box.left + 20;
    if (!isCaptioned || closest(item.node, "nav, header")) return;
    const isBox = () => item.native === "clickable" && isInLabel(caption) && widthOf(item.box) > 80 && Boolean(item.node.tabIndex >= 0 || item.node.querySelector("input, svg, i"));
    const holdsChoices = item.node.querySelector('input[type="radio"], input[type="checkbox"], input[type="file"], textarea, [contenteditable], [role="slider"], input[type="range"]');
    const isUpright = heightOf(item.box) > widthOf(item.box); // as an editor's margin is, with its arrows for folding
    if (!holdsChoices && !isUpright && (ARROW.test(item.text) || (isBox() && heightOf(item.box) < 130))) Object.assign(item, { role: "Button", native: "combobox" });
  });
}

function foldField(fields, index, items) {
  const item = fields[index];
  if (item.dropped || item.kind || item.drawn || item.role === "Slider" || item.native === "select") return;
  if (item.native === "group") foldSections(item, items);
  else if (item.role !== "TextField") foldSelect(item, items);
  else if (item.node.localName === "input") foldCode(fields, index, items) || foldTextField(item, items);
  else if (isSqueezed(item) || (item.native === "textbox" && !item.node.textContent && item.node.editContext)) foldDrawnEditor(item, items);
  else if (item.native === "editor" && item.node.hasAttribute("aria-autocomplete") && item.node.ariaMultiLine === "false") foldSelect(item, items);
  else if (item.native === "editor") foldEditor(item, items);
}
