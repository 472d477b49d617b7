#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <initializer_list>
#include <stdexcept>
#include <type_traits>

namespace battleship {

/// A list of at most `Capacity` plain values that never allocates.
template <typename T, std::size_t Capacity>
class InlineList {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  // Not defaulted: the items stay uninitialised, so an empty list costs nothing to make.
  InlineList() {}
  InlineList(std::initializer_list<T> items) {
    for (const T& item : items) add(item);
  }

  void add(const T& item) {
    if (full()) throw std::length_error("the list is full");
    std::construct_at(end(), item);
    ++size_;
  }
  /// Adds a default item in place, which saves copying a large one.
  T& addDefault() {
    if (full()) throw std::length_error("the list is full");
    return *new (begin() + size_++) T;
  }
  /// Has no branch on `wanted`, for hot loops. The list must not be full, wanted or not.
  void addIf(bool wanted, const T& item) {
    assert(!full());
    std::construct_at(end(), item);
    size_ += static_cast<std::size_t>(wanted);
  }
  void removeLast() {
    assert(!empty());
    --size_;
  }
  template <typename Predicate>
  void removeIf(Predicate unwanted) {
    size_ = static_cast<std::size_t>(std::remove_if(begin(), end(), unwanted) - begin());
  }
  void clear() { size_ = 0; }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] bool full() const { return size_ == Capacity; }
  [[nodiscard]] bool contains(const T& item) const {
    return std::find(begin(), end(), item) != end();
  }

  [[nodiscard]] T* data() { return items.data(); }
  [[nodiscard]] const T* data() const { return items.data(); }
  [[nodiscard]] T* begin() { return items.data(); }
  [[nodiscard]] T* end() { return begin() + size_; }
  [[nodiscard]] const T* begin() const { return items.data(); }
  [[nodiscard]] const T* end() const { return begin() + size_; }
  [[nodiscard]] T& operator[](std::size_t index) {
    assert(index < size_);
    return begin()[index];
  }
  [[nodiscard]] const T& operator[](std::size_t index) const {
    assert(index < size_);
    return begin()[index];
  }
  [[nodiscard]] T& back() { return (*this)[size_ - 1]; }
  [[nodiscard]] const T& back() const { return (*this)[size_ - 1]; }
  [[nodiscard]] const T& front() const { return (*this)[0]; }

  friend bool operator==(const InlineList& left, const InlineList& right) {
    return std::equal(left.begin(), left.end(), right.begin(), right.end());
  }

 private:
  std::size_t size_ = 0;
  union {
    std::array<T, Capacity> items;
  };
};

}  // namespace battleship
