// Runs new code while the thread pointer leads to the program's own data, as it does in Go without cgo.
#include <asm/prctl.h>
#include <stdio.h>
#include <string.h>
#include <sys/syscall.h>

static unsigned char data[1 << 20];

// The C library cannot be called while the pointer is not its own.
static void setThreadPointer(const void* pointer) {
  long result = SYS_arch_prctl;
  __asm__ volatile("syscall" : "+a"(result) : "D"((long)ARCH_SET_FS), "S"(pointer) : "rcx", "r11", "memory");
}

int main(void) {
  const void* original = __builtin_thread_pointer();
  __asm__ volatile("" : "+r"(original));
  memset(data, 1, sizeof data);

  setThreadPointer(&data[sizeof data / 2]);
  long sum = 0;
  for (size_t i = 0; i < sizeof data; i++) sum += data[i];
  setThreadPointer(original);

  printf("sum: %ld\n", sum);
  return 0;
}
