// known-loop ROUNDS [switch]
//
// The region "long" has ROUNDS more rounds of two instructions than "base". Prints how many times the markers of one
// call read from a descriptor.
#include <likwid-marker.h>
#include <stdio.h>
#include <stdlib.h>

__attribute__((noinline)) static void measure(const char* name, long rounds) {
  LIKWID_MARKER_START(name);
  __asm__ volatile("1: subs %0, %0, #1\nb.ne 1b" : "+r"(rounds) : : "cc");
  LIKWID_MARKER_STOP(name);
}

static long readCalls(void) {
  char text[256] = "";
  FILE* file = fopen("/proc/self/io", "r");
  for (int line = 0; line < 3; line++) fgets(text, sizeof text, file);
  fclose(file);
  return strtol(text + sizeof "syscr:", NULL, 10);
}

int main(int argc, char** argv) {
  const long rounds = strtol(argv[1], NULL, 10);
  // Both names take the same path through the markers once they are known.
  _Alignas(8) static char name[8] = "base";
  measure(name, 1);
  LIKWID_MARKER_RESET(name);
  measure(name, 1);

  snprintf(name, sizeof name, "long");
  measure(name, 1);
  LIKWID_MARKER_RESET(name);
  const long before = readCalls();
  measure(name, 1 + rounds);
  printf("reads %ld\n", readCalls() - before - 1);
  if (argc > 2) {
    LIKWID_MARKER_SWITCH;
    measure(name, 1 + rounds);
  }
  LIKWID_MARKER_CLOSE;
}
