// Says what a person can read of each item: text that has ink, lies in sight, and joins up into amounts.

// A no-break space between digits stays, since it tells one number from two.
const NO_BREAK = /[\xa0\u2009\u202f]/;
const tidyShown = (text) => !NO_BREAK.test(text) ? tidy(text) : text.replace(/[\s\u200b]+/g, (space, at) =>
  (NO_BREAK.test(space) && /^\d.\d$/.test(text.slice(at - 1, at + 2)) ? space : " ")).trim();
const sizeOf = (piece) => parseFloat(piece.place.style.fontSize);
// Firefox does not say which lines an element has from those around it.
const hasStrike = (place) => Boolean(place.style) && (place.style.textDecorationLine.includes("line-through") || hasStrike(place.parent));
const isStruck = ({ place }) => place.style.webkitTextDecorationsInEffect?.includes("line-through") ?? hasStrike(place);

// Transparent letters can still be drawn by a shadow, an outline or a background that is cut to them.
function hasInk(place, among) {
  const { style } = place;
  if (place.opacity < 0.05 || (among && parseFloat(style.fontSize) < 2)) return false;
  if (alphaOf(style.color) >= 0.05 || place.element instanceof SVGElement) return true;
  for (let at = place; at.style; at = at.parent) if (at.style.backgroundClip.includes("text")) return true;
  return style.textShadow !== "none" || parseFloat(style.webkitTextStrokeWidth) > 0 || alphaOf(style.webkitTextFillColor) >= 0.05;
}

// The words of a text node that lie within a box.
function wordsInside(node, reach) {
  const words = [...node.data.matchAll(/\S{1,30}/g)];
  const isInside = (word) => {
    range.setStart(node, word.index);
    range.setEnd(node, word.index + word[0].length);
    const box = range.getBoundingClientRect();
    const seen = overlap(box, reach);
    return seen.right - seen.left >= Math.min(box.width / 2, 30) && seen.bottom - seen.top >= Math.min(box.height / 2, 10);
  };
  if (!words.length) return node.data;
  const [first, last] = [isInside(words[0]), isInside(words.at(-1))];
  if (first === last) return first ? node.data : words.slice(0, 200).filter(isInside).join(" ");
  let [low, high] = [0, words.length - 1];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (isInside(words[middle]) === first) low = middle;
    else high = middle;
  }
  return first ? node.data.slice(0, words[high].index) : node.data.slice(words[high].index);
}

function seenPieces({ pieces, box, place }) {
  const inked = pieces.filter((piece) => hasInk(piece.place, pieces.length > 1));
  if (place.reach === EVERYWHERE || encloses(place.reach, box)) return inked;
  return isTiny(overlap(box, place.reach)) ? [] : inked.map((piece) => ({ ...piece, text: wordsInside(piece.node, place.reach) }));
}

function areCents(piece, before) {
  const raised = () => sizeOf(piece) < 0.9 * sizeOf(before) || /super|top/.test(piece.place.style.verticalAlign);
  return /^\s*\d\d(?![\d.,])/.test(piece.text) && /(?<![.,]\d?)\d$/.test(before.text.trimEnd()) && raised();
}

// The cents of a price get their point. Other raised digits stay raised, so that they join no number.
function joinPieces(pieces) {
  if (pieces.length === 1) return tidyShown(pieces[0].text);
  const isPrice = pieces.some((piece) => /\p{Sc}|\b[A-Z]{3}\b/u.test(piece.text));
  return tidyShown(pieces.reduce((text, piece, index) => {
    if (!index || !areCents(piece, pieces[index - 1])) return text + piece.text;
    const raised = piece.text.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[digit]);
    return isPrice ? `${text.trimEnd()}.${piece.text.trimStart()}` : text + raised;
  }, ""));
}

