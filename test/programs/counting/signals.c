// Uses signals in every way that a translator can get wrong, and prints what it observes.
#define _GNU_SOURCE
#include <errno.h>
#include <execinfo.h>
#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <unistd.h>

static volatile sig_atomic_t ticks;
static sigjmp_buf escape;
static char* guarded;
static int channel[2];

static void handle(int signal, void (*handler)(int, siginfo_t*, void*), int flags) {
  const struct sigaction action = {.sa_sigaction = handler, .sa_flags = SA_SIGINFO | flags};
  sigaction(signal, &action, NULL);
}

static void setTimer(long microseconds) {
  const struct itimerval timer = {{0, microseconds}, {0, microseconds}};
  setitimer(ITIMER_REAL, &timer, NULL);
}

static int compare(const void* a, const void* b) { return *(const int*)a - *(const int*)b; }

// NOLINTBEGIN(misc-unused-parameters,bugprone-signal-handler)
static void tick(int signal, siginfo_t* info, void* context) {
  int numbers[] = {3, 1, 2};
  qsort(numbers, 3, sizeof *numbers, compare);
  ticks = ticks + numbers[0];
}

static void jumpOut(int signal, siginfo_t* info, void* context) { siglongjmp(escape, signal); }

static void unguard(int signal, siginfo_t* info, void* context) {
  printf("fault at offset %td\n", (char*)info->si_addr - guarded);
  mprotect(guarded, 4096, PROT_READ | PROT_WRITE);
}

static void feed(int signal, siginfo_t* info, void* context) {
  if (write(channel[1], "x", 1) != 1) abort();
}

static void describe(int signal, siginfo_t* info, void* context) {
  void* frames[32];
  sigset_t blocked;
  sigprocmask(SIG_BLOCK, NULL, &blocked);
  printf("value %d, %d frames, blocked: itself %d, others %d\n", info->si_value.sival_int, backtrace(frames, 32),
         sigismember(&blocked, signal), sigismember(&blocked, SIGTERM));
}
// NOLINTEND(misc-unused-parameters,bugprone-signal-handler)

// Thousands of signals land in loops, calls, returns, system calls and the engine itself.
static void interruptWork(void) {
  handle(SIGALRM, tick, SA_RESTART);
  setTimer(100);
  long wrong = 0;
  while (ticks < 3000) {
    int numbers[256];
    for (int i = 0; i < 256; i++) numbers[i] = (i * 77) % 256;
    qsort(numbers, 256, sizeof *numbers, compare);
    for (int i = 0; i < 256; i++) wrong += numbers[i] != i;
    for (int i = 0; i < 20; i++) wrong += getppid() < 0;
  }
  setTimer(0);
  printf("wrong results under a timer: %ld\n", wrong);
}

static void interruptRead(void) {
  char byte = 0;
  if (pipe(channel) != 0) abort();
  handle(SIGALRM, tick, 0);
  setTimer(2000);
  const long interrupted = read(channel[0], &byte, 1);
  printf("read: %ld, %s\n", interrupted, strerror(errno));
  handle(SIGALRM, feed, SA_RESTART);
  printf("restarted read: %ld\n", (long)read(channel[0], &byte, 1));
  setTimer(0);
}

static int recurse(int depth) {
  volatile char frame[512];
  frame[0] = (char)depth;
  return depth < 0 ? 0 : recurse(depth + 1) + frame[0];
}

static void* overflowStack(void* unused) {
  static char alternate[1 << 16];
  const stack_t stack = {.ss_sp = alternate, .ss_size = sizeof alternate};
  sigaltstack(&stack, NULL);
  handle(SIGSEGV, jumpOut, SA_ONSTACK);
  printf("stack overflow: %d\n", sigsetjmp(escape, 1) ? 1 : recurse(0));
  return unused;
}

static void sayCancelled(void* unused) { puts(unused ? "" : "cancelled in read"); }

static void* waitForever(void* unused) {
  char byte = 0;
  int never[2];
  pthread_cleanup_push(sayCancelled, NULL);
  if (pipe(never) != 0 || read(never[0], &byte, 1) >= 0) abort();
  pthread_cleanup_pop(0);
  return unused;
}

// The handler runs with the mask of the call that it interrupts.
static void suspend(void) {
  sigset_t blocked;
  sigset_t before;
  sigfillset(&blocked);
  sigprocmask(SIG_BLOCK, &blocked, &before);
  handle(SIGUSR2, describe, 0);
  sigqueue(getpid(), SIGUSR2, (union sigval){.sival_int = 7});
  sigsuspend(&before);
  sigprocmask(SIG_SETMASK, &before, NULL);
}

static void faults(void) {
  guarded = mmap(NULL, 4096, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  handle(SIGSEGV, unguard, 0);
  ((volatile char*)guarded)[40] = 7;
  printf("stored %d\n", guarded[40]);

  handle(SIGSEGV, jumpOut, 0);
  if (sigsetjmp(escape, 1) == 0) ((void (*)(void))guarded)();
  puts("called data");
}

int main(void) {
  interruptWork();
  interruptRead();
  faults();
  suspend();

  handle(SIGUSR1, describe, (int)SA_RESETHAND);
  sigqueue(getpid(), SIGUSR1, (union sigval){.sival_int = 42});
  struct sigaction now;
  sigaction(SIGUSR1, NULL, &now);
  printf("one-shot handler reset: %d\n", now.sa_handler == SIG_DFL);
  printf("SIGKILL refused: %d, SIGTERM default: %d\n", sigaction(SIGKILL, &now, NULL),
         signal(SIGTERM, SIG_DFL) == SIG_DFL);

  pthread_t thread = 0;
  pthread_create(&thread, NULL, overflowStack, NULL);
  pthread_join(thread, NULL);
  pthread_create(&thread, NULL, waitForever, NULL);
  usleep(20000);
  pthread_cancel(thread);
  pthread_join(thread, NULL);

  fflush(stdout);
  raise(SIGTERM);
}
