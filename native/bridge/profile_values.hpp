#pragma once

#include <napi.h>

#include "recording/profile.hpp"

namespace ridgeline::bridge {

Napi::Value toValue(Napi::Env env, const recording::Profile& profile);

}  // namespace ridgeline::bridge
