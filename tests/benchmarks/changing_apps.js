window.log = [];
let clicks = 0;

function view(name) {
  for (const part of document.querySelectorAll("[data-view]")) part.hidden = !["", name].includes(part.dataset.view);
}

function maybePopUp() {
  if (clicks++ !== popup.after) return;
  const holder = document.body.appendChild(document.createElement(popup.modal ? "dialog" : "div"));
  if (!popup.modal) holder.style = "position: fixed; inset: 0; padding: 20%; background: #889e";
  holder.appendChild(document.createElement("h2")).textContent = popup.title;
  for (const label of popup.buttons) {
    const onclick = () => (label === popup.buttons.at(-1) || log.push([label, null]), holder.remove());
    holder.append(Object.assign(document.createElement("button"), { textContent: label, onclick }));
  }
  if (popup.modal) holder.showModal();
}

for (const control of document.querySelectorAll("[data-key]")) {
  const { key, says, goes } = control.dataset;
  if (control.matches("select, input:not([type])")) {
    control.oninput = () => (log.at(-1)?.[0] === key && log.pop(), log.push([key, control.value]));
    continue;
  }
  control.onclick = () => {
    log.push([key, null]);
    if (says) said.textContent = says;
    if (goes) view(goes);
    maybePopUp();
  };
}
view("start");
maybePopUp();
