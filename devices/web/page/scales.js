// Folds the controls that set a number into one item each: sliders, steppers and ratings.

const LESS = /^[-−–]$|\b(decrease|decrement|minus|less|fewer|subtract|remove (one|an?))\b/i;
const MORE = /^[+＋]$|\b(increase|increment|plus|more|add (one|an?))\b/i;
const STARS = /[★☆⭐✩✪✭✮]|\b(stars?|rating)\b/i;
const AN_END = /^(min(imum)?|max(imum)?|lower|upper|start|end|from|to|)$/i;

const numberIn = (text) => (tidy(text) === "" || Number.isNaN(Number(text)) ? null : Number(text));
const statedNumber = (node, aria, native) => numberIn(node.getAttribute(aria) ?? node.getAttribute(native));
const saidBy = (item) => `${item.text ?? item.label}`.trim() || item.node.getAttribute?.("aria-label") || item.node.title || "";

function rangeOf(node) {
  const isSlider = node.type === "range";
  const ends = [statedNumber(node, "aria-valuemin", "min") ?? (isSlider ? 0 : null), statedNumber(node, "aria-valuemax", "max") ?? (isSlider ? 100 : null)];
  const step = numberIn(node.getAttribute("step")) ?? (isSlider && !node.step ? 1 : null);
  return ends.every((end) => end === null) ? undefined : [...ends, step];
}

function readingOf(handle) {
  const reading = tidy(handle.getAttribute("aria-valuetext") || (handle.getAttribute("aria-valuenow") ?? handle.value));
  return /^-?\d+\.0+$/.test(reading) && Number(reading) === Number(handle.getAttribute("aria-valuenow")) ? String(Number(reading)) : reading;
}

// What a handle moves along: the first box around it that is long, and that does not move with it.
function trackOf(place) {
  const own = boxOf(place.element);
  const size = Math.max(widthOf(own), heightOf(own), 16);
  if (size > 60) return place;
  for (let at = place.parent, up = 0; at.element && up < 5; at = at.parent, up++) {
    const box = boxOf(at.element);
    if (!isLaidOver(at.position) && Math.max(widthOf(box), heightOf(box)) >= 3 * size) return at;
  }
  return place;
}

// A native slider may be hidden inside the handle that is drawn for it.
function thumbOf(item) {
  let place = item.place;
  if (item.native === "range" && isSqueezed(item)) for (place = place.parent; place.parent.element && isTiny(boxOf(place.element)); ) place = place.parent;
  return place;
}

function foldSlider(item, items) {
  if (item.drawn && !(item.readout = findReadout(item, items))) return void Object.assign(item, { role: "Button", native: "clickable", text: "" });
  const track = trackOf(thumbOf(item));
  const inside = items.slice(track.start, track.end);
  const handles = inside.filter((other) => other.role === "Slider");
  if (item.native !== "range" && !item.drawn && starsIn(item.place, []).length) return foldRating(item, item.place, items);
  Object.assign(item, { kind: "slider", range: rangeOf(item.node), track: track.element, parts: handles.map(({ node }) => node) });
  item.thumbs = handles.map((handle) => thumbOf(handle).element);
  item.value = item.drawn ? item.readout.node.value ?? item.readout.label : readingOf(item.node);
  if (item.readout?.role === "TextField") [item.input, item.readout.dropped] = [item.readout.node, true];
  if (track === item.place) return;
  const names = handles.map(({ node }) => tidy(node.getAttribute("aria-label")));
  const areEnds = names.every((name) => AN_END.test(name)) || track.parent.element.role === "group" || track.element.role === "group";
  const areOne = handles.length === 2 && (names[0] === names[1] || areEnds);
  if (handles.length > 1 && !areOne) return;
  const [own, whole] = [boxOf(thumbOf(item).element), boxOf(track.element)];
  for (const other of inside) other.dropped ||= other !== item && (other.role !== "Text" || handles.some(({ node }) => contains(node.parentElement, other.node) && !contains(node.parentElement, track.element)));
  standFor(item, track, items);
  if (isTiny(whole)) item.box = widthOf(whole) > heightOf(whole) ? { ...whole, top: own.top, bottom: own.bottom } : { ...whole, left: own.left, right: own.right };
  if (!areOne) return;
  item.range &&= [item.range[0], rangeOf(handles[1].node)?.[1] ?? null, item.range[2]];
  Object.assign(item, { kind: "range_slider", value: item.parts.map(readingOf).join(" to "), namedByGroup: areEnds && names[0] !== names[1] });
}

