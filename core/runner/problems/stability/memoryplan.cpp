#include "core/runner/problems/stability/memoryplan.h"

#include "core/runner/harness/ladder.h"

namespace clgauge::problems {

using harness::gibibyte, harness::mebibyte;

MemoryPlan MemoryPlan::of(const harness::DeviceLimits& limits, const protocol::Stress& request,
                          std::optional<qint64> budget, qint64 hostFreeBytes)
{
    // Where nothing tells, a desktop may well hold a fifth of the card.
    const qint64 told = budget.value_or(request.freeBytes.value_or(limits.memoryBytes / 5 * 4));
    const qint64 free = limits.hasOwnMemory ? std::min(told, request.freeBytes.value_or(told)) : hostFreeBytes;
    // Going to the very end locks a desktop up.
    const qint64 room = limits.hasOwnMemory
                            ? free - std::clamp(400 * mebibyte, free / 64, std::max(free / 4, free / 64))
                            : std::min(free / 2, told / 10 * 9);
    const bool isLimited = request.memoryLimitBytes > 0 && request.memoryLimitBytes < room;
    const qint64 bytes = isLimited ? request.memoryLimitBytes : room;

    constexpr int usualPieces = 80;
    constexpr int mostPieces = 900;
    const qint64 piece = std::clamp(bytes / usualPieces / mebibyte, qint64{1},
                                    std::max(qint64{1}, std::min(gibibyte, limits.maxAllocation) / mebibyte))
                         * mebibyte;
    return {piece,
            static_cast<int>(std::clamp<qint64>(bytes / piece, 0, mostPieces)),
            {.freeBytes = limits.hasOwnMemory ? request.freeBytes.value_or(free) : free,
             .isWhatTheCardHolds = limits.hasOwnMemory && !isLimited}};
}

} // namespace clgauge::problems
