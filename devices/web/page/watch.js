// Runs before the page's own scripts. It notes what cannot be asked for later (closed shadow roots, click
// listeners, pending timers and animation frames) and tells when the page has settled.

const closedRoots = new WeakMap();
const listening = new WeakSet();
const doubleClicked = new WeakSet();
const dropping = new WeakSet();
const CLICK_EVENTS = new Set(["click", "dblclick", "mousedown", "mouseup", "pointerdown", "pointerup", "contextmenu"]);
const hearingKeys = new WeakSet();
const KEY_EVENTS = ["keydown", "keypress", "keyup", "beforeinput", "textInput", "input", "selectionchange"];
const cameLate = Boolean(document.documentElement); // the page may have listeners that we have not seen
const SHORT_TIMER_MS = 800; // a timer this short is always waited for
const LONG_TIMER_MS = 8000; // one up to this long, only while the page shows that it is loading
const MOTION_MS = 700; // the longest wait for a page that never stops changing
const SHORT_CHAIN = 8; // animation frames that ask for each other; a longer chain is a loop that draws for ever
const BUSY = '[aria-busy="true"], progress:not([value]), [class*="spinner" i], [class*="skeleton" i], [class*="loading" i]';

const realSetTimeout = window.setTimeout.bind(window);
const realFrame = window.requestAnimationFrame.bind(window);
const timers = new Map(); // id -> delay, for pending timers set since the last input
const firings = new Map(); // a timer's code and delay -> how often it has fired since the last input
const polling = new Set(); // those that keep setting themselves again
const framesAsked = new Map(); // id -> when, for the pending animation frames of short chains
let chainLength = 0; // of the animation frame that is running
let framesRun = 0;
let changes = 0;

const mutationListeners = [() => changes++];
const observer = new MutationObserver((records) => mutationListeners.forEach((listener) => listener(records)));
const observe = (root) => observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
observe(document);
window.addEventListener("scroll", () => changes++, { capture: true, passive: true });
for (const name of ["pointerdown", "keydown"]) {
  window.addEventListener(name, () => { timers.clear(); firings.clear(); }, true);
}

function wrap(owner, name, apply) {
  owner[name] = new Proxy(owner[name], { apply });
}

function adoptRoot(root) {
  closedRoots.set(root.host, root);
  observe(root);
  return root;
}

wrap(Element.prototype, "attachShadow", (attach, host, args) => adoptRoot(Reflect.apply(attach, host, args)));

wrap(EventTarget.prototype, "addEventListener", (add, target, args) => {
  if (CLICK_EVENTS.has(args[0]) && target instanceof Element) listening.add(target);
  if (args[0] === "dblclick" && target instanceof Element) doubleClicked.add(target);
  if (args[0] === "dragover" && target instanceof Element) dropping.add(target);
  if (KEY_EVENTS.includes(args[0])) hearingKeys.add(target ?? window);
  return Reflect.apply(add, target, args);
});

wrap(window, "setTimeout", (set, _, [callback, delay, ...rest]) => {
  if (typeof callback !== "function" || delay > LONG_TIMER_MS) return set(callback, delay, ...rest);
  const kind = `${delay} ${Function.prototype.toString.call(callback).slice(0, 120)}`;
  if (firings.get(kind) >= 3) polling.add(kind);
  const id = set(function (...args) {
    timers.delete(id);
    if (firings.size < 1000) firings.set(kind, (firings.get(kind) ?? 0) + 1);
    return callback.apply(this, args);
  }, delay, ...rest);
  if (!polling.has(kind)) timers.set(id, Number(delay) || 0);
  return id;
});

for (const name of ["clearTimeout", "clearInterval"]) {
  wrap(window, name, (clear, _, args) => { timers.delete(args[0]); return clear(...args); });
}

// A library may let a few frames pass between the stages of a transition, in which nothing else shows that it is at work.
wrap(window, "requestAnimationFrame", (ask, _, [callback]) => {
  if (typeof callback !== "function") return ask(callback);
  const length = chainLength + 1;
  const id = ask((time) => {
    if (framesAsked.delete(id)) framesRun++;
    chainLength = length;
    try { callback(time); } finally { chainLength = 0; }
  });
  if (length <= SHORT_CHAIN) framesAsked.set(id, performance.now());
  return id;
});
wrap(window, "cancelAnimationFrame", (cancel, _, args) => { framesAsked.delete(args[0]); return cancel(...args); });

const shadowOf = (element) => element.shadowRoot ?? closedRoots.get(element);

// A sandbox that forbids scripts runs our calls, but never a timer or an animation frame, so there nothing is waited for.
const inert = matchMedia("(scripting: none)").matches;

// Hidden tabs and frames get no animation frames.
const nextFrame = () => inert || new Promise((resolve) => { realFrame(resolve); realSetTimeout(resolve, 50); });

// Frameworks render in message tasks, which a busy browser puts behind its frames. This one queues after theirs.
const nextTask = () => new Promise((resolve) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => resolve(port1.close());
  port2.postMessage(null);
});

const awaitsFrame = () => [...framesAsked.values()].some((asked) => performance.now() - asked < MOTION_MS);

function looksBusy() {
  if ([...document.querySelectorAll(BUSY)].some((element) => element.checkVisibility())) return true;
  const text = document.body?.innerText ?? "";
  return !text.trim() || /^\W*\p{L}+ing\b.{0,40}(…|\.\.\.)\s*$/mu.test(text);
}

function animating() {
  return document.getAnimations().some(
    (animation) => animation.playState === "running" && animation.effect?.getComputedTiming().endTime <= MOTION_MS,
  );
}

async function settle(limitMs) {
  const start = performance.now();
  let lastWork = start;
  for (let quiet = 0; !inert && quiet < 2 && performance.now() - start < limitMs; ) {
    const before = changes + framesRun;
    await nextFrame();
    await nextTask();
    const working = [...timers.values()].some((delay) => delay <= SHORT_TIMER_MS) || (timers.size > 0 && looksBusy());
    if (working) lastWork = performance.now();
    const moving = (changes + framesRun !== before || awaitsFrame() || animating()) && performance.now() - lastWork < MOTION_MS;
    quiet = working || moving ? 0 : quiet + 1;
  }
}

async function awaitChange(limitMs) {
  const start = performance.now();
  for (const before = changes; !inert && changes === before && performance.now() - start < limitMs; ) await nextFrame();
}
