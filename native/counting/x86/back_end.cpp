#include "counting/back_end.hpp"

#include <sys/mman.h>

#include "counting/x86/signals.hpp"
#include "counting/x86/translated_thread.hpp"
#include "counting/x86/vector_state.hpp"

// From version 2.35 on, glibc's loader registers an rseq area for the main thread before any constructor runs.
extern "C" {
[[gnu::weak, gnu::visibility("default")]] extern const std::ptrdiff_t glibcRseqOffset asm("__rseq_offset");
[[gnu::weak, gnu::visibility("default")]] extern const unsigned glibcRseqSize asm("__rseq_size");
}

namespace ridgeline::counting {
namespace {

void adoptRseqRegistration(x86::RseqRegistration& registration) {
  registration.clear();
  if (&glibcRseqSize == nullptr || glibcRseqSize == 0) return;
  std::uintptr_t threadPointer = 0;
  asm("mov %%fs:0, %0" : "=r"(threadPointer));
  registration.area = toPointer<RseqArea>(threadPointer + toWord(glibcRseqOffset));
}

}  // namespace

std::unique_ptr<Thread> createThread(Process& process, std::uint32_t slot) {
  auto* arena = static_cast<x86::Arena*>(reservePages(sizeof(x86::Arena)));
  if (arena == nullptr) return nullptr;
  if (kernel(SYS_mprotect, arena, offsetof(x86::Arena, engineStack), PROT_READ | PROT_WRITE | PROT_EXEC) != 0) {
    kernel(SYS_munmap, arena, sizeof *arena);
    return nullptr;
  }
  return std::make_unique<x86::TranslatedThread>(process, *arena, slot);
}

bool takeOver(Thread& thread) {
  if (!x86::canSaveVectors()) return false;
  x86::TranslatedThread& translated = *x86::asTranslated(&thread);
  thread.owner() = currentThreadId();
  adoptRseqRegistration(translated.context().rseq);
  x86::startHandlingSignals(translated.process());
  translated.context().spills.exit = x86::CodeCache::numberOf(x86::Exit::Kind::takeOver);
  toPointer<void()>(toWord(translated.cache().switches().enter))();
  return true;
}

}  // namespace ridgeline::counting
