#pragma once

#include <dlfcn.h>

#include <atomic>

namespace ridgeline::probe {

/// For an interposed function: the definition that the probe's hides, or null if no later library has one.
template <typename Function>
class Next {
 public:
  /// Before glibc 2.36, `dlsym` finds the oldest of a function's versions, so name the current one if it has several.
  constexpr explicit Next(const char* name, const char* version = nullptr) : name_(name), version_(version) {}

  Function* get() {
    if (!resolved_) {
      void* found = version_ != nullptr ? dlvsym(RTLD_NEXT, name_, version_) : nullptr;
      if (found == nullptr) found = dlsym(RTLD_NEXT, name_);
      if (found == nullptr) dlerror();
      function_ = reinterpret_cast<Function*>(found);
      resolved_ = true;
    }
    return function_;
  }

  /// Null until `get` has run. For callers that `dlsym` itself may call, such as an allocator.
  [[nodiscard]] Function* known() const { return function_; }

 private:
  const char* name_;
  const char* version_;
  std::atomic<Function*> function_ = nullptr;
  std::atomic<bool> resolved_ = false;
};

}  // namespace ridgeline::probe
