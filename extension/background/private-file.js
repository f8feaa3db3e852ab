/**
 * A JSON file in the extension's own file system. `storage.local` keeps old values in its log;
 * here, what is overwritten is gone.
 */
export class PrivateFile {
  #name;
  #wanted = "";
  #written = "";
  #writing = Promise.resolve();

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
  }

  /** @returns {Promise<any>} Undefined if the file is new or unreadable. */
  async read() {
    try {
      this.#written = await (await (await this.#handle()).getFile()).text();
      return JSON.parse(this.#written);
    } catch {
      return undefined;
    }
  }

  /**
   * Replaces the file as a whole. Of several writes that are waiting, only the last is made.
   * @param {unknown} value
   */
  write(value) {
    this.#wanted = JSON.stringify(value);
    // On a full disk the value lives on in memory, and the next write tries again.
    this.#writing = this.#writing.then(() => this.#catchUp()).catch(console.warn);
    return this.#writing;
  }

  async #catchUp() {
    const text = this.#wanted;
    if (text === this.#written) return;
    const stream = await (await this.#handle()).createWritable();
    await stream.write(text);
    await stream.close();
    this.#written = text;
  }

  async #handle() {
    return (await navigator.storage.getDirectory()).getFileHandle(this.#name, { create: true });
  }
}
