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
    stages: list[list[str]] = []
    result = stages
    for names in job:
        for name in names:
            __import__(name)
        specs = (getattr(module, "__spec__", None) for module in sys.modules.values())
        stages.append(sorted(spec.name for spec in specs if spec and spec.has_location))

with open("/result", "wb") as written:  # noqa: PTH123
    marshal.dump(result, written, 4)
