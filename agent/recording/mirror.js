const $ = (id) => document.getElementById(id);
const token = `token=${encodeURIComponent(new URLSearchParams(location.search).get("token"))}`;
let state = { paused: false, correcting: false, steps: [] };
let view = null; // the picture on show, with its elements
let field = null; // the element that text goes into
let press = null;
let failure = "";
let connected = true;
let requests = Promise.resolve();
let waiting = 0;
let updates = 0;

// Requests go one at a time, in the order in which the person made them. Each resolves to whether it was taken.
function post(path, body = {}) {
  document.body.classList.toggle("busy", ++waiting > 0);
  requests = requests.then(async () => {
    const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
    const response = await fetch(`${path}?${token}`, options);
    const reply = await response.json();
    failure = response.ok ? "" : reply.error;
    if (reply?.ended) render(reply);
    else await update().catch(disconnect);
    return response.ok;
  }).catch(disconnect).finally(() => document.body.classList.toggle("busy", --waiting > 0));
  return requests;
}

const act = (action, frame = view.frame) => post(`/act/${frame}`, action);

function disconnect() {
  connected = false;
  render(state);
}

function refuse(reason) {
  failure = reason;
  render(state);
}

// A slow answer must not put back what a later one has replaced.
async function update() {
  const own = ++updates;
  const response = await fetch(`/state?${token}&have=${view?.frame ?? ""}&keep=${field?.frame ?? ""}`);
  if (!response.ok) return disconnect();
  const next = await response.json();
  connected = true;
  if (next.screen && !press && own === updates) {
    const picture = Object.assign(new Image(), { src: `/frame/${next.frame}?${token}` });
    await picture.decode().then(() => own === updates && show({ ...next.screen, frame: next.frame }, picture.src), () => {});
  }
  if (!state.ended && own === updates) render(next);
}

function show(screen, source) {
  const chosen = $("element").selectedOptions[0]?.text;
  view = screen;
  $("mirror").src = source;
  $("location").textContent = view.location;
  $("outline").hidden = true;
  const hasTwin = (e) => view.elements.some((other) => other !== e && other.tappable && other.label === e.label);
  const nameOf = (e) => `${e.label || e.hint} (${(hasTwin(e) && e.context) || e.role})`.slice(0, 70);
  const options = view.elements.flatMap((e, index) => (e.tappable ? [new Option(nameOf(e), index)] : []));
  const listing = (list) => JSON.stringify([...list].map((option) => [option.text, option.value]));
  if (listing(options) !== listing($("element").options)) $("element").replaceChildren(...options); // that closes it
  if (options.some((option) => option.text === chosen)) $("element").value = options.find((option) => option.text === chosen).value;
  showField();
}

// The light's word, and the notice.
function standing() {
  const { ended } = state;
  if (ended?.status === "done") return ["Saved", `The recording is in ${state.episode}. You can close this page.`];
  if (ended?.status === "failed") return ["Not saved", `${ended.reason} You can close this page.`];
  if (ended) return ["Stopped", `${ended.reason} The steps so far are in ${state.episode}.`];
  if (!connected) return ["No connection", "The recorder does not answer. Its terminal says whether the recording was saved."];
  return [state.working ? "Agent at work" : state.paused ? "Paused" : "Recording", failure || state.notice];
}

function render(next) {
  const redraw = JSON.stringify(next.steps) !== JSON.stringify(state.steps);
  state = next;
  $("goal").textContent = state.goal;
  const over = Boolean(state.ended) || !connected;
  [$("light").textContent, $("notice").textContent] = standing();
  $("light").className = over || state.paused ? "off" : "";
  $("question").hidden = over || !state.question;
  $("risk").textContent = `${state.question}. Go ahead?`;
  $("pause").textContent = state.paused ? "Resume" : "Pause";
  if (!waiting) $("correcting").checked = state.correcting;
  for (const id of ["hands", "undo", "pause", "go", "correcting"]) $(id).disabled = state.working || over;
  for (const id of ["finish", "take-over"]) $(id).disabled = over;
  for (const button of $("pad").children) button.disabled = !state.supports?.includes(button.dataset.kind ?? "key");
  if (!redraw) return;
  $("steps").replaceChildren(...state.steps.map(({ title, by }) => {
    const item = document.createElement("li");
    item.append(title, Object.assign(document.createElement("small"), { textContent: by }));
    return item;
  }));
  $("steps").scrollTop = $("steps").scrollHeight;
}

