"""Python runs this as it starts. A module of sklearn.decomposition that lies beside it replaces the installed one."""

import sys
from importlib.util import spec_from_file_location
from pathlib import Path


class Replacements:
    @staticmethod
    def find_spec(name, path=None, target=None):
        package, _, module = name.rpartition(".")
        file = Path(__file__).with_name(f"{module}.py")
        if package == "sklearn.decomposition" and file.exists():
            return spec_from_file_location(name, file)


sys.meta_path.insert(0, Replacements)
