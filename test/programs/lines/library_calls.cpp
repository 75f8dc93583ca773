// All the work of these lines is in the standard library's headers.
#include <algorithm>
#include <vector>

namespace kernels {

[[gnu::noinline]] void scale(std::vector<double>& values, double s) {
  std::transform(values.begin(), values.end(), values.begin(), [s](double x) { return s * x; });  // transform
}

}  // namespace kernels

int main(int argc, char** /*argv*/) {
  std::vector<double> values(1 << 18, 1.0);
  for (int repeat = 0; repeat < 10; repeat++) kernels::scale(values, argc);
  return values[7] == 1.0 ? 0 : 1;
}
