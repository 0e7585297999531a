// Where a drag takes hold and lets go, and whether it moved anything.

let beforeDrag = null;

// The row or card that an item is the name of: the widest box around it that is one of several alike.
function cardOf(item) {
  const dragged = draggedWith(item.place);
  for (let place = item.place, up = 0; place.parent?.element && up < 6; place = place.parent, up++) {
    const { element } = place;
    const isAlike = (other) => other?.localName === element.localName && other.textContent.trim() && Math.abs(widthOf(boxOf(other)) - widthOf(boxOf(element))) < 2;
    const isWhole = !dragged || contains(element, dragged);
    const isOneOfSeveral = [element.previousElementSibling, element.nextElementSibling].some(isAlike);
    if (isWhole && (element === dragged ? hasWords(element.textContent) : isOneOfSeveral && (isDrawn(place) || matches(element, ROW)))) return element;
  }
  return null;
}

function gripOf(card) {
  const grabs = (element) => GRABS.test(getComputedStyle(element).cursor) || /sortable|draggable/i.test(element.getAttribute("aria-roledescription") ?? "");
  const named = (element) => /\b(drag|reorder)\b|^[⠿⋮☰≡⣿∷⸬:]+$/i.test(`${element.getAttribute("aria-label") ?? element.title ?? ""}${element.childElementCount ? "" : element.textContent.trim()}`);
  return grabs(card) ? null : [...card.querySelectorAll("*")].find((part) => (grabs(part) || named(part)) && !isTiny(boxOf(part)));
}

// The list under a column's heading, which may be empty.
function listUnder(heading, dragged) {
  for (let column = heading.parentElement, up = 0; column && up < 3; column = column.parentElement, up++) {
    if (contains(column, dragged)) return null;
    const below = [...column.querySelectorAll("*")].filter((part) => boxOf(part).top >= boxOf(heading).bottom - 2 && heightOf(boxOf(part)) >= 16);
    const list = below.find((part) => dropping.has(part) || part.ondragover) ?? below.find((part) => !matches(part, "button, input") && widthOf(boxOf(part)) > 0.6 * widthOf(boxOf(column)));
    if (list || heightOf(boxOf(column)) > heightOf(boxOf(heading)) + 30) return list ?? column;
  }
  return null;
}

const layoutOf = (items) => items.filter((item) => item.role === "Text" && !isSqueezed(item) && !item.place.fixed)
  .map(({ label, box }) => `${label} ${Math.round((box.left + scrollX) / 8)}`).join("\n");

function dragPlan(fromRef, toRef) {
  const { items } = survey();
  const [from, to] = [fromRef, toRef].map((ref) => nodeOf(ref) && itemHolding(nodeOf(ref), items));
  if (!from || !to || isEntry(from)) return null;
  const [card, other] = [cardOf(from), to.native === "heading" && !draggedWith(to.place) ? null : cardOf(to)];
  const isColumn = !other || (card && heightOf(boxOf(other)) > 1.8 * heightOf(boxOf(card)) && !draggedWith(to.place));
  const list = card && isColumn && to.role === "Text" ? listUnder(to.place.element, card) : null;
  const grip = card && gripOf(card);
  beforeDrag = { layout: layoutOf(items), node: card, box: card && boxOf(card), top: scrollY };
  return {
    grip: grip ? refOf(grip) : fromRef, card: card && refOf(card), onto: list ? refOf(list) : other && !isColumn ? refOf(other) : null,
    is_sorting: Boolean(card && other && !isColumn && card.parentElement === other.parentElement), into_list: Boolean(list),
  };
}

function hasMoved() {
  const { layout, node, box, top } = beforeDrag;
  const now = node?.isConnected && boxOf(node);
  return !now || Math.abs(now.top + scrollY - box.top - top) > 4 || Math.abs(now.left - box.left) > 4 || layoutOf(walkPage().items) !== layout;
}
