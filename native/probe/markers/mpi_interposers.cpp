// Times the calls of MPI in which a rank communicates or waits. A rank that waits keeps its CPU busy, so nothing else
// tells that time from work. Programs look for MPI_Init or MPI_Comm_rank to learn whether MPI is there, so the probe
// must never define those.
#include <atomic>
#include <cstdint>

#include "probe/clock.hpp"
#include "probe/hidden_definition.hpp"
#include "probe/threads/thread.hpp"

namespace ridgeline::probe {
namespace {

/// Each MPI has its own types for handles, but every argument is an integer or a pointer, and no call has more than
/// these. So one signature passes them all on, along with some words that the callee ignores.
using Word = std::uintptr_t;
#define RIDGELINE_WORDS \
  Word a, Word b, Word c, Word d, Word e, Word f, Word g, Word h, Word i, Word j, Word k, Word l, Word m
using MpiCall = int(RIDGELINE_WORDS);

class Interposer {
 public:
  constexpr Interposer(const char* name, MpiCall* ours) : name_(name), ours_(ours) {}

  [[gnu::noinline]] int call(RIDGELINE_WORDS, const void* caller) {
    MpiCall* next = next_.load(std::memory_order_relaxed);
    if (next == nullptr) {
      next_ = next = reinterpret_cast<MpiCall*>(findHiddenDefinition(name_, reinterpret_cast<void*>(ours_), caller));
    }
    // Only a weak reference gets here without MPI. Any value but 0 is an error.
    if (next == nullptr) return -1;
    Thread* thread = currentThread;
    if (thread == nullptr) return next(a, b, c, d, e, f, g, h, i, j, k, l, m);
    // A Fortran binding may call the C function, whose time must not count twice.
    const std::uint64_t before = thread->mpiTime;
    const std::uint64_t start = now();
    const int result = next(a, b, c, d, e, f, g, h, i, j, k, l, m);
    thread->mpiTime = before + (now() - start);
    return result;
  }

