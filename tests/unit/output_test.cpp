#include <gmock/gmock.h>

#include <algorithm>
#include <random>

#include "unit/product.h"

namespace {

using testing::HasSubstr;

// Empty if there is none.
std::string Difference(const std::string &expected, const std::string &given,
                       ppc_likeness likeness = PPC_BY_TOKENS) {
  g_autoptr(GRegex) timing = g_regex_new("^time", G_REGEX_RAW, G_REGEX_MATCH_DEFAULT, nullptr);
  g_autoptr(GPtrArray) ignored = g_ptr_array_new();
  g_ptr_array_add(ignored, timing);
  const ppc_output_rules rules = {likeness, 1e-6, 1e-12, ignored};
  g_autoptr(GBytes) right = g_bytes_new(expected.data(), expected.size());
  g_autoptr(GBytes) other = g_bytes_new(given.data(), given.size());
  g_autofree char *text = ppc_output_difference("the output", right, other, &rules);
  return text ? text : "";
}

std::string Joined(const std::vector<double> &values, const char *format) {
  std::string text;
  for (const double value : values) {
    g_autofree char *line = g_strdup_printf(format, value);
    text += line;
  }
  return text;
}

TEST(Output, NumbersCompareByValueInAnySpelling) {
  EXPECT_EQ(Difference("sum=1500.0, n=3\n", "sum = 1.5D+03,\r\nn= 003"), "");
  EXPECT_EQ(Difference("0.000000\n", "-0.000000\ntime 3\n"), "");
  EXPECT_EQ(Difference("0.12345\n", "0.12346\n"), "");
  for (const auto &[expected, given] : {std::pair{"100000000", "100000001"},
                                        {"9007199254740993", "9007199254740992"},
                                        {"0.1", "0.2"},
                                        {"1.0", "nan"},
                                        {"1.0", "1e999"},
                                        {"0.12345", "0"},
                                        {"1 2", "12"},
                                        {"yes", "Yes"},
                                        {"1", ""},
                                        {"", "1"}})
    EXPECT_NE(Difference(expected, given), "") << expected << " and " << given;
}

TEST(Output, ExactMeansEveryByteOfALineThatCounts) {
  EXPECT_EQ(Difference("a b\ntime 1\n", "a b\ntime 2\n", PPC_EXACTLY), "");
  EXPECT_THAT(Difference("a b\n", "a  b\n", PPC_EXACTLY), HasSubstr("line 1, column 3"));
  EXPECT_THAT(Difference(std::string("\0\1", 2), std::string("\0\2", 2)), HasSubstr("byte 1"));
  EXPECT_THAT(Difference("\xF0\x9Cuv", "\xF0\x9Cuv\n"), HasSubstr("has 5 bytes"));
  EXPECT_EQ(Difference("\xF1\xF3\xEC 1.0\n", "\xF1\xF3\xEC  1.00\n"), "");
}

TEST(Output, ShuffledAndRoundedLinesPassAndOneChangedLineIsFound) {
  std::mt19937 random(19);
  std::uniform_real_distribution<double> value(1, 1000);
  for (int round = 0; round < 300; round++) {
    std::vector<double> values(2 + random() % 40);
    for (double &each : values) each = value(random);
    const std::string expected = Joined(values, "x %.12e\n");
    const size_t place = random() % values.size();
    std::vector<double> changed = values;
    changed[place] *= 1.001;
    EXPECT_EQ(Difference(expected, Joined(values, "x  %.8f\n")), "");
    EXPECT_THAT(Difference(expected, Joined(changed, "x %.8f\n")),
                HasSubstr("line " + std::to_string(place + 1) + ":"));
    std::shuffle(values.begin(), values.end(), random);
    EXPECT_EQ(Difference(expected, Joined(values, "x %.8f\n"), PPC_IN_ANY_ORDER), "");
    values[0] = values[1];
    EXPECT_NE(Difference(expected, Joined(values, "x %.8f\n"), PPC_IN_ANY_ORDER), "");
  }
}

}  // namespace
