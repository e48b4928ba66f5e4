#include <gmock/gmock.h>

#include <cmath>

#include "unit/product.h"

namespace {

TEST(Formula, ReadsWhatPeopleType) {
  const double point[] = {0.3, -1.7, 2.5, 0.9};
  const auto [x, y, z, w] = point;
  for (const auto &[text, value] : std::vector<std::pair<const char *, double>>{
           {"7", 7},
           {" -x ", -x},
           {"X**2 * 3", 3 * x * x},
           {"x*x*y - 1e-1", x * x * y - 0.1},
           {"2*cos(2*x + 0.5)*SIN(y-1) - exp(-z)*w^3",
            2 * cos(2 * x + 0.5) * sin(y - 1) - exp(-z) * w * w * w},
           {"+sin(2*pi*x) + cos(3y)", sin(2 * M_PI * x) + cos(3 * y)}}) {
    SCOPED_TRACE(text);
    ppc_formula formula = {};
    ppc_objection why = {};
    ASSERT_TRUE(ppc_formula_parse(text, &formula, &why)) << why.text;
    EXPECT_NEAR(ppc_formula_value(&formula, point), value, 1e-14);
    g_autofree char *written = ppc_formula_text(&formula);
    ppc_formula again = {};
    ASSERT_TRUE(ppc_formula_parse(written, &again, &why)) << written;
    EXPECT_EQ(ppc_formula_value(&again, point), ppc_formula_value(&formula, point));
  }
}

TEST(Formula, NamesWhatIsWrong) {
  std::string long_sum = "x";
  for (int i = 0; i < PPC_FORMULA_TERMS; i++) long_sum += " + x";
  for (const auto &[text, words] :
       std::vector<std::pair<std::string, const char *>>{{"", "at its end"},
                                                         {"x +", "at its end"},
                                                         {"1/x", "at \"/x\""},
                                                         {"tan(x)", "at \"tan(x)\""},
                                                         {"nan", "at \"nan\""},
                                                         {"x^0.5", "a whole number"},
                                                         {"x^99", "a whole number"},
                                                         {"cos(x", ") is expected"},
                                                         {"x*cos(x)", "only one factor with x"},
                                                         {long_sum, "more than 32 terms"}}) {
    ppc_formula formula = {};
    ppc_objection why = {};
    EXPECT_FALSE(ppc_formula_parse(text.c_str(), &formula, &why)) << text;
    EXPECT_THAT(why.text, testing::HasSubstr(words));
  }
}

}  // namespace
