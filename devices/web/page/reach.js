// What the driver calls: read the page, and find a point at which a click reaches an element.

const ids = new WeakMap();
const nodes = new Map();
const proxies = new WeakMap();
const removers = new WeakSet(); // the buttons that take a chip out of a field
const asked = new WeakSet();
const pageId = Math.random().toString(36).slice(2, 6); // keeps a handle from naming something on a later page
const MAX_PANELS = 30;
const SCROLL_BAR = 20;
let nextId = 0;

function refOf(node) {
  if (!ids.has(node)) {
    ids.set(node, `${pageId}${nextId++}`);
    nodes.set(ids.get(node), new WeakRef(node));
  }
  return ids.get(node);
}

function nodeOf(ref) {
  const node = nodes.get(ref)?.deref();
  return node?.isConnected ? node : null;
}

const elementOf = (node) => (node?.nodeType === 3 ? node.parentElement ?? node.parentNode.host : node);

function deepest(start, inner) {
  let element = start;
  for (let next; element && (next = shadowOf(element) && inner(shadowOf(element))) && next !== element; ) element = next;
  return element;
}

const hitAt = (x, y) => deepest(document.elementFromPoint(x, y), (root) => root.elementFromPoint(x, y));
const focusedElement = () => deepest(document.activeElement, (root) => root.activeElement);
const titleOf = Object.getOwnPropertyDescriptor(Document.prototype, "title").get; // <form name="title"> hides it

// What the screenshot shows. On a phone, a page that is too wide is laid out in a larger viewport, and this moves within it.
function viewport() {
  const { offsetLeft: left, offsetTop: top, scale } = visualViewport;
  const part = window === window.top && (scale !== 1 || matchMedia("(pointer: coarse)").matches);
  const { width, height } = part ? visualViewport : { width: innerWidth, height: innerHeight }; // with its scroll bars
  return { left, top, width, height, right: left + width, bottom: top + height, x: scrollX, y: scrollY };
}

// The driver's points and boxes are measured from the corner of what is shown.
const toShown = (sides, view = viewport()) => sides.map((side, index) => side - (index % 2 ? view.top : view.left));
const fromShown = ([x, y], view = viewport()) => [x + view.left, y + view.top];

function isWithin(node, ancestor) {
  for (let at = node; at; at = at.assignedSlot ?? at.parentNode ?? at.host) {
    if (at === ancestor || (at.assignedSlot === null && at.parentNode === ancestor.getRootNode().host)) return true;
  }
  return false;
}

function reaches(hit, node) {
  const element = elementOf(node);
  if (!hit) return false;
  if (hit === element) return true;
  const label = closest(hit, "label");
  if (label && label.control === element) return !closest(hit, "a[href]");
  if (isWithin(hit, element)) return true;
  if (proxies.has(node) && isWithin(hit, proxies.get(node))) return true;
  // Text and disabled controls often let clicks through to what holds them.
  return (node.nodeType === 3 || getComputedStyle(element).pointerEvents === "none") && isWithin(element, hit);
}

const pointsIn = (box) => [[0.5, 0.5], [0.1, 0.5], [0.9, 0.5], [0.5, 0.15], [0.5, 0.85]].map(
  ([across, down]) => [box.left + across * (box.right - box.left), box.top + down * (box.bottom - box.top)],
);

function clearPoint(node, box) {
  if (box.right - box.left < 1 || box.bottom - box.top < 1) return null;
  let fallback = null;
  for (const point of pointsIn(box)) {
    const hit = hitAt(...point);
    if (!reaches(hit, node)) continue;
    if (proxies.has(node) && lineOf(hit).some((at) => at !== node && removers.has(at))) continue;
    const control = closest(hit, "a[href], button, input, select");
    if (!control || control === node || !isWithin(control, elementOf(node))) return point;
    fallback ??= point;
  }
  return fallback;
}

// Where a frame's page begins, and how far a transform has scaled it.
function frameContent(frame) {
  const box = frame.getBoundingClientRect();
  const style = getComputedStyle(frame);
  const zoom = Math.abs(box.width - frame.offsetWidth) > 1 ? box.width / frame.offsetWidth : 1;
  const left = box.left + zoom * (frame.clientLeft + parseFloat(style.paddingLeft));
  const top = box.top + zoom * (frame.clientTop + parseFloat(style.paddingTop));
  return { left, top, right: left + zoom * frame.clientWidth, bottom: top + zoom * frame.clientHeight, zoom };
}

