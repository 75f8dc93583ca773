#include "programs/launch/sandbox/trace/filter.hpp"

#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstddef>
#include <vector>

#include "programs/launch/sandbox/calls/clock_ids.hpp"
#include "programs/launch/sandbox/calls/numbers.hpp"
#include "programs/launch/sandbox/trace/registers.hpp"

namespace ridgeline::sandbox {
namespace {

// clang-format off
constexpr auto harmlessCalls = std::to_array<std::uint32_t>({
    // Open descriptors. The program can get none that writes to a real file, or that leads to a stranger.
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_preadv, SYS_pwritev, SYS_preadv2,
    SYS_pwritev2, SYS_close, SYS_dup, SYS_dup3, SYS_lseek, SYS_fstat, SYS_fstatfs, SYS_fchdir, SYS_ftruncate,
    SYS_fallocate, SYS_fadvise64, SYS_readahead, SYS_sendfile, SYS_splice, SYS_tee, SYS_vmsplice, SYS_copy_file_range,
    SYS_fgetxattr, SYS_flistxattr, SYS_pipe2, SYS_memfd_create, SYS_io_setup, SYS_io_destroy, SYS_io_submit,
    SYS_io_cancel, SYS_io_getevents, SYS_io_pgetevents, SYS_umask,
    // Waiting.
    SYS_futex, SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_eventfd2, SYS_signalfd4,
    SYS_inotify_init1, SYS_inotify_rm_watch, SYS_nanosleep, SYS_clock_nanosleep, SYS_sched_yield, SYS_restart_syscall,
    // Sockets, once they have an address.
    SYS_socketpair, SYS_listen, SYS_accept, SYS_accept4, SYS_recvfrom, SYS_recvmsg, SYS_recvmmsg, SYS_shutdown,
    SYS_getsockname, SYS_getpeername, SYS_getsockopt, SYS_setsockopt,
    // Memory.
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_mincore, SYS_msync, SYS_mlock, SYS_mlock2,
    SYS_munlock, SYS_mlockall, SYS_munlockall, SYS_remap_file_pages, SYS_mbind, SYS_get_mempolicy, SYS_set_mempolicy,
    SYS_membarrier, SYS_pkey_alloc, SYS_pkey_free, SYS_pkey_mprotect, SYS_userfaultfd, SYS_shmdt,
    // The process itself.
    SYS_clone, SYS_exit, SYS_exit_group, SYS_set_tid_address, SYS_set_robust_list, SYS_rseq, SYS_personality,
    SYS_seccomp, SYS_capget, SYS_capset, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid, SYS_getresuid, SYS_getresgid,
    SYS_getgroups, SYS_setuid, SYS_setgid, SYS_setreuid, SYS_setregid, SYS_setresuid, SYS_setresgid, SYS_setfsuid,
    SYS_setfsgid, SYS_setgroups, SYS_getrlimit, SYS_getrusage, SYS_times, SYS_getcpu, SYS_sched_get_priority_max,
    SYS_sched_get_priority_min,
    // Its signals and timers.
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigpending, SYS_rt_sigsuspend, SYS_rt_sigtimedwait,
    SYS_sigaltstack, SYS_getitimer, SYS_setitimer, SYS_timer_settime, SYS_timer_gettime,
    SYS_timer_getoverrun, SYS_timer_delete, SYS_timerfd_create, SYS_timerfd_settime, SYS_timerfd_gettime,
    // Questions.
    SYS_gettimeofday, SYS_uname, SYS_sysinfo, SYS_getrandom,
    // Those of recent kernels.
    closeRangeCall, epollPwait2Call, futexWaitvCall,
#ifdef __x86_64__
    // Older forms, which AArch64 lacks.
    SYS_dup2, SYS_pipe, SYS_poll, SYS_select, SYS_epoll_create, SYS_epoll_wait, SYS_eventfd, SYS_signalfd,
    SYS_inotify_init, SYS_pause, SYS_alarm, SYS_time, SYS_fork, SYS_vfork, SYS_arch_prctl, SYS_modify_ldt,
    SYS_get_thread_area, SYS_set_thread_area,
#endif
});
// clang-format on

/// No crash can lose what the sandbox needs, and the real files are no business of this run's.
constexpr auto needlessCalls =
    std::to_array<std::uint32_t>({SYS_fsync, SYS_fdatasync, SYS_sync, SYS_syncfs, SYS_sync_file_range});

/// A call that is harmless where some bits of one argument have one value. This only spares the tracer the commonest
/// cases.
struct HarmlessForm {
  std::uint32_t number;
  std::uint32_t argument;
  std::uint32_t value;
  std::uint32_t mask = ~0U;
};

constexpr auto harmlessForms = std::to_array<HarmlessForm>({
    {SYS_sendto, 5, 0},
    {SYS_fcntl, 1, F_GETFD},
    {SYS_fcntl, 1, F_SETFD},
    {SYS_fcntl, 1, F_GETFL},
    {SYS_fcntl, 1, F_SETFL},
    {SYS_ioctl, 1, TCGETS},
    {SYS_ioctl, 1, FIONREAD},
    {SYS_ioctl, 1, FIOCLEX},
    {SYS_sched_getaffinity, 0, 0},
    {SYS_sched_setaffinity, 0, 0},
    {SYS_clock_gettime, 0, 0, cpuClockBit},
    {SYS_clock_gettime, 0, threadClockBit, threadClockBit},
});

constexpr sock_filter load(std::size_t offset) { return {BPF_LD | BPF_W | BPF_ABS, 0, 0, static_cast<__u32>(offset)}; }
constexpr sock_filter skipUnless(std::uint32_t value, std::uint8_t count) {
  return {BPF_JMP | BPF_JEQ | BPF_K, 0, count, value};
}
constexpr sock_filter decide(std::uint32_t action) { return {BPF_RET | BPF_K, 0, 0, action}; }

std::vector<sock_filter> assembleFilter() {
  constexpr sock_filter loadNumber = load(offsetof(seccomp_data, nr));
  std::vector<sock_filter> code{load(offsetof(seccomp_data, arch)),
                                {BPF_JMP | BPF_JEQ | BPF_K, 1, 0, Registers::architecture},
                                decide(SECCOMP_RET_TRACE | foreignArchitecture),
                                loadNumber};
  for (const std::uint32_t number : harmlessCalls)
    code.insert(code.end(), {skipUnless(number, 1), decide(SECCOMP_RET_ALLOW)});
  // An errno of 0 is success.
  for (const std::uint32_t number : needlessCalls)
    code.insert(code.end(), {skipUnless(number, 1), decide(SECCOMP_RET_ERRNO)});
  for (const auto& [number, argument, value, mask] : harmlessForms) {
    const sock_filter loadArgument = load(offsetof(seccomp_data, args) + (argument * sizeof(std::uint64_t)));
    code.insert(code.end(), {skipUnless(number, 5),
                             loadArgument,
                             {BPF_ALU | BPF_AND | BPF_K, 0, 0, mask},
                             skipUnless(value, 1),
                             decide(SECCOMP_RET_ALLOW),
                             loadNumber});
  }
  code.push_back(decide(SECCOMP_RET_TRACE));
  return code;
}

}  // namespace

int installFilter() {
  std::vector<sock_filter> code = assembleFilter();
  const sock_fprog program{static_cast<unsigned short>(code.size()), code.data()};
  // Without the flag, kernels before 5.16 would turn on a mitigation that slows the code which is to be measured.
  const bool isInstalled = prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
                           syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW, &program) == 0;
  return isInstalled ? 0 : errno;
}

}  // namespace ridgeline::sandbox
