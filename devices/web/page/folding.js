// Makes one item of each widget's parts.

let foldingFaults = [];

// Markup that a rule did not foresee costs one widget its folding, and not the page its capture. The driver logs it.
function tryFolding(fold) {
  try {
    fold();
  } catch (error) {
    foldingFaults.push(error.stack.split("\n").slice(0, 3).join(" "));
  }
}

function foldWidgets(items) {
  foldingFaults = [];
  tryFolding(() => markDrawnSelects(items));
  const entries = items.filter(isEntry);
  for (const item of entries) {
    if (item.role === "Slider" && !item.dropped) tryFolding(() => foldSlider(item, items));
  }
  entries.forEach((_, index) => tryFolding(() => foldField(entries, index, items)));
  const live = items.filter((item) => !item.dropped);
  tryFolding(() => foldRatings(live.filter((item) => item.tappable || item.role !== "Picture"), items));
  tryFolding(() => foldSteppers(live));
}
