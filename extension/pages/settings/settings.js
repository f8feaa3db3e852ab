import { watch } from "../../shared/client.js";
import { confirmed } from "../common/dialog.js";
import { byId, h, inputById, render } from "../common/dom.js";
import { attempt } from "../common/feedback.js";
import { isReady, showStatus } from "../common/status.js";
import { count, localize, t } from "../common/text.js";
import { save } from "./save.js";
import "./shortcuts.js";
import { showSites } from "./site-lists.js";

const RETENTION_DAYS = [7, 30, 90, 365];

/** @type {import("../../shared/types.js").Settings} */
let settings;

function show() {
  inputById("automatic").checked = settings.automatic;
  inputById("suggest").checked = !settings.automatic;
  inputById("collapse").checked = settings.collapseOthers;
  inputById("granularity").valueAsNumber = settings.granularity;
  inputById("fetch").checked = settings.fetch;
  const choices = [...new Set([...RETENTION_DAYS, null, settings.retentionDays])];
  render(byId("retention"), choices, () =>
    choices.map((days) =>
      h("option", { value: days ?? "" }, days ? count("days", days) : t("forever")),
    ),
  );
  inputById("retention").value = String(settings.retentionDays ?? "");
}

/** @param {HTMLInputElement} select */
async function saveRetention(select) {
  const days = Number(select.value) || null;
  if (days && days < (settings.retentionDays ?? Infinity)) {
    const question = t("retentionQuestion", count("days", days));
    const consequence = `${t("retentionHelp")} ${t("cannotBeUndone")}`;
    if (!(await confirmed(question, consequence, t("forget")))) return;
  }
  await save({ retentionDays: days });
}

/** @type {Record<string, (input: HTMLInputElement) => Promise<void>>} */
const SAVERS = {
  automatic: () => save({ automatic: true }),
  suggest: () => save({ automatic: false }),
  collapse: (input) => save({ collapseOthers: input.checked }),
  granularity: (input) => save({ granularity: input.valueAsNumber }),
  fetch: (input) => save({ fetch: input.checked }),
  retention: saveRetention,
};

/** Changes on their way to the host, which an older state must not undo on screen. */
let saving = 0;

for (const [id, saver] of Object.entries(SAVERS)) {
  byId(id).addEventListener("change", async () => {
    saving += 1;
    await attempt(() => saver(inputById(id)));
    saving -= 1;
    // A change that failed or was cancelled springs back.
    if (!saving) show();
  });
}

localize();

watch((state) => {
  const changed = JSON.stringify(settings) !== JSON.stringify(state.settings);
  settings = state.settings;
  showStatus(state);
  byId("stored").hidden = !isReady(state);
  if (changed && !saving) show();
  if (isReady(state)) showSites(settings);
});
