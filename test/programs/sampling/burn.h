// Spends CPU time in the function that uses it.
#pragma once

#include <time.h>

static double threadSeconds(void) {
  struct timespec time;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

#define BURN(seconds)                                                          \
  for (const double end = threadSeconds() + (seconds); threadSeconds() < end;) \
    for (volatile int i = 0; i < 100000; i++) (void)0

// Keeps the call before it from becoming a jump.
#define STAY() __asm__ volatile("" ::: "memory")

#define APART __attribute__((noinline))
