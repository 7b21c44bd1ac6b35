#pragma once

namespace clgauge {

// The runner's whole life: answers the engine's requests until standard input closes.
[[noreturn]] void serveRequests();

} // namespace clgauge