// A slider without ARIA: a knob that a style puts some way along a thin bar, with a number beside it.
function isKnob(element, place) {
  if (place.position !== "absolute" || !/%|px/.test(element.style.left) || element.textContent.trim().length > 6) return false;
  const [own, bar] = [boxOf(element), boxOf(place.parent.element)];
  const moves = /pointer|grab|resize|move/.test(place.style.cursor) || listening.has(element) || listening.has(place.parent.element);
  return moves && widthOf(own) <= 40 && heightOf(own) <= 40 && !isTiny(own) && widthOf(bar) >= 100 && heightOf(bar) <= 40;
}

function findReadout(knob, items) {
  for (let place = knob.place.parent, up = 0; place.element && up < 3 && place.end - place.start < 10; place = place.parent, up++) {
    const inside = items.slice(place.start, place.end);
    const numbers = inside.filter((other) => /^\D{0,30}\d[\d.,]*\D{0,8}$/.test(other.role === "Text" ? other.label : other.node.readOnly ? other.node.value : ""));
    if (inside.filter((other) => other.drawn).length > 1 || numbers.length > 1) return null;
    if (numbers.length) return numbers[0];
  }
  return null;
}

// Five tips with valleys between them, whether the shape is filled or an outline.
function isStarShaped(svg) {
  const shape = [...svg.querySelectorAll("path, polygon")].at(-1);
  const [length, box] = [shape?.getTotalLength(), shape?.getBBox()];
  if (!length) return false;
  const reach = Array(10).fill(0);
  for (let step = 0; step < 120; step++) {
    const { x, y } = shape.getPointAtLength((length * step) / 120);
    const [across, up] = [x - box.x - box.width / 2, box.y + 0.55 * box.height - y];
    const tenths = (Math.atan2(across, up) * 5) / Math.PI + 10;
    const at = Math.round(tenths) % 10;
    if (Math.abs(tenths - Math.round(tenths)) < 0.3) reach[at] = Math.max(reach[at], Math.hypot(across, up));
  }
  return reach.every((far, at) => at % 2 || far > 1.15 * reach[at + 1]);
}

// The stars of a rating from left to right, or none if the place holds something else.
function starsIn(place, marks) {
  const holder = place.element;
  const drawn = [...holder.querySelectorAll("svg")];
  const nodes = drawn.length >= 3 ? drawn : marks.length ? marks.map((mark) => mark.proxy ?? elementOf(mark.node)) : [...holder.children];
  const stars = [];
  for (const node of nodes.filter((node) => !isTiny(boxOf(node))).sort((a, b) => boxOf(a).left - boxOf(b).left)) {
    if (!stars.length || boxOf(node).left >= boxOf(stars.at(-1)).right - 5) stars.push(node);
  }
  const first = stars.length >= 3 && stars.length <= 10 && boxOf(stars[0]);
  if (!first || !stars.every((star) => shareLine(first, boxOf(star)) && Math.abs(widthOf(boxOf(star)) - widthOf(first)) < 0.3 * widthOf(first))) return [];
  const saysStar = (star) => [star, parentOf(star), ...star.querySelectorAll("*")].some((e) =>
    STARS.test(["aria-label", "title", "alt", "data-icon", "href"].map((name) => e.getAttribute(name)).join(" ")));
  const isStar = (star) => STARS.test(closest(star, "label, button")?.textContent ?? star.textContent) || saysStar(star) || (star.localName === "svg" && isStarShaped(star));
  return stars.every(isStar) ? stars : [];
}

