#include <gmock/gmock.h>

#include <random>

#include "unit/product.h"

namespace {

std::string Read(const char *text, const char *zone_name = "Europe/Berlin") {
  g_autoptr(GTimeZone) zone =
      zone_name != nullptr ? g_time_zone_new_identifier(zone_name) : nullptr;
  gint64 moment = 0;
  const char *fault = ppc_moment_parse(text, zone, &moment);
  g_autofree char *iso = ppc_moment_iso(moment);
  return fault != nullptr ? fault : iso;
}

TEST(Dates, LoadAsPeopleTypeThem) {
  for (const char *text :
       {"2027-07-21 18:30", "2027/7/21 18:30:00", "21.07.2027 18:30", "7/21/2027 6:30 PM",
        "21/07/2027, 18:30", "21 July 2027 18:30", "Jul 21, 2027 18:30", "2027-07-21T16:30:00.000Z",
        "2027-07-21 19:30 +03:00", "2027-07-21 19:30 UTC+3", "2027-07-21 11:00 -0530"}) {
    EXPECT_EQ(Read(text), "2027-07-21T16:30:00Z") << text;
  }
  EXPECT_EQ(Read("2027-01-21"), "2027-01-21T22:59:59Z");
}

TEST(Dates, AreNeverGuessed) {
  EXPECT_THAT(Read("01/02/2027"), testing::HasSubstr("with the day or with the month"));
  EXPECT_THAT(Read("2027-02-30"), testing::HasSubstr("calendar"));
  EXPECT_THAT(Read("2027-02-01", nullptr), testing::HasSubstr("no time zone"));
  EXPECT_THAT(Read("next week"), testing::HasSubstr("is no date"));
}

TEST(Dates, AnExtensionOfSoManyDaysMakesUpForThatLateness) {
  std::mt19937 random(1);
  for (const char *name : {"Europe/Berlin", "America/New_York", "Australia/Lord_Howe", "UTC"}) {
    g_autoptr(GTimeZone) zone = g_time_zone_new_identifier(name);
    gint64 start = 0;
    ASSERT_EQ(ppc_moment_parse("2027-01-01 18:00", zone, &start), nullptr);
    for (int i = 0; i < 200; i++) {
      const gint64 deadline = ppc_extension_apply({double(random() % 365), 0, zone}, start);
      const int days = 1 + static_cast<int>(random() % 200);
      const gint64 extended = ppc_extension_apply({double(days), 0, zone}, deadline);
      g_autofree char *text = ppc_moment_text(extended, zone);
      EXPECT_THAT(text, testing::HasSubstr(" 18:00 "));
      EXPECT_EQ(ppc_whole_days_late(deadline, extended, zone), days);
      EXPECT_EQ(ppc_whole_days_late(deadline, extended - 1, zone), days - 1);
    }
  }
}

}  // namespace
