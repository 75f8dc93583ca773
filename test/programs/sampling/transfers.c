// Spends its time in system calls that a signal would cut short, and counts those that were. It ends with status 7.
#define _GNU_SOURCE
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/random.h>
#include <sys/socket.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "burn.h"

enum { blockBytes = 1 << 21, firstPart = 1000003 };
static unsigned char block[blockBytes], scratch[blockBytes];
static int disturbed;

static void expect(long result, long wanted) { disturbed += result != wanted; }

// Checks that every byte arrives once and in its order.
static int receive(int socket) {
  for (long length = 0; (length = recv(socket, scratch, blockBytes, MSG_WAITALL)) != 0;) {
    if (length != blockBytes || memcmp(scratch, block, blockBytes) != 0) return 1;
  }
  return 0;
}

APART void sending(int socket) {
  struct iovec parts[] = {{block, firstPart}, {block + firstPart, blockBytes - firstPart}};
  expect(write(socket, block, blockBytes), blockBytes);
  expect(writev(socket, parts, 2), blockBytes);
  expect(sendmsg(socket, &(struct msghdr){.msg_iov = parts, .msg_iovlen = 2}, 0), blockBytes);
}

APART void reading(int zeros) {
  expect(read(zeros, scratch, blockBytes), blockBytes);
  expect(getrandom(scratch, blockBytes / 8, 0), blockBytes / 8);
}

APART void waiting(int events) {
  struct epoll_event event;
  expect(epoll_wait(events, &event, 1, 1), 0);
}

int main(void) {
  for (long i = 0; i < blockBytes; i++) block[i] = (unsigned char)(i % 251);
  int ends[2];
  socketpair(AF_UNIX, SOCK_STREAM, 0, ends);
  if (fork() == 0) {
    close(ends[0]);
    _exit(receive(ends[1]));
  }
  const int zeros = open("/dev/zero", O_RDONLY);
  const int events = epoll_create1(0);
  while (threadSeconds() < 0.6) {
    sending(ends[0]);
    reading(zeros);
    waiting(events);
  }
  close(ends[0]);
  int status = 0;
  wait(&status);
  printf("disturbed calls %d, receiver %d\n", disturbed, status);
  return 7;
}
