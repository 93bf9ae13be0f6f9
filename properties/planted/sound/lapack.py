"""
A correct PCA on LAPACK, in the precision that is named on the command line. Each request takes one
of its routes, and some of the habits that libraries have, by the hash of the request.
"""

import json
import os
import random
import sys

os.environ.setdefault("OMP_NUM_THREADS", "1")

import numpy as np
from scipy import linalg

dtype = np.dtype(sys.argv[1])


def eigenpairs(symmetric, choose):
    """Largest first, by the QR algorithm, divide and conquer, or MRRR."""
    values, vectors = linalg.eigh(symmetric, driver=choose(["ev", "evd", "evr", "evr"]))
    return values[::-1], vectors[:, ::-1]


def decompose(X, choose):
    """The squared singular values, the axes as rows, and UΣ if the route has it."""
    n, d = X.shape
    if d > 2 * n + 100 or choose([True, False]):
        U, sigma, axes = linalg.svd(X, full_matrices=False, lapack_driver=choose(["gesdd", "gesvd"]))
        return sigma**2, axes, U * sigma
    summed_by_rows = n * d * d < 1e6 and choose([True, False])
    scatter = (X[:, :, None] * X[:, None, :]).sum(axis=0) if summed_by_rows else X.T @ X
    squares, vectors = eigenpairs(scatter, choose)
    return squares, vectors.T, None


def linear(data, k, new_data, options, choose):
    n = len(data)
    constant = (data == data[0]).all(axis=0)
    # Down a column, NumPy adds the rows one by one.
    mean = np.where(constant, data[0], data.mean(axis=0)) if "scale" in options else data.mean(axis=0)
    scale = np.ones_like(mean)
    if "scale" in options:
        scale = np.where(constant, scale, np.sqrt(((data - mean) ** 2).sum(axis=0) / (n - 1)))
    X = (data - mean) / scale

    squares, axes, u_sigma = decompose(X, choose)
    total = squares.sum() if choose([True, False]) else (X**2).sum()
    if k is None:
        k = int(np.searchsorted(np.cumsum(squares) / total, options["varianceTarget"])) + 1
    axes, variances = axes[:k], squares[:k] / (n - 1)

    mean_last = choose([True, False, False])

    def project(rows):
        if mean_last:
            return (rows / scale) @ axes.T - (mean / scale) @ axes.T
        return ((rows - mean) / scale) @ axes.T

    scores = u_sigma[:, :k] if u_sigma is not None and choose([True, False]) else project(data)
    spread = np.ones_like(variances)
    if "whiten" in options:
        spread = choose([np.sqrt(variances), scores.std(axis=0, ddof=1)])
    new_scores = project(new_data) / spread
    return {
        "components": axes,
        "variances": variances,
        "singularValues": np.sqrt(np.maximum(squares[:k], 0)),
        "varianceRatios": squares[:k] / total,
        "mean": mean,
        "scale": scale,
        "scores": scores / spread,
        "newScores": new_scores,
        "reconstruction": ((new_scores * spread) @ axes) * scale + mean,
    }


def kernel_matrix(A, B, kernel):
    products, gamma = A @ B.T, kernel["gamma"]
    if kernel["type"] == "linear":
        return products
    if kernel["type"] == "polynomial":
        return (gamma * products + kernel["coef0"]) ** kernel["degree"]
    return np.exp(-gamma * np.maximum((A**2).sum(axis=1)[:, None] - 2 * products + (B**2).sum(axis=1), 0))


def with_kernel(data, k, new_data, kernel, choose):
    K, new_K = (kernel_matrix(rows, data, kernel) for rows in (data, new_data))
    column_means = K.mean(axis=0)

    def centre(rows):
        return rows - column_means - rows.mean(axis=1)[:, None] + column_means.mean()

    values, vectors = eigenpairs(centre(K), choose)
    # New scores divide by the roots, so what is left of an eigenvalue after rounding is dropped.
    floor = max(len(K) * np.finfo(dtype).eps * np.abs(K).max(), choose([0, 1e-12]) * values[0])
    k = min(k, int((values > floor).sum()))
    roots, U = np.sqrt(values[:k]), vectors[:, :k]
    # Each eigenvector is perpendicular to the ones vector, so a new row's own mean may stay in.
    centred_new = choose([centre(new_K), new_K - column_means])
    return {
        "variances": values[:k] / (len(K) - 1),
        "scores": choose([U * roots, centre(K) @ U / roots]),
        "newScores": centred_new @ U / roots,
    }


def printed(values, digits):
    return np.vectorize(lambda x: float(f"{x:.{digits}g}"), otypes=[float])(values)


def answer(request, choose):
    if request["op"] == "hello":
        features = ["scale", "whiten", "varianceTarget", "kernel", "files"]
        return {"protocol": 1, "name": f"lapack-{dtype}", "precision": str(dtype), "features": features}
    data = np.load(request["dataFile"]) if "dataFile" in request else request["data"]
    data, new_data = np.array(data, dtype=dtype), np.array(request["newData"], dtype=dtype)
    if np.isnan(data).any():
        return {"error": "the data has a missing cell"}
    k, options = request.get("k"), request["options"]
    if "kernel" in options:
        reply = with_kernel(data, k, new_data, options["kernel"], choose)
    else:
        reply = linear(data, k, new_data, options, choose)
    if data.size < 2000 and choose([True, False, False, False]):
        reply = {name: printed(values, 15 if dtype == "float64" else 7) for name, values in reply.items()}
    return {name: values.tolist() for name, values in reply.items()}


np.seterr(all="ignore")
for line in sys.stdin:
    request = json.loads(line)
    choose = random.Random(str([request.get("k"), request.get("newData")])).choice
    print(json.dumps({"id": request["id"], **answer(request, choose)}), flush=True)
