#include "battleship/notation/aligned_rows.h"

#include <algorithm>

#include "battleship/notation/grid.h"
#include "kit/text/csv.h"
#include "kit/text/text.h"
#include "kit/unicode/decoding.h"
#include "kit/unicode/unicode.h"

namespace battleship::notation {
namespace {

/// Stands for the separator of a line whose places are the columns of a screen.
constexpr char kByEye = ' ';

/// Something that is written on a line, and the fields or the screen's columns that it takes.
struct Piece {
  std::string text;
  int begin;
  int end;
};
using Pieces = std::vector<Piece>;

Pieces piecesOf(std::string_view line, char separator) {
  Pieces pieces;
  int place = 0;
  const auto add = [&](std::string_view text, int width) {
    if (text.find_first_not_of(" |[]") != std::string_view::npos) {
      pieces.push_back({std::string(text), place, place + width});
    }
    place += width;
  };
  if (separator != kByEye) {
    for (const std::string& field : kit::splitCsv(line, separator)) add(field, 1);
  }
  // How wide a tab is drawn is not known.
  while (separator == kByEye && !line.empty() && line.find('\t') == std::string_view::npos) {
    const std::string_view character = kit::leadingCharacter(line);
    add(character, kit::widthOf(character));
    line.remove_prefix(character.size());
  }
  return pieces;
}

/// Without the `*` of Markdown, or a colon.
std::string bareLabel(std::string_view text) {
  std::string label = kit::toLower(text);
  std::erase_if(label,
                [](char c) { return std::string_view("*_`:.)").find(c) != std::string::npos; });
  return label;
}

/// The labels of the columns, if the line has them and at most a corner's text before them.
Pieces columnLabelsIn(std::string_view line, char separator) {
  Pieces labels = piecesOf(line, separator);
  // `9 10 11` has numbers of two digits, and `1234567890` has none.
  if (separator == kByEye && kit::splitWords(line).size() > 2) {
    Pieces words;
    for (const Piece& piece : labels) {
      if (words.empty() || words.back().end != piece.begin) words.push_back({"", piece.begin, 0});
      words.back() = {words.back().text + piece.text, words.back().begin, piece.end};
    }
    labels = words;
  }
  const auto isFirst = [](const Piece& piece) {
    const std::string label = bareLabel(piece.text);
    return label == "a" || kit::parseUnsigned(label).value_or(2) < 2;
  };
  if (!labels.empty() && !isFirst(labels.front())) labels.erase(labels.begin());
  if (labels.size() < 2 || labels.size() > kMaxSide || !isFirst(labels.front())) return {};
  const std::string all = kit::joined(labels, " ", [](const Piece& piece) { return piece.text; });
  const int count = static_cast<int>(labels.size());
  return countsColumns(all, count, true) || countsColumns(all, count, false) ? labels : Pieces();
}

/// The row's label and then its cells. Empty if it is no row, and nothing if it is out of line.
std::optional<std::vector<std::string>> rowUnder(const Pieces& labels, const Pieces& pieces) {
  std::vector<std::string> row(labels.size() + 1);
  std::string beside;
  int besideFrom = 0;
  bool isInLine = true;
  for (const Piece& piece : pieces) {
    const auto above = std::find_if(labels.begin(), labels.end(), [&](const Piece& label) {
      return label.begin < piece.end && piece.begin < label.end;
    });
    if (piece.end <= labels.front().begin) {
      row[0] += bareLabel(piece.text);
    } else if (piece.begin >= labels.back().end) {
      if (beside.empty()) besideFrom = piece.begin;
      beside += piece.text;
    } else if (above == labels.end()) {
      isInLine = false;
    } else {
      std::string& cell = row[static_cast<std::size_t>(above - labels.begin()) + 1];
      isInLine = isInLine && cell.empty();
      cell = piece.text;
    }
  }
  if (row[0].size() != 1 && !kit::parseUnsigned(row[0])) return std::vector<std::string>();
  const bool isNote = besideFrom > labels.back().end && hasWord(beside);
  if (!isInLine || !(beside.empty() || bareLabel(beside) == row[0] || isNote)) return std::nullopt;
  return row;
}

std::optional<std::vector<Entry>> alignedBy(char separator, std::span<const Entry> entries) {
  Pieces labels;
  std::vector<Entry> aligned;
  bool isCutShort = false;
  bool endsInBlank = false;
  int rows = 0;
  for (const Entry& entry : entries) {
    std::string line;
    if (const Pieces found = columnLabelsIn(entry.whole, separator); !found.empty()) {
      if (labels.empty()) labels = found;
      for (const Piece& label : found) line += '\t' + label.text;
    } else if (!labels.empty() && !isRule(entry.whole)) {
      const Pieces pieces = piecesOf(entry.whole, separator);
      const auto row = rowUnder(labels, pieces);
      if (!row) return std::nullopt;
      line = kit::joined(*row, "\t");
      rows += row->empty() ? 0 : 1;
      if (separator != kByEye && !row->empty()) {
        const auto fields = std::ssize(kit::splitCsv(entry.whole, separator));
        isCutShort =
            isCutShort || fields < labels.back().end + (entry.whole.ends_with('|') ? 1 : 0);
        endsInBlank = endsInBlank || fields > pieces.back().end;
      }
    }
    if (!line.empty()) aligned.push_back({entry.line, line, line});
  }
  // A program leaves out all the empty cells at the ends of rows, or none. Else one is missing.
  if (rows == 0 || (isCutShort && endsInBlank)) return std::nullopt;
  return aligned;
}

}  // namespace

std::optional<std::vector<Entry>> alignedByFields(std::span<const Entry> entries) {
  for (const char separator : {'\t', ';', ',', '|'}) {
    if (auto aligned = alignedBy(separator, entries)) return aligned;
  }
  return std::nullopt;
}

std::optional<std::vector<Entry>> alignedByEye(std::span<const Entry> entries) {
  return alignedBy(kByEye, entries);
}

}  // namespace battleship::notation
