import { call, watch } from "../../shared/client.js";
import { byId, inputById, render } from "../common/dom.js";
import { attempt } from "../common/feedback.js";
import { hostTrouble, showProgress } from "../common/status.js";
import { localize } from "../common/text.js";

localize();

watch(({ started, host, progress }) => {
  const justStarted = started && !byId("consent").hidden;
  render(byId("status"), host, () => [hostTrouble(host)]);
  byId("consent").hidden = started;
  byId("started").hidden = !started;
  byId("learning").hidden = !progress;
  showProgress(progress);
  if (justStarted) byId("started").focus();
});

byId("start").addEventListener("click", () => {
  const choices = { learnHistory: inputById("learn").checked, fetch: inputById("fetch").checked };
  attempt(() => call("start", choices));
});
