# Any function in the style of prcomp. What it offers is found from its arguments and its result.
#
# The arguments are `package::function` or `file.R::function`, perhaps with `(name = value, ...)`, and
# a JSON object of fields of the description that override what is found. A request is answered by a
# script: a few lines of source that are run here and shown in a report.

# All is local, so that a file which is sourced cannot replace any of it.
local({
  if (!requireNamespace("jsonlite", quietly = TRUE)) {
    cat('{"id":0,"error":"jsonlite is not installed. Run in R: install.packages(\'jsonlite\')"}\n')
    quit(status = 1)
  }

  send <- function(id, message) {
    writeLines(jsonlite::toJSON(c(list(id = id), message), digits = I(17), auto_unbox = TRUE))
    flush(stdout())
  }

  give_up <- function(...) {
    send(0, list(error = paste0(...)))
    quit(status = 1)
  }

  target <- commandArgs(trailingOnly = TRUE)[1]
  preset <- jsonlite::parse_json(commandArgs(trailingOnly = TRUE)[2])

  # The function, and the line that makes it known.

  parts <- regmatches(target, regexec("^(.+?)::([[:alnum:]._]+)(\\((.*)\\))?$", target, perl = TRUE))[[1]]
  if (length(parts) == 0) give_up("write r:package::function or r:package::function(name = value), not r:", target)
  origin <- parts[2]
  name <- parts[3]
  own_arguments <- parts[5]
  is_file <- grepl("\\.[Rr]$", origin)

  if (is_file && !file.exists(origin)) give_up("there is no file ", origin)
  if (!is_file && !nzchar(system.file(package = origin))) {
    give_up("the package ", origin, " is not installed. Run in R: install.packages('", origin, "')")
  }
  import <- if (is_file) sprintf("source(%s)", deparse(origin)) else sprintf("library(%s)", origin)
  workspace <- globalenv()
  tryCatch(eval(str2lang(import), workspace), error = function(error) give_up(import, " failed: ", conditionMessage(error)))
  home <- if (is_file) workspace else as.environment(paste0("package:", origin))
  if (!exists(name, home, mode = "function", inherits = FALSE)) give_up(origin, " has no function ", name)

  default_method <- suppressWarnings(utils::getS3method(name, "default", optional = TRUE, envir = workspace))
  formal <- formals(if (is.null(default_method)) get(name, home) else default_method)

  # The names under which it may take each option, and those that switch off its plots.
  ARGUMENTS <- list(
    k = c("rank.", "ncp", "ncomp", "n_components", "npcs", "nPcs", "nf", "rank", "k", "n"),
    scale = c("scale.", "scale", "scale.unit", "cor"),
    center = c("center", "centre"),
    weights = c("weights", "row.w")
  )
  QUIET <- c("graph", "plot", "scannf")
  takes <- Filter(Negate(is.na), lapply(ARGUMENTS, function(names) intersect(names, names(formal))[1]))

  given <- tryCatch(
    names(str2lang(sprintf("list(%s)", own_arguments))),
    error = function(error) give_up("the arguments cannot be read: ", conditionMessage(error))
  )
  for (each in intersect(given, takes)) give_up("leave out `", each, "`: each request sets it")

  # Each field, with the expressions that may hold it. K stands for the components asked for.
  FIELDS <- list(
    components = c("t(unclass(model$rotation)[, K, drop = FALSE])", "t(unclass(model$loadings)[, K, drop = FALSE])", "t(model$svd$V[, K, drop = FALSE])"),
    variances = c("model$sdev[K]^2", "model$eig[K, 1]"),
    varianceRatios = "model$eig[K, 2] / 100",
    mean = c("model$center", "model$call$centre"),
    scale = c("model$scale", "model$call$ecart.type"),
    scores = c("predict(model, X)[, K, drop = FALSE]", "predict(model, X)$coord[, K, drop = FALSE]"),
    newScores = c("predict(model, Y)[, K, drop = FALSE]", "predict(model, Y)$coord[, K, drop = FALSE]"),
    fitScores = c("model[['x']][, K, drop = FALSE]", "model$scores[, K, drop = FALSE]", "model$ind$coord[, K, drop = FALSE]")
  )
  fields <- list()

  # The indices of the first k components. A function may drop those that have no variance.
  kept <- function(k) {
    axes <- sub("^t\\((.*)\\[, K.*", "ncol(\\1)", unlist(fields[c("components", "loadings")]))
    if (length(axes) == 0) sprintf("1:%d", k) else sprintf("seq_len(min(%d, %s))", k, axes)
  }

  script_for <- function(k, options) {
    center <- if (!is.null(options$mean)) options$mean else !isFALSE(options$center)
    values <- list(k = k, scale = isTRUE(options$scale), center = center, weights = options$weights)
    is_needed <- function(option) !is.null(values[[option]]) && !identical(values[[option]], formal[[takes[[option]]]])
    literal <- function(option) deparse1(if (option == "k") as.numeric(k) else values[[option]], control = "digits17")
    needed <- Filter(is_needed, names(takes))
    arguments <- c(
      "X",
      sprintf("%s = %s", unlist(takes[needed]), vapply(needed, literal, "")),
      sprintf("%s = FALSE", setdiff(intersect(QUIET, names(formal)), given)),
      own_arguments[nzchar(own_arguments)]
    )
    unasked <- c(if (!isTRUE(options$scale)) "scale", if (isFALSE(center)) "mean")
    list(
      language = "r",
      imports = I(if (origin == "stats") character() else import),
      steps = I(sprintf("model <- %s(%s)", name, paste(arguments, collapse = ", "))),
      fields = lapply(fields[setdiff(names(fields), unasked)], function(source) sub("K", kept(k), source, fixed = TRUE))
    )
  }

  run <- function(script, data, new_data) {
    set.seed(1)
    names <- list2env(list(X = data, Y = new_data), parent = workspace)
    eval(str2expression(script$steps), names)
    lapply(script$fields, function(source) unname(unclass(eval(str2lang(source), names))))
  }

  TRIAL <- outer(1:12, 1:4, function(i, j) j + sin(i * j * j) * 2^-j)

  # The reply on some rows, or the error. It is a refusal if the library called stop() itself.
  attempt <- function(rows, k = 2, ...) {
    is_refusal <- FALSE
    note <- function(error) is_refusal <<- "stop" %in% vapply(sys.calls(), function(call) deparse(call[[1]])[1], "")
    tryCatch(
      suppressWarnings(withCallingHandlers(run(script_for(k, list(...)), rows, rows[1:2, , drop = FALSE]), error = note)),
      error = function(error) structure(list(message = conditionMessage(error)), class = c(if (is_refusal) "refusal", "failure"))
    )
  }
  refuses <- function(...) inherits(attempt(...), "refusal")

  # Filling in a missing cell hides nothing if it comes with a warning.
  imputes <- function() {
    has_warned <- FALSE
    note <- function(warning) {
      has_warned <<- TRUE
      invokeRestart("muffleWarning")
    }
    reply <- try(withCallingHandlers(run(script_for(2, list()), replace(TRIAL, 3, NA), TRIAL), warning = note), silent = TRUE)
    has_warned && is.list(reply) && all(is.finite(unlist(reply)))
  }

  # The first expression for each field that gives numbers.
  find_fields <- function() {
    value_of <- function(field, source) {
      fields <<- setNames(list(source), field)
      attempt(TRIAL, scale = field == "scale")[[field]]
    }
    are_numbers <- function(value) is.numeric(value) && length(value) > 0
    found <- list()
    for (field in names(FIELDS)) {
      found[[field]] <- Find(function(source) are_numbers(value_of(field, source)), FIELDS[[field]])
    }
    rename <- function(from, to) setNames(found, replace(names(found), names(found) == from, to))
    if (is.null(found[["scores"]])) found <- rename("fitScores", "scores")
    # In R, "loadings" are axes of length 1 to some, and axes times their deviations to others.
    axes <- found[["components"]]
    if (any(grepl("loadings", axes)) && isTRUE(abs(sum(value_of("components", axes)[1, ]^2) - 1) > 1e-3)) {
      found <- rename("components", "loadings")
    }
    found
  }

  describe <- function() {
    fitting <- attempt(TRIAL)
    if (inherits(fitting, "failure")) give_up(name, " cannot fit 12×4 numbers: ", fitting$message)
    fields <<- find_fields()
    if (!any(c("components", "loadings", "scores", "variances") %in% names(fields))) {
      give_up("the result of ", name, " has no rotation, loadings, sdev, x or scores. For another convention, run: pcacheck init r")
    }

    point <- c(1, 2, 3, 5)
    takes_mean <- !is.null(takes$center) && identical(attempt(TRIAL, mean = point)[["mean"]], point)
    limits <- c(
      if (refuses(TRIAL, 4)) list(fullK = FALSE) else if (refuses(TRIAL[, 1, drop = FALSE], 1)) list(minColumns = 2),
      if (refuses(t(TRIAL))) list(wide = FALSE),
      if (imputes()) list(missing = FALSE)
    )
    list(
      protocol = 1,
      name = paste0("r:", target),
      version = if (!is_file) format(packageVersion(origin)),
      features = I(c(setdiff(names(takes), "k"), if (takes_mean) "mean")),
      limits = limits,
      found = I(names(fields))
    )
  }

  description <- modifyList(describe(), preset)

  answer <- function(request) {
    if (request$op == "hello") return(description)
    script <- script_for(request$k, request$options)
    if (request$op == "script") return(list(script = script))
    # An R function cannot change its caller's values.
    tryCatch(
      c(run(script, request$data, request$newData), inputMutated = FALSE),
      error = function(error) list(error = conditionMessage(error))
    )
  }

  input <- file("stdin", "r")
  while (length(line <- readLines(input, n = 1)) > 0) {
    request <- jsonlite::parse_json(line, simplifyVector = TRUE)
    send(request$id, answer(request))
  }
})
