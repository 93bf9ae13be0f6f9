"""Any estimator in scikit-learn's style. What it offers is found from the object itself.

The arguments are `package.module:Class`, perhaps with `(name=value, ...)`, and a JSON object: fields
of the description that override what is found, the `package` to install, and `scaler` for scaling
by a StandardScaler.
"""

import ast
import inspect
import json
import os
import sys
import traceback

from pcacheck_start import give_up, require

TARGET, PRESET = sys.argv[1], json.loads(sys.argv[2])
np = require("numpy", PRESET.get("package", "numpy"))

from pcacheck_protocol import Script, run, serve

# Each field, with the attribute or method that it takes, and its expression.
FIELDS = {
    "components": ("components_", "model.components_"),
    "variances": ("explained_variance_", "model.explained_variance_"),
    "varianceRatios": ("explained_variance_ratio_", "model.explained_variance_ratio_"),
    "singularValues": ("singular_values_", "model.singular_values_"),
    "mean": ("mean_", "model.mean_"),
    "scale": ("scale_", "model.scale_"),
    "scores": ("transform", "model.transform(X)"),
    "newScores": ("transform", "model.transform(Y)"),
    "reconstruction": ("inverse_transform", "model.inverse_transform(model.transform(Y))"),
    "fitScores": ("fit_transform", "model.fit_transform(X)"),
    "noiseVariance": ("noise_variance_", "model.noise_variance_"),
    "modelCovariance": ("get_covariance", "model.get_covariance()"),
    "modelPrecision": ("get_precision", "model.get_precision()"),
    "logLikelihood": ("score_samples", "model.score_samples(Y)"),
}

KERNEL_FIELDS = {
    "variances": ("eigenvalues_", "model.eigenvalues_"),
    "scores": ("fit_transform", "model.fit_transform(X)"),
    "newScores": ("transform", "model.transform(Y)"),
}

# With more columns than this, these are not judged.
MOST_MODEL_COLUMNS = 100
OF_MODEL = {"modelCovariance", "modelPrecision", "logLikelihood"}

# The names under which a constructor may take each switch.
SWITCHES = {
    "whiten": ["whiten"],
    "scale": ["scale", "standardize", "with_std"],
    "center": ["center", "with_mean"],
}

KERNEL = {"type": "linear", "gamma": 1.0, "degree": 2, "coef0": 0.0}
TRIAL = np.random.default_rng(0).normal(size=(12, 4)) * [8, 4, 2, 1] + [1, 2, 3, 4]


def parse(target):
    """The module, the class and the constructor's arguments."""
    module, _, call = target.partition(":")
    try:
        tree = ast.parse(call, mode="eval").body
        if isinstance(tree, ast.Name):
            return module, tree.id, {}
        if not tree.args:
            return module, tree.func.id, {each.arg: ast.literal_eval(each.value) for each in tree.keywords}
    except (SyntaxError, ValueError, AttributeError):
        pass
    give_up(f"write py:package.module:Class or py:package.module:Class(name='literal'), not py:{target}")


def is_refusal(error):
    """Whether the library raised it on purpose, and not NumPy over some slip."""
    last = traceback.extract_tb(error.__traceback__)[-1]
    is_raised = (last.line or "").startswith("raise") and not last.filename.startswith(np.__path__[0])
    return is_raised and isinstance(error, (ValueError, TypeError, NotImplementedError))


