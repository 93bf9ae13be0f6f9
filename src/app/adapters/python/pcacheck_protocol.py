"""The Python side of the protocol.

An adapter says how to answer a request as a Script: a few lines of source. The same lines are run
here and shown in a report, so a reproducer does just what was judged.
"""

import functools
import json
import sys
from dataclasses import asdict, dataclass, field

import numpy as np

from pcacheck_start import send

# A singular model has neither. Where one is due, the laws report it as missing.
MAY_RAISE = {"modelPrecision", "logLikelihood"}


@dataclass
class Script:
    """`steps` fit a model to the rows X. `fields` are expressions, which may use the new rows Y."""

    imports: list
    steps: list
    fields: dict = field(default_factory=dict)


compiled = functools.lru_cache(maxsize=1000)(lambda source, mode: compile(source, "<script>", mode))


def run(script, data, new_data):
    """The reply that a script gives."""
    names = {"np": np}
    exec(compiled("\n".join(script.imports), "exec"), names)
    *preparing, fitting = script.steps
    copies = names["X"], names["Y"] = data.copy(), new_data.copy()
    exec(compiled("\n".join(preparing), "exec"), names)
    prepared = {name: names[name].copy() for name in "XY"}

    def value(source, mode="eval"):
        # Each call gets rows of its own, so that one which overwrites them spoils no other.
        names.update({name: rows.copy() for name, rows in prepared.items()})
        result = eval(compiled(source, mode), names)
        mutated.append(not all(are_same(names[name], rows) for name, rows in prepared.items()))
        return result

    def values(fields):
        reply = {}
        for name in fields:
            try:
                reply[name] = np.array(value(script.fields[name]))
            except Exception as error:
                if name not in MAY_RAISE:
                    raise
                print(f"{script.fields[name]} raised {type(error).__name__}: {error}", file=sys.stderr)
        return reply

    mutated = [not all(map(are_same, copies, (data, new_data)))]
    value(fitting, "exec")
    usual = [name for name in script.fields if name != "fitScores"]
    reply = values(usual)
    if "fitScores" in script.fields:
        # That fits again. If chance then picks other signs, the rest must be of the second fit too.
        again = values(["fitScores", *{"components", "scores"}.intersection(usual)])
        if not all(np.array_equal(reply[name], again[name], equal_nan=True) for name in again.keys() & reply):
            reply = values(usual)
        reply["fitScores"] = again["fitScores"]
    return {**reply, "inputMutated": any(mutated)}


def are_same(a, b):
    dense = lambda rows: rows.toarray() if hasattr(rows, "toarray") else rows
    return dense(a).tobytes() == dense(b).tobytes()


def serve(description, script_for):
    """Answers each request by script_for(k, options, columns), until stdin closes."""
    dtype = description.get("precision", "float64")

    def answer(request):
        if request["op"] == "hello":
            return {"protocol": 1, **description, "features": [*description["features"], "files"]}
        script = script_for(request.get("k"), request["options"], len(request["newData"][0]))
        if request["op"] == "script":
            return {"script": {"language": "python", **asdict(script)}}
        data = np.load(request["dataFile"]) if "dataFile" in request else request["data"]
        try:
            return run(script, np.array(data, dtype=dtype), np.array(request["newData"], dtype=dtype))
        except Exception as error:
            return {"error": f"{type(error).__name__}: {error}"}

    for line in sys.stdin:
        request = json.loads(line)
        send({"id": request["id"], **answer(request)})
