// Makes processes in every way that libc offers, while another thread is busy.
#define _GNU_SOURCE
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <spawn.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static atomic_int stop;

static void* churn(void* unused) {
  while (!stop) {
    void* volatile memory = malloc(1 << 20);
    free(memory);
  }
  return unused;
}

static int statusOf(pid_t child) {
  int status = 0;
  waitpid(child, &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

static void* answer(void* result) {
  *(int*)result = 5;
  return NULL;
}

static int cloned(void* argument) { return argument ? 0 : 9; }

static int forkWithThread(void) {
  const pid_t child = fork();
  if (child != 0) return statusOf(child);
  int result = 0;
  pthread_t thread = 0;
  pthread_create(&thread, NULL, answer, &result);
  pthread_join(thread, NULL);
  _exit(result);
}

int main(void) {
  setvbuf(stdout, NULL, _IONBF, 0);
  pthread_t busy = 0;
  pthread_create(&busy, NULL, churn, NULL);

  int sum = 0;
  for (int i = 0; i < 20; i++) sum += forkWithThread();
  printf("fork: %d\n", sum);

  pid_t child = vfork();  // NOLINT(bugprone-unsafe-functions)
  if (child == 0) {
    execlp("sh", "sh", "-c", "echo from vfork; exit 6", NULL);
    _exit(1);
  }
  printf("vfork: %d\n", statusOf(child));

  char* const arguments[] = {"sh", "-c", "kill -SEGV $$", NULL};
  posix_spawnp(&child, "sh", NULL, NULL, arguments, environ);
  printf("posix_spawn: %d\n", statusOf(child));
  printf("missing program: %d\n", posix_spawn(&child, "/missing", NULL, NULL, arguments, environ));

  static char stack[1 << 16];
  printf("clone: %d\n", statusOf(clone(cloned, stack + sizeof stack, SIGCHLD, NULL)));

  stop = 1;
  pthread_join(busy, NULL);
  execlp("sh", "sh", "-c", "echo from exec | tr a-z A-Z; exit 4", NULL);
  return 1;
}
