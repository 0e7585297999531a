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
const range = document.createRange();

const tidy = (text) => (text ?? "").replace(/[\s\u200b]+/g, " ").trim();
// A form's fields hide the form's own members, as <input name="matches"> does, so these are taken from the prototypes.
const [contains, matches, closest] = [Node.prototype.contains, Element.prototype.matches, Element.prototype.closest].map(
  (method) => (node, argument) => method.call(node, argument),
);
const isTiny = (box) => box.right - box.left < 3 || box.bottom - box.top < 3;
const overlap = (a, b) => ({
  left: Math.max(a.left, b.left), top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right), bottom: Math.min(a.bottom, b.bottom),
});

function childrenOf(element) {
  const assigned = element.localName === "slot" ? element.assignedNodes() : [];
  if (assigned.length) return assigned;
  if (element.localName === "details" && !element.open) return element.querySelectorAll(":scope > summary");
  return (shadowOf(element) ?? element).childNodes;
}

// [one of the 13 classes, the page's own name for it], if the markup says that this is a control.
function controlKind(element, tag, aria) {
  if (tag === "input") {
    const role = INPUT_ROLES[element.type] ?? "TextField";
    if (aria === "switch") return ["Toggle", aria];
    return [role, role === "TextField" && (aria === "combobox" || element.list) ? "combobox" : element.type];
  }
  if (tag === "textarea") return ["TextField", tag];
  if (tag === "select") return ["Button", tag];
  if (element.isContentEditable && !element.parentElement?.isContentEditable) return ["TextField", "editor"];
  if (Object.hasOwn(ARIA_ROLES, aria)) return [ARIA_ROLES[aria], aria];
  if (tag === "button" || tag === "summary") return ["Button", tag];
  return tag === "a" && element.hasAttribute("href") ? ["Button", "link"] : null;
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

// What an element's children inherit: how they are clipped, and whether they float over the page.
function enter(element, tag, aria, style, outer) {
  const { clip, positionedClip, fixed, scrolls, shut, floating, scope, labelling, heading, cell, control } = outer;
  const place = {
    element, parent: outer, depth: outer.depth + 1, pointer: style.cursor === "pointer", start: 0, end: 0,
    clip, ownClip: clip, positionedClip, fixed, scrolls, scrollable: false, shut, floating, scope, labelling, heading, cell, control,
  };
  const position = style.position;
  if (position === "fixed") Object.assign(place, { clip: EVERYWHERE, fixed: true, scrolls: false });
  if (position === "absolute") place.clip = outer.positionedClip;
  const popup = tag === "dialog" || /^(dialog|alertdialog|menu|listbox)$/.test(aria);
  if (position === "fixed" || (popup && (position !== "static" || aria?.endsWith("dialog")))) place.floating = true;
  if (popup || position === "fixed" || SECTIONS.has(tag)) place.scope = place;
  if (tag === "label" && element.control) place.labelling = true;
  if (HEADINGS.test(tag) || aria === "heading") place.heading = true;
  if (tag === "td") place.cell = element;
  place.ownClip = place.clip;
  const overflow = style.overflow;
  const rootScrolls = tag === "html" || (tag === "body" && getComputedStyle(element.parentElement).overflow === "visible");
  if (overflow !== "visible" && !rootScrolls && !/^(inline|contents)$/.test(style.display)) {
    place.clip = overlap(place.clip, element.getBoundingClientRect());
    place.shut ||= element.clientHeight < 2 || element.clientWidth < 2;
    place.scrollable = /auto|scroll/.test(overflow)
      && (element.scrollHeight > element.clientHeight + 4 || element.scrollWidth > element.clientWidth + 4);
    place.scrolls ||= place.scrollable;
  }
  if (position !== "static") place.positionedClip = place.clip;
  return place;
}

function walkPage() {
  const items = [];
  const unopened = []; // custom elements that may hold a closed shadow root made before we arrived
  const add = (place, fields) => {
    const item = { node: place.element, place, label: "", tappable: false, dropped: false, ...fields };
    item.box ??= item.node.getBoundingClientRect();
    items.push(item);
    return item;
  };

  function visit(element, outer) {
    const tag = element.localName;
    if (SKIPPED.has(tag) || items.length >= MAX_ITEMS || outer.depth > MAX_DEPTH) return;
    const style = getComputedStyle(element);
    const proxy = tag === "input" ? standIn(element) : null;
    if (!proxy && (style.display === "none" || (style.opacity === "0" && tag !== "input" && tag !== "select"))) return;
    const aria = element.getAttribute("role");
    const place = enter(element, tag, aria, style, outer);
    const shown = proxy || style.visibility === "visible";
    const kind = shown && controlKind(element, tag, aria);
    place.start = items.length;
    if (tag.includes("-") && !shadowOf(element)) unopened.push(element);

    let own = null;
    const clicks = listening.has(element) || element.onclick || element.onmousedown || element.draggable && tag !== "img";
    const pointed = place.pointer && !outer.pointer;
    if (kind) {
      own = add(place, { role: kind[0], native: kind[1], tappable: true, proxy, box: proxy?.getBoundingClientRect() });
      place.control = own;
    } else if (shown && (tag === "iframe" || tag === "frame" || tag === "canvas")) {
      add(place, { role: "Picture", native: tag === "canvas" ? tag : "frame" });
    } else if (shown && (place.scrollable || tag === "dialog" || aria?.endsWith("dialog"))) {
      add(place, { role: place.scrollable ? "Container" : "Dialog", native: aria ?? tag });
    } else if (shown && !place.labelling && tag !== "body" && tag !== "html") {
      const maybe = clicks || (!outer.control && (pointed || element.getAttribute("tabindex") === "0"));
      if (maybe) own = add(place, { role: "Button", native: "clickable", tappable: true });
      else if (!outer.control && (tag === "img" || tag === "svg" || aria === "img")) add(place, { role: "Picture", native: tag });
    }
    const leaf = tag === "select" || tag === "iframe" || tag === "canvas" || (kind && kind[0] === "TextField");
    if (!leaf && style.contentVisibility !== "hidden") visitChildren(place, shown);
    place.end = items.length;
    if (own) absorb(own, items.slice(place.start + 1), place);
    if (place.end - place.start < 4 && element.childElementCount && /^(li|div)$/.test(tag)) noteSubmenu(items.slice(place.start), element);
    return style.display;
  }

  // Text nodes, and the inline markup between them, make one run until a control or a block breaks it.
  function visitChildren(place, shown) {
    let run = null;
    const children = childrenOf(place.element);
    const hasText = shown && Array.prototype.some.call(children, (child) => child.nodeType === 3 && child.data.trim());
    const extend = (node, text) => {
      if (!run && !text.trim()) return;
      if (!run) range.setStartBefore(node);
      else range.setStartBefore(run.node);
      range.setEndAfter(node);
      const box = range.getBoundingClientRect();
      run ??= add(place, { node, role: "Text", native: place.heading ? "heading" : "text", box, raw: "" });
      run.raw += text;
      Object.assign(run, { box, label: tidy(run.raw), dropped: Boolean(place.labelling && !place.control) });
    };
    for (const child of children) {
      if (child.nodeType === 3 && hasText) extend(child, child.data);
      if (child.nodeType !== 1) continue;
      const start = items.length;
      const display = visit(child, place);
      const inner = hasText && display === "inline" && child.localName !== "br" ? items.slice(start) : null;
      if (inner?.every((item) => item.role === "Text")) extend(child, items.splice(start).map((item) => item.raw).join(""));
      else if (display) run = null;
    }
  }

  const root = { depth: 0, clip: EVERYWHERE, positionedClip: EVERYWHERE, start: 0, end: Infinity };
  root.scope = root;
  if (document.documentElement) visit(document.documentElement, root);
  return { items, unopened };
}

// One lone item beside a hidden list of links is the head of a menu that hovering or clicking opens.
function noteSubmenu(inside, element) {
  const live = inside.filter((item) => !item.dropped);
  const menu = element.lastElementChild;
  if (live.length !== 1 || contains(menu, live[0].node) || !menu.querySelector("a, li, button")) return;
  if (!menu.checkVisibility({ visibilityProperty: true, opacityProperty: true })) Object.assign(live[0], { submenu: true, tappable: true });
}

// A control takes the text inside it as its label. A mere listener over many things is a list, not a control.
function absorb(own, inside, place) {
  const live = inside.filter((item) => !item.dropped);
  const parts = live.filter((item) => !item.tappable && (item.role === "Text" || item.role === "Picture"));
  const texts = parts.filter((item) => item.role === "Text");
  own.text = tidy(texts.map((item) => item.label).join(" "));
  if (own.native !== "clickable" && live.length === 1 && live[0].role === "Button") { // such as a tab around its link
    Object.assign(live[0], { role: own.role, native: own.native, wrapper: own });
    own.dropped = true;
  } else if (own.native === "clickable") {
    const holdsControls = live.length > parts.length;
    const children = [...place.element.childNodes].filter((child) => child.nodeType === 1);
    const alike = children.length > 2 && children.every((c) => c.localName === children[0].localName && c.className === children[0].className);
    const list = /^(ul|ol|table|tbody|svg|nav)$/.test(place.element.localName) && texts.length > 1;
    const many = place.pointer ? own.text.length > 300 || (alike && children[0].className) : holdsControls || texts.length > 2;
    if (list || many || (holdsControls && !texts.length) || (place.control && !texts.length)) {
      own.dropped = true;
      if (!holdsControls && !place.control) for (const part of parts) part.tappable = true;
      return;
    }
  }
  for (const part of parts) part.dropped = true;
}
