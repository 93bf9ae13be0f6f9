"""scikit-learn's decompositions. Only the seed differs from their defaults."""

import sys

from protocol import require, serve

sklearn = require("sklearn", "scikit-learn")

import numpy as np
from sklearn.decomposition import PCA, IncrementalPCA, KernelPCA, TruncatedSVD
from sklearn.preprocessing import StandardScaler


def linear_reply(model, data, new_data):
    new_scores = model.transform(new_data)
    return {
        "components": model.components_,
        "singularValues": model.singular_values_,
        "scores": model.transform(data),
        "newScores": new_scores,
        "reconstruction": model.inverse_transform(new_scores),
    }


def centred_reply(model, data, new_data):
    return {
        **linear_reply(model, data, new_data),
        "variances": model.explained_variance_,
        "varianceRatios": model.explained_variance_ratio_,
        "mean": model.mean_,
    }


def pca(solver):
    def fit(data, k, new_data, options):
        wanted = options.get("varianceTarget", k)
        whiten = options.get("whiten", False)
        model = PCA(wanted, whiten=whiten, svd_solver=solver, random_state=0)
        return centred_reply(model.fit(data), data, new_data)

    return with_scaler(fit)


def with_scaler(fit):
    """scikit-learn scales in a step of its own, before the PCA."""

    def fit_scaled(data, k, new_data, options):
        if not options.get("scale"):
            return fit(data, k, new_data, options)
        scaler = StandardScaler().fit(data)
        reply = fit(scaler.transform(data), k, scaler.transform(new_data), options)
        return {
            **reply,
            "mean": scaler.mean_,
            "scale": scaler.scale_,
            "reconstruction": scaler.inverse_transform(reply["reconstruction"]),
        }

    return fit_scaled


@with_scaler
def incremental(data, k, new_data, options):
    # Not `fit`, which picks batches of its own and truncates after each, by design.
    model = IncrementalPCA(k, whiten=options.get("whiten", False))
    for batch in np.split(data, np.cumsum(options.get("batches", [len(data)]))[:-1]):
        model.partial_fit(batch)
    return centred_reply(model, data, new_data)


def truncated_svd(data, k, new_data, options):
    # No variances: its `explained_variance_` is that of the centred scores, not σ² over a divisor.
    return linear_reply(TruncatedSVD(k, random_state=0).fit(data), data, new_data)


def kernel_pca(data, k, new_data, options):
    kernel = dict(options["kernel"])
    name = kernel.pop("type").replace("polynomial", "poly")
    model = KernelPCA(k, kernel=name, random_state=0, **kernel)
    scores = model.fit_transform(data)
    return {"variances": model.eigenvalues_, "scores": scores, "newScores": model.transform(new_data)}


CENTRED = {"divisor": "n-1", "scaleDivisor": "n", "features": ["scale", "whiten"]}
EXACT = {**CENTRED, "features": ["scale", "whiten", "varianceTarget"]}
# A fixed 4 to 7 power iterations, which converge only where the spectrum falls quickly.
RANDOMIZED = {"tolerance": 1e-2, "limits": {"minGap": 0.5}}

VARIANTS = {
    "auto": ({**EXACT, "name": "sklearn"}, pca("auto")),
    "full": (EXACT, pca("full")),
    "randomized": ({**CENTRED, **RANDOMIZED}, pca("randomized")),
    "arpack": ({**CENTRED, "limits": {"fullK": False}}, pca("arpack")),
    "float32": ({**EXACT, "precision": "float32"}, pca("auto")),
    "incremental": ({**CENTRED, "features": ["scale", "whiten", "batches"]}, incremental),
    "truncated-svd": (
        {**RANDOMIZED, "centers": False, "limits": {**RANDOMIZED["limits"], "minColumns": 2}},
        truncated_svd,
    ),
    "kernel": ({"divisor": "1", "features": ["kernel"], "kernelOnly": True}, kernel_pca),
}

variant = sys.argv[1]
description, fit = VARIANTS[variant]
serve({"name": f"sklearn:{variant}", "version": sklearn.__version__, **description}, fit)
