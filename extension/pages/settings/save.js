import { call } from "../../shared/client.js";
import { say } from "../common/feedback.js";
import { t } from "../common/text.js";

/** @param {Partial<import("../../shared/types.js").Settings>} changes */
export async function save(changes) {
  await call("settings", { changes });
  say(t("saved"));
}
