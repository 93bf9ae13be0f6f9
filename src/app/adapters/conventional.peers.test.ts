import { beforeEach, describe, expect, test } from "vitest";
import { pcacheck, scratchFolder } from "../../testing/command.js";
import { expectReproducerToShow } from "../../testing/reproducers.js";

const PYTHON = `
import numpy as np

class Weighted:
    def __init__(self, n_components=2, center=True, stretch=1):
        self.n_components, self.center, self.stretch = n_components, center, stretch

    def fit(self, X, sample_weight=None):
        if len(X) < X.shape[1]:
            raise ValueError("too few rows")
        w = np.ones(len(X)) if sample_weight is None else sample_weight
        self.mean_ = np.average(X, axis=0, weights=w) * self.center
        _, s, V = np.linalg.svd(np.sqrt(w)[:, None] * (X - self.mean_), full_matrices=False)
        self.components_ = V[: self.n_components] * np.random.choice([-1, 1])
        self.explained_variance_ = self.stretch * s[: self.n_components] ** 2 / (w.sum() - 1)
        return self

    def transform(self, X):
        return (X - self.mean_) @ self.components_.T

    def fit_transform(self, X, sample_weight=None):
        return self.fit(X, sample_weight).transform(X)

class SlipsOnWideData(Weighted):
    def fit(self, X):
        np.zeros(X.shape[1]) + np.zeros(min(X.shape))
        return super().fit(X)

    fit_transform = None

class NeverInverts(Weighted):
    def get_precision(self):
        return [][0]

class Unrelated:
    def fit(self, X): pass
`;

const R = `
mine <- function(x, ncomp, scale = TRUE, stretch = 1) {
  fit <- prcomp(x, scale. = scale, rank. = ncomp)
  list(loadings = fit$rotation, scores = fit$x, sdev = stretch * fit$sdev)
}
stretched <- function(x) with(prcomp(x), list(loadings = rotation %*% diag(sdev, length(sdev))))
send <- run <- function(...) stop("a name that the adapter uses too")
`;

let cwd;
beforeEach(() => {
  cwd = scratchFolder({ "estimator.py": PYTHON, "broken.py": "1 / 0", "mine.R": R });
});

async function check(subject, ...more) {
  const short = ["--json", "--runs", "200", "--skip-family", "large,blocks,structured,real-size"];
  const { exitCode, stdout } = await pcacheck(["check", subject, ...short, ...more], { cwd });
  return { exitCode, ...JSON.parse(stdout) };
}

describe("py:", () => {
  test("finds a class in the working folder, and says what it offers and declines", async () => {
    const { verdict, subject, conventions, notes } = await check("py:estimator:Weighted");
    expect(verdict).toBe("conforms");
    expect(subject).toMatchObject({
      features: ["center", "weights", "files"],
      limits: { wide: false },
    });
    expect(conventions.weighting).toBe("frequency");
    expect(notes).toEqual([
      expect.stringContaining("components, variances, mean, scores, newScores, fitScores"),
      expect.stringContaining("wide data"),
    ]);
  });

  test("passes constructor arguments, and shows a fault without pcacheck", async () => {
    const { exitCode, causes } = await check("py:estimator:Weighted(stretch=2)");
    expect([exitCode, causes.length]).toEqual([1, 1]);
    expect(causes[0].reproducer).toMatch(/stretch=2[^]*where .* is due/);
    await expectReproducerToShow(causes[0], "py:", cwd);
  });

  test("takes an accident for a failure, and not for a limit", async () => {
    const { causes } = await check("py:estimator:SlipsOnWideData");
    expect(causes[0].harm).toBe("refuses");
    await expectReproducerToShow(causes[0], "py:", cwd);
  });

  test("fails a method that always raises", async () => {
    const { causes } = await check("py:estimator:NeverInverts");
    expect(causes).toMatchObject([
      { title: "`modelPrecision` is missing.", log: expect.stringContaining("IndexError") },
    ]);
  });

  test("takes a tolerance and a precision from the command line", async () => {
    const terms = ["--tolerance", "1e-2", "--precision", "float32", "--family", "plain"];
    const { verdict, subject } = await check("py:sklearn.decomposition:TruncatedSVD", ...terms);
    expect(subject).toMatchObject({ tolerance: 1e-2, precision: "float32", centers: false });
    expect(verdict).toBe("conforms");
  });
});

describe("r:", () => {
  test("finds a function in a file, and switches off its default scaling", async () => {
    const { verdict, subject, notes } = await check("r:mine.R::mine");
    expect([verdict, subject.features]).toEqual(["conforms", ["scale"]]);
    expect(notes[0]).toContain("components, variances, scores");
  });

  test("takes loadings that are not of length 1 for loadings", async () => {
    const { verdict, notes } = await check("r:mine.R::stretched");
    expect([verdict, notes[0]]).toEqual(["conforms", expect.stringContaining("returns loadings")]);
  });

  test("passes arguments, and shows a fault without pcacheck", async () => {
    const { causes } = await check("r:mine.R::mine(stretch = 2)");
    expect(causes[0].reproducer).toMatch(/stretch = 2[^]*where .* is due/);
    await expectReproducerToShow(causes[0], "r:", cwd);
  });
});

test.each([
  ["py:nowhere:PCA", "No module named 'nowhere'"],
  ["py:broken:PCA", "ZeroDivisionError"],
  ["py:estimator:Missing", "has no class Missing"],
  ["py:estimator:Unrelated", "takes no `n_components`"],
  ["py:estimator", "write py:package.module:Class"],
  ["py:estimator:Weighted(n_components=3)", "each request sets it"],
  ["py:estimator:Weighted(colour=1)", "colour"],
  ["r:nowhere::pca", "the package nowhere is not installed"],
  ["r:stats::nothing", "stats has no function nothing"],
  ["r:absent.R::mine", "there is no file absent.R"],
  ["r:stats::prcomp(scale. = TRUE)", "each request sets it"],
  ["r:stats::var", "has no rotation"],
])("%s exits 3 with the cause", async (subject, cause) => {
  const { exitCode, reason } = await check(subject);
  expect([exitCode, reason]).toEqual([3, expect.stringContaining(cause)]);
});
