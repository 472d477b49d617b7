#include "battleship/core/layout_search.h"
#include "battleship/core/rule_table.h"
#include "battleship/core/wording.h"
#include "bindings.h"
#include "long_call.h"

namespace battleship::python {
namespace {

std::size_t actionAt(const Rules& rules, const std::string& text) {
  const std::optional<GridPosition> cell = GridPosition::parse(text);
  if (!cell) throw InputError(kit::quote(text) + " is not a cell such as B7");
  requireOnBoard(rules, *cell);
  return rules.indexOf(*cell);
}

nb::dict keysOf(const Rules& rules) {
  nb::dict keys;
  for (const RuleKey& key : ruleKeys()) keys[std::string(key.name).c_str()] = valueOf(key, rules);
  return keys;
}

}  // namespace

void bindRules(nb::module_& module) {
  nb::class_<Rules>(module, "Rules")
      .def_prop_ro("name", [](const Rules& rules) { return shortName(rules); })
      .def_prop_ro("description", [](const Rules& rules) { return describe(rules); })
      .def_prop_ro("keys", keysOf)
      .def("action", actionAt, nb::arg("cell"))
      .def(
          "cell", [](const Rules& rules, int action) { return toString(rules.cellAt(action)); },
          nb::arg("action"));

  module.def(
      "playable_rules",
      [](const std::string& text) { return inLongCall([&] { return playableRules(text); }); },
      nb::arg("text"));
  module.def("presets", [] {
    std::vector<std::string> names;
    for (const Preset& preset : presets()) names.emplace_back(preset.name);
    return names;
  });
}

}  // namespace battleship::python
