#include "support/workbook.h"

#include <sstream>

#include "support/course.h"

namespace {

const std::string kSchemas = "http://schemas.openxmlformats.org/";

std::string Part(const std::string &path, const std::string &type) {
  return "<Override PartName='/xl/" + path + "' ContentType='application/vnd.openxmlformats-" +
         type + "+xml'/>";
}

std::string Document(const std::string &root, const std::string &body) {
  return "<" + root + " xmlns='" + kSchemas + "spreadsheetml/2006/main' xmlns:r='" + kSchemas +
         "officeDocument/2006/relationships'>" + body + "</" + root + ">";
}

std::string Cells(const Worksheet &sheet) {
  std::ostringstream text;
  for (size_t row = 1; row <= sheet.rows.size(); row++) {
    text << "<row r='" << row << "'>";
    char column = 'A';
    for (const std::string &cell : sheet.rows[row - 1]) {
      text << "<c r='" << column++ << row << "'";
      if (cell[0] == '#' || cell[0] == '@') {
        text << " s='" << (cell[0] == '@' ? 1 : 0) << "'><v>" << cell.substr(1) << "</v></c>";
      } else {
        text << " t='inlineStr'><is><t>" << cell << "</t></is></c>";
      }
    }
    text << "</row>";
  }
  return text.str();
}

}  // namespace

void WriteWorkbook(const fs::path &path, const std::vector<Worksheet> &sheets) {
  const Scratch parts;
  std::ostringstream list;
  std::ostringstream links;
  for (size_t i = 1; i <= sheets.size(); i++) {
    const Worksheet &sheet = sheets[i - 1];
    const std::string file = "worksheets/sheet" + std::to_string(i) + ".xml";
    WriteFile(parts / "xl" / file,
              Document("worksheet", "<sheetData>" + Cells(sheet) + "</sheetData>"));
    list << "<sheet name='" << sheet.name << "' sheetId='" << i << "' r:id='r" << i << "' state='"
         << (sheet.is_hidden ? "hidden" : "visible") << "'/>";
    links << "<Relationship Id='r" << i << "' Type='" << kSchemas
          << "officeDocument/2006/relationships/worksheet' Target='" << file << "'/>";
  }
  WriteFile(parts / "xl/workbook.xml", Document("workbook", "<sheets>" + list.str() + "</sheets>"));
  WriteFile(parts / "xl/_rels/workbook.xml.rels", "<Relationships xmlns='" + kSchemas +
                                                      "package/2006/relationships'>" + links.str() +
                                                      "</Relationships>");
  WriteFile(parts / "xl/styles.xml",
            Document("styleSheet", "<cellXfs><xf numFmtId='0'/><xf numFmtId='14'/></cellXfs>"));
  WriteFile(parts / "[Content_Types].xml",
            "<Types xmlns='" + kSchemas + "package/2006/content-types'>" +
                Part("workbook.xml", "officedocument.spreadsheetml.sheet.main") +
                Part("styles.xml", "officedocument.spreadsheetml.styles") +
                Part("_rels/workbook.xml.rels", "package.relationships") + "</Types>");
  fs::remove(path);
  const Outcome zipped = Clone(parts.path(), "nobody").Run({"zip", "-qr", path, "."});
  if (zipped.status != 0) throw std::runtime_error(zipped.err);
}
