import { byId, h, inputById, render } from "../common/dom.js";
import { onSubmit, reporting } from "../common/feedback.js";
import { forgetSite } from "../common/forget.js";
import { host, latest } from "../common/host.js";
import { pickTask } from "../common/picker.js";
import { t } from "../common/text.js";
import { button, dot, iconButton, meta, name } from "../common/widgets.js";
import { save } from "./save.js";

/** @type {import("../../shared/types.js").Settings} */
let settings;

/** @param {typeof settings} next */
export function showSites(next) {
  const rulesChanged = JSON.stringify(settings?.siteRules) !== JSON.stringify(next.siteRules);
  settings = next;
  render(byId("excluded"), next.excludedSites, () => next.excludedSites.map(excludedRow));
  if (rulesChanged) reporting(loadRules);
}

/** @param {string} site */
function excludedRow(site) {
  const remove = () => save({ excludedSites: settings.excludedSites.filter((s) => s !== site) });
  return h(
    "li",
    {},
    name(site),
    h(
      "span",
      { class: "line" },
      button(t("forgetRecorded"), () => forgetSite(site), { "data-key": `forget:${site}` }),
      iconButton("close", t("recordAgain", site), remove),
    ),
  );
}

const loadRules = latest(
  () => host("tasks", { ids: Object.values(settings.siteRules) }),
  ({ tasks }) => {
    const rules = Object.entries(settings.siteRules);
    render(byId("rules"), [rules, tasks], () =>
      rules.map(([site, id]) =>
        ruleRow(
          site,
          tasks.find((task) => task.id === id),
        ),
      ),
    );
  },
);

/** @param {string} site @param {import("../common/host.js").Task} [task] */
function ruleRow(site, task) {
  const others = () => Object.entries(settings.siteRules).filter(([other]) => other !== site);
  return h(
    "li",
    {},
    name(site),
    meta("→"),
    dot(task?.color),
    name(task?.name ?? t("noTask")),
    iconButton("close", t("removeRule", site), () =>
      save({ siteRules: Object.fromEntries(others()) }),
    ),
  );
}

onSubmit("add-excluded", async () => {
  const input = inputById("excluded-site");
  await save({ excludedSites: [...settings.excludedSites, input.value] });
  input.value = "";
});

onSubmit("add-rule", async () => {
  const input = inputById("rule-site");
  const site = input.value.trim();
  const chosen = await pickTask(t("ruleTitle", site));
  if (!chosen) return;
  await save({ siteRules: { ...settings.siteRules, [site]: chosen.task } });
  input.value = "";
});
