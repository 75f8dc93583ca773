// What the kernel itself refuses a contained program, with no tracer to judge its calls.
#include "programs/launch/sandbox/trace/restrictions.hpp"

#include <gtest/gtest.h>

#include "base/descriptor.hpp"
#include "programs/launch/sandbox/calls/numbers.hpp"
#include "programs/launch/sandbox/trace/filter.hpp"
#include "temporary_folder.hpp"

namespace ridgeline::sandbox {
namespace {

int errorOfCreating(const std::filesystem::path& file) {
  return Descriptor::open(file.c_str(), O_WRONLY | O_CREAT) ? 0 : errno;
}

TEST(RestrictionsDeathTest, AllowsWritesOnlyInTheRunsOwnDirectories) {
  if (syscall(landlockCreateRulesetCall, nullptr, 0, 1) < 0) GTEST_SKIP() << "This kernel has no Landlock.";
  const TemporaryFolder own;
  const TemporaryFolder users;
  Settings settings;
  settings.ownDirectories = {own.path()};
  const auto createUnderRestrictions = [&](const TemporaryFolder& folder) {
    applyRestrictions(settings);
    _exit(errorOfCreating(folder.path() / "file"));
  };
  EXPECT_EXIT(createUnderRestrictions(own), testing::ExitedWithCode(0), "");
  EXPECT_EXIT(createUnderRestrictions(users), testing::ExitedWithCode(EACCES), "");
}

TEST(RestrictionsDeathTest, FailsEveryDoubtfulCallOnceTheTracerIsGone) {
  const TemporaryFolder users;
  const auto createBehindFilter = [&] {
    const std::filesystem::path file = users.path() / "file";
    syscall(SYS_exit_group, installFilter() == 0 ? errorOfCreating(file) : 0);
  };
  EXPECT_EXIT(createBehindFilter(), testing::ExitedWithCode(ENOSYS), "");
}

}  // namespace
}  // namespace ridgeline::sandbox
