// refuse WHAT COMMAND...: runs the command under a seccomp filter. With `docker`, that refuses the calls which a
// default Docker container refuses, of those that Ridgeline or a test program could make. With `ptrace`, it refuses
// that too.
#define _GNU_SOURCE
#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <stddef.h>
#include <string.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#define LOAD(field) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field))
#define FAIL(error) BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | (error))
#define REFUSE(number) BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, (number), 0, 1), FAIL(EPERM)
#define REFUSE_FLAGS(number, flags)                                   \
  BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, (number), 0, 4), LOAD(args[0]), \
      BPF_JUMP(BPF_JMP | BPF_JSET | BPF_K, (flags), 0, 1), FAIL(EPERM), LOAD(nr)

int main(int argc, char** argv) {
  if (argc < 3) return 2;
  struct sock_filter code[] = {
      LOAD(nr),
      REFUSE(strcmp(argv[1], "ptrace") == 0 ? SYS_ptrace : SYS_reboot),
      REFUSE(SYS_unshare),
      REFUSE(SYS_setns),
      REFUSE(SYS_mount),
      REFUSE(SYS_umount2),
      REFUSE(SYS_pivot_root),
      REFUSE(SYS_fsopen),
      REFUSE(SYS_open_tree),
      REFUSE(SYS_move_mount),
      REFUSE(SYS_bpf),
      REFUSE(SYS_perf_event_open),
      REFUSE(SYS_fanotify_init),
      REFUSE(SYS_userfaultfd),
      REFUSE(SYS_io_uring_setup),
      REFUSE(SYS_keyctl),
      REFUSE(SYS_add_key),
      REFUSE(SYS_kcmp),
      REFUSE(SYS_pidfd_getfd),
      REFUSE(SYS_process_madvise),
      REFUSE(SYS_open_by_handle_at),
      REFUSE(SYS_mbind),
      REFUSE(SYS_set_mempolicy),
      REFUSE(SYS_get_mempolicy),
      REFUSE(SYS_move_pages),
      REFUSE(SYS_migrate_pages),
      // Older releases of Docker refuse these two as well.
      REFUSE(SYS_process_vm_readv),
      REFUSE(SYS_process_vm_writev),
      REFUSE_FLAGS(SYS_clone, CLONE_NEWNS | CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNET | CLONE_NEWIPC | CLONE_NEWUTS),
      REFUSE_FLAGS(SYS_personality, ADDR_NO_RANDOMIZE),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_clone3, 0, 1),
      FAIL(ENOSYS),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
  };
  const struct sock_fprog filter = {sizeof code / sizeof *code, code};
  if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 || prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) != 0) return 2;
  execvp(argv[2], argv + 2);
  return 127;
}
