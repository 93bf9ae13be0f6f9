"""statsmodels' PCA. It cannot project new rows, and keeps its mean and scale private."""

from pcacheck_start import require

statsmodels = require("statsmodels", "statsmodels")

from pcacheck_protocol import Script, serve


def script_for(k, options, columns):
    # Its eigenvalues are sums of squares, so normalising the scores is whitening with divisor 1.
    scale, whiten = options.get("scale", False), options.get("whiten", False)
    return Script(
        imports=["from statsmodels.multivariate.pca import PCA"],
        steps=[f"model = PCA(X, ncomp={k}, standardize={scale}, normalize={whiten})"],
        fields={
            "components": "model.eigenvecs.T",
            "variances": "model.eigenvals",
            "varianceRatios": "np.diff(model.rsquare)",
            "scores": "model.scores",
        },
    )


serve(
    {
        "name": "statsmodels",
        "version": statsmodels.__version__,
        "divisor": "1",
        "scaleDivisor": "n",
        "features": ["scale", "whiten"],
    },
    script_for,
)
