"""Calls armadillo.cpp, which the scoreboard's script has compiled into this environment."""

import ctypes
import sys

import numpy as np

library = ctypes.CDLL(f"{sys.prefix}/lib/libprincomp.so")
library.version.restype, library.princomp.restype = ctypes.c_char_p, ctypes.c_bool


def version():
    return library.version().decode().split()[0]


def princomp(rows):
    (n, d), data = rows.shape, np.asfortranarray(rows)
    results = [np.empty(shape, order="F") for shape in ((d, d), (n, d), d)]
    if not library.princomp(data.ctypes, n, d, *(each.ctypes for each in results)):
        raise ArithmeticError("princomp failed")
    return results
