// Excel workbooks for tests.
#pragma once

#include <vector>

#include "support/scratch.h"

struct Worksheet {
  std::string name;
  // A cell is text, unless it is "#NUMBER", or "@DAYS" for a date as Excel stores it.
  std::vector<std::vector<std::string>> rows;
  bool is_hidden = false;
};

void WriteWorkbook(const fs::path &path, const std::vector<Worksheet> &sheets);
