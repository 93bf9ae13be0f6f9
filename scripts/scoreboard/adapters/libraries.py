"""Adapters for the Python libraries that follow no convention. The argument names one of them."""

import os
import sys
import warnings

sys.path.append(os.path.join(os.path.dirname(__file__), "../../../src/app/adapters/python"))

from importlib import import_module
from importlib.metadata import version

import pcacheck_start  # It limits the threads, which must be done before NumPy loads.
from pcacheck_protocol import Script, serve

warnings.simplefilter("ignore")


def opencv(k, options, columns):
    count = f"retainedVariance={options['varianceTarget']}" if k is None else f"maxComponents={k}"
    mean = f"np.array([{options['mean']}])" if "mean" in options else None
    return Script(
        ["import cv2"],
        [f"mean, axes, variances = cv2.PCACompute2(X, {mean}, {count})"],
        {
            "components": "axes",
            "variances": "variances.ravel()",
            "mean": "mean.ravel()",
            "scores": "cv2.PCAProject(X, mean, axes)",
            "newScores": "cv2.PCAProject(Y, mean, axes)",
            "reconstruction": "cv2.PCABackProject(cv2.PCAProject(Y, mean, axes), mean, axes)",
        },
    )


def faiss(k, options, columns):
    return Script(
        ["from faiss import PCAMatrix, vector_to_array"],
        [f"model = PCAMatrix({columns}, {k})", "model.train(X)"],
        {
            "components": f"vector_to_array(model.A).reshape({k}, -1)",
            "variances": f"vector_to_array(model.eigenvalues)[:{k}]",
            "mean": "vector_to_array(model.mean)",
            "scores": "model.apply(X)",
            "newScores": "model.apply(Y)",
            "reconstruction": "model.reverse_transform(model.apply(Y))",
        },
    )


def mlpack(k, options, columns):
    count = f"var_to_retain={options['varianceTarget']}" if k is None else f"new_dimensionality={k}"
    scale = options.get("scale", False)
    return Script(
        ["import mlpack"],
        [f"result = mlpack.pca(X, {count}, scale={scale}, copy_all_inputs=True)"],
        {"scores": "result['output'].reshape(len(X), -1)"},
    )


def dask_ml(k, options, columns):
    return Script(
        ["import dask", "from dask.array import from_array", "from dask_ml.decomposition import PCA", "dask.config.set(scheduler='synchronous')"],
        [f"model = PCA({k}, random_state=0).fit(from_array(X, chunks=-1))"],
        {
            "components": "model.components_",
            "variances": "model.explained_variance_",
            "varianceRatios": "model.explained_variance_ratio_",
            "singularValues": "model.singular_values_",
            "mean": "model.mean_",
        },
    )


def scanpy(k, options, columns):
    # Dense data gets the default solver. Sparse data gets the one that scanpy itself implements.
    table, solver = ("csr_matrix(X)", "covariance_eigh") if options.get("sparse") else ("X", None)
    return Script(
        ["import scanpy", "from scipy.sparse import csr_matrix"],
        [f"result = scanpy.pp.pca({table}, {k}, svd_solver={solver!r}, dtype='float64', return_info=True)"],
        {"scores": "result[0]", "components": "result[1]", "varianceRatios": "result[2]", "variances": "result[3]"},
    )


def torch(k, options, columns):
    # Its manual asks for a q a little above the rank that is wanted.
    rank, center = f"min({k + 6}, *X.shape)", options.get("center", True)
    return Script(
        ["import torch", "torch.manual_seed(0)"],
        [f"U, S, V = torch.pca_lowrank(torch.from_numpy(X), q={rank}, center={center})"],
        {"components": f"V.T[:{k}].numpy()", "singularValues": f"S[:{k}].numpy()", "fitScores": f"(U * S)[:, :{k}].numpy()"},
    )


def armadillo(k, options, columns):
    return Script(
        ["from armadillo import princomp"],
        ["axes, scores, variances = princomp(X)"],
        {"components": f"axes.T[:{k}]", "variances": f"variances[:{k}]", "scores": f"scores[:, :{k}]"},
    )


LIBRARIES = {
    "opencv": (opencv, lambda: import_module("cv2").__version__, {"features": ["varianceTarget", "mean"]}),
    "faiss": (faiss, lambda: import_module("faiss").__version__, {"precision": "float32", "divisor": "1"}),
    "mlpack": (mlpack, lambda: version("mlpack"), {"features": ["scale", "varianceTarget"]}),
    "dask-ml": (dask_ml, lambda: version("dask-ml"), {}),
    "scanpy": (scanpy, lambda: version("scanpy"), {"features": ["sparse"], "limits": {"fullK": False}}),
    "torch": (torch, lambda: version("torch"), {"features": ["center"], "tolerance": 1e-2, "limits": {"minGap": 0.8}}),
    "armadillo": (armadillo, lambda: import_module("armadillo").version(), {}),
}

name = sys.argv[1]
script_for, find_version, description = LIBRARIES[name]
serve({"name": name, "version": find_version(), "features": [], **description}, script_for)
