// Programs that change their surroundings, and whose work depends on what they find. The first argument chooses one.
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <dirent.h>
#include <fcntl.h>
#include <semaphore.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/sem.h>
#include <sys/shm.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

void work(long flops);

static const char* argument;

static void check(int succeeded, const char* what) {
  if (succeeded) return;
  perror(what);
  exit(9);
}

static long numberIn(const char* path, long otherwise) {
  FILE* file = fopen(path, "r");
  char text[32] = "";
  if (file == NULL) return otherwise;
  check(fgets(text, sizeof text, file) != NULL, path);
  fclose(file);
  return strtol(text, NULL, 10);
}

static void put(const char* path, const char* mode, long number) {
  FILE* file = fopen(path, mode);
  check(file != NULL && fprintf(file, "%ld\n", number) > 0 && fclose(file) == 0, path);
}

static long sizeOf(const char* path) {
  struct stat status;
  return stat(path, &status) == 0 ? status.st_size : 0;
}

static void given(void) { work(strtol(argument, NULL, 10)); }
static void fromFile(void) { work(numberIn(argument, 1)); }

static void output(void) {
  mkdir("results", 0777);
  FILE* steps = fopen("results/steps", "w");
  check(steps != NULL, "steps");
  for (int step = 0; step < 40; step++) {
    work(1000);
    fprintf(steps, "step %d\n", step);
    fflush(steps);
    usleep(argument != NULL ? 10000 : 0);
  }
  fclose(steps);
}

static void appendToLog(void) {
  put("log", "a", 12345);
  work(100 * sizeOf("log") + numberIn("log", 0));
}

static void restart(void) {
  const long step = numberIn("restart", 0) + 10;
  work(100 * step);
  put("restart", "w", step);
}

static void writeThenRename(void) {
  for (int round = 0; round < 3; round++) {
    const long step = numberIn("restart", 0) + 10;
    work(100 * step);
    put("restart.new", "w", step);
    check(rename("restart.new", "restart") == 0, "rename");
  }
}

static void rotateFolders(void) {
  work(numberIn("state/step", 1));
  check(rename("state", "state.old") == 0 && mkdir("state", 0777) == 0 && chdir("state") == 0, "rotate");
  put("step", "w", numberIn("../state.old/step", 1) + 500);
  char folder[4096];
  check(getcwd(folder, sizeof folder) != NULL && strstr(folder, "/box/") == NULL, "getcwd");
}

static void removeInput(void) {
  DIR* queue = opendir("queue");
  check(queue != NULL && fchdir(dirfd(queue)) == 0, "queue");
  for (struct dirent* job = readdir(queue); job != NULL; job = readdir(queue)) {
    if (job->d_type != DT_REG) continue;
    work(numberIn(job->d_name, 1));
    check(unlink(job->d_name) == 0, "unlink");
  }
  closedir(queue);
  check(rmdir("../queue") == 0, "rmdir");
}

static void exclusive(void) {
  const int lock = open("lock", O_WRONLY | O_CREAT | O_EXCL, 0444);
  check(lock >= 0 && write(lock, "taken\n", 6) == 6 && flock(lock, LOCK_EX) == 0, "lock");
  work(700);
}

static void bump(long* counter) {
  check(counter != MAP_FAILED, "map");
  if (fork() == 0) {
    *counter += 3;
    _exit(0);
  }
  wait(NULL);
  work(100 * (*counter % 1000));
}

static void sharedMapping(void) { bump(mmap(NULL, 8, PROT_READ | PROT_WRITE, MAP_SHARED, open("mapped", O_RDWR), 0)); }

static void posixMemory(void) {
  const int memory = shm_open(argument, O_RDWR | O_CREAT, 0600);
  sem_t* semaphore = sem_open(argument, O_CREAT, 0600, 0);
  int posts = 0;
  check(ftruncate(memory, 8) == 0 && sem_post(semaphore) == 0 && sem_getvalue(semaphore, &posts) == 0, "shm_open");
  long* counter = mmap(NULL, 8, PROT_READ | PROT_WRITE, MAP_SHARED, memory, 0);
  bump(counter);
  work(posts);
  put("seen", "a", *counter);
}

static void systemVMemory(void) {
  const key_t key = (key_t)strtol(argument, NULL, 10);
  const int semaphores = semget(key, 1, IPC_CREAT | IPC_EXCL | 0600);
  struct sembuf post = {0, 1, 0};
  check(semop(semaphores, &post, 1) == 0 && semctl(semaphores, 0, IPC_RMID) == 0, "semget");
  long* counter = shmat(shmget(key, 8, IPC_CREAT | 0600), NULL, 0);
  bump(counter);
  put("seen", "a", *counter);
}

static void helper(void) {
  check(system(argument) == 0, "system");  // NOLINT(cert-env33-c,bugprone-command-processor)
  work(100 * sizeOf("helper.log"));
}

