/** Why Python did not start or answer. The status element has a message for each reason. */
export class Failure extends Error {
  /**
   * @param {"file" | "browser" | "policy" | "download" | "crash"} reason
   * @param {unknown} [detail]
   */
  constructor(reason, detail = "") {
    super(`Python failed (${reason}) ${detail}`);
    this.reason = reason;
  }
}
