#include <gmock/gmock.h>

#include "support/browser.h"
#include "support/course.h"

namespace {

using testing::HasSubstr;

class Scoreboard : public testing::Test {
 protected:
  void SetUp() override {
    class_.Write("course/roster.csv",
                 "name,group\nAlpha A,G1\nЁжиков Б,G2\n<script>alert(1)</script>,'><b>\n");
    class_.WriteSum("alpha_a_sum", "Alpha A");
    class_.Replace("tasks/alpha_a_sum/seq/sum.c", "sum = 0;",
                   "sum = task->in->values[-1];  // </code><script>alert(2)</script>");
    class_.WriteSum("ezhikov_b_sum", "Ёжиков Б");
    class_.Write("tasks/ezhikov_b_sum/data/a plot.svg",
                 "<svg xmlns='http://www.w3.org/2000/svg' width='900' "
                 "height='9'><script>alert(3)</script></svg>");
    class_.Write("tasks/ezhikov_b_sum/report.md",
                 "# Findings of mine\n\n<script>alert(4)</script>\n\nA vector<int> <img src=x "
                 "onerror=alert(5)> "
                 "[link](javascript:alert(6)) ![far](http://127.0.0.1:9/a.png) "
                 "![plot](./data/a%20plot.svg)\n\n"
                 "| ranks | time |\n|---|---|\n| 2 | 1 |\n");
    ASSERT_EQ(class_.Run({"ppc", "grade"}).status, 0);
    ASSERT_EQ(class_.Run({"ppc", "scoreboard", "-o", site_}).status, 0);
  }

  Course course_;
  const Clone &class_ = course_.instructor();
  const fs::path site_ = course_ / "site";
};

const std::string kNames =
    "[...document.querySelectorAll('tbody tr:not([hidden]) th')].map(c => "
    "c.textContent[0]).join('')";

TEST_F(Scoreboard, SortsSearchesAndFiltersByKeyboard) {
  Browser browser;
  browser.Open(site_ / "index.html");
  EXPECT_EQ(browser.Evaluate(kNames), "Ё<A");
  const auto tab_to = [&](const std::string &selector) {
    for (int i = 0;
         i < 20 && browser.Evaluate("document.activeElement.matches('" + selector + "')") != "true";
         i++) {
      browser.Press("Tab", 9);
    }
  };
  tab_to("#search");
  browser.Call("Input.insertText", R"({"text": "ежик"})");
  EXPECT_EQ(browser.Evaluate(kNames), "Ё");

  browser.Open(site_ / "index.html");
  tab_to("th button");
  browser.PressEnter();
  EXPECT_EQ(browser.Evaluate(kNames), "<AЁ");
  browser.PressEnter();
  EXPECT_EQ(browser.Evaluate(kNames), "ЁA<");

  browser.Open(site_ / "index.html");
  tab_to("#group");
  browser.Press("ArrowDown", 40);
  browser.Press("ArrowDown", 40);
  EXPECT_EQ(browser.Evaluate(kNames), "A");
}

TEST_F(Scoreboard, KeepsTextAsTextLoadsNothingAndFitsADarkPhone) {
  Browser browser;
  browser.Call("Emulation.setDeviceMetricsOverride",
               R"({"width": 360, "height": 640, "deviceScaleFactor": 1, "mobile": true})");
  browser.Call("Emulation.setEmulatedMedia",
               R"({"features": [{"name": "prefers-color-scheme", "value": "dark"}]})");
  for (const auto &entry : fs::recursive_directory_iterator(site_)) {
    if (entry.path().extension() != ".html") continue;
    SCOPED_TRACE(entry.path());
    browser.Open(entry.path());
    EXPECT_EQ(browser.Evaluate(
                  "document.querySelectorAll('body script, [onerror], a[href^=java]').length"),
              "0");
    EXPECT_EQ(browser.Evaluate("document.documentElement.scrollWidth"), "360");
    EXPECT_EQ(browser.Evaluate("getComputedStyle(document.body).backgroundColor"),
              "rgb(20, 24, 31)");
  }
  browser.Open(site_ / "task/ezhikov_b_sum.html");
  EXPECT_THAT(browser.Evaluate("document.querySelector('article').innerText"),
              HasSubstr("A vector<int>"));
  EXPECT_EQ(browser.Evaluate("[...document.images].map(i => i.naturalWidth)"), "900");
  EXPECT_EQ(browser.Evaluate("document.querySelectorAll('article td').length"), "2");
  browser.Open(site_ / "task/alpha_a_sum.html");
  EXPECT_THAT(browser.Evaluate("document.querySelector('.marked').innerText"),
              testing::AllOf(HasSubstr("values[-1]"), HasSubstr("seq/sum.c:6: error")));
  browser.Open(site_ / "overview.html");
  EXPECT_THAT(browser.Evaluate("document.body.innerText"),
              testing::AllOf(HasSubstr("Stuck: 1"), HasSubstr("Reports that await review: 2")));
  EXPECT_THAT(browser.requests(), testing::Each(testing::ContainsRegex("^(file|data):")));
}

TEST_F(Scoreboard, PublicKeepsNoNameCodeOrReportEvenOverAPrivateSite) {
  const Variables key = {{"PPC_PSEUDONYM_KEY", "one"}};
  WriteFile(site_ / "CNAME", "kept");
  ASSERT_EQ(class_.Run({"ppc", "scoreboard", "--public", "-o", site_}, key).status, 0);
  EXPECT_EQ(class_.Run({"grep", "-rE", "[Aa]lpha|Ёж|ezhikov|task-&gt;|of mine|alert", site_}).out,
            "");
  EXPECT_THAT(class_.Run({"find", site_}).out, testing::Not(HasSubstr("_sum/")));
  EXPECT_TRUE(fs::exists(site_ / "CNAME"));
  const std::string list = class_.Run({"ppc", "export", "pseudonyms"}, key).out;
  const std::string pseudonym = list.substr(list.rfind(",s-") + 1, strlen("s-0123456789"));
  EXPECT_THAT(ReadFile(site_ / "index.html"), HasSubstr(pseudonym));
  class_.Write("index.html", "mine");
  EXPECT_EQ(class_.Run({"ppc", "scoreboard", "-o", "."}).status, 2);
}

}  // namespace
