// Work-sharing, a reduction, tasks and a critical section.
#include <stdio.h>

static long fibonacci(int n) {
  if (n < 2) return n;
  long a = 0;
  long b = 0;
#pragma omp task shared(a)
  a = fibonacci(n - 1);
#pragma omp task shared(b)
  b = fibonacci(n - 2);
#pragma omp taskwait
  return a + b;
}

int main(void) {
  long sum = 0;
  long visits = 0;
#pragma omp parallel num_threads(4)
  {
#pragma omp for schedule(dynamic, 100) reduction(+ : sum)
    for (long i = 0; i < 1000000; i++) sum += i * i % 7;
#pragma omp critical
    visits++;
#pragma omp single
    printf("%ld\n", fibonacci(18));
  }
  printf("%ld %ld\n", sum, visits);
}
