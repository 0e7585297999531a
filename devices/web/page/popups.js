// Finds what a widget has opened, wherever in the page that is drawn, and the choices in it.

const CHOICE = '[role="option"], [role^="menuitem"], [role="treeitem"], [role="radio"]';
const LIST = '[role="listbox"], [role="menu"], [role="tree"], [role="grid"], [role="dialog"]';
const REMARK = '[role="tooltip"]:not(:has(li, td, input, [role])), [role="alert"], [role="status"]:not([role="dialog"] *)';
const MODAL = '[aria-modal="true"], [role="alertdialog"], :modal';
const NEAR = 24;

let earlier = { items: [], nodes: null };
const remember = (items) => (earlier = { items, nodes: null });
const wasKnown = (node) => (earlier.nodes ??= new Set(earlier.items.filter((item) => !isSqueezed(item)).map((item) => item.node))).has(node);

const touches = (a, b) => a.left < b.right + NEAR && a.right > b.left - NEAR && a.top < b.bottom + NEAR && a.bottom > b.top - NEAR;
const isUnder = (box, field) => box.top >= field.bottom - 2 && box.top < field.bottom + 500 && box.left < field.right + 500;
const isBarred = (element) => Boolean(closest(element, '[aria-disabled="true"], :disabled')) || getComputedStyle(element).cursor === "not-allowed";

// The items of the widget's pop-up: those that it says it controls, and those that came over the page or just under it.
function popupItems(ref, group) {
  const view = viewport();
  const shown = walkPage().items.filter((item) => !isUnreachable(item, view) && item.place.opacity >= 0.05);
  if (group) return shown.filter((item) => nodeOf(group) && isWithin(item.node, nodeOf(group)));
  const owner = elementOf(nodeOf(ref));
  if (!owner) return shown.filter((item) => !wasKnown(item.node) && item.place.floating);
  const frame = proxies.get(owner) ?? owner;
  const box = boxOf(frame);
  const parts = [owner, ...frame.querySelectorAll("[aria-controls], [aria-owns], [aria-expanded]")];
  const ids = parts.flatMap((part) => `${part.getAttribute("aria-controls")} ${part.getAttribute("aria-owns")}`.split(/\s+/));
  const controlled = ids.map((id) => owner.getRootNode().getElementById(id)).filter((list) => list && (matches(list, LIST) || list.querySelector(CHOICE)));
  const isOpen = parts.some((part) => part.getAttribute("aria-expanded") === "true");
  const hasFocus = isWithin(focusedElement(), frame);
  const laidOver = lineOf(frame).filter((at) => isLaidOver(getComputedStyle(at).position));
  const isPeer = (element) => laidOver.some((own) => own.parentNode === element.parentNode && own.role === element.role && own.offsetWidth === element.offsetWidth); // a virtual list's other rows
  const layers = new Map(); // place -> 0 in the page's flow, 1 laid over it, 2 and also hanging from the widget
  const layerOf = (place) => {
    if (!place.element || isWithin(frame, place.element)) return 0;
    if (!layers.has(place)) {
      const own = isLaidOver(place.position) && boxOf(place.element);
      const isOver = own && !encloses(box, own) && !isPeer(place.element);
      const lists = () => isOpen || matches(place.element, LIST) || place.element.querySelector(LIST) || (hasFocus && place.position === "absolute" && place.end - place.start > 2);
      layers.set(place, Math.max(layerOf(place.parent), !isOver ? 0 : !isTiny(own) && touches(own, box) && lists() ? 2 : 1));
    }
    return layers.get(place);
  };
  const isNew = ({ node, place }) => !wasKnown(node) && (layerOf(place) || !isWithin(node, frame)) && !closest(place.element, REMARK);
  const under = new Set(shown.filter((item) => isNew(item) && isUnder(item.box, box)));
  const isPressable = ({ place }) => place.pointer || Boolean(closest(place.element, `${CHOICE}, li, td, button`));
  const isPanel = [...under].filter(isPressable).length >= 28; // such as a calendar in the page's flow, whose title counts too
  return shown.filter((item) => {
    item.hangs = isOpen || (layerOf(item.place) === 2 && closest(item.place.element, MODAL) === closest(owner, MODAL));
    if (controlled.some((list) => isWithin(item.node, list)) || layerOf(item.place) === 2) return true;
    return layerOf(item.place) ? isNew(item) : under.has(item) && (isPanel || isPressable(item));
  });
}

// A calendar that already stands under a field counts as opened by it. True if there is one.
function adoptCalendar(ref) {
  const field = elementOf(nodeOf(ref));
  const { items } = walkPage();
  const day = items.find((item) => item.label === "28" && isUnder(item.box, boxOf(field)));
  for (let place = day?.place; place?.element && !contains(place.element, field); place = place.parent) {
    const inside = items.slice(place.start, place.end);
    if (inside.length < 28 || !inside.some((item) => /\d{4}/.test(item.label || item.node.value))) continue;
    remember(earlier.items.filter((item) => !contains(place.element, item.node)));
    return true;
  }
  return false;
}

function rowOfChoice(text, owner) {
  const marked = closest(text.place.element, `${CHOICE}, label, button, a, li, [aria-selected]`);
  if (marked && !(owner && contains(marked, owner))) return marked;
  let place = text.place;
  while (place.style.display.startsWith("inline") || (place.parent.pointer && place.parent.end - place.parent.start <= 4 && heightOf(boxOf(place.parent.element)) < 64 && place.parent.element.childElementCount < 3)) place = place.parent;
  return place.element;
}

