/**
 * Unpacks files beside the page, which stays free for typing. Each file has a port of its own,
 * on which its bytes arrive and its content leaves in pieces. Null ends either, and text is an error.
 */

/**
 * The build puts the library in front of this script. It unpacks one file after the other.
 * @type {{XzReadableStream: new (packed: ReadableStream) => ReadableStream<Uint8Array<ArrayBuffer>>}}
 */
const { XzReadableStream } = Reflect.get(self, "xz-decompress");

addEventListener("message", async ({ ports: [port] }) => {
  const arriving = new ReadableStream({
    start(queue) {
      port.onmessage = ({ data }) => (data ? queue.enqueue(data) : queue.close());
    },
  });
  try {
    const pieces = new XzReadableStream(arriving).getReader();
    for (let next = await pieces.read(); next.value; next = await pieces.read()) {
      port.postMessage(next.value, [next.value.buffer]);
    }
    port.postMessage(null);
  } catch (error) {
    port.postMessage(String(error));
  }
});
postMessage({});
