import { watch } from "../../shared/client.js";
import { byId } from "../common/dom.js";
import { reporting } from "../common/feedback.js";
import { onStoreChange } from "../common/host.js";
import { isReady, showProgress, showStatus } from "../common/status.js";
import { localize } from "../common/text.js";
import "./data.js";
import { loadTasks, noteOpenTasks } from "./tasks.js";
import { loadTime } from "./time.js";

/** Each view, and how it loads. @type {Record<string, (() => Promise<void>) | null>} */
const VIEWS = { tasks: loadTasks, time: loadTime, data: null };

let ready = false;
let outline = "";

function refresh() {
  const chosen = Object.keys(VIEWS).find((view) => location.hash === `#${view}`) ?? "tasks";
  for (const view of Object.keys(VIEWS)) {
    byId(`${view}-view`).hidden = !ready || view !== chosen;
    const link = /** @type {Element} */ (document.querySelector(`nav [href="#${view}"]`));
    link.ariaCurrent = view === chosen ? "page" : null;
  }
  // A dashboard left open behind other tabs costs the host nothing.
  if (ready && !document.hidden) reporting(() => VIEWS[chosen]?.());
}

localize();
onStoreChange(refresh);
addEventListener("hashchange", refresh);
document.addEventListener("visibilitychange", refresh);

watch((state) => {
  showStatus(state);
  showProgress(state.progress);
  noteOpenTasks(state.tasks.map((task) => task.id));
  ready = isReady(state);
  const tasks = state.tasks.map(({ tabs, ...task }) => [task, tabs.length]);
  const next = JSON.stringify([ready, tasks, state.progress === null]);
  if (next !== outline) refresh();
  outline = next;
});
