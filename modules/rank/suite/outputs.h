// An output as a list of numbers, to be shown, compared or spoiled.
#pragma once

#include <optional>
#include <ppc/class/suite.hpp>

namespace ppc::suite {

class Output {
 public:
  // Of the subject's last task.
  explicit Output(Subject &subject);

  [[nodiscard]] bool IsReadable() const { return is_readable_; }

  // Its start, as in "{1, 2, ...".
  [[nodiscard]] std::string Text() const;

  struct Difference {
    size_t place;
    bool is_far;    // More than rounding or other random points would explain, and in the answer.
    bool of_shape;  // and not of one number
    std::string text;
  };

  // The first that is far, or else the first.
  [[nodiscard]] std::optional<Difference> DifferenceFrom(const Output &seq) const;

  // Changes the number that differs, or with another shape all of them.
  static void Spoil(Subject &subject, const Difference &difference);

  enum class Kind : uint8_t { kNumber, kOpen, kClose };
  struct Token {
    double value;
    int16_t digits;
    Kind kind;
    bool opens_record = false;
  };

 private:
  [[nodiscard]] std::pair<size_t, size_t> Answer() const;
  [[nodiscard]] std::string PathTo(size_t place) const;

  std::vector<Token> tokens_;
  bool is_readable_ = true;
};

}  // namespace ppc::suite
