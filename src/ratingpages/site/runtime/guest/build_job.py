"""The build's two jobs for Pyodide under Node. Reads /job, and writes /result."""

import marshal
import sys

# Nothing else may be imported here, or a trace would report it.
with open("/job", "rb") as given:  # noqa: PTH123
    kind, job = marshal.load(given)

result: object
if kind == "compile":
    result = {
        path: marshal.dumps(compile(source, path, "exec", dont_inherit=True))
        for path, source in job.items()
    }
else:
    sys.path.append("/packs/libraries")
    for name in job:
        __import__(name)
    result = sorted(
        module.__spec__.name
        for module in sys.modules.values()
        if getattr(module, "__spec__", None) and module.__spec__ and module.__spec__.has_location
    )

with open("/result", "wb") as written:  # noqa: PTH123
    marshal.dump(result, written, 4)
