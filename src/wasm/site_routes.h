#pragma once

#include "battleship/api/api.h"
#include "battleship/wasm/browser_files.h"

namespace battleship::wasm {

/// The lobby lists this many matches: those that were begun, or played again, last.
inline constexpr std::size_t kMatchesListed = 20;

/// Answers as `api` does, but for what differs where there is no server. Throws nothing.
void handleInSite(api::Api& api, BrowserFiles& files, const api::Request& request,
                  const api::Reply& reply);

}  // namespace battleship::wasm