// How many stars are lit: by what the markup says, or else by how many look like the first.
function litCount(holder, stars) {
  const radio = holder.querySelector("input:checked");
  if (holder.hasAttribute("aria-valuenow")) return Number(holder.getAttribute("aria-valuenow"));
  if (radio && numberIn(radio.value) !== null) return Number(radio.value);
  const checked = [...holder.querySelectorAll('[aria-checked="true"], [aria-pressed="true"]')].at(-1) ?? radio?.labels[0];
  if (checked) return stars.findIndex((star) => contains(checked, star)) + 1;
  if (holder.querySelector('input[type="radio"], [aria-checked]')) return 0;
  const looks = stars.map((star) => {
    const shape = [...star.querySelectorAll("path, polygon, use")].at(-1);
    const style = getComputedStyle(shape ?? star);
    return { paint: shape ? style.fill : style.color, form: shape?.getAttribute("d") ?? star.textContent + getComputedStyle(star, "::before").content };
  });
  const unlike = looks.findIndex((look) => look.paint !== looks[0].paint || look.form !== looks[0].form);
  const channels = looks[0].paint.match(/[\d.]+/g)?.slice(0, 3).map(Number) ?? [0];
  return unlike >= 0 ? unlike : Math.max(...channels) - Math.min(...channels) > 60 && !looks[0].form.includes("☆") ? stars.length : 0;
}

function foldRating(item, place, items, stars = starsIn(place, [])) {
  for (const other of items.slice(place.start, place.end)) other.dropped ||= other !== item && !(other.role === "Text" && /\p{L}/u.test(other.label) && !isSqueezed(other));
  standFor(item, place, items);
  const box = { ...item.box, left: boxOf(stars[0]).left, right: boxOf(stars.at(-1)).right };
  Object.assign(item, {
    node: place.element, role: "Slider", native: "slider", kind: "rating", tappable: true, dropped: false, pieces: undefined, text: "", box,
    parts: stars, range: [0, stars.length, null], value: String(litCount(place.element, stars)),
  });
}

const isMark = (item) => item.tappable && !item.kind && widthOf(item.box) < 64 && !isEntry(item)
  && (item.native === "radio" || (item.role !== "Checkbox" && !hasWords(item.text ?? item.label)));

function foldRatings(live, items) {
  for (let index = 0; index < live.length - 2; index++) {
    let end = index;
    while (end < live.length && isMark(live[end])) end++;
    const marks = live.slice(index, end).filter((mark) => !isTiny(mark.box));
    while (marks.length >= 3) {
      const line = marks.splice(0, Math.max(marks.findLastIndex((mark) => shareLine(mark.box, marks[0].box)) + 1, 1));
      const place = line.length >= 3 && commonPlace(line[0].place, line.at(-1).place);
      const stars = place?.element && place.end - place.start < 60 ? starsIn(place, line) : [];
      if (stars.length) foldRating(line[0], place, items, stars);
    }
    index = Math.max(end - 1, index);
  }
}

// A number between a minus and a plus, or beside both.
function foldSteppers(live) {
  for (let index = 0; index < live.length; index++) {
    const more = live[index];
    if (!more.tappable || widthOf(more.box) > 70 || !MORE.test(saidBy(more))) continue;
    const near = live.slice(Math.max(index - 2, 0), index + 3).filter((other) => !other.dropped && shareLine(other.box, more.box));
    const less = near.find((other) => other.tappable && other !== more && widthOf(other.box) <= 70 && LESS.test(saidBy(other)));
    const holder = less && commonPlace(less.place, more.place).element;
    const counts = (other) => (other.role === "TextField" && !other.kind) || (other.role === "Text" && /^-?\d+$/.test(other.label));
    const number = holder && near.find((other) => counts(other) && contains(holder, other.node));
    if (!number) continue;
    if (number.role === "Text") {
      Object.assign(number, { node: number.place.element, value: number.label, label: "", text: "", pieces: undefined, native: "spinbutton" });
    }
    const [lessWords, moreWords] = [less, more].map(({ node }) => tidy(node.getAttribute("aria-label")).split(" "));
    const leading = live.slice(Math.max(index - 6, 0), index).filter((other) => other.role === "Text" && shareLine(other.box, more.box));
    number.impliedName = leading.find((other) => /^\p{L}/u.test(other.label))?.label ?? moreWords.filter((word) => lessWords.includes(word)).join(" ");
    Object.assign(number, { role: "TextField", kind: "stepper", tappable: true, parts: [less.node, more.node], range: rangeOf(number.node) });
  }
}
