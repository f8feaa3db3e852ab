import { api } from "../../shared/api.js";
import { byId, h, render } from "../common/dom.js";
import { attempt, reporting } from "../common/feedback.js";
import { t } from "../common/text.js";
import { meta } from "../common/widgets.js";

async function showShortcuts() {
  const commands = await api.commands.getAll();
  render(byId("shortcuts"), commands, () =>
    commands.map(({ description, shortcut }) =>
      h(
        "li",
        {},
        // Chromium leaves out the description of the command that opens the popup.
        description || t("commandOpenPopup"),
        shortcut ? h("kbd", {}, shortcut) : meta(t("noShortcut")),
      ),
    ),
  );
}

/** Shortcuts are the browser's to change, and each browser has its own way there. */
function openBrowserSettings() {
  const firefox = /** @type {{openShortcutSettings?: () => Promise<void>}} */ (api.commands);
  if (firefox.openShortcutSettings) return firefox.openShortcutSettings();
  return api.tabs.create({ url: "chrome://extensions/shortcuts" });
}

byId("change-shortcuts").addEventListener("click", () => attempt(openBrowserSettings));
addEventListener("focus", () => reporting(showShortcuts));
reporting(showShortcuts);
