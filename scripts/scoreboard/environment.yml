# The libraries that only the scoreboard needs. CI does not install them.
channels:
  - conda-forge
dependencies:
  - python=3.11
  - armadillo
  - dask-ml
  - faiss-cpu
  # The build of faiss for MKL does not load with the newest MKL.
  - libblas=*=*openblas
  - mlpack
  - nomkl
  - openjdk=17
  - py-opencv
  - pyspark
  - pytorch-cpu
  - r-factominer
  - r-jsonlite
  - scanpy
