// The ways in which a call can change files. Each object is made before the call, and told of its success afterwards.
// All leave errno alone, and do nothing outside a recorded run.
#pragma once

#include "probe/originals/history.hpp"

namespace ridgeline::probe {

/// A path as the `at` calls take it. A null path means the descriptor itself.
struct Place {
  int directory;
  const char* path;
};

inline Place here(const char* path) { return {AT_FDCWD, path}; }

/// An open with these flags, which may create the file or be about to write to it.
class Opening {
 public:
  Opening(Place place, int flags);
  void succeeded(int descriptor) const;

 private:
  int flags_;
  /// When the file was seen not to exist, or 0.
  std::int64_t absentAt_ = 0;
};

/// A call that can only succeed by making a new name.
class Creation {
 public:
  Creation();
  void succeeded(Place place) const;

 private:
  std::int64_t time_;
};

class Removal {
 public:
  explicit Removal(Place place);
  Removal(const Removal&) = delete;
  Removal& operator=(const Removal&) = delete;
  /// Without success, it drops what it had kept.
  ~Removal();

  void succeeded();

 private:
  Draft draft_;
  bool isPending_ = false;
};

class Renaming {
 public:
  Renaming(Place from, Place to, unsigned flags);
  void succeeded();

 private:
  Removal replaced_;
  Draft draft_;
  bool isChange_ = false;
};

/// The file is about to be written, or cut to a length.
void beforeWriting(Place place, int flags);
void beforeChangingAttributes(Place place);

}  // namespace ridgeline::probe
