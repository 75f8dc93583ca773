#pragma once

#include <cstdint>

#include "counting/core/process.hpp"
#include "counting/x86/decode/block.hpp"
#include "counting/x86/emit/code_cache.hpp"

namespace ridgeline::counting::x86 {

/// Runs one thread of the program from its own code cache, and is the dispatcher that the code comes back to.
class TranslatedThread final : public Thread {
 public:
  TranslatedThread(Process& process, Arena& arena, std::uint32_t slot);

  void discardTranslations(AddressRange range) override;

  Process& process() { return process_; }
  Context& context() { return cache_.context(); }
  CodeCache& cache() { return cache_; }

  /// The code to run for the program's `address`. Where there can be none, the program goes on natively. `exit` is
  /// the unlinked exit that asks, if one does.
  std::uintptr_t codeFor(std::uintptr_t address, std::optional<std::uint32_t> exit = {});

  /// Abandons the current stack and runs the dispatcher, with the context as it is.
  [[noreturn]] void restartDispatcher(Exit::Kind reason);

  /// Set in a process that only borrows its parent's memory, as between `vfork` and `exec`. What it does to signal
  /// handlers, and its end, are not the parent's.
  bool borrowsMemory = false;
  /// For `TimingVariation`.
  TimingVariation::Time lastNewCode{};

 private:
  static void onExit(void* self);
  void dispatch();
  std::uintptr_t followUnlinked(std::uintptr_t address, std::uint32_t exit);
  std::uintptr_t translateAgain(std::uintptr_t address);
  std::uintptr_t resolveIndirect();
  std::uintptr_t returnToCaller();
  std::uint8_t* translateAt(std::uintptr_t address, std::optional<std::uint32_t> exit);
  std::uint8_t* translateBlockAt(std::uintptr_t address, const CodeRegion& region, std::optional<std::uint32_t> exit);
  std::uint8_t* translateSectionAt(const CriticalSection& section, const CodeRegion& region,
                                   std::optional<std::uint32_t> exit);
  std::optional<CriticalSection> learnSection(std::uintptr_t descriptor);
  std::optional<CriticalSection> learnActiveSection();
  void varyTiming();
  void visitUpdate(Exit& exit);
  [[nodiscard]] bool hasRoom();
  void giveUp(Coverage why);

  Process& process_;
  CodeCache cache_;
  /// Guarded by the lock, like the cache.
  CriticalSections sections_;
};

/// The x86 back end makes every `Thread`.
inline TranslatedThread* asTranslated(Thread* thread) { return static_cast<TranslatedThread*>(thread); }

}  // namespace ridgeline::counting::x86
