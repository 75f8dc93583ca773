#include "probe/python/frames.hpp"

#include "probe/python/api.hpp"

namespace ridgeline::probe::python {

Frames::Frames(Memory& memory, const Layout& layout, Address threadState)
    : memory_(memory), layout_(layout), next_(memory.pointer(threadState + layout.thread.frame)) {
  if (layout.thread.frameInCFrame && next_ != 0) next_ = memory.pointer(next_ + *layout.thread.frameInCFrame);
}

bool Frames::isEntryFrame() const {
  // The lower values are those of a thread, a generator and a frame object.
  constexpr std::uint8_t firstEntryOwner = 3;
  return layout_.frame.owner && memory_.read<std::uint8_t>(next_ + *layout_.frame.owner) >= firstEntryOwner;
}

std::int64_t Frames::offsetIn(Address code) const {
  const Address field = next_ + layout_.frame.instruction;
  if (layout_.code.lineFormat == LineFormat::locations) {
    return static_cast<std::int64_t>(memory_.pointer(field) - (code + layout_.code.size));
  }
  const std::int64_t last = memory_.read<std::int32_t>(field).value_or(-1);
  return layout_.code.lineFormat == LineFormat::lnotab ? last : 2 * last;
}

std::optional<Frame> Frames::next() {
  // The bound keeps a damaged frame that points to itself from holding the thread for ever.
  constexpr int mostEntryFramesInARow = 4;
  for (int skipped = 0; next_ != 0 && isEntryFrame(); ++skipped) {
    if (skipped == mostEntryFramesInARow) return std::nullopt;
    next_ = memory_.pointer(next_ + layout_.frame.previous);
  }
  if (next_ == 0) return std::nullopt;
  // From 3.14, the lowest bits say how the reference is counted.
  const Address code = memory_.pointer(next_ + layout_.frame.code) & ~Address{3};
  const Frame frame{code, offsetIn(code)};
  const Address previous = memory_.pointer(next_ + layout_.frame.previous);
  if (memory_.pointer(code + typeOfObject) != reinterpret_cast<Address>(&codeType)) return std::nullopt;
  next_ = previous;
  return frame;
}

}  // namespace ridgeline::probe::python
