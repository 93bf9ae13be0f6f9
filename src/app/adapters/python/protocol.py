"""The Python side of the protocol, shared by the built-in subjects."""

import importlib
import json
import os
import sys

# The matrices are small, and one thread sums in the same order on every run.
os.environ.setdefault("OMP_NUM_THREADS", "1")


def send(message):
    print(json.dumps(message, default=lambda array: array.tolist()), flush=True)


def require(module, package):
    """Imports a library under test, or answers hello with the command that installs it."""
    try:
        return importlib.import_module(module)
    except ModuleNotFoundError:
        install = f"{sys.executable} -m pip install {package}"
        send({"id": 0, "error": f"{package} is not installed. Run: {install}"})
        sys.exit(1)


def serve(description, fit):
    """Answers each request with fit(data, k, new_data, options), until stdin closes."""
    import numpy as np

    dtype = description.get("precision", "float64")

    def answer(request):
        if request["op"] == "hello":
            features = [*description.get("features", []), "files"]
            return {"protocol": 1, **description, "features": features}
        if "dataFile" in request:
            request["data"] = np.load(request["dataFile"])
        given = [np.array(request[field], dtype=dtype) for field in ("data", "newData")]
        data, new_data = copies = [array.copy() for array in given]
        try:
            reply = fit(data, request.get("k"), new_data, request["options"])
        except Exception as error:
            return {"error": f"{type(error).__name__}: {error}"}
        unchanged = all(a.tobytes() == b.tobytes() for a, b in zip(given, copies))
        return {**reply, "inputMutated": not unchanged}

    for line in sys.stdin:
        request = json.loads(line)
        send({"id": request["id"], **answer(request)})
