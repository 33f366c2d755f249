// Adds the filters. The page is complete without it, as under Jenkins, which blocks scripts.
"use strict";

function addFilter(section) {
  const rows = [...section.querySelectorAll("tbody tr")].map(element => ({
    element,
    text: [...element.cells].map(cell => cell.textContent).join(" ").toLowerCase(),
    status: element.querySelector(".status")?.textContent,
  }));
  const statuses = [...new Set(rows.map(row => row.status).filter(Boolean))];
  if (statuses.length === 0 && rows.length <= 10) return;

  const title = section.querySelector(".rows").getAttribute("aria-label").toLowerCase();
  const search = Object.assign(document.createElement("input"), {type: "search", placeholder: "Filter"});
  search.setAttribute("aria-label", `Filter ${title}`);
  const choice = document.createElement("select");
  choice.setAttribute("aria-label", `Status of ${title}`);
  choice.append(new Option("Any status", ""), ...statuses.map(status => new Option(status)));
  choice.hidden = statuses.length === 0;

  const controls = Object.assign(document.createElement("div"), {className: "controls"});
  controls.append(search, choice);
  const apply = () => {
    const words = search.value.toLowerCase().split(/\s+/);
    let shown = 0;
    for (const row of rows) {
      const wanted = (!choice.value || row.status === choice.value) && words.every(word => row.text.includes(word));
      row.element.hidden = !wanted;
      shown += wanted;
    }
    section.querySelector("output").value = shown === rows.length ? shown : `${shown} of ${rows.length}`;
  };
  controls.addEventListener("input", apply);
  // After Back, a browser puts the controls' values back with no event, and only once the page shows.
  addEventListener("pageshow", () => setTimeout(apply));
  section.querySelector(".bar").append(controls);
}

for (const table of document.querySelectorAll(".rows")) addFilter(table.parentElement);
