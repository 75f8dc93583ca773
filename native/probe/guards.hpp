#pragma once

#include <pthread.h>

#include <cerrno>

namespace ridgeline::probe {

/// `std::mutex` would bring in libstdc++ for its errors. Use it with `std::lock_guard`.
class Mutex {
 public:
  void lock() { pthread_mutex_lock(&mutex_); }
  void unlock() { pthread_mutex_unlock(&mutex_); }

 private:
  pthread_mutex_t mutex_ = PTHREAD_MUTEX_INITIALIZER;
};

/// The program's errno survives whatever the probe does in this scope.
class KeepErrno {
 public:
  KeepErrno() = default;
  KeepErrno(const KeepErrno&) = delete;
  KeepErrno& operator=(const KeepErrno&) = delete;
  ~KeepErrno() { errno = saved_; }

 private:
  int saved_ = errno;
};

}  // namespace ridgeline::probe