function pointOf(event) {
  const box = $("mirror").getBoundingClientRect();
  return [((event.clientX - box.left) * view.width) / box.width, ((event.clientY - box.top) * view.height) / box.height];
}

// The number of the smallest uncovered element under a point that passes the test, or else undefined.
function elementAt([x, y], test) {
  const area = ({ box }) => (box[2] - box[0]) * (box[3] - box[1]);
  const holds = ({ box, state }) => x >= box[0] && x <= box[2] && y >= box[1] && y <= box[3] && !state.includes("covered") && !state.includes("offscreen");
  const found = view.elements.filter((e) => holds(e) && test(e)).sort((a, b) => b.tappable - a.tappable || area(a) - area(b));
  return found.length ? view.elements.indexOf(found[0]) : undefined;
}

const aimAt = (point) => elementAt(point, (e) => e.tappable || e.role === "Text") ?? point;

function use(target, point) {
  const element = view.elements[target];
  const kind = $("gesture").value;
  if (kind === "expect") return addCheck(element);
  const again = field && element && opens(element) && placeOf(field).target === target;
  if (kind !== "tap" || !takesValue(element) || again) {
    field = null;
    showField();
    return act({ kind: kind === "drag" ? "tap" : kind, target });
  }
  // Typing focuses its field by itself, so choosing one is no step. A place on a slider or a rating is a value too.
  if (element.role === "Slider" && point) act({ kind, target: point });
  field = fieldAt(target);
  showField();
  $("text").focus();
}

const isPicker = (e) => e.options.length > 0 || /^(select|multi_select|tree)$/.test(e.kind);
const opens = (e) => e.native_role !== "select" && (isPicker(e) || /^(date|date_range|time|typeahead|tags)$/.test(e.kind));
const takesValue = (e) => Boolean(e) && (/^(TextField|Slider)$/.test(e.role) || isPicker(e) || opens(e));
const isWheel = (e) => state.platform !== "web" && e.role === "TextField" && /^(select|number|date|time)$/.test(e.kind) && /Picker/.test(e.native_role);

const fieldAt = (target) => ({ target, frame: view.frame, element: view.elements[target], elements: view.elements });

// The field that was chosen, or else the one that has the focus on the device.
function fieldInUse() {
  const focused = view.elements.findIndex((e) => e.role === "TextField" && e.state.includes("focused"));
  return field ?? (focused < 0 ? null : fieldAt(focused));
}

const isOutOfView = (used) => used !== field && used.element.state.includes("offscreen");

function promptFor(element) {
  const what = isPicker(element) ? "Option of" : element.role === "Slider" ? "Value of" : "Text for";
  return `${what} ${element.label || "the field"}${field && opens(element) ? ", or click it again" : ""}`;
}

function showField() {
  const used = fieldInUse();
  const element = used && !isOutOfView(used) ? used.element : null;
  const options = element?.options ?? [];
  $("text").type = element?.state.includes("password") ? "password" : "text";
  $("text").placeholder = element ? promptFor(element) : "Text to type";
  if (options.join() !== [...$("options").options].map((option) => option.text).join()) $("options").replaceChildren(...options.map((option) => new Option(option)));
}

// The screen may have been captured again while the person typed. If it cannot tell the field, the old one is used.
function placeOf({ target, frame, element, elements }) {
  const alike = (e) => e.label === element.label && e.role === element.role;
  const hadTwins = elements.filter(alike).length > 1;
  const again = view.elements.filter((e) => alike(e) && (!hadTwins || e.context === element.context));
  return again.length === 1 ? { target: view.elements.indexOf(again[0]), frame: view.frame } : { target, frame };
}

// Several members at once are typed.
const takesOption = (e, text) => e.options.length > 0 || (isPicker(e) && !text.includes(","));

