"""Prints what scikit-learn's PCA returns for some valid calls. Signs are left out, since either is right."""

import itertools
import json
import warnings

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.decomposition import PCA

warnings.simplefilter("ignore")
random = np.random.RandomState(0)
results = {"inside": {}, "outside": {}}

INSIDE = {
    **{name: name for name in "components_ explained_variance_ explained_variance_ratio_ singular_values_ mean_ noise_variance_".split()},
    "transform": "transform(X)",
    "inverse_transform": "inverse_transform(model.transform(X))",
    "get_covariance": "get_covariance()",
    "get_precision": "get_precision()",
    "score_samples": "score_samples(dense)",
    "fit_transform": "fit_transform(X)",
}
OUTSIDE = {"score": "score(dense)", "n_components_": "n_components_", "n_samples_": "n_samples_", "names": "get_feature_names_out().size"}


def table(n, d):
    """Variances that fall by a factor of four an axis, so that every solver is accurate."""
    turn = np.linalg.qr(random.normal(size=(d, d)))[0]
    return random.normal(size=(n, d)) * np.maximum(2.0 ** -np.arange(d), 1e-3) @ turn + random.uniform(size=d)


def probe(side, call, X, reads, **arguments):
    names = {"X": X.copy(), "dense": X.toarray() if hasattr(X, "toarray") else X}
    try:
        names["model"] = PCA(random_state=0, **arguments).fit(names["X"])
    except Exception:
        results[side][call] = "raises"
        return
    for name, source in reads.items():
        try:
            figures = np.ravel(eval(f"model.{source}", names))
            figures = np.abs(figures) if name in ("components_", "transform", "fit_transform") else figures
            value = [float(x) if np.isfinite(x) else "not finite" for x in figures[:400]]
        except Exception:
            value = "raises"
        if name in OUTSIDE:
            results["outside"][f"{name} | {call}"] = value
        else:
            results[side][f"{call}: {name}"] = value
    if arguments.get("copy", True):
        results[side][f"{call}: X"] = [float(abs(names["X"] - X).sum())]


tables = {f"{n}×{d}": table(n, d) for n, d in [(12, 5), (60, 4), (5, 8), (520, 60)]}
for (shape, X), whiten in itertools.product(tables.items(), [False, True]):
    full = min(len(X) - 1, X.shape[1])
    for solver, k in [("auto", 2), ("auto", 0.9), ("full", 1), ("full", full), ("arpack", 2), ("randomized", 2), ("covariance_eigh", 2)]:
        probe("inside", f"{shape}, {solver}, {k}, whiten={whiten}", X, {**INSIDE, **OUTSIDE}, n_components=k, svd_solver=solver, whiten=whiten)
    probe("inside", f"{shape}, sparse, whiten={whiten}", csr_matrix(X), INSIDE, n_components=2, whiten=whiten)

for shape, X in tables.items():
    probe("outside", f'n_components="mle" | {shape}', X, {"n": "n_components_"}, n_components="mle")
    probe("outside", f"n_components=0 | {shape}", X, INSIDE, n_components=0)
    probe("outside", f"copy=False | {shape}", X, {"λ": "explained_variance_"}, n_components=2, copy=False)
    for solver in "auto", "arpack":
        probe("outside", f"n_components=None | {shape}, {solver}", X, {"λ": "explained_variance_"}, svd_solver=solver)
for rank in range(1, 6):
    X = random.normal(size=(40, rank)) @ random.normal(size=(rank, 7)) + 0.4 * random.normal(size=(40, 7))
    probe("outside", f'n_components="mle" | rank {rank}', X, {"n": "n_components_"}, n_components="mle")

print(json.dumps(results))
