import { ask, submit } from "./dialog.js";
import { h } from "./dom.js";
import { say } from "./feedback.js";
import { host } from "./host.js";
import { copy } from "./status.js";
import { isolated, t } from "./text.js";
import { field } from "./widgets.js";

/** @typedef {{task: string} | {scope: string}} Scope */

const FORMATS = {
  markdown: t("formatMarkdown"),
  json: t("formatJson"),
  csv: t("formatCsv"),
  bookmarks: t("formatBookmarks"),
  onetab: t("formatOneTab"),
  tsm: t("formatTsm"),
  time: t("formatTime"),
  trace: t("formatTrace"),
};

/** @param {string} name @param {string[][]} options Each a value and its label. */
const select = (name, options) =>
  h("select", { name }, ...options.map(([value, label]) => h("option", { value }, label)));

/**
 * Asks what to export and how, then downloads or copies it.
 * @param {import("./host.js").TaskLabel} [task] Offered beside the open tasks and all tasks.
 * @param {"task" | "open" | "all"} [preferred]
 */
export async function exportTasks(task, preferred = "task") {
  const scopes = select("scope", [
    ...(task ? [["task", task.name]] : []),
    ["open", t("openTasks")],
    ["all", t("allTasks")],
  ]);
  scopes.value = preferred;
  const formats = select("format", Object.entries(FORMATS));
  const answers = await ask(
    t("exportTitle"),
    [field(t("exportScope"), scopes), field(t("exportFormat"), formats)],
    [submit(t("download")), h("button", { value: "copy" }, t("copyAsMarkdown"))],
  );
  if (!answers) return;
  const scope = task && scopes.value === "task" ? { task: task.id } : { scope: scopes.value };
  await (answers.get("choice") === "copy" ? copyAsMarkdown(scope) : download(formats.value, scope));
}

/** @param {Scope} scope */
export async function copyAsMarkdown(scope) {
  await copy((await host("export", { format: "markdown", ...scope })).text);
}

/** @param {string} format @param {Scope} scope */
export async function download(format, scope) {
  say(t("exporting"));
  const { filename, mime, text } = await host("export", { format, ...scope });
  // The address is released with the page: revoking it sooner would cut off a slow save.
  const href = URL.createObjectURL(new Blob([text], { type: mime }));
  h("a", { href, download: filename }).click();
  say(t("exported", isolated(filename)));
}
