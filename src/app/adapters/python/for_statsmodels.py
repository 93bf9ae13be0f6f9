"""statsmodels' PCA. It cannot project new rows, and keeps its mean and scale private."""

from protocol import require, serve

statsmodels = require("statsmodels", "statsmodels")

import numpy as np
from statsmodels.multivariate.pca import PCA


def fit(data, k, new_data, options):
    # Its eigenvalues are sums of squares, so normalising the scores is whitening with divisor 1.
    model = PCA(
        data,
        ncomp=k,
        standardize=options.get("scale", False),
        normalize=options.get("whiten", False),
    )
    return {
        "components": model.eigenvecs.T,
        "variances": model.eigenvals,
        "varianceRatios": np.diff(model.rsquare),
        "scores": model.scores,
    }


serve(
    {
        "name": "statsmodels",
        "version": statsmodels.__version__,
        "divisor": "1",
        "scaleDivisor": "n",
        "features": ["scale", "whiten"],
    },
    fit,
)
