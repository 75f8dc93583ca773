// Two signs tell how many source iterations a machine iteration stands for, and the number divides both:
//
// - the elements by which each array is advanced, which are too many if the source takes longer steps itself;
// - the lanes of all copies of one operation of the source, which are too many if several have one line and column.
#include "backend/loops/loop_body.hpp"

#include <array>
#include <cstdlib>
#include <map>
#include <numeric>
#include <set>
#include <tuple>

namespace ridgeline::loops {
namespace {

using Arithmetic = Operation::Arithmetic;

constexpr unsigned narrowestVectorBytes = 16;

class Body {
 public:
  Body(FunctionLoops& function, std::uint32_t loop, std::span<const std::uint32_t> instructions,
       std::uint16_t otherWrites)
      : function_(function), control_(function.controlOf(loop)), irregular_(otherWrites), written_(otherWrites) {
    for (const std::uint32_t index : instructions) {
      const Operation operation = operationOf(function.graph().code, function.graph().instructions[index]);
      noteRegisters(operation);
      if (operation.arithmetic == Arithmetic::floatingPoint) arithmetic_ = Arithmetic::floatingPoint;
      operations_.emplace_back(index, operation);
    }
    std::set<unsigned> sizes;
    for (auto& [index, operation] : operations_) {
      if (operation.access && !varies(operation.access->base) && !varies(operation.access->index))
        operation.access.reset();
      if (operation.arithmetic == arithmetic_) sizes.insert(operation.elementBytes);
    }
    hasArithmetic_ = !sizes.empty();
    for (const auto& [index, operation] : operations_) {
      if (hasArithmetic_ && operation.access && operation.access->elementBytes > 0)
        sizes.insert(operation.access->elementBytes);
    }
    if (sizes.size() == 1) elementBytes_ = *sizes.begin();
  }

  LoopBody describe() {
    LoopBody body{.vectorBits = vectorBits(), .elements = {}, .work = {}};
    for (const auto& [index, operation] : operations_) body.work.add(operation, 1);
    std::uint64_t advance = elementsAdvanced();
    // The counter of a vector loop may count its vectors, so only that of a scalar loop is a sign.
    if (body.vectorBits == 0) advance = std::max<std::uint64_t>(std::gcd(advance, commonStep()), 1);
    const std::uint64_t elements = std::gcd(advance, copiesOfOperations(body.vectorBits > 0));
    if (elements > 0) body.elements = elements;
    return body;
  }

 private:
  void noteRegisters(const Operation& operation) {
    written_ |= operation.writtenRegisters;
    if (!operation.step) irregular_ |= operation.writtenRegisters;
    for (std::size_t number = 0; operation.step && number < steps_.size(); ++number) {
      if ((operation.writtenRegisters >> number & 1) != 0) steps_[number] += *operation.step;
    }
  }

  [[nodiscard]] bool varies(std::optional<std::uint8_t> number) const {
    return number && (written_ >> *number & 1) != 0;
  }

  /// What each iteration adds to a register, if that is a constant.
  [[nodiscard]] std::optional<std::int64_t> stepOf(std::optional<std::uint8_t> number) const {
    if (!number) return 0;
    return (irregular_ >> *number & 1) != 0 ? std::nullopt : std::optional(steps_[*number]);
  }

  [[nodiscard]] std::uint64_t commonStep() const {
    std::int64_t common = 0;
    for (std::uint8_t number = 0; number < Operation::registerCount; ++number)
      common = std::gcd(common, stepOf(number).value_or(0));
    return static_cast<std::uint64_t>(common);
  }

  [[nodiscard]] unsigned vectorBits() const {
    unsigned bytes = 0;
    for (const auto& [index, operation] : operations_) {
      if (operation.arithmetic == arithmetic_)
        bytes = std::max<unsigned>(bytes, operation.lanes * operation.elementBytes);
      if (!hasArithmetic_ && operation.access) bytes = std::max<unsigned>(bytes, operation.access->bytes);
    }
    return bytes >= narrowestVectorBytes ? 8 * bytes : 0;
  }

