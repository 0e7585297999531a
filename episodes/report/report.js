const tabsOf = (holder) => [...holder.querySelectorAll('[role="tab"]')];
const troubles = [...document.querySelectorAll('[role="tab"]:is(.bad, .unconfirmed, .repair)')];
let current = null;

function select(tab, focus = true) {
  for (const other of tabsOf(tab.parentElement)) {
    other.setAttribute("aria-selected", other === tab);
    other.tabIndex = other === tab ? 0 : -1;
    document.getElementById(other.getAttribute("aria-controls")).hidden = other !== tab;
  }
  if (!focus) return;
  tab.closest("details").open = true;
  (current = tab).focus();
}

for (const list of document.querySelectorAll('[role="tablist"]')) {
  const tabs = tabsOf(list);
  const first = tabs.findLast((tab) => tab.matches(".bad, .unconfirmed")) ?? tabs.find((tab) => tab.matches(".repair")) ?? tabs[0];
  if (!first) continue;
  select(first, false);
  list.scrollTop = first.offsetTop - list.offsetTop - list.clientHeight / 2;
  if (list.closest("details").open) current ??= first;
}

// On a narrow screen a zoomed picture is wider than its pane, so the place that was tapped is scrolled to.
function zoom(picture, x, y) {
  const small = picture.getBoundingClientRect();
  document.body.classList.toggle("zoomed");
  const [pane, factor] = [picture.parentElement, picture.getBoundingClientRect().width / small.width];
  pane.scrollTo((x - small.left) * factor - pane.clientWidth / 2, (y - small.top) * factor - pane.clientHeight / 2);
}

document.addEventListener("click", ({ target, clientX, clientY }) => {
  if (target.closest('[role="tab"]')) select(target.closest('[role="tab"]'));
  if (target.closest("figure svg")) zoom(target.closest("figure svg"), clientX, clientY);
});

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("pre")) return;
  if (event.key === "z") document.body.classList.toggle("zoomed");
  const here = event.target.closest("details")?.querySelector('[aria-selected="true"]') ?? current;
  if (!here) return;
  const tabs = tabsOf(here.parentElement);
  const at = tabs.indexOf(here);
  const trouble = troubles.find((tab) => here.compareDocumentPosition(tab) & Node.DOCUMENT_POSITION_FOLLOWING) ?? troubles[0];
  const moves = { ArrowDown: tabs[at + 1], j: tabs[at + 1], ArrowUp: tabs[at - 1], k: tabs[at - 1], Home: tabs[0], End: tabs.at(-1), f: trouble };
  if (!Object.hasOwn(moves, event.key)) return;
  event.preventDefault();
  select(moves[event.key] ?? here);
});
