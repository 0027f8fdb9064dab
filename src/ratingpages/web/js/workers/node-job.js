/** Runs guest/build_job.py under Node, on the files that site/runtime/node.py put in its folder. */

import { execute, startInterpreter } from "./interpreter.js";

async function main() {
  const { process } = /** @type {{process?: {exit(code: number): void}}} */ (globalThis);
  const nodeFiles = "node:fs";
  const { readFileSync: read, writeFileSync: write } = await import(nodeFiles);
  try {
    const wasm = await WebAssembly.compile(read("wasm"));
    const packs = { python: read("python"), libraries: read("libraries") };
    const python = await startInterpreter({ wasm, packs }, { PYTHONHASHSEED: "0" });
    python.FS.writeFile("/job", read("job"));
    execute(python, read("script", "utf8"));
    write("result", python.FS.readFile("/result"));
    process?.exit(0); // the glue holds a message port open, which would keep Node running
  } catch (error) {
    console.error(String(error));
    process?.exit(1);
  }
}

main();
