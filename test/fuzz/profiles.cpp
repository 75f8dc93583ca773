// The launcher's samples, and the engine's counts per instruction.
#include <cstddef>
#include <fstream>

#include "backend/recording/recording.hpp"
#include "parsers.hpp"
#include "protocol/counting/profile.hpp"
#include "protocol/samples.hpp"
#include "recorded_files.hpp"
#include "temporary_folder.hpp"

namespace ridgeline::fuzz {
namespace {

using counting::Count;
using counting::ProfileHeader;
using counting::ProfileRecord;
using protocol::SampleRecord;
using protocol::SamplesHeader;

const std::filesystem::path& folderWith(const char* name, std::string_view bytes) {
  static const TemporaryFolder folder;
  // Truncating a file in place would have ext4 write it to the disk.
  std::filesystem::remove(folder.path() / name);
  std::ofstream(folder.path() / name) << bytes;
  return folder.path();
}

/// Of a file that was taken.
template <typename Header, typename Record>
std::vector<Record> recordsIn(std::string_view bytes) {
  Header header;
  require(take(bytes, header) && header.pathBytes <= bytes.size(), "a file has its header and its paths");
  bytes.remove_prefix(header.pathBytes);
  std::vector<Record> records;
  for (Record record; take(bytes, record);) records.push_back(record);
  require(bytes.empty(), "a file ends with a whole record");
  return records;
}

symbols::Cost sumOf(const recording::Profile& profile) {
  symbols::Cost sum;
  for (const symbols::LineCost& line : profile.lines) sum += line.own;
  for (const symbols::FunctionCost& function : profile.functions) sum += function.cost;
  return sum;
}

bool checkSamples(std::string_view bytes) {
  symbols::Symboliser symboliser;
  const recording::Profile profile = recording::readSamples(folderWith(protocol::samplesFileName, bytes), symboliser);
  if (profile.obstacle) return false;
  std::uint64_t samples = 0;
  for (const SampleRecord& record : recordsIn<SamplesHeader, SampleRecord>(bytes)) samples += record.samples;
  require(sumOf(profile).samples == samples, "each sample is in one line or function");
  return true;
}

bool checkCounts(std::string_view bytes) {
  symbols::Symboliser symboliser;
  const recording::Profile profile = recording::readCounts(folderWith("7.0.profile", bytes), {}, symboliser);
  if (profile.obstacle) {
    require(profile.lines.empty() && profile.functions.empty(), "a damaged file adds nothing");
    return false;
  }
  counting::Counts sum;
  for (const ProfileRecord& record : recordsIn<ProfileHeader, ProfileRecord>(bytes))
    record.work.addTo(sum, record.times);
  require(sumOf(profile).counts.values == sum.values, "each count is in one line or function");
  return true;
}

}  // namespace

Parser samples() {
  const std::vector<SampleRecord> records{{3, {0, 9}}, {1, {0, 4096}}, {5, {0, 9}}};
  return {"samples",
          checkSamples,
          {recording::costsOf<SamplesHeader>("absent", records), recording::costsOf<SamplesHeader>("", records)}};
}

Parser counts() {
  const std::vector<ProfileRecord> records{
      {3, {0, 9}, {.kind = Count::flopsDoubleScalar, .amount = 2, .isInstruction = true}},
      {4, {0, 9}, {.loadBytes = 8, .loads = 1}},
      {4, {0, 13}, {.storeBytes = 32, .stores = 1, .isInstruction = true}}};
  return {"counts",
          checkCounts,
          {recording::costsOf<ProfileHeader>("absent", records), recording::costsOf<ProfileHeader>("", records)}};
}

}  // namespace ridgeline::fuzz