function toJson(value) {
  const own = Object.getOwnPropertyDescriptor(Array.prototype, "toJSON"); // Prototype.js adds one, which quotes every list
  delete Array.prototype.toJSON;
  const json = JSON.stringify(value);
  if (own) Object.defineProperty(Array.prototype, "toJSON", own);
  // Cutting text can split a surrogate pair, and JSON escapes just those halves. Python would refuse them.
  return !json.includes("\\ud") ? json : json.replace(/\\\\|\\ud[89a-f]../g, (escape) => (escape.length > 2 ? "" : escape));
}

function isUnreachable({ box, place, proxy, pieces }, view) {
  if (isTiny(box) || (place.shut && isTiny(pieces ? place.clip : place.ownClip) && !proxy)) return true;
  if (place.scrolls) return false;
  return place.fixed ? isTiny(overlap(box, { left: 0, top: 0, right: innerWidth, bottom: innerHeight }))
    : (box.right <= -view.x && document.dir !== "rtl") || box.bottom <= -view.y;
}

const parentOf = (node) => node.assignedSlot ?? node.parentElement ?? node.parentNode?.host;

function lineOf(element) {
  const line = [];
  for (let at = element; at; at = parentOf(at)) line.push(at);
  return line;
}

// Whether an element, or what it draws before, after or behind itself, hides what is under this point.
function paintsOver(element, [x, y], own) {
  if (lineOf(element).some((at) => Number(getComputedStyle(at).opacity) < 0.9)) return false;
  const inside = own && encloses(element.getBoundingClientRect(), { left: x, top: y, right: x, bottom: y });
  if (inside) return /^(img|video|iframe)$/.test(element.localName) || isOpaque(getComputedStyle(element));
  const drawn = ["::before", "::after"].map((part) => getComputedStyle(element, part)).filter((style) => style.content !== "none");
  if (matches(element, ":modal")) drawn.push(getComputedStyle(element, "::backdrop"));
  return drawn.some((style) => isOpaque(style) && Number(style.opacity) >= 0.9 && parseFloat(style.height) > 10);
}

// The opaque element that a click would meet on its way to each point of a box. Text often lies under a clear one.
function coverHit(element, box) {
  if (getComputedStyle(element).pointerEvents === "none") return null; // what is hit may be under it
  const line = lineOf(element);
  let cover = null;
  for (const point of pointsIn(box)) {
    const stack = element.getRootNode().elementsFromPoint(...point);
    const own = stack.findIndex((other) => isWithin(other, element));
    const above = stack.slice(0, own >= 0 ? own : Math.max(stack.findIndex((other) => line.includes(other)), 0));
    const hit = hitAt(...point);
    const inShadows = above.length ? lineOf(hit).filter((at) => at.getRootNode() !== document && !line.includes(at)) : [];
    const over = [...inShadows, ...above].find((other) => paintsOver(other, point, !line.includes(other)));
    if (!over) return null;
    cover ??= over;
  }
  return cover;
}

// How high a place is stacked among the children of one that holds it.
function heightIn(place, holder) {
  let height = -0.5;
  for (let at = place; at !== holder; at = at.parent) {
    const { zIndex, transform, opacity, filter, isolation } = at.style;
    const apart = transform !== "none" || opacity !== "1" || filter !== "none" || isolation !== "auto";
    if (zIndex !== "auto" && (at.position !== "static" || /flex|grid/.test(at.parent.style?.display))) height = Number(zIndex);
    else if (apart || /fixed|sticky/.test(at.position) || (at.position !== "static" && height === -0.5)) height = 0;
  }
  return height;
}

function liesOver(panel, place) {
  let [one, other] = [panel, place];
  while (one !== other) [one, other] = one.depth > other.depth ? [one.parent, other] : [one, other.parent];
  if (one === panel) return false;
  const lead = heightIn(panel, one) - heightIn(place, one);
  return lead > 0 || (lead === 0 && Boolean(place.element.compareDocumentPosition(panel.element) & Node.DOCUMENT_POSITION_FOLLOWING));
}

// A click tells nothing of what is out of view, or of a panel that lets clicks through. There the boxes and their order do.
function coverByOrder({ box, place }, panels, inView) {
  return place.floating || !panels.length ? null : panels.find((panel) => {
    if (inView && !panel.letsThrough) return false;
    const pinned = panel.place.fixed && !inView;
    const over = pinned ? panel.whole : encloses(panel.box, box) && encloses(place.ownClip, box);
    return over && liesOver(panel.place, place);
  })?.place.element;
}

function largestPanels(places, view) {
  const area = ({ box }) => Math.max(box.right - box.left, 0) * Math.max(box.bottom - box.top, 0);
  const panels = places.filter((place) => place.style.clipPath === "none").map((place) => {
    const box = overlap(place.element.getBoundingClientRect(), place.ownClip);
    return { place, box, whole: fillsView(box, view), letsThrough: place.style.pointerEvents === "none" };
  });
  return panels.sort((a, b) => area(b) - area(a)).slice(0, MAX_PANELS);
}

