#include "battleship/api/routes/query.h"

namespace battleship::api {

std::vector<Route> oddsRoutes() { return {}; }

}  // namespace battleship::api
