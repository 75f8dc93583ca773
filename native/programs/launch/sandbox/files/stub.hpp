#pragma once

#include <string_view>

namespace ridgeline::sandbox {

/// How the target of a stub begins. The path of its source follows. No link that works begins like this.
inline constexpr std::string_view stubPrefix = "/dev/null/stub-of";

}  // namespace ridgeline::sandbox
