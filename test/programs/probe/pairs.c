/* Prints the seconds that one empty pair takes: of our markers, of two clock reads, or of PAPI's region calls. */
#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

#if defined(PAIR_OF_CLOCKS)
static struct timespec sink;
#define PAIR() (clock_gettime(CLOCK_MONOTONIC, &sink) | clock_gettime(CLOCK_MONOTONIC, &sink))
#elif defined(PAIR_OF_PAPI)
#include <dlfcn.h>
#include <papi.h>
#include <perfmon/pfmlib.h>

/* On a CPU that libpfm does not know, PAPI gives up perf altogether. It only needs one PMU to be called the core's. */
pfm_err_t pfm_get_pmu_info(pfm_pmu_t pmu, pfm_pmu_info_t* output) {
  const pfm_err_t error = ((__typeof__(&pfm_get_pmu_info))dlsym(RTLD_NEXT, __func__))(pmu, output);
  output->type = pmu == PFM_PMU_PERF_EVENT ? PFM_PMU_TYPE_CORE : PFM_PMU_TYPE_UNKNOWN;
  output->is_dfl = pmu == PFM_PMU_PERF_EVENT;
  return error;
}

#define PAIR() (PAPI_hl_region_begin("stencil") || PAPI_hl_region_end("stencil"))
#else
#include <likwid-marker.h>
#define PAIR() (LIKWID_MARKER_START("stencil") || LIKWID_MARKER_STOP("stencil"))
#endif

int main(int argc, char** argv) {
  const int pairs = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 1000;
  double best = 1;
  for (int batch = 0; batch < 50; batch++) {
    const double start = now();
    for (int pair = 0; pair < pairs; pair++) {
      if (PAIR() != 0) return 1;
    }
    const double each = (now() - start) / pairs;
    if (each < best) best = each;
  }
  printf("%.6e\n", best);
  return 0;
}
