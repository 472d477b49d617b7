#include "battleship/api/routes/query.h"

namespace battleship::api {

std::vector<Route> dailyRoutes() { return {}; }

}  // namespace battleship::api
