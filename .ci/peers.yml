# What the peer tests, the scoreboard and the benchmarks compare with. The libraries whose defects
# the scoreboard confirms are pinned.
channels:
  - conda-forge
dependencies:
  - python=3.12
  - scikit-learn=1.9.1
  - statsmodels=0.15.0
  - pandas
  - pytest
  - mpmath
  - gmpy2
  - python-flint
  - r-base=4.5.3
  - r-jsonlite
