// Puts new code where old code ran: by dlopen, by mprotect, in writable memory and through a second mapping.
//
//   changing_code PLUGIN...
#define _GNU_SOURCE
#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { page = 4096 };
typedef int (*Function)(void);

static void writeFunction(unsigned char* code, unsigned char result) {
  const unsigned char function[] = {0xb8, result, 0, 0, 0, 0xc3};  // mov eax, result; ret
  memcpy(code, function, sizeof function);
}

static void* callAndPrint(void* code) {
  printf("%d ", ((Function)code)());
  return NULL;
}

// Another thread has translations of its own.
static void callOnTwoThreads(void* code) {
  pthread_t thread = 0;
  callAndPrint(code);
  pthread_create(&thread, NULL, callAndPrint, code);
  pthread_join(thread, NULL);
}

int main(int argc, char** argv) {
  for (int round = 0; round < 2 * (argc - 1); round++) {
    void* library = dlopen(argv[1 + round % (argc - 1)], RTLD_NOW);
    if (!library) return 1;
    callOnTwoThreads(dlsym(library, "answer"));
    dlclose(library);
  }

  const int anonymous = MAP_PRIVATE | MAP_ANONYMOUS;
  unsigned char* flipped = mmap(NULL, page, PROT_NONE, anonymous, -1, 0);
  unsigned char* writable = mmap(NULL, page, PROT_READ | PROT_WRITE | PROT_EXEC, anonymous, -1, 0);
  const int file = memfd_create("code", 0);
  if (ftruncate(file, page) != 0) return 1;
  unsigned char* asData = mmap(NULL, page, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
  unsigned char* asCode = mmap(NULL, page, PROT_READ | PROT_EXEC, MAP_SHARED, file, 0);

  for (unsigned char round = 0; round < 3; round++) {
    mprotect(flipped, page, PROT_READ | PROT_WRITE);
    writeFunction(flipped, 10 + round);
    mprotect(flipped, page, PROT_READ | PROT_EXEC);
    callOnTwoThreads(flipped);
    writeFunction(writable, 20 + round);
    callOnTwoThreads(writable);
    writeFunction(asData, 30 + round);
    callOnTwoThreads(asCode);
  }

  // As the trampolines of nested functions do. Translating each change anew would use up the engine's memory.
  long sum = 0;
  for (int round = 0; round < 600000; round++) {
    writeFunction(writable, round % 3);
    sum += ((Function)writable)();
  }
  printf("%ld ", sum);

  // inc byte [rip + 1], which is the operand of the very next instruction.
  const unsigned char incrementNext[] = {0xfe, 0x05, 1, 0, 0, 0};
  memcpy(writable, incrementNext, sizeof incrementNext);
  writeFunction(writable + sizeof incrementNext, 40);
  callOnTwoThreads(writable);
  callOnTwoThreads(writable);
  puts("");
}
