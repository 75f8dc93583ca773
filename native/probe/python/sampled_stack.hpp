#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "protocol/sample_writer.hpp"

namespace ridgeline::probe::python {

/// Puts the calling thread's Python frames in the place of the interpreter's own, and returns the path's new depth.
/// What the innermost Python frame called outside the interpreter stays, and so does a program that embeds Python.
///
/// `frames` begins with one frame for each of `addresses`, innermost first, and the rest of it is room. This is safe in
/// a signal handler, whether or not the thread holds the GIL. It changes nothing in a thread that runs no Python code.
std::size_t mergeScriptFrames(protocol::SampleWriter& writer, std::span<const std::uint64_t> addresses,
                              std::span<protocol::SampledFrame> frames);

}  // namespace ridgeline::probe::python
