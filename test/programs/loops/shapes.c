// Loops that compilers take apart in different ways. Each is entered 100 times.
// Usage: shapes ITERATIONS
#include <stdio.h>
#include <stdlib.h>

#define ALONE __attribute__((noinline))

enum { rowLength = 1100, rows = 3, entries = 100 };

static double target[(rows + 2) * rowLength], source[(rows + 2) * rowLength];
static int choices[rowLength];
static const char* volatile digits = "7";

ALONE void triad(double* a, const double* b, double factor, long n) {
  for (long i = 0; i < n; i++) {  // triad
    a[i] = a[i] + factor * b[i];
  }
}

ALONE void stencil(double* restrict a, const double* b, long height, long n) {
  for (long j = 1; j <= height; j++) {  // stencil
    for (long i = 1; i <= n; i++) {     // row
      a[j * rowLength + i] = b[j * rowLength + i - 1] + b[(j + 1) * rowLength + i];
    }
  }
}

ALONE void everyOther(double* restrict a, const double* b, long n) {
  for (long i = 0; i < 2 * n; i += 2) {  // every other
    a[i] = 2 * b[i] + 1;
  }
}

ALONE unsigned long choose(const int* choice, unsigned long value, long n) {
  for (long i = 0; i < n; i++) {  // switch
    switch (choice[i]) {
      case 0: value += 3; break;
      case 1: value *= 5; break;
      case 2: value ^= (unsigned long)i; break;
      case 3: value -= (unsigned long)i; break;
      case 4: value >>= 1; break;
      case 5: value += strtoul(digits, NULL, 10); break;
      default: abort();
    }
  }
  return value;
}

int main(int count, char** arguments) {
  const long n = count > 1 ? strtol(arguments[1], NULL, 10) : 0;
  // The compiler must not know the height, or it unrolls the outer loop.
  volatile long height = rows;
  unsigned long value = 1;
  for (int i = 0; i < rowLength; i++) choices[i] = i % 6;
  for (int entry = 0; entry < entries; entry++) {
    triad(target, source, entry, n);
    stencil(target, source, height, n);
    everyOther(target, source, n);
    value = choose(choices, value, n);
  }
  printf("%lu %g\n", value, target[1]);
}