class Estimator:
    def __init__(self, target, package, has_scaler):
        self.module, self.name, self.arguments = parse(target)
        self.has_scaler = has_scaler
        self.type = getattr(require(self.module, package), self.name, None)
        if not hasattr(self.type, "fit"):
            missing = "no class" if self.type is None else "no method `fit` in"
            give_up(f"the module {self.module} has {missing} {self.name}")

        self.parameters = inspect.signature(self.type).parameters
        if "n_components" not in self.parameters:
            give_up(f"{self.name} takes no `n_components`. For another convention, run: pcacheck init python")
        flags = {name for name, each in self.parameters.items() if isinstance(each.default, bool)}
        self.switches = {option: name for option, names in SWITCHES.items() for name in names if name in flags}
        for name in self.arguments.keys() & {"n_components", "kernel", *self.switches.values()}:
            give_up(f"leave out `{name}`: each request sets it")
        self.has_kernel = "kernel" in self.parameters
        # `fit` would pick batches of its own and truncate after each, by design.
        self.is_incremental = hasattr(self.type, "partial_fit")
        self.method = "partial_fit" if self.is_incremental else "fit"
        self.fields = {}

    def constructor(self, k, options):
        given = {"n_components": options.get("varianceTarget", k)}
        for option, name in self.switches.items():
            usual = option == "center"
            if options.get(option, usual) != self.parameters[name].default:
                given[name] = options.get(option, usual)
        if self.has_kernel:
            kernel = dict(options.get("kernel", KERNEL))
            given.update(kernel=kernel.pop("type").replace("polynomial", "poly"), **kernel)
        if "random_state" in self.parameters:
            given["random_state"] = 0
        arguments = ", ".join(f"{name}={value!r}" for name, value in {**given, **self.arguments}.items())
        return f"{self.name}({arguments})"

    def script_for(self, k, options, columns):
        script = Script([f"from {self.module} import {self.name}"], [], dict(self.fields))
        fields = script.fields
        for name in OF_MODEL if columns > MOST_MODEL_COLUMNS else []:
            fields.pop(name, None)
        if self.has_scaler and options.get("scale"):
            script.imports.append("from sklearn.preprocessing import StandardScaler")
            script.steps += ["scaler = StandardScaler().fit(X)", "X, Y = scaler.transform(X), scaler.transform(Y)"]
            fields.update(mean="scaler.mean_", scale="scaler.scale_")
            fields["reconstruction"] = f"scaler.inverse_transform({fields['reconstruction']})"
        if not options.get("scale"):
            fields.pop("scale", None)
        if options.get("center") is False:
            fields.pop("mean", None)
        if options.get("sparse"):
            script.imports.append("from scipy.sparse import csr_matrix")
            script.steps.append("X, Y = csr_matrix(X), csr_matrix(Y)")
            if "logLikelihood" in fields:
                # Only fitting and transforming are promised for sparse rows.
                fields["logLikelihood"] = "model.score_samples(Y.toarray())"

        weights = f", sample_weight=np.array({options['weights']})" if "weights" in options else ""
        if "fitScores" in fields:
            fields["fitScores"] = f"model.fit_transform(X{weights})"
        script.steps.append(f"model = {self.constructor(k, options)}")
        if "batches" in options:
            ends = np.cumsum(options["batches"])[:-1].tolist()
            script.steps.append(f"for batch in np.split(X, {ends}): model.partial_fit(batch)")
        else:
            script.steps.append(f"model.{self.method}(X{weights})")
        return script

    def attempt(self, rows, k=2, **options):
        """The reply on some rows, or the exception."""
        try:
            return run(self.script_for(k, options, rows.shape[1]), rows, rows[:2])
        except Exception as error:
            return error

    def refuses(self, rows, k=2, **options):
        outcome = self.attempt(rows, k, **options)
        return isinstance(outcome, Exception) and is_refusal(outcome)

    def fitted(self, rows):
        script, names = self.script_for(2, {}, rows.shape[1]), {"np": np, "X": rows.copy()}
        try:
            exec("\n".join(script.imports + script.steps), names)
        except Exception as error:
            traceback.print_exc()
            give_up(f"{self.constructor(2, {})} cannot fit 12×4 numbers: {type(error).__name__}: {error}")
        return names["model"]

    def find_fields(self):
        model = self.fitted(TRIAL)
        table = KERNEL_FIELDS if self.has_kernel else FIELDS
        # `scale_` may be there only once it scales.
        has = lambda name: getattr(model, name, None) is not None or name == "scale_" and self.scales()
        self.fields = {field: source for field, (name, source) in table.items() if has(name)}
        if "scores" not in self.fields:
            self.fields.pop("reconstruction", None)
        if self.is_incremental:
            self.fields.pop("fitScores", None)
        if not self.has_kernel and not {"components", "scores"} & self.fields.keys() and "fitScores" in self.fields:
            self.fields["scores"] = self.fields.pop("fitScores")
        if not {"components", "scores", "variances", "singularValues"} & self.fields.keys():
            give_up(f"a fitted {self.name} has no components_, explained_variance_ or transform")

    def scales(self):
        if "scale" not in self.switches:
            return False
        script = self.script_for(2, {"scale": True}, 4)
        script.fields = {"scale": "getattr(model, 'scale_', None) is not None"}
        try:
            return bool(run(script, TRIAL, TRIAL)["scale"])
        except Exception:
            return False

    def centers(self):
        """Only what has no mean, is not called a PCA, and moves with the data is taken not to."""
        if "mean" in self.fields or "center" in self.switches or "PCA" in self.name.upper():
            return True
        near, far = (self.attempt(TRIAL + shift) for shift in (0, 100))
        field = next(iter(self.fields))
        return isinstance(near, Exception) or isinstance(far, Exception) or np.allclose(abs(near[field]), abs(far[field]))

    def takes_share(self):
        """Whether n_components may be a fraction: a larger one then keeps more."""
        few, many = (self.attempt(TRIAL, None, varianceTarget=share) for share in (0.3, 0.97))
        field = next(iter(self.fields))
        return isinstance(few, dict) and isinstance(many, dict) and few[field].size < many[field].size

    def is_tagged(self, name):
        """Whether its scikit-learn tags say that it takes such input."""
        tags = getattr(self.fitted(TRIAL), "__sklearn_tags__", None)
        return bool(tags and getattr(tags().input_tags, name))

    def takes_sparse(self):
        if self.is_incremental or self.refuses(TRIAL, sparse=True):
            return False
        return self.is_tagged("sparse") or not isinstance(self.attempt(TRIAL, sparse=True), Exception)

    def describe(self):
        self.find_fields()
        version = getattr(sys.modules[self.module.split(".")[0]], "__version__", None)
        if self.has_kernel:
            return {"version": version, "divisor": "1", "features": ["kernel"], "kernelOnly": True}

        centers = self.centers()
        for name in [] if centers else ["variances", "varianceRatios"]:
            # Those of a truncated SVD are of the centred scores, and not σ² over a divisor.
            self.fields.pop(name, None)
        offered = {
            **dict.fromkeys(self.switches, True),
            "scale": self.has_scaler or "scale" in self.switches,
            "varianceTarget": not self.is_incremental and self.takes_share(),
            "batches": self.is_incremental,
            "weights": "sample_weight" in inspect.signature(getattr(self.type, self.method)).parameters,
            "sparse": self.takes_sparse(),
        }
        limits = {}
        if self.refuses(TRIAL, 4):
            limits["fullK"] = False
        elif self.refuses(TRIAL[:, :1], 1):
            limits["minColumns"] = 2
        if self.refuses(TRIAL.T):
            limits["wide"] = False
        if self.is_tagged("allow_nan"):
            limits["missing"] = False
        features = [name for name, is_offered in offered.items() if is_offered]
        return {"version": version, "centers": centers, "features": features, "limits": limits}


def main(target, preset):
    sys.path.insert(0, os.getcwd())
    estimator = Estimator(target, preset.pop("package", None), preset.pop("scaler", False))
    found = estimator.describe()
    limits = {**found.get("limits", {}), **preset.get("limits", {})}
    description = {"name": f"py:{target}", **found, **preset, "limits": limits}
    serve({**description, "found": list(estimator.fields)}, estimator.script_for)


main(TARGET, PRESET)