async function enter(text, submit) {
  const [chosen, used] = [field, fieldInUse()];
  if (used && isOutOfView(used)) return refuse("Click the field that the text is for.");
  const { target, frame } = used ? placeOf(used) : {};
  field = null;
  const taken = await act({ kind: used && takesOption(used.element, text) ? "select" : "type", target, text, submit }, frame);
  const movedOn = field || $("text").value;
  if (!taken && !movedOn) field = chosen;
  showField();
  return taken || movedOn;
}

function addCheck(element) {
  $("gesture").value = "tap";
  if (!element?.label) return refuse("That has no text to check. Click a labelled element.");
  const switched = element.state.find((name) => /^(un)?checked$/.test(name));
  if (switched) post("/check", { element: element.label, state: switched });
  else if (takesValue(element)) post("/check", { element: element.label, value: element.value });
  else post("/check", { visible: element.label });
}

const wayOf = (dx, dy) => (Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? "right" : "left") : dy > 0 ? "down" : "up");
const scroll = (point, direction) => act({ kind: "scroll", direction, target: elementAt(point, (e) => e.state.includes("scrollable")) });
const idle = () => view && connected && !state.working && !state.ended;

$("mirror").onpointerdown = (event) => {
  if (!idle() || event.button !== 0) return;
  press = pointOf(event);
  $("mirror").setPointerCapture(event.pointerId);
};
$("mirror").onpointercancel = () => (press = null);
$("mirror").onpointerup = (event) => {
  if (!press) return;
  const [start, end] = [press, pointOf(event)];
  const held = view.elements[aimAt(start)];
  press = null;
  if (Math.hypot(end[0] - start[0], end[1] - start[1]) < view.width / 50) use(aimAt(start), start);
  else if (held && (held.role === "Slider" || isWheel(held))) act({ kind: "drag", target: start, to: end });
  else if ($("gesture").value === "drag") act({ kind: "drag", target: aimAt(start), to: aimAt(end) });
  else scroll(start, wayOf(start[0] - end[0], start[1] - end[1]));
};
$("mirror").oncontextmenu = (event) => {
  event.preventDefault();
  if (idle()) act({ kind: "long_press", target: aimAt(pointOf(event)) });
};
$("mirror").onwheel = (event) => {
  event.preventDefault();
  if (idle() && !waiting) scroll(pointOf(event), wayOf(event.deltaX, event.deltaY));
};
$("mirror").onpointermove = (event) => {
  const box = view?.elements[aimAt(pointOf(event))]?.box;
  $("outline").hidden = !box;
  const sides = box && [box[1] / view.height, 1 - box[2] / view.width, 1 - box[3] / view.height, box[0] / view.width];
  if (box) $("outline").style.inset = sides.map((side) => `${100 * side}%`).join(" ");
};
$("mirror").onpointerleave = () => ($("outline").hidden = true);

// The box is emptied at once, for what is typed next, and gets its text back if that is refused.
function onSubmit(form, input, send) {
  $(form).onsubmit = async (event) => {
    event.preventDefault();
    const text = $(input).value;
    $(input).value = "";
    if (!(await send(text, event.submitter))) $(input).value ||= text;
  };
}

onSubmit("opening", "place", (text) => act({ kind: "open", text }));
onSubmit("checking", "expected", (text) => post("/check", { [$("presence").value]: text }));
onSubmit("commanding", "command", (text) => post("/command", { text }));
onSubmit("typing", "text", (text, button) => enter(text, button?.id === "submit"));
$("picking").onsubmit = (event) => {
  event.preventDefault();
  if ($("element").value) use(Number($("element").value));
};

$("pad").onclick = ({ target: { dataset } }) => {
  if (dataset.key) act({ kind: "key", text: dataset.key });
  if (dataset.kind) act({ ...dataset });
};
for (const id of ["undo", "finish", "take-over"]) $(id).onclick = () => post(`/${id}`);
$("allow").onclick = () => post("/answer", { approved: true });
$("refuse").onclick = () => post("/answer", { approved: false });
$("pause").onclick = () => post("/mode", { paused: !state.paused, correcting: state.correcting });
$("correcting").onchange = () => post("/mode", { paused: state.paused, correcting: $("correcting").checked });

(async function poll() {
  if (!waiting) await update().catch(disconnect);
  if (!state.ended) setTimeout(poll, 250);
})();
