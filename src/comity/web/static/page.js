// Start the page: its two tabs, and files dropped anywhere on it.

import { about } from "./server.js";
import { Workspace } from "./workspace.js";

const tabs = [...document.querySelectorAll("[role=tab]")];
const workspaces = tabs.map(
  (tab) => new Workspace(document.getElementById(tab.getAttribute("aria-controls"))),
);
let shown = 0;

function show(index) {
  shown = index;
  tabs.forEach((tab, position) => {
    tab.setAttribute("aria-selected", position === index);
    tab.tabIndex = position === index ? 0 : -1;
    workspaces[position].panel.hidden = position !== index;
  });
}

tabs.forEach((tab, index) => {
  tab.addEventListener("click", () => show(index));
  tab.addEventListener("keydown", ({ key }) => {
    const other = 1 - index;
    const next = { ArrowLeft: other, ArrowRight: other, Home: 0, End: 1 }[key];
    if (next === undefined) return;
    show(next);
    tabs[next].focus();
  });
});

// Left to itself, the browser would open a file that missed the drop zone, and lose the work.
for (const type of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dropping", type === "dragover");
    if (type === "drop") workspaces[shown].takeFiles(event.dataTransfer.files);
  });
}

about().then(
  (server) => workspaces.forEach((workspace) => workspace.offer(server)),
  (error) => workspaces[shown].complain(error),
);