// The arrow before a tree item's text.
function expanderOf(row, texts, items) {
  const isBefore = (item) => item.box.right <= texts[0].box.left + 2 && shareLine(item.box, texts[0].box) && item.role !== "Checkbox";
  const arrow = items.find((item) => contains(row, item.node) && item.node !== row && !hasWords(item.text ?? item.label) && isBefore(item));
  const drawn = arrow?.node ?? [...row.querySelectorAll("svg")].find((svg) => svg.checkVisibility({ visibilityProperty: true }) && isBefore({ box: boxOf(svg) }));
  return drawn && refOf(drawn);
}

function scrollerOf(row, owner) {
  for (let at = parentOf(row); at && !(owner && at !== owner && isWithin(owner, at)); at = parentOf(at)) {
    if (at.scrollHeight > at.clientHeight + 4 && getComputedStyle(at).overflowY !== "visible") {
      return { ref: refOf(at), top: at.scrollTop, room: at.scrollHeight - at.clientHeight, page: at.clientHeight };
    }
  }
  return null;
}

function choicesOf(ref, group) {
  const items = popupItems(ref, group);
  const owner = elementOf(nodeOf(group ?? ref));
  const rows = new Map();
  for (const text of items.filter((item) => item.role === "Text" && hasWords(item.label))) {
    const row = rowOfChoice(text, owner);
    rows.set(row, [...(rows.get(row) ?? []), text]);
  }
  const stated = [...rows].filter(([row]) => matches(row, CHOICE));
  const listed = (stated.length ? stated : [...rows]).sort(([, [a]], [, [b]]) => (Math.abs(a.box.left - b.box.left) < 90 ? a.box.top - b.box.top : 0));
  const scroller = listed.length ? scrollerOf(listed.at(-1)[0], owner) : null;
  const highlighted = focusedElement()?.getAttribute("aria-activedescendant");
  const choices = listed.map(([row, texts]) => {
    const box = row.control ?? [...row.querySelectorAll('input[type="checkbox"], input[type="radio"], [role="checkbox"]')].find((one) => (closest(one, CHOICE) ?? row) === row);
    const lines = texts.map((text) => text.label);
    const isTicked = box?.checked || [row, box].some((one) => one?.getAttribute("aria-checked") === "true" || one?.getAttribute("aria-pressed") === "true");
    const holdsOthers = row.querySelector(`${CHOICE}, li`);
    const clip = texts[0].place.clip;
    return {
      ref: refOf(texts[0].node), text: holdsOthers || texts.length === 1 ? lines.join(" ") : tidy(row.innerText), lines,
      disabled: isBarred(texts[0].place.element) || Boolean(row.control?.disabled), ticked: Boolean(isTicked), selected: row.getAttribute("aria-selected") === "true",
      tick_box: box && row.role === "treeitem" && !isTiny(boxOf(box)) ? refOf(box) : undefined,
      collapsed: row.getAttribute("aria-expanded") === "false", expanded: row.getAttribute("aria-expanded") === "true",
      expander: row.hasAttribute("aria-expanded") ? expanderOf(row, texts, items) : undefined,
      hidden_by: texts[0].box.top < clip.top ? texts[0].box.top - clip.top - 8 : texts[0].box.bottom > clip.bottom ? texts[0].box.bottom - clip.bottom + 8 : 0,
      is_stated: stated.length > 0, left: texts[0].box.left,
    };
  });
  const search = items.find((item) => item.role === "TextField" && isWritable(item.node));
  return { choices, scroller, search: search && refOf(search.node), has_highlight: Boolean(highlighted) };
}

// Every text, field and wordless button of the pop-up, for reading a calendar or a clock.
function popupOf(ref) {
  const items = popupItems(ref);
  const legible = new Set(items.filter((item) => item.role === "Text" && !isSqueezed(item)));
  const isWordless = (item) => item.tappable && !item.dropped && item.role !== "Text" && (isEntry(item) || !item.texts?.some((text) => legible.has(text)));
  return items.filter((item) => legible.has(item) || isWordless(item)).map((item) => {
    const { node, box, place } = item;
    const named = closest(place.element, "[aria-label], [title], [datetime]");
    const isOwn = named && (contains(node, named) || tidy(named.textContent).length <= tidy(node.textContent).length + 12);
    const selects = item.native === "select";
    return {
      ref: refOf(node), box: toShown([box.left, box.top, box.right, box.bottom]), is_field: isEntry(item),
      text: item.role === "Text" ? item.label : selects ? tidy(node.selectedOptions[0]?.label) : (isEntry(item) && String(node.value ?? "")) || "",
      name: isOwn ? tidy(named.getAttribute("aria-label") ?? named.getAttribute("datetime") ?? named.title) : item.role === "Text" ? "" : item.text ?? "",
      options: selects ? [...node.options].map((option) => tidy(option.label)) : undefined,
      disabled: isBarred(place.element) || (item.role === "Text" && place.style.pointerEvents === "none" && getComputedStyle(closest(place.element, "td, button") ?? place.element).pointerEvents === "none"),
      pressable: place.pointer || Boolean(place.control) || item.tappable, hangs: item.hangs ?? false,
    };
  });
}

// Whether the page now shows this text somewhere that it did not before.
function hasNewText(wanted) {
  const holding = (items) => items.filter((item) => item.raw?.toLowerCase().includes(wanted.toLowerCase())).map((item) => item.raw);
  const [before, now] = [holding(earlier.items), holding(walkPage().items)];
  const known = new Set(before);
  return now.length > before.length || now.some((text) => !known.has(text));
}
