// Sleeps for 0.3 s in each of three ways: on a timer, on a pipe inside a marked region, and on a lock in a thread.
#include <likwid-marker.h>
#include <poll.h>
#include <pthread.h>
#include <unistd.h>

#include "burn.h"

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

APART void* locking(void* nothing) {
  pthread_mutex_lock(&lock);
  pthread_mutex_unlock(&lock);
  return nothing;
}

APART void napping(void) {
  usleep(300000);
  STAY();
}

APART void polling(void) {
  int ends[2];
  if (pipe(ends) == 0) poll(&(struct pollfd){ends[0], POLLIN, 0}, 1, 300);
  STAY();
}

APART void working(void) { BURN(0.15); }

int main(void) {
  napping();
  working();
  LIKWID_MARKER_START("input");
  pthread_t thread;
  pthread_mutex_lock(&lock);
  pthread_create(&thread, NULL, locking, NULL);
  polling();
  pthread_mutex_unlock(&lock);
  pthread_join(thread, NULL);
  LIKWID_MARKER_STOP("input");
  return 0;
}
