// The parser of OpenHMPP directives, on what is right, what is wrong, and what is neither.
#include <gmock/gmock.h>

#include <random>

#include "unit/product.h"

extern "C" {
#include "cli/hmpp/parser.h"
}

namespace {

using testing::HasSubstr;

struct Parsed {
  explicit Parsed(const std::string &text, bool is_for_loops = false)
      : says(hmpp_directive_parse(text.c_str(), is_for_loops, &why)) {}
  ~Parsed() {
    hmpp_directive_free(says);
    g_free(why.message);
  }
  Parsed(const Parsed &) = delete;
  Parsed &operator=(const Parsed &) = delete;

  const hmpp_clause &Clause(guint index) const {
    return *static_cast<hmpp_clause *>(says->clauses->pdata[index]);
  }

  hmpp_objection why{};
  hmpp_directive *says;
};

std::vector<std::string> Right() {
  return {"<g> f codelet, target=CUDA:opencl, args[a;b].io=in, args[c].size={n,(m+1)*2}",
          "2mm callsite args[0-2].advancedload=true asynchronous, cond=\"n > max(1, k)\"",
          "<g> map, args[f::c, g::c]",
          "<g> mapbyname, a, b",
          "<g> resident, args[::v].io=inout",
          "release release",
          "f allocate, args[*].mirror, args[a].hostdata=\"&p[0]\", args[a].transfer=manual",
          "f delegatedstore, args[a].noupdate=true"};
}

std::vector<std::string> RightForLoops() {
  return {"(CUDA) gridify(i,j), reduce(+:s, max:m), private(t), global(u)", "noparallel",
          "grid blocksize 32 X 8", "unroll 2, split, guarded", "permute j, i"};
}

TEST(Directive, TakesEveryForm) {
  for (const auto &text : Right()) EXPECT_NE(Parsed(text).says, nullptr) << text;
  for (const auto &text : RightForLoops()) EXPECT_NE(Parsed(text, true).says, nullptr) << text;
  const Parsed codelet(Right().front());
  EXPECT_STREQ(codelet.says->group, "g");
  EXPECT_STREQ(codelet.says->label, "f");
  EXPECT_EQ(codelet.Clause(0).selectors->len, 2U);
  EXPECT_EQ(codelet.Clause(0).value, HMPP_IN);
  EXPECT_STREQ(codelet.Clause(1).expressions[1], "(m+1)*2");
}

TEST(Directive, NamesWhatIsWrongAndItsLine) {
  const std::vector<std::pair<std::string, std::string>> wrong = {
      {"f codlet", "`codlet`"},
      {"f codelet,\n args[a].io=up", "in, out, inout"},
      {"f codelet, target=FPGA", "`FPGA`"},
      {"f release,\n\n asynchronous", "takes no asynchronous"},
      {"f advancedload", "needs args"},
      {"f codelet, args[3-1]", "low to high"},
      {"f codelet, args[a].size={n; exit(0)}", "`;`"},
      {"map, args[a]", "needs a <group>"}};
  for (const auto &[text, message] : wrong) {
    const Parsed parsed(text);
    ASSERT_EQ(parsed.says, nullptr) << text;
    EXPECT_THAT(parsed.why.message, HasSubstr(message));
    EXPECT_EQ(parsed.why.line, std::count(text.begin(), text.end(), '\n')) << text;
  }
}

TEST(Directive, RefusesOneThatIsTooLong) {
  EXPECT_THAT(Parsed(std::string(HMPP_LONGEST_DIRECTIVE + 1, '(')).why.message, HasSubstr("KiB"));
}

std::string Mutated(std::string text, const std::string &donor, std::mt19937 &random) {
  for (auto edits = 1 + random() % 4; edits > 0; edits--) {
    const size_t at = random() % (text.size() + 1);
    const auto kind = random() % 3;
    if (kind == 0) text.erase(at, random() % 8);
    if (kind == 1) text.insert(at, 1, static_cast<char>(1 + random() % 255));
    if (kind == 2) text.insert(at, donor, random() % donor.size(), random() % 16);
  }
  return text;
}

// An expression goes into the output as it is, so it must not be able to end a statement there.
void ExpectOnlyExpressions(const Parsed &parsed, const std::string &text) {
  std::string all = parsed.says->condition ? parsed.says->condition : "";
  for (guint i = 0; i < parsed.says->clauses->len; i++) {
    for (char **one = parsed.Clause(i).expressions; one && *one; one++) all += *one;
  }
  EXPECT_EQ(all.find_first_of(";{}#\"\n\\"), std::string::npos) << text;
}

TEST(Directive, AnyTextGivesADirectiveOrAnObjection) {
  std::mt19937 random(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp): the same texts every time
  int accepted = 0;
  for (const bool is_for_loops : {false, true}) {
    const auto seeds = is_for_loops ? RightForLoops() : Right();
    for (int i = 0; i < 50000; i++) {
      const std::string &donor = seeds[random() % seeds.size()];
      const std::string text = Mutated(seeds[random() % seeds.size()], donor, random);
      const Parsed parsed(text, is_for_loops);
      ASSERT_NE(parsed.says == nullptr, parsed.why.message == nullptr) << text;
      ASSERT_LE(parsed.why.line, std::count(text.begin(), text.end(), '\n')) << text;
      if (parsed.says) ExpectOnlyExpressions(parsed, text);
      accepted += parsed.says != nullptr;
    }
  }
  EXPECT_GT(accepted, 1000);
}

}  // namespace
