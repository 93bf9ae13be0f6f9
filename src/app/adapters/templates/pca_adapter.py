"""Lets pcacheck test a PCA. Replace the body of `fit` with a call to yours."""

import json
import sys

import numpy as np

# "features" lists the options that your PCA takes, such as "scale" and "whiten".
DESCRIPTION = {"protocol": 1, "name": "my-pca", "features": []}


def fit(data, k, new_data, options):
    mean = data.mean(axis=0)
    _, singular_values, axes = np.linalg.svd(data - mean, full_matrices=False)
    # Any one of "components", "scores" and "variances" will do; each further field lets more laws run.
    return {
        "components": axes[:k],
        "variances": singular_values[:k] ** 2 / (len(data) - 1),
        "mean": mean,
        "scores": (data - mean) @ axes[:k].T,
        "newScores": (new_data - mean) @ axes[:k].T,
    }


for line in sys.stdin:
    request = json.loads(line)
    reply = DESCRIPTION
    if request["op"] == "fit":
        data, new_data = (np.array(request[key], dtype=float) for key in ("data", "newData"))
        before = data.tobytes()
        try:
            reply = fit(data, request.get("k"), new_data, request["options"])
            reply["inputMutated"] = data.tobytes() != before
        except Exception as error:
            reply = {"error": repr(error)}
    print(json.dumps({"id": request["id"], **reply}, default=lambda a: a.tolist()), flush=True)
