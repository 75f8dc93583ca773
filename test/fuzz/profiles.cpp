// The timed pass's samples, and the engine's counts per instruction.
#include <cstddef>
#include <fstream>

#include "backend/recording/recording.hpp"
#include "backend/recording/samples_reader.hpp"
#include "base/file_contents.hpp"
#include "parsers.hpp"
#include "protocol/counting/profile.hpp"
#include "protocol/sample_writer.hpp"
#include "recorded_files.hpp"
#include "temporary_folder.hpp"

namespace ridgeline::fuzz {
namespace {

using counting::Count;
using counting::ProfileHeader;
using counting::ProfileRecord;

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
  const recording::Profile profile = recording::readSamples(folderWith("7-0.samples", bytes), symboliser);
  if (profile.obstacle) return false;
  const recording::CallPaths& paths = profile.paths.value();
  for (std::size_t index = 0; index < paths.nodes.size(); ++index) {
    const auto [parent, place] = paths.nodes[index];
    require((!parent || *parent < index) && place < profile.code.places.size(), "a node has a place and a parent");
  }
  for (const recording::SampledThread& thread : paths.threads) {
    for (const recording::PathTime& time : thread.times) {
      require(time.node < paths.nodes.size() && time.first <= time.last,
              "a time has a node, and begins before its end");
      require(!time.region || *time.region < paths.regions.size(), "a time's region has a name");
    }
    for (const double node : thread.historyNodes) {
      require(node < static_cast<double>(paths.nodes.size()), "a history names only known nodes");
    }
  }
  std::uint64_t samples = 0;
  for (const symbols::Place& place : profile.code.places) samples += place.cost.samples;
  require(sumOf(profile).samples == samples, "each sample is in one line or function, and in one place");
  return true;
}

std::string samplesIn(std::string_view module) {
  const TemporaryFolder folder;
  protocol::SampleWriter writer;
  require(writer.create(folder.path().native(), 7, 0), "the seed's file can be made");
  const std::uint32_t file = writer.text(module);
  const std::vector<protocol::SampledFrame> frames{
      {file, 9}, {writer.text("/lib/libridgeline.so"), 5}, {writer.text("a.py"), 3, writer.text("step")}, {file, 4096}};
  protocol::ThreadHistory history(1);
  writer.add(history, frames, {.time = 10, .user = 4000});
  writer.add(history, std::span(frames).subspan(1), {.time = 20, .region = writer.text("sweep"), .kernel = 4000});
  writer.add(history, std::span(frames).subspan(2), {.time = 30, .user = 1000, .blocked = 5});
  return contentsOf(folder.path() / "7-0.samples").substr(0, writer.header().used);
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

Parser samples() { return {"samples", checkSamples, {samplesIn("absent"), samplesIn("")}}; }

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
