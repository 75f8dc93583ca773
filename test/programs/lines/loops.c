// Lines with known counts. Tests find them by their comments.
// Usage: loops [kill]
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "square.h"

enum { n = 1 << 20, repeats = 4 };

double a[n], b[n], c[n];

__attribute__((noinline)) void triad(int scale) {
  // Without a statement here, clang gives the loop's first load the line of the function's name.
  const double s = scale;
  for (long i = 0; i < n; i++) {
    a[i] = b[i] + s * c[i];  // triad
  }
}

__attribute__((noinline)) void squares(void) {
  for (long i = 0; i < n; i++) {
    b[i] = square(c[i]);  // first caller
  }
}

__attribute__((noinline)) void shiftedSquares(double s) {
  for (long i = 0; i < n; i++) {
    a[i] = square(c[i] - s);  // second caller
  }
}

int main(int argc, char** argv) {
  (void)argv;
  for (int repeat = 0; repeat < repeats; repeat++) triad(argc);
  squares();
  if (fork() == 0) {
    shiftedSquares(argc);
    if (argc > 1) raise(SIGKILL);
    _exit(0);
  }
  wait(NULL);
  printf("%g\n", a[1]);
  return 0;
}
