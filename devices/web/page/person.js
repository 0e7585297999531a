// Reports what a person does in a page, each time with the page as it was just before. It runs in every frame.

if (window.__anyscreenPerson || !window.__anyscreen) return;
Object.defineProperty(window, "__anyscreenPerson", { value: true });

const page = window.__anyscreen;
const DRAG_PIXELS = 12;
const KEYS = /^(Escape|Arrow\w+|Page(Up|Down)|Home|End|Delete|Backspace|F\d+)$/;
const NOT_TEXT = /^(button|submit|reset|image|checkbox|radio)$/;
const passwords = new WeakSet(); // a field stays a password field when "show password" makes it a text field
let pressed = null; // the pointer that is down
let before = null; // the page at the last press of a key or a button
let editing = null; // the field that is being typed in
let code = null; // the code whose boxes were last used
let entered = null; // the page as the pointer came over a slider or a rating, which may preview a value under it
let lastWheel = -Infinity;

const send = (message) => window.__anyscreenSaw?.(JSON.stringify({ time: Date.now() / 1000, ...message }));
const on = (name, handle) => window.addEventListener(name, (event) => event.isTrusted && handle(event), { capture: true, passive: true });
const takesText = (node) => node?.isContentEditable || node?.matches?.("textarea, select") || (node?.localName === "input" && !NOT_TEXT.test(node.type));

// A code is one field, whichever of its boxes is used. Told box by box, a secret one would not be known for a secret.
function codeAt(node) {
  if (node?.localName !== "input" || (node.maxLength !== 1 && node.offsetWidth > 76)) return null;
  if (code?.boxes.includes(node)) return code;
  const { kind, ref, parts } = page.widgetState(page.refOf(node)) ?? {};
  return kind === "code" && parts ? (code = { ref, boxes: parts.map(page.elementOf) }) : null;
}

const codeText = () => code.boxes.map((box) => box.value).join("");

// The handles of an element and of all that holds it, innermost first.
function handles(start) {
  const found = codeAt(start) ? [code.ref] : [];
  for (let node = start; node; node = node.assignedSlot ?? node.parentNode ?? node.host) {
    if (node.localName === "label" && node.control) found.push(page.refOf(node.control));
    if (node.nodeType === 1) found.push(page.refOf(node));
  }
  return found;
}

const pointOf = (event) => page.toShown([event.clientX, event.clientY]);
const placeOf = (event) => ({ handles: handles(page.hitAt(event.clientX, event.clientY)), point: pointOf(event) });

function look() {
  for (const field of document.querySelectorAll('input[type="password"], input[autocomplete*="password"]')) passwords.add(field);
  return (before = page.read());
}

on("pointerover", ({ target }) => {
  const holder = target.closest?.('[role="slider"], [role="radiogroup"]');
  if (holder !== entered?.holder) entered = holder && !pressed ? { holder, page: page.read() } : null;
});

on("pointerdown", (event) => {
  const untouched = entered?.page;
  editing = null;
  if (entered) entered.page = null;
  pressed = event.button === 1 ? null : { page: (before = untouched) ?? look(), place: placeOf(event), node: page.hitAt(event.clientX, event.clientY) };
  if (event.button === 2) release("long_press");
});

function release(kind, to) {
  const native = pressed?.node?.closest?.('select, input[type="file"], input[type="color"]');
  if (pressed && !native) send({ kind, page: pressed.page, ...pressed.place, to }); // those report their value instead
  pressed = null;
}

on("pointerup", (event) => {
  if (!pressed) return;
  const [[x, y], [toX, toY]] = [pressed.place.point, pointOf(event)];
  if (Math.hypot(toX - x, toY - y) < DRAG_PIXELS || takesText(pressed.node)) release("tap");
  else if (getSelection().isCollapsed || pressed.node?.closest?.('[role="slider"], [draggable="true"]')) release("drag", placeOf(event));
  pressed = null;
});
on("drop", (event) => release("drag", placeOf(event)));
on("dblclick", (event) => takesText(page.focusedElement()) && page.focusedElement() === event.target || send({ kind: "double_tap" }));

on("keydown", (event) => {
  const field = page.focusedElement();
  const inText = takesText(field);
  if (event.isComposing || /^(Shift|Control|Alt|Meta)$/.test(event.key)) return;
  if (entered) entered.page = null;
  if (field !== editing) look();
  if (codeAt(field)) code.known = codeText();
  const held = ["Control", "Meta", "Alt"].filter((name) => event.getModifierState(name));
  const key = [...held, event.key].join("+");
  const submits = event.key === "Enter" && (field?.localName === "input" || held.length > 0);
  const suggests = /^Arrow(Up|Down)$/.test(event.key) && field?.matches?.('[role="combobox"], [aria-autocomplete]');
  if (!inText && !held.length && /^(Enter| )$/.test(event.key) && field && field !== document.body) {
    send({ kind: "tap", page: before, handles: handles(field) });
  } else if (inText ? submits || suggests || event.key === "Escape" : event.key === "Enter" || KEYS.test(event.key) || held.length > 0) {
    send({ kind: "key", page: field === editing ? look() : before, text: key });
    editing = null;
  }
});
// Some boxes take their keys, or a paste, with no input event.
on("keyup", () => {
  const field = page.focusedElement();
  if (codeAt(field) && codeText() && codeText() !== code.known) report(field);
});
on("beforeinput", () => before ?? look());

on("input", () => {
  const field = page.focusedElement();
  if (takesText(field)) report(field);
});
on("change", ({ target }) => target.type === "file" && report(target));

function report(field) {
  const list = field.localName === "select";
  let text = field.isContentEditable ? field.innerText : field.value;
  if (list) text = field.selectedOptions[0]?.label.replace(/\s+/g, " ").trim() ?? "";
  if (field.type === "file") text = [...field.files].map((file) => file.name).join("\n");
  const boxes = codeAt(field)?.boxes ?? [field];
  if (boxes.length > 1) text = code.known = codeText();
  const password = boxes.some((box) => box.type === "password" || passwords.has(box));
  send({ kind: list ? "select" : "type", page: field === editing ? null : before ?? look(), handles: handles(field), text, password });
  [editing, before] = [field, null];
}

on("wheel", (event) => {
  if (entered) entered.page = null;
  const across = Math.abs(event.deltaX) > Math.abs(event.deltaY);
  const text = across ? (event.deltaX > 0 ? "right" : "left") : event.deltaY > 0 ? "down" : "up";
  if (!event.ctrlKey && event.timeStamp - lastWheel > 700) send({ kind: "scroll", page: look(), text, ...placeOf(event) });
  lastWheel = event.timeStamp;
});

// A page that goes back by itself is not a person pressing Back.
for (const name of ["back", "forward", "go"]) {
  History.prototype[name] = new Proxy(History.prototype[name], {
    apply(move, history, args) {
      send({ kind: "scripted" });
      return Reflect.apply(move, history, args);
    },
  });
}
