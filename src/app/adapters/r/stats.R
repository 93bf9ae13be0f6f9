# R's prcomp and princomp. Neither has an inverse, and `summary` rounds their variance ratios.

if (!requireNamespace("jsonlite", quietly = TRUE)) {
  cat('{"id":0,"error":"jsonlite is not installed. Run in R: install.packages(\'jsonlite\')"}\n')
  quit(status = 1)
}

variant <- commandArgs(trailingOnly = TRUE)[1]

description <- c(
  list(protocol = 1, name = paste0("r:", variant), version = format(getRversion())),
  list(features = "scale"),
  switch(variant,
    prcomp = list(divisor = "n-1", scaleDivisor = "n-1"),
    princomp = list(divisor = "n", scaleDivisor = "n", limits = list(wide = FALSE))
  )
)

fit <- function(request) {
  scaled <- isTRUE(request$options$scale)
  model <- switch(variant,
    prcomp = prcomp(request$data, scale. = scaled, rank. = request$k),
    princomp = princomp(request$data, cor = scaled)
  )
  kept <- function(columns) unclass(columns)[, seq_len(request$k), drop = FALSE]
  list(
    components = t(kept(switch(variant, prcomp = model$rotation, princomp = model$loadings))),
    variances = head(model$sdev, request$k)^2,
    mean = model$center,
    scale = if (scaled) model$scale else FALSE,
    scores = kept(predict(model)),
    newScores = kept(predict(model, request$newData)),
    inputMutated = FALSE # an R function cannot change its caller's values
  )
}

input <- file("stdin", "r")
while (length(line <- readLines(input, n = 1)) > 0) {
  request <- jsonlite::parse_json(line, simplifyVector = TRUE)
  reply <- if (request$op == "hello") description else {
    tryCatch(fit(request), error = function(error) list(error = conditionMessage(error)))
  }
  writeLines(jsonlite::toJSON(c(list(id = request$id), reply), digits = I(17), auto_unbox = TRUE))
  flush(stdout())
}
