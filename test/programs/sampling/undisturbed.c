// Uses signals, timers and sleeps while it computes, and prints what it sees. A sampler must change none of it.
#define _GNU_SOURCE
#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <sys/epoll.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/time.h>
#include <unistd.h>

#include "burn.h"

static volatile sig_atomic_t received[NSIG];
static volatile sig_atomic_t wasOnOwnStack;
static char ownStack[8192];

static void count(int number) {
  const char here = 0;
  wasOnOwnStack = &here > ownStack && &here < ownStack + sizeof ownStack;
  received[number]++;
}

static void burnInHandler(int number) {
  count(number);
  BURN(0.03);
}

static void handle(int number, void (*handler)(int), int flags) {
  const struct sigaction action = {.sa_handler = handler, .sa_flags = flags};
  sigaction(number, &action, NULL);
}

static void showDefaults(void) {
  int changed = 0;
  for (int number = 1; number < NSIG; number++) {
    struct sigaction action;
    changed += sigaction(number, NULL, &action) == 0 && action.sa_handler != SIG_DFL && action.sa_handler != SIG_IGN;
  }
  stack_t stack;
  sigaltstack(NULL, &stack);
  printf("handlers %d, alternate stack %d\n", changed, stack.ss_flags != SS_DISABLE);
}

// Many short waits, so that ticks and timers fall on every part of them.
static void* sleepAndPoll(void* nothing) {
  static char bytes[1 << 16];
  const struct timespec moment = {0, 1000};
  const int events = epoll_create1(0);
  sigset_t none;
  sigemptyset(&none);
  int disturbed = 0;
  for (int round = 0; round < 800; round++) {
    errno = EDOM;
    for (volatile int i = 0; i < 20000; i++) continue;
    disturbed += errno != EDOM;
    disturbed += nanosleep(&moment, NULL) != 0;
    disturbed += ppoll(NULL, 0, &moment, &none) != 0;
    disturbed += round % 20 == 0 && epoll_wait(events, &(struct epoll_event){0}, 1, 1) != 0;
    disturbed += round % 4 == 0 && getrandom(bytes, sizeof bytes, 0) != sizeof bytes;
  }
  printf("disturbed calls %d\n", disturbed);
  return nothing;
}

static void ownSignals(void) {
  handle(SIGPROF, count, 0);
  handle(SIGALRM, count, 0);
  handle(SIGURG, count, 0);
  setitimer(ITIMER_PROF, &(struct itimerval){.it_value = {0, 20000}}, NULL);
  while (!received[SIGPROF]) continue;
  setitimer(ITIMER_REAL, &(struct itimerval){.it_value = {0, 20000}}, NULL);
  while (!received[SIGALRM]) continue;
  raise(SIGURG);
  BURN(0.03);
  printf("SIGPROF %d, SIGALRM %d, SIGURG %d\n", received[SIGPROF], received[SIGALRM], received[SIGURG]);
}

// If a sample's signal came first, the call would return before the handler has run.
static void suspensions(void) {
  sigset_t own;
  sigset_t before;
  sigemptyset(&own);
  sigaddset(&own, SIGUSR2);
  sigprocmask(SIG_BLOCK, &own, &before);
  handle(SIGUSR2, count, 0);
  int early = 0;
  for (int round = 0; round < 40000; round++) {
    received[SIGUSR2] = 0;
    kill(getpid(), SIGUSR2);
    sigsuspend(&before);
    early += received[SIGUSR2] != 1;
  }
  printf("early returns %d\n", early);
  sigprocmask(SIG_SETMASK, &before, NULL);
}

APART void allBlocked(void) {
  sigset_t all;
  sigset_t before;
  sigset_t pending;
  sigfillset(&all);
  sigprocmask(SIG_SETMASK, &all, &before);
  const int signals = signalfd(-1, &all, SFD_NONBLOCK);
  BURN(0.03);
  sigemptyset(&pending);
  sigpending(&pending);
  struct signalfd_siginfo info;
  printf("pending %d, ", !sigisemptyset(&pending));
  printf("signalfd %d, ", read(signals, &info, sizeof info) > 0);
  printf("sigtimedwait %d\n", sigtimedwait(&all, NULL, &(struct timespec){0, 1000}) > 0 || errno != EAGAIN);
  sigprocmask(SIG_SETMASK, &before, NULL);
}

static void alternateStack(void) {
  stack_t stack = {.ss_sp = ownStack, .ss_size = sizeof ownStack};
  sigaltstack(&stack, NULL);
  handle(SIGUSR1, burnInHandler, SA_ONSTACK);
  raise(SIGUSR1);
  struct sigaction action;
  sigaction(SIGUSR1, NULL, &action);
  printf("on its own stack %d, mask %lx, ", wasOnOwnStack, *(unsigned long*)&action.sa_mask);
  sigaltstack(&(stack_t){.ss_flags = SS_DISABLE}, &stack);
  printf("was set %d, ", stack.ss_sp == ownStack);
  sigaltstack(NULL, &stack);
  printf("is set %d\n", stack.ss_flags != SS_DISABLE);
}

static void* computeUntilCancelled(void* nothing) {
  while (!nothing) {
    BURN(0.001);
    usleep(1);
  }
  return nothing;
}

// glibc uses signals of its own for both of these.
static void changeIdAndCancel(void) {
  pthread_t thread;
  pthread_create(&thread, NULL, computeUntilCancelled, NULL);
  BURN(0.03);
  printf("setuid %d, ", setuid(getuid()));
  pthread_cancel(thread);
  void* result = NULL;
  pthread_join(thread, &result);
  printf("cancelled %d\n", result == PTHREAD_CANCELED);
}

static void noRoomForSignals(void) {
  BURN(0.03);
  setrlimit(RLIMIT_SIGPENDING, &(struct rlimit){0, 0});
  BURN(0.03);
  pthread_t thread;
  pthread_create(&thread, NULL, sleepAndPoll, NULL);
  pthread_join(thread, NULL);
}

int main(void) {
  BURN(0.02);
  showDefaults();
  sleepAndPoll(NULL);
  ownSignals();
  allBlocked();
  suspensions();
  alternateStack();
  changeIdAndCancel();
  noRoomForSignals();
  return 0;
}
