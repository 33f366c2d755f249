// Adds filtering and sorting to each table. The page is complete without this script, since Jenkins blocks scripts.
// @ts-check
"use strict";

/** @typedef {{cells: string[], text?: string, element?: HTMLTableRowElement}} Row */
/** @typedef {{kind: string, label: string, heading: HTMLTableCellElement}} Column */

const rowsPerStep = 200;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 */
function make(tag, properties = {}) {
  return Object.assign(document.createElement(tag), properties);
}

/**
 * Parses the further rows of a long table, which the page stores as tab-separated text. An empty field repeats the
 * cell above, and a single space means an empty cell.
 * @param {string} text
 * @returns {Row[]}
 */
function parseRows(text) {
  /** @type {string[]} */
  let above = [];
  return text.split("\n").slice(0, -1).map(line => {
    above = line.split("\t").map((cell, i) => cell === "" ? above[i] : cell === " " ? "" : cell);
    return {cells: above};
  });
}

/**
 * Builds a row element with the same markup as the rows that table.cpp writes.
 * @param {string[]} cells
 * @param {Column[]} columns
 */
function makeRow(cells, columns) {
  const row = make("tr");
  columns.forEach(({kind, label}, i) => {
    const cell = row.appendChild(make("td", {className: kind}));
    cell.dataset.label = label;
    if (kind === "share") cell.style.setProperty("--share", cells[i]);
    if (kind === "state") cell.appendChild(make("span", {className: "status", textContent: cells[i]})).dataset.status = cells[i];
    else if (cells[i]) cell.append(...cells[i].split(/(?<=\/|\.(?=[A-Z]))/).flatMap(part => [part, make("wbr")]));
  });
  return row;
}

/**
 * Returns the function that compares two cells of the column. In a numeric column, an empty cell sorts lowest.
 * @param {Column} column
 * @returns {(a: string, b: string) => number}
 */
function comparisonFor({kind}) {
  if (kind === "number" || kind === "share") return (a, b) => parseFloat(a || "-1") - parseFloat(b || "-1");
  return new Intl.Collator(undefined, {numeric: true}).compare;
}

/**
 * @param {Column[]} columns
 * @param {Row[]} rows
 * @param {() => void} onSort
 */
function addSorting(columns, rows, onSort) {
  columns.forEach((column, i) => {
    const button = make("button", {textContent: column.label, title: `Sort by ${column.label}`});
    column.heading.replaceChildren(button);
    button.addEventListener("click", () => {
      const direction = column.heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
      for (const {heading} of columns) heading.removeAttribute("aria-sort");
      column.heading.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
      const compare = comparisonFor(column);
      rows.sort((a, b) => direction * compare(a.cells[i], b.cells[i]));
      onSort();
    });
  });
}

/**
 * @param {Element} bar
 * @param {string} title
 * @param {Row[]} rows
 * @param {number} statusColumn
 * @returns {() => Row[]} A function that returns the rows which match the search text and the chosen status.
 */
function addFilter(bar, title, rows, statusColumn) {
  const statuses = statusColumn < 0 ? [] : [...new Set(rows.map(row => row.cells[statusColumn]))];
  const search = make("input", {type: "search", placeholder: "Filter", ariaLabel: `Filter ${title}`});
  const choice = make("select", {hidden: statuses.length < 2, ariaLabel: `Status of ${title}`});
  choice.append(new Option("Any status", ""), ...statuses.map(status => new Option(status)));
  if (statuses.length > 1 || rows.length > 10) bar.appendChild(make("div", {className: "controls"})).append(search, choice);
  return () => {
    const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
    return rows.filter(row => (!choice.value || row.cells[statusColumn] === choice.value) &&
      words.every(word => (row.text ??= row.cells.join(" ").toLowerCase()).includes(word)));
  };
}

/** @param {HTMLTableElement} table */
function enhance(table) {
  const frame = /** @type {HTMLElement} */ (table.parentElement);
  const section = /** @type {HTMLElement} */ (frame.parentElement);
  const bar = section.children[0];
  const body = table.tBodies[0];
  const columns = [...table.rows[0].cells].map(heading => ({kind: heading.className, label: heading.textContent ?? "", heading}));
  const others = section.querySelector(".more");
  /** @type {Row[]} */
  const rows = [...body.rows].map(element => ({element, cells: [...element.cells].map(cell => cell.textContent ?? "")}));
  for (const row of parseRows(others?.querySelector("pre")?.textContent ?? "")) rows.push(row);
  others?.remove();
  if (rows.length < 2) return;

  const admitted = addFilter(bar, (frame.ariaLabel ?? "").toLowerCase(), rows, columns.findIndex(({kind}) => kind === "state"));
  const more = frame.appendChild(make("button", {className: "more-rows"}));
  /** @param {number} most */
  const show = (most = rowsPerStep) => {
    const wanted = admitted();
    body.replaceChildren(...wanted.slice(0, most).map(row => row.element ??= makeRow(row.cells, columns)));
    more.hidden = wanted.length <= most;
    more.textContent = `Show ${Math.min(rowsPerStep, wanted.length - most)} more of ${wanted.length - most}`;
    bar.getElementsByTagName("output")[0].value = wanted.length === rows.length ? `${rows.length}` : `${wanted.length} of ${rows.length}`;
  };
  addSorting(columns, rows, show);
  more.addEventListener("click", () => show(body.rows.length + rowsPerStep));
  bar.addEventListener("input", () => show());
  // Apply the filter again on `pageshow`. After the Back button, browsers restore the controls' values only at that
  // point, and fire no input event.
  addEventListener("pageshow", () => setTimeout(() => show()));
  show();
}

for (const table of document.querySelectorAll("table")) enhance(table);
