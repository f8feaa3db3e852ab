// Where pages were before a move or a merge, so that undo can take them back.

import { commit } from "./events.js";
import { request } from "./host.js";
import { bucket } from "./lists.js";
import { session } from "./state.js";

/** @import { Event, Origins, StoredTask } from "./types.js" */

/** Undo's memory is the browser's session storage, which is small. */
const MOST_PAGES = 1000;

/**
 * Commits a move or a merge.
 * @param {Event} event
 * @returns {Promise<Origins | undefined>} Undefined if there are too many pages to remember.
 */
export async function commitMove(event) {
  const { task, into, urls = [] } = event;
  const pages = await (into ? pagesOf(task) : located(urls));
  const ids = [...new Set([into, ...pages.map((page) => page.task)].filter(Boolean))];
  const { tasks } = await request("tasks", { ids });
  await commit(event);
  if (pages.length > MOST_PAGES) return undefined;
  const made = task === "new";
  const target = made ? (await located(urls.slice(0, 1)))[0]?.task : (into ?? task);
  return { pages, tasks, target, made, merged: Boolean(into) };
}

/**
 * Pages that have since been moved again, or forgotten, are left out.
 * @param {Origins} origins
 */
export async function takeBack({ pages, tasks, target, made, merged }) {
  const now = await (merged ? pagesOf(target, 1e6) : located(pages.map(({ url }) => url)));
  const still = new Set(now.filter(({ task }) => task === target).map(({ url }) => url));
  const back = pages.filter(({ url, task }) => still.has(url) && task !== target);
  if (!back.length) return;
  // A merge passes on the name and the mark to keep, and either would keep an emptied task alive.
  const former = tasks.find(({ id }) => id === target);
  if (made || merged) {
    const name = former?.named ? undefined : "";
    await commit({ kind: "edit", task: target, name, kept: former?.kept });
  }
  for (const [id, own] of bucket(back, (page) => page.task)) {
    const task = tasks.find((each) => each.id === id);
    await restore(
      own.map(({ url }) => url),
      task && (task.pages > 1 || task.named) ? task : undefined,
    );
  }
}

/**
 * @param {string[]} urls
 * @param {StoredTask | undefined} task It is made again if it went with its last page.
 */
async function restore(urls, task) {
  if (!task || (await request("tasks", { ids: [task.id] })).total) {
    return commit({ kind: "move", urls, task: task?.id ?? null });
  }
  const { name, named, color, kept, grouped } = task;
  await commit({ kind: "move", urls, task: "new", name: named ? name : undefined, color });
  const { task: successor } = await request("why", { url: urls[0] });
  await commit({ kind: "edit", task: successor, kept, grouped });
  succeed(task.id, successor);
}

/**
 * Has the groups and the earlier steps know a task by its new id.
 * @param {string} old
 * @param {string} id
 */
function succeed(old, id) {
  const owners = session.steps.flatMap(({ groups }) => Object.values(groups).map((g) => g.owner));
  const origins = session.steps.flatMap((step) => step.origins ?? []);
  const pages = origins.flatMap((each) => each.pages);
  for (const each of [...Object.values(session.owned), ...owners, ...pages]) {
    if (each.task === old) each.task = id;
  }
  for (const each of origins) if (each.target === old) each.target = id;
  for (const task of origins.flatMap((each) => each.tasks)) if (task.id === old) task.id = id;
}

/**
 * @param {string | null} task
 * @param {number} [limit]
 * @returns {Promise<Origins["pages"]>}
 */
async function pagesOf(task, limit = MOST_PAGES + 1) {
  const found = await request("pages", { task, limit }).catch(unlessMissing);
  return (found?.pages ?? []).map((/** @type {{url: string}} */ { url }) => ({ url, task }));
}

/**
 * @param {string[]} urls
 * @returns {Promise<Origins["pages"]>} Those that are recorded.
 */
async function located(urls) {
  const found = await Promise.all(urls.map((url) => request("why", { url }).catch(unlessMissing)));
  return urls.flatMap((url, at) => (found[at] ? { url, task: found[at].task } : []));
}

/** @param {{code: string}} failure */
function unlessMissing(failure) {
  if (failure.code !== "not_found") throw failure;
}
