// Armadillo's princomp, for armadillo.py to call. Matrices are stored by columns.
#include <armadillo>

extern "C" const char* version() {
  static const std::string text = arma::arma_version::as_string();
  return text.c_str();
}

extern "C" bool princomp(const double* data, int n, int d, double* axes, double* scores, double* variances) {
  arma::mat coeff, score;
  arma::vec latent;
  if (!arma::princomp(coeff, score, latent, arma::mat(data, n, d))) return false;
  std::copy(coeff.begin(), coeff.end(), axes);
  std::copy(score.begin(), score.end(), scores);
  std::copy(latent.begin(), latent.end(), variances);
  return true;
}