const fillsView = (box, view) => encloses(box, { ...view, right: view.right - SCROLL_BAR, bottom: view.bottom - SCROLL_BAR });

// Under a whole page, an item is gone. Under a bar that stays put, it can be scrolled into sight.
function noteCover(item, cover, view) {
  const box = cover.getBoundingClientRect();
  const middle = view.top + view.height / 2;
  const isBar = () => (box.bottom < middle || box.top > middle) && lineOf(cover).some((at) => /fixed|sticky/.test(getComputedStyle(at).position));
  const scrolls = item.place.scrolls || (!item.place.fixed && document.scrollingElement?.scrollHeight > innerHeight + 4);
  if (fillsView(box, view)) item.unseen = true;
  else if (!(scrolls && isBar())) item.obscured = true;
}

function languageOf(element) {
  const host = element.getRootNode().host;
  return closest(element, "[lang]")?.getAttribute("lang") ?? (host ? languageOf(host) : "");
}

// The page's items, with each widget as one.
function survey(keepCells) {
  const page = walkPage(keepCells);
  foldWidgets(page.items);
  describeItems(page.items);
  return page;
}

function noteProxy({ node, proxy }) {
  if (proxy) proxies.set(node, proxy);
  else proxies.delete(node);
}

// A link's address, less any name and password in it.
const addressOf = (link) => (typeof link.href === "string" ? link.href.replace(/^(\w+:\/\/)[^/]*@/, "$1").slice(0, 500) : undefined);

// A control may stand outside the form that it names.
const formOf = (control) => (control.form instanceof HTMLFormElement ? control.form : closest(control, "form"));

// A document that a script has opened, and never closed, says that it is loading for good.
function isLoading() {
  const [navigation] = document.readyState === "loading" ? performance.getEntriesByType("navigation") : [];
  return Boolean(navigation?.name.startsWith("http") && !navigation.domInteractive);
}

function read(keepCells) {
  const { items, unopened, panels: laidOver, unread, hasWholeRows } = survey(keepCells);
  remember(items);
  readItems(items);
  const locale = document.documentElement ? languageOf(document.documentElement) : "";
  const languages = new Set([locale, ...[...document.querySelectorAll("[lang]")].map((part) => part.getAttribute("lang"))]).size;
  const focused = focusedElement();
  const view = viewport();
  const panels = largestPanels(laidOver, view);
  const density = devicePixelRatio;
  const toDevicePixel = (side) => Math.round(side * density) / density;
  const rows = [];
  let menus = 0;
  const forms = new Map([[null, undefined]]);
  const below = { clear: 0, covered: 0 };
  for (const item of items) {
    if (item.dropped || isUnreachable(item, view)) continue;
    const { box, node, place } = item;
    if (!item.pieces) noteProxy(item);
    const isText = item.role === "Text";
    const state = stateOf(item, focused);
    const seen = overlap(overlap(box, view), item.proxy && !item.framed ? EVERYWHERE : isText ? place.clip : place.ownClip);
    let cover = coverByOrder(item, panels, !isTiny(seen));
    if (isTiny(seen)) state.push("offscreen");
    else {
      const reached = clearPoint(isText ? place.element : node, seen);
      const clear = reached || (isText && clearPoint(node, seen));
      if (!reached) cover ??= coverHit(item.proxy ?? place.element, seen);
      if (!clear) state.push("covered");
      if (!place.floating) below[clear ? "clear" : "covered"]++;
    }
    if (cover) noteCover(item, cover, view);
    if (place.floating) state.push("floating");
    const language = languages > 1 ? languageOf(place.element) : locale;
    const label = item.label.slice(0, MAX_TEXT);
    const { left, top, right, bottom, zoom } = item.native === "frame" ? frameContent(node) : box;
    const list = item.native === "select" ? node : item.list;
    const menu = menus < MAX_MENUS ? closedMenuOf(item) : undefined;
    if (menu) menus++;
    const form = item.tappable ? formOf(place.element) : null;
    if (!forms.has(form)) forms.set(form, forms.size);
    rows.push({ // what is undefined is left out, which makes a large page much quicker to send
      role: item.role, label, tappable: item.tappable || undefined, state, ref: refOf(node),
      box: toShown([left, top, right, bottom], view).map(toDevicePixel), zoom,
      native_role: item.native, context: item.context || undefined, section: item.section || undefined,
      hint: (!isText && hintOf(item)) || undefined, value: (!isText && valueOf(item).slice(0, MAX_VALUE)) || undefined,
      options: list ? [...list.options].filter((o) => !o.disabled).map((o) => tidy(o.label)).filter((o) => o || list === node) : undefined,
      menu, shown: item.unseen ? "" : item.shown === label ? undefined : item.shown, unstruck: item.unstruck, obscured: item.obscured,
      placeholder: item.role === "TextField" ? placeholderOf(node) || item.prompt : item.prompt,
      cell: item.cell?.at, row_header: item.cell?.rowHeader, column_header: item.cell?.columnHeader ?? item.cell?.name,
      kind: item.kind, range: item.range, url: item.native === "link" ? addressOf(node) : undefined,
      draggable: (!isEntry(item) && draggedWith(place) && true) || undefined, editable: isEditable(item) || undefined,
      form: forms.get(form), submits: (form && /^(submit|image)$/.test(node.type) && node.localName !== "a") || undefined,
      locale: language === locale ? undefined : language,
    });
  }
  if (below.covered && !below.clear) { // a backdrop covers all that is in view, so it would cover the rest too
    for (const { state } of rows) if (state.includes("offscreen") && !state.includes("floating")) state.push("covered");
  }
  const sealed = unopened.filter((host) => !asked.has(host) && !host.childNodes.length && asked.add(host)).map(refOf);
  const { width, height } = view;
  return toJson({ width, height, title: titleOf.call(document), busy: timers.size > 0, locale, unread, isLoading: isLoading(), hasWholeRows, sealed, faults: foldingFaults, rows });
}

