#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>

#include "unit/product.h"

namespace {

ppc_span SpanOf(std::vector<double> &values) {
  return {ppc_element_named("double"), values.data(), values.size()};
}

bool Accepts(double expected, double actual, double tolerance) {
  std::vector<double> sides[] = {{expected}, {actual}, {tolerance}};
  return ppc_compare(SpanOf(sides[0]), SpanOf(sides[1]), SpanOf(sides[2])).wrong == 0;
}

TEST(Compare, AcceptsAnyOrderOfSummationAndRejectsSinglePrecision) {
  std::mt19937 random(30);
  std::uniform_real_distribution<double> value(-1, 1);
  for (int round = 0; round < 500; round++) {
    std::vector<double> terms(1 + random() % 300);
    double magnitude = 0;
    for (double &term : terms) {
      term = std::ldexp(value(random), static_cast<int>(random() % 20));
      magnitude += std::abs(term);
    }
    const double tolerance = ppc_sum_tolerance(static_cast<int64_t>(terms.size()), magnitude);
    const double expected = std::accumulate(terms.begin(), terms.end(), 0.0);
    std::shuffle(terms.begin(), terms.end(), random);
    EXPECT_TRUE(Accepts(expected, std::reduce(terms.begin(), terms.end()), tolerance));
    std::sort(terms.begin(), terms.end());
    EXPECT_TRUE(Accepts(expected, std::accumulate(terms.begin(), terms.end(), 0.0), tolerance));
    // NOLINTNEXTLINE(bugprone-fold-init-type): the loss of precision is what is tested.
    EXPECT_FALSE(Accepts(expected, std::accumulate(terms.begin(), terms.end(), 0.0F), tolerance));
  }
}

TEST(Compare, FindsTheFirstDifferenceAndCountsAll) {
  std::mt19937 random(31);
  for (int round = 0; round < 500; round++) {
    std::vector<double> expected(1 + random() % 50);
    std::iota(expected.begin(), expected.end(), 1);
    std::vector<double> actual = expected;
    std::vector<size_t> changed;
    for (size_t i = 0; i < actual.size(); i++) {
      if (random() % 8 != 0) continue;
      actual[i] = random() % 2 == 0 ? NAN : std::nextafter(actual[i], 0);
      changed.push_back(i);
    }
    const ppc_difference difference = ppc_compare(SpanOf(expected), SpanOf(actual), {});
    EXPECT_EQ(difference.wrong, changed.size());
    EXPECT_EQ(difference.first, changed.empty() ? 0 : changed[0]);
  }
}

TEST(Compare, HandlesSpecialValues) {
  EXPECT_TRUE(Accepts(0.0, -0.0, 0));
  EXPECT_TRUE(Accepts(INFINITY, INFINITY, 0));
  EXPECT_FALSE(Accepts(1, NAN, 1e300));
  EXPECT_FALSE(Accepts(1e308, INFINITY, 1e300));
}

TEST(Compare, TellsLargeIntegersApart) {
  int64_t values[] = {INT64_MAX, INT64_MAX - 1};
  const ppc_element *element = ppc_element_named("int64_t");
  EXPECT_EQ(ppc_compare({element, &values[0], 1}, {element, &values[1], 1}, {}).wrong, 1U);
}

}  // namespace
