// Keeps each OpenMP thread busy for a moment, and prints the CPUs that it may run on: "thread 0 on [3]".
#define _GNU_SOURCE
#include <omp.h>
#include <sched.h>
#include <stdio.h>

int main(void) {
#pragma omp parallel
  {
    // START
    for (volatile long turn = 0; turn < 50000000; turn++) {
    }
    // STOP
    cpu_set_t cpus;
    sched_getaffinity(0, sizeof cpus, &cpus);
#pragma omp for ordered schedule(static, 1)
    for (int thread = 0; thread < omp_get_num_threads(); thread++) {
#pragma omp ordered
      {
        printf("thread %d on ", thread);
        for (int cpu = 0; cpu < CPU_SETSIZE; cpu++) {
          if (CPU_ISSET(cpu, &cpus)) printf("[%d]", cpu);
        }
        printf("; ");
      }
    }
  }
  puts("done");
  return 0;
}
