"""What an adapter needs before it can answer hello, even where NumPy is missing."""

import importlib
import json
import os
import sys
import traceback

# The matrices are small, and one thread sums in the same order on every run.
os.environ.setdefault("OMP_NUM_THREADS", "1")


def send(message):
    print(json.dumps(message, default=lambda array: array.tolist()), flush=True)


def give_up(reason):
    send({"id": 0, "error": reason})
    sys.exit(1)


def require(module, package=None):
    """Imports a module, or answers hello with why that failed."""
    try:
        return importlib.import_module(module)
    except ModuleNotFoundError as error:
        if package and error.name == module.split(".")[0]:
            give_up(f"{package} is not installed. Run: {sys.executable} -m pip install {package}")
        give_up(f"{error}. It was looked for in {os.getcwd()} and by {sys.executable}")
    except Exception as error:
        traceback.print_exc()
        give_up(f"importing {module} raised {type(error).__name__}: {error}")
