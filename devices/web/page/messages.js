// Keeps the messages that a page shows, also those that are gone again before the next capture.

const MESSAGE_CLASS = "toast snack alert notif message flash error success invalid warning banner feedback notice status"
  .split(" ").map((word) => `[class*="${word}" i]`).join(", ");
const MESSAGE = `[role="alert"], [role="status"], [aria-live]:not([aria-live="off"]), output, ${MESSAGE_CLASS}`;
const MAX_MESSAGE = 300;
const MAX_MESSAGES = 12;
const MAX_TOUCHED = 60;
const LATE_MS = 3000; // a timer this short may still bring an answer

const said = new Map(); // text -> tone
const reported = new WeakMap(); // element -> its text when it was last noted
const touched = new Set();
let loaded = false;

function toneOf(element) {
  const names = [element, element.parentElement, element.firstElementChild].map((e) => e?.getAttribute("class")).join(" ");
  if (/error|danger|invalid|fail|negative|critical/i.test(names)) return "error";
  if (/success|positive/i.test(names)) return "success";
  const style = getComputedStyle(element);
  for (const colour of [style.color, style.backgroundColor]) {
    const [red, green, blue, alpha = 1] = colour.startsWith("rgb") ? colour.match(/[\d.]+/g).map(Number) : [];
    if (alpha > 0.5 && red > 120 && red > 1.8 * green && red > 1.5 * blue) return "error";
    if (alpha > 0.5 && green > 90 && green > 1.5 * red && green > 1.15 * blue) return "success";
  }
  return "plain";
}

function noteMessage(element) {
  const small = element.textContent.length <= 4 * MAX_MESSAGE && !element.querySelector("input, select, textarea, table");
  if (!small || closest(element, "a, button, label, option, th")) return;
  if (closest(element, "td") && !matches(element, '[role="alert"], [class*="error" i], [class*="invalid" i]')) return; // a row's badge
  const text = element.checkVisibility({ visibilityProperty: true }) ? tidy(element.innerText) : "";
  if (/\p{L}/u.test(text) && text.length <= MAX_MESSAGE && reported.get(element) !== text && said.size < MAX_MESSAGES) {
    const tone = toneOf(element);
    if (tone !== "plain" || !said.has(text)) said.set(text, tone);
  }
  reported.set(element, text);
}

function noteTouched() {
  for (const element of touched) {
    if (!element.isConnected) continue;
    const marked = [closest(element, MESSAGE), ...[...element.querySelectorAll(MESSAGE)].slice(0, 4)].filter(Boolean);
    const isBare = !marked.length && element.querySelectorAll("*").length < 4 && !element.querySelector("a, button");
    const floats = isBare && getComputedStyle(element).position === "fixed";
    for (const message of floats ? [element] : marked) noteMessage(message);
  }
  touched.clear();
}

mutationListeners.push((records) => {
  if (!loaded) return;
  if (!touched.size) realSetTimeout(noteTouched, 0);
  for (const record of records.slice(-MAX_TOUCHED)) {
    const nodes = record.addedNodes.length ? [...record.addedNodes].slice(0, 4) : [record.target];
    for (const element of nodes.map(elementOf)) {
      if (element?.nodeType !== 1 || touched.size >= MAX_TOUCHED) continue;
      if (record.type !== "attributes") reported.delete(closest(element, MESSAGE) ?? element); // the same words, said again
      touched.add(element);
    }
  }
});

// The browser's own complaint about a field is drawn outside the page.
window.addEventListener("invalid", ({ target }) => {
  const name = tidy(target.labels?.[0]?.textContent) || target.name;
  const complain = () => focusedElement() === target && said.set(tidy(`${name} ${target.validationMessage}`), "error");
  realSetTimeout(complain, 0);
}, true);

// The messages since the last call. The first call takes those that came with the page.
function takeMessages() {
  if (!loaded) for (const element of [...document.querySelectorAll(MESSAGE)].slice(0, 200)) noteMessage(element);
  loaded = true;
  noteTouched();
  const messages = [...said].map(([text, tone]) => ({ text, tone }));
  said.clear();
  return { messages, unfinished: [...timers.values()].some((delay) => delay <= LATE_MS) };
}
