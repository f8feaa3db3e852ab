import { api } from "../../shared/api.js";
import { call, watch } from "../../shared/client.js";
import { byId, render, walkWithArrows } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { isReady, openPage, showStatus } from "../common/status.js";
import { count, localize, t } from "../common/text.js";
import { button, iconButton } from "../common/widgets.js";
import { showOverview } from "./overview.js";

/** @param {import("../../shared/types.js").State} state */
function showControls(state) {
  const { started, paused, canUndo, pending } = state;
  const ready = isReady(state);
  const current = state.tasks.find((task) => task.id === state.current);
  render(
    byId("controls"),
    [ready, started, paused, canUndo, pending, current?.id, current?.name],
    () => [
      button(pending ? count("groupPending", pending) : t("menuGroupNow"), () => call("groupNow"), {
        class: "primary",
        disabled: !ready,
        "data-key": "group",
      }),
      control("undo", t("undo"), canUndo, () => call("undo")),
      control(paused ? "play" : "pause", paused ? t("unpause") : t("pause"), started, () =>
        call("pause", { paused: !paused }),
      ),
      iconButton("export", t("export"), () => exportOpen(current), {
        disabled: !ready,
        "data-key": "export",
      }),
    ],
  );
}

/**
 * @param {"undo" | "pause" | "play"} symbol
 * @param {string} label
 * @param {boolean} enabled
 * @param {() => unknown} action
 */
const control = (symbol, label, enabled, action) =>
  button([icon(symbol), label], action, {
    class: "quiet",
    disabled: !enabled,
    "data-key": symbol === "undo" ? "undo" : "pause",
  });

/** @param {import("../common/host.js").TaskLabel} [current] */
const exportOpen = async (current) =>
  (await import("../common/export.js")).exportTasks(current, "open");

watch((state) => {
  showStatus(state);
  showOverview(state);
  showControls(state);
  void import("./search.js").then(({ updateSearch }) => updateSearch(state));
});

localize();
walkWithArrows(document.body, "#query, main .row");
byId("links").append(
  iconButton("dashboard", t("menuDashboard"), () => openPage("dashboard")),
  iconButton("settings", t("settings"), () => api.runtime.openOptionsPage()),
);
