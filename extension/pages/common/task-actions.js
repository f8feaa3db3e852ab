import { call } from "../../shared/client.js";
import { ask, submit } from "./dialog.js";
import { h } from "./dom.js";
import { copyAsMarkdown, exportTasks } from "./export.js";
import { say } from "./feedback.js";
import { changing, decide } from "./host.js";
import { pickTask } from "./picker.js";
import { isolated, t, titleOf } from "./text.js";
import { field, name } from "./widgets.js";

/** @typedef {import("./host.js").TaskLabel} TaskLabel */
/** @typedef {import("./host.js").Link} Link */

const COLORS = {
  grey: t("colorGrey"),
  blue: t("colorBlue"),
  red: t("colorRed"),
  yellow: t("colorYellow"),
  green: t("colorGreen"),
  pink: t("colorPink"),
  purple: t("colorPurple"),
  cyan: t("colorCyan"),
  orange: t("colorOrange"),
};

/**
 * What can be done with a task, in the popup and on the dashboard alike.
 * @param {TaskLabel & {grouped: boolean}} task
 * @param {Link[]} pages Those on show, from which a split chooses.
 * @returns {import("./widgets.js").Items}
 */
export function taskItems(task, pages) {
  const edit = (/** @type {object} */ change) => decide({ kind: "edit", task: task.id, ...change });
  return [
    [t("editTask"), () => editTask(task)],
    [task.kept ? t("stopKeeping") : t("keep"), () => edit({ kept: !task.kept })],
    !task.grouped && [t("groupAgain"), () => edit({ grouped: true })],
    [t("mergeInto"), () => mergeTask(task)],
    pages.length > 1 && [t("split"), () => splitTask(task, pages)],
    [t("copyAsMarkdown"), () => copyAsMarkdown({ task: task.id })],
    [t("export"), () => exportTasks(task)],
  ];
}

/** @param {TaskLabel} task */
export async function putAway(task) {
  await changing(call("putAway", { task: task.id }));
  say(t("wasPutAway", isolated(task.name)));
}

/** @param {TaskLabel} task */
export const resume = (task) => changing(call("resume", { task: task.id }));

/** @param {object} props */
const nameInput = (props) =>
  h("input", { name: "name", maxlength: 100, dir: "auto", autocomplete: "off", ...props });

/** @param {TaskLabel} task */
async function editTask(task) {
  const input = nameInput({ value: task.name, required: true, pattern: ".*\\S.*" });
  input.select();
  const swatches = Object.entries(COLORS).map(([value, label]) =>
    h("input", {
      type: "radio",
      name: "color",
      value,
      checked: value === task.color,
      title: label,
      "aria-label": label,
      "data-color": value,
    }),
  );
  const colors = h("fieldset", { class: "swatches" }, h("legend", {}, t("color")), ...swatches);
  const answers = await ask(t("editTitle"), [field(t("name"), input), colors], [submit(t("save"))]);
  if (!answers) return;
  // Sending an unchanged name would freeze it as the user's own.
  const [newName, color] = [input.value.trim(), answers.get("color")];
  const changes = {
    ...(newName !== task.name && { name: newName }),
    ...(color !== task.color && { color }),
  };
  if (Object.keys(changes).length > 0) await decide({ kind: "edit", task: task.id, ...changes });
}

/** @param {TaskLabel} task */
async function mergeTask(task) {
  const into = await pickTask(t("mergeTitle", isolated(task.name)), { except: task.id });
  if (!into) return;
  await decide({ kind: "merge", task: task.id, into: into.task });
  say(t("merged"));
}

/** @param {TaskLabel} task @param {Link[]} pages */
async function splitTask(task, pages) {
  const boxes = pages.map(({ url }) => h("input", { type: "checkbox", name: "url", value: url }));
  const rows = pages.map((page, i) => h("label", { class: "row" }, boxes[i], name(titleOf(page))));
  const confirm = submit(t("splitOff"));
  const update = () => (confirm.disabled = !boxes.some((box) => box.checked));
  update();
  const input = nameInput({ placeholder: t("automaticName") });
  const legend = h("legend", {}, t("splitPages"));
  const answers = await ask(
    t("splitTitle", isolated(task.name)),
    [
      h("fieldset", { change: update }, legend, h("div", { class: "choices" }, ...rows)),
      field(t("newTaskName"), input),
    ],
    [confirm],
  );
  if (!answers) return;
  const urls = answers.getAll("url");
  await decide({ kind: "move", urls, task: "new", name: input.value.trim() || undefined });
}
