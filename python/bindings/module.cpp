#include "battleship/core/errors.h"
#include "bindings.h"

NB_MODULE(_engine, module) {
  using namespace battleship;
  using namespace battleship::python;

  // Gymnasium's registry and Python's caches keep objects until the process ends.
  nb::set_leak_warnings(false);
  nb::register_exception_translator([](const std::exception_ptr& thrown, void* /*payload*/) {
    try {
      std::rethrow_exception(thrown);
    } catch (const InputError& error) {
      PyErr_SetString(PyExc_ValueError, error.what());
    } catch (const IllegalMove& error) {
      PyErr_SetString(PyExc_ValueError, error.what());
    }
  });
  module.attr("VERSION") = BATTLESHIP_VERSION;
  bindRules(module);
  bindFleets(module);
  bindOdds(module);
  bindGames(module);
  bindPlayers(module);
}
