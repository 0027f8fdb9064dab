/**
 * Unpacks files beside the page, which stays free for typing. Each file has a port of its own,
 * on which its bytes arrive and its content leaves in pieces. Null ends either, and text is an error.
 */

import { unpackXz } from "./xz.js";

addEventListener("message", async ({ data: size, ports: [port] }) => {
  const arriving = new ReadableStream({
    start(queue) {
      port.onmessage = ({ data }) => (data ? queue.enqueue(data) : queue.close());
    },
  }).getReader();
  try {
    for await (const piece of unpackXz(async () => (await arriving.read()).value, size)) {
      port.postMessage(piece, [piece.buffer]);
    }
    port.postMessage(null);
  } catch (error) {
    port.postMessage(String(error));
  }
});
postMessage({});
