// Walks the rendered tree, through shadow roots and slots, and lists its controls and runs of text as items.

const MAX_ITEMS = 20000;
const MAX_DEPTH = 500;
const SKIPPED = new Set(["script", "style", "template", "noscript", "head", "defs", "title", "datalist", "symbol"]);
const ARIA_ROLES = {
  button: "Button", link: "Button", menuitem: "Button", option: "Button", treeitem: "Button", combobox: "Button",
  checkbox: "Checkbox", radio: "Checkbox", menuitemcheckbox: "Checkbox", menuitemradio: "Checkbox", switch: "Toggle",
  tab: "TabBar", slider: "Slider", textbox: "TextField", searchbox: "TextField", spinbutton: "TextField",
};
const INPUT_ROLES = {
  checkbox: "Checkbox", radio: "Checkbox", range: "Slider", button: "Button", submit: "Button", reset: "Button", image: "Button",
};
const SECTIONS = new Set(["section", "article", "dialog", "nav", "aside", "fieldset", "footer", "details", "table", "li"]);
const HEADINGS = /^(h[1-6]|legend|caption)$/;
const EVERYWHERE = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };
const NOWHERE = { left: 0, top: 0, right: 0, bottom: 0 };
const CELL_TAGS = new Set(["td", "th", "dt", "dd"]);
const CELL_ROLES = new Set(["cell", "gridcell", "rowheader", "columnheader"]);
const GRIP = /^\s*(⠿|⣿|⋮⋮)(?=\s*\S)/; // drawn before the name of a row that can be dragged
const OVERFLOWS = /^(?!(inline|contents|table-row|table-row-group)$)/;
const range = document.createRange();

const tidy = (text) => (text ?? "").replace(/[\s\u200b]+/g, " ").trim();
// A form's fields hide the form's own members, as <input name="matches"> does, so these are taken from the prototypes.
const [contains, matches, closest, hasAttributes] = ["contains", "matches", "closest", "hasAttributes"].map((name) => Element.prototype[name]).map(
  (method) => (node, argument) => method.call(node, argument),
);
const [firstChild, nextSibling] = ["firstChild", "nextSibling"].map((name) => Object.getOwnPropertyDescriptor(Node.prototype, name).get);
// A plain copy is much quicker to read than the browser's own rectangle.
const boxOf = (thing) => {
  const { left, top, right, bottom } = thing.getBoundingClientRect();
  return { left, top, right, bottom };
};
const isTiny = (box) => box.right - box.left < 3 || box.bottom - box.top < 3;
const overlap = (a, b) => ({
  left: Math.max(a.left, b.left), top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right), bottom: Math.min(a.bottom, b.bottom),
});
const encloses = (a, b) => a.left <= b.left + 1 && a.top <= b.top + 1 && a.right >= b.right - 1 && a.bottom >= b.bottom - 1;
const isLaidOver = (position) => position === "absolute" || position === "fixed";
const alphaOf = (color) => color.startsWith("rgb(") ? 1 : Number(/(?:^rgba\(.*,|\/) ([\d.]+)\)$/.exec(color)?.[1] ?? 1);

// Only a colour counts: a picture laid over a page is as likely a grain or a watermark.
function isOpaque({ backgroundColor, backgroundImage, mixBlendMode, maskImage }) {
  const gradient = /^\w+-gradient/.test(backgroundImage) && !/rgba|\/|url/.test(backgroundImage);
  return (gradient || alphaOf(backgroundColor) >= 0.9) && mixBlendMode === "normal" && maskImage === "none";
}

function childrenOf(element) {
  const assigned = element.localName === "slot" ? element.assignedNodes() : [];
  if (assigned.length) return assigned;
  if (element.localName === "details" && !element.open) return [...element.querySelectorAll(":scope > summary")];
  const children = [];
  for (let child = firstChild.call(shadowOf(element) ?? element); child; child = nextSibling.call(child)) children.push(child);
  return children;
}

