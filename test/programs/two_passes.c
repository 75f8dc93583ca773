// A program that knows which pass it is in, and appends a byte to the file `runs` in its working directory.
// The first argument says what the timed pass does, and the last what the counting pass does:
//   a number   that many calls of the region, of 100 FLOPs each
//   read       as many calls as the number on standard input says
//   drain      one call per 1000 bytes of standard input
//   fail       one call, then exit status 3
//   hang       one call, then print `hanging` and wait
#include <likwid-marker.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int main(int argc, char** argv) {
  FILE* runs = fopen("runs", "a");
  if (!runs || argc < 2) return 2;
  fputc('x', runs);
  fclose(runs);
  const int run = getenv("RIDGELINE_PROFILE_DIRECTORY") ? 2 : 1;
  const char* action = argv[run == 1 ? 1 : argc - 1];

  long calls = strtol(action, NULL, 10);
  if (calls < 1) calls = 1;
  // NOLINTNEXTLINE(bugprone-unchecked-string-to-number-conversion)
  if (strcmp(action, "read") == 0 && scanf("%ld", &calls) != 1) return 4;
  if (strcmp(action, "drain") == 0) {
    char block[1000];
    for (calls = 0; fread(block, sizeof block, 1, stdin) == 1;) calls++;
  }
  printf("output of run %d\n", run);
  fflush(stdout);

  LIKWID_MARKER_INIT;
  for (long call = 0; call < calls; call++) {
    LIKWID_MARKER_START("step");
    volatile double sum = 0.0;
    for (int i = 0; i < 100; i++) sum = sum + 1.0;
    LIKWID_MARKER_STOP("step");
  }
  if (strcmp(action, "hang") == 0) {
    puts("hanging");
    fflush(stdout);
    sleep(50);
  }
  LIKWID_MARKER_CLOSE;
  return strcmp(action, "fail") == 0 ? 3 : 0;
}
