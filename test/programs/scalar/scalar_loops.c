// Loops that compilers leave scalar, each for another reason. Each takes the same CPU time on any machine.
#include <stdio.h>
#include <time.h>

#define KERNEL __attribute__((noinline))

enum { length = 2000, rounds = 200, kernels = 6 };
static const double secondsEach = 0.2;
static const double half = 0.5;

// Another definition could replace this one, so no compiler inlines it.
__attribute__((weak)) double halved(double value) { return value * half + 1; }

KERNEL double sum(const double* values, int count) {
  double total = 0;
  for (int i = 0; i < count; i++) total += values[i];  // sum
  return total;
}

KERNEL void overlapping(double* target, const double* source, int count) {
  for (int i = 0; i < count; i++) target[i] = source[i] * half + 1;  // overlap
}

KERNEL void calling(double* values, int count) {
  for (int i = 0; i < count; i++) values[i] = halved(values[i]) * half + 1;  // call
}

KERNEL void recurring(double* values, int count) {
  for (int i = 2; i < count; i++) values[i] = (values[i - 1] + values[i]) * half * half + 1;  // recurrence
}

KERNEL void branching(double* values, int count) {
  for (int i = 0; i < count; i++) {  // branch
    if (values[i] < 0) break;
    values[i] = values[i] * half + 1;
  }
}

KERNEL double growing(double value, double bound) {
  while (value < bound) value = value * (1 + 1 / bound) + 1;  // uncountable
  return value;
}

static double data[length + 1];

/// `one` is 1, which the compiler does not know.
static double runKernel(int kernel, int round, int one) {
  const int count = length + 1 - one;
  data[0] = round;
  if (kernel == 0) return sum(data, count);
  if (kernel == 1) overlapping(data + one, data, count);
  if (kernel == 2) calling(data, count);
  if (kernel == 3) recurring(data, count);
  if (kernel == 4) branching(data, count);
  return kernel == kernels - 1 ? growing(round, count) : 0;
}

int main(int argumentCount, char** arguments) {
  double total = 0;
  for (int kernel = 0; kernel < kernels; kernel++) {
    for (const clock_t start = clock(); (double)(clock() - start) < secondsEach * CLOCKS_PER_SEC;) {
      for (int round = 0; round < rounds; round++) total += runKernel(kernel, round, argumentCount);
    }
  }
  return printf("%s %d\n", arguments[0], total > 0) < 0;
}
