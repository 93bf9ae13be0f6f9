% Lets pcacheck test a PCA, in Octave or MATLAB. Replace the body of `fit` with a call to yours.
function pca_adapter()
  % `features` lists the options that your PCA takes, such as "scale" and "weights".
  description = '"protocol":1,"name":"my-pca","features":[]';

  while true
    line = next_line();
    if isempty(line), break; end
    request = jsondecode(line);
    if strcmp(request.op, 'hello')
      answer = description;
    else
      try
        answer = as_json(fit(rows_in(line, 'data'), request.k, rows_in(line, 'newData'), request.options));
      catch failure
        answer = ['"error":' jsonencode(failure.message)];
      end
    end
    fprintf('{"id":%d,%s}\n', request.id, answer);
    if is_octave(), fflush(stdout); end
  end
end

function reply = fit(data, k, new_data, options)
  centre = mean(data, 1);
  [~, S, V] = svd(data - centre, 'econ');
  axes = V(:, 1:k);
  % One of `components`, `scores` and `variances` is enough; each further field lets more laws run.
  reply.components = axes'; % one axis a row
  reply.variances = diag(S(1:k, 1:k)) .^ 2 / (size(data, 1) - 1);
  reply.mean = centre';
  reply.scores = (data - centre) * axes;
  reply.newScores = (new_data - centre) * axes;
end

% Octave's jsondecode may get the last digit of a number wrong, so the cells are read from the text.
function rows = rows_in(line, name)
  text = line(strfind(line, ['"' name '":[[']) + numel(name) + 3:end);
  text = text(1:min(strfind(text, ']]')));
  cells = sscanf(regexprep(strrep(text, 'null', 'NaN'), '[\[\],]', ' '), '%f');
  rows = reshape(cells, [], sum(text == ']'))';
end

% jsonencode keeps 15 digits, and writes a matrix of one row as a list. A list is a column here.
function text = as_json(reply)
  names = fieldnames(reply);
  parts = cell(size(names));
  for i = 1:numel(names)
    value = reply.(names{i});
    rows = sprintf(['[' strjoin(repmat({'%.17g'}, 1, size(value, 2)), ',') '],'], value');
    if isempty(value), rows = ','; end
    parts{i} = sprintf('"%s":[%s]', names{i}, rows(1:end - 1));
  end
  text = strjoin(parts', ',');
end

function line = next_line()
  persistent reader
  if is_octave()
    % fgetl would wait for the first character of the line after.
    try line = input('', 's'); catch, line = ''; end
  else
    if isempty(reader), reader = java.io.BufferedReader(java.io.InputStreamReader(java.lang.System.in)); end
    line = char(reader.readLine());
  end
end

function yes = is_octave()
  yes = exist('OCTAVE_VERSION', 'builtin') > 0;
end
