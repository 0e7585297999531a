// Places each cell in its table, grid or list of terms, and finds the headers of its row and column.

const GRID = '[role="table"], [role$="grid"]';
const TICK = '[type="checkbox"], [type="radio"], [role="checkbox"]';
const ENTRY = `select, textarea, input:not([type="hidden"], [type="submit"], [type="button"], ${TICK})`;

// Each row as its cells. A grid may draw one row in several pieces, and in any order.
function rowsOf(table) {
  if (table.localName === "table") return [...table.rows].map((row) => [...row.cells]);
  const rows = [];
  if (table.localName === "dl") {
    for (const cell of table.querySelectorAll(":scope > :is(dt, dd), :scope > div > :is(dt, dd)")) {
      if (cell.localName === "dt" || !rows.length) rows.push([]);
      rows.at(-1).push(cell);
    }
    return rows;
  }
  const numbered = new Map();
  const columnOf = (cell) => Number(cell.getAttribute("aria-colindex"));
  [...table.querySelectorAll('[role="row"]')].forEach((row, index) => {
    const number = Number(row.getAttribute("aria-rowindex")) || -1e6 + index;
    const cells = [...row.querySelectorAll("[role]")].filter((cell) => CELL_ROLES.has(cell.getAttribute("role")));
    numbered.set(number, [...(numbered.get(number) ?? []), ...cells].sort((a, b) => columnOf(a) - columnOf(b)));
  });
  return [...numbered].sort(([a], [b]) => a - b).map(([, cells]) => cells);
}

// A table whose body scrolls keeps its header in another table, just above.
function detachedHeaders(table) {
  for (let holder = table.parentElement, up = 0; holder && up < 6; holder = holder.parentElement, up++) {
    const first = holder.querySelector("table");
    if (first !== table) return first?.tHead && first.rows.length === first.tHead.rows.length ? [...first.rows[first.rows.length - 1].cells].map(headerText) : [];
  }
  return [];
}

const cellText = (cell) => tidy(cell.firstElementChild?.firstElementChild || cell.childElementCount > 1 || cell.querySelector("select, textarea, button") ? textWithin(cell) : cell.textContent).slice(0, 80);

// What a header has beside its name: its rank among the columns that the rows are sorted by, the word that an icon font
// draws as an arrow, or words that are hidden or only for a screen reader.
function isBesideName(part, cell) {
  const text = tidy(part.textContent);
  if (!text) return false;
  const isRank = /^\W*\d\d?\W*$/.test(text) && /sort|order|priority|badge/i.test(`${part.getAttribute("class")} ${part.title} ${part.ariaLabel}`);
  const isIcon = /^[a-z_]+$/.test(text) && /\bmaterial-(icons|symbols)/.test(part.getAttribute("class"));
  const isUnseen = () => cell.checkVisibility() && getComputedStyle(part).display !== "contents" && isTiny(boxOf(part)) && !part.childElementCount;
  return isRank || isIcon || isUnseen();
}

// Undefined unless the header has such things.
function bareName(cell) {
  const asides = [...cell.querySelectorAll(":not(option, optgroup)")].slice(0, 30).filter((part) => isBesideName(part, cell));
  const name = asides.length ? tidy(textOf(cell, (part) => !asides.includes(part), cell.querySelector(ENTRY) ? CONTROLS : FIELDS)) : "";
  return hasWords(name) ? name.slice(0, 80) : undefined;
}

const headerText = (cell) => bareName(cell) ?? (cellText(cell) || (cell.querySelector(ENTRY) ? "" : tidy(cell.textContent).slice(0, 80)));
const holdsField = (cell) => Boolean(cell.querySelector(`${ENTRY}, ${TICK}`));

// Outside a <thead>, a first row of <th>s heads the columns, unless they are the labels of the fields beside them.
const isHeaderRow = (cells, row) => cells[0]?.parentElement.parentElement?.localName === "thead"
  || (row === 0 && cells.findLast((cell) => cell.textContent.trim())?.localName === "th" && !cells.some((cell) => cell.localName === "td" && cell.querySelector(ENTRY)));

// A row of plain words may name the fields below it without being marked as a header.
const isCaptionRow = (cells, row) => (row === 0 || cells.every((cell) => cell.localName === "th"))
  && cells.filter((cell) => cell.textContent.trim()).length > 1 && !cells.some(holdsField);

function rowHeaderOf(cells) {
  const stated = cells.find((cell) => cell.localName === "th" || cell.localName === "dt" || cell.role === "rowheader");
  for (const cell of stated ? [stated, ...cells] : cells) {
    const text = cellText(cell);
    if (cell === stated ? text : /\p{L}/u.test(text) && cell.querySelectorAll(TICK).length < 2) return text;
  }
  return cells.length ? cellText(cells[0]) : "";
}

// `at` is [table, row, column, whether it names its column, whether another follows]. Columns count the cells that span several.
function cellOf(cell, grids) {
  if (grids.cells.has(cell)) return grids.cells.get(cell);
  grids.cells.set(cell, undefined);
  const table = closest(cell, /^d[td]$/.test(cell.localName) ? "dl" : /^t[dh]$/.test(cell.localName) ? "table" : GRID);
  const isTable = table?.localName === "table";
  const headers = isTable && !table.tHead ? detachedHeaders(table) : [];
  const captions = [...headers]; // by column, what a field there is called
  const freeFrom = []; // by column, the first row that no cell above reaches into
  (table ? rowsOf(table) : []).forEach((cells, row) => {
    const heads = isHeaderRow(cells, row);
    const names = isTable && isCaptionRow(cells, row);
    const rowHeader = heads ? "" : rowHeaderOf(cells);
    let column = 0;
    for (const one of cells) {
      while (freeFrom[column] > row) column++;
      const isHeader = heads || (!isTable && one.getAttribute("role") === "columnheader");
      const at = [grids.count, row, column, isHeader, one !== cells.at(-1)];
      grids.cells.set(one, isHeader ? { at, name: bareName(one) } : { at, rowHeader, columnHeader: headers[column], caption: captions[column], cells });
      for (const end = column + (one.colSpan ?? 1); column < end; column++) {
        freeFrom[column] = row + (one.rowSpan ?? 1);
        if (isHeader) headers[column] = headerText(one) || headers[column];
        if (isHeader || names) captions[column] = one.querySelector(TICK) ? "" : headerText(one) || pictureName(one) || captions[column];
      }
    }
  });
  grids.count++;
  return grids.cells.get(cell);
}
