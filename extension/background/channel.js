import { Failure } from "../shared/failure.js";

const VERSION = 1;

/** The protocol's envelopes, over one native port: requests and their replies, notices, parts. */
export class Channel {
  #post;
  #onNotice;
  #lastId = 0;
  #parts = "";
  /** @type {Map<number, {resolve: (result: any) => void, reject: (error: Failure) => void}>} */
  #waiting = new Map();

  /**
   * @param {(message: object) => void} post
   * @param {(notice: any) => void} onNotice
   */
  constructor(post, onNotice) {
    this.#post = post;
    this.#onNotice = onNotice;
  }

  /**
   * @param {string} type
   * @param {object} [fields]
   * @returns {Promise<any>}
   */
  request(type, fields) {
    const id = ++this.#lastId;
    return new Promise((resolve, reject) => {
      this.#post({ ...fields, v: VERSION, id, type });
      this.#waiting.set(id, { resolve, reject });
    });
  }

  /** @param {any} message */
  receive(message) {
    if ("part" in message) return this.#receivePart(message);
    if (!("id" in message)) return this.#onNotice(message);
    const { id, result, error } = message;
    // An error with no id is about a request that the host could not read: any of those waiting.
    if (id === null) return this.fail(new Failure(error.code, error.message));
    if (error) this.#waiting.get(id)?.reject(new Failure(error.code, error.message));
    else this.#waiting.get(id)?.resolve(result);
    this.#waiting.delete(id);
  }

  /** @param {Failure} failure */
  fail(failure) {
    for (const { reject } of this.#waiting.values()) reject(failure);
    this.#waiting.clear();
  }

  /** @param {{part: string, more: boolean}} message */
  #receivePart({ part, more }) {
    const text = this.#parts + part;
    this.#parts = more ? text : "";
    if (!more) this.receive(JSON.parse(text));
  }
}
