// A loop of the standard library that is inlined into the user's line, round the user's lambda.
#include <algorithm>
#include <cstdio>
#include <vector>

int main(int count, char** /*arguments*/) {
  std::vector<double> values(100'000 + count, count);
  const auto halve = [](double value) { return value / 2 + 1; };
  std::transform(values.begin(), values.end(), values.begin(), halve);  // transform
  std::printf("%g\n", values[count]);
}
