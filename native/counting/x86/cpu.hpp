#pragma once

#include "counting/back_end.hpp"
#include "counting/core/translated_thread.hpp"
#include "counting/x86/decode/block.hpp"
#include "counting/x86/emit/code_cache.hpp"

namespace ridgeline::counting::isa {

struct Cpu {
  Cpu(TranslatedThread& owner, x86::Arena& arena);

  TranslatedThread& thread;
  x86::Context& context;
  x86::CodeCache cache;
  /// The block between `decodeBlock` and `translateBlock`.
  x86::Block decoded;
};

}  // namespace ridgeline::counting::isa
