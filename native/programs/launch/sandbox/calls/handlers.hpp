// Each handler takes the calls of one kind, and returns false for any other.
#pragma once

#include "programs/launch/sandbox/calls/context.hpp"

namespace ridgeline::sandbox {

/// Opens a path.
bool handleOpen(const Context& context, Call& call);
/// Looks at what a path names, changes its attributes, or runs it.
bool handlePath(const Context& context, Call& call);
/// Adds, removes or moves a name.
bool handleName(const Context& context, Call& call);
/// Acts on an open file otherwise than by reading and writing.
bool handleDescriptor(const Context& context, Call& call);
/// Names a process.
bool handleProcess(const Context& context, Call& call);

/// The part of `handlePath` that runs a program or a script.
void execute(const Context& context, Call& call, PathArgument argument, Entry entry);

}  // namespace ridgeline::sandbox
