// Marker functions as the last calls of parallel blocks, which the compiler makes jumps. Tests find lines by their
// comments.
int likwid_markerStartRegion(const char* name);
int likwid_markerStopRegion(const char* name);
int omp_get_thread_num(void);

__attribute__((noinline)) static void begin(const char* name) { likwid_markerStartRegion(name); }

int main(void) {
#pragma omp parallel num_threads(2)
  {
    likwid_markerStartRegion("first");  // starts first
  }
#pragma omp parallel num_threads(2)
  {
    likwid_markerStartRegion("second");  // starts second
  }
#pragma omp parallel num_threads(2)
  {
    begin("wrapped");  // starts wrapped
  }
#pragma omp parallel num_threads(2)
  {
    if (omp_get_thread_num() == 1) likwid_markerStartRegion("worker");
  }
#pragma omp parallel num_threads(2)
  {
    if (omp_get_thread_num() == 1) likwid_markerStopRegion("worker");
    likwid_markerStopRegion("wrapped");
    likwid_markerStopRegion("second");
    likwid_markerStopRegion("first");  // stops first
  }
  // In a loop, GCC keeps the blocks' addresses in registers.
  for (int round = 0; round < 50; round++) {
#pragma omp parallel num_threads(2)
    {
      likwid_markerStartRegion("looped");  // starts looped
    }
#pragma omp parallel num_threads(2)
    {
      likwid_markerStopRegion("looped");
    }
  }
  return 0;
}
