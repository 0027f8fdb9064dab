/**
 * Starts Pyodide's CPython without its bridge to JavaScript objects. The core only exchanges
 * text, and `loadPyodide` would import some 130 modules (asyncio, ssl, zipfile) for that bridge.
 */

/** @typedef {import("./pyodide.d.ts").Interpreter} Interpreter */
/** @typedef {Record<string, Uint8Array>} Packs */
/** @typedef {{wasm: WebAssembly.Module, packs: Packs}} Parts `python` is the standard library */

/**
 * @param {Pick<Interpreter, "FS">} python
 * @param {Packs} packs
 */
export function install(python, packs) {
  for (const [name, content] of Object.entries(packs)) {
    python.FS.writeFile(`/packs/${name}`, content, { canOwn: true });
  }
}

/**
 * The wasm takes the addresses of 274 OpenGL functions, which the build has left out of the glue.
 * @param {WebAssembly.Imports} imports
 */
function addressesOrNone({ env, "GOT.func": addresses }) {
  const none = new WebAssembly.Global({ value: "i32", mutable: true }, 0);
  return new Proxy(addresses, { get: (_, name) => (name in env ? addresses[String(name)] : none) });
}

/**
 * @param {Parts | Promise<Parts>} parts Emscripten gets ready while they are on their way
 * @param {Record<string, string>} environment
 * @returns {Promise<Interpreter>}
 */
export function startInterpreter(parts, environment) {
  return new Promise((resolve, reject) => {
    /** @type {Packs} */
    let packs;
    /** @param {Interpreter} python */
    const furnish = (python) => {
      python.FS.mkdirTree("/packs");
      python.FS.mkdirTree("/lib/python3.14/lib-dynload");
      python.FS.symlink("/packs/python", "/lib/python314.zip");
      install(python, packs);
      Object.assign(python.ENV, environment);
    };
    _createPyodideModule({
      API: { config: {}, runtimeEnv: {} },
      arguments: ["-S"],
      preRun: [furnish],
      onExit: (code) => reject(new Error(`Python exited with ${code}`)),
      instantiateWasm(imports, done) {
        // The bridge's marker for errors, which the wasm imports in any case.
        const marker = Symbol();
        imports.env.Jsv_GetError_import = () => marker;
        imports.env.JsvError_Check = (/** @type {unknown} */ value) => value === marker;
        imports["GOT.func"] = addressesOrNone(imports);
        async function instantiate() {
          const arrived = await parts;
          packs = arrived.packs;
          done(await WebAssembly.instantiate(arrived.wasm, imports), arrived.wasm);
        }
        instantiate().catch(reject);
        return {};
      },
    }).then(resolve, reject);
  });
}

/**
 * Python prints the traceback of a failure itself.
 * @param {Interpreter} python
 * @param {string} code
 */
export function execute(python, code) {
  const address = python.stringToNewUTF8(code);
  const failed = python._PyRun_SimpleString(address);
  python._free(address);
  if (failed) throw new Error("Python raised an exception");
}