function gapBetween(left, right) {
  if (left.place.gridCell !== right.place.gridCell || left.place.control !== right.place.control) return Infinity;
  const sameLine = Math.min(left.box.bottom, right.box.bottom) - Math.max(left.box.top, right.box.top) > 2;
  return sameLine ? Math.abs(right.box.left - left.box.right) / Math.max(left.box.bottom - left.box.top, right.box.bottom - right.box.top) : Infinity;
}

// Whether a text goes on with the amount that `head` begins, as in <i>-</i><i>$</i><b>19</b><sup>99</sup>.
function continuesAmount(head, item, previous, beforeHead) {
  const gap = head.label.length < 20 && item.label.length < 20 ? gapBetween(previous, item) : Infinity;
  if (gap > 0.4 || isStruck(item.seen[0]) !== isStruck(head.seen.at(-1))) return false;
  const begun = joinPieces(head.seen);
  if (/^[-−–(]? ?([A-Z]{0,3}\p{Sc})?$/u.test(begun)) {
    const setsApart = gap > 0.1 && /^[-–]$/.test(begun) && beforeHead && gapBetween(beforeHead, head) < 0.6 && !beforeHead.label.endsWith(":");
    return !setsApart && /^([A-Z]{0,3}\p{Sc}|\d)/u.test(item.label);
  }
  if (!/^[-−–(]? ?[A-Z]{0,3}\p{Sc}? ?\d[\d.,\s]*$/u.test(begun)) return false;
  const unit = /^[kKM%)]$/.test(item.label) || (/^\p{Sc}$/u.test(item.label) && !/\p{Sc}/u.test(begun));
  const decimals = /^[.,](\d+ ?\p{Sc}?)?$/u.test(item.label) || (/[.,]$/.test(begun) && /^\d\d$/.test(item.label) && gap < 0.1);
  return unit || decimals || (/^\d\d ?\p{Sc}?$/u.test(item.label) && areCents(item.seen[0], head.seen.at(-1)));
}

function captionText(item) {
  const isSeen = (element) => !element.getClientRects().length ? getComputedStyle(element).display === "contents"
    : element.checkVisibility({ opacityProperty: true, visibilityProperty: true })
      && !(isTiny(element.getBoundingClientRect()) && getComputedStyle(element).overflow !== "visible");
  const seen = tidyShown(item.captions.map((caption) => textOf(caption, isSeen)).join(" "));
  return item.captioned || !seen ? seen : item.label.includes(seen) ? item.label : `${item.label} ${seen}`;
}

const readRuns = (runs) => runs.map(joinPieces).filter(Boolean).join(" ");
const isStruckFigure = (piece) => /\d/.test(piece.text) && isStruck(piece);

// Sets `shown`, `unseen` and `unstruck`. A control with no words to be seen keeps its name, as an icon does.
function readItems(items) {
  const texts = items.filter((item) => item.pieces && (item.seen = seenPieces(item)).length);
  for (let index = 1, head = 0; index < texts.length; index++) {
    if (continuesAmount(texts[head], texts[index], texts[index - 1], texts[head - 1])) {
      texts[head].seen.push(...texts[index].seen.splice(0));
    } else head = index;
  }
  for (const item of items) {
    if (item.dropped) continue;
    const { pieces, place } = item;
    const runs = pieces ? [item.seen] : item.texts && (item.label === item.text || item.label === item.text.replace(CARET, "")) ? item.texts.map((text) => text.seen) : [];
    const text = item.captions?.length ? captionText(item) : runs.length === 1 ? joinPieces(runs[0]) : readRuns(runs);
    const outOfReach = place.ownReach !== EVERYWHERE && isTiny(overlap(item.box, place.ownReach));
    item.unseen = !pieces && !item.proxy && (place.opacity < 0.05 || outOfReach);
    item.shown = text || (pieces ? "" : item.label);
    if (runs.some((run) => run.some(isStruckFigure))) item.unstruck = readRuns(runs.map((run) => run.filter((piece) => !isStruck(piece))));
  }
}
