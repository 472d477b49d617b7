#include "battleship/html/template.h"

#include <fmt/format.h>

#include <cmath>
#include <kainjow/mustache.hpp>
#include <stdexcept>
#include <utility>

#include "kit/text/text.h"

namespace battleship::html {
namespace {

namespace mustache = kainjow::mustache;

using Files = std::initializer_list<std::pair<std::string_view, std::string_view>>;

/// The board's files, which the live page uses too, and then the replay page's own.
const Files kReplayFiles{
#include "embedded/board.inc"
// The page's script runs last.
#include "embedded/replay.inc"
};
const Files kReportFiles{
#include "embedded/reports.inc"
};

// It recurses as deep as the sections of our own templates nest.
void fill(mustache::data& object, const Fields& fields) {  // NOLINT(misc-no-recursion)
  for (const Field& field : fields) {
    mustache::list items(field.items.size());
    for (std::size_t index = 0; index < items.size(); ++index)
      fill(items[index], field.items[index]);
    object[field.name] = field.text.empty() ? mustache::data(items) : mustache::data(field.text);
  }
}

}  // namespace

Field::Field(std::string_view key, Items value) : name(key), items(std::move(value)) {}

// Adding zero turns -0 into 0.
std::string Field::textOf(double number) {
  return fmt::to_string(std::round(100 * number) / 100 + 0.0);
}

Items textItems(const std::vector<std::string>& texts) {
  Items items;
  items.reserve(texts.size());
  for (const std::string& text : texts) items.push_back({{"text", text}});
  return items;
}

std::string render(std::string_view file, const Fields& fields) {
  mustache::data data;
  fill(data, fields);
  for (const Files& files : {kReplayFiles, kReportFiles}) {
    for (const auto& [name, text] : files)
      data[std::string(name)] = mustache::partial([whole = text] { return std::string(whole); });
  }
  mustache::mustache page(data[std::string(file)].partial_value()());
  std::string html = page.render(data);
  if (!page.is_valid()) throw std::logic_error(fmt::format("{}: {}", file, page.error_message()));
  return html;
}

std::string bundled(std::string_view extension) {
  std::string bundle;
  for (const auto& [name, text] : kReplayFiles) {
    if (!name.ends_with(extension)) continue;
    for (std::string_view line : kit::split(text, '\n')) {
      line = kit::trim(line);
      if (!line.empty() && !line.starts_with("import ")) bundle.append(line).append("\n");
    }
  }
  return bundle;
}

}  // namespace battleship::html
