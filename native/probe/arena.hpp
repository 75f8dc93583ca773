#pragma once

#include <cstddef>
#include <new>
#include <span>
#include <utility>

#include "probe/guards.hpp"

namespace ridgeline::probe {

/// The probe's private memory. It stays clear of the program's malloc, and is never freed, so that any thread may
/// follow a pointer into it without a lock. All of it starts as zeros; null means that the system has no more.
class Arena {
 public:
  template <typename Type, typename... Arguments>
  Type* make(Arguments&&... arguments) {
    void* memory = allocate(sizeof(Type));
    return memory != nullptr ? new (memory) Type{std::forward<Arguments>(arguments)...} : nullptr;
  }

  template <typename Type>
  Type* makeArray(std::size_t count) {
    return static_cast<Type*>(allocate(count * sizeof(Type)));  // NOLINT(bugprone-sizeof-expression)
  }

 private:
  void* allocate(std::size_t size);

  Mutex mutex_;
  std::span<std::byte> free_;
};

/// Whatever a thread writes in a marker has cache lines of its own, or threads would slow each other down.
inline constexpr std::size_t cacheLine = 64;

constexpr std::size_t roundUp(std::size_t size, std::size_t unit) { return (size + unit - 1) / unit * unit; }

}  // namespace ridgeline::probe
