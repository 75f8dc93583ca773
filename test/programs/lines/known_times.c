// Three lines that take 100, 200 and 300 ms of CPU time: in the main thread, in another thread and in a child process.
#include <pthread.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static double threadSeconds(void) {
  struct timespec time;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

#define SPIN(seconds)                                                          \
  for (const double end = threadSeconds() + (seconds); threadSeconds() < end;) \
    for (volatile int i = 0; i < 200000; i++)

static void* inThread(void* nothing) {
  SPIN(0.2);  // thread
  return nothing;
}

int main(void) {
  if (fork() == 0) {
    SPIN(0.3);  // child
    _exit(0);
  }
  pthread_t thread;
  pthread_create(&thread, NULL, inThread, NULL);
  SPIN(0.1);  // main
  pthread_join(thread, NULL);
  wait(NULL);
  return 0;
}