// [one of the 13 classes, the page's own name for it], if the markup says that this is a control.
function controlKind(element, tag, aria, isMarked) {
  if (tag === "input") {
    const role = INPUT_ROLES[element.type] ?? "TextField";
    if (aria === "switch") return ["Toggle", aria];
    return [role, role === "TextField" && (aria === "combobox" || element.list) ? "combobox" : element.type];
  }
  if (tag === "textarea") return ["TextField", tag];
  if (tag === "select") return ["Button", tag];
  if ((isMarked || tag === "html") && element.isContentEditable && !element.parentElement?.isContentEditable) return ["TextField", "editor"];
  if (aria === "group" && element.querySelectorAll(SECTION).length > 1 && !element.querySelector('[role="group"]')) return ["TextField", aria];
  const isLabelled = tag === "button" && !aria && element.id && element.type === "button" && element.labels.length && !element.hasAttribute("aria-pressed");
  if (isLabelled || (isMarked && element.getAttribute("aria-haspopup") === "listbox")) return ["Button", "combobox"];
  if (Object.hasOwn(ARIA_ROLES, aria)) return [ARIA_ROLES[aria], aria];
  if (tag === "button" || tag === "summary") return ["Button", tag];
  return tag === "a" && element.hasAttribute("href") ? ["Button", "link"] : null;
}

// A field that only holds the value for the form, behind a widget that the page draws.
function isBackingField(field) {
  if (/^(file|range)$/.test(field.type)) return false;
  if (/^(checkbox|radio)$/.test(field.type) && !/^(checkbox|radio|switch)$/.test(field.previousElementSibling?.role)) return false;
  if (field.tabIndex < 0 && (field.hidden || field.getAttribute("aria-hidden") === "true" || boxOf(field).right < -999)) return true;
  return field.localName !== "button" && !field.checkVisibility() && Boolean(field.parentElement?.checkVisibility());
}

// A styled checkbox or file picker hides its input. What a person clicks is its label, or the box drawn beside it.
function standIn(input) {
  if (!["checkbox", "radio", "file"].includes(input.type)) return null;
  const box = input.getBoundingClientRect();
  const style = getComputedStyle(input);
  if (!isTiny(box) && box.right > 0 && style.visibility === "visible" && style.pointerEvents !== "none") return null;
  const drawn = style.display === "none" ? [] : [input.nextElementSibling];
  return [...(input.labels ?? []), ...drawn].find((other) => other?.checkVisibility() && !isTiny(other.getBoundingClientRect()));
}

// Where a box's content can ever be seen: along an axis that scrolls, anywhere. An ellipsis stands for the rest of its line.
function reachInside(reach, box, style) {
  const seen = overlap(reach, box);
  const along = (overflow) => (overflow === "visible" ? reach : /auto|scroll/.test(overflow) ? EVERYWHERE : seen);
  const across = style.textOverflow === "ellipsis" ? EVERYWHERE : along(style.overflowX);
  const down = along(style.overflowY);
  if (isTiny(seen) && across !== reach && down !== reach) return NOWHERE;
  return { left: across.left, right: across.right, top: down.top, bottom: down.bottom };
}

