% The `fit` of the adapter that `pcacheck init octave` writes, for the statistics package.
% Its T² is over all the axes and not the kept ones, but `pca` computes it on the way to the later outputs.
function reply = fit(data, k, new_data, options)
  weights = {};
  if isfield(options, 'weights'), weights = {'Weights', options.weights}; end
  [axes, scores, variances, ~, percentages, centre] = pca(data, weights{:});
  % It drops the axes that have no variance.
  kept = 1:min(k, columns(axes));
  reply.components = axes(:, kept)';
  reply.variances = variances(kept);
  reply.varianceRatios = percentages(kept) / 100;
  reply.mean = centre';
  reply.scores = scores(:, kept);
end
