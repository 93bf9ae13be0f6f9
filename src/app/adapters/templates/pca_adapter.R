# Lets pcacheck test a PCA. Replace the body of `fit` with a call to yours.
library(jsonlite)

# `features` lists the options that your PCA takes, such as "scale" and "whiten".
description <- list(protocol = 1, name = "my-pca", features = list())

fit <- function(data, k, new_data, options) {
  centre <- colMeans(data)
  decomposition <- svd(sweep(data, 2, centre), nu = 0, nv = k)
  # Any one of `components`, `scores` and `variances` will do; each further field lets more laws run.
  list(
    components = t(decomposition$v), # one axis a row
    variances = head(decomposition$d, k)^2 / (nrow(data) - 1),
    mean = centre,
    scores = sweep(data, 2, centre) %*% decomposition$v,
    newScores = sweep(new_data, 2, centre) %*% decomposition$v
  )
}

input <- file("stdin", "r")
while (length(line <- readLines(input, n = 1)) > 0) {
  request <- fromJSON(line)
  reply <- if (request$op == "hello") description else tryCatch(
    fit(request$data, request$k, request$newData, request$options),
    error = function(error) list(error = conditionMessage(error))
  )
  # Without `digits`, toJSON rounds to four decimals.
  writeLines(toJSON(c(list(id = request$id), reply), digits = I(17), auto_unbox = TRUE))
  flush(stdout())
}
