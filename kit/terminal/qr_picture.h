#pragma once

#include <string>
#include <vector>

namespace kit {

/// A QR code as lines of half blocks, to be shown white on black. In `modules`, `1` is dark.
[[nodiscard]] std::vector<std::string> qrPicture(const std::vector<std::string>& modules,
                                                 int margin);

}  // namespace kit
