// Import, export and forgetting.

import { call } from "../../shared/client.js";
import { byId, inputById } from "../common/dom.js";
import { download, exportTasks } from "../common/export.js";
import { attempt, onSubmit } from "../common/feedback.js";
import { forget, forgetSite } from "../common/forget.js";
import { changing, host } from "../common/host.js";
import { count, t } from "../common/text.js";
import { button } from "../common/widgets.js";
import { seconds } from "./days.js";

/** A browser passes on 64 MiB at most, and base64 adds a third. */
const MOST_MEGABYTES = 45;

const importButtons = [
  button(t("chooseFile"), () => byId("file").click()),
  button(t("learnHistory"), () => runImport(() => call("learnHistory"))),
];

/** @param {() => Promise<import("../common/host.js").Results["import"]>} run */
async function runImport(run) {
  byId("imported").textContent = "";
  setBusy(true);
  const { tasks, pages, visits } = await changing(run()).finally(() => setBusy(false));
  byId("imported").textContent =
    tasks + pages + visits > 0
      ? t("imported", count("tasks", tasks), count("pages", pages), count("visits", visits))
      : t("nothingNew");
}

/** @param {boolean} busy */
function setBusy(busy) {
  byId("importing").hidden = !busy;
  for (const control of importButtons) control.disabled = busy;
}

/** @param {File} file */
async function importFile(file) {
  if (file.size > MOST_MEGABYTES * 1e6) throw new Error(t("fileTooLarge", `${MOST_MEGABYTES}`));
  return host("import", { name: file.name, data: await base64(file) });
}

/** @param {File} file @returns {Promise<string>} */
const base64 = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });

function forgetRange() {
  const [from, until] = ["from", "until"].map((id) => new Date(inputById(id).value));
  if (from > until) throw new Error(t("backwardRange"));
  const times = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  // The fields count in minutes, and the last minute is included.
  const range = { start: seconds(from), end: seconds(until) + 60 };
  const question = t("forgetQuestion", times.formatRange(from, until));
  return forget(range, question, t("forgetRangeConsequence"));
}

byId("import-buttons").append(...importButtons);
byId("file").addEventListener("change", () => {
  const file = inputById("file").files?.[0];
  // Cleared, or choosing the same file again would not be a change.
  inputById("file").value = "";
  if (file) attempt(() => runImport(() => importFile(file)));
});

byId("export-buttons").append(
  button(t("exportTasks"), () => exportTasks(undefined, "all")),
  button(t("formatTime"), () => download("time", { scope: "all" })),
  button(t("formatTrace"), () => download("trace", { scope: "all" })),
);

onSubmit("forget-site", () => forgetSite(inputById("site").value.trim()));
onSubmit("forget-range", forgetRange);
byId("forget-all").addEventListener("click", () =>
  attempt(() => forget({ all: true }, t("forgetAllQuestion"), t("forgetAllConsequence"))),
);
