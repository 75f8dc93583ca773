// Decoding needs no CPU support, so these run everywhere. The bytes are what GNU as makes of the text beside them.
#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "counting/x86/decode/instruction.hpp"

namespace ridgeline::counting::x86 {
namespace {

std::string render(const Work& work) {
  Counts counts;
  work.addTo(counts, 1);
  std::string text;
  for (std::size_t index = 1; index < countNames.size(); ++index) {
    if (counts.values[index] == 0) continue;
    text += (text.empty() ? "" : " ") + std::string(countNames[index]) + "=" + std::to_string(counts.values[index]);
  }
  return text;
}

std::optional<Instruction> decodeHex(const std::string& hex) {
  std::vector<std::uint8_t> bytes;
  for (std::size_t at = 0; at < hex.size(); at += 2) {
    bytes.push_back(static_cast<std::uint8_t>(std::stoi(hex.substr(at, 2), nullptr, 16)));
  }
  return decode(bytes, 0x1000);
}

/// The fixed work, and in brackets that of each lane or repetition.
std::string workOf(const std::string& hex) {
  const std::optional<Instruction> instruction = decodeHex(hex);
  if (!instruction) return "refused";
  std::string text = render(instruction->work);
  if (const auto& lanes = instruction->lanes) {
    const std::string count = instruction->repeats() ? "rep" : std::to_string(lanes->count);
    text += (text.empty() ? "" : " ") + count + "[" + render(lanes->work) + "]";
  }
  return text;
}

struct Case {
  const char* assembly;
  const char* hex;
  const char* work;
};

void check(const std::vector<Case>& cases) {
  for (const Case& each : cases) EXPECT_EQ(workOf(each.hex), each.work) << each.assembly;
}

TEST(InstructionWork, CountsFlopsByPrecisionAndWidth) {
  check({
      {"addsd xmm0, xmm1", "f20f58c1", "flopsDoubleScalar=1"},
      {"divps xmm0, xmm1", "0f5ec1", "flopsSingle128=4"},
      {"vmaxpd ymm0, ymm1, ymm2", "c5f55fc2", "flopsDouble256=4"},
      {"vfmadd231pd zmm0, zmm1, zmm2", "62f2f548b8c2", "flopsDouble512=16"},
      {"vfnmsub132ss xmm0, xmm1, xmm2", "c4e2719fc2", "flopsSingleScalar=2"},
      {"vfmaddsub213ps ymm0, ymm1, ymm2", "c4e275a6c2", "flopsSingle256=16"},
      {"vrsqrt14ps zmm0, zmm1", "62f27d484ec1", "flopsSingle512=16"},
      {"vaddpd zmm0, zmm1, zmm2, {rn-sae}", "62f1f51858c2", "flopsDouble512=8"},
      {"dppd xmm0, xmm1, 255", "660f3a41c1ff", "flopsDouble128=4"},
      {"vfmadd132ph zmm0, zmm1, zmm2", "62f6754898c2", "flopsHalf=64"},
      {"vmulsh xmm0, xmm1, xmm2", "62f5760859c2", "flopsHalf=1"},
      {"vfmaddcph xmm0, xmm1, xmm2", "62f6760856c2", "flopsHalf=32"},
      {"vdpbf16ps zmm0, zmm1, zmm2", "62f2764852c2", "flopsHalf=64"},
      {"fdivrp st(1), st", "def1", "flopsX87=1"},
      {"fimul dword ptr [rax]", "da08", "loads=1 loadBytes=4 flopsX87=1"},
  });
}

TEST(InstructionWork, CountsNoFlopsForOtherWork) {
  check({
      {"pminsd xmm0, xmm1", "660f3839c1", ""},
      {"vpaddd zmm0, zmm1, zmm2", "62f17548fec2", ""},
      {"cmpsd xmm0, xmm1, 1", "f20fc2c101", ""},
      {"vcvtps2pd ymm0, xmm1", "c5fc5ac1", ""},
      {"xorps xmm0, xmm0", "0f57c0", ""},
      {"fxch", "d9c9", ""},
      {"vmovaps zmm0{k1}, zmm1", "62f17c4928c1", ""},
  });
}

TEST(InstructionWork, CountsBytesThatMove) {
  check({
      {"add qword ptr [rax], 1", "48830001", "loads=1 stores=1 loadBytes=8 storeBytes=8"},
      {"push rax", "50", "stores=1 storeBytes=8"},
      {"ret", "c3", "loads=1 loadBytes=8"},
      {"vbroadcastsd zmm0, qword ptr [rax]", "62f2fd481900", "loads=1 loadBytes=8"},
      {"vmovntpd [rax], zmm0", "62f1fd482b00", "stores=1 storeBytes=64"},
      {"lea rax, [rax+8]", "488d4008", ""},
      {"prefetcht0 [rax]", "0f1808", ""},
      {"nop dword ptr [rax]", "0f1f00", ""},
      {"clflush [rax]", "0fae38", ""},
      {"rep movsb", "f3a4", "rep[loads=1 stores=1 loadBytes=1 storeBytes=1]"},
      {"rep stosq", "f348ab", "rep[stores=1 storeBytes=8]"},
      {"rep ret", "f3c3", "loads=1 loadBytes=8"},
  });
}

TEST(InstructionWork, CountsMaskedWorkByLane) {
  check({
      {"vaddpd zmm0{k1}, zmm1, [rax]", "62f1f5495800", "loads=1 8[loadBytes=8 flopsDouble512=1]"},
      {"vfmadd213ps ymm0{k2}{z}, ymm1, ymm2", "62f275aaa8c2", "8[flopsSingle256=2]"},
      {"vmulsd xmm0{k1}, xmm1, [rax]", "62f1f7095900", "loads=1 1[loadBytes=8 flopsDoubleScalar=1]"},
      {"vaddps zmm0{k1}, zmm1, [rax]{1to16}", "62f174595800", "loads=1 loadBytes=4 16[flopsSingle512=1]"},
      {"vaddph zmm0{k1}, zmm1, [rax]", "62f574495800", "loads=1 32[loadBytes=2 flopsHalf=1]"},
      {"vmovupd [rax]{k1}, xmm0", "62f1fd091100", "stores=1 2[storeBytes=8]"},
      {"vmovdqu8 zmm0{k1}, [rax]", "62f17f496f00", "loads=1 64[loadBytes=1]"},
      {"vcvtps2pd zmm0{k1}, [rax]", "62f17c495a00", "loads=1 8[loadBytes=4]"},
      {"vpmovqb [rax]{k1}, zmm0", "62f27e493200", "stores=1 8[storeBytes=1]"},
      {"vpermpd zmm0{k1}, zmm1, [rax]", "62f2f5491600", "loads=1 loadBytes=64"},
      {"vcompressps [rax]{k1}, zmm0", "62f27d498a00", "stores=1 16[storeBytes=4]"},
      {"vexpandpd ymm0{k1}, [rax]", "62f2fd298800", "loads=1 4[loadBytes=8]"},
      {"vmaskmovps ymm0, ymm1, [rax]", "c4e2752c00", "loads=1 8[loadBytes=4]"},
      {"vpmaskmovq [rax], xmm1, xmm0", "c4e2f18e00", "stores=1 2[storeBytes=8]"},
      {"maskmovdqu xmm0, xmm1", "660ff7c1", "stores=1 16[storeBytes=1]"},
  });
}

TEST(InstructionWork, CountsGathersAndScattersByElement) {
  check({
      {"vgatherdpd zmm0{k1}, [rax+ymm1*8]", "62f2fd499204c8", "8[loads=1 loadBytes=8]"},
      {"vgatherdps zmm0{k1}, [rax+zmm1*4]", "62f27d49920488", "16[loads=1 loadBytes=4]"},
      {"vgatherqps ymm0{k1}, [rax+zmm1*4]", "62f27d49930488", "8[loads=1 loadBytes=4]"},
      {"vpscatterqq [rax+ymm1*8]{k1}, ymm0", "62f2fd29a104c8", "4[stores=1 storeBytes=8]"},
      {"vgatherdpd ymm0, [rax+xmm1*8], ymm2", "c4e2ed9204c8", "4[loads=1 loadBytes=8]"},
      {"vpgatherqd xmm0, [rax+xmm1*4], xmm2", "c4e269910488", "2[loads=1 loadBytes=4]"},
  });
}

TEST(InstructionWork, RefusesWhatItCannotFollowOrCount) {
  check({
      {"retfq", "48cb", "refused"},
      {"iretq", "48cf", "refused"},
      {"tdpbf16ps tmm0, tmm1, tmm2", "c4e26a5cc1", "refused"},
  });
}

}  // namespace
}  // namespace ridgeline::counting::x86
