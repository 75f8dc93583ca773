#include "programs/launch/raw_bytes.hpp"

#include <string_view>

namespace ridgeline::launch {
namespace {

// In UTF-8, the escapes of 0x80 to 0xbf begin with the first, and end with the byte itself. Those of 0xc0 to 0xff begin
// with the second, and end with the byte less 0x40.
constexpr std::string_view lowEscape = "\xf4\x8f\xbe";
constexpr std::string_view highEscape = "\xf4\x8f\xbf";
constexpr char highOffset = 0x40;

void restore(char* text) {
  for (std::string_view rest = text; !rest.empty(); rest.remove_prefix(1)) {
    const bool isHigh = rest.starts_with(highEscape);
    const bool isEscape = (isHigh || rest.starts_with(lowEscape)) && rest.size() > lowEscape.size();
    if (isEscape) rest.remove_prefix(lowEscape.size());
    *text++ = static_cast<char>(rest.front() + (isEscape && isHigh ? highOffset : 0));
  }
  *text = '\0';
}

}  // namespace

void restoreRawBytes(char** texts) {
  for (; *texts != nullptr; ++texts) restore(*texts);
}

}  // namespace ridgeline::launch
