#include "probe/python/interpreter.hpp"

#include <algorithm>
#include <array>
#include <atomic>

#include "probe/guards.hpp"
#include "probe/python/api.hpp"

namespace ridgeline::probe::python {
namespace {

constexpr std::nullopt_t none = std::nullopt;

constexpr auto layouts = std::to_array<Layout>({
    {"3.9.", {24, none, 64}, {24, 32, 104, none}, {176, 104, 112, 40, 120, LineFormat::lnotab}, {48, 72}},
    {"3.10.", {24, none, 64}, {24, 32, 96, none}, {176, 104, 112, 40, 120, LineFormat::linetable}, {48, 72}},
    {"3.11.", {56, 8, 72}, {48, 32, 56, none}, {184, 112, 120, 72, 136, LineFormat::locations}, {48, 72}},
    {"3.12.", {56, 0, 72}, {8, 0, 56, 70}, {192, 112, 120, 68, 136, LineFormat::locations}, {40, 56}},
    {"3.13.", {72, none, 88}, {8, 0, 56, 70}, {200, 112, 120, 68, 136, LineFormat::locations}, {40, 56}},
    {"3.14.", {72, none, 88}, {8, 0, 56, 74}, {208, 112, 120, 68, 136, LineFormat::locations}, {40, 56}},
});

std::atomic<const Layout*> layoutInUse = nullptr;

/// The structures still change between the alphas, the betas and the release candidates of a version.
bool isReleaseOf(const Layout& layout, std::string_view version) {
  if (!version.starts_with(layout.version)) return false;
  const std::size_t end = version.find_first_not_of("0123456789", layout.version.size());
  return end != std::string_view::npos && (version[end] == ' ' || version[end] == '+');
}

/// Builds without a GIL, and those that trace references, have a longer header in every object.
bool hasUsualObjects(const Layout& layout) {
  constexpr Offset basicSizeOfType = 32;
  const auto type = reinterpret_cast<Address>(&codeType);
  return Memory(Memory::Trust::whole).pointer(type + basicSizeOfType) == layout.code.size;
}

[[gnu::constructor]] void recogniseInterpreter() {
  if (versionText == nullptr || ownThreadState == nullptr || &codeType == nullptr) return;
  const KeepErrno keepErrno;
  const std::string_view version = versionText();
  const auto* layout = std::ranges::find_if(layouts, [&](const Layout& each) { return isReleaseOf(each, version); });
  if (layout != layouts.end() && hasUsualObjects(*layout)) layoutInUse = layout;
}

}  // namespace

const Layout* knownLayout() { return layoutInUse; }

}  // namespace ridgeline::probe::python
