#include "affinity/number_list.hpp"

#include <algorithm>
#include <charconv>

#include "base/problem.hpp"

namespace ridgeline::affinity {
namespace {

std::uint32_t parseNumber(std::string_view digits, std::string_view list) {
  digits.remove_prefix(std::min(digits.find_first_not_of(' '), digits.size()));
  digits = digits.substr(0, digits.find_last_not_of(' ') + 1);
  std::uint32_t number = 0;
  const auto [end, error] = std::from_chars(digits.begin(), digits.end(), number);
  if (error == std::errc() && end == digits.end()) return number;
  const std::string cause =
      digits.empty() ? "a number is missing" : "\"" + std::string(digits) + "\" is not a CPU number";
  throw Problem("The CPU list \"" + std::string(list) + "\" cannot be read: " + cause + ".",
                "Write numbers and ranges between commas, like 0,2,5-8.");
}

}  // namespace

std::vector<Range> parseNumberList(std::string_view text) {
  std::vector<Range> ranges;
  for (std::size_t start = 0; start <= text.size();) {
    const std::string_view item = text.substr(start, text.find(',', start) - start);
    const std::size_t dash = item.find('-');
    const std::uint32_t first = parseNumber(item.substr(0, dash), text);
    ranges.push_back({first, dash == std::string_view::npos ? first : parseNumber(item.substr(dash + 1), text)});
    start += item.size() + 1;
  }
  return ranges;
}

std::string formatNumberList(std::span<const std::uint32_t> numbers) {
  std::string text;
  for (std::size_t first = 0; first < numbers.size();) {
    std::size_t last = first;
    while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1) ++last;
    if (first > 0) text += ',';
    text += std::to_string(numbers[first]);
    if (last > first) text.append("-").append(std::to_string(numbers[last]));
    first = last + 1;
  }
  return text;
}

}  // namespace ridgeline::affinity
