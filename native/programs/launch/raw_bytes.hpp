#pragma once

namespace ridgeline::launch {

/// Undoes, in place, the escapes of server/machine/raw-bytes.ts in each text of a list that ends with a null pointer.
void restoreRawBytes(char** texts);

}  // namespace ridgeline::launch
