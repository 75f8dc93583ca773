// Plays the hardware of test/support/samples/mock-node.ts: it advances the energy meters, and moves the clock.
//
//   meters wraps | model | wobble | steady
#include <fcntl.h>
#include <likwid-marker.h>
#include <ridgeline.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define CPU "/sys/devices/system/cpu/"
#define ZONE "/sys/class/powercap/intel-rapl:"

static long numberIn(const char* path) {
  char text[32] = "";
  const int file = open(path, O_RDONLY);
  if (file < 0 || read(file, text, sizeof text - 1) <= 0) exit(3);
  close(file);
  return strtol(text, NULL, 10);
}

/// In place and in one piece, as a reader of sysfs would see it.
static void put(const char* path, long number) {
  char text[32];
  const int length = snprintf(text, sizeof text, "%012ld\n", number);
  const int file = open(path, O_WRONLY);
  if (file < 0 || write(file, text, (size_t)length) != length) exit(3);
  close(file);
}

static void use(const char* meter, double joules) { put(meter, (numberIn(meter) + (long)(joules * 1e6)) % 100000000); }

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec + (1e-9 * (double)time.tv_nsec);
}

/// The meters hold 100 J. In "long", zone 0 goes round two and a half times.
static void wraps(void) {
  LIKWID_MARKER_START("short");
  use(ZONE "0/energy_uj", 2);
  use(ZONE "1/energy_uj", 3);
  LIKWID_MARKER_STOP("short");
  use(ZONE "0/energy_uj", 7);
  LIKWID_MARKER_START("long");
  for (int step = 0; step < 25; step++) {
    use(ZONE "0/energy_uj", 10);
    use(ZONE "1/energy_uj", 1);
    use(ZONE "1:0/energy_uj", 0.5);
    usleep(30000);
  }
  LIKWID_MARKER_STOP("long");
}

/// Its speed goes as n f, and it draws 40 W + n (2 f + 5 f^2).
static void model(void) {
  const char* threads = getenv("OMP_NUM_THREADS");
  const double cores = threads ? strtod(threads, NULL) : 1;
  const double clock = 1e-6 * (double)numberIn(CPU "cpufreq/policy0/scaling_max_freq");
  LIKWID_MARKER_START("work");
  const double start = now();
  usleep((unsigned)(1e5 / (cores * clock)));
  use(ZONE "0/energy_uj", (now() - start) * (40 + (cores * ((2 * clock) + (5 * clock * clock)))));
  LIKWID_MARKER_STOP("work");
  RIDGELINE_WORK("work", 1e8, "LUP");
}

static void spinAt(long kilohertz) {
  put(CPU "cpu0/cpufreq/scaling_cur_freq", kilohertz);
  for (const double end = now() + 0.6; now() < end;) {
  }
}

int main(int count, char** words) {
  const char* mode = count > 1 ? words[1] : "";
  if (strcmp(mode, "wraps") == 0) {
    wraps();
  } else if (strcmp(mode, "model") == 0) {
    model();
  } else {
    spinAt(3000000);
    spinAt(strcmp(mode, "wobble") == 0 ? 2000000 : 3000000);
  }
  LIKWID_MARKER_CLOSE;
  return 0;
}
