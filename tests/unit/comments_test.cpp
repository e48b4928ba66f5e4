#include <gmock/gmock.h>

#include "unit/product.h"

namespace {

std::string WithoutComments(const std::string &code) {
  g_autoptr(GBytes) bytes = g_bytes_new(code.data(), code.size());
  g_autofree char *bare = ppc_code_without_comments(bytes);
  return bare;
}

TEST(Comments, BecomeASpace) {
  EXPECT_EQ(WithoutComments("a/* \" */b// it's\nc/* open"), "a b \nc ");
  EXPECT_EQ(WithoutComments("1'000/**/;"), "1'000 ;");
}

TEST(Comments, DoNotStartInALiteral) {
  EXPECT_EQ(WithoutComments(R"(f("/*", "\"//", '"'); g();/**/)"), R"(f("/*", "\"//", '"'); g(); )");
}

}  // namespace
