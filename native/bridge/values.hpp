// The backend's values as JavaScript has them. server/machine/addon.ts declares the same shapes.
#pragma once

#include <napi.h>

#include <vector>

#include "counters/events.hpp"
#include "recording/run.hpp"
#include "topology/topology.hpp"

namespace ridgeline::bridge {

Napi::Value toValue(Napi::Env env, const Obstacle& obstacle);
Napi::Value toValue(Napi::Env env, const topology::Topology& topology);
Napi::Value toValue(Napi::Env env, const std::vector<topology::CpuId>& cpus);
Napi::Value toValue(Napi::Env env, const std::vector<counters::Event>& events);
Napi::Value toValue(Napi::Env env, const recording::Recording& recording);

std::vector<std::string> toStrings(const Napi::Value& value);
recording::RunRequest toRunRequest(const Napi::Value& value);

}  // namespace ridgeline::bridge