static void crash(void) {
  work(300);
  abort();
}

static void processIds(void) {
  work(getpid() % 1000 + getppid() % 100);
  int ends[2];
  check(pipe(ends) == 0, "pipe");
  const pid_t child = fork();
  pid_t told = getpid();
  if (child == 0) {
    work(told % 1000);
    check(write(ends[1], &told, sizeof told) > 0, "write");
    pause();
  }
  check(read(ends[0], &told, sizeof told) > 0 && told == child && getpid() == gettid(), "ids");
  check(kill(child, SIGTERM) == 0 && waitpid(child, NULL, 0) == child, "kill");
}

// Its clock and its timer are named by its process id.
static void ownClock(void) {
  clockid_t clock = 0;
  struct timespec time;
  timer_t timer = NULL;
  struct sigevent event = {.sigev_notify = SIGEV_THREAD_ID, .sigev_signo = SIGRTMIN, ._sigev_un._tid = gettid()};
  check(clock_getcpuclockid(getpid(), &clock) == 0 && clock_gettime(clock, &time) == 0, "clock");
  check(timer_create(clock, &event, &timer) == 0, "timer");
  work(800);
}

static void killWhileForking(void) {
  for (int round = 0; round < 200; round++) {
    int ends[2];
    check(pipe(ends) == 0, "pipe");
    const pid_t child = fork();
    if (child == 0) {
      while (fork() != 0) wait(NULL);
      _exit(0);
    }
    close(ends[1]);
    usleep(200 + 7 * round);
    char byte = 0;
    // The pipe ends when the child's last child has.
    check(kill(child, SIGKILL) == 0 && waitpid(child, NULL, 0) == child && read(ends[0], &byte, 1) == 0, "kill");
    close(ends[0]);
  }
  work(900);
}

// The argument is a port or the path of a socket. An @ in front makes the name abstract.
static int addressOf(struct sockaddr_storage* address, socklen_t* length) {
  const long port = strtol(argument, NULL, 10);
  if (port > 0) {
    *(struct sockaddr_in*)address = (struct sockaddr_in){AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}, {0}};
    *length = sizeof(struct sockaddr_in);
  } else {
    struct sockaddr_un* local = (struct sockaddr_un*)address;
    local->sun_family = AF_UNIX;
    *length = sizeof local->sun_family + snprintf(local->sun_path, sizeof local->sun_path, "%s", argument);
    if (*argument == '@') *local->sun_path = '\0';
  }
  return address->ss_family;
}

static void sendTo(int type) {
  struct sockaddr_storage address;
  socklen_t length = 0;
  const int client = socket(addressOf(&address, &length), type, 0);
  if (type == SOCK_STREAM) check(connect(client, (struct sockaddr*)&address, length) == 0, "connect");
  check(sendto(client, "x", 1, 0, (struct sockaddr*)&address, type == SOCK_STREAM ? 0 : length) == 1, "sendto");
  close(client);
}

static void ownServer(void) {
  struct sockaddr_storage address;
  socklen_t length = 0;
  const int server = socket(addressOf(&address, &length), SOCK_STREAM, 0);
  const int on = 1;
  setsockopt(server, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
  check(bind(server, (struct sockaddr*)&address, length) == 0 && listen(server, 1) == 0, "bind");
  sendTo(SOCK_STREAM);
  char byte = 0;
  check(read(accept(server, NULL, NULL), &byte, 1) == 1, "accept");
  work(byte);
}

// These reach something outside between two calls of the region.
static void reach(const char* how) {
  work(100);
  if (strcmp(how, "stream") == 0) sendTo(SOCK_STREAM);
  if (strcmp(how, "datagram") == 0) sendTo(SOCK_DGRAM);
  if (strcmp(how, "fifo") == 0) check(write(open(argument, O_WRONLY), "x", 1) == 1, "fifo");
  if (strcmp(how, "signal") == 0) check(kill((pid_t)strtol(argument, NULL, 10), SIGRTMIN) == 0, "kill");
  work(100);
}

int main(int argc, char** argv) {
  static const struct {
    const char* name;
    void (*run)(void);
  } cases[] = {{"given", given},           {"read", fromFile},      {"output", output},
               {"log", appendToLog},       {"restart", restart},    {"rename", writeThenRename},
               {"rotate", rotateFolders},  {"remove", removeInput}, {"exclusive", exclusive},
               {"mapping", sharedMapping}, {"posix", posixMemory},  {"system-v", systemVMemory},
               {"helper", helper},         {"crash", crash},        {"ids", processIds},
               {"serve", ownServer},       {"clock", ownClock},     {"kill", killWhileForking}};
  check(argc > 1, "no case");
  argument = argv[2];
  for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
    if (strcmp(argv[1], cases[index].name) != 0) continue;
    cases[index].run();
    return 0;
  }
  reach(argv[1]);
  return 0;
}
