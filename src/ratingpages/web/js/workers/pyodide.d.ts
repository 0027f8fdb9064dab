// What we use of Pyodide's Emscripten module. The build puts its glue in front of our script.

export interface Interpreter {
  FS: {
    mkdirTree(path: string): void;
    writeFile(path: string, content: Uint8Array | string, options?: { canOwn: boolean }): void;
    readFile(path: string): Uint8Array<ArrayBuffer>;
    unlink(path: string): void;
    symlink(target: string, path: string): void;
    createDevice(folder: string, name: string, input: null, output: (byte: number) => void): void;
  };
  ENV: Record<string, string>;
  stringToNewUTF8(text: string): number;
  _free(address: number): void;
  _PyRun_SimpleString(address: number): number;
}

declare global {
  function _createPyodideModule(settings: {
    API: object;
    arguments: string[];
    preRun: ((interpreter: Interpreter) => void)[];
    onExit(code: number): void;
    instantiateWasm(
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
    ): object;
  }): Promise<Interpreter>;
}