 private:
  const char* name_;
  MpiCall* ours_;
  std::atomic<MpiCall*> next_ = nullptr;
};

}  // namespace

#define RIDGELINE_TIMED(name)                                                                   \
  RIDGELINE_EXPORT int name(RIDGELINE_WORDS) {                                                  \
    static constinit Interposer interposer(#name, name);                                        \
    return interposer.call(a, b, c, d, e, f, g, h, i, j, k, l, m, __builtin_return_address(0)); \
  }

/// For C, for Fortran's `mpif.h` and `use mpi`, and for its `use mpi_f08`.
#define RIDGELINE_MPI(c, fortran) RIDGELINE_TIMED(c) RIDGELINE_TIMED(fortran##_) RIDGELINE_TIMED(fortran##_f08_)

// NOLINTBEGIN(readability-identifier-naming): the standard chose them.
RIDGELINE_MPI(MPI_Send, mpi_send)
RIDGELINE_MPI(MPI_Bsend, mpi_bsend)
RIDGELINE_MPI(MPI_Ssend, mpi_ssend)
RIDGELINE_MPI(MPI_Rsend, mpi_rsend)
RIDGELINE_MPI(MPI_Recv, mpi_recv)
RIDGELINE_MPI(MPI_Mrecv, mpi_mrecv)
RIDGELINE_MPI(MPI_Sendrecv, mpi_sendrecv)
RIDGELINE_MPI(MPI_Sendrecv_replace, mpi_sendrecv_replace)
RIDGELINE_MPI(MPI_Isend, mpi_isend)
RIDGELINE_MPI(MPI_Issend, mpi_issend)
RIDGELINE_MPI(MPI_Irecv, mpi_irecv)
RIDGELINE_MPI(MPI_Start, mpi_start)
RIDGELINE_MPI(MPI_Startall, mpi_startall)
RIDGELINE_MPI(MPI_Probe, mpi_probe)
RIDGELINE_MPI(MPI_Iprobe, mpi_iprobe)
RIDGELINE_MPI(MPI_Mprobe, mpi_mprobe)
RIDGELINE_MPI(MPI_Improbe, mpi_improbe)

RIDGELINE_MPI(MPI_Wait, mpi_wait)
RIDGELINE_MPI(MPI_Waitall, mpi_waitall)
RIDGELINE_MPI(MPI_Waitany, mpi_waitany)
RIDGELINE_MPI(MPI_Waitsome, mpi_waitsome)
RIDGELINE_MPI(MPI_Test, mpi_test)
RIDGELINE_MPI(MPI_Testall, mpi_testall)
RIDGELINE_MPI(MPI_Testany, mpi_testany)
RIDGELINE_MPI(MPI_Testsome, mpi_testsome)

RIDGELINE_MPI(MPI_Barrier, mpi_barrier)
RIDGELINE_MPI(MPI_Bcast, mpi_bcast)
RIDGELINE_MPI(MPI_Gather, mpi_gather)
RIDGELINE_MPI(MPI_Gatherv, mpi_gatherv)
RIDGELINE_MPI(MPI_Scatter, mpi_scatter)
RIDGELINE_MPI(MPI_Scatterv, mpi_scatterv)
RIDGELINE_MPI(MPI_Allgather, mpi_allgather)
RIDGELINE_MPI(MPI_Allgatherv, mpi_allgatherv)
RIDGELINE_MPI(MPI_Alltoall, mpi_alltoall)
RIDGELINE_MPI(MPI_Alltoallv, mpi_alltoallv)
RIDGELINE_MPI(MPI_Alltoallw, mpi_alltoallw)
RIDGELINE_MPI(MPI_Reduce, mpi_reduce)
RIDGELINE_MPI(MPI_Allreduce, mpi_allreduce)
RIDGELINE_MPI(MPI_Reduce_scatter, mpi_reduce_scatter)
RIDGELINE_MPI(MPI_Reduce_scatter_block, mpi_reduce_scatter_block)
RIDGELINE_MPI(MPI_Scan, mpi_scan)
RIDGELINE_MPI(MPI_Exscan, mpi_exscan)

RIDGELINE_MPI(MPI_Neighbor_allgather, mpi_neighbor_allgather)
RIDGELINE_MPI(MPI_Neighbor_allgatherv, mpi_neighbor_allgatherv)
RIDGELINE_MPI(MPI_Neighbor_alltoall, mpi_neighbor_alltoall)
RIDGELINE_MPI(MPI_Neighbor_alltoallv, mpi_neighbor_alltoallv)
RIDGELINE_MPI(MPI_Neighbor_alltoallw, mpi_neighbor_alltoallw)

RIDGELINE_MPI(MPI_Comm_dup, mpi_comm_dup)
RIDGELINE_MPI(MPI_Comm_split, mpi_comm_split)
RIDGELINE_MPI(MPI_Comm_create, mpi_comm_create)
RIDGELINE_MPI(MPI_Cart_create, mpi_cart_create)

RIDGELINE_MPI(MPI_Put, mpi_put)
RIDGELINE_MPI(MPI_Get, mpi_get)
RIDGELINE_MPI(MPI_Accumulate, mpi_accumulate)
RIDGELINE_MPI(MPI_Win_fence, mpi_win_fence)
RIDGELINE_MPI(MPI_Win_start, mpi_win_start)
RIDGELINE_MPI(MPI_Win_complete, mpi_win_complete)
RIDGELINE_MPI(MPI_Win_wait, mpi_win_wait)
RIDGELINE_MPI(MPI_Win_lock, mpi_win_lock)
RIDGELINE_MPI(MPI_Win_unlock, mpi_win_unlock)
RIDGELINE_MPI(MPI_Win_lock_all, mpi_win_lock_all)
RIDGELINE_MPI(MPI_Win_unlock_all, mpi_win_unlock_all)
RIDGELINE_MPI(MPI_Win_flush, mpi_win_flush)
RIDGELINE_MPI(MPI_Win_flush_all, mpi_win_flush_all)

RIDGELINE_MPI(MPI_File_read_all, mpi_file_read_all)
RIDGELINE_MPI(MPI_File_read_at_all, mpi_file_read_at_all)
RIDGELINE_MPI(MPI_File_write_all, mpi_file_write_all)
RIDGELINE_MPI(MPI_File_write_at_all, mpi_file_write_at_all)
// NOLINTEND(readability-identifier-naming)

}  // namespace ridgeline::probe
