// What the driver calls: read the page, and find a point at which a click reaches an element.

const ids = new WeakMap();
const nodes = new Map();
const proxies = new WeakMap();
const asked = new WeakSet();
const pageId = Math.random().toString(36).slice(2, 6); // keeps a handle from naming something on a later page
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

function clearPoint(node, box) {
  if (box.right - box.left < 1 || box.bottom - box.top < 1) return null;
  let fallback = null;
  for (const [across, down] of [[0.5, 0.5], [0.1, 0.5], [0.9, 0.5], [0.5, 0.15], [0.5, 0.85]]) {
    const point = [box.left + across * (box.right - box.left), box.top + down * (box.bottom - box.top)];
    const hit = hitAt(...point);
    if (!reaches(hit, node)) continue;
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
  return json.replace(/\\\\|\\ud[89a-f]../g, (escape) => (escape.length > 2 ? "" : escape));
}

function isUnreachable({ box, place, proxy }, view) {
  if (isTiny(box) || (place.shut && isTiny(place.ownClip) && !proxy)) return true;
  if (place.scrolls) return false;
  return place.fixed ? isTiny(overlap(box, { left: 0, top: 0, right: innerWidth, bottom: innerHeight }))
    : (box.right <= -view.x && document.dir !== "rtl") || box.bottom <= -view.y;
}

function read() {
  const { items, unopened } = walkPage();
  describeItems(items);
  const focused = focusedElement();
  const view = viewport();
  const rows = [];
  const below = { clear: 0, covered: 0 };
  for (const item of items) {
    if (item.dropped || isUnreachable(item, view)) continue;
    const { box, node, place } = item;
    if (item.proxy) proxies.set(node, item.proxy);
    else proxies.delete(node);
    const isText = item.role === "Text";
    const state = stateOf(item, focused);
    const seen = overlap(overlap(box, view), item.proxy ? EVERYWHERE : isText ? place.clip : place.ownClip);
    if (isTiny(seen)) state.push("offscreen");
    else {
      const clear = clearPoint(isText ? place.element : node, seen) || (isText && clearPoint(node, seen));
      if (!clear) state.push("covered");
      if (!place.floating) below[clear ? "clear" : "covered"]++;
    }
    if (place.floating) state.push("floating");
    const { left, top, right, bottom, zoom } = item.native === "frame" ? frameContent(node) : box;
    rows.push({
      role: item.role, label: item.label.slice(0, MAX_TEXT), tappable: item.tappable, state, ref: refOf(node),
      box: toShown([left, top, right, bottom], view), zoom,
      native_role: item.native, context: item.context, section: item.section,
      hint: isText ? undefined : hintOf(item), value: isText ? undefined : valueOf(item).slice(0, MAX_TEXT),
      options: item.native === "select" ? [...node.options].filter((o) => !o.disabled).map((o) => tidy(o.label)) : undefined,
    });
  }
  if (below.covered && !below.clear) { // a backdrop covers all that is in view, so it would cover the rest too
    for (const { state } of rows) if (state.includes("offscreen") && !state.includes("floating")) state.push("covered");
  }
  const sealed = unopened.filter((host) => !asked.has(host) && !host.childNodes.length && asked.add(host)).map(refOf);
  return toJson({ width: view.width, height: view.height, title: titleOf.call(document), busy: timers.size > 0, sealed, rows });
}

function boxesOf(node) {
  if (node.nodeType !== 3) return [...(proxies.get(node) ?? node).getClientRects()];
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

Object.defineProperty(window, "__anyscreen", {
  value: Object.freeze({
    read, settle, awaitChange, aim, aimThrough, scroller, refOf, adoptRoot, focusedElement, hitAt, toShown, fromShown, nextFrame,
    elementOf: (ref) => elementOf(nodeOf(ref)),
  }),
});
