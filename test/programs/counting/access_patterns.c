// Access patterns whose memory traffic is known. Each is run once before its region starts.
//
//   access_patterns PATTERN ELEMENTS [REPEATS]
#include <immintrin.h>
#include <likwid-marker.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { doublesPerLine = 8, doublesPerPage = 512 };

static long n;
static double *a, *b, *c;
static long lineOffset;
static volatile double sink;

static void triad(void) {
  double* restrict to = a;
  const double* restrict x = b, * restrict y = c;
  for (long i = 0, end = n; i < end; i++) to[i] = x[i] + 3.0 * y[i];
}

static void streamingTriad(void) {
  for (long i = 0; i < n; i += 2) _mm_stream_pd(a + i, _mm_load_pd(b + i) + 3.0 * _mm_load_pd(c + i));
}

static void walk(void) {
  double sum = 0;
  for (long i = lineOffset * doublesPerLine; i < n; i += doublesPerPage) sum += a[i];
  sink = sum;
}

static void sharedRead(void) {
#pragma omp parallel
  {
    double sum = 0;
#pragma omp simd reduction(+ : sum)
    for (long i = 0; i < n; i++) sum += a[i];
    sink = sum;
  }
}

// Each thread reads an array of its own, of 1 MiB, through the segment register.
static void threadLocalRead(void) {
  enum { length = 1 << 17 };
  static _Thread_local volatile double own[length];
#pragma omp parallel
  for (long i = 0; i < length; i += doublesPerLine) own[i];
}

// The pointer looks the same in every iteration, but moves through another name.
__attribute__((noinline)) static void advanceThroughAlias(double* volatile* position, double* volatile* alias) {
  for (long left = n; left > 0; left--) {
    double* element = *position;
    *element += 1;
    *alias = element + 1;
  }
}

static void aliasedUpdate(void) {
  double* volatile position = a;
  double* volatile* volatile alias = &position;
  advanceThroughAlias(&position, alias);
}

static void* sleepForever(void* unused) {
  pause();
  return unused;
}

// Two threads each read their own array, behind a thread that does nothing.
static void besideSleeper(void) {
  static pthread_t sleeper;
  if (!sleeper) pthread_create(&sleeper, NULL, sleepForever, NULL);
#pragma omp parallel for num_threads(2)
  for (int thread = 0; thread < 2; thread++) {
    const volatile double* own = thread == 0 ? a : b;
    for (long i = 0; i < 100 * n; i += doublesPerLine) own[i % n];
  }
}

static void stringCopy(void) {
  void *to = a, *from = b;
  long count = n;
  __asm__ volatile("rep movsq" : "+D"(to), "+S"(from), "+c"(count) : : "memory");
}

// Four lanes, each on a line of its own, of which the mask leaves three.
__attribute__((target("avx2"))) static void gather(void) {
  const __m128i lines = _mm_setr_epi32(0, doublesPerLine, 2 * doublesPerLine, 3 * doublesPerLine);
  const __m256d mask = _mm256_setr_pd(-1, 1, -1, -1);
  __m256d sum = _mm256_setzero_pd();
  for (long i = 0; i < n; i += 4L * doublesPerLine) sum += _mm256_mask_i32gather_pd(sum, a + i, lines, mask, 8);
  sink = sum[0];
}

// Each load straddles two lines, and the mask leaves only the second.
__attribute__((target("avx512f"))) static void maskedLoad(void) {
  __m512d sum = _mm512_setzero_pd();
  for (long i = 0; i < n; i += 2L * doublesPerLine) sum += _mm512_maskz_loadu_pd(0xf0, a + i + 4);
  sink = sum[0];
}

static void measure(const char* region, void (*pattern)(void), long repeats) {
  pattern();
  LIKWID_MARKER_START(region);
  for (long repeat = 0; repeat < repeats; repeat++) pattern();
  LIKWID_MARKER_STOP(region);
}

int main(int argc, char** argv) {
  static const struct {
    const char* name;
    void (*run)(void);
  } patterns[] = {
      {"triad", triad},
      {"streaming", streamingTriad},
      {"shared", sharedRead},
      {"string", stringCopy},
      {"gather", gather},
      {"masked", maskedLoad},
      {"thread-local", threadLocalRead},
      {"alias", aliasedUpdate},
      {"sleeper", besideSleeper},
  };
  if (argc < 3) return 2;
  n = strtol(argv[2], NULL, 10);
  const long repeats = argc > 3 ? strtol(argv[3], NULL, 10) : 1;
  const size_t stride = ((size_t)n + doublesPerPage) / doublesPerPage * doublesPerPage;
  a = aligned_alloc(doublesPerPage * sizeof *a, 3 * stride * sizeof *a);
  b = a + stride;
  c = b + stride;

  // Untouched pages read as zeros and take no memory, which suits a walk over gigabytes.
  for (; strcmp(argv[1], "walk") == 0 && lineOffset < doublesPerPage / doublesPerLine; lineOffset++) {
    char region[16];
    snprintf(region, sizeof region, "offset %ld", lineOffset);
    measure(region, walk, repeats);
  }
  for (size_t i = 0; i < sizeof patterns / sizeof *patterns; i++) {
    if (strcmp(argv[1], patterns[i].name) != 0) continue;
    memset(a, 0, 3 * stride * sizeof *a);
    measure(argv[1], patterns[i].run, repeats);
  }
  LIKWID_MARKER_CLOSE;
}
