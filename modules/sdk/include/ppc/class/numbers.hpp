// Finds the numbers in an output of any usual type, so that two outputs can be compared.
#pragma once

#include <iterator>
#include <limits>
#include <tuple>
#include <type_traits>
#include <utility>
#include <variant>

namespace ppc::suite {

class Reader {
 public:
  virtual ~Reader() = default;
  // Returns whether to change the number. `digits` are its significant bits, or 0 if it is exact.
  virtual bool Number(long double value, int digits) = 0;
  virtual void Open(bool is_record) = 0;
  virtual void Close() = 0;
  // A pointer, or a class with private members.
  virtual void Opaque() = 0;

  bool has_enough = false;
};

namespace detail {

struct Anything {
  template <typename T>
  operator T() const;
};

template <typename Derived>
struct AnyBase {
  template <typename T>
  requires(std::is_base_of_v<T, Derived> && !std::is_same_v<T, Derived>) operator T() const;
};

// Empty braces count an array as one member. The second test is for a member that refuses them.
// clang-format off
#define PPC_HAS_MEMBERS(...) \
  (requires { T{__VA_ARGS__}; } && !requires { T{__VA_ARGS__, {}}; } && !requires { T{__VA_ARGS__, Anything{}}; })
#define PPC_READ_MEMBERS(...) { const auto &[__VA_ARGS__] = value; ReadEach(reader, __VA_ARGS__); }
// clang-format on

template <typename T>
void Read(Reader &reader, const T &value);

template <typename... Members>
void ReadEach(Reader &reader, const Members &...members) {
  reader.Open(true);
  (Read(reader, members), ...);
  reader.Close();
}

template <typename T>
void ReadStruct(Reader &reader, const T &value) {
  // clang-format off
  // NOLINTNEXTLINE(bugprone-branch-clone): the counts may be asked only of a plain struct.
  if constexpr (!std::is_aggregate_v<T> || std::is_union_v<T> || requires { T{AnyBase<T>{}}; }) reader.Opaque();
  else if constexpr (PPC_HAS_MEMBERS({})) PPC_READ_MEMBERS(a)
  else if constexpr (PPC_HAS_MEMBERS({}, {})) PPC_READ_MEMBERS(a, b)
  else if constexpr (PPC_HAS_MEMBERS({}, {}, {})) PPC_READ_MEMBERS(a, b, c)
  else if constexpr (PPC_HAS_MEMBERS({}, {}, {}, {})) PPC_READ_MEMBERS(a, b, c, d)
  else if constexpr (PPC_HAS_MEMBERS({}, {}, {}, {}, {})) PPC_READ_MEMBERS(a, b, c, d, e)
  else if constexpr (PPC_HAS_MEMBERS({}, {}, {}, {}, {}, {})) PPC_READ_MEMBERS(a, b, c, d, e, f)
  else if constexpr (PPC_HAS_MEMBERS({}, {}, {}, {}, {}, {}, {})) PPC_READ_MEMBERS(a, b, c, d, e, f, g)
  else reader.Opaque();
  // clang-format on
}

#undef PPC_HAS_MEMBERS
#undef PPC_READ_MEMBERS

template <typename T>
void ReadNumber(Reader &reader, const T &value) {
  const int digits = std::is_floating_point_v<T> ? std::numeric_limits<T>::digits : 0;
  if (!reader.Number(static_cast<long double>(value), digits)) return;
  T &changed = const_cast<T &>(value);
  if constexpr (std::is_floating_point_v<T>) {
    changed = 3 * value + (value < 0 ? -1000 : 1000);
  } else if constexpr (std::is_same_v<T, bool>) {
    changed = !value;
  } else if constexpr (std::is_integral_v<T>) {
    changed = static_cast<T>(value ^ 0x55);
  }
}

template <typename T>
void Read(Reader &reader, const T &value) {
  if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) {
    ReadNumber(reader, value);
  } else if constexpr (
      requires { typename T::hasher; } ||
      requires {
        { *std::begin(value) } -> std::same_as<const T &>;
      }) {
    reader.Opaque();  // Its order means nothing, or it is its own element, as a JSON value is.
  } else if constexpr (requires { std::begin(value) != std::end(value); }) {
    reader.Open(false);
    for (const auto &element : value) {
      if (reader.has_enough) break;
      Read(reader, element);
    }
    reader.Close();
  } else if constexpr (requires { std::tuple_size<T>::value, std::get<0>(value); }) {
    std::apply([&reader](const auto &...members) { ReadEach(reader, members...); }, value);
  } else if constexpr (requires { std::variant_size<T>::value; }) {
    std::visit([&reader](const auto &held) { Read(reader, held); }, value);
  } else if constexpr (requires { value.has_value(), *value; }) {
    reader.Open(false);
    if (value.has_value()) Read(reader, *value);
    reader.Close();
  } else if constexpr (requires { value.real(), value.imag(); }) {
    ReadEach(reader, value.real(), value.imag());
  } else {
    ReadStruct(reader, value);
  }
}

}  // namespace detail

}  // namespace ppc::suite
