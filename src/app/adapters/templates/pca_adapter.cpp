// Lets pcacheck test a PCA. Replace the body of `fit` with a call to yours.
#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <iostream>
#include <limits>
#include <numeric>
#include <string>
#include <vector>

using Vector = std::vector<double>;
using Matrix = std::vector<Vector>;

struct Fit {
  Matrix components;  // one axis a row
  Vector variances, mean;
};

double dot(const Vector& a, const Vector& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

void rotate(Vector& a, Vector& b, double angle) {
  const double c = std::cos(angle), s = std::sin(angle);
  for (size_t i = 0; i < a.size(); i++) {
    const double x = a[i];
    a[i] = c * x + s * b[i];
    b[i] = c * b[i] - s * x;
  }
}

// A stand-in PCA, by one-sided Jacobi: rotate pairs of centred columns until all are perpendicular.
Fit fit(const Matrix& data, size_t k) {
  const size_t n = data.size(), d = data[0].size();
  Fit result{{}, {}, Vector(d)};
  Matrix columns(d), axes(d, Vector(d));
  double negligible = 0;
  for (size_t j = 0; j < d; j++) {
    for (const Vector& row : data) result.mean[j] += row[j];
    result.mean[j] /= n;
    for (const Vector& row : data) columns[j].push_back(row[j] - result.mean[j]);
    negligible += std::numeric_limits<double>::epsilon() * dot(columns[j], columns[j]);
    axes[j][j] = 1;
  }

  bool rotated = true;
  for (int sweep = 0; rotated && sweep < 50; sweep++) {
    rotated = false;
    for (size_t i = 0; i < d; i++) {
      for (size_t j = 0; j < i; j++) {
        Vector &a = columns[j], &b = columns[i];
        if (!(std::abs(dot(a, b)) > negligible)) continue;
        const double angle = std::atan2(2 * dot(a, b), dot(a, a) - dot(b, b)) / 2;
        rotate(a, b, angle);
        rotate(axes[j], axes[i], angle);
        rotated = true;
      }
    }
  }

  Vector variances;
  for (const Vector& column : columns) variances.push_back(dot(column, column) / (n - 1));
  while (result.components.size() < k) {
    const auto largest = std::max_element(variances.begin(), variances.end());
    result.components.push_back(axes[largest - variances.begin()]);
    result.variances.push_back(*largest);
    *largest = -1;
  }
  return result;
}

// Just enough JSON for requests as pcacheck writes them. Use your project's JSON library instead.
const char* field(const std::string& request, const std::string& name) {
  return request.c_str() + request.find('"' + name + "\":") + name.size() + 3;
}

Matrix parse_matrix(const char* at) {
  Matrix rows;
  do {  // at the "[" or "," before a row
    rows.emplace_back();
    at++;
    do {  // at the "[" or "," before a cell
      at++;
      rows.back().push_back(*at == 'n' ? NAN : std::strtod(at, nullptr));  // null is a missing cell
      while (*at != ',' && *at != ']') at++;
    } while (*at == ',');
  } while (*++at == ',');
  return rows;
}

template <typename T>
std::ostream& operator<<(std::ostream& out, const std::vector<T>& items) {
  out << '[';
  for (size_t i = 0; i < items.size(); i++) out << (i ? "," : "") << items[i];
  return out << ']';
}

int main() {
  std::cout.precision(17);  // the default of 6 digits would fail every law
  for (std::string request; std::getline(std::cin, request);) {
    const int id = std::atoi(field(request, "id"));
    std::cout << "{\"id\":" << id;
    if (id == 0) {
      // "features" lists the options that your PCA takes, such as "scale" and "whiten".
      std::cout << R"(,"protocol":1,"name":"my-pca","features":[])";
    } else {
      const Fit result = fit(parse_matrix(field(request, "data")), std::atoi(field(request, "k")));
      // Any one of "components", "scores" and "variances" will do; each further field lets more laws run.
      std::cout << ",\"components\":" << result.components << ",\"variances\":" << result.variances
                << ",\"mean\":" << result.mean;
    }
    std::cout << '}' << std::endl;  // endl flushes
  }
}
