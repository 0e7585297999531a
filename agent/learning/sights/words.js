// Each word that can be seen, as [text, x0, y0, x1, y1] in CSS pixels.
() => {
  const found = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const parent = node.parentElement;
    const whole = parent.getBoundingClientRect();
    if (!node.data.trim() || whole.top > innerHeight || whole.width < 3) continue;
    if (!parent.checkVisibility({ opacityProperty: true, visibilityProperty: true })) continue;
    for (const word of node.data.matchAll(/\S+/g)) {
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      const [box, ...wrapped] = range.getClientRects();
      if (!box || wrapped.length || box.right > innerWidth || box.bottom > innerHeight) continue;
      const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
      if (top === parent) found.push([word[0], box.left, box.top, box.right, box.bottom]);
    }
  }
  return found;
}
