// A program that completes the region "before", and then misbehaves as its first argument says.
#define _GNU_SOURCE
#include <likwid-marker.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void work(const char* name) {
  static volatile double sum;
  LIKWID_MARKER_START(name);
  for (int i = 0; i < 1000; i++) sum += i;
  LIKWID_MARKER_STOP(name);
}

static int isSecondRun(void) { return getenv("RIDGELINE_PROFILE_DIRECTORY") != NULL; }

/// Tells a test that the moment has come. The counting pass's files are private, but its output reaches the log.
static void stay(void) {
  signal(SIGTERM, SIG_IGN);
  FILE* stream = isSecondRun() ? stdout : fopen("waiting", "a");
  fputs("waiting\n", stream);
  fclose(stream);
  sleep(100);
  _exit(0);
}

static void flood(long megabytes) {
  static char block[1000000];
  for (size_t i = 0; i < sizeof block; i++) block[i] = i % 100 == 99 ? '\n' : 'x';
  for (long i = 0; i < megabytes; i++) fwrite(block, 1, sizeof block, stdout);
  puts("last words");
}

/// Overwrites the probe's journal from `offset` on with `byte`, or with noise if that is negative. -2 truncates it.
static void scribble(long offset, int byte) {
  FILE* maps = fopen("/proc/self/maps", "r");
  char line[4200];
  while (fgets(line, sizeof line, maps)) {
    unsigned char *begin, *end;
    if (!strstr(line, ".journal") || sscanf(line, "%p-%p", (void**)&begin, (void**)&end) != 2) continue;
    line[strlen(line) - 1] = 0;
    if (byte == -2) exit(truncate(strchr(line, '/'), offset));
    for (unsigned char* at = begin + offset; at < end && at < begin + 16384; at++) *at = byte < 0 ? rand() : byte;
    return;
  }
  abort();
}

int main(int argc, char** argv) {
  const char* what = argc > 1 ? argv[1] : "";
  const long first = argc > 2 ? strtol(argv[2], NULL, 10) : 0;
  const long second = argc > 3 ? strtol(argv[3], NULL, 10) : 0;
  work("before");
  if (!strcmp(what, "flood")) flood(first);
  if (!strcmp(what, "read")) printf("read %d\n", getchar());
  if (!strcmp(what, "close")) closefrom(0);
  if (!strcmp(what, "scribble")) scribble(first, (int)second);
  if (!strcmp(what, "stay") && isSecondRun() == first) {
    if (fork() == 0) setsid();
    stay();
  }
  if (!strcmp(what, "daemon") && fork() == 0) {
    if (daemon(1, 0) == 0) stay();
  }
  if (!strcmp(what, "daemon")) usleep(300000);
  if (!strcmp(what, "name")) {
    for (int i = 2; i < argc; i++) work(argv[i]);
  }
  work("after");
  return 0;
}
