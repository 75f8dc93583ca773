// The attributes below /sys/devices/system/cpu. Paths are from there, and failures throw `Refusal`.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ridgeline::settings {

bool exists(const std::string& path);
/// The entries of a folder that begin with `prefix`. None if there is no such folder.
std::vector<std::string> namesIn(const std::string& folder, std::string_view prefix = {});

std::vector<std::string> readWords(const std::string& path);
std::string readWord(const std::string& path);
void writeWord(const std::string& path, const std::string& word);

std::vector<std::string> wordsOf(const std::string& text);
/// Decimal digits and nothing else.
std::uint64_t toNumber(const std::string& word);

}  // namespace ridgeline::settings
