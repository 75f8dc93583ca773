// Topologies and what is derived from them, as server/model has them.
#pragma once

#include <napi.h>

#include "affinity/domains.hpp"
#include "topology/cache_model.hpp"
#include "topology/topology.hpp"

namespace ridgeline::bridge {

Napi::Value toValue(Napi::Env env, const topology::Cpus& cpus);
Napi::Value toValue(Napi::Env env, const topology::Topology& topology);
Napi::Value toValue(Napi::Env env, const topology::CacheModel& model);
Napi::Value toValue(Napi::Env env, const std::vector<affinity::Domain>& domains);

topology::Cpus toCpus(const Napi::Value& value);

}  // namespace ridgeline::bridge
