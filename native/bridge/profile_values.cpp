#include "bridge/profile_values.hpp"

#include "bridge/values.hpp"

namespace ridgeline::bridge {
namespace {

using Napi::Env;
using Napi::Object;

/// Most counts of most lines are 0, and are left out.
Object toCost(Env env, const symbols::Cost& cost) {
  Object object = Object::New(env);
  if (cost.samples > 0) object.Set("samples", cost.samples);
  for (std::size_t index = 0; index < counting::countNames.size(); ++index) {
    if (cost.counts.values[index] > 0) object.Set(std::string(counting::countNames[index]), cost.counts.values[index]);
  }
  return object;
}

Object toLine(Env env, const symbols::LineCost& line) {
  Object object = Object::New(env);
  object.Set("file", line.site.file);
  object.Set("line", line.site.line);
  object.Set("built", line.built);
  object.Set("executions", line.executions);
  object.Set("own", toCost(env, line.own));
  object.Set("inclusive", toCost(env, line.inclusive));
  return object;
}

Object toFunction(Env env, const symbols::FunctionCost& function) {
  Object object = Object::New(env);
  object.Set("module", function.module);
  object.Set("name", function.name);
  object.Set("hasDebugInfo", function.hasDebugInfo);
  object.Set("own", toCost(env, function.cost));
  return object;
}

}  // namespace

Napi::Value toValue(Env env, const recording::Profile& profile) {
  if (profile.obstacle) return toValue(env, *profile.obstacle);
  Object object = Object::New(env);
  object.Set("lines", toArray(env, profile.lines, [env](const auto& line) { return toLine(env, line); }));
  object.Set("functions", toArray(env, profile.functions, [env](const auto& each) { return toFunction(env, each); }));
  object.Set("totals", toCost(env, {.counts = profile.totals}));
  object.Set("samplePeriod", profile.samplePeriod);
  object.Set("lostSamples", profile.lostSamples);
  object.Set("kernelTime", profile.kernelTime);
  return object;
}

}  // namespace ridgeline::bridge
