import { call } from "../../shared/client.js";

document.getElementById("start")?.addEventListener("click", () => call("start", { learnHistory: false, fetch: false }));