function isClippedToNothing(style, position) {
  if (style.clipPath !== "none") {
    const [top, right = top, bottom = top, left = right] = /^inset\(([^)r]*)/.exec(style.clipPath)?.[1].trim().split(" ") ?? [];
    const share = (...sides) => sides.reduce((sum, side) => sum + (side?.endsWith("%") ? parseFloat(side) : 0), 0);
    if (share(top, bottom) >= 100 || share(left, right) >= 100 || /^circle\(0(px|%)/.test(style.clipPath)) return true;
  }
  if (!isLaidOver(position)) return false;
  const [top, right, bottom, left] = style.clip.match(/-?[\d.]+|auto/g).map(Number);
  return bottom - top < 2 || right - left < 2;
}

// How much of an element and its content a person could ever see.
function enterSight(place, tag, opacity) {
  const { element, parent, style, position } = place;
  if (position === "fixed") place.reach = EVERYWHERE;
  if (position === "absolute") place.reach = matches(element, ":popover-open, :modal") ? EVERYWHERE : parent.positionedReach;
  if (tag !== "input" && tag !== "select") { // these are often see-through, over a drawing of them
    place.opacity *= isClippedToNothing(style, position) ? 0 : opacity;
  }
  place.ownReach = place.reach;
}

// What an element's children inherit: how they are clipped, and whether they float over the page.
function enter(element, tag, aria, style, display, ownOpacity, outer) {
  const { clip, positionedClip, fixed, scrolls, shut, floating, scope, labelling, heading, control } = outer;
  const { reach, positionedReach, opacity } = outer;
  const { cursor } = style;
  const place = {
    element, parent: outer, depth: outer.depth + 1, cursor, pointer: cursor === "pointer", dragged: undefined, isRow: undefined, invitesEdit: undefined, start: 0, end: 0,
    clip, ownClip: clip, positionedClip, fixed, scrolls, scrollable: false, shut, floating, scope, labelling, heading, control,
    style, position: style.position, reach, ownReach: reach, positionedReach, opacity,
    gridCell: CELL_TAGS.has(tag) || CELL_ROLES.has(aria) ? element : outer.gridCell,
  };
  const position = place.position;
  enterSight(place, tag, ownOpacity);
  if (position === "fixed") Object.assign(place, { clip: EVERYWHERE, fixed: true, scrolls: false });
  if (position === "absolute") place.clip = outer.positionedClip;
  const popup = tag === "dialog" || /^(dialog|alertdialog|menu|listbox)$/.test(aria);
  if (position === "fixed" || (popup && (position !== "static" || aria?.endsWith("dialog")))) place.floating = true;
  if (popup || position === "fixed" || SECTIONS.has(tag)) place.scope = place;
  if (tag === "label" && element.control && !isBackingField(element.control)) place.labelling = true;
  if (HEADINGS.test(tag) || aria === "heading") place.heading = true;
  place.ownClip = place.clip;
  const overflow = OVERFLOWS.test(display) ? style.overflow : "visible";
  const rootScrolls = tag === "html" || (tag === "body" && getComputedStyle(element.parentElement).overflow === "visible");
  if (overflow !== "visible" && !rootScrolls) {
    const box = boxOf(element);
    place.clip = overlap(place.clip, box);
    place.reach = reachInside(place.reach, box, style);
    place.shut ||= element.clientHeight < 2 || element.clientWidth < 2;
    place.scrollable = /auto|scroll/.test(overflow)
      && (element.scrollHeight > element.clientHeight + 4 || element.scrollWidth > element.clientWidth + 4);
    place.scrolls ||= place.scrollable;
  } else if (rootScrolls && /hidden|clip/.test(style.overflowX)) {
    place.reach = { ...EVERYWHERE, right: innerWidth };
  }
  if (position !== "static" || (place.reach !== positionedReach && style.transform !== "none")) place.positionedReach = place.reach;
  if (position !== "static") place.positionedClip = place.clip;
  return place;
}

// With `keepCells`, a row that can be clicked leaves its cells' texts listed beside it.
function walkPage(keepCells) {
  const items = [];
  const unopened = []; // custom elements that may hold a closed shadow root made before we arrived
  const panels = []; // places that are laid over others, with an opaque background
  let unread = "";
  let hasWholeRows = false; // whether `keepCells` makes a difference
  const add = (place, fields) => {
    const item = { node: place.element, place, label: "", tappable: false, dropped: false, ...fields };
    item.box ??= boxOf(item.node);
    items.push(item);
    return item;
  };

  function visit(element, outer) {
    const tag = element.localName;
    if (SKIPPED.has(tag)) return;
    if (items.length >= MAX_ITEMS) unread = `it has more than ${MAX_ITEMS.toLocaleString("en")} elements`;
    if (outer.depth > MAX_DEPTH) unread = `it is nested more than ${MAX_DEPTH} levels deep`;
    if (items.length >= MAX_ITEMS || outer.depth > MAX_DEPTH) return;
    const style = getComputedStyle(element);
    const proxy = tag === "input" ? standIn(element) : null;
    const isNativeField = tag === "input" || tag === "select" || tag === "textarea";
    const { display } = style;
    const opacity = Number(style.opacity);
    if (!proxy && (display === "none" || (opacity === 0 && !isNativeField && element.firstElementChild?.role !== "combobox"))) return;
    if (isNativeField && element.tabIndex < 0 && isBackingField(element)) return;
    const isMarked = hasAttributes(element);
    const aria = isMarked ? element.getAttribute("role") : null;
    const place = enter(element, tag, aria, style, display, opacity, outer);
    const shown = proxy || style.visibility === "visible";
    const kind = shown && controlKind(element, tag, aria, isMarked);
    place.start = items.length;
    if (tag.includes("-") && !shadowOf(element)) unopened.push(element);
    if (shown && !proxy && isLaidOver(place.position) && place.opacity >= 0.9 && isOpaque(style)) panels.push(place);

    let own = null;
    const clicks = listening.has(element) || element.onclick || element.onmousedown || (isMarked && element.draggable && tag !== "img");
    const pointed = place.pointer && !outer.pointer;
    if (kind) {
      own = add(place, { role: kind[0], native: kind[1], tappable: true, proxy, box: proxy ? boxOf(proxy) : null });
      place.control = own;
    } else if (shown && (tag === "iframe" || tag === "frame" || tag === "canvas")) {
      add(place, { role: "Picture", native: tag === "canvas" ? tag : "frame" });
    } else if (shown && (place.scrollable || aria === "tree" || tag === "dialog" || aria?.endsWith("dialog"))) {
      add(place, { role: place.scrollable || aria === "tree" ? "Container" : "Dialog", native: aria ?? tag });
    } else if (shown && !outer.control && isKnob(element, place) && !element.querySelector('input, [role="slider"]')) {
      add(place, { role: "Slider", native: "slider", tappable: true, drawn: true });
    } else if (shown && !place.labelling && !(tag === "label" && (element.htmlFor || element.id)) && tag !== "body" && tag !== "html") {
      const isSortedList = dropping.has(element) && !place.pointer && element.tabIndex < 0 && !element.draggable;
      const maybe = (clicks && !isSortedList) || (!outer.control && (pointed || (isMarked && element.getAttribute("tabindex") === "0")));
      if (maybe) own = add(place, { role: "Button", native: "clickable", tappable: true });
      else if (!outer.control && (tag === "img" || tag === "svg" || aria === "img")) add(place, { role: "Picture", native: tag });
    }
    const leaf = tag === "select" || tag === "iframe" || tag === "canvas" || (kind && kind[0] === "TextField" && kind[1] !== "group");
    if (!leaf && (!OVERFLOWS.test(display) || style.contentVisibility !== "hidden")) visitChildren(place, shown);
    if (place.gridCell === element && items.length === place.start && shown && isEditable({ place, role: "Text" })) {
      add(place, { role: "Text", native: "text", pieces: [{ node: element, text: "", place }] }); // an empty cell can be typed into too
    }
    place.end = items.length;
    if (own && absorb(own, items.slice(place.start + 1), place, keepCells)) hasWholeRows = true;
    if (place.end - place.start < 4 && element.childElementCount && /^(li|div)$/.test(tag)) noteSubmenu(items.slice(place.start), element);
    return display;
  }

  // Text nodes, and the inline markup between them, make one run until a control or a block breaks it.
  function visitChildren(place, shown) {
    let run = null;
    const children = childrenOf(place.element);
    const hasText = shown && children.some((child) => child.nodeType === 3 && child.data.trim());
    const extend = (node, pieces) => {
      const text = pieces.length === 1 ? pieces[0].text : pieces.map((piece) => piece.text).join("");
      if (!run && !text.trim()) return;
      if (!run) range.setStartBefore(node);
      else range.setStartBefore(run.node);
      range.setEndAfter(node);
      const box = boxOf(range);
      run ??= add(place, { node, role: "Text", native: place.heading ? "heading" : "text", box, raw: "", pieces: [] });
      run.raw += text;
      for (const piece of pieces) run.pieces.push(piece);
      Object.assign(run, { box, label: tidy(run.raw.replace(GRIP, "")), dropped: Boolean(place.labelling && !place.control) });
    };
    for (const child of children) {
      if (child.nodeType === 3 && hasText) extend(child, [{ node: child, text: child.data, place }]);
      if (child.nodeType !== 1) continue;
      const start = items.length;
      const display = visit(child, place);
      const inner = hasText && display === "inline" && child.localName !== "br" ? items.slice(start) : null;
      const isGrip = inner?.length === 1 && GRABS.test(inner[0].place.cursor) && !GRABS.test(place.cursor);
      if (!isGrip && inner?.every((item) => item.role === "Text")) extend(child, items.splice(start).flatMap((item) => item.pieces));
      else if (display) run = null;
    }
  }

  const root = { depth: 0, clip: EVERYWHERE, positionedClip: EVERYWHERE, start: 0, end: Infinity };
  Object.assign(root, { reach: EVERYWHERE, positionedReach: EVERYWHERE, opacity: 1 });
  root.scope = root;
  if (document.documentElement) visit(document.documentElement, root);
  return { items, unopened, panels, unread, hasWholeRows };
}

// One lone item beside a hidden list of links is the head of a menu that hovering or clicking opens.
function noteSubmenu(inside, element) {
  const live = inside.filter((item) => !item.dropped);
  const menu = element.lastElementChild;
  if (live.length !== 1 || contains(menu, live[0].node) || !menu.querySelector("a, li, button")) return;
  if (!menu.checkVisibility({ visibilityProperty: true, opacityProperty: true })) Object.assign(live[0], { submenu: true, tappable: true });
}

// A chart or a grid listens on the box around its canvas. The controls are what it draws, and not that box.
function isDrawnOver({ native, box }, wrapper) {
  const area = ({ left, top, right, bottom }) => (right - left) * (bottom - top);
  return native === "canvas" && area(box) > Math.max(0.7 * area(wrapper.box), 240 * 200) && !wrapper.node.ariaLabel;
}

// A control takes the text inside it as its label. A mere listener over many things is a list, not a control.
// Returns whether it has taken the text of cells.
function absorb(own, inside, place, keepCells) {
  const live = inside.filter((item) => !item.dropped);
  const parts = live.filter((item) => !item.tappable && (item.role === "Text" || item.role === "Picture") && item.native !== "frame");
  const texts = parts.filter((item) => item.role === "Text");
  own.text = tidy(texts.map((item) => item.label).join(" "));
  own.texts = texts;
  if (!/^(clickable|combobox|group)$/.test(own.native) && live.length === 1 && live[0].role === "Button") { // such as a tab around its link
    Object.assign(live[0], { role: own.role, native: own.native, wrapper: own });
    own.dropped = true;
  } else if (own.native === "clickable" && live.some((item) => isDrawnOver(item, own))) {
    own.dropped = true;
    return;
  } else if (own.native === "clickable") {
    const holdsControls = live.length > parts.length;
    const children = [...place.element.childNodes].filter((child) => child.nodeType === 1);
    const alike = children.length > 2 && children.every((c) => c.localName === children[0].localName && c.className === children[0].className);
    const list = /^(ul|ol|table|tbody|svg|nav)$/.test(place.element.localName) && texts.length > 1;
    const many = place.pointer ? own.text.length > 300 || (alike && children[0].className) : holdsControls || texts.length > 2;
    if (list || many || (holdsControls && !texts.length) || (place.control && !texts.length)) {
      own.dropped = true;
      if (!holdsControls && !place.control) for (const part of parts) part.tappable = true;
      return false;
    }
  }
  for (const part of parts) part.dropped = !keepCells || part.place.gridCell === place.gridCell;
  return parts.some((part) => part.place.gridCell !== place.gridCell);
}