  /// It is 0 where nothing tells. A vector that is only moved has the type of the loop's arithmetic.
  [[nodiscard]] unsigned elementBytesOf(const Operation& operation) const {
    const Operation::Access& access = *operation.access;
    if (access.elementBytes > 0) return access.elementBytes;
    if (operation.elementBytes > 0 || hasArithmetic_)
      return operation.elementBytes > 0 ? operation.elementBytes : elementBytes_;
    const bool indexCountsElements =
        access.scale > 1 && std::abs(stepOf(access.index).value_or(0)) * access.scale >= access.bytes;
    return indexCountsElements ? access.scale : 0;
  }

  [[nodiscard]] std::uint64_t elementsAdvanced() const {
    std::int64_t common = 0;
    for (const auto& [index, operation] : operations_) {
      if (!operation.access) continue;
      const auto base = stepOf(operation.access->base);
      const auto scaled = stepOf(operation.access->index);
      const std::int64_t size = elementBytesOf(operation);
      const std::int64_t stride = base && scaled ? *base + *scaled * operation.access->scale : 0;
      if (size > 0 && stride % size == 0) common = std::gcd(common, stride / size);
    }
    return static_cast<std::uint64_t>(common);
  }

  /// Loads are the last resort, because compilers merge them and repeat them. Scalar arithmetic in a vector loop is
  /// left out, because its columns are seldom right.
  std::uint64_t copiesOfOperations(bool isVector) {
    const auto accessed = [this](const Operation& operation, bool isStore) -> unsigned {
      const unsigned size = operation.access && operation.access->isStore == isStore ? elementBytesOf(operation) : 0;
      return size > 0 ? operation.access->bytes / size : 0;
    };
    const auto computed = [&](const Operation& operation) -> unsigned {
      return operation.arithmetic == arithmetic_ && (operation.lanes > 1 || !isVector) ? operation.lanes : 0;
    };
    const std::uint64_t copies =
        std::gcd(commonLanes([&](const Operation& each) { return accessed(each, true); }), commonLanes(computed));
    return copies > 0 ? copies : commonLanes([&](const Operation& each) { return accessed(each, false); });
  }

  /// The greatest common divisor of the lanes at each line and column. GCC leaves some copies of a statement on the
  /// loop's own line, which is put right where there is only one other place that they can belong to.
  template <typename LanesOf>
  std::uint64_t commonLanes(LanesOf lanesOf) {
    std::map<std::tuple<const void*, std::int64_t, int>, std::uint64_t> lanes;
    std::uint64_t all = 0;
    std::set<std::tuple<const void*, std::int64_t, int>> inBody;
    for (const auto& [index, operation] : operations_) {
      if (lanesOf(operation) == 0) continue;
      const Frames& frames = function_.framesOf(index);
      const symbols::Frame frame = frames.empty() ? symbols::Frame{} : frames[0];
      lanes[{frame.copy, frame.line, frame.column}] += lanesOf(operation);
      all += lanesOf(operation);
      if (control_.empty() || !isSameLine(frame, control_[0])) inBody.emplace(frame.copy, frame.line, frame.column);
    }
    if (inBody.size() == 1) return all;
    std::uint64_t common = 0;
    for (const auto& [where, count] : lanes) common = std::gcd(common, count);
    return common;
  }

  FunctionLoops& function_;
  const Frames& control_;
  std::vector<std::pair<std::uint32_t, Operation>> operations_;
  std::array<std::int64_t, Operation::registerCount> steps_{};
  /// These have a bit for each register. The first is for those that change in any way but by constants.
  std::uint16_t irregular_;
  std::uint16_t written_;
  /// Beside floating-point arithmetic, vectors of integers only hold indices.
  Arithmetic arithmetic_ = Arithmetic::integerVector;
  bool hasArithmetic_ = false;
  /// It is 0 unless all the arithmetic, and each access that has a type, has the same one.
  unsigned elementBytes_ = 0;
};

}  // namespace

void Work::add(const Operation& operation, double times) {
  if (operation.access) (operation.access->isStore ? storedBytes : loadedBytes) += operation.access->bytes * times;
  if (operation.arithmetic == Arithmetic::floatingPoint) flops += operation.lanes * (operation.isFused ? 2 : 1) * times;
}

LoopBody describeBody(FunctionLoops& function, std::uint32_t loop, std::span<const std::uint32_t> instructions,
                      std::uint16_t otherWrites) {
  return Body(function, loop, instructions, otherWrites).describe();
}

}  // namespace ridgeline::loops
