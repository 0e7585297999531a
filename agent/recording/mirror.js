const $ = (id) => document.getElementById(id);
const token = `token=${encodeURIComponent(new URLSearchParams(location.search).get("token"))}`;
let state = {};
let view = null; // the picture on show, with its elements
let field = null; // the element that text goes into
let press = null;
let failure = "";
let requests = Promise.resolve();
let waiting = 0;

// Requests go one at a time, in the order in which the person made them.
function post(path, body = {}) {
  document.body.classList.toggle("busy", ++waiting > 0);
  requests = requests.then(async () => {
    const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
    const response = await fetch(`${path}?${token}`, options);
    const reply = await response.json();
    failure = response.ok ? "" : reply.error;
    if (reply?.episode) render({ ...state, ...reply });
    else await update();
  }).catch(gone).finally(() => document.body.classList.toggle("busy", --waiting > 0));
}

const act = (action, frame = view.frame) => post(`/act/${frame}`, action);
const gone = () => state.episode || render({ ...state, episode: "the folder that the terminal shows" });

async function update() {
  const next = await (await fetch(`/state?${token}&have=${view?.frame ?? ""}`)).json();
  if (next.screen && !press) {
    const picture = Object.assign(new Image(), { src: `/frame/${next.frame}?${token}` });
    await picture.decode().then(() => show({ ...next.screen, frame: next.frame }, picture.src), () => {});
  }
  if (!state.episode) render(next);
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
  $("element").replaceChildren(...options);
  if (options.some((option) => option.text === chosen)) $("element").value = options.find((option) => option.text === chosen).value;
}

function render(next) {
  const redraw = JSON.stringify(next.steps) !== JSON.stringify(state.steps);
  state = next;
  $("goal").textContent = state.goal;
  $("light").textContent = state.episode ? "Saved" : state.working ? "Agent at work" : state.paused ? "Paused" : "Recording";
  $("light").className = state.episode || state.paused ? "off" : "";
  $("notice").textContent = state.episode ? `The recording is in ${state.episode}. You can close this page.` : failure || state.notice;
  $("question").hidden = !state.question;
  $("risk").textContent = `${state.question}. Go ahead?`;
  $("pause").setAttribute("aria-pressed", state.paused);
  if (!waiting) $("correcting").checked = state.correcting;
  for (const id of ["hands", "undo", "pause", "go", "correcting"]) $(id).disabled = state.working || Boolean(state.episode);
  for (const id of ["finish", "take-over"]) $(id).disabled = Boolean(state.episode);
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

function use(target) {
  const element = view.elements[target];
  const kind = $("gesture").value;
  if (kind === "expect") return addCheck(element);
  if (kind !== "tap" || !(element?.role === "TextField" || element?.options.length)) return act({ kind: kind === "drag" ? "tap" : kind, target });
  // Typing focuses its field by itself, so choosing one is no step.
  field = { target, frame: view.frame, list: element.options.length > 0, label: element.label, role: element.role };
  $("text").type = element.state.includes("password") ? "password" : "text";
  $("text").placeholder = `${field.list ? "Option of" : "Text for"} ${element.label || "the field"}`;
  $("options").replaceChildren(...element.options.map((option) => new Option(option)));
  $("text").focus();
}

function addCheck(element) {
  $("gesture").value = "tap";
  if (!element?.label) return render({ ...state, notice: (failure = "That has no text to check. Click a labelled element.") });
  const switched = element.state.find((name) => /^(un)?checked$/.test(name));
  if (switched) post("/check", { element: element.label, state: switched });
  else if (element.role === "TextField" || element.options.length) post("/check", { element: element.label, value: element.value });
  else post("/check", { visible: element.label });
}

const wayOf = (dx, dy) => (Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? "right" : "left") : dy > 0 ? "down" : "up");
const scroll = (point, direction) => act({ kind: "scroll", direction, target: elementAt(point, (e) => e.state.includes("scrollable")) });
const idle = () => view && !state.working && !state.episode;

$("mirror").onpointerdown = (event) => {
  if (!idle() || event.button !== 0) return;
  press = pointOf(event);
  $("mirror").setPointerCapture(event.pointerId);
};
$("mirror").onpointercancel = () => (press = null);
$("mirror").onpointerup = (event) => {
  if (!press) return;
  const [start, end] = [press, pointOf(event)];
  press = null;
  if (Math.hypot(end[0] - start[0], end[1] - start[1]) < view.width / 50) use(aimAt(start));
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

function onSubmit(form, input, send) {
  $(form).onsubmit = (event) => {
    event.preventDefault();
    send($(input).value, event.submitter);
    if ($(input).localName === "input") $(input).value = "";
  };
}

onSubmit("picking", "element", (number) => number && use(Number(number)));
onSubmit("opening", "place", (text) => act({ kind: "open", text }));
onSubmit("checking", "expected", (text) => post("/check", { [$("presence").value]: text }));
onSubmit("commanding", "command", (text) => post("/command", { text }));
onSubmit("typing", "text", (text, button) => {
  // The screen may have been captured again while the person typed.
  const again = view.elements.flatMap((e, index) => (field ? e.label === field.label && e.role === field.role : e.role === "TextField" && e.state.includes("focused")) ? [index] : []);
  const aim = again.length === 1 ? { target: again[0], frame: view.frame } : field ?? {};
  act({ kind: field?.list ? "select" : "type", target: aim.target, text, submit: button?.id === "submit" }, aim.frame);
  field = null;
  Object.assign($("text"), { value: "", type: "text", placeholder: "Text to type" });
});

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
  if (!waiting) await update().catch(gone);
  if (!state.episode) setTimeout(poll, 250);
})();
