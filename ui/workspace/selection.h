#pragma once

#include "core/diagnosis/finding.h"
#include "core/model/ids.h"

namespace clgauge {

// What is picked in the sidebar. A row stands for its card as well.
struct Selection {
    QList<CardKey> cardKeys;
    QList<DeviceKey> deviceKeys; // Of the present drivers whose rows, or whose runs, are picked.
    RunIds runIds; // Oldest first. For a driver that is gone, its latest run.
    std::optional<Finding> finding; // A driver or card that does not work.

    bool operator==(const Selection&) const = default;
};

} // namespace clgauge
