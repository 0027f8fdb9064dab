/** The request loop of a page that takes files. Only an answer to the latest input is used. */

let version = 0;
let queue = Promise.resolve();

/** Whatever has been asked so far will get no answer, since the input has changed. */
export function dropRequests() {
  version += 1;
}

/**
 * Asks once the earlier requests are through. A slow step can check that its input `isLatest`.
 * @template Answer
 * @param {(isLatest: () => boolean) => Promise<Answer>} ask
 * @param {(answer: Answer, isLatest: () => boolean) => unknown} use
 * @param {() => void} failed
 */
export function queueRequest(ask, use, failed) {
  const asked = version;
  const isLatest = () => asked === version;
  queue = queue.then(async () => {
    try {
      if (!isLatest()) return;
      const answer = await ask(isLatest);
      if (isLatest()) await use(answer, isLatest);
    } catch (error) {
      // Python's own element explains its failures, and offers to try again.
      if (!(error instanceof Error && "reason" in error)) console.error(error);
      if (isLatest()) failed();
    }
  });
}
