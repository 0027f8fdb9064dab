import { loadPyodide } from "./pyodide.mjs";

const core = fetch("core.zip").then((response) => response.arrayBuffer());
const loading = loadPyodide();

onmessage = async ({ data }) => {
  const pyodide = await loading;
  pyodide.unpackArchive(await core, "zip");
  const { respond } = pyodide.pyimport("ratingpages.browser");
  postMessage(respond(data, undefined, () => {}));
};