function boxesOf(node) {
  const proxy = proxies.get(node);
  const own = proxy && contains(proxy, node) && !matches(node, '[type="checkbox"], [type="radio"], [type="file"]') ? [boxOf(node)] : [];
  if (node.nodeType !== 3) return [...own.filter((box) => !isTiny(box)), ...(proxy ?? node).getClientRects()];
  range.selectNode(node);
  return [...range.getClientRects()];
}

function blocker(hit) {
  const text = tidy(hit?.innerText).slice(0, 80);
  return { problem: hit ? `is covered by ${text ? JSON.stringify(text) : "something else"}` : "cannot be brought into view" };
}

// {point} in this frame's pixels, scrolling if need be, or {problem}.
function aim(ref, scroll) {
  const node = nodeOf(ref);
  if (!node || !boxesOf(node).length) return { problem: "is no longer on the page" };
  const find = () => boxesOf(node).map((box) => clearPoint(node, overlap(box, viewport()))).find(Boolean);
  let point = scroll ? null : find();
  if (!point) {
    (proxies.get(node) ?? elementOf(node)).scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
    point = find();
  }
  const box = boxesOf(node)[0];
  return point ? { point: toShown(point) } : blocker(hitAt((box.left + box.right) / 2, (box.top + box.bottom) / 2));
}

// The same point in the pixels of the page that holds the frame.
function aimThrough(frame, [x, y]) {
  const { left, top, zoom } = frameContent(frame);
  const point = [left + zoom * x, top + zoom * y];
  const hit = hitAt(...point);
  return hit === frame ? { point: toShown(point) } : blocker(hit);
}

// Where to turn the wheel, and how far one screenful is: over the given element's scroller, or else the page's main one.
function scroller(ref, vertical) {
  const room = (e) => (vertical ? e.scrollHeight - e.clientHeight : e.scrollWidth - e.clientWidth) > 4;
  const scrolls = (e) => e.nodeType === 1 && room(e) && /auto|scroll/.test(getComputedStyle(e).overflow);
  const holder = (start) => {
    for (let at = start; at && at !== document.documentElement; at = at.assignedSlot ?? at.parentNode ?? at.host) {
      if (scrolls(at) && (at !== document.body || !room(document.scrollingElement))) return at;
    }
    return null;
  };
  let element = ref ? holder(nodeOf(ref)) : null;
  if (!ref) {
    const areas = walkPage().items.filter((item) => item.place.scrollable && item.role === "Container" && room(item.node)
      && clearPoint(item.node, overlap(item.box, viewport())));
    const size = (item) => item.node.clientWidth * item.node.clientHeight * (item.place.floating ? 3 : 1);
    const largest = areas.sort((a, b) => size(b) - size(a))[0];
    if (largest && (!room(document.scrollingElement) || size(largest) > (innerWidth * innerHeight) / 2)) element = largest.node;
  }
  if (element) return { ref: refOf(element), page: vertical ? element.clientHeight : element.clientWidth };
  const { width, height } = viewport();
  const spots = [[0.5, 0.5], [0.01, 0.5], [0.97, 0.5], [0.5, 0.02]].map(([x, y]) => fromShown([x * width, y * height]));
  const free = spots.find((spot) => !holder(hitAt(...spot)) && hitAt(...spot)?.localName !== "iframe");
  return { point: toShown(free ?? spots[0]), page: vertical ? height : width };
}
