#pragma once

#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cstddef>
#include <utility>

namespace ridgeline {

/// Owns a file descriptor. It makes raw system calls because libc's wrappers are cancellation points, and a program's
/// `pthread_cancel` must never unwind a thread from inside the probe.
class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(long number) : number_(static_cast<int>(number)) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor(Descriptor&& other) noexcept : number_(other.release()) {}
  Descriptor& operator=(const Descriptor&) = delete;
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() {
    if (number_ >= 0) syscall(SYS_close, number_);
  }

  static Descriptor open(const char* path, int flags, mode_t mode = 0600) {
    return Descriptor(syscall(SYS_openat, AT_FDCWD, path, flags | O_CLOEXEC, mode));
  }

  explicit operator bool() const { return number_ >= 0; }
  [[nodiscard]] int get() const { return number_; }
  int release() { return std::exchange(number_, -1); }

  long read(void* buffer, std::size_t size) const { return syscall(SYS_read, number_, buffer, size); }

  template <typename Value>
  bool readValue(Value& value) const {
    return read(&value, sizeof value) == sizeof value;
  }

  template <typename Value>
  [[nodiscard]] bool writeValue(const Value& value) const {
    return syscall(SYS_write, number_, &value, sizeof value) == sizeof value;
  }

 private:
  int number_ = -1;
};

}  // namespace ridgeline
